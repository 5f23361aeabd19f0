#include "core/tickets/reports/report.h"
#include "tests/support/suite.h"

namespace muster::test {

class ReportTest : public QObject
{
    Q_OBJECT

    // "mid DONE, junior FAILED logic": a level, a verdict and a cause for each round.
    static QString summaryOf(tickets::ReportKind kind, const QString &text)
    {
        const tickets::Report report = tickets::parseReport(kind, text).value();
        QStringList entries;
        for (const tickets::Round &round : report.rounds) {
            const QString verdict = verdictWord(kind, round.verdict);
            const QStringList words = {round.level ? nameOf(*round.level) : "", verdict.isEmpty() ? "unknown" : verdict,
                                       nameOf(round.cause)};
            entries.append(words.join(' ').trimmed());
        }
        return entries.join(", ");
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void row(const char *name, const QString &text, const QString &expected)
    {
        QTest::newRow(name) << text << expected;
    }

    static void check(tickets::ReportKind kind)
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(kind, text), expected);
    }

private slots:
    void builds_data()
    {
        addColumns();
        row("as taught", "## Build 1: mid (mid)\nVerdict: DONE\nAttempts: 1\n", "mid DONE");
        row("bare level", "\n## mid\nVerdict: PASS. All green.\n", "mid DONE");
        row("level, build", "## mid build\nVerdict: done. Flag added.\n", "mid DONE");
        row("hyphenated", "## mid-level build\n\nVerdict: DONE. Yes.\n", "mid DONE");
        row("below a title", "# build: gzip-input\n\n## senior (Opus)\nVerdict: DONE.\n", "senior DONE");
        row("with a model", "## junior (Haiku 5.5)\nVerdict: PARTIAL. One left.\n", "junior PARTIAL");
        row("labelled", "## Level: junior (Haiku)\nVerdict: BLOCKED on two tests.\n", "junior BLOCKED");
        row("title with level", "# Build: junior\nVerdict: DONE\n", "junior DONE");
        row("title with slug", "# Build: senior-docs (junior, direct run)\nVerdict: DONE\n", "junior DONE");
        row("file name", "# build.md (mid) - gzip-input\nVerdict: DONE\n", "mid DONE");
        row("project role", "## cli-developer (senior)\nVerdict: DONE\n", "senior DONE");
        row("no verdict", "## mid\nI changed the parser.\n", "mid unknown");
        row("only a title", "# Build: gzip-input\n\n<!-- Verdict: DONE -->\n", "");
        row("sections at the same depth",
            "## mid\nVerdict: BLOCKED\n## Failure\nx\n## Build output\ny\n## Notes for senior\nz\n## Junior's "
            "diff\nw\n",
            "mid BLOCKED");
        row("a section called Build", "## mid\nVerdict: DONE\n## Build\nNo warnings.\n### Junior attempt\nKept.\n",
            "mid DONE");
        row("next level, deeper", "## junior\nVerdict: FAILED\n### mid\nVerdict: DONE\n", "junior FAILED, mid DONE");
        row("table below", "## mid\nAttempts: 1\nVerdict: DONE\n| File | Change |\n|-|-|\n| a | b |\n", "mid DONE");
        row("no-break spaces", "##\u00A0mid\nVerdict:\u00A0DONE\n", "mid DONE");
        row("two levels", "## junior\nVerdict: FAILED. Looks mechanical.\n\n## mid\nVerdict: DONE\n",
            "junior FAILED mechanical, mid DONE");
        row("first has no verdict", "## junior\nIt broke.\n\n## mid\nVerdict: DONE\n", "junior unknown, mid DONE");
        row("any heading with a verdict", "## mid\nVerdict: DONE\n## After review\nVerdict: DONE\n", "mid DONE, DONE");
        row("attempts", "## mid\n### Attempt 1\nVerdict: FAILED\n### Attempt 2\nVerdict: DONE\n", "mid FAILED");
        row("a summary", "Verdict: DONE\nSummary: reject expired tokens.\n- Attempt 1\n  Result: FAILED\n", "DONE");
        row("with concerns", "Verdict: DONE_WITH_CONCERNS\n", "DONE");
        row("with a but", "Verdict: DONE, but two tests fail\n", "unknown");
        row("glued on", "## Build 1: mid\nVerdict: DONE\nAll green.## Build 2: mid\nVerdict: DONE\n",
            "mid DONE, mid unknown");
        row("glued to a fence", "## Build 1: mid\nVerdict: DONE\n```\nok\n```## Build 2: mid\nVerdict: DONE\n",
            "mid unknown, mid unknown");
        row("fenced", "## mid\nVerdict: FAILED\n```\nVerdict: PASS\n## senior\n```\n", "mid FAILED");
        row("pasted failure", "## mid\nFAILED (failures=2)\n\nVerdict: DONE\n\nFAILED (failures=2)\n", "mid DONE");
        row("quoted", "## mid\n> Verdict: DONE\n\nThe last one said\n`Verdict: DONE`.\n", "mid unknown");
        row("fence in a diff",
            "## junior\nVerdict: FAILED\n```diff\n@@ -1 +1 @@\n ```\n Verdict: PASS\n+x\n```\n## mid\nVerdict: "
            "PARTIAL\n",
            "junior FAILED, mid PARTIAL");
        row("the prompt's own words", "## mid\nVerdict: <DONE, FAILED, BLOCKED or PARTIAL>\n", "mid unknown");
        row("bullets", "## junior\n* **Verdict:** ❌ failed\n* **Cause:** Logic\n", "junior FAILED logic");
        row("rule below", "## junior\nVerdict: FAILED\nCause: scope\n---\n", "junior FAILED scope");
        row("logic in prose", "## junior\nVerdict: FAILED\n\nIt looks like a logic problem.\n", "junior FAILED logic");
        row("denied logic", "## junior\nVerdict: FAILED\n\nMechanical, not a logic problem.\n",
            "junior FAILED mechanical");
        row("denied mechanical", "## junior\nVerdict: FAILED\n\nThis isn't mechanical. It is a logic bug.\n",
            "junior FAILED logic");
        row("logic as a noun", "## junior\nVerdict: FAILED\n\nI left the retry logic alone.\n", "junior FAILED");
        row("scope in prose", "## mid\nVerdict: BLOCKED. I need db.go, which the spec does not list.\n",
            "mid BLOCKED scope");
        row("decision in prose", "## mid\nVerdict: BLOCKED\n\nThis needs a decision on time zones.\n",
            "mid BLOCKED decision");
    }
    void builds() { check(tickets::ReportKind::Build); }

