#include "ui/editor/specsession.h"

#include <QScopedValueRollback>

namespace muster::ui {

SpecSession::SpecSession(FileEditor &editor)
    : m_editor(editor)
{
    m_changeTimer.setSingleShot(true);
    connect(&m_changeTimer, &QTimer::timeout, this, [this] {
        m_fieldsAreStale = false;
        emit changed();
    });
    connect(&editor, &FileEditor::textChanged, this, [this] {
        m_current.reset();
        m_fieldsAreStale |= !m_writing;
        if (!m_writing)
            m_field.clear();
        m_changeTimer.start();
    });
}

const Result<tickets::EditableSpec> &SpecSession::current()
{
    if (!m_current)
        m_current = tickets::EditableSpec::parse(m_editor.text());
    return *m_current;
}

void SpecSession::type(QWidget *field, const Edit &edit)
{
    // For an instant after another program's change, a field still holds the text from before it.
    if (m_fieldsAreStale)
        return;
    if (m_field != field) {
        if (!current())
            return;
        m_beforeTyping = *current();
        m_field = field;
    }
    write(edit(*m_beforeTyping));
}

void SpecSession::finishTyping()
{
    if (!m_field)
        return;
    m_field.clear();
    m_changeTimer.start();
}

void SpecSession::apply(const Edit &edit)
{
    finishTyping();
    if (current())
        write(edit(*current()));
}

void SpecSession::write(const QString &text)
{
    const QScopedValueRollback writing(m_writing, true);
    m_editor.replaceText(text);
}

} // namespace muster::ui
