#include "core/claude/agent.h"
#include "core/claude/agentpaths.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class AgentTest : public QObject
{
    Q_OBJECT

    using Fault = Agent::Fault;

    static Agent agentWith(const QByteArray &lines)
    {
        return parseAgent("a.md", "---\nname: a\n" + lines + "\n---\nGo.\n");
    }

private slots:
    // Each row's last three columns are what Claude Code 2.1.358 made of it.
    void agreesWithClaudeCode_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("tools");
        const auto loads = [](const char *lines, const QString &description, const QString &tools) {
            QTest::newRow(QByteArray(lines).replace('\n', " | ").constData())
                << QByteArray(lines) << Fault::None << description << tools;
        };
        const auto dropped = [](const char *lines, Fault fault) {
            QTest::newRow(QByteArray(lines).replace('\n', " | ").constData())
                << QByteArray(lines) << fault << QString() << "all";
        };
        loads("description: a: b #c\ntools: Read", "a: b #c", "Read");
        loads("description: , a #c\ntools: Read", ", a", "Read");
        loads("description: aa #c\ntools: Read", "aa", "Read");
        loads("description: aa #c\nx: a: b\ntools: Read # only", "aa #c", "Read|#|only");
        loads("description: a: b\ntools: [\"Read\", Grep]", "a: b", "Read|Grep");
        loads("description: a --- b\ntools: Read", "a", "all");
        loads("description: **bold** b\ntools: *", "**bold** b", "all");
        loads("description: &a b\nx: *a\ntools:\n\t- Read", "&a b", "Read");
        loads("description: &a b\nx: *a", "b", "all");
        loads("description: \"a\n b\"\ntools:", "a b", "");
        loads("description: a\\nb\ntools: Read Bash(git log, x)", "a\nb", "Read|Bash(git log, x)");
        loads("description: \"\\ud83d\\ude00\"\ntools:\n  read: true", QString::fromUtf8("\xF0\x9F\x98\x80"), "");
        loads("description: a\ndescription: b\ntools: [\n  Read\n]", "b", "Read");
        loads("description: a\ntools: Grep\nmemory: user\ndisallowedTools: Write", "a", "Grep|Edit|Read");
        loads("description: a\nhooks:\n  pre: echo\n  Stop: echo", "a", "all");
        dropped("description: a: b\n  c", Fault::BadYaml);
        dropped("x: a: b\ndescription: |\n  c", Fault::BadYaml);
        dropped("description: Examples:", Fault::BadYaml);
        dropped("description: \"a\nb\"", Fault::BadYaml);
        dropped("description: \"a \\' b\"", Fault::BadYaml);
        dropped("description: \"a\" b", Fault::BadYaml);
        dropped("description: \"a --- b\"", Fault::BadYaml);
        dropped("description: a\nstray line", Fault::BadYaml);
        dropped("description: a\ntools:Read", Fault::BadYaml);
        dropped("description: a\nk2: a: b", Fault::BadYaml);
        dropped("description: 1e3", Fault::NoDescription);
        dropped("description: [a b]", Fault::NoDescription);
        dropped("model: opus", Fault::NoDescription);
        dropped("description: a\nname: 1.5", Fault::BadName);
        dropped("description: a\nname: a:b", Fault::BadName);
        dropped("description: a\nhooks: []", Fault::BadHooks);
        dropped("description: a\nhooks:\n  PreToolUse:\n    - command: x", Fault::BadHooks);
    }

    void agreesWithClaudeCode()
    {
        QFETCH(QByteArray, lines);
        const Agent agent = agentWith(lines);
        QTEST(agent.fault, "fault");
        QTEST(agent.loaded.description, "description");
        QTEST(agent.loaded.hasAllTools() ? "all" : agent.loaded.tools->join('|'), "tools");
    }

    void judgesTheFileAsAWhole()
    {
        const QByteArray good = "---\nname: a\ndescription: b\n---\n";
        QCOMPARE(parseAgent("a.md", "\xEF\xBB\xBF" + QByteArray(good).replace("\n", "\r\n")).loaded.description, "b");
        QCOMPARE(parseAgent("a.md", "\n" + good).fault, Fault::LateOpening);
        QCOMPARE(parseAgent("a.md", "<!-- mine -->\n" + good).written.name, "a");
        QCOMPARE(parseAgent("a.md", good.chopped(4)).fault, Fault::NoClosing);
        QCOMPARE(agentWith(QByteArray("k: v\n").repeated(1000)).fault, Fault::HeaderTooLong);
        QCOMPARE(parseAgent("a.MD", good).fault, Fault::Extension);
        QCOMPARE(parseAgent("a.md", good + QByteArray(1100 * 1024, 'x')).fault, Fault::TooLarge);
        QCOMPARE(parseAgent("a.md", QByteArray(good).replace('\n', '\r')).fault, Fault::Encoding);
        QCOMPARE(parseAgent("a.md", "# Notes\n\n---\n\n- a\n").fault, Fault::NoFrontmatter);
    }

    void readsWhatTheAuthorMeant()
    {
        const Agent agent =
            agentWith("description: Picks. <example>\nuser: \"a bin\"\n</example>\ntools: Read, Parts List");
        QCOMPARE(agent.fault, Fault::BadYaml);
        QCOMPARE(agent.faultLine, 3);
        QCOMPARE(agent.written.description, "Picks. <example>\nuser: \"a bin\"\n</example>");
        QCOMPARE(agent.written.tools, QStringList({"Read", "Parts List"}));
        QCOMPARE(agent.summary(), "Picks.");
    }

    void anEditChangesOnlyItsOwnLines()
    {
        const QString text = "---\n# why\nname: a\nmodel: opus  # costly\ntools:\n  - Read\n\nx: 1\n---\nmodel: no\n";
        QCOMPARE(withAgentField(text, "model", "haiku"), QString(text).replace("opus", "haiku"));
        QCOMPARE(withAgentField(text, "tools", {}), QString(text).remove("tools:\n  - Read\n"));
        QCOMPARE(withAgentField(text, "color", "a: b"), QString(text).replace("x: 1\n", "x: 1\ncolor: \"a: b\"\n"));
    }

    void findsAgentsBelowTheFolderAndThroughALinkLoop()
    {
        const Sandbox box;
        box.write(".claude/agents/.deep/one.md", "---\nname: a\ndescription: b\n---\n");
        box.write(box.home() + "/.claude/agents/two.md", "---\nname: a\ndescription: c\n---\n");
        QVERIFY(QFile::link("..", box.path(".claude/agents/.deep/loop")));
        QVERIFY(QFile::link("nowhere", box.path(".claude/agents/gone.md")));
        const QList<Agent> agents = readAgents(box.root());
        QCOMPARE(agents.size(), 3);
        QVERIFY(agents[0].loads() && !agents[0].shadowed);
        QCOMPARE(agents[1].fault, Fault::Unreadable);
        QVERIFY(agents[2].shadowed);
    }

    void aLinkToAVastTreeHidesNoAgent()
    {
        const Sandbox box;
        for (const char *folder : {"a", "z"})
            box.write(QString(".claude/agents/%1/one.md").arg(folder), "---\nname: a\ndescription: b\n---\n");
        for (int i = 0; i < kMaxAgentFolderEntries; ++i)
            box.write(QString("vast/deep/%1").arg(i), "");
        QVERIFY(QFile::link(box.path("vast"), box.path(".claude/agents/m")));
        const QList<Agent> agents = readAgents(box.root());
        QCOMPARE(agents.size(), 3);
        QVERIFY(agents[0].loads() && agents[1].loads());
        QCOMPARE(agents[2].fault, Fault::TooMany);
        QCOMPARE(agents[2].path, box.path(".claude/agents/m/deep"));
    }
};

MUSTER_TEST(AgentTest)

} // namespace muster::test

#include "agenttest.moc"
