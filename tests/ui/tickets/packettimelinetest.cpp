#include "core/tickets/reader.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/tickets/timeline.h"

namespace muster::test {

class PacketTimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void showsPacketsWhereTheyHappened()
    {
        const Sandbox box;
        box.write("docs/tickets/banner/spec.md", "# Banner\n## BRIEF\n- To: mid\n- Goal: a\n- Files in scope: b\n"
                                                 "- Definition of done: c\n- Out of scope: d\n- Stop condition: e\n");
        box.write("docs/tickets/banner/build.md",
                  "## Build 1: mid (mid)\nVerdict: BLOCKED\n\n## HANDOFF\n- Trigger: cost\n");
        const tickets::Workflow workflow(Team{.testCommand = "make test"});
        const QList<ui::Moment> moments =
            ui::momentsOf(box.project(), tickets::readTicket(box.project(), "banner", workflow).value(), workflow);

        QCOMPARE(moments.size(), 5);
        QCOMPARE(moments[1].label, "Brief");
        QCOMPARE(moments[3].label, "Escalation · incomplete");
        QCOMPARE(moments[3].line, 4);
        VERIFY_CONTAINS(moments[3].detail, "Blocking question");
    }
};

MUSTER_TEST(PacketTimelineTest)

} // namespace muster::test

#include "packettimelinetest.moc"
