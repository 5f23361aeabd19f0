#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class DecisionTest : public QObject
{
    Q_OBJECT

    static constexpr auto kLog = "docs/DECISION-LOG.md";

    static Output raise(const Sandbox &box, const QString &question, const QString &recommended = "b")
    {
        return box.muster({"decision", "add", question, "--option", "In memory", "--option", "On disk", "--recommend",
                           recommended, "--why", "It survives a restart", "--json"});
    }

private slots:
    void isResolvedInPlace()
    {
        const Sandbox box;
        QCOMPARE(textAt(raise(box, "Where does the cache live?").json(), "id"), "D1");
        QCOMPARE(textAt(raise(box, "And the queue?").json(), "id"), "D2");
        QCOMPARE(box.muster({"decision", "resolve", "D1", "a", "--note", "Restarts are rare"}).status, 0);

        const Json all = box.muster({"decision", "list", "--json"}).json()["decisions"];
        QCOMPARE(textAt(all[0], "question"), "Where does the cache live?");
        QCOMPARE(textAt(all[0]["options"][1], "text"), "On disk");
        QCOMPARE(textAt(all[0], "recommendation") + textAt(all[0], "choice"), "BA");
        QCOMPARE(textAt(all[0], "resolution"), "Restarts are rare");
        QCOMPARE(textAt(all[1], "status"), "open");
        const Output open = box.muster({"decision", "list", "--open"});
        QCOMPARE(open.status, 0);
        VERIFY_CONTAINS(open.out, "queue");
        QVERIFY(!open.out.contains("cache"));
        VERIFY_CONTAINS(box.muster({"decision", "resolve", "D1", "B"}).err, "already resolved");
    }

    void aDeletedNumberIsNotUsedAgain()
    {
        const Sandbox box;
        QCOMPARE(raise(box, "First?").status, 0);
        QCOMPARE(raise(box, "Second?").status, 0);
        const QByteArray log = box.read(kLog);
        box.write(kLog, log.left(log.indexOf("## D2")));
        QCOMPARE(textAt(raise(box, "Third?").json(), "id"), "D3");
    }

    void continuesALogKeptByHand()
    {
        const Sandbox box;
        const QByteArray log = "# Ours\r\n\r\n### D12 — Tabs?\r\nIn prose.\r\n\r\n```\r\n## D90: pasted\r\n```\r\n";
        box.write(kLog, log);
        QCOMPARE(textAt(raise(box, "Next?").json(), "id"), "D13");
        QVERIFY(box.read(kLog).startsWith(log));
    }

    void badInputWritesNothing()
    {
        const Sandbox box;
        VERIFY_CONTAINS(raise(box, "Which?", "C").err, "choose one of A, B");
        VERIFY_CONTAINS(box.muster({"decision", "add", "Which?", "--option", "One", "--recommend", "A"}).err,
                        "options");
        VERIFY_CONTAINS(box.muster({"decision", "resolve", "D4", "A"}).err, "no entry D4");
        QVERIFY(box.snapshot().isEmpty());
    }

    void aNumberUsedTwiceIsNamed()
    {
        const Sandbox box;
        box.write(kLog, "## D1: Ours\n\n## D1: Theirs\n");
        VERIFY_CONTAINS(box.muster({"decision", "resolve", "D1", "A"}).err, "DECISION-LOG.md:3");
    }
};

MUSTER_TEST(DecisionTest)

} // namespace muster::test

#include "decisiontest.moc"
