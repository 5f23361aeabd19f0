#pragma once

#include "core/guard/caller.h"
#include "core/guard/rolelimits.h"
#include "core/guard/snapshot.h"

namespace muster::guard {

/// Tells a member's own work from other people's, for the few calls where that decides. It may start git.
class OthersWork
{
public:
    OthersWork(const Caller &caller, const RoleLimits &limits, const Project &project, Memory &memory)
        : m_caller(caller)
        , m_limits(limits)
        , m_project(project)
        , m_memory(memory)
    {}

    /// For git putting back, or stashing, a file or all in a folder.
    [[nodiscard]] Objection objectToRestore(const Location &target, const Write &write) const;
    /// For a write after which a report would lack its earlier rounds.
    [[nodiscard]] Objection objectToLostRounds(const Location &file, const Write &write, const HookInput &input) const;
    /// Whether a write outside the member's limits only takes back what it did itself.
    [[nodiscard]] bool takesBackOwn(const Location &file, const Write &write) const;

    [[nodiscard]] bool wasSentBack() const;

private:
    [[nodiscard]] bool wasChangedBefore(const QString &path) const;
    [[nodiscard]] bool holdsEarlierWork(const QString &path) const;

    [[nodiscard]] bool wasToldToTakeBack(const QString &path) const;

    const Caller &m_caller;
    const RoleLimits &m_limits;
    const Project &m_project;
    Memory &m_memory;
};

} // namespace muster::guard
