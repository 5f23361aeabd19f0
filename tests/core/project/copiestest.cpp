#include "core/project/copies.h"
#include "core/files/merge.h"
#include "core/project/apply.h"
#include "core/project/unite.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class CopiesTest : public QObject
{
    Q_OBJECT

    struct Checkouts : Sandbox
    {
        const QString file = "docs/tickets/one/build.md";

        void put(const QString &checkout, const QByteArray &text) const { write(checkout + '/' + file, text); }
        void commitIn(const QString &checkout) const
        {
            gitIn(checkout, {"add", "--all"});
            gitIn(checkout, {"commit", "--allow-empty", "-m", "More"});
        }
        [[nodiscard]] Result<Plan> catchUp(const QString &checkout) const
        {
            const Project there = Project::at(path(checkout));
            return planAndApply(there, [&]() -> Result<Plan> {
                Plan plan(there.root(), "Catch up");
                MUSTER_TRY(Copies(there).catchUp(plan, file));
                return plan;
            });
        }
        // It must be the same from every checkout.
        [[nodiscard]] QString seen() const
        {
            QStringList texts;
            const Project all = project();
            for (const Checkout &checkout : all.checkouts()) {
                const Result<QString> text = Copies(Project::at(checkout.root)).textOf(file);
                texts.append(text ? *text : text.error().message);
            }
            texts.removeDuplicates();
            return texts.join("--- but from another checkout ---\n");
        }
    };

private slots:
    void aStaleCopyDoesNotCount()
    {
        const Checkouts box;
        box.put(".", "Verdict: FAILED\nIt is the longer one.\n");
        box.commitAll();
        box.put(".", "Verdict: DONE\n");
        box.addWorktree("../hotfix");
        QCOMPARE(box.seen(), "Verdict: DONE\n");
        box.commitAll();
        box.commitIn("../hotfix");
        QCOMPARE(box.seen(), "Verdict: DONE\n");
        box.put("../hotfix", "Verdict: FAILED\r\nIt is the longer one.\r\n");
        QCOMPARE(box.seen(), "Verdict: DONE\n");
        QVERIFY(QFile::remove(box.path(box.file)));
        QCOMPARE(box.seen(), "");
    }

    void aBranchThatWasSquashedIsStaleToo()
    {
        const Checkouts box;
        box.commitAll();
        box.put(box.addWorktree("../side"), "## Build 1\nVerdict: FAILED\n");
        box.commitIn("../side");
        box.gitIn(".", {"merge", "--squash", "side"});
        box.commitAll();
        box.put(".", "## Build 1\nVerdict: DONE\n");
        QCOMPARE(box.seen(), "## Build 1\nVerdict: DONE\n");
        box.append("../side/" + box.file, "## Build 2\n");
        QCOMPARE(box.seen(), "## Build 1\nVerdict: DONE\n## Build 2\n");
    }

    void aCommitThatWasAmendedIsStaleToo()
    {
        const Checkouts box;
        box.commitAll();
        box.put(".", "Verdict: DONE\n");
        box.commitAll();
        box.addWorktree("../side");
        box.put(".", "Verdict: FAILED\n");
        box.gitIn(".", {"commit", "--all", "--amend", "--no-edit"});
        QCOMPARE(box.seen(), "Verdict: FAILED\n");
        box.gitIn(".", {"reset", "--hard", "HEAD~"});
        QCOMPARE(box.seen(), "");
        box.append("../side/" + box.file, "More.\n");
        QCOMPARE(box.seen(), "Verdict: DONE\nMore.\n");
    }

    void whatAWorktreeCommittedOutlivesAMergeThatWasTakenBack()
    {
        const Checkouts box;
        box.commitAll();
        box.put(box.addWorktree("../side"), "built\n");
        box.commitIn("../side");
        box.gitIn(".", {"merge", "side"});
        box.gitIn(".", {"reset", "--hard", "ORIG_HEAD"});
        box.commitAll();
        QCOMPARE(box.seen(), "built\n");
    }

    void whatWasMovedToABranchCountsInItsWorktree()
    {
        const Checkouts box;
        box.commitAll();
        box.put(".", "built\n");
        box.commitAll();
        box.gitIn(".", {"branch", "feature"});
        box.gitIn(".", {"reset", "--hard", "HEAD~"});
        box.addWorktree("../feature");
        QCOMPARE(box.seen(), "built\n");
    }

    void aSquashOntoOtherChangesIsKnownToo()
    {
        const Checkouts box;
        box.put(".", "title\n\n\n\nfirst\n");
        box.commitAll();
        box.put(box.addWorktree("../side"), "title\n\n\n\nsecond\n");
        box.commitIn("../side");
        box.put(".", "Title\n\n\n\nfirst\n");
        box.commitAll();
        box.gitIn(".", {"merge", "--squash", "side"});
        box.commitAll();
        box.put(".", "Title\n\n\n\nthird\n");
        QCOMPARE(box.seen(), "Title\n\n\n\nthird\n");
    }

    void aTicketThatWasRemovedDoesNotLiveOnInItsSyncPoint()
    {
        const Checkouts box;
        box.put(".", "committed\n");
        box.commitAll();
        box.addWorktree("../old");
        VERIFY_OK(box.catchUp("."));
        box.gitIn(".", {"rm", box.file});
        QCOMPARE(box.seen(), "");
    }

    void aTicketStaysWhileHomeIsOnAnotherBranch()
    {
        const Checkouts box;
        box.commitAll();
        box.put(".", "written\n");
        VERIFY_OK(box.catchUp(box.addWorktree("../agent")));
        box.gitIn(".", {"stash", "--include-untracked"});
        QCOMPARE(box.seen(), "written\n");
    }

    void whatTwoWorktreesShareCountsOnce()
    {
        const Checkouts box;
        box.put(".", "zero\n");
        box.commitAll();
        box.put(box.addWorktree("../session"), "one\n");
        box.commitIn("../session");
        box.addWorktree("../agent", "../session");
        QCOMPARE(box.seen(), "one\n");
        box.put("../session", "two\n");
        QCOMPARE(box.seen(), "two\n");
    }

    void aCopyThatMusterMadeFollowsItsSource()
    {
        const Checkouts box;
        box.put(".", "committed\n");
        box.commitAll();
        box.put(".", "committed\namended\n");
        VERIFY_OK(box.catchUp(box.addWorktree("../agent")));
        QCOMPARE(box.read("../agent/" + box.file), "committed\namended\n");
        box.gitIn("../agent", {"checkout", "."});
        QCOMPARE(box.seen(), "committed\namended\n");
        VERIFY_OK(box.catchUp("../agent"));
        box.gitIn(".", {"checkout", "."});
        QCOMPARE(box.seen(), "committed\n");
    }

    void workOutlivesTheWorktreeItWasWrittenIn()
    {
        const Checkouts box;
        box.commitAll();
        box.put(box.addWorktree("../first"), "## Build 1\n");
        VERIFY_OK(box.catchUp(box.addWorktree("../second")));
        box.gitIn(".", {"worktree", "remove", "--force", "../first"});
        QCOMPARE(box.seen(), "## Build 1\n");
    }

    void undoingACatchUpHidesNothing()
    {
        const Checkouts box;
        box.commitAll();
        box.put(box.addWorktree("../side"), "## Build 1\n\n");
        box.put(".", "## Architect note\n");
        VERIFY_OK(box.catchUp("."));
        VERIFY_OK(undo(box.project()));
        QCOMPARE(box.read(box.file), "## Architect note\n");
        QCOMPARE(box.seen(), "## Build 1\n\n## Architect note\n");
    }

    void bothVersionsOfALineStandUntilOneIsChosen()
    {
        const Checkouts box;
        box.put(".", "top\nold\n");
        box.commitAll();
        box.put(box.addWorktree("../side"), "top\ntheirs\n");
        box.put(".", "top\nours\n");
        QCOMPARE(box.seen(), "top\n" + overlapOf("project", "ours\n", "side", "theirs\n"));
        VERIFY_OK(box.catchUp("."));
        box.put(".", "top\nours\n");
        QCOMPARE(box.seen(), "top\nours\n");
        QCOMPARE(box.read("../side/" + box.file), "top\ntheirs\n");
    }

    void unitesAdditions_data()
    {
        QTest::addColumn<QStringList>("oursTheirsUnited");
        const auto row = [](const char *name, const QStringList &texts) { QTest::newRow(name) << texts; };
        row("by number", {"# T\n\n## Build 10\nDONE\n\n", "# T\n\n## Build 9\nDONE\n\n",
                          "# T\n\n## Build 9\nDONE\n\n## Build 10\nDONE\n\n"});
        row("a note goes last",
            {"## Architect note on build 1\n\n", "## Build 2\n\n", "## Build 2\n\n## Architect note on build 1\n\n"});
        row("subsections stay", {"## Build 2\n## Files\nb\n", "## Build 1\n## Files\na\n",
                                 "## Build 1\n## Files\na\n\n## Build 2\n## Files\nb\n"});
        row("one went on", {"## Build 1\na\n", "## Build 1\na\n\n## Build 2\n", "## Build 1\na\n\n## Build 2\n"});
        row("rows", {"| h |\n| a |\n", "| h |\n| b |\n", "| h |\n| a |\n| b |\n"});
        row("a disagreement", {"## Build 1\nDONE\n", "## Build 1\nFAILED\n", "## Build 1\nDONE\nor\nFAILED\n"});
        row("equal subsections", {"## Build 1\n## Tests\nok\n\n", "## Build 2\n## Tests\nok\n\n",
                                  "## Build 1\n## Tests\nok\n\n## Build 2\n## Tests\nok\n\n"});
    }

    void unitesAdditions()
    {
        QFETCH(const QStringList, oursTheirsUnited);
        const QStringList &texts = oursTheirsUnited;
        QCOMPARE(unite(texts[0], texts[1],
                       [](const QString &ours, const QString &theirs) { return ours + "or\n" + theirs; }),
                 texts[2]);
    }
};

MUSTER_TEST(CopiesTest)

} // namespace muster::test

#include "copiestest.moc"
