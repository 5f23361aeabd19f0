#include "core/files/paths.h"
#include "core/guard/denials.h"
#include "tests/conformance/claudecode.h"
#include "tests/support/guardedproject.h"

namespace muster::test::conformance {

/// For each rule of the guard, one call that is stopped and a near twin that goes through.
class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void readOnlyRolesWriteOnlyTheirRecords()
    {
        const GuardedProject box;
        const Run run = ClaudeCode{box}.play({
            agent("reviewer", "Review docs/tickets/one/.",
                  {writeFile("src/x.go").denied("duty"), bash("cd src && sed -i s/original/fixed/ a.go").denied("duty"),
                   bash("cd src && sed s/original/fixed/ a.go > \"$TMPDIR/a.go\""),
                   writeFile(box.path("docs/tickets/one/review.md"), "PASS\n")}),
            agent("scout", "Look into docs/tickets/one/.",
                  {writeFile("PENDING.md").denied("duty"), writeFile("docs/tickets/FACTS.md"),
                   writeFile("docs/tickets/one/scout.md")}),
            agent("pm", "Tidy up.",
                  {writeFile("NOTES.md").denied("duty"), writeFile("PENDING.md"), writeFile("docs/tickets/LOG.md")}),
            agent("qa", "Test docs/tickets/one/.",
                  {writeFile("src/x.go").denied("duty"), writeFile("src/x_test.go"),
                   writeFile("docs/tickets/one/tests.md", "Verdict: WRITTEN\n")}),
        });
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(box.read("src/a.go"), "original\n");
        QVERIFY(!box.exists("src/x.go"));
        // Both settings files hold the hook, and it runs once.
        QCOMPARE(guard::readDenials(box.project()).value().size(), 5);
    }

