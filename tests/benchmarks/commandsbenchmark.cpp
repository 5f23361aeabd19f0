#include "tests/benchmarks/busyproject.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace muster::test {

/// Every command that reads or writes a project, as a whole process, in milliseconds.
class CommandsBenchmark : public QObject
{
    Q_OBJECT

    enum Access { Reads, Writes };

    static constexpr int kRounds = 5;

    QList<std::pair<QString, double>> m_figures;

    /// What a command writes is taken back after each round. Status 1 is an answer too, such as "findings".
    void time(const Sandbox &box, const QString &line, Access access, const QByteArray &input = {},
              const QString &log = {})
    {
        QList<double> times;
        QList<double> undoTimes;
        for (int round = 0; round < kRounds; ++round) {
            Output output;
            const QByteArray before = log.isEmpty() ? QByteArray() : box.read(log);
            times.append(millisecondsFor([&] { output = box.muster(QProcess::splitCommand(line), input); }));
            QVERIFY2(output.status == 0 || (output.status == 1 && !output.out.isEmpty()),
                     qPrintable(line + output.err));
            QVERIFY2(!output.out.contains(R"("error":{)") && !output.out.contains(R"("isError":true)"),
                     qPrintable(output.out));
            // An agent's record is not in the undo history.
            if (!log.isEmpty())
                box.write(log, before);
            else if (access == Writes)
                undoTimes.append(millisecondsFor([&] { QCOMPARE(box.muster({"undo"}).status, 0); }));
        }
        m_figures.append({line, medianOf(times)});
        if (line.startsWith("--answers"))
            m_figures.append({"undo", medianOf(undoTimes)});
    }

private slots:
    void everyCommand_data()
    {
        QTest::addColumn<int>("tickets");
        for (const int tickets : kBusySizes)
            QTest::addRow("%d", tickets) << tickets;
    }

    void everyCommand()
    {
        QFETCH(int, tickets);
        const BusyProject box(tickets);
        time(box, "--answers /dev/stdin", Writes, R"({"description": "Another purpose"})");
        for (const char *command :
             {"init", "ticket fresh", "close ticket-3", "decision resolve D1 A", "export --to codex",
              "rename ticket-3 renamed", "drop ticket-3", "reopen ticket-4", "archive ticket-4", "backlog add Another"})
            time(box, command, Writes);
        for (const char *command :
             {"handoff add Look --from mid --to qa --ask Test", "handoff done H10 --proof go.mod"})
            time(box, command, Writes, {}, "docs/HANDOFFS.md");
        time(box, "decision add Which --option One --option Two --recommend A --why Simpler", Writes, {},
             "docs/DECISION-LOG.md");
        for (const char *command :
             {"detect", "show", "check", "check --fix --dry-run", "cost", "tickets", "next", "next ticket-1", "status",
              "search rotated buffer", "stats", "guard check", "guard diff cli-developer", "guard log",
              "route add a flag", "handoff list", "decision list", "backlog"})
            time(box, command, Reads);
        const Json call{{"name", "recall"}, {"arguments", {{"query", "rotated buffer"}}}};
        time(box, "mcp", Reads,
             toJsonText({{"jsonrpc", "2.0"}, {"id", 1}, {"method", "tools/call"}, {"params", call}}, -1).toUtf8());
        time(box, "hook", Reads,
             toJsonText({{"hook_event_name", "SessionStart"}, {"session_id", "s"}, {"cwd", box.root()}}).toUtf8());
    }

    void cleanupTestCase() { reportGrowth(m_figures); }
};

MUSTER_TEST(CommandsBenchmark)

} // namespace muster::test

#include "commandsbenchmark.moc"
