#include "ui/editor/markdownedit.h"

#include "core/markdown/lineopening.h"
#include "ui/editor/documenttext.h"

#include <QMimeData>
#include <QTextBlock>

namespace muster::ui {

using markdown::LineOpening;
using markdown::openingOf;

void MarkdownEdit::toggleInline(const QString &mark)
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    int start = cursor.selectionStart();
    int end = cursor.selectionEnd();
    // Emphasis does not work with a space just inside its marks.
    while (start < end && document()->characterAt(start).isSpace())
        ++start;
    while (start < end && document()->characterAt(end - 1).isSpace())
        --end;

    const int width = int(mark.size());
    const auto markedAt = [&](int from) {
        return std::ranges::all_of(std::views::iota(from, from + width),
                                   [&](int at) { return document()->characterAt(at) == mark[0]; });
    };
    if (end - start >= 2 * width && markedAt(start) && markedAt(end - width)) {
        start += width;
        end -= width;
    }
    const bool marked = markedAt(start - width) && markedAt(end);
    if (marked)
        applyEdits(*document(), {{start - width, width}, {end, width}});
    else
        applyEdits(*document(), {{start, 0, mark}, {end, 0, mark}});
    const int shift = marked ? -width : width;
    cursor.setPosition(start + shift);
    cursor.setPosition(end + shift, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

void MarkdownEdit::toggleCode()
{
    const QList<QTextBlock> lines = selectedLines();
    if (lines.size() == 1)
        return toggleInline(u"`"_s);
    QString fence = u"```"_s;
    while (textCursor().selectedText().contains(fence))
        fence += u'`';
    applyEdits(*document(), {{lines.first().position(), 0, fence + u'\n'},
                             {lines.last().position() + lines.last().length() - 1, 0, u'\n' + fence}});
}

void MarkdownEdit::insertLink()
{
    QTextCursor cursor = textCursor();
    const int start = cursor.selectionStart();
    const int end = cursor.selectionEnd();
    const bool isAddress = cursor.selectedText().startsWith(u"http");
    applyEdits(*document(), {{start, 0, isAddress ? u"[]("_s : u"["_s}, {end, 0, isAddress ? u")"_s : u"]()"_s}});
    cursor.setPosition(isAddress || start == end ? start + 1 : end + 3);
    setTextCursor(cursor);
}

void MarkdownEdit::toggleList(const QString &marker)
{
    QList<QTextBlock> lines = selectedLines();
    if (lines.size() > 1)
        lines.removeIf([](const QTextBlock &line) { return line.text().trimmed().isEmpty(); });
    const LineOpening wanted = openingOf(marker);
    const bool remove = std::ranges::all_of(lines, [&](const QTextBlock &line) {
        const QString text = line.text();
        const LineOpening opening = openingOf(text);
        return !opening.marker.isEmpty() && opening.isNumbered() == wanted.isNumbered()
               && opening.isTask() == wanted.isTask();
    });
    QList<TextEdit> edits;
    QString next = marker;
    for (const QTextBlock &line : std::as_const(lines)) {
        const QString text = line.text();
        const LineOpening opening = openingOf(text);
        edits.append({line.position() + opening.lead.size(), opening.size() - opening.lead.size(),
                      remove ? QString() : std::exchange(next, openingOf(next).following())});
    }
    applyEdits(*document(), edits);
}

void MarkdownEdit::toggleTask(int line)
{
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    const QString text = block.text();
    if (const LineOpening opening = openingOf(text); opening.isTask() && !isReadOnly())
        applyEdits(*document(), {{block.position() + opening.tickColumn(), 1, opening.isTicked() ? u" "_s : u"x"_s}});
}

bool MarkdownEdit::event(QEvent *event)
{
    // Tab reaches keyPressEvent() only if it does not move the focus.
    if (event->type() == QEvent::KeyPress && !isReadOnly()) {
        const auto *press = static_cast<QKeyEvent *>(event);
        const bool isTab = press->key() == Qt::Key_Tab || press->key() == Qt::Key_Backtab;
        if (isTab && !press->modifiers().testFlag(Qt::ControlModifier) && indentItems(press->key() == Qt::Key_Backtab))
            return true;
    }
    return SourceEdit::event(event);
}

void MarkdownEdit::keyPressEvent(QKeyEvent *event)
{
    // Shift+Enter is taken too: Qt would insert U+2028.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !isReadOnly())
        startNewLine(!event->modifiers().testFlag(Qt::ShiftModifier));
    else
        SourceEdit::keyPressEvent(event);
}

QMimeData *MarkdownEdit::createMimeDataFromSelection() const
{
    // Qt's own turns no-break spaces into spaces, so that moving text would change it.
    auto *data = new QMimeData;
    data->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    return data;
}

QList<QTextBlock> MarkdownEdit::selectedLines() const
{
    const QTextCursor cursor = textCursor();
    QList<QTextBlock> lines{document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd())
        lines.append(lines.last().next());
    return lines;
}

void MarkdownEdit::startNewLine(bool carryOn)
{
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const LineOpening opening = openingOf(line);
    if (!carryOn || cursor.hasSelection() || cursor.positionInBlock() < opening.size() || language() != u"Markdown"
        || isInCodeFence(cursor.block())) {
        cursor.insertText(u"\n"_s);
    } else if (line.size() == opening.size() && !line.trimmed().isEmpty()) {
        // Enter on an empty item ends the list.
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    } else {
        cursor.insertText(u'\n' + opening.following());
    }
    setTextCursor(cursor);
}

bool MarkdownEdit::indentItems(bool outwards)
{
    const QList<QTextBlock> lines = selectedLines();
    const QString firstText = lines.first().text();
    const LineOpening first = openingOf(firstText);
    if (first.marker.isEmpty() || (outwards && !first.lead.startsWith(u' ')))
        return false;
    QList<TextEdit> edits;
    for (const QTextBlock &line : lines) {
        const QString text = line.text();
        const qsizetype indent = std::ranges::find_if(text, [](QChar c) { return c != u' '; }) - text.begin();
        if (!outwards)
            edits.append({line.position(), 0, QString(first.marker.size(), u' ')});
        else if (indent > 0)
            edits.append({line.position(), std::min(indent, first.marker.size())});
    }
    applyEdits(*document(), edits);
    return true;
}

} // namespace muster::ui
