#include "core/base/strings.h"
#include "core/files/paths.h"
#include "core/project/journal.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QCborArray>
#include <QCborMap>

namespace muster::test {

class UndoTest : public QObject
{
    Q_OBJECT

    static Output asAgent(const Sandbox &box, const QStringList &arguments)
    {
        return box.run("env", QStringList{"CLAUDECODE=1", siblingProgram("muster")} + arguments);
    }

    // As in Claude Code's sandbox, and also for root.
    static Output withoutState(const Sandbox &box, const QStringList &arguments)
    {
        box.write(box.home() + "/file", "");
        return box.run("env", QStringList{"XDG_STATE_HOME=" + box.home() + "/file/state", siblingProgram("muster")}
                                  + arguments);
    }

private slots:
    void neverLeavesHalfATeam()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith().status, 0);
        const QByteArray team = box.read(".claude/muster.json");
        box.write(".claude/muster.json", QByteArray(team).replace("make test", "make check"));
        const auto before = box.snapshot();
        const Output refused = box.muster({"undo"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, ".claude/muster.json");
        QCOMPARE(box.snapshot(), before);

        box.write(".claude/muster.json", team);
        QCOMPARE(box.muster({"undo"}).status, 0);
        QVERIFY(box.snapshot().isEmpty());
    }

    void keepsWhatWasWrittenAroundItsLines()
    {
        const Sandbox box;
        box.write("CLAUDE.md", "# Mine\r\n");
        QCOMPARE(box.staffWith().status, 0);
        box.write("CLAUDE.md", "Above.\r\n" + box.read("CLAUDE.md") + "Below.\r\n");
        QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"CLAUDE.md", "Above.\r\n# Mine\r\nBelow.\r\n"}}));
    }

    void aStepThatCanChangeNothingStaysUntilItIsSkipped()
    {
        const Sandbox box;
        for (const char *slug : {"first", "second"})
            QCOMPARE(box.muster({"ticket", slug}).status, 0);
        const QByteArray spec = box.read("docs/tickets/second/spec.md");
        QVERIFY(QFile::remove(box.path("docs/tickets/second/spec.md")));
        VERIFY_CONTAINS(box.muster({"undo"}).err, "nothing left to undo");
        box.write("docs/tickets/second/spec.md", spec + "Mine.\n");
        VERIFY_CONTAINS(box.muster({"undo"}).err, "New ticket second");

        QCOMPARE(box.muster({"undo", "--skip", "--dry-run"}).status, 0);
        VERIFY_CONTAINS(box.muster({"undo", "--skip"}).out, "New ticket second");
        QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(box.snapshot().keys(), QStringList{"docs/tickets/second/spec.md"});
    }

    void neverLeavesHalfATicket()
    {
        const Sandbox box;
        QCOMPARE(box.muster({"ticket", "one"}).status, 0);
        addToTicket(box, "one", "build.md", buildOf(1, "mid", "DONE"));
        VERIFY_CONTAINS(box.muster({"undo"}).err, "docs/tickets/one/build.md");
        QVERIFY(box.exists("docs/tickets/one/spec.md"));
    }

    void whatAgentsDoIsNotThePersonsToUndo()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"preset", "studio"}}).status, 0);
        QCOMPARE(box.muster({"handoff", "add", "--from", "mid", "--to", "qa", "Look"}).status, 0);
        for (int count = 0; count <= 101; ++count)
            QCOMPARE(asAgent(box, {"ticket", QString("by-agent-%1").arg(count)}).status, 0);
        VERIFY_CONTAINS(asAgent(box, {"undo"}).out, "by-agent-101");

        VERIFY_CONTAINS(box.muster({"undo"}).out, "Undoing \"Staff");
        QVERIFY(!box.exists(".claude"));
        QVERIFY(box.exists("docs/tickets/by-agent-100/spec.md"));
        VERIFY_CONTAINS(box.read("docs/HANDOFFS.md"), "Look");
    }

    void aRecordThatThePersonTypedIsTheirsToUndo()
    {
        const Sandbox box;
        const QString command = shellQuote(siblingProgram("muster")) + " handoff add --from mid --to qa Look";
        QCOMPARE(box.run("script", {"--quiet", "--return", "--command", command, "/dev/null"}).status, 0);
        VERIFY_CONTAINS(box.muster({"undo"}).out, "Hand off to qa");
    }

    void aRowInALongLogCostsARow()
    {
        const Sandbox box;
        box.write("docs/tickets/LOG.md", QByteArray("| 2026-01-01 | old | mid | none | PASS |\n").repeated(20'000));
        for (const char *slug : {"first", "second"})
            addToTicket(box, slug, "review.md", "PASS\n");
        QCOMPARE(box.muster({"close", "first"}).status, 0);
        QCOMPARE(asAgent(box, {"close", "second"}).status, 0);
        for (const QByteArray &step : box.snapshot(stateDir()))
            QVERIFY(step.size() < 1000);

        QCOMPARE(box.muster({"undo"}).status, 0);
        const QByteArray log = box.read("docs/tickets/LOG.md");
        QVERIFY(!log.contains("first") && log.contains("second"));
    }

    void readsTheFirstVersionOfTheHistory()
    {
        const Sandbox box;
        box.write("changed.md", "same\nnew\n");
        box.write("made/new.md", "new\n");
        const QCborArray files = {
            QCborArray{box.path("changed.md"), QByteArray("same\nold\n"), QByteArray("same\nnew\n")},
            QCborArray{box.path("made/new.md"), nullptr, QByteArray("new\n")},
            QCborArray{box.path("gone.md"), QByteArray("old\n"), nullptr}};
        const QCborMap step = {{"version", 1},
                               {"title", "Old"},
                               {"process", 1},
                               {"files", files},
                               {"folders", QCborArray{box.path("made")}}};
        box.write(projectStateDir(box.root(), "undo").value() + "/0000000001.cbor", step.toCborValue().toCbor());
        QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"changed.md", "same\nold\n"}, {"gone.md", "old\n"}}));
    }

    void ticketsAndLogsNeedNoStateFolder()
    {
        const Sandbox box;
        VERIFY_CONTAINS(withoutState(box, {"ticket", "one"}).out, "cannot be undone");
        QCOMPARE(withoutState(box, {"close", "one", "--force"}).status, 0);
        QCOMPARE(withoutState(box, {"handoff", "add", "--from", "mid", "--to", "qa", "Look"}).status, 0);
        QCOMPARE(box.snapshot().size(), 4);
        for (const char *command : {"init", "undo"})
            VERIFY_CONTAINS(withoutState(box, {command}).err, "XDG_STATE_HOME");
    }

    void aJournalInTheProjectRollsBackDocumentsAlone()
    {
        const Sandbox box;
        Journal journal;
        for (const QString &file : {box.path("PENDING.md"), box.path(".claude/agents/mid.md"), box.path("run.sh"),
                                    box.home() + "/notes.md"}) {
            box.write(file, "after\n");
            journal.writes.append(Reversal::of({file, Change::Update, "before\n", "after\n"}));
        }
        VERIFY_OK(saveJournal(box.path(".muster-pending"), journal));
        QCOMPARE(box.muster({"status"}).status, 0);
        QCOMPARE(box.snapshot(),
                 (QMap<QString, QByteArray>{
                     {"PENDING.md", "before\n"}, {".claude/agents/mid.md", "after\n"}, {"run.sh", "after\n"}}));
        QCOMPARE(box.read(box.home() + "/notes.md"), "after\n");
    }
};

MUSTER_TEST(UndoTest)

} // namespace muster::test

#include "undotest.moc"
