#pragma once

#include "core/project/listing.h"
#include "core/team/surfaces/surfacemap.h"

#include <QMap>

namespace muster::surfaces {

/// A project's files and folders, with who owns how much of each.
struct OwnershipTree
{
    struct Node
    {
        QString path; ///< From the project's root.
        bool isFolder = false;
        int parent = -1;
        int row = 0;         ///< Among its parent's children.
        QList<int> children; ///< Folders first, then by name.
        int files = 0;
        int unowned = 0;
        int overlapping = 0;
        /// An owner -> how many of the files here it claims.
        QMap<QString, int> owners;

        [[nodiscard]] QString name() const { return path.section(u'/', -1); }
    };

    /// The root is the first.
    QList<Node> nodes{Node{.isFolder = true}};
};

/// `unowned` are the files that the map's check wants an owner for.
[[nodiscard]] OwnershipTree ownershipTree(const SurfaceMap &map, const FileList &files, const QStringList &unowned);

} // namespace muster::surfaces
