#pragma once

#include "ui/kit/inlinebar.h"

namespace muster::ui {

/// The first screen: open a folder, go back to a recent project, or try the example.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    explicit Welcome(QWidget *parent = nullptr);

    void showProblem(const QString &message) { m_bar->showMessage(InlineBar::Problem, message); }

signals:
    void browseRequested();
    void exampleRequested();
    void openRequested(const QString &root);

private:
    QWidget *makeRecentProjects();

    InlineBar *m_bar;
};

} // namespace muster::ui
