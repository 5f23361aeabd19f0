#pragma once

#include "core/base/json.h"
#include "core/files/plan.h"
#include "core/project/project.h"

#include <QDateTime>

namespace muster::records {

inline const QString kHandoffLog = u"docs/HANDOFFS.md"_s;
/// The user, as a party to a handoff.
inline const QString kOwner = u"owner"_s;

/// Work that one role has left for another. Paths are from the project's root.
struct Handoff
{
    enum Status {
        Open,
        Unproven, ///< Marked done, but no proof file of it exists: it is still waiting.
        Done,
    };

    int number = 0;
    int line = 0;
    QString when;
    QString from;
    QString to;
    QString title;
    QString ticket;
    QString ask;
    QStringList files;
    QStringList proofs; ///< The sender's.
    Status status = Open;
    QString result;
    QStringList resultProofs; ///< The receiver's.
    QString root; ///< Of the checkout where it was written, whose copy of a proof is the one that was meant.

    [[nodiscard]] QString id() const { return u"H%1"_s.arg(number); }
};

/// What the receiver says in closing a handoff.
struct Completion
{
    QStringList proofs; ///< The owner needs none where the sender gave one.
    QString result;
};

/// Oldest first. A project without a log has none.
[[nodiscard]] Result<QList<Handoff>> readHandoffs(const Project &project);

/// Adds an open entry, and sets `handoff.number` to its number.
[[nodiscard]] Result<Plan> planAddHandoff(const Project &project, Handoff &handoff, const QDateTime &now);

/// Marks the entry done, in place. Refused without a proof file.
[[nodiscard]] Result<Plan> planCompleteHandoff(const Project &project, int number, const Completion &completion,
                                               const QDateTime &now);

/// `path`, absolute or from the root, as a path from the root. It must be a file in the project that holds something.
[[nodiscard]] Result<QString> proofPath(const Project &project, const QString &path);

[[nodiscard]] Json toJson(const Handoff &handoff);

} // namespace muster::records
