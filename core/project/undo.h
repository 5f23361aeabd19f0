#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

namespace muster {

/// Whose undo takes a plan back.
enum class History {
    Person,
    Agent, ///< Only an undo from inside Claude Code, and it never pushes out a step of the person's.
    None,  ///< Nobody's: it is a record of what an agent did.
};

/// Which step of a project's history is meant.
struct UndoQuery
{
    QString title; ///< Where given, the last step of that title; else the last of all.
    bool includesAgents = false;
};

/// The title of that step. Fails with Error::NotFound where there is none.
[[nodiscard]] Result<QString> titleOfUndo(const Project &project, const UndoQuery &query = {});
/// What undo() would do. It takes back all of a step or fails: with Error::Conflict where what the step wrote has been
/// changed or taken back since, and with Error::NotFound where there is no step.
[[nodiscard]] Result<Plan> planUndo(const Project &project, const UndoQuery &query = {});
/// Returns the plan that it applied, which has the step's title. A step that fails stays in the history.
[[nodiscard]] Result<Plan> undo(const Project &project, const UndoQuery &query = {});
/// Drops the step and changes no file, so that the one before it can be undone. Returns its title.
[[nodiscard]] Result<QString> skipUndo(const Project &project, const UndoQuery &query = {});

// For those who apply plans.

/// Where the journal of the next plan in `root` goes.
[[nodiscard]] Result<QString> nextUndoStep(const QString &root, History history);
/// Keeps the history that `newStep` has joined within its limits.
void forgetOldUndoSteps(const QString &newStep);

} // namespace muster
