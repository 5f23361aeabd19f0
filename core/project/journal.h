#pragma once

#include "core/files/plan.h"

namespace muster {

/// A plan's writes, stored in the state folder: first to recover from a crash, then as a step of undo history.
struct Journal
{
    QString title;
    qint64 processId = 0;
    QList<Change> changes;
    /// The folders that the writes create, parents first.
    QStringList newFolders;
};

[[nodiscard]] Result<> saveJournal(const QString &path, const Journal &journal);
[[nodiscard]] Result<Journal> loadJournal(const QString &path);

} // namespace muster
