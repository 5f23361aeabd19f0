#include "ui/wizard/steplist.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QPainter>

namespace muster::ui {
namespace {

constexpr int kBadgeSize = 24;
constexpr int kSideMargin = 20;

} // namespace

StepList::StepList(const QStringList &names)
{
    setLook(this, "sidebar");
    setMinimumWidth(164);
    QVBoxLayout *column = makeColumn(this, kSideMargin, 20);
    QHBoxLayout *brand = makeRow(nullptr, 0, 10);
    brand->addWidget(makeIconView(icon(u"muster"_s), kBadgeSize));
    brand->addWidget(makeLabel(u"Muster"_s, TextStyle::Heading));
    column->addLayout(brand);
    column->addSpacing(kGap);
    for (const QString &name : names) {
        QLabel *label = makeLabel(name);
        label->setContentsMargins(kBadgeSize + 10, 0, 0, 0);
        label->setMinimumHeight(kBadgeSize);
        column->addWidget(label);
        m_labels.append(label);
    }
    column->addStretch();
    setCurrent(0);
}

void StepList::setCurrent(int index)
{
    m_current = index;
    for (int i = 0; i < m_labels.size(); ++i) {
        setLook(m_labels[i], i > index ? "muted" : "");
        m_labels[i]->setFont(scaledFont(1, i == index ? QFont::DemiBold : QFont::Normal));
    }
    setAccessibleName(tr("Step %1 of %2").arg(index + 1).arg(m_labels.size()));
    update();
}

void StepList::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(0.9, QFont::DemiBold));
    for (int i = 0; i < m_labels.size(); ++i) {
        const QRect badge(kSideMargin, m_labels[i]->geometry().center().y() - kBadgeSize / 2 + 1, kBadgeSize,
                          kBadgeSize);
        painter.setPen(QPen(i <= m_current ? theme().accent : theme().border, 1.5));
        if (i > 0) {
            const qreal x = QRectF(badge).center().x();
            painter.drawLine(QLineF(x, m_labels[i - 1]->geometry().bottom() + 4, x, badge.top() - 3));
        }
        painter.setBrush(i == m_current ? theme().accent : theme().surface);
        painter.drawEllipse(badge.adjusted(1, 1, -1, -1));
        painter.setPen(i == m_current ? theme().onAccent : theme().muted);
        if (i < m_current)
            icon(u"check"_s, &Theme::accent).paint(&painter, badge.adjusted(4, 4, -4, -4));
        else
            painter.drawText(badge, Qt::AlignCenter, QString::number(i + 1));
    }
}

} // namespace muster::ui
