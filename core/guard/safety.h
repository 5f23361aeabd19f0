#pragma once

#include "core/claude/hookinput.h"
#include "core/guard/denials.h"
#include "core/guard/location.h"
#include "core/guard/memory.h"
#include "core/team/team.h"

namespace muster::guard {

/// The rules that a team switches on as practices, and that hold for the main conversation too.
class Safety
{
public:
    Safety(const HookInput &input, const Effects &effects, const Team &team, const Project &project, Memory &memory);

    /// Before the tool runs.
    [[nodiscard]] Objection objection() const;
    /// After it has run: notes what was read, edited and tested.
    void noteOutcome() const;
    /// Whether the call edits something that tests and reviewers would care about.
    [[nodiscard]] bool editsCode() const { return !editedCheckouts().isEmpty(); }

private:
    [[nodiscard]] Objection objectToEvidence() const;
    [[nodiscard]] Objection objectToDelete() const;
    [[nodiscard]] Objection objectToForcePush() const;
    [[nodiscard]] Objection objectToSecret() const;
    [[nodiscard]] Objection objectToStaleEdit() const;
    [[nodiscard]] Objection objectToUntestedCommit() const;

    [[nodiscard]] QStringList editedCheckouts() const;

    [[nodiscard]] QStringList seenKey(const QString &path) const;

    const HookInput &m_input;
    const Effects &m_effects;
    const Team &m_team;
    const Project &m_project;
    Memory &m_memory;
};

} // namespace muster::guard
