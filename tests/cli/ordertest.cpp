#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class OrderTest : public QObject
{
    Q_OBJECT

    static void plan(const Sandbox &box, const QByteArray &slug, const QByteArray &routing = {},
                     const QByteArray &file = {})
    {
        addToTicket(box, slug, "spec.md",
                    specOf(slug, {file.isEmpty() ? slug + ".go" : file}, "\n## Routing\n" + routing));
        QTest::qSleep(10); // Age decides last.
    }

    static QString orderIn(const Sandbox &box)
    {
        QStringList slugs;
        const Json next = box.muster({"next", "--json"}).json();
        for (const Json &ticket : next["tickets"])
            slugs.append((QStringList{textAt(ticket, "slug")} + listAt(ticket, "waits_for")).join('<'));
        return slugs.join(' ');
    }

private slots:
    void goesByWaitPriorityProgressReachAndAge()
    {
        const Sandbox box;
        plan(box, "docs", "- Priority: high\n- Depends on: api, cli\n");
        plan(box, "older");
        plan(box, "newer");
        plan(box, "api", "- Depends on: store\n");
        plan(box, "cli", "- Depends on: store\n");
        plan(box, "store");
        plan(box, "built");
        plan(box, "urgent", "- **Priority:** High\n");
        plan(box, "later", "- Priority: low\n");
        addToTicket(box, "built", "build.md", buildOf(1, "mid", "DONE"));
        QCOMPARE(orderIn(box), "urgent built store older newer later docs<api<cli api<store cli<store");
        const Json status = box.muster({"status", "--json"}).json();
        QCOMPARE(listAt(status, "critical_path"), QStringList({"store", "api", "docs"}));
        QVERIFY(!listAt(status, "parallel").contains("api"));
        VERIFY_CONTAINS(box.muster({"next", "api"}).out, "Waits for store");

        QCOMPARE(box.muster({"close", "store", "--force"}).status, 0);
        QCOMPARE(orderIn(box), "urgent built api cli older newer later docs<api<cli");
    }

    void begunWorkKeepsItsFilesButNeverFromItsDependency()
    {
        const Sandbox box;
        plan(box, "urgent", "- Priority: high\n", "a.go");
        plan(box, "begun", {}, "a.go");
        addToTicket(box, "begun", "tests.md", "Verdict: WRITTEN\n");
        QCOMPARE(orderIn(box), "begun urgent<begun");
        QCOMPARE(box.muster({"ticket", "begun", "--depends-on", "urgent"}).status, 0);
        QCOMPARE(orderIn(box), "urgent begun<urgent");
    }

    void aDependencyThatCannotBeMetIsNamed()
    {
        const Sandbox box;
        plan(box, "aa", "- Depends on: bb\n");
        plan(box, "bb", "- Depends on: cc\n");
        plan(box, "cc", "- Depends on: aa\n");
        plan(box, "self", "- Depends on: self\n");
        plan(box, "gone");
        plan(box, "dd", "- Depends on: gone, never\n");
        VERIFY_CONTAINS(box.muster({"drop", "gone"}).out, "wait until you take it out of their specs: dd");
        const QString listed = box.muster({"tickets"}).out;
        for (const char *part :
             {"aa → bb → cc → aa", "self → self", "gone, which was dropped", "never, but there is no such ticket"})
            VERIFY_CONTAINS(listed, part);
        QCOMPARE(listAt(box.muster({"next", "--json"}).json(), "parallel"), QStringList());
    }

    void routingIsReadAsPeopleWriteIt_data()
    {
        QTest::addColumn<QByteArray>("routing");
        QTest::addColumn<QString>("problem");
        QTest::newRow("backticks") << QByteArray("* depends on: `a-1` and `B`\r\n") << "";
        QTest::newRow("remarks") << QByteArray("- Depends on: a-1 (schema, types), b for the rest\n") << "";
        QTest::newRow("links") << QByteArray("Depends on: [a-1](../a-1/spec.md); docs/tickets/b/\n") << "";
        QTest::newRow("a list") << QByteArray("- Depends on:\n  - a-1: the schema\n  - b\n- Level: mid\n") << "";
        QTest::newRow("two lines") << QByteArray("- Depends on: a-1\n- Depends on: b\n- Labels: none\n") << "";
        QTest::newRow("spaces") << QByteArray("- Depends on: a-1 b\n") << "";
        QTest::newRow("wrapped") << QByteArray("- Depends on: a-1,\n  b\n") << "";
        QTest::newRow("a slip") << QByteArray("- Depends on: a-1, b\n- Priorty: high\n") << "\"Priority:\"";
        QTest::newRow("another word") << QByteArray("- Depends on: a-1, b\n- Blocked by: c\n") << "\"Depends on:\"";
        QTest::newRow("a value") << QByteArray("- Depends on: a-1, b\n- Priority: asap\n") << "not a priority";
    }

    void routingIsReadAsPeopleWriteIt()
    {
        QFETCH(const QByteArray, routing);
        QFETCH(const QString, problem);
        const Sandbox box;
        plan(box, "a-1");
        plan(box, "b");
        plan(box, "it", routing);
        const Json ticket = box.muster({"next", "it", "--json"}).json();
        QCOMPARE(listAt(ticket, "depends_on"), QStringList({"a-1", "b"}));
        QCOMPARE(ticket["problems"].size(), problem.isEmpty() ? 0U : 1U);
        VERIFY_CONTAINS(listAt(ticket, "problems").join(' '), problem);
        box.muster({"ticket", "it", "--depends-on", "b"});
        QCOMPARE(listAt(box.muster({"next", "it", "--json"}).json(), "depends_on"), QStringList{"b"});
    }

    void aTitleMakesATicketAndFiltersFindIt()
    {
        const Sandbox box;
        plan(box, "other", "- Level: senior\n");
        QCOMPARE(box.muster({"ticket", "Add a --since flag", "--priority", "high", "--labels", "cli,good first issue"})
                     .status,
                 0);
        const auto found = [&](const QString &key, const QString &value) {
            const Json tickets = box.muster({"tickets", "--json", "--" + key, value}).json()["tickets"];
            return tickets.size() == 1 ? textAt(tickets[0], "slug") : QString::number(tickets.size());
        };
        QCOMPARE(found("label", "Good First Issue"), "add-a-since-flag");
        QCOMPARE(found("priority", "high"), "add-a-since-flag");
        QCOMPARE(found("level", "senior"), "other");
        QCOMPARE(found("role", "senior"), "other");
        QCOMPARE(box.muster({"tickets", "--priority", "hihg"}).status, 2);
        QCOMPARE(box.muster({"next", "add a --since flag"}).status, 0);
    }

    void theGuardStartsNoBuilderBeforeItsTurn()
    {
        const GuardedProject box;
        box.write("PENDING.md", "- [ ] `two`: The rest (needs: one)\n");
        QCOMPARE(HookCaller(box).start("mid", "docs/tickets/two/").verdict(), "waiting");
        QCOMPARE(HookCaller(box).start("scout", "docs/tickets/two/").verdict(), "allowed");
        box.muster({"close", "one", "--force"});
        QCOMPARE(HookCaller(box).start("mid", "docs/tickets/two/").verdict(), "allowed");
    }
};

MUSTER_TEST(OrderTest)

} // namespace muster::test

#include "ordertest.moc"
