#pragma once

#include "core/base/problem.h"
#include "core/project/project.h"

#include <QDateTime>

/// Whether the guard really runs. Nothing that a project's settings name is started to find out.
namespace muster::guard {

/// What makes Claude Code run none of a settings file's hooks.
[[nodiscard]] Problems checkSettings(const QString &root);
/// Whether that problem of checkSettings() is one for the guard.
[[nodiscard]] bool switchesGuardOff(const Problem &problem, const QString &root);

/// For a team that wants the guard: hooks that are missing or from an earlier release, a program that is not there, and
/// a session that ran without it.
[[nodiscard]] Problems checkInstallation(const Project &project);
/// Only the first of those, which a running guard can know of itself.
[[nodiscard]] Problems checkHooks(const QString &root);

void noteAlive(const Project &project);
/// The file that noteAlive() touches.
[[nodiscard]] QString alivePath(const Project &project);

struct Health
{
    /// The gravest reason why the team's rules may not bind.
    std::optional<Problem> problem;
    /// When Claude Code last ran the guard in this project. Invalid where it never has.
    QDateTime lastAlive;
    /// Claude Code then reads only the local settings, which a clone lacks.
    bool bindsInSubfolders = true;

    /// For a team that wants the guard.
    [[nodiscard]] static Health of(const Project &project);
    [[nodiscard]] QString summary() const;
};

} // namespace muster::guard
