#include "ui/editor/growingedit.h"

#include "ui/editor/documenttext.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTextBlock>

namespace muster::ui {
namespace {

// Past this it scrolls.
constexpr int kMostRows = 20;

} // namespace

GrowingEdit::GrowingEdit(int fewestRows, QWidget *parent)
    : Pasting(parent)
    , m_fewestRows(fewestRows)
{
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(6);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        updateGeometry();
        setVerticalScrollBarPolicy(blockCount() > kMostRows ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        if (!m_settingText)
            emit edited();
    });
    // Queued, so that it has grown by then.
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &GrowingEdit::bringCursorIntoView,
            Qt::QueuedConnection);
}

QString GrowingEdit::text() const
{
    return textOf(*document());
}

void GrowingEdit::setText(const QString &text)
{
    const QString current = this->text();
    if (current == text)
        return;
    const QScopedValueRollback setting(m_settingText, true);
    if (current.isEmpty())
        loadText(*document(), text);
    else
        applyEdits(*document(), {narrowestEdit(current, text)});
}

void GrowingEdit::bringCursorIntoView()
{
    for (QWidget *above = hasFocus() ? parentWidget() : nullptr; above; above = above->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(above)) {
            // Each round lays out one more of the widgets between.
            for (const QWidget *between = this; between != area; between = between->parentWidget())
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const QPoint cursor = viewport()->mapTo(area->widget(), cursorRect().center());
            return area->ensureVisible(cursor.x(), cursor.y(), 0, 2 * fontMetrics().height());
        }
    }
}

QSize GrowingEdit::sizeHint() const
{
    int rows = 0;
    qreal rowHeight = 0;
    for (QTextBlock line = document()->begin(); line.isValid() && rows < kMostRows; line = line.next()) {
        std::ignore = blockBoundingRect(line); // Lays it out.
        rows += line.layout()->lineCount();
        rowHeight = std::max(rowHeight, line.layout()->lineAt(0).height());
    }
    const qreal text = std::clamp(rows, m_fewestRows, kMostRows) * rowHeight + 2 * document()->documentMargin();
    return {QPlainTextEdit::sizeHint().width(), qCeil(text) + 2 * frameWidth() + 1};
}

QSize GrowingEdit::minimumSizeHint() const
{
    return {QPlainTextEdit::minimumSizeHint().width(), sizeHint().height()};
}

void GrowingEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
    else if (m_fewestRows == 1 && !event->modifiers().testFlag(Qt::ShiftModifier))
        emit submitted();
    else
        insertPlainText(QString(u'\n'));
}

void GrowingEdit::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit left();
}

void GrowingEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

} // namespace muster::ui
