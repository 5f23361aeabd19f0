#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class McpTest : public QObject
{
    Q_OBJECT

    static QList<Json> replies(const Sandbox &box, const QByteArray &lines)
    {
        QList<Json> all;
        for (const QString &line : box.muster({"mcp"}, lines).out.split('\n', Qt::SkipEmptyParts))
            all.append(parseJson(line.toUtf8()).value());
        return all;
    }

    static QByteArray request(const char *method, const Json &params = Json::object())
    {
        return toJsonText({{"jsonrpc", "2.0"}, {"id", 7}, {"method", method}, {"params", params}}, -1).toUtf8();
    }

    static Json call(const Sandbox &box, const char *tool, const Json &arguments)
    {
        return replies(box, request("tools/call", {{"name", tool}, {"arguments", arguments}})).value(0)["result"];
    }

    static QString said(const Json &result) { return textAt(result["content"][0], "text"); }

private slots:
    void greetsAndListsItsTools()
    {
        const Sandbox box;
        const QByteArray notification = toJsonText({{"method", "notifications/initialized"}}, -1).toUtf8();
        const QList<Json> all = replies(box, request("initialize", {{"protocolVersion", "2025-06-18"}}) + notification
                                                 + "\r\n" + request("tools/list"));
        QCOMPARE(all.size(), 2);
        QCOMPARE(textAt(all[0]["result"], "protocolVersion"), "2025-06-18");
        QStringList names;
        for (const Json &tool : all[1]["result"]["tools"])
            names.append(textAt(tool, "name"));
        QCOMPARE(names, QStringList({"tickets", "next", "recall", "remember", "add_backlog_item", "add_draft"}));
    }

    void addsToTheBacklogAndStartsDraftsInOrder()
    {
        const Sandbox box;
        call(box, "add_backlog_item", {{"text", "Cache\n## it"}});
        QCOMPARE(box.read("PENDING.md"), "# Backlog\n\n- [ ] Cache ## it\n");
        call(box, "add_draft", {{"title", "Alpha docs"}, {"priority", "high"}, {"depends_on", Json::array({"store"})}});
        call(box, "add_draft",
             {{"title", "Store"}, {"what", "## Files\n- `a.go`"}, {"done_means", Json::array({"It stores"})}});
        const Json rows = Json::parse(said(call(box, "tickets", Json::object())).toStdString())["tickets"];
        QCOMPARE(textAt(rows[0], "slug") + ' ' + textAt(rows[0], "stage"), "store draft");
        QCOMPARE(listAt(rows[1], "waits_for"), QStringList{"store"});
    }

    void recallsWhatWasRememberedOrDecided()
    {
        const Sandbox box;
        const Json fact = {{"fact", "Retries back off\n# for 30 s"}, {"source", "net/retry.go:12"}};
        QVERIFY(call(box, "remember", fact)["isError"] == false);
        QVERIFY(call(box, "remember", fact)["isError"] == false);
        QCOMPARE(box.read("docs/tickets/FACTS.md").count("- Retries back off # for 30 s (`net/retry.go:12`)\n"), 1);
        QCOMPARE(box.muster({"decision", "add", "Which queue?", "--option", "Redis", "--option", "Files", "--recommend",
                             "B"})
                     .status,
                 0);

        VERIFY_CONTAINS(said(call(box, "recall", {{"query", "retrying"}})), "net/retry.go:12");
        VERIFY_CONTAINS(said(call(box, "recall", {{"query", "queues"}})), "DECISION-LOG.md");
    }

    void tellsWhoIsNext()
    {
        const Sandbox box;
        QCOMPARE(box.muster({"ticket", "csv-export"}).status, 0);
        VERIFY_CONTAINS(said(call(box, "tickets", {})), "csv-export");
        const Json built = call(box, "tickets", {{"stage", "built"}});
        QVERIFY(valueAt(built, "isError") == false);
        QVERIFY(!said(built).contains("csv-export"));
        VERIFY_CONTAINS(said(call(box, "next", {{"slug", "csv-export"}})), "architect");
    }

    void badMessagesAreAnsweredAndItCarriesOn()
    {
        const Sandbox box;
        const QList<Json> all = replies(box, "{oops\n[]\n" + QByteArray(1000, '[') + '\n' + request("dance")
                                                 + request("tools/call", {{"name", "forget"}}) + request("ping"));
        QList<int> codes;
        for (const Json &reply : all)
            codes.append(reply.contains("error") ? reply["error"]["code"].get<int>() : 0);
        QCOMPARE(codes, QList<int>({-32700, -32600, -32700, -32601, -32602, 0}));

        QVERIFY(call(box, "recall", {{"query", 3}})["isError"] == true);
        QCOMPARE(call(box, "next", {{"slug", "../.."}})["isError"], true);
        QCOMPARE(call(box, "remember", {{"fact", " "}})["isError"], true);
        QVERIFY(box.snapshot().isEmpty());
    }

    void isOptInAndKeepsOtherServers()
    {
        const Sandbox box;
        const QByteArray theirs = "{\n\t\"mcpServers\": {\n\t\t\"db\": {}\n\t}\n}\n";
        box.write(".mcp.json", theirs);
        const auto staff = [&](bool on) { return box.staffWith({{"practices", {{"mcp", on}}}}).status; };
        QCOMPARE(staff(false), 0);
        QCOMPARE(box.read(".mcp.json"), theirs);
        QCOMPARE(staff(true), 0);
        VERIFY_CONTAINS(box.read(".mcp.json"), "\"muster\"");
        VERIFY_CONTAINS(box.read(".claude/agents/scout.md"), "mcp__muster");
        QCOMPARE(staff(false), 0);
        QCOMPARE(box.read(".mcp.json"), theirs);
    }
};

MUSTER_TEST(McpTest)

} // namespace muster::test

#include "mcptest.moc"
