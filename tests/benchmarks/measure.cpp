#include "tests/benchmarks/measure.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

namespace muster::test {

double millisecondsFor(const std::function<void()> &job)
{
    QElapsedTimer timer;
    timer.start();
    job();
    return double(timer.nsecsElapsed()) / 1e6;
}

double medianOf(QList<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peakMebibytes(const Sandbox &sandbox, const QStringList &command)
{
    const Output timed = sandbox.run("time", QStringList{"-f", "%M"} + command);
    return timed.status == 0 ? timed.err.trimmed().section('\n', -1).toDouble() / 1024 : qQNaN();
}

SideBySide timeSideBySide(const std::function<void()> &ours, const std::function<void()> &baseline, int rounds)
{
    QList<double> ourTimes;
    QList<double> baselineTimes;
    for (int round = 0; round < rounds; ++round) {
        ourTimes.append(millisecondsFor(ours));
        baselineTimes.append(millisecondsFor(baseline));
    }
    return {medianOf(ourTimes), medianOf(baselineTimes)};
}

void reportRatio(const QString &work, const SideBySide &figures, double goal, const QString &unit)
{
    const double ratio = figures.baseline / figures.ours;
    QTextStream(stdout) << QString("| %1 | %2 %7 | %3 %7 | %4x | %5x | %6 |")
                               .arg(work, QString::number(figures.ours, 'f', 1),
                                    QString::number(figures.baseline, 'f', 1), QString::number(ratio, 'f', 2),
                                    QString::number(goal, 'g', 3), ratio >= goal ? "met" : "MISSED", unit)
                        << Qt::endl;
}

} // namespace muster::test
