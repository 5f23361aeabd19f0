#pragma once

#include "core/tickets/ticket.h"

#include <QFile>

#include <mutex>

namespace muster::tickets {

/// What the files of a large project's tickets were last read as, in the user's state folder. An entry counts while its
/// folder and each of its files have the time of their last change, which no program can set. Stages, evidence and all
/// else are derived anew. Safe to share between threads.
class ParseCache
{
public:
    /// Fewer tickets are read as quickly without it.
    static constexpr qsizetype kFewestTickets = 200;

    /// For a project with one checkout.
    explicit ParseCache(const Project &project);

    /// Fills in what the files in the ticket's `folder` hold. False where that is not known.
    [[nodiscard]] bool restore(Ticket &ticket) const;
    /// For a ticket whose files were read since this was made.
    void keep(const Ticket &ticket);
    /// Writes it, where enough was new to be worth that.
    void save() const;

private:
    QString m_root;
    qint64 m_started;
    QFile m_file;
    QHash<QString, QByteArrayView> m_stored; ///< Into the mapped file.
    std::mutex m_mutex;
    QHash<QString, QByteArray> m_kept;
};

} // namespace muster::tickets
