#include "core/base/strings.h"
#include "tests/conformance/claudecode.h"
#include "tests/support/guardedproject.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test::conformance {

class EvidenceTest : public QObject
{
    Q_OBJECT

    static Step report(const QString &file, const QByteArray &text)
    {
        return bash("printf %s " + shellQuote(text) + " >> docs/tickets/one/" + file);
    }

    static Step building(Steps work)
    {
        work.push_back(report("build.md", buildOf(1, "mid", "DONE")));
        return agent("mid", "Build docs/tickets/one/", work);
    }

    static Step passing()
    {
        return agent("reviewer", "Review docs/tickets/one/", {report("review.md", reviewOf(1, "PASS"))});
    }

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void aPassSurvivesACommitAndGoesStaleOnAChange()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            building({bash("echo built >> src/a.go")}).with("model", "opus"),
            bash("muster verify one").yields("The tests pass"),
            passing(),
            bash("git add -A && git commit -qm Built && echo more >> README.md && muster next one")
                .yields("(approved)"),
            bash("echo 'exit 7' > src/a.go && muster close one").fails("stale"),
            bash("rm docs/tickets/one/checks.md").denied("evidence"),
            bash("git checkout -q src/a.go && muster next one").yields("(approved)"),
            bash("printf '\\n## Done means\\n- It is fast.\\n' >> docs/tickets/one/spec.md && muster close one")
                .fails("spec.md"),
            passing(),
            bash("muster close one").yields("; verified"),
        }));
        VERIFY_CONTAINS(box.read("docs/tickets/one/checks.md"), "`mid` started; model: `opus`");
    }

    void aScriptsStrayFileBlocksClosingAndThePersonsEditDoesNot()
    {
        const GuardedProject box;
        box.write("generate.sh", "echo generated >> src/b.go\n");
        const auto edit = [&] {
            QTest::qSleep(20); // A file's clock is coarser than the transcript's.
            box.append("README.md", "mine\n");
        };
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            building({bash("sh generate.sh"), bash("echo built >> src/a.go").after(edit)}),
            passing(),
            bash("muster close one").fails("limits: src/b.go. "),
            bash("git checkout -q src/b.go && muster close one").yields("not verified"),
        }));
    }

    void aReportThatCannotBeReadIsSentBackOnce()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            building({}),
            agent("reviewer", "Review docs/tickets/one/",
                  {report("review.md", reviewOf(1, "PASS once the leak is fixed")), say("Done."),
                   bash("sed -i 's/PASS once.*/FAIL/' docs/tickets/one/review.md")}),
            bash("muster next one").yields("(rework)"),
        }));
    }

    void buildersThatStartTogetherEachGetTheirOwnTurn()
    {
        const GuardedProject box;
        VERIFY_AS_SCRIPTED(ClaudeCode{box}.play({
            building({bash("echo built >> src/a.go; sleep 1")}),
            agent("mid", "Build docs/tickets/two/",
                  {bash("echo built >> src/b.go; sleep 1; printf 'Verdict: DONE\\n' >> docs/tickets/two/build.md")})
                .alongside(),
        }));
        for (const QString slug : {"one", "two"}) {
            const QByteArray checks = box.read("docs/tickets/" + slug + "/checks.md");
            QCOMPARE(std::pair(checks.count("` started"), checks.count("` ended")), std::pair(1LL, 1LL));
            QVERIFY(!checks.contains("outside"));
        }
    }
};

MUSTER_TEST(EvidenceTest)

} // namespace muster::test::conformance

#include "evidencetest.moc"
