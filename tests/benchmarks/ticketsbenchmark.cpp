#include "core/files/paths.h"
#include "tests/benchmarks/manytickets.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>

namespace muster::test {

/// Beside Backlog.md (npm install backlog.md), whose tasks hold the same text as the tickets' folders.
class TicketsBenchmark : public QObject
{
    Q_OBJECT

    static void writeTasks(const Sandbox &sandbox, const QByteArrayList &texts)
    {
        sandbox.write("backlog/config.yml", "project_name: \"demo\"\nstatuses: [\"To Do\", \"In Progress\", \"Done\"]\n"
                                            "remote_operations: false\ncheck_active_branches: false\n");
        for (qsizetype i = 0; i < texts.size(); ++i) {
            const QString title = texts[i].left(texts[i].indexOf('\n')).mid(2);
            const QString task =
                QString("---\nid: TASK-%1\ntitle: \"%2\"\nstatus: To Do\nassignee: []\ncreated_date: '2026-10-10'\n"
                        "labels: []\ndependencies: []\n---\n\n## Description\n\n"
                        "<!-- SECTION:DESCRIPTION:BEGIN -->\n%3<!-- SECTION:DESCRIPTION:END -->\n")
                    .arg(QString::number(i + 1), title, texts[i]);
            sandbox.write(QString("backlog/tasks/task-%1 - Change.md").arg(i + 1), task.toUtf8());
        }
    }

    static void compare(const Sandbox &sandbox, const QString &work, const QStringList &ours, const QStringList &theirs,
                        double goal)
    {
        const auto run = [&](const QStringList &command) { return sandbox.run(command.first(), command.mid(1)); };
        VERIFY_CONTAINS(run(ours).out, "ticket-");
        VERIFY_CONTAINS(run(theirs).out, "TASK-");
        reportRatio(work, timeSideBySide([&] { run(ours); }, [&] { run(theirs); }, 3), goal);
        reportRatio(work + ", memory", {peakMebibytes(sandbox, ours), peakMebibytes(sandbox, theirs)}, 3, "MiB");
    }

private slots:
    void listAndSearch_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("1000") << 1000;
        QTest::newRow("5000") << 5000;
    }

    void listAndSearch()
    {
        const QString backlog = QStandardPaths::findExecutable("backlog");
        if (backlog.isEmpty() || QStandardPaths::findExecutable("time").isEmpty())
            QSKIP("This needs backlog (npm install backlog.md) and GNU time on PATH.");
        QFETCH(int, count);
        const Sandbox sandbox;
        sandbox.git({"init"});
        writeTasks(sandbox, writeManyTickets(sandbox, count));
        const QString muster = siblingProgram("muster");
        compare(sandbox, QString("List %1 tickets").arg(count), {muster, "tickets"},
                {backlog, "task", "list", "--plain"}, 20);
        const auto listAfresh = [&] { sandbox.run("env", {"XDG_STATE_HOME=/dev/null", muster, "tickets"}); };
        reportRatio(QString("List %1 tickets, without the cache").arg(count),
                    timeSideBySide(listAfresh, [&] { sandbox.run(backlog, {"task", "list", "--plain"}); }, 3), 20);
        compare(sandbox, QString("Search %1 tickets").arg(count), {muster, "search", "rotated buffer"},
                {backlog, "search", "rotated buffer", "--limit", "20", "--plain"}, 20);
    }

    void closedTickets()
    {
        constexpr int open = 100;
        const Sandbox box;
        QStringList roots;
        for (const int count : {10'000, open}) {
            writeManyTickets(box, count);
            QByteArray log = "| date | slug | built by | escalations | verdicts |\n|---|---|---|---|---|\n";
            for (int n = open + 1; n <= count; ++n)
                log += "| 2026-10-10 | ticket-" + QByteArray::number(n) + " | mid | none | reviewer PASS; verified |\n";
            box.write("docs/tickets/LOG.md", log);
            const QString root = roots.emplace_back(box.path(QString("of-%1").arg(count)));
            QVERIFY(QDir().mkdir(root) && QDir().rename(box.path("docs"), root + "/docs"));
        }
        for (const QString command : {"status", "next"}) {
            const auto runIn = [&](const QString &root) {
                QCOMPARE(box.muster({command, "--project", root}).status, 0);
            };
            reportRatio(command + ", 10,000 tickets of which 100 are open",
                        timeSideBySide([&] { runIn(roots[0]); }, [&] { runIn(roots[1]); }, 15), 1.0 / 5);
        }
    }
};

MUSTER_TEST(TicketsBenchmark)

} // namespace muster::test

#include "ticketsbenchmark.moc"
