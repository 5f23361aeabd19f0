#pragma once

#include "core/tickets/spec/specedit.h"
#include "ui/editor/fileeditor.h"

namespace muster::ui {

/// Writes a form's edits into the document. While someone types in one field, every keystroke starts again from the
/// spec as it was before the first, so that half-typed Markdown cannot shift the lines that belong to the field.
class SpecSession : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<QString(const tickets::EditableSpec &)>;

    explicit SpecSession(FileEditor &editor);

    /// As the document is now.
    [[nodiscard]] const Result<tickets::EditableSpec> &current();
    /// The field that is being typed in, which must keep its own text; or nullptr.
    [[nodiscard]] const QWidget *field() const { return m_field; }

    void type(QWidget *field, const Edit &edit);
    void finishTyping();
    /// A change that is complete in itself, such as a tick.
    void apply(const Edit &edit);

signals:
    /// The fields should be filled again.
    void changed();

private:
    void write(const QString &text);

    FileEditor &m_editor;
    std::optional<Result<tickets::EditableSpec>> m_current;
    std::optional<tickets::EditableSpec> m_beforeTyping;
    QPointer<QWidget> m_field;
    bool m_writing = false;
    bool m_fieldsAreStale = false;
    QTimer m_changeTimer;
};

} // namespace muster::ui
