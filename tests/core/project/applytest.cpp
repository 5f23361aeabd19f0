#include "core/project/apply.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class ApplyTest : public QObject
{
    Q_OBJECT

    static Plan threeChanges(const Sandbox &box)
    {
        box.write("changed.md", "old\n");
        box.write("removed.md", "old\n");
        Plan plan(box.root(), "Three changes");
        std::ignore = plan.write("deep/down/new.md", "new\n");
        std::ignore = plan.remove("removed.md");
        std::ignore = plan.write("changed.md", "new\n");
        return plan;
    }

private slots:
    void appliesAndUndoes()
    {
        const Sandbox box;
        const Plan plan = threeChanges(box);
        const auto mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadUser | QFile::WriteUser
                          | QFile::ExeUser;
        QVERIFY(QFile::setPermissions(box.path("changed.md"), mode));
        const auto before = box.snapshot();

        VERIFY_OK(applyPlan(plan));
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"changed.md", "new\n"}, {"deep/down/new.md", "new\n"}}));
        QCOMPARE(QFile::permissions(box.path("changed.md")), mode);

        const Result<Plan> undone = undo(box.project());
        VERIFY_OK(undone);
        QCOMPARE(undone->title(), "Three changes");
        QCOMPARE(box.snapshot(), before);
        QVERIFY(!box.exists("deep"));
        QCOMPARE(planUndo(box.project()).error().code, Error::NotFound);
    }

    void undoByTitlePassesOverLaterPlans()
    {
        const Sandbox box;
        VERIFY_OK(applyPlan(threeChanges(box)));
        Plan later(box.root(), "An agent's entry");
        VERIFY_OK(later.write("log.md", "entry\n"));
        VERIFY_OK(applyPlan(later));

        VERIFY_OK(undo(box.project(), {"Three changes"}));
        QCOMPARE(box.read("changed.md"), "old\n");
        QCOMPARE(box.read("log.md"), "entry\n");
        QCOMPARE(planUndo(box.project())->title(), "An agent's entry");
    }

    void undoLeavesABenchThatALaterProjectMayUse()
    {
        const Sandbox box;
        const QString bench = box.home() + "/.claude/agents/mid.md";
        Plan first = threeChanges(box);
        VERIFY_OK(first.write(bench, "mid\n"));
        VERIFY_OK(applyPlan(first));
        QCOMPARE(planUndo(box.project())->changes().last().action, Change::Remove);

        Plan other(box.home() + "/other", "Staff another project");
        VERIFY_OK(other.write("CLAUDE.md", "team\n"));
        VERIFY_OK(applyPlan(other));
        VERIFY_OK(undo(box.project()));
        QCOMPARE(box.read("changed.md"), "old\n");
        QVERIFY(box.exists(bench));
    }

    void fileChangedSincePlanningStopsEverything()
    {
        const Sandbox box;
        const Plan plan = threeChanges(box);
        box.append("changed.md", "theirs\n");
        const auto before = box.snapshot();
        QCOMPARE(applyPlan(plan).error().code, Error::Conflict);
        QCOMPARE(box.snapshot(), before);
    }

    void readOnlyFileStopsEverything()
    {
        const Sandbox box;
        const Plan plan = threeChanges(box);
        QVERIFY(QFile::setPermissions(box.path("changed.md"), QFile::ReadOwner));
        const auto before = box.snapshot();
        VERIFY_CONTAINS(errorOf(applyPlan(plan)), "read-only");
        QCOMPARE(box.snapshot(), before);
    }

    void failureHalfwayIsRolledBack()
    {
        const Sandbox box;
        Plan plan = threeChanges(box);
        VERIFY_OK(plan.write(QString(300, 'x'), "a name too long for the file system\n"));
        const auto before = box.snapshot();
        QCOMPARE(applyPlan(plan).error().code, Error::System);
        QCOMPARE(box.snapshot(), before);
        QVERIFY(!box.exists("deep"));
    }

    void whatCannotBeReadIsNotPlannedOver()
    {
        const Sandbox box;
        QCOMPARE(box.run("mkfifo", {"pipe.md"}).status, 0);
        QCOMPARE(box.run("truncate", {"-s", "33M", "huge.md"}).status, 0);
        QVERIFY(QFile::link("loop.md", box.path("loop.md")));
        box.write("locked.md", "secret\n");
        QVERIFY(QFile::setPermissions(box.path("locked.md"), QFile::WriteOwner));

        Plan plan(box.root(), {});
        VERIFY_CONTAINS(errorOf(plan.write("pipe.md", "x")), "not a regular file");
        VERIFY_CONTAINS(errorOf(plan.write("huge.md", "x")), "32 MiB");
        VERIFY_CONTAINS(errorOf(plan.write("loop.md", "x")), "leads back to itself");
        VERIFY_CONTAINS(errorOf(plan.write("../beside.md", "x")), "outside the project");
        // Root reads every file.
        if (!QFileInfo(box.path("locked.md")).isReadable())
            VERIFY_CONTAINS(errorOf(plan.write("locked.md", "x")), "cannot read");
        QVERIFY(!plan.writesAnything());
    }
};

MUSTER_TEST(ApplyTest)

} // namespace muster::test

#include "applytest.moc"
