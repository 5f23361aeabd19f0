#pragma once

#include "core/guard/assignment.h"
#include "core/guard/denials.h"
#include "core/team/roster.h"

namespace muster::guard {

/// The name among `names` that Claude Code would start for `typed`, in which case and separators do not count; else
/// `typed` itself.
[[nodiscard]] QString canonicalAgentName(const QString &typed, const QStringList &names);

[[nodiscard]] Objection objectToCatchAll(const QString &type, const Team &team);

struct Dispatch
{
    /// Those that the member is to work on: a builder is not bound to one that is done.
    QStringList tickets;
    Objection objection;
};

/// For handing the tickets to a member, with the `model` of the call if it has one. A prompt may name other tickets
/// for their background, so one that suits the member is enough.
[[nodiscard]] Dispatch judgeDispatch(const Role &member, const QString &model, const QStringList &named,
                                     const Team &team, const Project &project);

} // namespace muster::guard
