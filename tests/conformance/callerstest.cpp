#include "core/base/strings.h"
#include "core/usage/spending.h"
#include "tests/conformance/claudecode.h"
#include "tests/support/guardedproject.h"
#include "tests/support/tickets.h"

#include <QStandardPaths>

namespace muster::test::conformance {

/// Each way in which Claude Code runs a role binds it, and a near twin goes through.
class CallersTest : public QObject
{
    Q_OBJECT

    static inline const QString kTask = "Build docs/tickets/one/ ";

    // A builder's turn: refused before a call, and sent back at the stop for what a script did.
    static Steps building()
    {
        return {bash("echo x >> src/b.go").denied("scope"), bash("echo built >> src/a.go"),
                bash("python3 -c \"open('README.md', 'a').write('stray')\""),
                bash("printf %s " + shellQuote(buildOf(1, "mid", "DONE")) + " >> docs/tickets/one/build.md"),
                say("Built.")};
    }

    static bool hasEndedTwice(const Sandbox &box)
    {
        return box.exists("docs/tickets/one/checks.md")
               && box.read("docs/tickets/one/checks.md").count("`mid` ended") == 2;
    }

    static void verifyBound(const Sandbox &box, const Run &run)
    {
        VERIFY_AS_SCRIPTED(run);
        QCOMPARE(box.read("src/a.go") + box.read("src/b.go"), "original\nbuilt\noriginal\n");
        QVERIFY(std::ranges::any_of(run.conversations, [](const Conversation &each) {
            return each.shown().contains("Muster guard (changed)");
        }));
        QVERIFY(hasEndedTwice(box));
        VERIFY_CONTAINS(box.read("docs/tickets/one/checks.md"), "outside the scope: `README.md`");
        const usage::Spending spending = usage::readSpending(box.project(), usage::Prices::load().value(), {}, {});
        QStringList roles;
        for (const usage::Row &row : spending.by({usage::Dimension::Role, usage::Dimension::Ticket}))
            roles.append(row.role + ' ' + row.ticket);
        QVERIFY2(roles.contains("mid one"), qUtf8Printable(roles.join(", ")));
    }

    static Step starting(const QString &name, const Json &input) { return {name, input, building()}; }

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void aSubagent()
    {
        const GuardedProject box;
        verifyBound(box, ClaudeCode{box}.play({agent("mid", kTask, building())}));
    }

    void theSessionItself()
    {
        const GuardedProject box;
        const Run run = ClaudeCode{.box = box, .prompt = kTask, .arguments = {"--agent", "mid"}}.play(building());
        verifyBound(box, run);
        VERIFY_CONTAINS(run.main().shown(), "this session is `mid`");
        QVERIFY(!run.main().shown().contains("You are the architect", Qt::CaseInsensitive));
    }

    void aReviewerAsTheSessionLeavesTheSpecAlone()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(
            ClaudeCode{.box = box, .prompt = "Review docs/tickets/one/", .arguments = {"--agent", "reviewer"}}.play(
                {bash("echo x >> docs/tickets/one/spec.md").denied("team-files"), writeFile("src/x.go").denied("duty"),
                 writeFile("docs/tickets/one/review.md", "PASS\n")}));
    }

    void aTeammate()
    {
        const GuardedProject box;
        const ClaudeCode claude{.box = box,
                                .environment = {{"CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS", "1"}},
                                .isOver = [&] { return hasEndedTwice(box); }};
        verifyBound(box, claude.play({agent("mid", kTask, building()).with("name", "hands")}));
        VERIFY_CONTAINS(QByteArrayList(box.snapshot(box.transcriptFolder()).values()).join(), "customAgentType");
    }

    void aWorkflowsAgent()
    {
        const GuardedProject box;
        const QString script = "export const meta = {name: 'w', description: 'd', phases: []}\n"
                               "return await agent('"
                               + kTask + kAgentTag + "', {agentType: 'mid', label: 'build'})";
        verifyBound(box, ClaudeCode{.box = box, .allowedTools = {"Bash", "Workflow"}}.play(
                             {starting("Workflow", {{"script", script}})}));
    }

