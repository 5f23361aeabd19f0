#pragma once

#include "core/base/result.h"

#include <QDate>
#include <QList>

#include <optional>

namespace muster::tickets {

inline const QString kLogFile = u"docs/tickets/LOG.md"_s;
inline const QString kFactsFile = u"docs/tickets/FACTS.md"_s;

/// A finished ticket. The last three cells are free text.
struct LogRow
{
    int line = 0;
    QDate date; ///< Invalid where the cell holds none.
    QString slug;
    QString builtBy;
    QString escalations;
    QString verdicts;
};

/// The rows of LOG.md, with or without outer pipes or a header, but not in code or comments. With `slug`, only its
/// rows.
[[nodiscard]] QList<LogRow> parseLog(const QString &text, const QString &slug = {});

/// The ticket's last row in the project's log, without parsing the others.
[[nodiscard]] std::optional<LogRow> logRowOf(const QString &root, const QString &slug);

/// `text` with the row below its last one, in the order of its columns.
[[nodiscard]] QString withLogRow(const QString &text, const LogRow &row);

} // namespace muster::tickets
