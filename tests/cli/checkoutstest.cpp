#include "core/tickets/records/handoffs.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class CheckoutsTest : public QObject
{
    Q_OBJECT

    static QStringList handoffIn(const QString &checkout, const QString &title)
    {
        return {"--project", checkout, "handoff", "add", "--from", "mid", "--to", "qa", title};
    }

private slots:
    void aNoteAtHomeAnswersABuildInAWorktree()
    {
        const GuardedProject box;
        const QString side = box.addWorktree("../side");
        box.write(side + "/docs/tickets/one/build.md", buildOf(1, "mid", "BLOCKED", "decision"));
        QCOMPARE(textAt(box.muster({"next", "one", "--json"}).json(), "worktree"), side);
        addToTicket(box, "one", "build.md", "## Architect note\nUse UTC.\n");
        const Json next = box.muster({"next", "one", "--json"}).json()["next"];
        QCOMPARE(textAt(next, "role"), "mid");
        VERIFY_CONTAINS(textAt(next, "handoff"),
                        box.path("docs/tickets/one/build.md") + ", " + side + "/docs/tickets/one/build.md");
    }

    void reportsThatDisagreeCannotBeClosed()
    {
        const GuardedProject box;
        addToTicket(box, "one", "build.md", buildOf(1, "mid", "DONE"));
        addToTicket(box, "one", "review.md", reviewOf(1, "FAIL"));
        box.write(box.addWorktree("../side") + "/docs/tickets/one/review.md", reviewOf(1, "PASS"));
        VERIFY_CONTAINS(box.muster({"tickets"}).out, "two checkouts changed these lines differently");
        QCOMPARE(box.muster({"close", "one"}).status, 1);
    }

    void aTicketIsTheSameFromEveryCheckout()
    {
        const GuardedProject box;
        const QString side = box.addWorktree("../side");
        box.write("PENDING.md", "- [ ] `fresh`: an idea\n");
        QCOMPARE(box.muster({"--project", side, "ticket", "fresh", "--title", "Zebra stripes"}).status, 0);
        VERIFY_CONTAINS(box.muster({"ticket", "fresh"}).err, "ticket exists");
        VERIFY_CONTAINS(box.muster({"search", "zebra"}).out, side + "/docs/tickets/fresh/spec.md");
        QCOMPARE(box.muster({"--project", side, "close", "fresh", "--force"}).status, 0);
        VERIFY_CONTAINS(box.muster({"close", "fresh", "--force"}).err, "closed already");
        QCOMPARE(box.read("PENDING.md"), "- [x] `fresh`: an idea\n");

        box.gitIn(".", {"rm", "-r", "docs/tickets/two"});
        QCOMPARE(box.muster({"--project", side, "next", "two"}).status, 2);
        QVERIFY(!box.muster({"tickets"}).out.contains("two"));
    }

    void handoffsAreNumberedAcrossCheckouts()
    {
        const GuardedProject box;
        const QString side = box.addWorktree("../side");
        VERIFY_CONTAINS(box.muster(handoffIn(side, "First")).out, "H1");
        VERIFY_CONTAINS(box.muster(handoffIn(box.root(), "Second")).out, "H2");
        QVERIFY(!box.read("docs/HANDOFFS.md").contains("First"));

        box.write(side + "/proof.log", "ok\n");
        QCOMPARE(box.muster({"handoff", "done", "H1", "--proof", "proof.log"}).status, 0);
        const Json waiting = box.muster({"--project", side, "handoff", "list", "--json"}).json()["handoffs"];
        QCOMPARE(waiting.size(), 1U);
        QCOMPARE(textAt(waiting[0], "title"), "Second");
    }

    void aNumberThatTwoBranchesGaveIsNamed()
    {
        const GuardedProject box(Json{{"preset", "studio"}});
        for (const char *branch : {"left", "right"}) {
            box.gitIn(".", {"checkout", "-b", branch, "main"});
            QCOMPARE(box.muster(handoffIn(box.root(), branch)).status, 0);
            box.commitAll();
        }
        QCOMPARE(box.git({"merge", "left"}).status, 1);
        const Output listed = box.muster({"handoff", "list", "--json"});
        QCOMPARE(listed.json()["handoffs"].size(), 2U);
        VERIFY_CONTAINS(listed.err, "a second entry is numbered H1");
    }

    void aVerdictFromHomeIsNotInTheWayOfTheMerge()
    {
        const GuardedProject box(Json{{"preset", "studio"}});
        const QString side = box.addWorktree("../side");
        box.write(side + "/README.md", "the proof\n");
        QCOMPARE(box.muster({"--project", side, "handoff", "add", "--from=engineer", "--to=owner", "--ticket=one",
                             "--proof", side + "/README.md", "Look"})
                     .status,
                 0);
        QCOMPARE(records::readHandoffs(box.project())->first().root, side);
        QCOMPARE(box.muster({"handoff", "done", "H1", "--verdict", "pass"}).status, 0);
        QCOMPARE(box.gitIn(".", {"status", "--porcelain"}), "");
        VERIFY_CONTAINS(box.read(side + "/docs/tickets/one/review-owner.md"), "Verdict: PASS");
        QCOMPARE(box.muster({"undo"}).status, 0);
        VERIFY_CONTAINS(box.muster({"handoff", "list"}).out, "(open)");
    }

    void anEntryWithoutAnIdKeepsItsNumber()
    {
        const GuardedProject box(Json{{"preset", "studio"}});
        const auto addTo = [&](const QString &checkout, const QByteArray &rest) {
            box.append(checkout + "/docs/HANDOFFS.md", "\n## 2027-01-02 " + rest + "\n- status: open\n");
        };
        const auto ids = [&] {
            QMap<QString, int> numbers;
            const QList<records::Handoff> handoffs = records::readHandoffs(box.project()).value();
            for (const records::Handoff &handoff : handoffs)
                numbers.insert(handoff.title, handoff.number);
            return numbers;
        };
        addTo(".", "15:46 engineer -> owner Home");
        addTo(box.addWorktree("../b"), "15:45 engineer -> owner Side");
        const QMap<QString, int> before = ids();
        addTo(box.addWorktree("../a"), "15:44 engineer -> owner Earlier");
        VERIFY_CONTAINS(box.muster(handoffIn(box.path("../a"), "Added")).out, "H2");
        QCOMPARE(ids().size(), 4);
        for (const char *title : {"Home", "Side"})
            QCOMPARE(ids()[title], before[title]);
    }

    void whatOnlyAWorktreeHasIsSavedFromItsRemoval()
    {
        const GuardedProject box;
        const QString side = box.addWorktree("../side");
        box.write(side + "/docs/tickets/one/build.md", buildOf(1, "mid", "DONE"));
        box.write(side + "/docs/tickets/one/review.md", reviewOf(1, "PASS"));
        box.write(side + "/docs/tickets/one/shot.png", QByteArray("\0\xff", 2));
        box.write(side + "/src/b.go", "out of scope\n");
        QCOMPARE(box.muster({"guard", "diff", "mid", "--ticket", "one"}).status, 1);
        box.gitIn(side, {"commit", "-m", "Stray", "src"});
        QCOMPARE(box.muster({"guard", "diff", "mid", "--ticket", "one", "--base", "HEAD"}).status, 1);

        HookCaller reviewer = HookCaller(box).start("reviewer", "docs/tickets/one");
        reviewer.call({}, {}, "SubagentStart");
        VERIFY_CONTAINS(reviewer.answer, side + "/docs/tickets/one/review.md");
        QCOMPARE(HookCaller(box).bash("git worktree remove ../side"), "allowed");
        QCOMPARE(box.gitIn(".", {"status", "--porcelain"}), "?? docs/tickets/one/checks.md\n");

        QCOMPARE(HookCaller(box).bash("git -C src worktree remove --force ../../side"), "allowed");
        box.gitIn(".", {"worktree", "remove", "--force", side});
        QCOMPARE(textAt(box.muster({"next", "one", "--json"}).json(), "stage"), "approved");
        QVERIFY(box.exists("docs/tickets/one/build.md"));
        QCOMPARE(box.read("docs/tickets/one/shot.png"), QByteArray("\0\xff", 2));
    }

    void commandsThatRunAtOnceAllLand()
    {
        const Sandbox box;
        QList<QStringList> starts;
        QList<QStringList> closes;
        for (int count = 0; count < 8; ++count) {
            starts.append({"ticket", QString("ticket-%1").arg(count)});
            closes.append({"close", starts.last().last(), "--force"});
        }
        for (const QList<QStringList> &commands : {starts, closes}) {
            for (const Output &output : box.musterAtOnce(commands))
                QVERIFY2(output.status == 0, qUtf8Printable(output.err));
        }
        QCOMPARE(box.read("docs/tickets/LOG.md").count("| ticket-"), 8);
    }

    void anAgentsWorktreeGetsEveryTicketAndLosesNothing()
    {
        const GuardedProject box(Json{{"preset", "pipeline"}});
        addToTicket(box, "one", "tasks.md", "- [ ] first\n- [ ] second\n");
        box.commitAll();
        const QString tree = box.addWorktree(".claude/worktrees/agent-1");
        box.write(tree + "/docs/tickets/one/tasks.md", "- [x] first\n- [ ] second\n");
        addToTicket(box, "one", "tasks.md", "- [ ] third\n");
        box.writeSpec("fresh", {"src/b.go"});

        HookCaller lead(box);
        std::ignore = lead.start("developer", "docs/tickets/fresh");
        HookCaller builder = lead.start("developer", "docs/tickets/one");
        builder.folder = tree;
        QCOMPARE(builder.call({}, {}, "SubagentStart"), "allowed");
        QCOMPARE(box.read(tree + "/docs/tickets/one/tasks.md"), "- [x] first\n- [ ] second\n- [ ] third\n");
        QCOMPARE(box.read(tree + "/docs/tickets/fresh/spec.md"), box.read("docs/tickets/fresh/spec.md"));
        QCOMPARE(box.read("docs/tickets/one/tasks.md"), "- [ ] first\n- [ ] second\n- [ ] third\n");
    }

    void aTeamThatIsNotCommittedHoldsInEveryWorktree()
    {
        const GuardedProject box;
        box.gitIn(".", {"rm", "-r", "--cached", ".claude"});
        box.gitIn(".", {"commit", "-m", "Keep the team to myself"});
        const QString side = box.addWorktree("../side");
        HookCaller reviewer = HookCaller(box).start("reviewer");
        reviewer.folder = side;
        QCOMPARE(reviewer.write(side + "/src/a.go"), "duty");
        QCOMPARE(HookCaller(box).bash("rm -rf " + side), "safe-rm");
        box.write(side + "/src/a.go", "changed\n");
        QCOMPARE(box.muster({"--project", side, "guard", "diff", "reviewer"}).status, 1);
        VERIFY_CONTAINS(box.muster({"--project", side, "guard", "log"}).out, "src/a.go");
    }
};

MUSTER_TEST(CheckoutsTest)

} // namespace muster::test

#include "checkoutstest.moc"
