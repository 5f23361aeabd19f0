#pragma once

#include "ui/kit/filewatch.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/project/openproject.h"
#include "ui/team/teamstate.h"

#include <QMenu>
#include <QStackedLayout>
#include <QTabWidget>

namespace muster::ui {

class ChartView;
class OwnershipView;
class ProblemList;
class RoleEditor;

/// The team as it is on disk: its chart, ownership and problems, and an editor for each role.
class TeamPage : public Page
{
    Q_OBJECT

public:
    explicit TeamPage(OpenProject &project, QWidget *parent = nullptr);

    /// Whether the path is among the project's agents or the user's.
    [[nodiscard]] static bool claims(const QString &path);

    void open(const QString &path, int line) override;
    [[nodiscard]] bool confirmClose() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] QWidget *makeOverview();
    [[nodiscard]] QMenu *makeAddMenu();
    [[nodiscard]] QMenu *makeExportMenu();
    void addTab(QWidget *content, const QString &title);

    void refresh();
    void display(const TeamState &state);
    void openRole(const Agent &agent, int line);
    void followInEditor();
    void closeEditor();
    void showRoleMenu(const QString &path, const QPoint &position);

    void askFor(const QString &title, const std::function<Result<Plan>(const QString &root)> &planner);
    void duplicate(const QString &path);
    void retire(const QString &path);
    void fix(const Problems &problems);
    void chooseImport();
    void chooseChartFile(const QString &suffix);

    OpenProject &m_project;
    TeamState m_state;
    Job m_job;
    WriteJob m_exporting{this};
    FileWatch m_watch;
    QStackedLayout *m_stack;
    QTabWidget *m_tabs;
    ChartView *m_chart;
    OwnershipView *m_ownership;
    ProblemList *m_problems;
    RoleEditor *m_editor = nullptr;
    /// What to open, or to follow under a new name, once the disk has been read again.
    std::optional<std::pair<QString, int>> m_requested;
    QString m_savedName;
};

} // namespace muster::ui
