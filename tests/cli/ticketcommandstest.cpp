#include "core/files/paths.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QDir>

namespace muster::test {

class TicketCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void ticketWritesOnce()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(sandbox.muster({"ticket", "since", "--dry-run"}).out,
                        "would write  docs/tickets/since/spec.md");
        QVERIFY(sandbox.snapshot().isEmpty());
        VERIFY_CONTAINS(sandbox.muster({"ticket", "since"}).out, "Next: fill spec.md");
        QVERIFY(sandbox.read("docs/tickets/since/spec.md").startsWith("# since\n"));
        VERIFY_CONTAINS(sandbox.muster({"ticket", "until"}).out, "kept         docs/tickets/LOG.md");

        const Output again = sandbox.muster({"ticket", "since"});
        QCOMPARE(again.status, 2);
        VERIFY_CONTAINS(again.err, "ticket exists:");
    }

    void aLargeTicketStartsWithItsDocuments()
    {
        const Sandbox sandbox;
        QCOMPARE(sandbox.muster({"ticket", "sharding", "--large", "--quote", "It should feel instant"}).status, 0);
        QCOMPARE(sandbox.namesIn("docs/tickets/sharding"),
                 QStringList({"design.md", "proposal.md", "spec.md", "tasks.md"}));
        VERIFY_CONTAINS(sandbox.read("docs/tickets/sharding/spec.md"), "> It should feel instant");
    }

    void ticketSuggestsASlug()
    {
        const Sandbox sandbox;
        for (const auto &[typed, slug] : {std::pair("PROJ-123", "proj-123"), {"Add_since_flag", "add-since-flag"}}) {
            const Output output = sandbox.muster({"ticket", typed});
            QCOMPARE(output.status, 2);
            VERIFY_CONTAINS(output.err, slug);
        }
        QVERIFY(sandbox.snapshot().isEmpty());
    }

    void ticketStaysInTheProject()
    {
        const Sandbox sandbox;
        QVERIFY(QFile::link(sandbox.home(), sandbox.path("docs")));
        const Output output = sandbox.muster({"ticket", "since"});
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.err, "docs/tickets points outside the project");
    }

    void aBadTicketIsListedWithTheReason()
    {
        const Sandbox sandbox;
        addToTicket(sandbox, "good", "spec.md", specOf("Add a flag"));
        QVERIFY(QDir().mkpath(sandbox.path("docs/tickets/bad/spec.md")));
        const Json listed = sandbox.muster({"tickets", "--json"}).json()["tickets"];
        VERIFY_CONTAINS(listAt(listed[0], "problems").value(0), "not a regular file");
        QCOMPARE(textAt(listed[1], "stage"), "ready");
        QCOMPARE(textAt(listed[1]["next"], "role"), "qa");
        QCOMPARE(listAt(listed[1], "files"), QStringList{"main.go"});
        QCOMPARE(sandbox.muster({"tickets", "--stage", "redy"}).status, 2);
    }

    void everyRowReachesASlowPipe()
    {
        const Sandbox sandbox;
        for (int n = 0; n < 5000; ++n)
            QVERIFY(QDir().mkpath(sandbox.path(QString("docs/tickets/t-%1").arg(n))));
        const Output output =
            sandbox.run("sh", {"-c", "\"$0\" tickets | (sleep 1; grep -c '^t-')", siblingProgram("muster")});
        QCOMPARE(output.out.trimmed(), "5000");
    }

    void nextAndStatusSayWhoWaits()
    {
        const Sandbox sandbox;
        QCOMPARE(sandbox.muster({"next"}).status, 1);
        for (const char *slug : {"first", "second"})
            addToTicket(sandbox, slug, "spec.md", specOf("Add a flag"));
        VERIFY_CONTAINS(sandbox.muster({"next", "docs/tickets/first/"}).out,
                        "qa: in docs/tickets/first/, read spec.md");
        VERIFY_CONTAINS(sandbox.muster({"next"}).out, "Collide on main.go: first, second");
        VERIFY_CONTAINS(sandbox.muster({"next", "frist"}).err, "did you mean \"first\"");
        const Json status = sandbox.muster({"status", "--json"}).json();
        QCOMPARE(textAt(status["ready"][0], "slug"), "first");
        QCOMPARE(textAt(status["blocked"][0], "slug"), "second");
    }

    void closeNeedsAPassOrTheUsersWord()
    {
        const Sandbox sandbox;
        for (const char *slug : {"passed", "forced"}) {
            addToTicket(sandbox, slug, "build.md", buildOf(1, "junior", "FAILED") + buildOf(2, "mid", "DONE"));
            addToTicket(sandbox, slug, "review.md", reviewOf(2, "FAIL"));
        }
        addToTicket(sandbox, "passed", "review.md", reviewOf(2, "PASS"));
        QCOMPARE(sandbox.muster({"close", "forced"}).status, 1);
        QVERIFY(!sandbox.exists("docs/tickets/LOG.md"));
        QCOMPARE(sandbox.muster({"close", "passed"}).status, 0);
        QCOMPARE(sandbox.muster({"close", "forced", "--force"}).status, 0);
        QCOMPARE(sandbox.muster({"close", "forced", "--force"}).status, 1);
        VERIFY_CONTAINS(sandbox.read("docs/tickets/LOG.md"),
                        "| passed | mid | junior -> mid | reviewer FAIL, PASS; not verified |\n");
        VERIFY_CONTAINS(sandbox.read("docs/tickets/LOG.md"),
                        "| reviewer FAIL; not verified; closed on the user's word (forced) |\n");
        QCOMPARE(sandbox.muster({"stats", "--json"}).json()["levels"][0]["escalated"].get<int>(), 2);
    }

    void searchCoversTicketsFactsAndDecisions()
    {
        const Sandbox sandbox;
        addToTicket(sandbox, "gzip", "spec.md", specOf("Read gzip"));
        addToTicket(sandbox, "gzip", "build.md", "## mid\nVerdict: DONE\n\nRotated files are reopened.\n");
        sandbox.write("docs/tickets/FACTS.md", "# Facts\n\n- Hosts use UTC.\n- Logs rotate at midnight.\n");
        sandbox.write("docs/DECISION-LOG.md", "## D1: Follow rotation by name?\n\n- A: yes\n");
        QStringList places;
        const Json found = sandbox.muster({"search", "rotating", "--json"}).json();
        for (const Json &result : found["results"])
            places.append(QString("%1:%2").arg(textAt(result, "path")).arg(result["line"].get<int>()));
        QCOMPARE(places,
                 QStringList({"docs/DECISION-LOG.md:1", "docs/tickets/FACTS.md:4", "docs/tickets/gzip/build.md:4"}));
        QCOMPARE(sandbox.muster({"search", "zebra"}).status, 1);
    }
};

MUSTER_TEST(TicketCommandsTest)

} // namespace muster::test

#include "ticketcommandstest.moc"
