#include "ui/editor/suggestions.h"

#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QCoreApplication>

namespace muster::ui {

Suggestions::Suggestions(const QString &accessibleName, QObject *parent)
    : QObject(parent)
    , m_completer(&m_texts)
{
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.popup()->setAccessibleName(accessibleName);
    m_completer.popup()->setFont(codeFont());
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &Suggestions::choose);
}

void Suggestions::offer(QPlainTextEdit *field, const QStringList &texts, const QRect &place)
{
    QAbstractItemView *popup = m_completer.popup();
    if (texts.isEmpty())
        return popup->hide();
    m_texts.setStringList(texts.mid(0, kMost));
    m_completer.setWidget(field);
    m_completer.complete(place);
    popup->setCurrentIndex({});
    popup->installEventFilter(this);
}

// QCompleter offers each key to the field first, which would take Enter and Tab for itself.
bool Suggestions::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab)
        return QObject::eventFilter(watched, event);
    QAbstractItemView *popup = m_completer.popup();
    const QModelIndexList selected = popup->selectionModel()->selectedIndexes();
    const QString text = selected.isEmpty() ? m_texts.stringList().value(0) : selected.first().data().toString();
    popup->hide();
    if (!selected.isEmpty() || key == Qt::Key_Tab)
        choose(text);
    else
        QCoreApplication::sendEvent(m_completer.widget(), event);
    return true;
}

void Suggestions::choose(const QString &text)
{
    emit chosen(static_cast<QPlainTextEdit *>(m_completer.widget()), text);
    m_completer.popup()->hide();
}

} // namespace muster::ui
