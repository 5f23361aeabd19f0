#include "ui/shell/jumpdialog.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace muster::ui {
namespace {

constexpr QSize kJumpSize(640, 460);
constexpr int kJumpIcon = 18;

void drawSnippet(QPainter &painter, const QRect &rect, const search::Snippet &snippet)
{
    const QFont font = scaledFont(0.9);
    // A margin is left for the marked words, which are bolder.
    QTextLayout layout(QFontMetrics(font).elidedText(snippet.text, Qt::ElideRight, rect.width() - kPageMargin), font);
    QTextCharFormat marked;
    marked.setFontWeight(QFont::DemiBold);
    marked.setForeground(theme().accent);
    QList<QTextLayout::FormatRange> ranges;
    for (const auto &[start, length] : snippet.marks)
        ranges.append({int(start), int(length), marked});
    layout.setFormats(ranges);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    painter.setPen(theme().muted);
    layout.draw(&painter, rect.topLeft());
}

class DestinationDelegate : public QStyledItemDelegate
{
public:
    explicit DestinationDelegate(JumpDialog *dialog)
        : QStyledItemDelegate(dialog)
        , m_dialog(dialog)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Destination &destination = m_dialog->shown()[index.row()];
        painter->save();
        if (option.state & QStyle::State_Selected) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(theme().accent);
            painter->setBrush(theme().wash(theme().accent));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
        QRect line(option.rect.left() + kGap, option.rect.top() + kGap, option.rect.width() - 2 * kGap,
                   option.fontMetrics.height());
        icon(destination.iconName)
            .paint(painter, QRect(line.left(), line.center().y() - kJumpIcon / 2 + 1, kJumpIcon, kJumpIcon));
        line.setLeft(line.left() + kJumpIcon + kGap + 2);
        drawSnippet(*painter, line.translated(0, line.height() + 1), destination.detail);

        painter->setFont(scaledFont(0.85));
        painter->setPen(theme().muted);
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, destination.kind);
        line.setRight(line.right() - painter->fontMetrics().horizontalAdvance(destination.kind) - kPadding);
        painter->setFont(scaledFont(1, QFont::Medium));
        painter->setPen(theme().text);
        painter->drawText(line, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(destination.title, Qt::ElideRight, line.width()));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int lines = m_dialog->shown()[index.row()].detail.text.isEmpty() ? 1 : 2;
        return {0, lines * option.fontMetrics.height() + 2 * kGap};
    }

private:
    const JumpDialog *m_dialog;
};

} // namespace

JumpDialog::JumpDialog(const Project &project, const QList<Destination> &pages, QWidget *parent)
    : QDialog(parent, Qt::Popup)
    , m_text(new QLineEdit)
    , m_list(new QListWidget)
    , m_hint(makeParagraph({}, TextStyle::Caption))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Search"));
    m_text->setAccessibleName(tr("Search"));
    m_text->setPlaceholderText(tr("Search tickets, facts, decisions and roles"));
    m_text->addAction(icon(u"search"_s), QLineEdit::LeadingPosition);
    m_text->setFont(scaledFont(1.15));
    m_list->setAccessibleName(tr("Results"));
    m_list->setItemDelegate(new DestinationDelegate(this));
    m_list->setFocusPolicy(Qt::NoFocus);
    setLook(m_list, "clear");

    auto *frame = new QFrame;
    setLook(frame, "popup");
    QVBoxLayout *column = makeColumn(frame, kGap + 4);
    column->addWidget(m_text);
    column->addWidget(m_list, 1);
    column->addWidget(m_hint);
    makeColumn(this)->addWidget(frame);
    resize(kJumpSize);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, parent->height() / 9)));
    m_text->setFocus();

    connect(m_text, &QLineEdit::textChanged, this, &JumpDialog::search);
    connect(m_list, &QListWidget::clicked, this, &JumpDialog::choose);
    showDestinations(pages);
    m_reading.start(
        [project, pages](const std::stop_token &stop) {
            return std::make_shared<const Destinations>(project, pages, stop);
        },
        [this](const std::shared_ptr<const Destinations> &destinations) {
            m_destinations = destinations;
            if (!m_text->text().isEmpty() || m_choosesWhenFound)
                search();
        });
}

void JumpDialog::search()
{
    if (!m_destinations)
        return m_hint->setText(tr("Reading the project…"));
    m_searching.start([destinations = m_destinations,
                       text = m_text->text()](const std::stop_token &) { return destinations->find(text); },
                      [this](const QList<Destination> &found) {
                          showDestinations(found);
                          if (std::exchange(m_choosesWhenFound, false))
                              choose();
                      });
}

void JumpDialog::showDestinations(const QList<Destination> &destinations)
{
    m_list->clear();
    m_shown = destinations;
    for (const Destination &destination : destinations)
        m_list->addItem(u"%1: %2. %3"_s.arg(destination.kind, destination.title, destination.detail.text));
    m_list->setCurrentRow(0);
    m_hint->setText(destinations.isEmpty() ? tr("Nothing matches. Try another word.")
                                           : tr("Up and Down choose, Enter opens, Esc closes."));
}

void JumpDialog::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_list->setCurrentRow(
            qBound(0, m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), std::max(0, m_list->count() - 1)));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_choosesWhenFound = m_searching.isRunning() || (!m_destinations && !m_text->text().isEmpty());
        if (!m_choosesWhenFound)
            choose();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void JumpDialog::choose()
{
    if (m_list->currentRow() < 0)
        return;
    const Destination destination = m_shown[m_list->currentRow()];
    accept();
    emit chosen(destination);
}

} // namespace muster::ui
