#include "core/files/paths.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class EvidenceBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void startAndStop()
    {
        constexpr int fileCount = 50'000;
        const GuardedProject box;
        for (int i = 0; i < fileCount; ++i)
            box.write(QString("lib/part%1/area%2/file%3.ts").arg(i % 25).arg(i / 250).arg(i),
                      QByteArray::number(i).repeated(200));
        box.commitAll();
        // Neither git nor Muster trusts the times of a file that has only just been written.
        QTest::qSleep(2500);
        box.git({"status"});

        for (const QByteArray scope : {"src/a.go", "lib/part1/", "lib/"}) {
            const QString slug = "on-" + QString::number(scope.size());
            box.writeSpec(slug, {"src/a.go", scope});
            measureTurns(box, slug, scope, "mid");
            measureTurns(box, slug, scope, "reviewer");
        }
    }

    void memory_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("bullets") << QByteArray("- a\n");
        QTest::newRow("unfenced output") << QByteArray("ok  pkg/a *b* _c_ [d](e) `f` 0.01s\r\n");
        QTest::newRow("blank lines") << QByteArray("\n");
        QTest::newRow("a table") << QByteArray("|a|b|c|\n");
        QTest::newRow("one line") << QByteArray("a | b ");
        QTest::newRow("headings") << QByteArray("## Build\nQuestion: a\n## HANDOFF\n- a: b\n");
    }

    void memory()
    {
        QFETCH(QByteArray, line);
        constexpr qsizetype mebibytes = 31;
        const GuardedProject box;
        for (const char *report : {"build.md", "review.md"}) {
            const QString file = QString("docs/tickets/one/") + report;
            box.write(file, "Verdict: FAILED\n\n" + line.repeated(mebibytes * kMebibyte / line.size()));
            double peak = 0;
            const double time =
                millisecondsFor([&] { peak = peakMebibytes(box, {siblingProgram("muster"), "status"}); });
            reportRatio(QString("status, %1 of %2 (%3 ms)").arg(report, QTest::currentDataTag()).arg(qRound(time)),
                        {peak, mebibytes}, 0.1, "MiB");
            box.write(file, "");
        }
    }

private:
    static void measureTurns(const GuardedProject &box, const QString &slug, const QString &scope, const QString &role)
    {
        constexpr int rounds = 7;
        QMap<QString, QList<double>> times;
        for (int round = 1; round <= rounds; ++round) {
            const HookCaller agent = HookCaller(box).start(role, "docs/tickets/" + slug + '/');
            const auto send = [&](const QString &event) {
                const QByteArray input = toJsonText(agent.inputFor(event), -1).toUtf8();
                times[event].append(millisecondsFor([&] { QCOMPARE(box.muster({"hook"}, input).out, ""); }));
            };
            send("SubagentStart");
            if (role == "mid") {
                box.append(scope.endsWith('/') ? scope + "new.go" : scope, "more\n");
                addToTicket(box, slug, "build.md", buildOf(round, role.toUtf8(), "DONE"));
            } else {
                addToTicket(box, slug, "review.md", reviewOf(rounds, "PASS"));
            }
            send("SubagentStop");
            times["git"].append(millisecondsFor([&] { QCOMPARE(box.git({"status"}).status, 0); }));
        }
        for (const char *event : {"SubagentStart", "SubagentStop"})
            reportRatio(QString("%1 of %2, Files is %3").arg(event, role, scope),
                        {medianOf(times[event]), medianOf(times["git"])}, 1.0 / 3);
    }
};

MUSTER_TEST(EvidenceBenchmark)

} // namespace muster::test

#include "evidencebenchmark.moc"
