#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class LifecycleTest : public QObject
{
    Q_OBJECT

    static QString stageOf(const Sandbox &box, const QString &slug)
    {
        return textAt(box.muster({"next", slug, "--json"}).json(), "stage");
    }

    static void spendOn(const Sandbox &box, const QString &id, const QString &slug)
    {
        const Json prompt = {
            {"type", "user"}, {"cwd", box.root()}, {"message", {{"content", "Build docs/tickets/" + slug + '/'}}}};
        const Json reply = {
            {"type", "assistant"},
            {"timestamp", "2026-01-01T12:00:00.000Z"},
            {"message", {{"id", id}, {"model", "claude-sonnet-4-5"}, {"usage", {{"output_tokens", 5}}}}}};
        box.write(box.transcriptFolder() + "/s/subagents/agent-" + id + ".jsonl",
                  (toJsonText(prompt, -1) + toJsonText(reply, -1)).toUtf8());
        QTest::qSleep(10);
    }

private slots:
    void aRenameCarriesAllAlongAndCanBeUndone()
    {
        const GuardedProject box;
        const QByteArray picture("\x89PNG\0\r\n\xff", 8);
        box.write("docs/tickets/one/proof/a.png", picture);
        box.writeSpec("two", {"src/b.go"}, "\n## Routing\n- Depends on: `one` (not one-more)\n\n## Notes\nJust one.\n");
        box.write("PENDING.md", "- [ ] `one`: Do one thing\r\n- [ ] Guide for one\r\n- [ ] More, needs: one\r\n");
        box.muster({"handoff", "add", "Look", "--from", "mid", "--to", "qa", "--ticket", "one"});
        box.muster({"close", "one", "--force"});
        spendOn(box, "a", "one");
        const auto before = box.snapshot();

        QCOMPARE(box.muster({"rename", "one", "first"}).status, 0);
        QVERIFY(!box.exists("docs/tickets/one"));
        QCOMPARE(box.read("docs/tickets/first/proof/a.png"), picture);
        QCOMPARE(stageOf(box, "first") + stageOf(box, "two"), "doneready");
        QCOMPARE(box.read("PENDING.md"),
                 "- [x] `first`: Do one thing\r\n- [ ] Guide for one\r\n- [ ] More, needs: first\r\n");
        VERIFY_CONTAINS(box.read("docs/tickets/two/spec.md"),
                        "- Depends on: `first` (not one-more)\n\n## Notes\nJust one.\n");
        VERIFY_CONTAINS(box.muster({"handoff", "list", "--json"}).out, "\"first\"");
        VERIFY_CONTAINS(box.muster({"cost", "--json"}).out, "\"ticket\": \"first\"");

        QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(box.snapshot(), before);
        QVERIFY(!box.exists("docs/tickets/first"));
    }

    void aFreedSlugHasItsOwnCost()
    {
        const GuardedProject box;
        spendOn(box, "a", "one");
        box.muster({"rename", "one", "first"});
        box.muster({"rename", "first", "former"});
        box.muster({"ticket", "one"});
        spendOn(box, "b", "one");
        const QString cost = box.muster({"cost", "--json"}).out;
        VERIFY_CONTAINS(cost, "\"ticket\": \"former\"");
        VERIFY_CONTAINS(cost, "\"ticket\": \"one\"");
    }

    void aRenameLeavesNoWorkBehind()
    {
        const GuardedProject box;
        const QString worktree = box.addWorktree(".claude/worktrees/w");
        box.write(worktree + "/docs/tickets/one/build.md", buildOf(1, "mid", "DONE"));
        const auto before = box.snapshot();
        VERIFY_CONTAINS(box.muster({"rename", "one", "first"}).err, "has work on it");
        VERIFY_CONTAINS(box.muster({"rename", "two", "draft"}).err, "ticket exists");
        QCOMPARE(box.snapshot(), before);
        VERIFY_CONTAINS(box.muster({"--project", worktree, "rename", "two", "second"}).err,
                        "only from the main checkout");
        VERIFY_CONTAINS(box.staff(R"({"tickets_folder": "plan"})").err, "has work on it");
        QCOMPARE(box.muster({"rename", "two", "second"}).status, 0);
        QVERIFY(!box.muster({"tickets", "--json"}).out.contains("\"two\""));
    }

    void theLogOnlyGrowsAndItsLastRowCounts()
    {
        const GuardedProject box;
        box.write("PENDING.md", "- [ ] one: It\n");
        const auto done = [&] {
            return box.muster({"status", "--json"}).json()["done"].get<int>()
                   + box.muster({"stats", "--json"}).json()["closed"].get<int>();
        };
        QCOMPARE(box.muster({"drop", "one", "--reason", "not | needed"}).status, 0);
        QCOMPARE(std::pair(stageOf(box, "one"), done()), std::pair(QString("dropped"), 0));
        QCOMPARE(box.muster({"drop", "one"}).status, 1);
        QCOMPARE(box.muster({"close", "one", "--force"}).status, 1);
        QCOMPARE(box.muster({"reopen", "one"}).status, 0);
        QCOMPARE(box.muster({"reopen", "one"}).status, 1);
        QCOMPARE(box.muster({"close", "one", "--force"}).status, 0);
        QCOMPARE(std::pair(box.read("PENDING.md"), done()), std::pair(QByteArray("- [x] one: It\n"), 2));
        QCOMPARE(box.muster({"reopen", "one"}).status, 0);
        QCOMPARE(std::pair(box.read("PENDING.md"), done()), std::pair(QByteArray("- [ ] one: It\n"), 0));
        QCOMPARE(stageOf(box, "one"), "ready");
        QCOMPARE(box.read("docs/tickets/LOG.md").count("| one |"), 4);
    }

    void theArchiveStaysSearchableAndMeetsDependencies()
    {
        const GuardedProject box;
        box.writeSpec("one", {"src/a.go"}, "\n## Notes\nA zeppelin.\n");
        box.writeSpec("two", {"src/b.go"}, "\n## Routing\n- Depends on: one\n");
        QCOMPARE(box.muster({"archive", "one"}).status, 1);
        box.muster({"close", "one", "--force"});
        QCOMPARE(listAt(box.muster({"archive", "--before", "2001-01-01", "--json"}).json(), "archived"), QStringList());
        QCOMPARE(listAt(box.muster({"archive", "--json"}).json(), "archived"), QStringList{"one"});
        QCOMPARE(box.muster({"tickets", "--json"}).json()["tickets"].size(), 2U);
        QCOMPARE(box.muster({"tickets", "--archived", "--json"}).json()["tickets"].size(), 3U);
        VERIFY_CONTAINS(box.muster({"search", "zeppelin", "--json"}).out, "docs/tickets/archive/one/spec.md");
        QCOMPARE(listAt(box.muster({"next", "--json"}).json(), "parallel"), QStringList{"two"});
        QCOMPARE(box.muster({"ticket", "one"}).status, 2);
        box.append("docs/tickets/LOG.md", "| 2027-01-01 | one | - | - | reopened |\n");
        VERIFY_CONTAINS(box.muster({"status"}).err, "was reopened, but is in the archive");
        QCOMPARE(listAt(box.muster({"next", "--json"}).json(), "parallel"), QStringList());
        QCOMPARE(box.muster({"reopen", "one"}).status, 0);
        QCOMPARE(listAt(box.muster({"next", "--json"}).json(), "parallel"), QStringList{"one"});
    }

    void aTicketThatIsCalledArchiveStaysOne()
    {
        const GuardedProject box;
        box.writeSpec("archive", {"src/c.go"});
        box.muster({"close", "one", "--force"});
        QCOMPARE(stageOf(box, "archive"), "ready");
        QCOMPARE(box.muster({"archive"}).status, 1);
        QCOMPARE(box.muster({"rename", "archive", "zip"}).status, 0);
        QCOMPARE(box.muster({"archive"}).status, 0);
    }

    void theTicketsFolderCanBeChosen()
    {
        const GuardedProject box;
        for (const char *bad : {"../out", "/tmp/x", ".", ".claude/t", "src", "docs/tickets/in"})
            QCOMPARE(box.staff(toJsonText({{"tickets_folder", bad}}).toUtf8()).status, 2);
        QCOMPARE(box.staff(R"({"tickets_folder": "./plan/work/"})").status, 0);
        QVERIFY(box.exists("plan/work/one/spec.md") && !box.exists("docs/tickets"));
        for (const QByteArray &text : box.snapshot(".claude").values() + QByteArrayList{box.read("CLAUDE.md")})
            QVERIFY2(!text.contains("docs/tickets"), text.constData());
        VERIFY_CONTAINS(box.muster({"next", "one"}).out, "plan/work/one/");

        HookCaller builder = HookCaller(box).start("mid", "Build plan/work/one/.");
        QCOMPARE(builder.write("src/b.go"), "scope");
        QCOMPARE(builder.write("plan/work/one/spec.md"), "team-files");
        QCOMPARE(builder.write("plan/work/one/build.md"), "allowed");
        QCOMPARE(box.muster({"close", "one", "--force"}).status, 0);
        QVERIFY(box.exists("plan/work/LOG.md") && !box.exists("docs/tickets"));

        box.writeSpec("merged", {"src/c.go"});
        VERIFY_CONTAINS(box.muster({"status"}).err, "docs/tickets still has merged");
        QCOMPARE(box.staff("{}").status, 0);
        QCOMPARE(stageOf(box, "merged"), "ready");
    }

    void aMovedFileKeepsItsPermissions()
    {
        const Sandbox box;
        QCOMPARE(box.muster({"ticket", "first"}).status, 0);
        box.write("docs/tickets/first/repro.sh", "exit 1\n");
        const QString script = box.path("docs/tickets/first/repro.sh");
        QVERIFY(QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const QFile::Permissions permissions = QFile::permissions(script);

        QCOMPARE(box.muster({"rename", "first", "second"}).status, 0);
        QCOMPARE(QFile::permissions(box.path("docs/tickets/second/repro.sh")), permissions);
        QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(QFile::permissions(script), permissions);
    }
};

MUSTER_TEST(LifecycleTest)

} // namespace muster::test

#include "lifecycletest.moc"
