#include "core/project/apply.h"

#include "core/base/tr.h"
#include "core/project/transaction.h"

namespace muster {
namespace {

constexpr int kPlanAttempts = 20;

Result<> applyIn(const Transaction &transaction, const Plan &plan, History history)
{
    if (!plan.writesAnything() && plan.bookkeeping().isEmpty())
        return {};
    if (history == History::None || !transaction.hasState())
        return transaction.write(plan);
    MUSTER_LET(step, nextUndoStep(plan.root(), history));
    MUSTER_TRY(transaction.write(plan, step));
    forgetOldUndoSteps(step);
    return {};
}

} // namespace

Result<> applyPlan(const Plan &plan)
{
    return Transaction::run(Project::at(plan.root()), [&](const Transaction &transaction) {
        return applyIn(transaction, plan, History::Person);
    });
}

Result<Plan> planAndApply(const Project &project, const std::function<Result<Plan>()> &makePlan, History history)
{
    Result<Plan> plan;
    MUSTER_TRY(Transaction::run(project, [&](const Transaction &transaction) {
        for (int attempt = 1;; ++attempt) {
            plan = makePlan();
            const Result<> applied = plan ? applyIn(transaction, *plan, history) : fail(plan.error());
            if (applied && history == History::Person && !transaction.hasState())
                plan->addNotice(Tr::tr("This cannot be undone, since Muster's state folder cannot be written here."));
            if (applied || applied.error().code != Error::Conflict || attempt == kPlanAttempts)
                return applied;
        }
    }));
    return plan;
}

Result<> recoverInterruptedPlan(const Project &project)
{
    return Transaction::isPending(project) ? Transaction::run(project, [](const Transaction &) { return Result<>(); })
                                           : Result<>();
}

} // namespace muster
