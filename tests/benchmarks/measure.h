#pragma once

#include "tests/support/sandbox.h"

#include <functional>

namespace muster::test {

/// The median times, in milliseconds, of two jobs that take turns so that both meet the same machine.
struct SideBySide
{
    double ours = 0;
    double baseline = 0;
};

[[nodiscard]] SideBySide timeSideBySide(const std::function<void()> &ours, const std::function<void()> &baseline,
                                        int rounds = 11);

[[nodiscard]] double millisecondsFor(const std::function<void()> &job);

/// By GNU time. Not a number where that, or the command, fails.
[[nodiscard]] double peakMebibytes(const Sandbox &sandbox, const QStringList &command);

[[nodiscard]] double medianOf(QList<double> times);

/// Prints a row: both figures, how many times better ours is, and whether that reaches `goal`.
/// A goal of 0.5 means "at most twice the baseline".
void reportRatio(const QString &work, const SideBySide &figures, double goal, const QString &unit = "ms");

} // namespace muster::test
