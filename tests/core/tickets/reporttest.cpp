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
        row("attempts", "## mid\n### Attempt 1\nVerdict: FAILED\n### Attempt 2\nVerdict: DONE\n", "mid DONE");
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
        row("after a rule", "FAIL\n\nA typo.\n\n---\n\nPASS\n", "FAIL, PASS");
        row("one aspect", "## Review 1: reviewer\nVerdict: FAIL\n### Style\nVerdict: PASS\n", "FAIL");
        row("a checklist", "FAIL\n\n- Tests: PASS\n- PASS\n\n## Speed\nPASS\n", "FAIL");
        row("a sentence", "Pass the flag through to the reader.\n", "unknown");
        row("undecided", "Verdict: PASS or FAIL\n", "unknown");
        row("unreadable later", "Verdict: PASS\n\nVerdict: on second thoughts, no\n", "PASS, unknown");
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
        row("blank", "\n\n", "");
    }
    void tests() { check(tickets::ReportKind::Tests); }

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

    void findsAFenceLeftOpen()
    {
        QCOMPARE(tickets::parseReport(tickets::ReportKind::Build, "x\n\n```\nlog\nVerdict: DONE\n")->openFenceLine, 3);
        QCOMPARE(tickets::parseReport(tickets::ReportKind::Build, "x\n\n```\nlog\n```\n\n")->openFenceLine, 0);
    }
};

MUSTER_TEST(ReportTest)

} // namespace muster::test

#include "reporttest.moc"
