#include "core/project/apply.h"
#include "core/tickets/owner.h"
#include "core/tickets/reader.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

using tickets::Stage;

class BriefingTest : public QObject
{
    Q_OBJECT

    static constexpr auto kSpec = "docs/tickets/banner/spec.md";
    static constexpr auto kBuild = "docs/tickets/banner/build.md";
    static constexpr auto kBrief = "\n## BRIEF\n- **To:** intern-engineer\n- **Goal:** A new banner\n"
                                   "- **Files in scope:** `a.txt`\n- **Definition of done:** It reads well\n"
                                   "- **Out of scope:** All else\n- **Stop condition:** Any gap\n";

    static void start(const Sandbox &box, const QString &preset)
    {
        box.write(".claude/muster.json", toJsonText({{"test_command", "make test"}, {"preset", preset}}).toUtf8());
        box.write(kSpec, "# Banner\n## Files\n- `a.txt`\n## Constraints\nNone.\n## Done means\nIt prints Hello.\n"
                         "## Tests that must pass\n`make test`\n## Routing\n- Chore: yes\n");
    }

    static tickets::Ticket read(const Sandbox &box)
    {
        return tickets::readTicket(box.project(), "banner", tickets::Workflow::load(box.project()).value()).value();
    }

    static tickets::NextStep next(const Sandbox &box) { return read(box).next.value_or(tickets::NextStep()); }

    static QByteArray handoff(const QByteArray &to, const QByteArray &trigger)
    {
        return "## HANDOFF\n- **From / To:** intern-engineer (T0) -> " + to + "\n- **Trigger:** " + trigger + '\n';
    }

private slots:
    void anIncompleteBriefForTheLowestTierIsAnEscalation()
    {
        const Sandbox box;
        start(box, "tiers");
        VERIFY_CONTAINS(next(box).reason, "needs a BRIEF");

        box.append(kSpec, kBrief);
        QCOMPARE(read(box).stage, Stage::Escalated);
        QCOMPARE(next(box).who.role, "dispatcher");
        VERIFY_CONTAINS(next(box).reason, "Pattern to follow");

        box.append(kSpec, "- **Pattern to follow:** `b.txt`\n");
        QCOMPARE(read(box).stage, Stage::Ready);
        QCOMPARE(next(box).who.role, "intern-engineer");
    }

    void aTeamWithoutPacketsNeedsNoBrief()
    {
        const Sandbox box;
        start(box, "ladder");
        QCOMPARE(next(box).who.role, "junior");
    }

    void aHandoffGoesWhereItSays_data()
    {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QString>("role");
        QTest::newRow("alone") << handoff("software-engineer (T1)", "cost") << "software-engineer";
        QTest::newRow("past a tier that may not either")
            << "## Build 1: intern-engineer (junior)\nVerdict: BLOCKED\nCause: scope\n\n"
                   + handoff("senior-engineer (T2)", "irreversibility")
            << "senior-engineer";
        QTest::newRow("never to itself") << handoff("intern-engineer", "cost") << "software-engineer";
        QTest::newRow("a gap in the brief") << handoff("software-engineer", "incomplete-brief") << "dispatcher";
    }

    void aHandoffGoesWhereItSays()
    {
        QFETCH(QByteArray, report);
        QFETCH(QString, role);
        const Sandbox box;
        start(box, "tiers");
        box.write(kBuild, report);
        QCOMPARE(read(box).stage, Stage::Escalated);
        QCOMPARE(next(box).who.role, role);
        VERIFY_CONTAINS(read(box).problems.join('\n'), "Blocking question");
    }

    void aVerdictWaitsOnTheOwner()
    {
        const Sandbox box;
        start(box, "studio");
        box.write("banner.txt", "Hello");
        const QDateTime now = QDateTime::currentDateTime();
        records::Handoff ask{
            .from = "engineer", .to = "owner", .title = "Like it?", .ticket = "banner", .proofs = {"banner.txt"}};

        VERIFY_OK(planAndApply(box.project(), [&] { return tickets::planHandoff(box.project(), ask, now); }));
        box.write(kBuild, "## Build 1: engineer (senior)\nVerdict: DONE\n");
        QCOMPARE(next(box).who.role, "owner");
        VERIFY_CONTAINS(errorOf(tickets::planHandoffDone(box.project(), 1, {}, {}, now)), "waits for a verdict");

        VERIFY_OK(planAndApply(box.project(), [&] {
            return tickets::planHandoffDone(box.project(), 1, {{}, "Closer. Make it louder"}, false, now);
        }));
        QCOMPARE(read(box).stage, Stage::Rework);
        QCOMPARE(next(box).who.role, "engineer");
        VERIFY_CONTAINS(box.read("docs/tickets/banner/review-owner.md"), "> Closer. Make it louder");

        box.append(kBuild, "\n## Build 2: engineer (senior)\nVerdict: DONE\n");
        VERIFY_OK(planAndApply(box.project(), [&] { return tickets::planHandoff(box.project(), ask, now); }));
        QCOMPARE(next(box).who.role, "owner");
        VERIFY_OK(
            planAndApply(box.project(), [&] { return tickets::planHandoffDone(box.project(), 2, {}, true, now); }));
        QCOMPARE(read(box).stage, Stage::Approved);
    }
};

MUSTER_TEST(BriefingTest)

} // namespace muster::test

#include "briefingtest.moc"