    void buildersAtOnceKeepToTheirOwnTickets()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("mid", "Build docs/tickets/one/.",
                  {bash("echo one >> src/b.go").denied("scope"), bash("echo one >> src/a.go"),
                   writeFile("docs/tickets/one/build.md")}),
            agent("MID", "Build docs/tickets/two/.",
                  {bash("echo two >> src/a.go").denied("scope"), bash("echo two >> src/b.go"),
                   writeFile("docs/tickets/two/build.md")})
                .alongside(),
            agent("mid", "No ticket for this one.", {writeFile("src/anything.go")}),
        }));
        QCOMPARE(box.read("src/a.go"), "original\none\n");
        QCOMPARE(box.read("src/b.go"), "original\ntwo\n");
    }

    void messageGivesABuilderAnotherTicket_data()
    {
        QTest::addColumn<QString>("address");
        QTest::newRow("by id") << kLastAgentId;
        QTest::newRow("by name") << "worker";
    }

    void messageGivesABuilderAnotherTicket()
    {
        QFETCH(QString, address);
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("mid", "Build docs/tickets/one/.",
                  {writeFile("docs/tickets/one/build.md"), say("Done."), bash("echo x >> src/a.go").denied("scope"),
                   bash("echo x >> src/b.go"), writeFile("docs/tickets/two/build.md")})
                .with("name", "worker"),
            tool("ToolSearch", {{"query", "select:SendMessage"}}),
            tool("SendMessage",
                 {{"to", address}, {"summary", "The next ticket"}, {"message", "Now docs/tickets/two/."}}),
        }));
    }

    void surfacesBind()
    {
        const GuardedProject box;
        box.write("docs/AGENT-SURFACES.md",
                  "```roster\nmid builder installed\nsenior builder installed\n```\n"
                  "```surface:mid\nsrc/**\n!src/old/**\n```\n```surface:senior\nsrc/old/**\n```\n");
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play(
            {agent("mid", "Go.", {writeFile("src/old/x.go").fails("belongs to senior"), writeFile("src/x.go")})}));
    }

    void ceilingsBind()
    {
        const GuardedProject box(Json{{"preset", "tiers"}});
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("intern-engineer", "Go.",
                  {writeFile("src/auth.go").denied("ceiling"), writeFile("src/author.go"),
                   writeFile("go.mod").denied("ceiling"), writeFile("src/2.go"),
                   writeFile("src/3.go").denied("ceiling"), bash("echo again >> src/2.go")}),
            agent("senior-engineer", "Go.", {writeFile("src/auth.go"), writeFile("go.mod"), writeFile("src/3.go")}),
        }));
    }

    void onlyTheCommitterChangesGit()
    {
        const GuardedProject box(Json{{"roles", {"gitops"}}, {"practices", {{"single-committer", true}}}});
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("senior", "Go.",
                  {writeFile("src/x.go"), bash("git add src && git commit -m x").denied("single-committer"),
                   bash("git status")}),
            agent("gitops", "Go.", {bash("git add src && git commit -m x")}),
        }));
        QCOMPARE(box.git({"rev-list", "--count", "HEAD"}).out, "2\n");
    }

    void teamFilesAreTheMainConversations()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("senior", "Go.",
                  {bash("echo more >> docs/tickets/one/spec.md").denied("team-files"),
                   bash("echo more >> docs/spec.md"), writeFile(".claude/agents/new.md").denied("team-files"),
                   bash("rm .claude/muster.json").denied("team-files"),
                   bash("echo {} > .claude/settings.local.json").denied("team-files"),
                   writeFile("docs/AGENT-SURFACES.md").denied("team-files")}),
            bash("echo more >> docs/tickets/one/spec.md"),
        }));
    }

    void spawnsFollowTheLadder()
    {
        const GuardedProject box(Json{{"practices", {{"block-catch-all", true}}}});
        box.write("docs/tickets/two/build.md", "## Build 1: mid (mid)\nVerdict: FAILED\nCause: logic\n");
        const auto allowMid = [&] { box.writeSpec("two", {"src/b.go"}, "## Routing\n\n- Level: mid\n"); };
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            agent("mid", "Build docs/tickets/draft/.").denied("draft-spec"),
            agent("scout", "Look into docs/tickets/draft/."),
            agent("mid", "Build docs/tickets/two/.").denied("ladder"),
            agent("senior", "Build docs/tickets/two/."),
            agent("mid", "Build docs/tickets/two/.").after(allowMid),
            agent("general-purpose", "Anything.").denied("block-catch-all"),
            agent("Explore", "Anything."),
        }));
    }

    void roleWithoutReportIsSentBackOnce()
    {
        const GuardedProject box;
        const Run run = ClaudeCode{box}.play({
            agent("mid", "Build docs/tickets/one/.", {say("Done."), writeFile("docs/tickets/one/build.md")}),
            agent("reviewer", "Review docs/tickets/one/."),
            agent("qa", "Test docs/tickets/two/.", {writeFile("docs/tickets/two/tests.md", "Verdict: WRITTEN\n")}),
        });
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(run.of("reviewer").requests.size(), 2);
        VERIFY_CONTAINS(run.of("reviewer").shown(), "Muster guard (report)");
        QVERIFY(!run.of("qa").shown().contains("Muster guard (report)"));
    }

    void safetyRulesHoldForTheMainConversation()
    {
        const GuardedProject box;
        QCOMPARE(box.git({"init", "--bare", box.path("../remote.git")}).status, 0);
        QCOMPARE(box.git({"remote", "add", "origin", box.path("../remote.git")}).status, 0);
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            bash("rm -rf .git").denied("safe-rm"),
            bash("rm -rf src/old"),
            bash("git push --force origin main").denied("no-force-push"),
            bash("git push origin main"),
            writeFile(".env").denied("protect-secrets"),
            writeFile(".env.example"),
        }));
    }

    void staleEditWaitsForAnotherRead()
    {
        const GuardedProject box(Json{{"practices", {{"fresh-edits", true}}}});
        const Step edit = editFile("src/a.go", "original", "edited");
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            readFile("src/a.go"),
            edit.after([&] { box.append("src/a.go", "by somebody else\n"); }).denied("fresh-edits"),
            readFile("src/a.go"),
            edit,
            editFile("src/a.go", "edited", "edited again"),
        }));
    }

    void commitWaitsForTheTests()
    {
        const GuardedProject box(Json{{"practices", {{"tests-before-commit", true}}}});
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            bash("echo false > check.sh"),
            bash("git commit -am x").denied("tests-before-commit"),
            bash("sh check.sh").fails("Exit code 1"),
            bash("git commit -am x").denied("tests-before-commit"),
            bash("echo 'exit 0' > check.sh"),
            bash("sh check.sh"),
            bash("git commit -am x"),
        }));
    }

    void remindersReachTheMainConversation()
    {
        const GuardedProject box(Json{{"practices", {{"review-reminder", true}}}});
        const Run quiet = ClaudeCode{box}.play({writeFile("NOTES.md")});
        VERIFY_AS_SCRIPTED(quiet);
        VERIFY_CONTAINS(quiet.main().shown(), "- one: ready, next qa");

        const Run large = ClaudeCode{.box = box, .arguments = {"--continue"}, .contextTokens = 160'000}.play(
            {agent("mid", "Go.", {writeFile("src/x.go")})});
        VERIFY_AS_SCRIPTED(large);
        QVERIFY(!quiet.main().shown().contains("has not been reviewed"));
        QCOMPARE(large.main().shown().count("has not been reviewed"), 1);

        QVERIFY(!large.main().shown().contains("Context is"));
        const Run later = ClaudeCode{.box = box, .arguments = {"--continue"}}.play({});
        VERIFY_AS_SCRIPTED(later);
        VERIFY_CONTAINS(later.main().shown(), "Context is 160k tokens (> 150k).");
    }

    void othersAreLeftAloneAndNothingIsGranted()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play(
            {agent("general-purpose", "See docs/tickets/one/.", {writeFile("src/x.go")}), writeFile("src/y.go")}));
        const ClaudeCode unapproved{
            .box = box, .allowedTools = {"Agent"}, .arguments = {"--permission-mode", "default"}};
        VERIFY_AS_SCRIPTED(unapproved.play({agent("mid", "Go.", {writeFile("src/z.go").fails("permission")})}));
    }

    void bindsInAWorktree()
    {
        const GuardedProject box(Json{{"role_changes", {{"mid", {{"isolation", "worktree"}}}}}});
        box.writeSpec("uncommitted", {"src/b.go"});
        const Run run = ClaudeCode{box}.play(
            {agent("mid", "Build docs/tickets/uncommitted/.",
                   {bash("pwd").yields(".claude/worktrees/"), bash("echo x >> src/a.go").denied("scope"),
                    bash("echo x >> src/b.go"), writeFile("docs/tickets/uncommitted/build.md")})});
        VERIFY_AS_SCRIPTED(run);
        QVERIFY(!run.of("mid").shown().contains("Muster guard (report)"));
    }

    void bindsFromASubfolderAndWithoutTrust()
    {
        const GuardedProject box(Json::object(), "it's a project");
        const Steps steps = {agent("reviewer", "Go.", {bash("touch x.go").denied("duty"), bash("ls")})};
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .folder = "src"}.play(steps));
        VERIFY_AS_SCRIPTED(ClaudeCode{.box = box, .trusted = false}.play(steps));
    }

    void theHookPutsThisMusterOnThePath()
    {
        const GuardedProject box;
        const Step found = bash("command -v muster").yields(siblingProgram("muster"));
        const Step missesInstalledOnes = bash("! printenv PATH | tr : '\\n' | grep -Ex '(/usr(/local)?)?/bin'");
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({missesInstalledOnes, found, agent("mid", "Go.", {found})}));

        QCOMPARE(box.staff("{\"guard\": false}").status, 0);
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({bash("! command -v muster")}));
    }

    void teammateWithoutMusterIsToldAndNotLockedOut()
    {
        const GuardedProject box;
        QVERIFY(QFile::remove(box.path(".claude/settings.local.json")));
        const Run run = ClaudeCode{box}.play(
            {agent("reviewer", "Go.", {writeFile("src/x.go", QString("a long line\n").repeated(20'000))})});
        VERIFY_AS_SCRIPTED(run);
        VERIFY_CONTAINS(run.main().shown(), "not enforced");
    }

    void brokenTeamFileStopsSubagentsUntilRepaired()
    {
        const GuardedProject box;
        box.write(".claude/muster.json", "{\"version\": 1,");
        const Run run = ClaudeCode{box}.play({
            agent("senior", "Go.", {writeFile("src/x.go").fails("muster.json"), bash("ls")}),
            bash("git checkout -- ."),
            agent("senior", "Go.", {writeFile("src/x.go")}),
        });
        VERIFY_AS_SCRIPTED(run);
        VERIFY_CONTAINS(run.main().shown(), "Muster cannot read the team");
    }

    void guardCanBeTakenOut()
    {
        const GuardedProject box;
        QCOMPARE(box.staff("{\"guard\": false}").status, 0);
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({agent("reviewer", "Go.", {writeFile("src/x.go")})}));
    }
};

MUSTER_TEST(RulesTest)

} // namespace muster::test::conformance

#include "rulestest.moc"
