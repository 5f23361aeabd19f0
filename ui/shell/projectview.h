#pragma once

#include "ui/kit/filewatch.h"
#include "ui/shell/places.h"

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

namespace muster::ui {

/// An open project: the sidebar, and the page of the place chosen in it.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(const QString &root, QMenu *projectMenu, QMenu *settingsMenu, QWidget *parent = nullptr);
    ~ProjectView() override;

    [[nodiscard]] OpenProject &project() { return m_project; }
    void open(const QString &path, int line = 0);
    Page *showPlace(int index);
    [[nodiscard]] bool confirmClose();
    /// Asks about unsaved work first, since its file may move or go.
    void undo(const QString &title);

private:
    QWidget *makeSidebar(QMenu *projectMenu, QMenu *settingsMenu);
    void search();
    void showUsedPlaces();
    void showPresence(bool isThere, const QString &home);
    void showTeamProblem();
    void showMessage(InlineBar::Tone tone, const QString &text, const QString &undoTitle);

    OpenProject m_project;
    QList<Place> m_places = places();
    QList<Page *> m_pages;
    QButtonGroup m_placeButtons;
    QStackedWidget *m_stack;
    InlineBar *m_teamProblem;
    InlineBar *m_bar;
    QTimer m_barLife;
    FileWatch m_placeFiles;
};

} // namespace muster::ui
