#include "core/tickets/reader.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QDateTime>

namespace muster::test {

class EvidenceTest : public QObject
{
    Q_OBJECT

    HookCaller start(const QString &role, const QString &slug = "one", const QString &folder = ".")
    {
        HookCaller agent = HookCaller(*m_box).start(role, "docs/tickets/" + slug + '/');
        agent.folder = QDir::cleanPath(m_box->path(folder));
        agent.call({}, {}, "SubagentStart");
        return agent;
    }

    static QString stop(HookCaller &agent) { return agent.call({}, {}, "SubagentStop"); }

    void build(const QMap<QString, QByteArray> &files = {{"src/a.go", "built\n"}}, const QString &slug = "one",
               const QString &verdict = "allowed")
    {
        HookCaller builder = start("mid", slug);
        for (const auto &[path, bytes] : files.asKeyValueRange())
            m_box->write(path, bytes);
        addToTicket(*m_box, slug, "build.md", buildOf(ticket(slug).buildNumber() + 1, "mid", "DONE"));
        QCOMPARE(builder.stop(), verdict);
        if (verdict != "allowed")
            builder.stop();
    }

    void review()
    {
        HookCaller reviewer = start("reviewer");
        addToTicket(*m_box, "one", "review.md", reviewOf(ticket().buildNumber(), "PASS"));
        QCOMPARE(stop(reviewer), "allowed");
    }

    tickets::Ticket ticket(const QString &slug = "one") { return tickets::readTicket(m_box->project(), slug).value(); }
    QString stage() { return nameOf(ticket().stage) + (ticket().isStale() ? ", stale" : ""); }

    std::unique_ptr<GuardedProject> m_box;

private slots:
    void init() { m_box = std::make_unique<GuardedProject>(); }
    void cleanup() { m_box.reset(); }

    void aPassSurvivesAllButItsOwnCodeAndRequirements()
    {
        m_box->writeSpec("one", {"src/a.go", "src/new/"}, "## Done means\n- [ ] It works.\n");
        build({{"src/a.go", "built\n"}, {"src/new/n.go", "new\n"}});
        review();
        m_box->commitAll();
        m_box->write("README.md", "mine\n");
        m_box->write("src/a.go", "built\r\n");
        m_box->write("src/new/__pycache__/n.x", "cache");
        m_box->writeSpec("one", {"src/a.go", "src/new/"}, "## Done means\n\n* [x] It\n  works.\n\n## Notes\nA note.\n");
        QCOMPARE(stage(), "approved");

        for (const char *path : {"src/a.go", "src/new/n.go", "src/new/more.go"}) {
            m_box->write(path, "exit 7\n");
            QCOMPARE(stage(), "built, stale");
            const Output refused = m_box->muster({"close", "one"});
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, path);
            m_box->git({"checkout", "src"});
            m_box->git({"clean", "-fd", "src"});
            QCOMPARE(stage(), "approved");
        }
        m_box->writeSpec("one", {"src/a.go", "src/new/"}, "## Done means\n- [x] It works.\n- [ ] It is fast.\n");
        QCOMPARE(stage(), "built, stale");
        review();
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
        VERIFY_CONTAINS(m_box->read("docs/tickets/LOG.md"), "reviewer PASS, PASS; not verified");
    }

    void aCloneSeesTheSame()
    {
        build();
        review();
        m_box->commitAll();
        const QString clone = m_box->home() + "/clone";
        m_box->git({"clone", ".", clone});
        QCOMPARE(tickets::readTicket(Project::at(clone), "one")->stage, tickets::Stage::Approved);
        m_box->write(clone + "/src/a.go", "other\n");
        QVERIFY(tickets::readTicket(Project::at(clone), "one")->isStale());
    }

    void aChangeDuringTheReviewIsNotJudged()
    {
        build();
        HookCaller reviewer = start("reviewer");
        m_box->write("src/a.go", "meanwhile\n");
        addToTicket(*m_box, "one", "review.md", reviewOf(1, "PASS"));
        stop(reviewer);
        QCOMPARE(stage(), "built, stale");
    }

    void aReviewerWhoWritesNoRoundRenewsNothing()
    {
        build();
        review();
        m_box->write("src/a.go", "exit 7\n");
        HookCaller reviewer = start("reviewer");
        addToTicket(*m_box, "one", "review.md", "Looked again.\n");
        QCOMPARE(stop(reviewer), "report");
        VERIFY_CONTAINS(reviewer.answer, "## Review 2: reviewer (build 1)");
        Json again = reviewer.inputFor("SubagentStop");
        again["stop_hook_active"] = true;
        QCOMPARE(reviewer.send(toJsonText(again).toUtf8()), "allowed");
        QCOMPARE(stage(), "built, stale");
    }

