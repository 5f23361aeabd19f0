#include "core/tickets/create.h"
#include "core/tickets/reader.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class LadderTest : public QObject
{
    Q_OBJECT

    void add(const QString &file, const QByteArray &text) { addToTicket(*m_sandbox, "work", file, text); }

    void staff(const QByteArray &keys)
    {
        m_sandbox->write(".claude/muster.json",
                         "{\"version\": 1, \"name\": \"x\", \"description\": \"X.\", \"test_command\": \"make\", "
                             + keys + "}");
    }

    tickets::Ticket ticket()
    {
        return tickets::readTicket(m_sandbox->project(), "work", tickets::Workflow::load(m_sandbox->project()).value())
            .value();
    }

    // "escalated: mid".
    QString standing()
    {
        const tickets::Ticket read = ticket();
        return nameOf(read.stage) + ": " + (read.next ? labelOf(read.next->who) : "nobody");
    }

    std::unique_ptr<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }
    void cleanup() { m_sandbox.reset(); }

    void aFeatureGoesFromSpecToLog()
    {
        staff("\"kind\": \"cli\", \"addons\": [\"security-reviewer\"]");
        add("spec.md", tickets::startingText("spec.md", "work", tickets::Workflow(Team())).toUtf8());
        QCOMPARE(standing(), "draft: architect");
        add("scout.md", "# Scout: times\n\n## 1. Where are flags parsed?\n`main.go:20`\n");
        QCOMPARE(standing(), "draft: architect");
        m_sandbox->write("docs/tickets/work/spec.md",
                         specOf("Add --since", {"main.go"}, "## Routing\n- Role: cli-developer\n"));
        QCOMPARE(standing(), "ready: qa (mid)");
        add("tests.md", "## Tests: qa\nVerdict: WRITTEN\n");
        QCOMPARE(standing(), "tested: cli-developer (senior)");
        QCOMPARE(ticket().next->prompt, "cli-developer: in docs/tickets/work/, read spec.md, scout.md, tests.md; "
                                        "build it, in 2 attempts, and append to build.md.");
        add("build.md", buildOf(1, "cli-developer (senior)", "DONE"));
        QCOMPARE(standing(), "built: reviewer (senior)");
        QCOMPARE(ticket().next->alongside.value(0).first.role, "security-reviewer");
        add("review.md", reviewOf(1, "PASS"));
        QCOMPARE(standing(), "built: security-reviewer (senior)");
        add("review-security-reviewer.md", reviewOf(1, "PASS"));
        QCOMPARE(standing(), "approved: architect");
        m_sandbox->write("docs/tickets/LOG.md", "| 2026-10-10 | work | cli-developer | none | PASS |\n");
        QCOMPARE(standing(), "done: nobody");
    }

    void aRenameClimbsTheLadder()
    {
        add("spec.md", specOf("Rename package filter to sieve", {"filter/", "sieve/", "main.go", "alert.go"}));
        QCOMPARE(standing(), "ready: junior");
        add("build.md", "## junior\nVerdict: FAILED after two attempts. It looks mechanical.\n\n");
        QCOMPARE(standing(), "escalated: mid");
        add("build.md", "## mid\nVerdict: FAILED\n\n");
        QCOMPARE(standing(), "escalated: senior");
        add("build.md", "## senior\nVerdict: FAILED\n\n");
        QCOMPARE(standing(), "escalated: architect");
        add("build.md", "## architect\nVerdict: DONE\n\n");
        QCOMPARE(standing(), "built: architect");
        QCOMPARE(ticket().escalations(), 3);
    }

    void stages_data()
    {
        QTest::addColumn<QByteArray>("build");
        QTest::addColumn<QByteArray>("review");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &build, const QByteArray &review, const char *expected) {
            QTest::newRow(name) << build << review << expected;
        };
        const QByteArray done = buildOf(1, "mid", "DONE");
        const QByteArray twice = done + buildOf(2, "mid", "DONE");
        const QByteArray note = "## Architect note\nUse UTC.\n";
        row("the skip", buildOf(1, "junior", "FAILED", "logic"), "", "escalated: senior");
        row("partial", buildOf(1, "junior", "PARTIAL"), "", "escalated: mid");
        row("decision", buildOf(1, "junior", "BLOCKED", "decision"), "", "escalated: architect");
        row("scope", buildOf(1, "mid", "BLOCKED", "scope"), "", "escalated: architect");
        row("answered", buildOf(1, "mid", "BLOCKED", "scope") + note, "", "escalated: mid");
        row("answered, passed", buildOf(1, "mid", "BLOCKED") + note, "PASS\n", "approved: architect");
        row("never back down", buildOf(1, "mid", "FAILED") + buildOf(2, "junior", "FAILED"), "", "escalated: senior");
        row("project role", buildOf(1, "artist (mid)", "FAILED"), "", "escalated: senior");
        row("unsigned", "Verdict: FAILED\n", "", "escalated: senior");
        row("no verdict", "## mid\nChanged it.\n", "", "built: architect");
        row("mechanical", done, reviewOf(1, "FAIL", "mechanical"), "rework: mid");
        row("logic", done, reviewOf(1, "FAIL", "logic"), "rework: senior");
        row("no cause", buildOf(1, "senior", "DONE"), "FAIL\n", "rework: architect");
        row("rebuilt", twice, reviewOf(1, "FAIL"), "built: reviewer (senior)");
        row("rebuilt, unnumbered", twice, "FAIL\n", "built: reviewer (senior)");
        row("failed again, unnumbered", twice, "FAIL\n\n## Re-review\nVerdict: FAIL\n", "rework: senior");
        row("rework failed", done + buildOf(2, "mid", "FAILED"), reviewOf(1, "FAIL", "mechanical"),
            "escalated: senior");
        row("built after a pass", twice, reviewOf(1, "PASS"), "built: reviewer (senior)");
        row("an unnumbered pass", twice, "PASS\n", "built: reviewer (senior)");
        row("overwritten build", buildOf(2, "mid", "DONE"), reviewOf(1, "PASS"), "built: reviewer (senior)");
        row("a number repeated", done + done, reviewOf(1, "PASS"), "built: reviewer (senior)");
        row("a build to come", done, reviewOf(2, "PASS"), "built: reviewer (senior)");
        row("passed, though failed", buildOf(1, "mid", "FAILED"), reviewOf(1, "PASS"), "escalated: senior");
        row("conflict in the build", "<<<<<<< HEAD\n" + done + "=======\n>>>>>>> b\n", reviewOf(1, "PASS"),
            "built: architect");
        const QByteArray thrice = twice + buildOf(3, "mid", "DONE");
        const QByteArray twoFails = reviewOf(1, "FAIL", "mechanical") + reviewOf(2, "FAIL", "mechanical");
        row("second failure", twice, twoFails, "rework: mid");
        row("third failure", thrice, twoFails + reviewOf(3, "FAIL", "mechanical"), "rework: architect");
        row("third failure, answered", thrice, twoFails + reviewOf(3, "FAIL", "mechanical") + note, "rework: mid");
        row("another's pass", done,
            "## Review 1: reviewer (build 1)\nVerdict: FAIL\n## Review 2: mid (build 1)\nVerdict: PASS\n",
            "rework: senior");
        row("unclear review", done, "Looks plausible.\n", "built: architect");
        row("review without a build", "", "PASS\n", "approved: architect");
        row("mark and CRLF", "\xEF\xBB\xBF## mid\r\nVerdict: DONE\r\n", "\xEF\xBB\xBFPASS\r\n", "approved: architect");
    }

    void stages()
    {
        QFETCH(QByteArray, build);
        QFETCH(QByteArray, review);
        QFETCH(QString, expected);
        add("spec.md", specOf("Add a flag"));
        add("build.md", build);
        add("review.md", review);
        QCOMPARE(standing(), expected);
    }

    void withoutTestsTheSeniorBuilds()
    {
        add("spec.md", specOf("Add a flag"));
        m_sandbox->write("CLAUDE.md", "- No test suite is perfect.\n");
        QCOMPARE(standing(), "ready: qa (mid)");
        m_sandbox->append("CLAUDE.md",
                          "\n<!-- claude-stuffer:team -->\n- No test suite: x\n<!-- /claude-stuffer:team -->\n");
        QCOMPARE(standing(), "ready: senior");
    }

    void brokenTestsGoToTheSenior()
    {
        add("spec.md", specOf("Add a flag", {"a.go"}, "## Routing\n- Attempts: 3\n"));
        add("tests.md", "Verdict: BLOCKED\n");
        QCOMPARE(standing(), "escalated: senior");
        VERIFY_CONTAINS(ticket().next->prompt, "3 attempts");
    }

    void namesComeFromTheTeam()
    {
        add("spec.md", specOf("Add a flag"));
        staff("\"preset\": \"studio\"");
        QCOMPARE(standing(), "ready: engineer (senior)");
        staff("\"preset\": \"tiers\"");
        QCOMPARE(standing(), "ready: test-engineer (mid)");
        add("build.md", buildOf(1, "senior-engineer (senior)", "FAILED"));
        QCOMPARE(standing(), "escalated: principal-engineer (senior)");
        add("build.md", buildOf(2, "principal-engineer (senior)", "DONE"));
        add("review.md", reviewOf(2, "PASS"));
        QCOMPARE(standing(), "approved: dispatcher");
    }

    void aLoggedFailureIsFlagged()
    {
        add("build.md", buildOf(1, "mid", "DONE"));
        add("review.md", "FAIL\n");
        m_sandbox->write("docs/tickets/LOG.md", "2026-11-02 | `work` | junior | architect check PASS | 0a1b2c3\n");
        QCOMPARE(standing(), "done: nobody");
        VERIFY_CONTAINS(ticket().problems.join('\n'), "review.md is FAIL");
    }

    void aRowThatTheReportsDoNotBearOutIsFlagged()
    {
        add("build.md", buildOf(1, "mid", "DONE"));
        m_sandbox->write("docs/tickets/LOG.md", "| 2026-11-02 | work | mid | none | reviewer PASS |\n");
        VERIFY_CONTAINS(ticket().problems.join('\n'), "claims a PASS");
        add("review.md", reviewOf(1, "PASS"));
        add("spec.md", specOf("Add a flag"));
        QCOMPARE(ticket().problems, QStringList());
        add("build.md", buildOf(2, "mid", "FAILED"));
        VERIFY_CONTAINS(ticket().problems.join('\n'), "build.md is FAILED");
    }

    void openWorkInTheLogIsNotDone()
    {
        add("spec.md", specOf("Add a flag"));
        const QByteArray log = "| date | slug | built by |\n|---|---|---|\n| 2026-11-01 | other | mid |\n\n";
        for (const char *table :
             {"## Still open\n\n| date | slug | why |\n|---|---|---|\n| 2026-11-02 | work | slow |\n",
              "| owner | ticket | why |\n|---|---|---|\n| mid | work | slow |\n"}) {
            m_sandbox->write("docs/tickets/LOG.md", log + table);
            QCOMPARE(standing(), "ready: qa (mid)");
        }
    }

    void aBuilderOffTheTeamKeepsItsName()
    {
        add("build.md", "## Build 1: my-agent\nVerdict: DONE\n");
        QCOMPARE(ticket().builder().role, "my-agent");
    }

    void anUnnumberedFailureStandsBeforeTheBuildThatMendedIt()
    {
        add("build.md", buildOf(1, "mid", "DONE") + buildOf(2, "mid", "DONE"));
        add("review.md",
            reviewOf(1, "PASS") + "## Re-review\nVerdict: FAIL\n\n## Review 3: reviewer (build 2)\nVerdict: PASS\n");
        QStringList order;
        for (const tickets::Step &step : ticket().steps)
            order.append(verdictLabel(step));
        QCOMPARE(order.join(' '), "DONE PASS FAIL DONE PASS");
    }

    void aFailureUnderAnotherNameIsSeen()
    {
        add("review.md", "PASS\n");
        add("security-review.md", "FAIL\n");
        QVERIFY(!ticket().canBeClosed());
        VERIFY_CONTAINS(ticket().next->reason, "security-review.md");
    }

    void documentsNeedNoTester()
    {
        add("spec.md", specOf("Describe the flag", {"README.md", "docs/"}));
        QCOMPARE(standing(), "ready: mid");
    }

    void aQuestionBlocksNothing()
    {
        add("spec.md", specOf("Add a flag"));
        add("build.md", buildOf(1, "mid", "DONE") + "Question: UTC?\n\n");
        QCOMPARE(standing(), "built: reviewer (senior)");
        QVERIFY(ticket().needsPerson());
        add("build.md", "## Architect note\nYes.\n");
        QVERIFY(!ticket().needsPerson());
    }

    void anUnreadableReportIsNamed()
    {
        add("spec.md", specOf("Add a flag"));
        add("build.md", QByteArray(400, '\0'));
        QCOMPARE(standing(), "ready: architect");
        VERIFY_CONTAINS(ticket().problems.value(0), "build.md");
    }

    void aWorktreeReportCounts()
    {
        add("spec.md", specOf("Add a flag"));
        add("build.md", buildOf(1, "junior", "FAILED"));
        m_sandbox->commitAll();
        QCOMPARE(m_sandbox->git({"worktree", "add", ".claude/worktrees/one"}).status, 0);
        QCOMPARE(ticket().worktree(), "");
        m_sandbox->append(".claude/worktrees/one/docs/tickets/work/build.md", buildOf(2, "mid", "DONE"));
        QCOMPARE(standing(), "built: reviewer (senior)");
        QCOMPARE(ticket().worktree(), m_sandbox->path(".claude/worktrees/one"));
    }
};

MUSTER_TEST(LadderTest)

} // namespace muster::test

#include "laddertest.moc"
