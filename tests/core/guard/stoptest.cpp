#include "core/guard/inlinetests.h"
#include "core/tickets/reader.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

/// What really changed while a member worked.
class StopTest : public QObject
{
    Q_OBJECT

    HookCaller start(const QString &role, const QString &slug = "one")
    {
        HookCaller member = HookCaller(*m_box).start(role, "docs/tickets/" + slug + '/');
        member.begin();
        return member;
    }

    QString run(HookCaller &member, const QString &command, const QString &reallyRuns = {})
    {
        return member.perform("Bash", {{"command", command}},
                              [&] { m_box->run("bash", {"-c", reallyRuns.isEmpty() ? command : reallyRuns}); });
    }

    void takeAdvice(HookCaller &member)
    {
        for (const QString &line : textAt(Json::parse(member.answer.toStdString()), "reason").split('\n')) {
            if (line.startsWith("- `"))
                QCOMPARE(run(member, line.section('`', 1, 1)), "allowed");
        }
    }

    void reportBuild(const QString &slug = "one") { addToTicket(*m_box, slug, "build.md", buildOf(1, "mid", "DONE")); }
    tickets::Ticket ticket(const QString &slug = "one") { return tickets::readTicket(m_box->project(), slug).value(); }

    std::unique_ptr<GuardedProject> m_box;

private slots:
    void init() { m_box = std::make_unique<GuardedProject>(); }
    void cleanup() { m_box.reset(); }

    void theWayBackThatItIsGivenWorksAndKeepsThePersonsEdit()
    {
        m_box->append("README.md", "mine\n");
        HookCaller builder = start("mid");
        run(builder, "npm run format",
            "for f in README.md src/a.go src/b.go 'src/it'\\''s new'; do echo tidy > \"$f\"; done");
        reportBuild();
        QCOMPARE(builder.stop(), "changed");
        QCOMPARE(ticket().evidence.strays, QStringList({"README.md", "src/b.go", "src/it's new"}));

        takeAdvice(builder);
        QCOMPARE(builder.stop(), "allowed");
        QCOMPARE(m_box->read("README.md"), "original\nmine\n");
        QCOMPARE(m_box->read("src/a.go"), "tidy\n");
        QCOMPARE(ticket().evidence.strays, QStringList());
        QCOMPARE(ticket().checks.size(), 2);
    }

    void whatRemainsIsLeftInPlaceAndBlocksClosing()
    {
        HookCaller builder = start("mid");
        reportBuild();
        builder.stop();
        HookCaller reviewer = start("reviewer");
        reviewer.perform("mcp__files__save", {}, [this] { m_box->write("src/b.go", "saved\n"); });
        addToTicket(*m_box, "one", "review.md", reviewOf(1, "PASS"));
        QCOMPARE(reviewer.stop(), "changed");
        QCOMPARE(reviewer.stop(), "warned");
        QCOMPARE(m_box->read("src/b.go"), "saved\n");
        VERIFY_CONTAINS(m_box->muster({"close", "one"}).err, "src/b.go");
    }

    void nobodyIsBlamedWhereTwoCouldHaveDoneIt()
    {
        HookCaller first = start("mid");
        HookCaller second = start("senior", "two");
        first.perform("Bash", {{"command", "make"}}, [&] { run(second, "make", "echo x >> README.md"); });
        reportBuild();
        QCOMPARE(first.stop(), "warned");
        QCOMPARE(ticket().evidence.strays, QStringList());
        VERIFY_CONTAINS(m_box->muster({"status", "one"}).out + m_box->muster({"tickets", "--json"}).out,
                        "nobody is blamed: README.md");
    }

    void aTestRunAnswersForFilesOfTestsOnly()
    {
        HookCaller reviewer = start("reviewer");
        run(reviewer, "GOLDEN=1 go test ./...",
            "echo x >> tests/a_test.go; echo mine >> README.md; echo x > junit.xml");
        addToTicket(*m_box, "one", "review.md", "PASS\n");
        QCOMPARE(reviewer.stop(), "changed");
        QCOMPARE(ticket().evidence.strays, QStringList{"tests/a_test.go"});
        QCOMPARE(ticket().checks.last().unclaimed, QStringList{"README.md"});
    }

    void aTesterAddsOnlyTestsToASourceFile()
    {
        m_box->writeSpec("one", {"src/lib.rs"});
        m_box->write("src/lib.rs", "fn add() {\n    1\n}\n");
        for (const auto &[command, verdict] : QList<std::pair<QString, QString>>{
                 {R"(printf '\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n    }\n}\n' >> src/lib.rs)",
                  "allowed"},
                 {"sed -i 's/^fn add/pub fn add/' src/lib.rs", "changed"}}) {
            HookCaller tester = start("qa");
            QCOMPARE(run(tester, command), "allowed");
            addToTicket(*m_box, "one", "tests.md", "\n## Tests: qa\nVerdict: WRITTEN\n");
            QCOMPARE(tester.stop(), verdict);
        }
        QCOMPARE(guard::linesOutsideTests("#[cfg(test)]\nuse a::b;\nfn f() {}\ntest \"zig\" {\n    x;\n}\nend"),
                 QStringList({"fn f() {}", "end"}));
    }

