#include "ui/plan/changelist.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/staffing/generation/generatedfile.h"
#include "ui/kit/chip.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace muster::ui {
namespace {

enum ChangeRole { LabelRole = Qt::UserRole, ActionRole };

QString labelOf(const Change &change)
{
    switch (change.action) {
    case Change::Create:
        return Tr::tr("New");
    case Change::Update:
        return Tr::tr("Updated");
    case Change::Rewrite:
        return Tr::tr("Rewritten");
    case Change::Remove:
        return Tr::tr("Removed");
    case Change::Unchanged:
        return Tr::tr("Unchanged");
    case Change::Keep:
        return generation::isOutOfDate(change) ? Tr::tr("Kept, out of date") : Tr::tr("Kept");
    case Change::NotOurs:
        return Tr::tr("Not ours");
    }
    return {};
}

class ChangeDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        // In the order of Change::Action.
        static constexpr std::array colors = {&Theme::success, &Theme::accent,  &Theme::accent, &Theme::danger,
                                              &Theme::muted,   &Theme::warning, &Theme::warning};
        const QString label = index.data(LabelRole).toString();
        const QSize chip = chipSize(label);
        const QRect row = option.rect.adjusted(kGap, 0, -kGap, 0);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme().wash(theme().accent));
        painter->setPen(theme().text);
        painter->drawText(
            row, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, row.width() - chip.width() - kGap));
        paintChip(*painter, {row.right() - chip.width(), row.top() + (row.height() - chip.height()) / 2}, label,
                  theme().*colors[index.data(ActionRole).toInt()]);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }
};

} // namespace

ChangeList::ChangeList(QWidget *parent)
    : QListWidget(parent)
{
    setAccessibleName(tr("Files in the plan"));
    setItemDelegate(new ChangeDelegate(this));
    setUniformItemSizes(true);
}

void ChangeList::setPlan(const Plan &plan)
{
    const QString current = currentItem() ? currentItem()->text() : QString();
    clear();
    m_changes = plan.changes();
    std::ranges::stable_partition(m_changes, [](const Change &change) { return change.action != Change::Unchanged; });
    for (const Change &change : std::as_const(m_changes)) {
        auto *item = new QListWidgetItem(displayPath(change.path, plan.root()), this);
        item->setData(LabelRole, labelOf(change));
        item->setData(ActionRole, change.action);
        item->setData(Qt::AccessibleDescriptionRole, labelOf(change));
    }
    setCurrentItem(findItems(current, Qt::MatchExactly).value(0, item(0)));
}

QString explanationOf(const Change &change)
{
    if (!change.note.isEmpty())
        return capitalized(change.note);
    switch (change.action) {
    case Change::Unchanged:
        return Tr::tr("This file is already as it should be.");
    case Change::Keep:
        return generation::isOutOfDate(change)
                   ? Tr::tr(
                         "This file was edited, so it stays as it is. The diff shows what rewriting it would change.")
                   : Tr::tr("This file was edited, and your edits stay.");
    case Change::NotOurs:
        return Tr::tr(
            "Muster did not write this file, so it never replaces it. The diff shows what it would have written.");
    default:
        return {};
    }
}

} // namespace muster::ui
