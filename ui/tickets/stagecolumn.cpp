#include "ui/tickets/stagecolumn.h"

#include "ui/kit/widgets.h"
#include "ui/tickets/carddelegate.h"

#include <QPainter>
#include <QScrollBar>

namespace muster::ui {
namespace {

constexpr int kColumnHeading = 36;
constexpr int kColumnInset = 6;

} // namespace

/// Checked while the column is folded, when it fills the strip and reads downwards.
class StageColumn::Heading : public QAbstractButton
{
public:
    explicit Heading(ThemeColor color)
        : m_color(color)
    {
        setCheckable(true);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        setFocusPolicy(Qt::TabFocus);
    }

    void setCount(int count, bool opensEmpty)
    {
        m_count = count;
        setEnabled(count > 0 || opensEmpty);
        setAccessibleName(u"%1: %2"_s.arg(text(), QString::number(count)));
        update();
    }

    [[nodiscard]] bool isFolded() const { return isChecked() || !isEnabledTo(parentWidget()); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus()) {
            painter.setPen(theme().accent);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
        }
        QRect line = rect();
        if (isFolded()) {
            painter.translate(width(), 0);
            painter.rotate(90);
            line = line.transposed();
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_count > 0 ? theme().*m_color : theme().border);
        painter.drawEllipse(QPointF(kColumnHeading / 2.0, line.height() / 2.0), 4, 4);

        line.setLeft(kColumnHeading - kColumnInset);
        painter.setFont(scaledFont(0.95, QFont::DemiBold));
        painter.setPen(m_count > 0 ? theme().text : theme().muted);
        QRect written;
        painter.drawText(line, Qt::AlignVCenter, text(), &written);
        line.setLeft(written.right() + kGap);
        painter.setFont(scaledFont(0.95));
        painter.setPen(theme().muted);
        painter.drawText(line, Qt::AlignVCenter, locale().toString(m_count));
    }

private:
    ThemeColor m_color;
    int m_count = 0;
};

StageColumn::StageColumn(const QString &title, ThemeColor color)
    : m_heading(new Heading(color))
    , m_list(new QListView)
{
    m_heading->setText(title);
    m_heading->setToolTip(tr("Fold or unfold this column"));
    m_list->setAccessibleName(title);
    m_list->setItemDelegate(new CardDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->verticalScrollBar()->setSingleStep(kPageMargin);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    setLook(m_list, "clear");

    m_inset = makeColumn(nullptr);
    m_inset->setContentsMargins(kColumnInset, 0, kColumnInset, 0);
    m_inset->addWidget(m_list);
    QVBoxLayout *column = makeColumn(this, 0, 0);
    column->addWidget(m_heading, 1);
    column->addLayout(m_inset);
    connect(m_heading, &QAbstractButton::toggled, this, &StageColumn::followCount);
}

void StageColumn::setEntry(QWidget *entry)
{
    m_entry = entry;
    m_inset->insertWidget(0, entry);
    followCount();
}

void StageColumn::fold()
{
    m_heading->setChecked(true);
}

void StageColumn::followCount()
{
    m_heading->setCount(m_list->model()->rowCount(), m_entry != nullptr);
    const bool folded = m_heading->isFolded();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_list->setVisible(!folded);
    if (m_entry)
        m_entry->setVisible(!folded);
    m_heading->setMinimumHeight(kColumnHeading);
    m_heading->setMaximumHeight(folded ? QWIDGETSIZE_MAX : kColumnHeading);
    setMinimumWidth(folded ? kColumnHeading : 21 * digit);
    setMaximumWidth(folded ? kColumnHeading : 48 * digit);
}

void StageColumn::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().sunken);
    painter.drawRoundedRect(rect(), kRadius + 2, kRadius + 2);
}

} // namespace muster::ui
