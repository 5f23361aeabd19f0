#pragma once

#include "core/team/surfaces/tree.h"

#include <QAbstractItemModel>
#include <QStyledItemDelegate>

namespace muster::ui {

/// The project's tree with each path's owners.
class OwnershipModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { PathColumn, OwnerColumn, FilesColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setTree(const surfaces::OwnershipTree &tree);
    /// The root, for an invalid index.
    [[nodiscard]] const surfaces::OwnershipTree::Node &nodeAt(const QModelIndex &index) const;
    [[nodiscard]] QModelIndex indexOf(const QString &path) const;
    /// The first file after `from` that has no owner or several, going round.
    [[nodiscard]] QModelIndex nextFault(const QModelIndex &from) const;
    /// A word and its colour for each fault and owner of the path, the largest owner first.
    [[nodiscard]] QList<std::pair<QString, QColor>> tagsAt(const QModelIndex &index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QModelIndex indexOfNode(qsizetype node) const;

    surfaces::OwnershipTree m_tree;
};

/// Draws OwnershipModel::tagsAt() as chips.
class OwnerDelegate : public QStyledItemDelegate
{
public:
    explicit OwnerDelegate(OwnershipModel *model);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    OwnershipModel *m_model;
};

} // namespace muster::ui