    void aRoundThatCannotBeReadIsSentBack()
    {
        build();
        HookCaller reviewer = start("reviewer");
        m_box->write("docs/tickets/one/review.md", reviewOf(1, "PASS once the leak is fixed"));
        QCOMPARE(stop(reviewer), "report");
        VERIFY_CONTAINS(reviewer.answer, "review.md:2");
        m_box->write("docs/tickets/one/review.md", reviewOf(4, "PASS"));
        QCOMPARE(stop(reviewer), "report");
        m_box->write("docs/tickets/one/review.md", reviewOf(1, "FAIL"));
        QCOMPARE(stop(reviewer), "allowed");
    }

    void theTestsAreTheTicketsToo()
    {
        HookCaller tester = start("qa");
        m_box->write("tests/a_test.go", "strict\n");
        addToTicket(*m_box, "one", "tests.md", "## Tests: qa\nVerdict: WRITTEN\n");
        stop(tester);
        build();
        review();
        QCOMPARE(stage(), "approved");
        HookCaller other = start("qa", "two");
        m_box->append("tests/a_test.go", "two's\n");
        addToTicket(*m_box, "two", "tests.md", "## Tests: qa\nVerdict: WRITTEN\n");
        stop(other);
        QCOMPARE(stage(), "approved");
        m_box->write("tests/a_test.go", "");
        QCOMPARE(ticket().evidence.changedSincePass, QStringList{"tests/a_test.go"});
    }

    void anotherTicketsWorkInItsFolderDoesNotCount()
    {
        m_box->writeSpec("one", {"src/"});
        build();
        review();
        HookCaller other = start("mid", "two");
        m_box->write("src/b.go", "two's\n");
        QCOMPARE(stage(), "approved");
        addToTicket(*m_box, "two", "build.md", buildOf(1, "mid", "DONE"));
        stop(other);
        m_box->commitAll();
        QCOMPARE(stage(), "approved");
        m_box->write("src/old/e.go", "nobody's\n");
        QCOMPARE(stage(), "built, stale");
    }

    void aFileOutsideTheScopeBlocksUntilItIsPutBack()
    {
        m_box->write("src/b.go", "the person's\n");
        build({{"src/a.go", "built\n"}, {"README.md", "stray\n"}}, "one", "changed");
        review();
        QCOMPARE(ticket().evidence.strays, QStringList{"README.md"});
        VERIFY_CONTAINS(m_box->muster({"close", "one"}).err, "README.md");
        m_box->append("README.md", "and a line of the person's\n");
        QCOMPARE(ticket().evidence.strays, QStringList{"README.md"});
        build({{"README.md", "original\n"}});
        review();
        QCOMPARE(m_box->muster({"close", "one"}).status, 0);
    }