    void othersWorkCannotBeTakenAway_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"git stash", "git stash push -u", "git checkout -f", "git checkout -- .",
                                    "git restore .", "git switch --discard-changes -c other", "git reset --hard"})
            QTest::newRow(command) << command;
    }

    void othersWorkCannotBeTakenAway()
    {
        QFETCH(const QString, command);
        HookCaller builder = start("mid");
        m_box->commitAll();
        m_box->append("src/a.go", "its own\n");
        QCOMPARE(builder.bash(command), "allowed");
        m_box->append("src/b.go", "the person's\n");
        HookCaller later = start("mid");
        QCOMPARE(later.bash(command), "others-work");
        VERIFY_CONTAINS(later.answer, "git show HEAD:");
    }

    void workThatWasInAListedFileIsSafeAndItsTicketsOwnIsNot()
    {
        HookCaller first = start("mid");
        run(first, "echo first >> src/a.go");
        reportBuild();
        first.stop();
        QCOMPARE(start("senior").bash("git checkout -- src/a.go"), "allowed");
        m_box->append("src/a.go", "the person's\n");
        HookCaller later = start("senior");
        QCOMPARE(later.bash("git checkout -- src/a.go"), "others-work");
        QCOMPARE(later.bash("git reset --hard"), "others-work");
    }

    void whatARebaseBringsIsNotItsChange()
    {
        const QString worktree = m_box->addWorktree(".claude/worktrees/w");
        HookCaller builder = HookCaller(*m_box).start("mid", "docs/tickets/one/");
        builder.folder = worktree;
        builder.begin();
        m_box->write("src/b.go", "the person's\n");
        m_box->gitIn(".", {"commit", "-m", "Theirs", "src/b.go"});
        const QString theirs = m_box->gitIn(".", {"rev-parse", "HEAD"}).trimmed();
        run(builder, "sh work.sh",
            "cd " + worktree + " && echo x >> README.md && git commit -qm Own README.md && git rebase -q --autostash "
                + theirs);
        m_box->write(worktree + "/docs/tickets/one/build.md", buildOf(1, "mid", "DONE"));
        QCOMPARE(builder.stop(), "changed");
        VERIFY_CONTAINS(builder.answer, " -- README.md`");
        QCOMPARE(m_box->read(worktree + "/src/b.go"), "the person's\n");
    }

    void whatThePersonDidBeforeAScriptRanIsKept()
    {
        HookCaller builder = start("mid");
        run(builder, "ls");
        QTest::qSleep(20);
        m_box->append("src/b.go", "mine\n");
        m_box->write("notes.md", "mine\n");
        QVERIFY(QFile::remove(m_box->path("README.md")));
        QTest::qSleep(20);
        run(builder, "npm run format", "echo >> src/b.go; echo >> notes.md; rm -r src/old");
        reportBuild();
        QCOMPARE(builder.stop(), "changed");
        takeAdvice(builder);
        QCOMPARE(builder.stop(), "allowed");
        QCOMPARE(m_box->read("src/b.go") + m_box->read("notes.md") + m_box->read("src/old/e.go"),
                 "original\nmine\nmine\noriginal\n");
        QVERIFY(!m_box->exists("README.md"));
    }

    void aMemberThatNeverStopsIsLookedAtToo()
    {
        HookCaller builder = start("mid");
        run(builder, "sh generate.sh", "echo x >> src/b.go");
        HookCaller(*m_box).call({}, {}, "UserPromptSubmit");
        QCOMPARE(ticket().evidence.strays, QStringList{"src/b.go"});
    }

    void aScriptInAnotherCheckoutIsSeen()
    {
        HookCaller builder = HookCaller(*m_box).start("mid", "docs/tickets/one/");
        builder.folder = m_box->addWorktree(".claude/worktrees/w");
        builder.begin();
        run(builder, "cd " + m_box->root() + " && make", "echo x >> src/b.go");
        QCOMPARE(builder.stop(), "changed");
        VERIFY_CONTAINS(builder.answer, " -- src/b.go`");
    }

    void earlierRoundsStay()
    {
        reportBuild();
        HookCaller builder = start("mid");
        const QString report = "docs/tickets/one/build.md";
        QCOMPARE(builder.write(report), "others-work");
        QCOMPARE(builder.bash("echo x > " + report), "others-work");
        QCOMPARE(builder.bash("rm " + report), "others-work");
        QCOMPARE(builder.bash("echo x >> " + report), "allowed");
        QCOMPARE(builder.call("Write", {{"file_path", m_box->path(report)},
                                        {"content", QString(m_box->read(report) + "more\n")}}),
                 "allowed");
    }
};

MUSTER_TEST(StopTest)

} // namespace muster::test

#include "stoptest.moc"
