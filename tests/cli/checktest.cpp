#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace muster::test {

class CheckTest : public QObject
{
    Q_OBJECT

    static constexpr auto kAgent = ".claude/agents/a.md";

    static QByteArray agent(const QByteArray &name, const QByteArray &lines)
    {
        return "---\nname: " + name + '\n' + lines + "\n---\nGo.\n";
    }

    /// Such as "error agent-not-loaded:3", for each problem.
    static QString found(const Sandbox &box)
    {
        QStringList problems;
        const Json report = box.muster({"check", "--json"}).json();
        if (!report.contains("problems"))
            return "no report";
        for (const Json &problem : report["problems"])
            problems.append(textAt(problem, "severity") + ' ' + textAt(problem, "code") + ':'
                            + QString::fromStdString(problem["line"].dump()));
        return problems.join(", ");
    }

private slots:
    void judgesOneFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char *name, const QByteArray &lines, const QString &problems,
                            const QByteArray &fixed) {
            QTest::newRow(name) << agent("a", lines) << problems << agent("a", fixed.isEmpty() ? lines : fixed);
        };
        row("invalid YAML that loads", "description: On: x\ntools: Read, mcp__a__b", "", "");
        row("a comment", "description: x # why\ntools: [] # none", "", "");
        row("runs on", "# mine\ndescription: a: b\n  c\nx: 1", "error agent-not-loaded:4",
            "# mine\ndescription: \"a: b\\nc\"\nx: 1");
        row("dashes", "description: a --- b\ntools: Read", "error tools-differ:3",
            "description: \"a --\\x2d b\"\ntools: Read");
        row("dashes in a comment", "description: x\n# --- limits\ntools: Read", "error tools-differ:4",
            "description: x\n# -- limits\ntools: Read");
        row("hash", "description: Fixes #7", "warning description-cut:3", "description: \"Fixes #7\"");
        row("a skill's key", "description: x\nallowed-tools: Read", "error tools-differ:4",
            "description: x\ntools: Read");
        row("letter case", "description: x\ntools: read, Grep", "error tools-differ:4",
            "description: x\ntools: Read, Grep");
        row("no space", "description: x\ntools:Read", "error agent-not-loaded:4", "description: x\ntools: Read");
        row("a stray line", "description: x\ntools: Read\nand Write", "error agent-not-loaded:4", "");
        row("Latin-1", "description: caf\xE9 #7", "warning description-cut:3", "");
        row("no real tool", "description: x\ntools: docker", "error tools-differ:4", "");
        row("one unknown tool", "description: x\ntools: Read, docker", "warning unknown-tool:4", "");
        row("an older name beside the new", "description: x\ntools: Edit, MultiEdit", "", "");
        row("a map of tools", "description: x\ntools:\n  read: true", "error no-tools:4", "");
        row("memory", "description: x\ntools: Read\nmemory: user", "error tools-differ:5", "");
        row("a pattern", "description: x\ntools: Write(a.md)", "warning tool-pattern:4", "");
        row("a denied pattern", "description: x\ndisallowedTools: Bash(rm *)", "error tools-differ:4", "");
        row("model", "description: x\nmodel: gpt-5", "warning unknown-model:4", "");
        QTest::newRow("late opening, CRLF")
            << QByteArray("<!-- c -->\n" + agent("a", "description: x")).replace("\n", "\r\n")
            << "error agent-not-loaded:1"
            << agent("a", "description: x").replace("Go.", "<!-- c -->\nGo.").replace("\n", "\r\n");
        QTest::newRow("no name") << QByteArray("---\ndescription: x\n---\n") << "error agent-not-loaded:1"
                                 << QByteArray("---\ndescription: x\nname: a\n---\n");
    }

    void judgesOneFile()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, problems);
        QFETCH(QByteArray, fixed);
        const Sandbox box;
        box.write(kAgent, text);
        box.write(".claude/agents/README.md", "# Our agents\n");
        QCOMPARE(found(box), problems);
        QCOMPARE(box.muster({"check", "--fix", "--dry-run"}).status, problems.startsWith("error") ? 1 : 0);
        QCOMPARE(box.read(kAgent), text);

        box.muster({"check", "--fix"});
        QCOMPARE(box.read(kAgent), fixed);
        QCOMPARE(found(box), fixed == text ? problems : QString());
        box.muster({"undo"});
        QCOMPARE(box.read(kAgent), text);
    }

    void aFreshTeamHasNoProblems_data()
    {
        QTest::addColumn<QString>("preset");
        for (const QString &preset : QDir(":/presets").entryList())
            QTest::newRow(qPrintable(preset)) << preset.chopped(3);
    }

    void aFreshTeamHasNoProblems()
    {
        QFETCH(QString, preset);
        const Sandbox box;
        box.write("src/main.c", "");
        QCOMPARE(box.muster({"init"}).status, 0);
        QCOMPARE(box.staffWith({{"bench", "project"}, {"preset", preset}}).status, 0);
        QCOMPARE(found(box), "");
    }

    void findsAgentsThatClash()
    {
        const Sandbox box;
        box.write(kAgent, agent("a", "description: Writes the release notes."));
        box.write(".claude/agents/old/a.md", agent("a", "description: x"));
        box.write(".claude/agents/b.md", agent("b", "description: Write release notes"));
        box.write(".claude/agents/c.md", agent("code-reviewer", "description: y"));
        box.write(box.home() + "/.claude/agents/b.md", agent("b", "description: z"));
        QCOMPARE(found(box), "error duplicate-name:2, warning shadows-bench:2, warning descriptions-alike:3, "
                             "warning reviewer-can-write:1");
    }

    void findsSettingsThatStopHooks_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("problems");
        QTest::newRow("fine") << QByteArray("\xEF\xBB\xBF{\"mine\": 1, \"hooks\": {\"Stop\": 1}}") << "";
        QTest::newRow("comma") << QByteArray("{\n\"a\": 1,\n}") << "error settings-ignored:3";
        QTest::newRow("type") << QByteArray("{\"permissions\":\n{\"allow\": \"Bash\"}}") << "error settings-ignored:2";
        QTest::newRow("hook") << QByteArray("{\"hooks\": {\"PreToolUse\": [{}]}}") << "error settings-ignored:1";
        QTest::newRow("off") << QByteArray("{\"disableAllHooks\": true}") << "error hooks-disabled:1";
    }

    void findsSettingsThatStopHooks()
    {
        QFETCH(QByteArray, settings);
        const Sandbox box;
        box.write(".claude/settings.local.json", settings);
        QTEST(found(box), "problems");
    }

    void aReviewerIsUnguardedWithoutTheGuard()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"bench", "project"}, {"guard", false}}).status, 0);
        VERIFY_CONTAINS(found(box), "reviewer-can-write");
        QCOMPARE(box.staffWith({{"bench", "project"}, {"guard", true}}).status, 0);
        QCOMPARE(found(box), "");
        box.write(".claude/settings.json", "{}");
        VERIFY_CONTAINS(found(box), "reviewer-can-write");
        VERIFY_CONTAINS(found(box), "guard-hooks");
    }

    void bringsTheTeamBackInStep()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"bench", "project"}}).status, 0);
        const auto staffed = box.snapshot();
        QFile::remove(box.path(".claude/agents/cli-developer.md"));
        box.write("CLAUDE.md", box.read("CLAUDE.md").replace("## Team", "## Crew"));
        VERIFY_CONTAINS(found(box), "missing-file");
        VERIFY_CONTAINS(found(box), "team-block");
        box.muster({"check", "--fix"});
        QCOMPARE(box.snapshot(), staffed);

        box.write(".claude/agents/cli-developer.md",
                  box.read(".claude/agents/cli-developer.md").replace("opus", "haiku"));
        VERIFY_CONTAINS(box.muster({"check"}).out, "runs on Opus, but its file says haiku");
    }

    void missesTheBenchAndADocument()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"bench", "user"}, {"docs", "docs/gone.md"}}).status, 0);
        VERIFY_CONTAINS(found(box), "bench-missing");
        QCOMPARE(box.muster({"init"}).status, 0);
        QVERIFY2(QRegularExpression("^warning missing-document:\\d+$").match(found(box)).hasMatch(),
                 qPrintable(found(box)));
    }

    void importsAHiddenAgentsFile()
    {
        const Sandbox box;
        box.write("AGENTS.md", "Use tabs.\n");
        QCOMPARE(found(box), "");
        box.write(".claude/CLAUDE.md", "Not yet `@../AGENTS.md`.");
        QCOMPARE(found(box), "warning agents-md-hidden:1");
        box.muster({"check", "--fix"});
        QCOMPARE(box.read(".claude/CLAUDE.md"), "Not yet `@../AGENTS.md`.\n\n@../AGENTS.md\n");
        QCOMPARE(found(box), "");
    }

    void reportsAFailingMapAndAForeignSkillKey()
    {
        const Sandbox box;
        box.write("docs/AGENT-SURFACES.md", "```surface:orchestrator\ndocs/**\n```\n");
        box.write(".claude/skills/s/SKILL.md", agent("s", "description: x\nversion: 1"));
        QCOMPARE(found(box), "error map-unowned:null, warning skill-keys:4");
    }
};

MUSTER_TEST(CheckTest)

} // namespace muster::test

#include "checktest.moc"
