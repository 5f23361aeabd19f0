#include "ui/team/orgchart.h"

#include "ui/kit/widgets.h"
#include "ui/team/chartpainter.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>

namespace muster::ui {

class OrgChart::CardButton : public QAbstractButton
{
public:
    CardButton(const ChartCard &card, const QString &group, QWidget *parent)
        : QAbstractButton(parent)
        , m_card(card)
    {
        setAccessibleName(card.name);
        const bool hasProblems = card.state == ChartCard::Warned || card.state == ChartCard::Broken;
        setAccessibleDescription(
            QStringList{group, card.tag, card.summary, hasProblems ? OrgChart::tr("Has problems") : QString()}.join(
                u'\n'));
        setToolTip(plainToolTip(card.name + u'\n' + card.summary));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setContextMenuPolicy(Qt::CustomContextMenu);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_card.rect = rect();
        paintChartCard(painter, m_card, underMouse(), hasFocus());
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        static const QHash<int, QPoint> directions{
            {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (directions.contains(event->key()))
            focusNeighbour(directions[event->key()]);
        else
            QAbstractButton::keyPressEvent(event);
    }

    void focusInEvent(QFocusEvent *event) override
    {
        QAbstractButton::focusInEvent(event);
        if (auto *area = qobject_cast<QScrollArea *>(parent()->parent() ? parent()->parent()->parent() : nullptr);
            area && event->reason() != Qt::MouseFocusReason)
            area->ensureWidgetVisible(this);
    }

private:
    void focusNeighbour(const QPoint &direction)
    {
        QWidget *nearest = this;
        int shortest = INT_MAX;
        for (QAbstractButton *other : parent()->findChildren<QAbstractButton *>()) {
            const QPoint offset = other->geometry().center() - geometry().center();
            const int ahead = QPoint::dotProduct(offset, direction);
            const int distance = ahead + 3 * (offset.manhattanLength() - ahead);
            if (ahead > height() / 2 && distance < shortest) {
                shortest = distance;
                nearest = other;
            }
        }
        nearest->setFocus(Qt::TabFocusReason);
    }

    ChartCard m_card;
};

OrgChart::OrgChart(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Org chart"));
}

void OrgChart::setChart(const Chart &chart)
{
    if (chart == m_chart)
        return;
    const QString focused =
        isAncestorOf(focusWidget()) && focusWidget()->hasFocus() ? focusWidget()->accessibleName() : QString();
    qDeleteAll(std::exchange(m_buttons, {}));
    m_chart = chart;
    for (const ChartGroup *group : m_chart.groups()) {
        for (const ChartCard &card : group->cards) {
            auto *button = new CardButton(card, group->title, this);
            connect(button, &QAbstractButton::clicked, this, [this, path = card.path] { emit activated(path); });
            connect(button, &QWidget::customContextMenuRequested, this,
                    [this, button, path = card.path](const QPoint &at) {
                        emit menuRequested(path, button->mapToGlobal(at));
                    });
            button->show();
            if (card.name == focused)
                button->setFocus();
            m_buttons.append(button);
        }
    }
    place();
}

void OrgChart::place()
{
    m_placed = laidOut(m_chart, width());
    m_origin = QPoint(std::max(0, (width() - m_placed.size.width()) / 2), 0);
    setMinimumSize(laidOut({}, 0).size.width(), m_placed.size.height());
    qsizetype index = 0;
    for (const ChartGroup *group : m_placed.groups()) {
        for (const ChartCard &card : group->cards)
            m_buttons[index++]->setGeometry(card.rect.translated(m_origin));
    }
    update();
}

void OrgChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.translate(m_origin);
    paintChartFrame(painter, m_placed);
}

void OrgChart::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        place();
}

} // namespace muster::ui
