#pragma once

#include "core/project/project.h"

#include <QHash>

/// A ticket's former slugs, which its checks keep, since transcripts go on naming them.
namespace muster::tickets {

struct Rename
{
    QString from;
    qint64 time = 0; ///< In milliseconds since the epoch.
};

/// The text of a checks.md with that noted.
[[nodiscard]] QString withRename(const QString &checks, const Rename &rename);

class FormerSlugs
{
public:
    explicit FormerSlugs(const Project &project);

    [[nodiscard]] QStringList all() const { return m_renames.keys(); }
    /// Today's slug of the ticket that was called `slug` at that time.
    [[nodiscard]] QString currentOf(const QString &slug, qint64 time) const;

private:
    /// A former slug -> when it was given up -> today's.
    QHash<QString, QMap<qint64, QString>> m_renames;
};

} // namespace muster::tickets