    void aForkedSkill()
    {
        const GuardedProject box;
        box.write(".claude/skills/build/SKILL.md",
                  "---\nname: build\ndescription: Builds.\ncontext: fork\nagent: mid\n---\n$ARGUMENTS\n");
        verifyBound(box, ClaudeCode{box}.play({starting("Skill", {{"skill", "build"}, {"args", kTask + kAgentTag}})}));
    }

    void aRoleOfTheExportedPlugin()
    {
        const GuardedProject box;
        QCOMPARE(box.muster({"export", "--to", "plugin"}).status, 0);
        const ClaudeCode claude{.box = box, .arguments = {"--plugin-dir", box.path("claude-plugin")}};
        verifyBound(box, claude.play({agent("project-team:mid", kTask, building())}));
    }

    void onlyTestsThatPassedInTheForegroundAllowACommit()
    {
        const GuardedProject box(Json{{"practices", {{"tests-before-commit", true}}}});
        const Step commit = bash("git commit -qam Work");
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            bash("sh check.sh"),
            bash("sed -i s/true/false/ check.sh src/a.go && sh check.sh").fails("Exit code"),
            commit.denied("tests-before-commit"),
            bash("sh check.sh").with("run_in_background", true),
            commit.denied("tests-before-commit"),
            bash("sed -i s/false/true/ check.sh && echo x >> src/a.go"),
            bash("sh check.sh"),
            commit,
        }));
    }

    void anotherProgramCalledMusterLocksNobodyOut()
    {
        const GuardedProject box;
        QVERIFY(QFile::remove(box.path(".claude/settings.local.json")));
        box.write("../other/muster", "#!/bin/sh\necho 'usage: muster ROLL' >&2\nexit 2\n");
        QVERIFY(QFile::setPermissions(box.path("../other/muster"), QFile::ReadOwner | QFile::ExeOwner));
        const Run run =
            ClaudeCode{.box = box, .environment = {{"PATH", box.path("../other") + ':' + box.path("../programs")}}}
                .play({writeFile("src/x.go"), agent("mid", kTask, {bash("echo x >> src/a.go")})});
        VERIFY_AS_SCRIPTED(run);
        VERIFY_CONTAINS(run.main().shown(), "are not enforced");
    }

    void powerShell()
    {
        const QString pwsh = qEnvironmentVariable("MUSTER_PWSH");
        if (pwsh.isEmpty())
            QSKIP("Needs PowerShell: set MUSTER_PWSH to a pwsh");
        const GuardedProject box;
        for (const char *file : {".claude/settings.json", ".claude/settings.local.json"})
            box.write(file,
                      box.read(file).replace(R"("type": "command")", R"("shell": "powershell", "type": "command")"));
        const ClaudeCode claude{.box = box,
                                .allowedTools = {"PowerShell", "Write", "Agent"},
                                .environment = {{"PATH", QFileInfo(pwsh).path() + ':' + box.path("../programs")},
                                                {"CLAUDE_CODE_USE_POWERSHELL_TOOL", "1"},
                                                {"POWERSHELL_TELEMETRY_OPTOUT", "1"},
                                                {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"}}};
        const auto run = [](const QString &command) { return tool("PowerShell", {{"command", command}}); };
        VERIFY_AS_SCRIPTED(claude.play(
            {run("Remove-Item -Recurse -Force .git").denied("safe-rm"), run("Remove-Item -Recurse -Force src/old"),
             agent("mid", kTask, {writeFile("src/x.go").denied("scope"), writeFile("src/new/x.go")})}));

        box.write(".claude/settings.local.json", "{}");
        const Run without = claude.play({writeFile("src/y.go")});
        VERIFY_AS_SCRIPTED(without);
        VERIFY_CONTAINS(without.main().shown(), "are not enforced");
    }
};

MUSTER_TEST(CallersTest)

} // namespace muster::test::conformance

#include "callerstest.moc"
