#include "core/team/surfaces/tree.h"

#include <QSet>

namespace muster::surfaces {
namespace {

int addNode(OwnershipTree &tree, QHash<QString, int> &folders, const QString &path, bool isFolder)
{
    const QString parentPath = path.left(std::max<qsizetype>(0, path.lastIndexOf(u'/')));
    const int parent = folders.contains(parentPath) ? folders[parentPath] : addNode(tree, folders, parentPath, true);
    const int index = int(tree.nodes.size());
    tree.nodes.append({.path = path, .isFolder = isFolder, .parent = parent});
    tree.nodes[parent].children.append(index);
    if (isFolder)
        folders.insert(path, index);
    return index;
}

void sortChildren(OwnershipTree &tree)
{
    const auto comesFirst = [&](int a, int b) {
        const OwnershipTree::Node &left = tree.nodes[a];
        const OwnershipTree::Node &right = tree.nodes[b];
        return left.isFolder != right.isFolder ? left.isFolder : left.path.compare(right.path, Qt::CaseInsensitive) < 0;
    };
    for (OwnershipTree::Node &node : tree.nodes) {
        std::ranges::sort(node.children, comesFirst);
        for (int row = 0; row < node.children.size(); ++row)
            tree.nodes[node.children[row]].row = row;
    }
}

} // namespace

OwnershipTree ownershipTree(const SurfaceMap &map, const FileList &files, const QStringList &unowned)
{
    const QSet<QString> wantsOwner(unowned.begin(), unowned.end());
    OwnershipTree tree;
    QHash<QString, int> folders{{QString(), 0}};
    for (const std::string_view file : files) {
        const QString path = QString::fromUtf8(file.data(), qsizetype(file.size()));
        const QStringList owners = map.ownersOf(path);
        const bool isUnowned = wantsOwner.contains(path);
        for (int index = addNode(tree, folders, path, false); index >= 0; index = tree.nodes[index].parent) {
            OwnershipTree::Node &node = tree.nodes[index];
            ++node.files;
            node.unowned += isUnowned ? 1 : 0;
            node.overlapping += owners.size() > 1 ? 1 : 0;
            for (const QString &owner : owners)
                ++node.owners[owner];
        }
    }
    sortChildren(tree);
    return tree;
}

} // namespace muster::surfaces
