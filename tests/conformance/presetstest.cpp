#include "core/team/roster.h"
#include "core/team/skills.h"
#include "core/team/teamfile.h"
#include "tests/conformance/claudecode.h"
#include "tests/support/guardedproject.h"

namespace muster::test::conformance {

/// Each preset loads whole, and the rule that it is named for binds.
class PresetsTest : public QObject
{
    Q_OBJECT

    // What the team has and Claude Code did not load.
    static QStringList unloaded(const Sandbox &box, const Run &run, const QString &plugin = {})
    {
        const Team team = loadTeam(box.root()).value().value_or(Team());
        QStringList missing;
        const auto expect = [&](const char *list, const QString &name) {
            if (!listAt(run.init, list).contains(name))
                missing.append(name);
        };
        for (const QString &name : Roster(team).names())
            expect("agents", plugin + name);
        for (const QString &id : skillsOf(team))
            expect("skills", plugin + id);
        for (const catalog::SlashCommand *command : catalog::slashCommands())
            expect("slash_commands", (plugin.isEmpty() ? "muster:" : plugin) + command->id);
        return missing;
    }

    static Step report(const QString &verdict = "DONE")
    {
        return bash("printf '## Build 1\\nVerdict: " + verdict + "\\n' >> docs/tickets/one/build.md");
    }

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void ladderNeverReturnsToALevelThatFailed()
    {
        const GuardedProject box;
        box.write("docs/tickets/one/build.md", "## Build 1: mid (mid)\nVerdict: FAILED\nCause: logic\n");
        const Run run = ClaudeCode{.box = box, .prompt = "/muster:build one"}.play(
            {agent("mid", "Build docs/tickets/one/.").fails("Muster guard"),
             agent("senior", "Build docs/tickets/one/.", {report()})});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run), QStringList());
        VERIFY_CONTAINS(run.main().shown(), "if none is named: one");
    }

    void studioNeedsProofAndItsCoordinatorNeverBuilds()
    {
        const GuardedProject box(Json{{"preset", "studio"}});
        const Run run = ClaudeCode{box}.play(
            {bash("muster handoff add Import it --from director --to engineer"),
             agent("coordinator", "Plan the week.", {writeFile("src/x.go").denied("duty"), writeFile("PENDING.md")}),
             agent("engineer", "See to your handoffs.",
                   {bash("muster handoff done H1 --proof run.log").fails("does not exist"), bash("echo ok > run.log"),
                    bash("muster handoff done H1 --proof run.log")})});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run), QStringList());
        VERIFY_CONTAINS(box.read("docs/HANDOFFS.md"), "- status: DONE");
        VERIFY_CONTAINS(run.of("engineer").shown(), "Reading budget");
    }

    void tiersHoldTheInternUnderItsCeiling()
    {
        const GuardedProject box(Json{{"preset", "tiers"}});
        const Run run =
            ClaudeCode{box}.play({agent("intern-engineer", "Tidy up.",
                                        {writeFile("db/migrations/1.sql").denied("ceiling"), writeFile("src/x.go"),
                                         writeFile("src/y.go"), writeFile("src/z.go").denied("ceiling")}),
                                  agent("senior-engineer", "Tidy up.", {writeFile("db/migrations/1.sql")})});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run), QStringList());
    }

    void pipelineBuildsInAWorktreeAndOnlyGitopsCommits()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        box.writeSpec("fresh", {"src/b.go"});
        const QString inWorktree = "cd .claude/worktrees/agent-* && ";
        const Run run = ClaudeCode{box}.play(
            {agent("general-purpose", "Do it all.").denied("block-catch-all"),
             agent("developer", "Build docs/tickets/fresh/.",
                   {bash("pwd").yields(".claude/worktrees/"), readFile("docs/tickets/fresh/spec.md").yields("src/b.go"),
                    bash("echo built >> src/b.go"), writeFile("docs/tickets/fresh/build.md", "Verdict: DONE\n"),
                    bash("git add src").denied("single-committer")}),
             bash("muster next fresh").yields("reviewer"),
             agent("gitops", "Land the worktree.",
                   {bash("(" + inWorktree + "sh check.sh)"),
                    bash("(" + inWorktree + "git add src docs/tickets/fresh/build.md && git commit -m Build)"),
                    bash("git merge $(git branch --list 'worktree-*' --format='%(refname)')")})});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run), QStringList());
        QCOMPARE(box.read("src/b.go"), "original\nbuilt\n");
    }

    void surfacesKeepBuildersToTheirOwnPaths()
    {
        const GuardedProject box(
            Json{{"preset", "surfaces"}, {"role_changes", {{"cli-developer", {{"owns", {"src/old/**"}}}}}}});
        const Run run =
            ClaudeCode{box}.play({agent("cli-developer", "Tidy up.",
                                        {writeFile("src/x.go").denied("surface"), writeFile("src/old/x.go"),
                                         bash("git add src/old").denied("single-committer")}),
                                  bash("muster guard check && muster guard diff cli-developer && git add src/old")});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run), QStringList());
    }

    void aRoleWithoutAShellRemembersAndRecalls()
    {
        const GuardedProject box(Json{{"bench", "user"}, {"guard", false}, {"practices", {{"mcp", true}}}});
        const Run run = ClaudeCode{.box = box, .allowedTools = {"Agent", "mcp__muster"}}.play(
            {agent("pm", "Note this.", {tool("mcp__muster__remember", {{"fact", "Retries back off for 30 s"}})}),
             agent("scout", "What do we know?",
                   {tool("mcp__muster__recall", {{"query", "retrying"}}).yields("30 s")})});
        VERIFY_AS_SCRIPTED(run);
    }

    void thePluginIsValidAndLoads()
    {
        const GuardedProject box(Json{{"name", "sieve"}, {"bench", "user"}});
        QCOMPARE(box.muster({"export", "--to", "plugin"}).status, 0);
        const Output validated = ClaudeCode{box}.command({"plugin", "validate", "--strict", "claude-plugin"});
        QVERIFY2(validated.status == 0, qUtf8Printable(validated.out));

        const Run run = ClaudeCode{.box = box, .arguments = {"--plugin-dir", box.path("claude-plugin")}}.play(
            {agent("sieve-team:junior", "Say who you are.")});
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(unloaded(box, run, "sieve-team:"), QStringList());
        VERIFY_CONTAINS(run.main().shown(), "conversation is the architect");
        VERIFY_CONTAINS(run.of("sieve-team:junior").model(), "haiku");
        VERIFY_CONTAINS(run.of("sieve-team:junior").shown(), box.path("claude-plugin/skills/"));
    }
};

MUSTER_TEST(PresetsTest)

} // namespace muster::test::conformance

#include "presetstest.moc"
