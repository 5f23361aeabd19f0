#pragma once

#include "core/tickets/board.h"

namespace muster::tickets {

/// So many out of so many.
struct Share
{
    int count = 0;
    int total = 0;

    [[nodiscard]] double rate() const { return total > 0 ? double(count) / total : 0; }
    void add(bool counts)
    {
        ++total;
        count += counts ? 1 : 0;
    }
};

/// Something about the way the team works that the figures bear out.
struct Pattern
{
    QString code; ///< "junior-oversized", "specs-open" or "unused-role".
    QString title;
    QString advice; ///< The figures, and what to do.
};

/// What the reports show and, for a ticket without them, its row in the log.
struct Stats
{
    QMap<Stage, int> stages;
    int closed = 0; ///< Also those that have only a row.
    /// Of the tickets that each level has had, those that it handed up.
    QMap<Level, Share> escalated;
    /// Of the reviewed tickets, those that no review failed.
    Share firstPass;
    /// Of the built tickets, those that any level handed up.
    Share climbed;
    /// Of the built tickets, those that went back to the lead.
    Share returned;
    QMap<QDate, int> closedByWeek; ///< By its Monday. Weeks without any are left out.
    QList<Pattern> patterns;
};

[[nodiscard]] Stats statsOf(const Board &board, const Workflow &workflow);

[[nodiscard]] QDate mondayOf(QDate date);

/// "75%", or a dash for none out of none.
[[nodiscard]] QString percentOf(const Share &share);

} // namespace muster::tickets
