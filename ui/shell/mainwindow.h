#pragma once

#include "ui/kit/writejob.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace muster::ui {

class ProjectView;
class SettingsMenu;
class Welcome;
class WizardView;

/// Shows one of three things: the welcome screen, the wizard, or a project.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// A project, a ticket's folder or a file in one. An unstaffed project leads into the wizard; an empty path, to
    /// the welcome screen.
    void open(const QString &path);
    void showProblem(const QString &message);

    [[nodiscard]] ProjectView *projectView() const { return m_project; }
    [[nodiscard]] WizardView *wizardView() const { return m_wizard; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeMenus();
    void fillProjectMenu();
    void browse();
    void openExample();
    void showWelcome();
    void showWizard(const QString &root);
    void leaveWizard();
    void showProject(const QString &root, const QString &path);
    void showScreen(QWidget *screen, const QString &title);
    [[nodiscard]] bool closeScreens();
    void changeLanguage();

    QStackedWidget *m_screens;
    WriteJob m_copying{this};
    QMenu *m_projectMenu = nullptr;
    SettingsMenu *m_settingsMenu = nullptr;
    QAction *m_browse = nullptr;
    QAction *m_quit = nullptr;
    Welcome *m_welcome = nullptr;
    WizardView *m_wizard = nullptr;
    ProjectView *m_project = nullptr;
};

} // namespace muster::ui
