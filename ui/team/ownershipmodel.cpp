#include "ui/team/ownershipmodel.h"

#include "ui/kit/chip.h"
#include "ui/kit/icons.h"

#include <QPainter>
#include <QStyle>

namespace muster::ui {
namespace {

using OwnershipNode = surfaces::OwnershipTree::Node;

/// Hues from green to pink, which leaves red and amber to the faults.
QColor ownerColor(qsizetype index)
{
    static constexpr std::array kHues{215, 150, 275, 185, 320, 100, 245, 298};
    const int hue = kHues[size_t(index) % kHues.size()];
    const bool isBright = hue < 200;
    return theme().dark ? QColor::fromHsl(hue, 170, isBright ? 150 : 190)
                        : QColor::fromHsl(hue, 190, isBright ? 64 : 105);
}

} // namespace

void OwnershipModel::setTree(const surfaces::OwnershipTree &tree)
{
    beginResetModel();
    m_tree = tree;
    endResetModel();
}

const OwnershipNode &OwnershipModel::nodeAt(const QModelIndex &index) const
{
    return m_tree.nodes[index.isValid() ? qsizetype(index.internalId()) : 0];
}

QModelIndex OwnershipModel::indexOfNode(qsizetype node) const
{
    return node > 0 && node < m_tree.nodes.size() ? createIndex(m_tree.nodes[node].row, 0, quintptr(node))
                                                  : QModelIndex();
}

QModelIndex OwnershipModel::indexOf(const QString &path) const
{
    return indexOfNode(std::ranges::find(m_tree.nodes, path, &OwnershipNode::path) - m_tree.nodes.begin());
}

QModelIndex OwnershipModel::nextFault(const QModelIndex &from) const
{
    for (qsizetype step = 1; step <= m_tree.nodes.size(); ++step) {
        const qsizetype candidate = (qsizetype(from.internalId()) + step) % m_tree.nodes.size();
        if (const OwnershipNode &node = m_tree.nodes[candidate]; !node.isFolder && node.unowned + node.overlapping > 0)
            return indexOfNode(candidate);
    }
    return {};
}

QList<std::pair<QString, QColor>> OwnershipModel::tagsAt(const QModelIndex &index) const
{
    const OwnershipNode &node = nodeAt(index);
    QList<std::pair<QString, QColor>> tags;
    if (node.overlapping > 0)
        tags.append({node.isFolder ? tr("%n overlapping", nullptr, node.overlapping) : tr("overlap"), theme().danger});
    if (node.unowned > 0)
        tags.append({node.isFolder ? tr("%n unowned", nullptr, node.unowned) : tr("unowned"), theme().warning});
    const QStringList everyone = nodeAt({}).owners.keys();
    QStringList owners = node.owners.keys();
    std::ranges::stable_sort(owners, std::greater(), [&](const QString &owner) { return node.owners[owner]; });
    for (const QString &owner : std::as_const(owners))
        tags.append({owner, owner == surfaces::kOrchestrator ? theme().muted : ownerColor(everyone.indexOf(owner))});
    return tags;
}

QModelIndex OwnershipModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(nodeAt(parent).children[row]))
                                         : QModelIndex();
}

QModelIndex OwnershipModel::parent(const QModelIndex &child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int OwnershipModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(nodeAt(parent).children.size());
}

QVariant OwnershipModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const OwnershipNode &node = nodeAt(index);
    if (index.column() == PathColumn && role == Qt::DisplayRole)
        return node.name();
    if (index.column() == PathColumn && role == Qt::DecorationRole)
        return icon(node.isFolder ? u"folder"_s : u"file"_s);
    if (index.column() == OwnerColumn && role == Qt::AccessibleTextRole) {
        QStringList words;
        for (const auto &[word, color] : tagsAt(index))
            words.append(word);
        return words.join(u", "_s);
    }
    if (index.column() == FilesColumn && role == Qt::DisplayRole && node.isFolder)
        return node.files;
    if (index.column() == FilesColumn && role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant OwnershipModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole && section == FilesColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? QStringList{tr("Path"), tr("Owner"), tr("Files")}.value(section) : QVariant();
}

OwnerDelegate::OwnerDelegate(OwnershipModel *model)
    : QStyledItemDelegate(model)
    , m_model(model)
{}

void OwnerDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QList<std::pair<QString, QColor>> tags = m_model->tagsAt(index);
    QPoint at(option.rect.left() + 4, option.rect.center().y() - chipSize({}).height() / 2 + 1);
    for (qsizetype i = 0; i < tags.size(); ++i) {
        const QString rest = u"+%1"_s.arg(tags.size() - i);
        if (i > 0 && at.x() + chipSize(tags[i].first).width() + chipSize(rest).width() > option.rect.right()) {
            paintChip(*painter, at, rest, theme().muted);
            break;
        }
        at.setX(paintChip(*painter, at, tags[i].first, tags[i].second).right() + 5);
    }
}

} // namespace muster::ui
