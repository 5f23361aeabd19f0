#pragma once

#include "core/project/journal.h"
#include "core/project/project.h"

#include <functional>

namespace muster {

/// The right to write in a project. Other Musters wait for it, from whichever of its checkouts they were started.
class Transaction
{
public:
    /// Waits for its turn, rolls back what a killed process left half applied, and runs `work`.
    [[nodiscard]] static Result<> run(const Project &project, const std::function<Result<>(const Transaction &)> &work);
    /// Whether there is something to roll back, or a write under way.
    [[nodiscard]] static bool isPending(const Project &project);

    /// False where the state folder is read-only, as in Claude Code's sandbox. Only tickets and logs can then be
    /// written.
    [[nodiscard]] bool hasState() const { return m_hasState; }
    /// Writes all of the plan or none of it. Its journal then moves to `keepAs`, where that is given.
    [[nodiscard]] Result<> write(const Plan &plan, const QString &keepAs = {}) const;

private:
    Transaction(const Project &project, bool hasState)
        : m_project(project)
        , m_hasState(hasState)
    {}

    const Project &m_project;
    bool m_hasState;
};

void removeEmptyFolders(const QStringList &parentsFirst);

} // namespace muster
