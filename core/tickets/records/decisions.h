#pragma once

#include "core/base/json.h"
#include "core/files/plan.h"
#include "core/project/project.h"
#include "core/tickets/records/entry.h"

#include <QDate>

namespace muster::records {

inline const QString kDecisionLog = u"docs/DECISION-LOG.md"_s;

struct Decision
{
    int number = 0;
    int line = 0;
    QString question;
    QString context;
    QStringList options;    ///< The first is A.
    QString recommendation; ///< A letter, as is the choice.
    QString reason;
    QString raised;
    bool resolved = false;
    QString choice;
    QString resolution; ///< What was said in resolving it.

    [[nodiscard]] QString id() const { return u"D%1"_s.arg(number); }
};

[[nodiscard]] QString optionLetter(qsizetype index);

/// Nothing where the heading is not a decision's, such as "D3: Which cache?".
[[nodiscard]] std::optional<Decision> decisionOf(const Entry &entry);

/// In the order of the log. A project without one has none.
[[nodiscard]] Result<QList<Decision>> readDecisions(const Project &project);

/// Adds the question to the log under a number that it has never used, and sets `decision.number` to it.
[[nodiscard]] Result<Plan> planRaiseDecision(const Project &project, Decision &decision, QDate today);

/// Records the choice in the decision's own entry. One that is resolved stays as it is.
[[nodiscard]] Result<Plan> planResolveDecision(const Project &project, int number, const QString &choice,
                                               const QString &note, QDate today);

[[nodiscard]] Json toJson(const Decision &decision);

} // namespace muster::records
