#include "core/claude/agent.h"
#include "tests/conformance/claudecode.h"

namespace muster::test::conformance {

/// What Muster reads from Claude Code's files, held against Claude Code itself.
class ReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void theSameAgentsLoadWithTheSameDescriptions()
    {
        const QByteArrayList descriptions{"plain",     "a: b",     "a #b",     "a --- b",   "\"a --- b\"",
                                          "Examples:", "@a",       "[a]",      "12",        "\"a\" b",
                                          "\"a\n b\"", "\"a\nb\"", "a\n  b",   "a: b\n  c", "|\n  a: b",
                                          "'it's'",    ", a #b",   ", a\n  b", "a\tb"};
        const QByteArrayList endings{
            "", "x: a: b\n", "stray\n", "tools:\n\t- Read\n", "hooks: []\n", "hooks:\n  pre: x\n"};
        const Sandbox box;
        int count = 0;
        for (const QByteArray &description : descriptions) {
            for (const QByteArray &ending : endings) {
                const QByteArray name = "agent-" + QByteArray::number(++count);
                box.write(".claude/agents/" + name + ".md",
                          "---\nname: " + name + "\ndescription: " + description + '\n' + ending + "---\nGo.\n");
            }
        }
        const Run run = ClaudeCode{box}.play({});
        VERIFY_AS_SCRIPTED(run);
        const QList<Agent> agents = readAgents(box.root());
        QCOMPARE(agents.size(), count);
        for (const Agent &file : agents) {
            QVERIFY2(listAt(run.init, "agents").contains(file.name()) == file.loads(), qPrintable(file.text));
            if (file.loads())
                QVERIFY2(run.main().shown().contains(file.name() + ": " + file.loaded.description),
                         qPrintable(file.text));
        }
    }

    void costEqualsClaudeCodesOwn_data()
    {
        QTest::addColumn<int>("contextTokens");
        QTest::newRow("short prompts") << 300;
        QTest::newRow("long prompts") << 120'000;
    }

    void costEqualsClaudeCodesOwn()
    {
        QFETCH(int, contextTokens);
        const Sandbox box;
        QCOMPARE(box.muster({"init"}).status, 0);
        QCOMPARE(box.muster({"ticket", "csv-export"}).status, 0);
        const Steps steps{bash("true"), agent("junior", "Do docs/tickets/csv-export", {bash("true")}),
                          agent("mid", "Look."), agent("general-purpose", "Look.", {agent("scout", "Look further.")})};
        const Run run = ClaudeCode{.box = box, .contextTokens = contextTokens}.play(steps);
        VERIFY_AS_SCRIPTED(run);

        const Json report = box.muster({"cost", "--json", "--by", "model"}).json();
        QCOMPARE(report["rows"].size(), 3U);
        QCOMPARE(run.result["modelUsage"].size(), 3U);
        for (const Json &row : report["rows"]) {
            const Json &own = valueAt(run.result["modelUsage"], row["model"].get<std::string>());
            QCOMPARE(row["input_tokens"].get<int>(), own.at("inputTokens").get<int>());
            QCOMPARE(row["output_tokens"].get<int>(), own.at("outputTokens").get<int>());
            QCOMPARE(row["cache_read_tokens"].get<int>(), own.at("cacheReadInputTokens").get<int>());
            QCOMPARE(row["cache_write_tokens"].get<int>(), own.at("cacheCreationInputTokens").get<int>());
        }
        QCOMPARE(report["total"]["usd"].get<float>(), run.result["total_cost_usd"].get<float>());
        VERIFY_CONTAINS(box.muster({"cost", "--by", "role,ticket"}).out.simplified(), "junior csv-export");
    }
};

MUSTER_TEST(ReadingTest)

} // namespace muster::test::conformance

#include "readingtest.moc"
