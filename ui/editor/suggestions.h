#pragma once

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace muster::ui {

/// A list below a field that is being typed in. Tab takes the first; Enter takes one that was chosen with the arrows,
/// and otherwise keeps what was typed.
class Suggestions : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype kMost = 30;

    Suggestions(const QString &accessibleName, QObject *parent);

    /// An empty list hides it. `place` is in the field; by default the list is as wide as that, and below it.
    void offer(QPlainTextEdit *field, const QStringList &texts, const QRect &place = {});

signals:
    void chosen(QPlainTextEdit *field, const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void choose(const QString &text);

    QStringListModel m_texts;
    QCompleter m_completer;
};

} // namespace muster::ui