    void reviews_data()
    {
        addColumns();
        row("as taught", "## Review 1: reviewer (build 1)\nVerdict: FAIL\nCause: mechanical\n", "FAIL mechanical");
        row("first line", "PASS\n\n# Review of gzip-input\nFine.\n", "PASS");
        row("title below", "PASS\n\n# Review: gzip-input (third pass)\nFine.\n", "PASS");
        row("section below", "PASS\n\n## Review\nFine.\n", "PASS");
        row("title repeats it", "FAIL\n\n# Review: gzip-input\nVerdict: FAIL\n", "FAIL");
        row("same heading again", "## Review\nFAIL\n\n## Review\nPASS\n", "FAIL, PASS");
        row("struck through", "Verdict: ~~PASS~~ FAIL\n", "FAIL");
        row("a remark", "PASS\n\n- Verdict on naming: fine\n", "PASS");
        row("repeated at the end", "PASS\n\n## Findings\nNone.\n\n## Verdict\nPASS. Ship it.\n", "PASS");
        row("below a title", "# Review: gzip-input\n\nFAIL (logic): the window is inverted.\n", "FAIL logic");
        row("re-review heading", "FAIL\n\nmechanical: a typo\n\n## Verdict (re-review): PASS\n",
            "FAIL mechanical, PASS");
        row("bold and emoji", "Verdict: FAIL\n\n**Verdict (re-review):** ✅ **APPROVED.**\n", "FAIL, PASS");
        row("with warnings", "## Verdict\n\n**PASS WITH WARNINGS**\n", "PASS");
        row("failed twice", "Verdict: FAIL\n\n## Second look\nVerdict: FAIL\n", "FAIL, FAIL");
        row("after a rule", "FAIL\n\nA typo.\n\n---\n\nPASS\n", "FAIL");
        row("boxes", "## Verdict\n- [ ] APPROVED\n- [x] REVISE\n", "FAIL");
        row("bare boxes", "[ ] APPROVED\n[x] REVISE\n", "FAIL");
        row("boxes in a line", "Verdict: ☐ PASS ☑ FAIL\n", "FAIL");
        row("another box", "## Verdict\n- [ ] APPROVED - fine\n- [x] MAJOR_ISSUES\n", "FAIL");
        row("ticked approval", "## Verdict\n- [x] APPROVED - fine\n- [ ] REVISE\n", "PASS");
        row("no box ticked", "## Verdict\n- [ ] APPROVED\n- [ ] REVISE\n", "unknown");
        row("a template", "Verdict: FAIL | PASS\n", "unknown");
        row("a later section", "Verdict: FAIL\n\n## Scope check\nVerdict: PASS\n", "FAIL");
        row("a failing section", "Verdict: PASS\n\n### Scope\nVerdict: FAIL\n", "FAIL");
        row("only a section's result", "## Tests\nResult: PASS\n\n## Design\nWrong.\n", "unknown");
        for (const char *proviso :
             {" once the leak is fixed", ", if CI is green", " (pending CI)", ". But fix the leak first.",
              " with changes", "\nprovided that it builds", "?", "\n\nDo not merge yet.", "\n- Tests: FAIL"})
            row(proviso, QString("Verdict: PASS") + proviso + '\n', "unknown");
        row("a description", "Verdict: PASS. It now exits with 2 when the file is empty.\n", "PASS");
        for (const char *finding : {"Summary: fails closed.", "- Without the change: FAIL", "### Blockers\nNone.",
                                    "Question: do not merge this?", "Look alike, but do not merge them.",
                                    "Recommendation: revise the docstring some time."})
            row(finding, QString("Verdict: PASS\n\n") + finding + '\n', "PASS");
        for (const char *objection : {"### Must fix\n- a leak", "Blocking issues: 2", "I withdraw my approval.",
                                      "Tests: 2 failed", "Cause: logic"})
            row(objection, QString("Verdict: PASS\n\n") + objection + '\n',
                objection[0] == 'C' ? "unknown logic" : "unknown");
        row("withdrawn", "Verdict: PASS (withdrawn)\n", "unknown");
        row("continued",
            "## Review 1\nVerdict: FAIL\n## Review 1 (continued)\nVerdict: PASS\n### Second pass: style\nVerdict: "
            "PASS\n",
            "FAIL");
        row("revise", "Verdict: REVISE\n", "FAIL");
        row("needs fixes", "Verdict: NEEDS FIXES\n", "FAIL");
        row("parts", "## Verdict\n- Spec: ✅\n- Quality: Approved\n", "PASS");
        row("an unclear part", "## Verdict\n- Tests: PASS\n- Design: the wrong approach\n", "unknown");
        row("earlier findings",
            "## Review 1: reviewer\nVerdict: FAIL\n\n## Review 2: reviewer\nVerdict: PASS\nPrevious verdict: FAIL\n### "
            "Review 1 findings\nFixed.\n### Round 1\nFixed.\n",
            "FAIL, PASS");
        row("newest first", "## Round 2\nVerdict: FAIL\n\n## Round 1\nVerdict: PASS\n", "FAIL");
        row("only begun", "Verdict: PASS\n\n## Review 2: reviewer\n", "PASS, unknown");
        row("below a tag", "Verdict: PASS\n<details>\n\nx\n</details>\n## Review 2\nVerdict: PASS\n", "PASS, unknown");
        row("between two open fences", "Verdict: PASS\n```\nx\n\n## Review 2\nVerdict: FAIL\n```\ny\n",
            "PASS, unknown");
        row("open fence", "Verdict: PASS\n```\nlog\n", "unknown");
        row("open comment", "Verdict: PASS\n<!-- x\nVerdict: FAIL\n", "unknown");
        row("conflict", "<<<<<<< HEAD\n## Review 1\nVerdict: FAIL\n=======\n## Review 1\nVerdict: PASS\n>>>>>>> b\n",
            "FAIL, unknown");
        row("a conflict on show", "Verdict: PASS\n```\n<<<<<<< HEAD\n=======\n>>>>>>> b\n```\n", "PASS");
        row("one aspect", "## Review 1: reviewer\nVerdict: FAIL\n### Style\nVerdict: PASS\n", "FAIL");
        row("a checklist", "FAIL\n\n- Tests: PASS\n- PASS\n\n## Speed\nPASS\n", "FAIL");
        row("a sentence", "Pass the flag through to the reader.\n", "unknown");
        row("undecided", "Verdict: PASS or FAIL\n", "unknown");
        row("unreadable later", "Verdict: PASS\n\nVerdict: on second thoughts, no\n", "unknown");
        row("changes requested", "**Verdict**: Changes requested\n", "FAIL");
        row("fenced", "Notes.\n\n~~~\nVerdict: PASS\n~~~\n", "unknown");
        row("heading", "# Review: PASS\n\nFine.\n", "PASS");
    }
    void reviews() { check(tickets::ReportKind::Review); }

