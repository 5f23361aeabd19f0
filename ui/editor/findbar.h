#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>
#include <QToolButton>

namespace muster::ui {

/// Find and replace in a text view. What is typed is taken literally.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit &view, QWidget *parent = nullptr);

    /// Starts from the selection, where there is one.
    void open(bool withReplace);
    void findNext();
    void findPrevious();
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QList<int> matches() const;
    void selectMatch(int from, bool backwards);
    void showMatches();
    void replaceOne();
    void replaceAll();

    QPlainTextEdit &m_view;
    QLineEdit *m_query;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QLabel *m_count;
    QWidget *m_replaceRow;
    QTimer m_recount;
};

} // namespace muster::ui
