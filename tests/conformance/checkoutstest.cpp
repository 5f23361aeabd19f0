#include "core/base/strings.h"
#include "tests/conformance/claudecode.h"
#include "tests/support/guardedproject.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test::conformance {

class CheckoutsTest : public QObject
{
    Q_OBJECT

    static Step report(const QString &file, const QByteArray &text)
    {
        return bash("printf %s " + shellQuote(text) + " >> " + file);
    }

    // `prefix` leads from the top of the builder's worktree to the project.
    static Steps ticketFromSpecToLog(const QString &prefix = {})
    {
        const QString folder = "docs/tickets/fresh/";
        return {bash("muster ticket fresh"),
                agent("developer", "Build " + folder).denied("draft-spec"),
                bash("printf %s " + shellQuote(specOf("Fresh", {"src/b.go"})) + " > " + folder + "spec.md"),
                agent("developer", "Build " + folder,
                      {bash("pwd").yields("/agent-"), readFile(prefix + folder + "spec.md").yields("src/b.go"),
                       bash("echo built >> " + prefix + "src/b.go"), writeFile(prefix + "src/new.go").denied("scope"),
                       report(prefix + folder + "build.md", buildOf(1, "developer", "DONE")),
                       bash("muster next fresh").yields("(built)")}),
                bash("muster next fresh").yields("next is reviewer"),
                agent("reviewer", "Review " + folder,
                      {bash("echo x >> src/b.go").denied("duty"), report(folder + "review.md", reviewOf(1, "PASS"))}),
                bash("muster close fresh").yields("reviewer PASS")};
    }

    static QString stageOf(const Sandbox &box, const QString &root = ".")
    {
        return textAt(box.muster({"--project", root, "next", "fresh", "--json"}).json(), "stage");
    }

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void fromClaudesOwnWorktree()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .arguments = {"--worktree", "session"}}.play(ticketFromSpecToLog()));
        QCOMPARE(stageOf(box), "done");
        QVERIFY(!box.exists("docs/tickets/fresh"));
    }

    void anAmendmentInClaudesOwnWorktreeIsKeptAndSeen()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        const QString spec = "docs/tickets/one/spec.md";
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .arguments = {"--worktree", "session"}}.play(
            {readFile(spec), editFile(spec, "- `src/new/`", "- `src/new/`\n- `src/added.go`"),
             agent("developer", "Build docs/tickets/one/",
                   {readFile(spec).yields("src/added.go"), writeFile("src/added.go"),
                    report("docs/tickets/one/build.md", buildOf(1, "developer", "DONE"))}),
             agent(
                 "reviewer", "Review docs/tickets/one/",
                 {readFile(spec).yields("src/added.go"), report("docs/tickets/one/review.md", reviewOf(1, "PASS"))})}));
        VERIFY_CONTAINS(box.read(".claude/worktrees/session/" + spec), "src/added.go");
        QVERIFY(listAt(box.muster({"next", "one", "--json"}).json(), "files").contains("src/added.go"));
    }

    void fromALinkedWorktree()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .folder = box.addWorktree("../side")}.play(ticketFromSpecToLog()));
        QCOMPARE(stageOf(box), "done");
    }

    void besideABareRepository()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        box.gitIn(".", {"clone", "--bare", ".", "../all/.bare"});
        box.write("../all/.git", "gitdir: ./.bare\n");
        const QString main = box.addWorktree("../all/main", "../all");
        QCOMPARE(box.staff("{}", {"--project", main}).status, 0);
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .folder = main}.play(ticketFromSpecToLog()));
        QCOMPARE(stageOf(box, main), "done");
    }

    void withTheTeamInASubfolder()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}}, "all/service");
        QVERIFY(QDir(box.path(".git")).removeRecursively());
        for (const QStringList &command : {QStringList{"init"}, {"add", "."}, {"commit", "-m", "Set up"}})
            box.gitIn("..", command);
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play(ticketFromSpecToLog("service/")));
        QCOMPARE(stageOf(box), "done");
    }

    void aReportThatGitIgnoresOutlivesItsWorktree()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}, {"practices", {{"handoff-log", true}}}});
        box.append(".gitignore", "docs/tickets/fresh/\n");
        box.commitAll();
        box.writeSpec("fresh", {"src/b.go"});
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play(
            {agent("developer", "Build docs/tickets/fresh/",
                   {report("docs/tickets/fresh/build.md", buildOf(1, "developer", "BLOCKED", "decision")),
                    report("docs/tickets/fresh/run.log", "proof")})}));
        QCOMPARE(box.project().checkouts().size(), 1);
        QCOMPARE(stageOf(box), "escalated");
        QCOMPARE(box.read("docs/tickets/fresh/run.log"), "proof");
    }

    void inTheSandbox()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        if (box.run("bwrap", {"--ro-bind", "/", "/", "--unshare-net", "true"}).status != 0)
            QSKIP("Needs bubblewrap and socat, on a system that allows namespaces");
        Steps steps = {bash("touch ~/outside").fails("Read-only"),
                       bash("muster guard diff reviewer").yields("Nothing has changed"),
                       bash("muster handoff add --from developer --to reviewer Look").yields("H1")};
        std::ranges::copy(ticketFromSpecToLog(), std::back_inserter(steps));
        VERIFY_AS_SCRIPTED(ClaudeCode{
            .box = box,
            .arguments = {"--settings", R"({"sandbox": {"enabled": true, "enableWeakerNestedSandbox": true}})"}}
                               .play(steps));
        QCOMPARE(stageOf(box), "done");
    }
};

MUSTER_TEST(CheckoutsTest)

} // namespace muster::test::conformance

#include "checkoutstest.moc"
