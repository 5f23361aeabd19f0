#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

#include <QDate>
#include <QList>

#include <optional>

namespace muster::tickets {

/// What became of a ticket. Rows are only ever added, and a ticket's last one counts. The last three cells are free
/// text.
struct LogRow
{
    enum Kind { Done, Dropped, Reopened };

    int line = 0;
    QDate date; ///< Invalid where the cell holds none.
    QString slug;
    QString builtBy;
    QString escalations;
    QString verdicts;

    /// By the first word of `verdicts`.
    [[nodiscard]] Kind kind() const;
    /// What `verdicts` says of Muster's own test run, if anything.
    [[nodiscard]] std::optional<bool> verified() const;
};

/// The rows of LOG.md, with or without outer pipes or a header, but not in code, in comments or under a heading such
/// as "Still open". With `slug`, only its
/// rows.
[[nodiscard]] QList<LogRow> parseLog(const QString &text, const QString &slug = {});

/// Fails, naming the line, where the log has conflict markers.
[[nodiscard]] Result<> checkLogIsMerged(const QString &text);

/// The row that closes each ticket, by its slug in lowercase. They point into `log`.
[[nodiscard]] QHash<QString, const LogRow *> closingRows(const QList<LogRow> &log);

/// The row that closes the ticket, without parsing the others. Nothing where it is open.
[[nodiscard]] Result<std::optional<LogRow>> logRowOf(const Project &project, const QString &slug);

/// `text` with the row below its last one, in the order of its columns.
[[nodiscard]] QString withLogRow(const QString &text, const LogRow &row);
/// Has `plan` add the row to the project's log. Fails where it would not be read there.
[[nodiscard]] Result<> planLogRow(Plan &plan, const Project &project, const LogRow &row);
/// `text` with another slug in that ticket's rows.
[[nodiscard]] QString withLogSlug(const QString &text, const QString &from, const QString &to);

} // namespace muster::tickets
