#pragma once

#include "core/base/result.h"
#include "core/project/project.h"

#include <QDate>
#include <QList>

#include <optional>

namespace muster::tickets {

/// A finished ticket. The last three cells are free text.
struct LogRow
{
    int line = 0;
    QDate date; ///< Invalid where the cell holds none.
    QString slug;
    QString builtBy;
    QString escalations;
    QString verdicts;

    /// What `verdicts` says of Muster's own test run, if anything.
    [[nodiscard]] std::optional<bool> verified() const;
};

/// The rows of LOG.md, with or without outer pipes or a header, but not in code, in comments or under a heading such
/// as "Still open". With `slug`, only its
/// rows.
[[nodiscard]] QList<LogRow> parseLog(const QString &text, const QString &slug = {});

/// Fails, naming the line, where the log has conflict markers.
[[nodiscard]] Result<> checkLogIsMerged(const QString &text);

/// The ticket's last row in the project's log, without parsing the others.
[[nodiscard]] Result<std::optional<LogRow>> logRowOf(const Project &project, const QString &slug);

/// `text` with the row below its last one, in the order of its columns.
[[nodiscard]] QString withLogRow(const QString &text, const LogRow &row);

} // namespace muster::tickets
