#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class CostTest : public QObject
{
    Q_OBJECT

    static QByteArray lineOf(const Json &json) { return QByteArray::fromStdString(json.dump()) + '\n'; }

    static QByteArray prompt(const QString &cwd, const QString &text)
    {
        return lineOf({{"type", "user"}, {"cwd", cwd}, {"message", {{"content", text}}}});
    }

    static QByteArray reply(const char *id, const char *model, const Json &usage, const char *day = "2026-11-02")
    {
        return lineOf({{"type", "assistant"},
                       {"timestamp", QString(day) + "T12:00:00.000Z"},
                       {"message", {{"id", id}, {"model", model}, {"usage", usage}}}});
    }

    static Json output(int tokens) { return {{"output_tokens", tokens}}; }

    static void writeSession(const Sandbox &box, const QString &start, const QString &id, const QByteArray &replies)
    {
        box.write(box.transcriptFolder(start) + '/' + id + ".jsonl", prompt(start, "a secret") + replies);
    }

    static void writeSubagent(const Sandbox &box, const QString &id, const Json &meta, const QByteArray &lines)
    {
        const QString stem = box.transcriptFolder() + "/s/subagents/agent-" + id;
        box.write(stem + ".meta.json", lineOf(meta));
        box.write(stem + ".jsonl", lines);
    }

    static QStringList outputsOf(const Sandbox &box, const QStringList &arguments = {})
    {
        QStringList rows;
        const Json report = box.muster(QStringList{"cost", "--json"} + arguments).json();
        for (const Json &row : report["rows"])
            rows.append(QStringList{textAt(row, "role"), textAt(row, "ticket"), textAt(row, "day"),
                                    QString::number(row["output_tokens"].get<int>())}
                            .join(' ')
                            .simplified());
        rows.sort();
        return rows;
    }

private slots:
    void countsEachReplyOnceAtItsFullest()
    {
        const Sandbox box;
        writeSession(box, box.root(), "s", reply("a", "opus", output(1)) + reply("a", "opus", output(5)));
        writeSubagent(box, "1", {{"agentType", "fork"}},
                      reply("a", "opus", output(90)) + reply("b", "opus", output(7)));
        QCOMPARE(outputsOf(box), QStringList({"architect 90", "fork 7"}));
    }

    void bindsSubagentsToTickets()
    {
        const Sandbox box;
        box.write("docs/tickets/csv-export/spec.md", "");
        box.write("docs/tickets/fix/spec.md", "");
        const auto work = [&](const char *id, const char *text) {
            return prompt(box.root(), text) + reply(id, "haiku", output(1));
        };
        writeSubagent(box, "1", {{"agentType", "mid"}},
                      work("a", "Read docs/tickets/FACTS.md, then docs/tickets/gone."));
        writeSubagent(box, "0", {{"agentType", "scout"}, {"spawnDepth", 2}, {"parentAgentId", "1"}},
                      work("b", "Look."));
        writeSubagent(box, "2", {{"agentType", "qa"}, {"description", "Test csv-export"}}, work("c", "Go."));
        writeSubagent(box, "3", {{"agentType", "pm"}}, work("d", "Please fix the backlog."));
        QCOMPARE(outputsOf(box), QStringList({"mid gone 1", "pm 1", "qa csv-export 1", "scout gone 1"}));
    }

    void takesSubfoldersButNotANeighbourOfTheSameName()
    {
        const Sandbox box;
        writeSession(box, box.root() + "/old", "inside", reply("a", "opus", output(1)));
        writeSession(box, box.root() + "-old", "beside", reply("b", "opus", output(20)));
        QCOMPARE(outputsOf(box), QStringList{"architect 1"});
    }

    void groupsByDaySinceADate()
    {
        const Sandbox box;
        writeSession(box, box.root(), "s", reply("a", "opus", output(1)) + reply("b", "opus", output(2), "2026-11-09"));
        QCOMPARE(outputsOf(box, {"--by", "day"}).size(), 2);
        QCOMPARE(outputsOf(box, {"--since", "2026-11-05"}), QStringList{"architect 2"});
        QCOMPARE(box.muster({"cost", "--since", "Monday"}).status, 2);
    }

    // The expected sums are Claude Code's own for these requests.
    void pricesAsClaudeCodeDoes_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<double>("usd");
        QTest::newRow("all four") << reply("a", "claude-opus-5-6",
                                           {{"input_tokens", 3300},
                                            {"output_tokens", 1650},
                                            {"cache_read_input_tokens", 9900},
                                            {"cache_creation_input_tokens", 660}})
                                  << 0.05148;
        QTest::newRow("an hour's cache") << reply(
            "a", "claude-haiku-4-5-20251001",
            {{"cache_creation_input_tokens", 1000}, {"cache_creation", {{"ephemeral_1h_input_tokens", 1000}}}})
                                         << 0.002;
        QTest::newRow("at the threshold") << reply("a", "claude-haiku-5-5", {{"input_tokens", 100000}}) << 0.01;
        QTest::newRow("long prompt") << reply("a", "claude-haiku-5-5", {{"input_tokens", 300000}}) << 0.15;
        QTest::newRow("fast") << reply("a", "claude-opus-4-7", {{"input_tokens", 1000}, {"speed", "fast"}}) << 0.03;
        QTest::newRow("US") << reply("a", "claude-opus-5", {{"input_tokens", 1000}, {"inference_geo", "us"}}) << 0.0055;
    }

    void pricesAsClaudeCodeDoes()
    {
        QFETCH(QByteArray, line);
        const Sandbox box;
        writeSession(box, box.root(), "s", line);
        QTEST(box.muster({"cost", "--json"}).json()["rows"][0]["usd"].get<double>(), "usd");
    }

    void anUnknownModelHasNoPriceUntilTheUserGivesOne()
    {
        const Sandbox box;
        writeSession(box, box.root(), "s", reply("a", "local", output(1000000)));
        const Output unknown = box.muster({"cost", "--json"});
        QVERIFY(unknown.json()["rows"][0]["usd"].is_null());
        VERIFY_CONTAINS(unknown.err, "no price for local");

        Json price{{"input", 0}, {"output", 3}, {"cache_read", 0}, {"cache_write", 0}};
        box.write(box.home() + "/.claude/muster-prices.json", lineOf({{"models", {{"local", price}}}}));
        QCOMPARE(box.muster({"cost", "--json"}).json()["total"]["usd"].get<double>(), 3.0);

        price["output"] = "3";
        box.write("prices.json", lineOf({{"models", {{"local", price}}}}));
        VERIFY_CONTAINS(box.muster({"cost", "--prices", "prices.json"}).err, "prices.json: local: \"output\"");
    }

    void comparesWithTheConfiguredAndTheLeadModel()
    {
        const Sandbox box;
        box.write(".claude/agents/junior.md", "---\nname: junior\ndescription: x\nmodel: haiku\n---\n");
        writeSession(box, box.root(), "s", reply("a", "claude-opus-5-6", output(100000)));
        writeSubagent(box, "1", {{"agentType", "junior"}}, reply("b", "claude-sonnet-5-6", output(100000)));
        const QString text = box.muster({"cost"}).out;
        VERIFY_CONTAINS(text, "$3.00");
        VERIFY_CONTAINS(text, "would have cost $4.00 on claude-opus-5-6");
        VERIFY_CONTAINS(text, "junior is configured for haiku, but ran on claude-sonnet-5-6");
        QVERIFY(!text.contains("secret"));
    }

    void countsBadLinesButNotAnUnfinishedOne()
    {
        const Sandbox box;
        const QByteArray halfAnEmoji = reply("a", "opus", output(1)).replace("\"id\"", "\"text\":\"\\ud83d\",\"id\"");
        writeSession(box, box.root(), "s",
                     halfAnEmoji + "broken\n\r\n" + QByteArray(9 << 20, 'x') + '\n'
                         + reply("b", "opus", output(2)).replace("\n", "\r\n")
                         + reply("c", "opus", output(4)).chopped(9));
        QCOMPARE(outputsOf(box), QStringList{"architect 3"});
        QCOMPARE(box.muster({"cost", "--json"}).json()["bad_lines"].get<int>(), 2);
    }
};

MUSTER_TEST(CostTest)

} // namespace muster::test

#include "costtest.moc"