    void onlyACommandThatCouldHaveWrittenItIsBlamed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("endsIn");
        QTest::addColumn<bool>("isBlamed");
        QTest::newRow("a script") << "sh generate.sh" << 60 << true;
        QTest::newRow("a script that had ended") << "sh generate.sh" << -60 << false;
        QTest::newRow("a script left running") << "sh generate.sh & sleep 1" << -60 << true;
        QTest::newRow("the tests") << "go test ./... 2>&1 | tail" << 60 << false;
        QTest::newRow("the tests, wrapped") << "timeout 9 python3 -m pytest -q" << 60 << false;
        QTest::newRow("new snapshots") << "jest -u" << 60 << true;
    }

    void onlyACommandThatCouldHaveWrittenItIsBlamed()
    {
        QFETCH(QString, command);
        QFETCH(int, endsIn);
        QFETCH(bool, isBlamed);
        HookCaller builder = start("mid");
        const auto note = [&](const Json &block, int seconds) {
            const Json line = {
                {"timestamp", QDateTime::currentDateTimeUtc().addSecs(seconds).toString(Qt::ISODateWithMs)},
                {"cwd", m_box->root()},
                {"message", {{"content", Json::array({block})}}}};
            m_box->append(m_box->home() + "/session/subagents/agent-" + builder.id + ".jsonl",
                          toJsonText(line, -1).toUtf8() + '\n');
        };
        note({{"type", "tool_use"}, {"id", "1"}, {"name", "Bash"}, {"input", {{"command", command}}}}, -90);
        note({{"type", "tool_result"}, {"tool_use_id", "1"}}, endsIn);
        m_box->write("README.md", "somebody's\n");
        addToTicket(*m_box, "one", "build.md", buildOf(1, "mid", "DONE"));
        stop(builder);
        QCOMPARE(ticket().checks.size(), 2);
        QCOMPARE(ticket().evidence.strays.size(), isBlamed ? 1 : 0);
    }

    void buildersSideBySideAreNotBlamedForEachOther()
    {
        HookCaller other = start("senior", "two");
        build({{"src/a.go", "built\n"}, {"src/b.go", "two's\n"}});
        addToTicket(*m_box, "two", "build.md", buildOf(1, "senior", "DONE"));
        stop(other);
        QCOMPARE(ticket().checks.last().changes.size(), 1);
        QCOMPARE(ticket().evidence.strays + ticket("two").evidence.strays, QStringList());
    }

    void theCodeIsFollowedFromAWorktreeHome()
    {
        const QString worktree = m_box->addWorktree(".claude/worktrees/w");
        HookCaller builder = start("mid", "one", worktree);
        m_box->write(worktree + "/src/a.go", "built\n");
        m_box->write(worktree + "/docs/tickets/one/build.md", buildOf(1, "mid", "DONE"));
        stop(builder);
        review();
        QCOMPARE(stage(), "approved");
        VERIFY_CONTAINS(ticket().next->prompt, "merge the worktree w,");
        m_box->write(worktree + "/src/a.go", "exit 7\n");
        QCOMPARE(stage(), "built, stale");
        m_box->write(worktree + "/src/a.go", "built\n");
        m_box->gitIn(worktree, {"add", "-A"});
        m_box->gitIn(worktree, {"commit", "-m", "Build"});
        m_box->gitIn(".", {"merge", "w"});
        QCOMPARE(stage(), "approved");
        m_box->write("src/a.go", "exit 7\n");
        QCOMPARE(stage(), "built, stale");
    }

    void verifyTakesOutOnlyThisTicketsLines()
    {
        m_box->write("check.sh", "if grep -q red src/a.go tests/a_test.go; then echo 'FAIL: red'; exit 1; fi\n");
        const auto addTest = [&](const QString &slug, const QByteArray &line) {
            HookCaller tester = start("qa", slug);
            m_box->append("tests/a_test.go", line);
            addToTicket(*m_box, slug, "tests.md", "Verdict: WRITTEN\n");
            stop(tester);
        };
        const auto failsAnyway = [&] {
            return m_box->muster({"verify", "one", "--json"}).json()["fails_without_change"];
        };
        addTest("one", "green\n");
        addTest("two", "red\n");
        build();
        QCOMPARE(failsAnyway(), true);
        m_box->write("tests/a_test.go", "original\ngreen\n");
        m_box->write("src/a.go", "red\n");
        QCOMPARE(failsAnyway(), false);
    }

    void verifyKeepsWhatThePersonHadChangedBefore()
    {
        m_box->write("check.sh", "! grep -q red src/a.go\n");
        m_box->write("src/a.go", "red\n");
        build({{"src/a.go", "red\nbuilt\n"}});
        QCOMPARE(m_box->muster({"verify", "one", "--json"}).json()["fails_without_change"], true);
    }

    void theChecksGiveTheOrder()
    {
        build();
        HookCaller reviewer = start("reviewer");
        addToTicket(*m_box, "one", "review.md", "PASS\n");
        stop(reviewer);
        HookCaller builder = start("mid");
        m_box->write("docs/tickets/one/build.md", "## mid\nVerdict: DONE again\n");
        QCOMPARE(builder.stop(), "report");
        builder.stop();
        QCOMPARE(ticket().steps.last().kind, ReportKind::Build);
        QCOMPARE(stage(), "built");
    }

    void onlyMusterWritesThem()
    {
        build();
        HookCaller lead(*m_box);
        QCOMPARE(lead.write("docs/tickets/one/checks.md"), "evidence");
        QCOMPARE(lead.bash("cd docs/tickets/one && rm checks.md"), "evidence");
        QCOMPARE(start("mid").bash("echo x >> docs/tickets/one/checks.md"), "evidence");
        QCOMPARE(lead.bash("cat docs/tickets/one/checks.md && git add docs/tickets/one/checks.md"), "allowed");
    }

    void versionOneIsRead()
    {
        const QString text =
            "# Checks\n\n<!-- muster:checks 1 -->\n\n<<<<<<< HEAD\n"
            "- 2027-01-02T10:00:01.000Z `muster` ran the tests; command: `a%3B b`; exit: 2; "
            "fails without the change: yes; builds: 1; spec: 1f; files: `a%2C b.go` 3, `src/` 0\n=======\n"
            "- 2027-01-02T10:00:00.000Z `mid` ended; model: `sonnet`; report: `build.md`; round: 1; "
            "outside the scope: `c.go` 0 to ff; worktree: `w`; base: 0a1b; spec: 1f; turn: 9\n>>>>>>> b\n";
        const QList<tickets::Check> checks = tickets::parseChecks(text).value();
        QCOMPARE(checks.size(), 2);
        QCOMPARE(std::tuple(checks[0].role, checks[0].round, checks[0].changes[0].after),
                 std::tuple(QString("mid"), 1, 255U));
        QCOMPARE(checks[1].tests.command, "a; b");
        QCOMPARE(checks[1].files.value("a, b.go"), 3U);
        for (const tickets::Check &check : checks)
            VERIFY_CONTAINS(text, withCheck("x\n", check).mid(2));
        QVERIFY(!tickets::parseChecks("<!-- muster:checks 2 -->\n"));
        QVERIFY(!tickets::parseChecks("- 2027-01-02T10:00:00.000Z `mid` end"));
    }
};

MUSTER_TEST(EvidenceTest)

} // namespace muster::test

#include "evidencetest.moc"
