#include "ui/editor/documenttext.h"

#include <QTextCursor>

#include <ranges>

namespace muster::ui {
namespace {

// A document ends its lines with U+2029, so one that was in the file is held as this noncharacter.
constexpr QChar kHeldSeparator{0xFDD2};
// Those before it mark a document's frames.
constexpr QChar kFirstReserved{0xFDD0};

QString held(QString text)
{
    return text.replace(QChar::ParagraphSeparator, kHeldSeparator);
}

} // namespace

QString textOf(const QTextDocument &document)
{
    return document.toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(kHeldSeparator, QChar::ParagraphSeparator);
}

void loadText(QTextDocument &document, const QString &text)
{
    document.setPlainText(held(text));
}

bool survivesEditing(const QString &text)
{
    return std::ranges::none_of(text, [](QChar c) { return c >= kFirstReserved && c <= kHeldSeparator; });
}

void applyEdits(QTextDocument &document, const QList<TextEdit> &edits, bool joinLastStep)
{
    QTextCursor cursor(&document);
    for (const TextEdit &edit : std::views::reverse(edits)) {
        // A block for each edit, or the layout would redo everything between the first and the last.
        cursor.setPosition(int(edit.position));
        if (std::exchange(joinLastStep, true))
            cursor.joinPreviousEditBlock();
        else
            cursor.beginEditBlock();
        cursor.setPosition(int(edit.position + edit.length), QTextCursor::KeepAnchor);
        cursor.insertText(held(edit.text));
        cursor.endEditBlock();
    }
}

} // namespace muster::ui
