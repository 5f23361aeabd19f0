#include "ui/markdown/sourceedit.h"

#include "ui/kit/theme.h"
#include "ui/markdown/lazyhighlighter.h"

#include <QPainter>
#include <QScrollBar>

namespace muster::ui {

SourceEdit::SourceEdit(QWidget *parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    m_gutter->hide();
    m_gutter->installEventFilter(this);
    setAccessibleName(tr("Source"));
    setTabChangesFocus(true);
    document()->setDocumentMargin(kGap);
    // That counted as an edit.
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    setZoom(1);

    m_colorTimer.setSingleShot(true);
    connect(&m_colorTimer, &QTimer::timeout, this, [this] {
        if (!m_highlighter)
            m_highlighter = std::make_unique<LazyHighlighter>(document(), m_language);
        colorVisibleLines();
    });
    connect(this, &QPlainTextEdit::textChanged, this, &SourceEdit::colorVisibleLines);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::placeGutter);
    connect(this, &QPlainTextEdit::cursorPositionChanged, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect &area, int scrolledBy) {
        m_gutter->update(0, area.y(), m_gutter->width(), area.height());
        if (scrolledBy != 0)
            colorVisibleLines();
    });
}

SourceEdit::~SourceEdit()
{
    disconnect(this, nullptr, this, nullptr);
}

void SourceEdit::setLanguage(const QString &name)
{
    if (std::exchange(m_language, name) != name)
        resetColors();
}

void SourceEdit::setLineNumbersVisible(bool visible)
{
    m_gutter->setVisible(visible);
    placeGutter();
}

void SourceEdit::setZoom(qreal factor)
{
    QFont font = codeFont();
    font.setPointSizeF(font.pointSizeF() * factor);
    setFont(font);
    setTabStopDistance(4 * QFontMetricsF(font).horizontalAdvance(u' '));
    placeGutter();
}

void SourceEdit::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

double SourceEdit::topLine() const
{
    const QTextBlock top = firstVisibleBlock();
    const int rowsPast = std::max(0, verticalScrollBar()->value() - top.firstLineNumber());
    return top.blockNumber() + 1 + double(rowsPast) / std::max(1, top.lineCount());
}

void SourceEdit::scrollToLine(double line)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(int(line), 1, blockCount()) - 1);
    // Asking for the rectangle lays the line out, which settles how many rows it wraps into.
    std::ignore = blockBoundingRect(block);
    verticalScrollBar()->setValue(block.firstLineNumber() + int((line - int(line)) * block.lineCount()));
}

bool SourceEdit::isInCodeFence(const QTextBlock &line)
{
    return !LazyHighlighter::stateAfter(line).fence.isEmpty();
}

void SourceEdit::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    emit painted();
    // Loading a language takes long enough to notice, so the text is shown first.
    if (!m_highlighter && !m_colorTimer.isActive())
        m_colorTimer.start();
}

void SourceEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    colorVisibleLines();
}

void SourceEdit::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        resetColors();
    else if (event->type() == QEvent::FontChange)
        colorVisibleLines();
}

bool SourceEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void SourceEdit::resetColors()
{
    m_highlighter.reset();
    viewport()->update();
}

void SourceEdit::colorVisibleLines()
{
    const int rows = viewport()->height() / fontMetrics().height() + 2;
    if (m_highlighter && !m_highlighter->colorLines(firstVisibleBlock(), rows))
        m_colorTimer.start();
}

void SourceEdit::placeGutter()
{
    const int digits = std::max(3, int(QString::number(blockCount()).size()));
    const int width = m_gutter->isHidden() ? 0 : digits * fontMetrics().horizontalAdvance(u'9') + kGap + kGap / 2;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void SourceEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    const int current = textCursor().blockNumber();
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < m_gutter->height(); block = block.next()) {
        const bool isCurrent = block.blockNumber() == current && !isReadOnly();
        painter.setPen(isCurrent ? theme().text : theme().muted);
        painter.setOpacity(isCurrent ? 1 : 0.7);
        painter.drawText(QRectF(0, top, m_gutter->width() - kGap / 2.0, fontMetrics().height() + 1), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        top += blockBoundingRect(block).height();
    }
}

} // namespace muster::ui
