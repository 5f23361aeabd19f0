#pragma once

#include "core/files/plan.h"

namespace muster {

/// How to take back one write. It holds only the lines that differ, so that a row added to a long log costs a row.
struct Reversal
{
    QString path;
    Contents before; ///< Nothing where there was no file, as for `after`.
    Contents after;
    qsizetype offset = 0;
    QByteArray digestBefore; ///< Of the whole file, as is the next.
    QByteArray digestAfter;
    bool isStarter = false;
    QFileDevice::Permissions permissions; ///< Of a file that was removed, where they are known.

    [[nodiscard]] static Reversal of(const Change &change);
    [[nodiscard]] bool isAsBefore(const Contents &current) const;
    [[nodiscard]] bool isAsAfter(const Contents &current) const;
    /// `current` without the write. The rest of the file may have changed since; where the written lines have, nothing.
    [[nodiscard]] std::optional<Contents> appliedTo(const Contents &current) const;
};

/// A plan's writes, on disk: first to recover from a crash, then as a step of undo history.
struct Journal
{
    QString title;
    qint64 processId = 0;
    QList<Reversal> writes;
    /// The folders that the writes create, parents first.
    QStringList newFolders;
};

[[nodiscard]] Result<> saveJournal(const QString &path, const Journal &journal);
[[nodiscard]] Result<Journal> loadJournal(const QString &path);

} // namespace muster
