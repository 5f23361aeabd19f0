#include "core/base/limits.h"
#include "core/guard/denials.h"
#include "core/guard/ignorerules.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class HookTest : public QObject
{
    Q_OBJECT

private slots:
    void limitsFollowTheDutyAndNotTheName()
    {
        const Json custom = {
            {{"name", "critic"}, {"description", "Judges."}, {"duty", "reviewer"}, {"owns", {"notes/**"}}},
            {{"name", "old-reviewer"}, {"description", "Builds."}, {"owns", {"src/old/"}}}};
        const GuardedProject box(Json{{"custom_roles", custom}, {"roles", {"tech-lead"}}});
        HookCaller critic = HookCaller(box).start("critic");
        QCOMPARE(critic.write("docs/tickets/two/review-critic.md"), "allowed");
        QCOMPARE(critic.write("docs/tickets/two/review.md"), "duty");
        QCOMPARE(critic.write("notes/a.md"), "allowed");
        QCOMPARE(critic.write("build/a"), "duty");
        QCOMPARE(critic.call("NotebookEdit", {{"notebook_path", "a.ipynb"}}), "duty");
        QCOMPARE(critic.call("Monitor", {{"command", "tail -f a > b"}}), "duty");

        HookCaller builder = HookCaller(box).start("old-reviewer");
        QCOMPARE(builder.write("src/old/x.go"), "allowed");
        QCOMPARE(builder.write("src/a.go"), "duty");

        HookCaller planner = HookCaller(box).start("tech-lead", "Design docs/tickets/draft.");
        QCOMPARE(planner.write("docs/tickets/draft/design.md"), "allowed");
        QCOMPARE(planner.write("docs/tickets/draft/review.md"), "duty");
        QCOMPARE(planner.write("docs/tickets/draft/spec.md"), "team-files");
    }

    void decisionIsTheSameFromEverywhere()
    {
        const GuardedProject box(Json::object(), "my project");
        box.git({"worktree", "add", ".claude/worktrees/agent-1"});
        box.git({"worktree", "add", "../beside"});
        QVERIFY(QFile::link(box.root(), box.path("../alias")));
        HookCaller builder = HookCaller(box).start("mid", "Build docs/tickets/one/");
        for (const QString &place : QStringList{".", ".claude/worktrees/agent-1", "../beside", "../alias"}) {
            QCOMPARE(builder.write(place + "/src/a.go"), "allowed");
            QCOMPARE(builder.write(place + "/docs/tickets/one/build.md"), "allowed");
            QCOMPARE(builder.write(place + "/src/c d.go"), "scope");
            QCOMPARE(builder.write(place + "/docs/tickets/one/spec.md"), "team-files");
        }
        builder.folder = box.path(".claude/worktrees/agent-1/src");
        QCOMPARE(builder.bash("touch a.go"), "allowed");
        QCOMPARE(builder.bash("touch b.go"), "scope");

        QVERIFY(QFile::link(box.path("src/b.go"), box.path("docs/tickets/one/review.md")));
        QCOMPARE(HookCaller(box).start("reviewer").write("docs/tickets/one/review.md"), "duty");
    }

    void specMayListLinksGlobsAndPathsOutside()
    {
        const GuardedProject box;
        QVERIFY(QFile::link("README.md", box.path("INTRO.md")));
        box.writeSpec("wide", {"INTRO.md", "web/**/*.css", "app/[id]/page.tsx", "~/notes/post.md",
                               box.path("src/b.go").toUtf8()});
        HookCaller builder = HookCaller(box).start("mid", "Do ticket `wide`.");
        for (const QString &file :
             QStringList{"INTRO.md", "web/a/b.css", "app/[id]/page.tsx", box.home() + "/notes/post.md", "src/b.go"})
            QCOMPARE(builder.write(file), "allowed");
        QCOMPARE(builder.write("web/a.js"), "scope");
        QCOMPARE(builder.write(box.home() + "/notes/other.md"), "scope");

        box.writeSpec("wide", {"web/a.js"});
        QCOMPARE(builder.write("web/a.js"), "allowed");
    }

    void assignmentFollowsMessagesForksAndSkills()
    {
        const GuardedProject box;
        HookCaller main(box);
        HookCaller builder = main.start("mid", "Build docs/tickets/one/.");
        QCOMPARE(builder.start("fork").write("src/b.go"), "scope");
        QCOMPARE(main.start("fork").write("src/b.go"), "allowed");

        main.call("SendMessage", {{"to", builder.id}, {"message", "Carry on."}});
        QCOMPARE(builder.write("src/b.go"), "scope");
        main.call("SendMessage", {{"to", builder.id}, {"message", "Now docs/tickets/two/."}});
        QCOMPARE(builder.write("src/b.go"), "allowed");

        builder.id = "skill";
        box.write(box.home() + "/session/subagents/agent-skill.jsonl",
                  "{\"message\": {\"content\": \"See docs/tickets/one\"}}\n");
        QCOMPARE(builder.write("src/b.go"), "scope");
    }

    void ladderJudgesLevelsAndNotNames()
    {
        const GuardedProject box;
        HookCaller main(box);
        const QString prompt = "Build docs/tickets/one/.";
        addToTicket(box, "one", "build.md", buildOf(1, "mid", "FAILED", "logic"));
        QCOMPARE(main.start("junior", prompt).verdict(), "ladder");
        QCOMPARE(main.start("cli-developer", prompt, "sonnet").verdict(), "ladder");
        QCOMPARE(main.start("cli-developer", prompt).verdict(), "allowed");
        QCOMPARE(main.start("mid", prompt, "opus").verdict(), "allowed");
        QCOMPARE(main.start("mid", "Build docs/tickets/two/; docs/tickets/one/ has background.").verdict(), "allowed");

        addToTicket(box, "two", "build.md", buildOf(1, "mid", "BLOCKED", "scope"));
        QCOMPARE(main.start("mid", "The spec is amended: docs/tickets/two/.").verdict(), "allowed");
    }

    void finishedTicketIsOnlyBackground()
    {
        const GuardedProject box;
        addToTicket(box, "one", "build.md", buildOf(1, "mid", "DONE"));
        const QString prompt = "Do as in docs/tickets/one/, in b.go.";
        QCOMPARE(HookCaller(box).start("mid", prompt).write("src/b.go"), "scope");
        box.write("docs/tickets/LOG.md", "| 2026-01-01 | one | mid | none | PASS |\n");
        QCOMPARE(HookCaller(box).start("mid", prompt).write("src/b.go"), "allowed");
    }

    void teamFilesBehindALinkAreStillTheTeams()
    {
        const GuardedProject box;
        QVERIFY(QDir(box.root()).rename(".claude/agents", "agents")
                && QFile::link("../agents", box.path(".claude/agents")));
        QVERIFY(QDir(box.root()).rename("docs", "site") && QFile::link("site", box.path("docs")));
        HookCaller reviewer = HookCaller(box).start("reviewer");
        QCOMPARE(reviewer.write("agents/mid.md"), "team-files");
        QCOMPARE(reviewer.write("site/tickets/one/spec.md"), "team-files");
        QCOMPARE(reviewer.write("docs/tickets/one/review.md"), "allowed");
    }

    void earlierReportDoesNotCountAtAStop()
    {
        const GuardedProject box;
        addToTicket(box, "one", "build.md", buildOf(1, "junior", "FAILED"));
        HookCaller builder = HookCaller(box).start("mid", "Build docs/tickets/one/.");
        QCOMPARE(builder.call({}, {}, "SubagentStop"), "report");
        addToTicket(box, "one", "build.md", buildOf(2, "mid", "DONE"));
        QCOMPARE(builder.call({}, {}, "SubagentStop"), "allowed");
        QCOMPARE(HookCaller(box).start("mid").call({}, {}, "SubagentStop"), "allowed");
    }

    void ceilingCountsEachAgentsOwnFiles()
    {
        const GuardedProject box(Json{{"preset", "tiers"}});
        HookCaller intern = HookCaller(box).start("intern-engineer");
        for (const char *file : {"package.json", "db/migrations/1.sql", "db/schema.rb", "src/api/a.go",
                                 "src/OAuthClient.ts", "src/auth/a.go"})
            QCOMPARE(intern.write(file), "ceiling");
        QCOMPARE(intern.bash("pip install requests"), "ceiling");
        QCOMPARE(intern.bash("sed -i s/a/b/ src/*.go"), "ceiling");

        for (const char *file :
             {"docs/api/auth.md", "src/tokenizer.go", "docs/tickets/one/build.md", "src/tokenizer.go"})
            QCOMPARE(intern.write(file), "allowed");
        QCOMPARE(intern.write("src/a.go"), "ceiling");
        QCOMPARE(HookCaller(box).start("intern-engineer").write("src/a.go"), "allowed");
    }

    void aTicketClimbsTheLadderAcrossSurfaces()
    {
        const GuardedProject box(Json{{"practices", {{"surfaces", true}}}});
        HookCaller onTicket = HookCaller(box).start("senior", "Build docs/tickets/one/.");
        QCOMPARE(onTicket.write("src/a.go"), "allowed");
        QCOMPARE(onTicket.write("src/b.go"), "scope");
        QCOMPARE(HookCaller(box).start("senior").write("src/a.go"), "surface");
    }

    void mapBindsItsOwnAgentsAndSparesTheBench()
    {
        const GuardedProject box;
        box.write("docs/AGENT-SURFACES.md",
                  "```roster\nweb builder installed\naudit reviewer installed\n```\n```surface:web\nweb/**\n```\n");
        HookCaller web = HookCaller(box).start("web");
        QCOMPARE(web.write("web/a.js"), "allowed");
        QCOMPARE(web.write("docs/tickets/one/build.md"), "allowed");
        QCOMPARE(web.write("src/a.go"), "surface");
        QCOMPARE(HookCaller(box).start("audit").write("web/a.js"), "duty");
        QCOMPARE(HookCaller(box).start("senior").write("web/a.js"), "allowed");
    }

    void eachSafetyRuleIsASwitch()
    {
        const GuardedProject box(
            Json{{"practices", {{"safe-rm", false}, {"no-force-push", false}, {"protect-secrets", false}}}});
        HookCaller main(box);
        main.call("Write", {{"file_path", "src/a.go"}}, "PostToolUse");
        QCOMPARE(main.answer, "");
        QCOMPARE(main.bash("rm -rf .; git commit -a; git push -f; touch .env"), "allowed");
        QCOMPARE(main.start("general-purpose").answer, "");
    }

    void testsMayRunInTheSameCommandAsTheCommit()
    {
        const GuardedProject box(Json{{"practices", {{"tests-before-commit", true}}}});
        HookCaller main(box);
        main.call("Write", {{"file_path", "README.md"}}, "PostToolUse");
        QCOMPARE(main.bash("git commit -am x"), "allowed");
        main.call("Write", {{"file_path", "src/a.go"}}, "PostToolUse");
        QCOMPARE(main.bash("git commit -am x && sh check.sh"), "tests-before-commit");
        QCOMPARE(main.bash("echo sh check.sh && git commit -am x"), "tests-before-commit");
        QCOMPARE(main.bash("timeout 60 sh check.sh && git commit -am x"), "allowed");
    }

    void badInputStopsOnlyASubagent()
    {
        const GuardedProject box;
        HookCaller main(box);
        HookCaller builder = main.start("senior");
        const auto inputOf = [](const HookCaller &caller) {
            return toJsonText(caller.inputFor("PreToolUse", "Write", {{"file_path", "a"}, {"content", "TEXT"}}))
                .toUtf8();
        };
        QCOMPARE(builder.send(inputOf(builder).replace("TEXT", "\\ud83d")), "allowed");
        QCOMPARE(builder.send(inputOf(builder).chopped(80)), "unchecked");
        VERIFY_CONTAINS(builder.answer, "cut off");
        QCOMPARE(builder.send(inputOf(builder).replace("TEXT", QByteArray(kMaxHookInputBytes, 'x'))), "unchecked");
        VERIFY_CONTAINS(builder.answer, "64 MiB");
        QCOMPARE(main.send(inputOf(main).chopped(80)), "warned");

        box.write(".claude/muster.json", "{\"version\": 2}");
        QCOMPARE(builder.write("a"), "unchecked");
        VERIFY_CONTAINS(builder.answer, "newer Muster");
        QCOMPARE(builder.bash("ls > /dev/null"), "allowed");
        QCOMPARE(main.write(".claude/muster.json"), "allowed");
    }

    void logKeepsTheLatestAndNoCommandText()
    {
        const GuardedProject box;
        for (int i = 0; i < 1000; ++i)
            VERIFY_OK(guard::logDenial(box.project(), {.denial = {.reason = QString(1000, 'x')}}));
        HookCaller(box).start("mid", "docs/tickets/one").bash("echo KEY=hunter2 > .env");
        const QList<guard::LoggedDenial> log = guard::readDenials(box.project()).value();
        QVERIFY(log.size() > 300 && log.size() < 1000);
        QCOMPARE(log.first().agent, "mid");
        QCOMPARE(log.first().denial.subject, ".env");
        QVERIFY(!box.read(guard::denialLogPath(box.project()).value()).contains("hunter2"));
    }

    void ignoreRulesAgreeWithGit()
    {
        const Sandbox box;
        box.git({"init"});
        box.write(".gitignore",
                  "# note\r\n/out\r\ncache/\r\n*.lo[g-h]\r\n!keep.log\r\ndoc/**\r\n!doc/a\r\n[Bb]in/\r\n");
        box.write("sub/.gitignore", "!x.log\n/local\n");
        const QStringList files = {"out/a", "sub/out/a", "cache",     "sub/cache/a",  "a.log",
                                   "a.loi", "keep.log",  "sub/x.log", "doc/a",        "doc/b",
                                   "Bin/a", "sub/local", "local",     "out/keep.log", "# note"};
        for (const QString &file : files)
            box.write(file, "");
        const QStringList ignored = box.git(QStringList{"check-ignore"} + files).out.split('\n');
        QVERIFY(ignored.size() > 5);
        for (const QString &file : files)
            QVERIFY2(guard::IgnoreRules(box.project()).ignores(box.root(), file) == ignored.contains(file),
                     qUtf8Printable(file));
    }
};

MUSTER_TEST(HookTest)

} // namespace muster::test

#include "hooktest.moc"
