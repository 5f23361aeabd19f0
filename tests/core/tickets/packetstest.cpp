#include "core/tickets/records/packets.h"
#include "tests/support/suite.h"

namespace muster::test {

class PacketsTest : public QObject
{
    Q_OBJECT

    static QList<records::Packet> read(const QString &text)
    {
        return records::packetsOf(markdown::Document::parse(text).value());
    }

    static QString handoff(const QString &route)
    {
        return "## HANDOFF\n" + route + R"(
- **Trigger:** `security-surface`
- **Task as given:** Rotate the signing key.
- **Done so far:** Nothing.
- **Files touched:** none
- **Blocking question:** May old sessions
  be ended?
- **Options considered:**
  - A: end them
  - B: accept both keys for a day
- **Reversibility:** reversible-with-effort, as the old key is kept
- **Evidence:** src/__init__.py:4
)";
    }

private slots:
    void readsAHandoff_data()
    {
        QTest::addColumn<QString>("route");
        QTest::newRow("arrow") << "- **From / To:** intern-engineer (T0) -> software-engineer (T1)";
        QTest::newRow("code spans") << "* From/To: `intern-engineer` → `software-engineer`";
        QTest::newRow("apart") << "- **From**: intern-engineer\n- **to**: Software-Engineer (T1)";
    }

    void readsAHandoff()
    {
        QFETCH(QString, route);
        const records::Packet packet = read(handoff(route)).value(0);
        QCOMPARE(packet.kind, records::Packet::Escalation);
        QCOMPARE(packet.from, "intern-engineer");
        QCOMPARE(packet.to, "software-engineer");
        QCOMPARE(packet.missing, QStringList());
        QCOMPARE(packet.fields.last().value, "src/__init__.py:4");
    }

    void namesWhatIsMissing()
    {
        QString text = handoff("- **From / To:** intern-engineer");
        text.replace("`security-surface`", "it looked hard").replace("Nothing.", "<each attempt>");
        QCOMPARE(read(text).value(0).missing, QStringList({"From / To", "Trigger", "Done so far"}));
    }

    void onlyAJuniorNeedsAPattern()
    {
        const records::Packet brief =
            read("## Brief\n- To: intern-engineer\n- Goal: Fix it\n- Files in scope: `a`\n"
                 "- Definition of done: Fixed\n- Out of scope: TBD\n- Stop condition: Any gap\n")
                .value(0);
        QCOMPARE(records::gapsFor(brief, Level::Junior), QStringList({"Pattern to follow", "Out of scope"}));
        QCOMPARE(records::gapsFor(brief, Level::Mid), QStringList{"Out of scope"});
    }

    void proseAndFencesAreNoPackets()
    {
        QCOMPARE(read("## Brief history\n- To: me\n\n```\n" + handoff({}) + "```\n").size(), 0);
    }
};

MUSTER_TEST(PacketsTest)

} // namespace muster::test

#include "packetstest.moc"
