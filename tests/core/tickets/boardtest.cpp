#include "core/project/apply.h"
#include "core/tickets/backlogedit.h"
#include "core/tickets/close.h"
#include "core/tickets/flow/schedule.h"
#include "core/tickets/stats.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QDir>
#include <QRandomGenerator>

namespace muster::test {

class BoardTest : public QObject
{
    Q_OBJECT

    static tickets::Workflow workflow() { return tickets::Workflow(Team{.testCommand = "make", .roles = {"artist"}}); }
    static tickets::Board boardIn(const Sandbox &sandbox) { return tickets::readBoard(sandbox.project(), workflow()); }

private slots:
    void logRowsAreReadInAnyShape()
    {
        const auto rows =
            tickets::parseLog("# Log\nA note | with a pipe.\n\n| Date | Slug | Built by | Escalations | Verdicts |\n"
                              "|--|--|--|--|--|\n| 2026-11-01 | [one](one/spec.md) | mid | none | a \\| b |\n\n"
                              "```\n| 2026-11-01 | fenced | mid | none | PASS |\n```\n"
                              "<!--\n| 2026-11-01 | hidden | mid | none | PASS |\n-->\n"
                              "2026-11-02 | `two` | junior | architect check PASS | 0a1b2c3\n");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].slug + ' ' + rows[0].verdicts, "one a | b");
        QCOMPARE(std::pair(rows[1].slug, rows[1].date), std::pair(QString("two"), QDate(2026, 11, 2)));
    }

    void oneRowIsFoundBelowASecondHeader()
    {
        const QString log =
            "| date | slug |\n|-|-|\n| 2026-01-01 | one |\n\n| slug | date |\n|-|-|\n| two | 2026-01-02 |\n";
        QCOMPARE(tickets::parseLog(log, "two").value(0).date, QDate(2026, 1, 2));
    }

    void noLinkIsFollowedOutOfTheProject_data()
    {
        QTest::addColumn<QString>("link");
        for (const char *link : {"docs", "docs/tickets", "docs/tickets/aa", "docs/tickets/aa/spec.md",
                                 "docs/tickets/aa/build.md", "docs/tickets/LOG.md", "PENDING.md"})
            QTest::newRow(link) << link;
    }

    void noLinkIsFollowedOutOfTheProject()
    {
        QFETCH(QString, link);
        const Sandbox sandbox;
        addToTicket(sandbox, "aa", "spec.md", specOf("A"));
        addToTicket(sandbox, "aa", "build.md", buildOf(1, "mid", "DONE"));
        sandbox.write("docs/tickets/LOG.md", "| 2026-01-01 | bb | mid | none | PASS |\n");
        sandbox.write("PENDING.md", "- [ ] Later\n");
        const auto partsAndProblems = [&] {
            const tickets::Board board = boardIn(sandbox);
            const tickets::Ticket ticket = board.tickets.value(0);
            return std::pair(board.log.size() + board.backlog.size() + ticket.reports.size() + int(ticket.hasSpec),
                             (board.problems + ticket.problems).join('\n'));
        };
        const auto moveTo = [&](const QString &place) {
            const QString real = QFileInfo(sandbox.path(link)).canonicalFilePath();
            return QDir().rename(real, place) && (real == sandbox.path(link) || QFile::remove(sandbox.path(link)))
                   && QFile::link(place, sandbox.path(link));
        };
        QVERIFY(moveTo(sandbox.path("elsewhere")));
        QCOMPARE(partsAndProblems(), std::pair(qsizetype(4), QString()));

        QVERIFY(moveTo(sandbox.home() + "/private"));
        QVERIFY(partsAndProblems().first < 4);
        VERIFY_CONTAINS(partsAndProblems().second,
                        QRegularExpression(link + " (points outside the project,|is a link) to "));
    }

    void aRowJoinsTheTableInItsOwnOrder()
    {
        const QString table = "| slug | date | note | verdicts | built by | escalations |\n|-|-|-|-|-|-|\n";
        QCOMPARE(tickets::withLogRow(table + "\nThe end.", {0, QDate(2026, 1, 2), "x1", "mid", "none", "a|b"}),
                 table + "| x1 | 2026-01-02 |  | a\\|b | mid | none |\n\nThe end.\n");
    }

    void backlogItemsNameTheirTickets()
    {
        const auto items = tickets::parseBacklog("- [ ] Faster search, needs: `gzip-input`\n* [X] Gzip (gzip-input)\n"
                                                 "- [ ] search: by host\n  - [ ] a step\n- [ ] Zstd, like gzip-input\n"
                                                 "```\n- [ ] fenced\n```\n");
        QStringList slugs;
        for (const tickets::BacklogItem &item : *items)
            slugs.append(item.mark);
        QCOMPARE(slugs, QStringList({"", "gzip-input", "search", ""}));
        QCOMPARE(items->at(0).title, "Faster search");
        QCOMPARE(items->at(0).needs, "gzip-input");
    }

    void aBacklogItemBecomesATicketAndIsTicked()
    {
        const Sandbox sandbox;
        sandbox.write("PENDING.md", "# Backlog\r\n\r\n- [ ] Make it *quiet* {{x}}\r\n  ## at night\r\n- [ ] Other\r\n");
        const auto plan = tickets::planTicketFromBacklog(sandbox.project(), boardIn(sandbox).backlog.first(), "quiet");
        VERIFY_OK(applyPlan(plan.value()));
        VERIFY_CONTAINS(sandbox.read("docs/tickets/quiet/spec.md"), "> Make it *quiet* {{x}}\n> ## at night\n");
        const tickets::Board board = boardIn(sandbox);
        QCOMPARE(board.backlog.size(), 1);

        VERIFY_OK(applyPlan(planClose(sandbox.project(), board.tickets.first(), true, QDate(2026, 1, 2)).value()));
        QCOMPARE(sandbox.read("PENDING.md"),
                 "# Backlog\r\n\r\n- [x] `quiet`: Make it *quiet* {{x}}\r\n  ## at night\r\n- [ ] Other\r\n");
    }

    void ticketsThatShareFilesDoNotRunTogether()
    {
        const Sandbox sandbox;
        addToTicket(sandbox, "a-folder", "spec.md", specOf("A", {"src/"}));
        addToTicket(sandbox, "b-file", "spec.md", specOf("B", {"src/b.go"}));
        addToTicket(sandbox, "b-file", "tests.md", "Written.\n");
        addToTicket(sandbox, "c-apart", "spec.md", specOf("C", {"src/c.go"}));
        addToTicket(sandbox, "d-draft", "spec.md", "## Files\n- `src/c.go`\n");
        const tickets::Board board = boardIn(sandbox);
        const tickets::Schedule schedule = scheduleOf(board);
        QCOMPARE(schedule.parallel, QStringList({"b-file", "c-apart"}));
        QCOMPARE(schedule.waits["a-folder"].value(0).slug, "b-file");
        QCOMPARE(schedule.collisions.size(), 1);
    }

    void mangledTicketsStillGetANextStep()
    {
        const QByteArrayList scraps = {"\n",    "```", "## ", "Verdict:",   " PASS",       "- [ ] ",
                                       "---\n", "`",   "(",   "|a|\n|-|\n", "## Build 9: "};
        const QMap<QString, QByteArray> files = {
            {"spec.md", specOf("A", {"a/*"}, "## Routing\nLevel: mid\n")},
            {"build.md", buildOf(1, "junior", "FAILED", "logic") + buildOf(2, "mid", "DONE")},
            {"review.md", reviewOf(2, "FAIL", "mechanical")}};
        const Sandbox sandbox;
        QRandomGenerator random(4);
        for (int n = 0; n < 300; ++n) {
            for (auto [name, original] : files.asKeyValueRange()) {
                QByteArray text = original;
                for (int edit = 0; edit < 6; ++edit)
                    text.replace(random.bounded(text.size()), random.bounded(3), scraps[random.bounded(scraps.size())]);
                addToTicket(sandbox, QString::number(n), name, text);
            }
        }
        const tickets::Board board = boardIn(sandbox);
        QCOMPARE(scheduleOf(board).order.size(), 300);
        for (const tickets::Ticket &ticket : board.tickets)
            QVERIFY2(ticket.next->prompt.startsWith(ticket.next->who.role) && !ticket.next->reason.isEmpty(),
                     qPrintable(ticket.slug));
    }

    void aRefreshReadsOnlyWhatChanged()
    {
        const Sandbox sandbox;
        for (const char *slug : {"aa", "bb", "cc"})
            addToTicket(sandbox, slug, "spec.md", specOf("A"));
        const tickets::Board before = boardIn(sandbox);
        for (const char *slug : {"aa", "bb"})
            addToTicket(sandbox, slug, "tests.md", "Written.\n");
        sandbox.write("docs/tickets/LOG.md", "| 2026-01-01 | cc | mid | none | PASS |\n");
        QStringList stages;
        for (const tickets::Ticket &ticket : refreshBoard(before, {"aa"}, sandbox.project(), workflow()).tickets)
            stages.append(nameOf(ticket.stage));
        QCOMPARE(stages, QStringList({"tested", "ready", "done"}));
    }

    void theLogCountsWhereThereAreNoReports()
    {
        const Sandbox sandbox;
        sandbox.write(
            "docs/tickets/LOG.md",
            "| 2026-11-01 | a1 | mid (Sonnet); tests by qa (Sonnet) | none | reviewer PASS first pass |\n"
            "| 2026-11-02 | a2 | mid | none on the ladder; reviewer FAIL twice | reviewer PASS on third pass |\n"
            "| 2026-11-03 | a3 | junior (1 restart: wrong branch) | junior PARTIAL: one left | junior DONE |\n"
            "| 2026-11-03 | a4 | senior | junior -> senior | reviewer FAIL, FAIL, then checked by architect |\n"
            "2026-11-04 | a5 | junior | architect check PASS, 41 green | 0a1b2c3\n");
        const tickets::Stats stats = statsOf(boardIn(sandbox), workflow());
        QCOMPARE(stats.escalated[Level::Junior].total, 3);
        QCOMPARE(stats.escalated[Level::Junior].count, 1);
        QCOMPARE(stats.escalated[Level::Mid].count, 0);
        QCOMPARE(std::pair(stats.firstPass.count, stats.firstPass.total), std::pair(1, 3));
        QCOMPARE(stats.closedByWeek.values(), QList<int>({1, 4}));
    }

    void patternsNeedEnoughCases()
    {
        const Sandbox sandbox;
        const auto codes = [&] {
            QStringList found;
            for (const tickets::Pattern &pattern : statsOf(boardIn(sandbox), workflow()).patterns)
                found.append(pattern.code);
            return found;
        };
        for (int n = 1; n <= 3; ++n) {
            QCOMPARE(codes(), QStringList());
            addToTicket(sandbox, QString("chore-%1").arg(n), "build.md", buildOf(1, "junior", "FAILED"));
            addToTicket(sandbox, QString("hard-%1").arg(n), "build.md", buildOf(1, "senior", "FAILED"));
        }
        QCOMPARE(codes(), QStringList({"junior-oversized", "specs-open", "unused-role"}));
    }
};

MUSTER_TEST(BoardTest)

} // namespace muster::test

#include "boardtest.moc"