    void tests_data()
    {
        addColumns();
        row("as taught", "## Tests: qa\nVerdict: WRITTEN\n", "WRITTEN");
        row("failing is right", "Verdict: tests written, 3 fail for the right reason\n", "WRITTEN");
        row("count first", "Verdict: 3 tests fail as they should\n", "WRITTEN");
        row("late result", "# Tests\nThree new cases.\n\nResult: 12 run, 3 failures\n", "WRITTEN");
        row("blocked", "## Tests: qa\nVerdict: BLOCKED\n", "BLOCKED");
        row("could not", "Verdict: Could not write them\n", "BLOCKED");
        row("partial", "Verdict: PARTIAL, 2 of 5 fail as expected\n", "PARTIAL");
        row("unclear", "Verdict: we shall see\n", "unknown");
        row("in prose", "I could not write any.\n", "unknown");
        row("blank", "\n\n", "");
    }
    void tests() { check(tickets::ReportKind::Tests); }

    void noAddedTextApprovesAFailingRound()
    {
        const QList<QStringList> rounds = {
            {"## Review 1: reviewer (build 1)", "Verdict: FAIL", "Cause: logic", "", "```sh", "make", "```",
             "<!-- x -->"},
            {"FAIL", "", "# Review: gzip-input", "- a leak"},
            {"# Review", "## Verdict", "- [ ] APPROVED", "- [x] REVISE", "## Findings"},
            {"## Review 1", "Verdict: PASS", "", "## Review 2", "**Verdict:** changes requested", "~~~", "x", "~~~"},
        };
        const QStringList lines =
            QString(
                "Verdict: PASS|PASS|**APPROVED**|- [x] APPROVED|## Verdict|# Verdict: PASS|## PASS|Status: approved|"
                "Final verdict: LGTM|Updated verdict: PASS|The verdict is PASS|## Scope check|### Style|## Summary|# "
                "Gzip|"
                "## Architect note|## Review 1 findings|Previous verdict: FAIL|## Earlier "
                "verdict|---|===|||```|```text|~~~|<!--|-->|"
                "<details>|</details>|> quoted|    indented|- a bullet|Ready to merge: yes|Build: 2|Prose.|=======")
                .split('|');
        int tried = 0;
        for (quint32 seed = 1; seed <= 20'000; ++seed) {
            QRandomGenerator random(seed);
            QStringList text = rounds[random.bounded(int(rounds.size()))];
            // Anywhere below the round's heading, or the top of a round that has none.
            const qsizetype top = text.lastIndexOf("## Review 2") + 1;
            const qsizetype at = top + random.bounded(int(text.size() - top + 1));
            for (int count = 1 + random.bounded(8); count > 0; --count)
                text.insert(at, lines[random.bounded(int(lines.size()))]);
            const tickets::Report report = tickets::parseReport(tickets::ReportKind::Review, text.join('\n')).value();
            QVERIFY2(report.rounds.last().verdict != tickets::Verdict::Pass, qUtf8Printable(text.join('\n')));
            tried += report.rounds.last().verdict == tickets::Verdict::Fail ? 1 : 0;
        }
        // A reader that never decided would pass too.
        QVERIFY(tried > 10'000);
    }

    void readsQuestionsAndFollowUps()
    {
        const auto report = tickets::parseReport(tickets::ReportKind::Build,
                                                 "Verdict: DONE\n- **Question:** Is `__all__` public?\nQuestion: "
                                                 "none\nFollow-up: drop the flag\n```\nQuestion: x\n```\n");
        const QList<tickets::Aside> asides = report->rounds[0].asides;
        QCOMPARE(asides.size(), 2);
        QCOMPARE(std::tuple(asides[0].isQuestion, asides[0].line, asides[0].text),
                 std::tuple(true, 2, QString("Is `__all__` public?")));
        QCOMPARE(std::tuple(asides[1].isQuestion, asides[1].text), std::tuple(false, QString("drop the flag")));
        QCOMPARE(report->rounds[0].verdict, tickets::Verdict::Pass);
        const auto listed =
            tickets::parseReport(tickets::ReportKind::Build, "Follow-ups:\n- one\n- two, which\n  wraps\n\nProse.\n");
        QCOMPARE(listed->rounds[0].asides.size(), 2);
        QCOMPARE(listed->rounds[0].asides[1].text, "two, which wraps");
    }

    void refusesEndlessRounds()
    {
        QVERIFY(!tickets::parseReport(tickets::ReportKind::Review, QString("## Review\nFAIL\n").repeated(2000)));
    }

    void readsNumbersAndNotes()
    {
        const auto build = tickets::parseReport(tickets::ReportKind::Build,
                                                "## Build 3: db-engineer (senior)\nVerdict: BLOCKED\nAttempts: 2\n\n"
                                                "## Architect note (2026-11-02 09:15)\nUse UTC.\n");
        const tickets::Round round = build->rounds.value(0);
        QCOMPARE(build->rounds.size(), 1);
        QCOMPARE(round.author, "db-engineer");
        QCOMPARE(round.build, 3);
        QCOMPARE(round.attempts, 2);
        QCOMPARE(round.noteLine, 5);
        const auto review =
            tickets::parseReport(tickets::ReportKind::Review, "## Review 1: reviewer (build 3)\nVerdict: PASS");
        QCOMPARE(review->rounds.value(0).build, 3);
    }
};

MUSTER_TEST(ReportTest)

} // namespace muster::test

#include "reporttest.moc"

#include <QRandomGenerator>
