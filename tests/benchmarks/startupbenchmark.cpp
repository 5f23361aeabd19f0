#include "core/files/paths.h"
#include "tests/benchmarks/manytickets.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QProcess>
#include <QScreen>
#include <QStandardPaths>

namespace muster::test {

/// Beside ReText (apt install retext). Both are timed from outside, by watching an otherwise empty X display:
/// MUSTER_TEST_PLATFORM=xcb xvfb-run benchmarks StartupBenchmark
class StartupBenchmark : public QObject
{
    Q_OBJECT

    struct Start
    {
        double milliseconds = 0;
        double mebibytes = 0;
    };

    static QImage screen() { return QGuiApplication::primaryScreen()->grabWindow(0).toImage().scaled(320, 200); }

    static int differingPixels(const QImage &first, const QImage &second)
    {
        int count = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x)
                count += first.pixel(x, y) != second.pixel(x, y) ? 1 : 0;
        }
        return count;
    }

    // Painted means that no more than a cursor's worth of the window differs from how it ends up.
    static Start start(const QString &program, const QStringList &arguments)
    {
        const QImage empty = screen();
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        QList<std::pair<qint64, QImage>> frames;
        while (timer.elapsed() < 3000) {
            QThread::msleep(15);
            const QImage frame = screen();
            frames.append({timer.elapsed(), frame});
        }
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        const QString peak =
            status.open(QIODevice::ReadOnly) ? QString(status.readAll()).section("VmHWM:", 1) : QString();
        process.kill();
        process.waitForFinished();
        QThread::msleep(200);

        const QImage last = frames.last().second;
        const int window = differingPixels(empty, last);
        const auto painted = std::ranges::find_if(
            frames, [&](const auto &frame) { return differingPixels(frame.second, last) <= window / 100; });
        return {window > 0 ? double(painted->first) : qQNaN(), peak.section("kB", 0, 0).toDouble() / 1024};
    }

    static double medianOf(const QList<Start> &starts, double Start::*figure)
    {
        QList<double> figures;
        std::ranges::transform(starts, std::back_inserter(figures), figure);
        return test::medianOf(figures);
    }

private slots:
    void toAPaintedTicket()
    {
        if (QGuiApplication::platformName() != "xcb" || QStandardPaths::findExecutable("retext").isEmpty())
            QSKIP("This needs retext on PATH, an empty X display, and MUSTER_TEST_PLATFORM=xcb.");
        const Sandbox sandbox;
        writeManyTickets(sandbox, 1000);
        addToTicket(sandbox, "ticket-3", "spec.md", proseOf(100'000, 1));
        const QString file = sandbox.path("docs/tickets/ticket-3/spec.md");
        QList<Start> ours;
        QList<Start> theirs;
        for (int round = 0; round < 5; ++round) {
            ours.append(start(siblingProgram("muster-gui"), {file}));
            theirs.append(start("retext", {"--preview", file}));
        }
        const QString work = "Start to a painted ticket of 100 KB, 1,000 tickets";
        reportRatio(work, {medianOf(ours, &Start::milliseconds), medianOf(theirs, &Start::milliseconds)}, 2);
        reportRatio(work + ", memory", {medianOf(ours, &Start::mebibytes), medianOf(theirs, &Start::mebibytes)},
                    1 / 0.6, "MiB");
    }
};

MUSTER_TEST(StartupBenchmark)

} // namespace muster::test

#include "startupbenchmark.moc"
