#include "tests/support/guardedproject.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class VerifyTest : public QObject
{
    Q_OBJECT

    void commitSuite(const QByteArray &script)
    {
        m_box->write("check.sh", script);
        m_box->commitAll();
        m_box->write("src/a.go", "built\n");
        addToTicket(*m_box, "one", "build.md", buildOf(1, "mid", "DONE"));
    }

    Json verify(const QStringList &more = {})
    {
        return m_box->muster(QStringList{"verify", "one", "--json"} + more).json();
    }
    Json ticket() { return m_box->muster({"next", "one", "--json"}).json(); }

    std::unique_ptr<GuardedProject> m_box;

private slots:
    void init() { m_box = std::make_unique<GuardedProject>(); }
    void cleanup() { m_box.reset(); }

    void aPassHoldsForTheCodeThatWasTested()
    {
        commitSuite("echo all green\n");
        QVERIFY(ticket()["verified"].is_null());
        const Output run = m_box->muster({"verify", "one"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "all green");
        QCOMPARE(ticket()["verified"], true);
        m_box->write("src/a.go", "other\n");
        QVERIFY(ticket()["verified"].is_null());
        m_box->write("src/a.go", "built\n");
        addToTicket(*m_box, "one", "review.md", reviewOf(1, "PASS"));
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
        VERIFY_CONTAINS(m_box->read("docs/tickets/LOG.md"), "reviewer PASS; verified |");
    }

    void aFailureOfItsOwnIsAFailedBuild()
    {
        m_box->write("build/stamp", "built");
        m_box->write("dependency.pyo", "needed");
        commitSuite("test -f dependency.pyo && ! grep -qs built src/a.go build/stamp || exit 7\n");
        addToTicket(*m_box, "one", "review.md", reviewOf(1, "PASS"));
        const QString status = m_box->git({"status", "--porcelain", "src"}).out;
        const Json result = verify();
        QCOMPARE(result["exit_code"], 7);
        QCOMPARE(result["fails_without_change"], false);
        QCOMPARE(m_box->git({"status", "--porcelain", "src"}).out, status);
        QCOMPARE(ticket()["stage"], "escalated");
        QCOMPARE(ticket()["next"]["role"], "mid");
        VERIFY_CONTAINS(m_box->muster({"close", "one"}).err, "the tests fail");

        addToTicket(*m_box, "one", "build.md", buildOf(2, "mid", "DONE"));
        QCOMPARE(m_box->muster({"verify", "one"}).status, 1);
        QCOMPARE(ticket()["next"]["role"], "senior");
    }

    void somebodyElsesFailureIsLeftToJudgement()
    {
        commitSuite("if grep -q broken src/b.go; then echo 'FAIL: b'; exit 1; fi\n");
        m_box->write("src/b.go", "broken\n");
        QCOMPARE(verify()["fails_without_change"], true);
        QCOMPARE(ticket()["stage"], "built");
        addToTicket(*m_box, "one", "review.md", reviewOf(1, "PASS"));
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
        VERIFY_CONTAINS(m_box->read("docs/tickets/LOG.md"), "not verified: the tests fail, also without its change");
    }

    void itsOwnNewTestsAreNoExcuse()
    {
        commitSuite("if test -f tests/new_test.go; then echo 'FAIL: new'; exit 1; fi\n");
        m_box->write("tests/new_test.go", "x");
        addToTicket(*m_box, "one", "tests.md", "Verdict: WRITTEN\nIn new_test.go.\n");
        QCOMPARE(verify()["fails_without_change"], false);
    }

    void aCopyThatCannotRunIsNoExcuse()
    {
        m_box->write("build/runner", "echo 'FAIL: a'; exit 1\n");
        commitSuite("sh build/runner\n");
        QVERIFY(verify()["fails_without_change"].is_null());
        QCOMPARE(ticket()["stage"], "escalated");
    }

    void theTimeLimitEndsAllThatWasStarted()
    {
        const QString file = m_box->home() + "/pid";
        commitSuite("grep -q built src/a.go || exit 0\nsleep 600 & echo $! >" + file.toUtf8() + "\nwait\n");
        const Json result = verify({"--timeout", "1"});
        QCOMPARE(result["timed_out"], true);
        QCOMPARE(result["fails_without_change"], false);
        // Where nothing reaps orphans, it stays as a zombie, which has no command line.
        QTRY_VERIFY(m_box->run("cat", {"/proc/" + m_box->read(file).trimmed() + "/cmdline"}).out.isEmpty());
    }

    void aPackageHasItsOwnCommand()
    {
        m_box->staffWith({{"test_command", "false"},
                          {"packages", Json::array({{{"path", "src"}, {"test_command", "test -f a.go"}}})}});
        QCOMPARE(verify()["command"], "test -f a.go");
        m_box->writeSpec("one", {"src/a.go", "README.md"});
        QCOMPARE(verify()["passed"], false);
    }

    void nothingElseIsRun()
    {
        commitSuite("touch ran\n");
        VERIFY_CONTAINS(m_box->muster({"verify", "one", "--dry-run"}).out, "sh check.sh");
        m_box->staffWith({{"test_command", "none"}});
        QCOMPARE(m_box->muster({"verify", "one"}).status, 2);
        QVERIFY(!m_box->exists("ran"));
        QVERIFY(!m_box->exists("docs/tickets/one/checks.md"));
    }

    void aBuiltChoreHasOneAnswer()
    {
        m_box->writeSpec("one", {"src/a.go"}, "## Routing\n- Chore: yes\n");
        addToTicket(*m_box, "one", "build.md", buildOf(1, "junior", "DONE"));
        VERIFY_CONTAINS(textAt(ticket()["next"], "handoff"), "muster close one");
        QCOMPARE(m_box->muster({"status", "--json"}).json()["in_flight"][0]["slug"], "one");
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
    }

    void closingChangesOnlyTheBoxAndRefusesAConflict()
    {
        addToTicket(*m_box, "one", "review.md", "PASS\n");
        m_box->write("PENDING.md", "- [ ] `one`: caf\xE9 \x93ok\x94\xE9\n");
        m_box->write("docs/tickets/LOG.md", "<<<<<<< HEAD\n| 2026-11-01 | a | mid |\n=======\n>>>>>>> b\n");
        const Output refused = m_box->muster({"close", "one", "--force"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "LOG.md:1");
        m_box->write("docs/tickets/LOG.md", "");
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
        QCOMPARE(m_box->read("PENDING.md"), "- [x] `one`: caf\xE9 \x93ok\x94\xE9\n");
    }

    void aTitleStaysAsTyped()
    {
        const QString title = "Fix __init__.py, `a*b*`, <b> &amp; [x](y) in my_mod #";
        m_box->muster({"ticket", "title", "--title", title});
        QCOMPARE(textAt(m_box->muster({"next", "title", "--json"}).json(), "title"), title);
    }
};

MUSTER_TEST(VerifyTest)

} // namespace muster::test

#include "verifytest.moc"
