#pragma once

#include "core/base/problem.h"
#include "core/claude/agent.h"
#include "ui/kit/inlinebar.h"
#include "ui/project/openproject.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace muster::ui {

class EditorPanes;
class FileEditor;
class RoleForm;

/// One agent: a form beside its prompt, or its file as it is.
class RoleEditor : public QWidget
{
    Q_OBJECT

public:
    RoleEditor(OpenProject &project, const Agent &agent, QWidget *parent = nullptr);

    [[nodiscard]] const QString &path() const { return m_agent.path; }
    [[nodiscard]] bool isModified() const;
    /// Takes in the file as it is now, unless there are unsaved edits: those are merged with it when saved.
    void follow(const Agent &agent, const Problems &problems);
    /// Shows the whole file, at this line.
    void showFile(int line);
    [[nodiscard]] bool confirmClose();

signals:
    void closeRequested();
    /// The role now goes by `name`, perhaps in another file.
    void saved(const QString &name);
    void duplicateRequested(const QString &path);
    void retirementRequested(const QString &path);
    void fixRequested(const muster::Problems &problems);

private:
    [[nodiscard]] QLayout *makeHeader();
    [[nodiscard]] QWidget *makeFormView();
    void load(const Agent &agent);
    void openFile(int line);
    void showForm();
    void showProblems(const Problems &problems);
    void updateButtons();
    void save();
    void noteSaved();
    /// Asks about unsaved edits, then does `action` once path() is the role's file again: a save may move it.
    void withSavedRole(const std::function<void()> &action);
    [[nodiscard]] Planner planner() const;
    [[nodiscard]] Json teamFieldsOf(const Agent &agent) const;
    [[nodiscard]] QString whereItApplies() const;

    OpenProject &m_project;
    Agent m_agent;
    Json m_teamFields;        ///< What the team file said about it when it was loaded, or its error.
    bool m_justSaved = false; ///< m_agent is out of date until follow() brings the saved one.
    std::function<void()> m_afterFollowing;
    Problems m_problems;
    QLabel *m_title;
    QLabel *m_place;
    QPushButton *m_asFile;
    QPushButton *m_save;
    InlineBar *m_bar;
    QStackedWidget *m_views;
    QScrollArea *m_formArea;
    RoleForm *m_form = nullptr;
    EditorPanes *m_prompt;
    FileEditor *m_file = nullptr;
};

} // namespace muster::ui
