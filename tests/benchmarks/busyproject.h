#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// A small project, a large one and ten times that, by their number of tickets.
inline constexpr std::array kBusySizes = {10, 1'000, 10'000};

/// A staffed repository with every record switched on. For each ticket it has ten source files, a handoff and a
/// subagent's transcript; for every tenth, a decision, a fact, a backlog item, a hand-written agent and a changed file.
class BusyProject : public Sandbox
{
public:
    explicit BusyProject(int tickets);

private:
    void writeRecords(int tickets) const;
    void writeTranscripts(int tickets) const;
};

/// Prints a row for each work: its figure at each of kBusySizes, and how many times the last is the one before.
void reportGrowth(const QList<std::pair<QString, double>> &figures);

} // namespace muster::test
