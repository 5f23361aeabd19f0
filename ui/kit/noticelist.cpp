#include "ui/kit/noticelist.h"

#include "core/base/result.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace muster::ui {
namespace {

constexpr int kNoticeDetailRole = Qt::UserRole;

/// An icon, the message wrapped, and below it the details.
class NoticeDelegate : public QStyledItemDelegate
{
public:
    explicit NoticeDelegate(QListWidget *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect room(0, 0, m_list->viewport()->width() - kIndent - kMargin, 0);
        const int message = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {0, message + option.fontMetrics.height() + 2 * kMargin + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        const QRect text = option.rect.adjusted(kIndent, kMargin, -kMargin, -kMargin);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + kMargin + 2, text.top(), 18, 18);
        painter->save();
        painter->setPen(theme().text);
        painter->drawText(text, Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme().muted);
        painter->setFont(scaledFont(0.9));
        painter->drawText(
            text, Qt::AlignBottom,
            painter->fontMetrics().elidedText(index.data(kNoticeDetailRole).toString(), Qt::ElideMiddle, text.width()));
        painter->restore();
    }

private:
    static constexpr int kMargin = 10;
    static constexpr int kIndent = 40;

    QListWidget *m_list;
};

} // namespace

NoticeList::NoticeList(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new NoticeDelegate(this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void NoticeList::addNotice(const QIcon &icon, const QString &message, const QStringList &details)
{
    auto *item = new QListWidgetItem(icon, message);
    item->setData(kNoticeDetailRole, details.join(u"  ·  "_s));
    item->setData(Qt::AccessibleDescriptionRole, details.join(u", "_s));
    addItem(item);
}

} // namespace muster::ui
