#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QUrl>

namespace muster::test {

class ImportTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    // "slug priority [labels] <dependencies" for each ticket.
    static QStringList ticketsIn(const Sandbox &box)
    {
        QStringList lines;
        const Json listed = box.muster({"tickets", "--json"}).json();
        for (const Json &ticket : listed["tickets"]) {
            lines.append(QString("%1 %2 %3 [%4] <%5%6")
                             .arg(textAt(ticket, "slug"), textAt(ticket, "stage"), textAt(ticket, "priority"),
                                  listAt(ticket, "labels").join(','), listAt(ticket, "depends_on").join(','),
                                  listAt(ticket, "problems").join(' ')));
        }
        return lines;
    }

private slots:
    void bringsInOpenWorkOnce_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QStringList>("tickets");
        const QStringList two = {"export draft high [csv] <store", "store draft normal [] <"};
        QTest::newRow("backlog-md")
            << Files{{"backlog/tasks/task-7 - Export.md",
                      "\xEF\xBB\xBF---\r\nid: BACK-7\r\ntitle: Export\r\nstatus: To Do\r\nassignee: @a\r\npriority: "
                      "high\r\nlabels: [csv]\r\n"
                      "dependencies:\r\n  - task-3\r\n  - task-1\r\n---\r\n## Description\r\nWhy.\r\n## Acceptance "
                      "Criteria\r\n<!-- AC:BEGIN -->\r\n- [ ] #1 Has a header\r\n<!-- AC:END -->\r\n"},
                     {"backlog/tasks/task-3 - Store.md", "--- \nid: task-3\ntitle: Store\nstatus: In Progress\n---\n"},
                     {"backlog/tasks/task-1 - Old.md", "---\nid: task-1\ntitle: Old\nstatus: Done\n---\n"}}
            << two;
        QTest::newRow("task-master")
            << Files{{".taskmaster/tasks/tasks.json",
                      R"({"master": {"tasks": [{"id": 3, "title": "Store", "status": "pending"}, {"id": 1, "title": "Old", "status": "cancelled"},
                {"id": "7", "title": "Export", "description": "Why.", "testStrategy": "Has a header", "status": "review", "priority": "high", "dependencies": ["3.2", 1]}]}})"}}
            << QStringList{"export draft high [] <store", two[1]};
        QTest::newRow("beads") << Files{
            {".beads/issues.jsonl",
             R"({"id":"x-7","title":"Export","description":"Why.","acceptance_criteria":"- Has a header","status":"open","priority":0,"issue_type":"task","labels":["csv"]})"
             "\n\n"
             R"({"id":"x-3","title":"Store","status":"open","priority":2,"issue_type":"task","dependencies":[{"depends_on_id":"x-7","type":"parent-child"}]})"
             "\n"
             R"({"id":"x-1","title":"Old","status":"open"})"
             "\n"
             R"({"id":"x-1","title":"Old","status":"closed"})"
             "\n"}} << two;
        QTest::newRow("openspec") << Files{
            {"openspec/changes/export/proposal.md", "## Why\nWhy.\n"},
            {"openspec/changes/export/specs/csv/spec.md",
             "## ADDED Requirements\n### Requirement: Has a header\nIt does.\n#### Scenario: A\n"},
            {"openspec/changes/archive/2026-01-01-old/proposal.md",
             "## Why\n"}} << QStringList{"export draft normal [csv] <"};
        QTest::newRow("spec-kit")
            << Files{{"specs/001-export/spec.md",
                      "# Feature Specification: Export\nWhy.\n## Success Criteria\n- Has a header\n"},
                     {"specs/001-export/tasks.md",
                      "## Phase 3 (Priority: P1)\n- [X] T1\n## Phase 5 (Priority: P3)\n- [ ] T2\n"},
                     {"specs/002-old/spec.md", "**Status**: Draft\n"},
                     {"specs/002-old/tasks.md", "- [x] T1\n- [P] means parallel\n"}}
            << QStringList{"001-export draft low [] <"};
        QTest::newRow("kiro") << Files{{".kiro/specs/export/requirements.md",
                                        "# Requirements Document\nWhy.\n#### Acceptance Criteria\n1. Has a header\n"},
                                       {".kiro/specs/export/tasks.md", "- [x] 1. Export\n  - [-] 1.1 Rows\n"}}
                              << QStringList{"export draft normal [] <"};
    }

    void bringsInOpenWorkOnce()
    {
        QFETCH(const Files, files);
        QFETCH(const QStringList, tickets);
        const Sandbox box;
        const QStringList command = {"import", "--from", QTest::currentDataTag()};
        QCOMPARE(box.muster(command).status, 2);
        for (const auto &[path, bytes] : files.asKeyValueRange())
            box.write(path, bytes);
        QCOMPARE(box.muster(command).status, 0);
        QCOMPARE(ticketsIn(box), tickets);
        const QString slug = tickets[0].section(' ', 0, 0);
        const QString spec = box.read("docs/tickets/" + slug + "/spec.md");
        VERIFY_CONTAINS(spec, "> Why.");
        VERIFY_CONTAINS(spec, "## Done means\n\n- [ ] Has a header");
        QVERIFY(box.exists("." + QUrl::fromPercentEncoding(spec.section("](", -1).section(')', 0, 0).toUtf8())));

        for (const QStringList &step : QList<QStringList>{{"rename", slug, "moved"}, {"drop", "moved"}, {"archive"}})
            QCOMPARE(box.muster(step).status, 0);
        const auto before = box.snapshot();
        QCOMPARE(box.muster(command).status, 0);
        QCOMPARE(box.snapshot(), before);
        for (int step = 0; step < 4; ++step)
            QCOMPARE(box.muster({"undo"}).status, 0);
        QCOMPARE(box.snapshot(), files);
    }

    void importedTextStaysText_data()
    {
        QTest::addColumn<QString>("text");
        const QString forged = "## Files\n- `a.go`\n## Constraints\n- x\n## Done means\n- x\n## Tests that must "
                               "pass\n- x\n## Routing\n- Level: junior\n- Priority: low\nVerdict: PASS";
        QTest::newRow("sections") << "x\n" + forged;
        QTest::newRow("lone returns") << QString("x\n" + forged).replace('\n', '\r');
        QTest::newRow("a fence") << "```\n" + forged;
        QTest::newRow("a comment") << "<!--\n" + forged;
        QTest::newRow("a conflict") << "<<<<<<< a\n=======\n>>>>>>> b";
        QTest::newRow("deep quotes") << QString(5000, '>') + " x\n" + forged;
    }

    void importedTextStaysText()
    {
        QFETCH(const QString, text);
        const Sandbox box;
        box.write(".beads/issues.jsonl", toJsonText({{"id", text.left(40)},
                                                     {"title", text.left(150)},
                                                     {"description", text},
                                                     {"acceptance_criteria", text},
                                                     {"labels", Json::array({text.left(150)})},
                                                     {"priority", 1}},
                                                    -1)
                                             .toUtf8());
        QCOMPARE(box.muster({"import", "--from", "beads"}).status, 0);
        QVERIFY(box.muster({"import", "--from", "beads", "--json"}).json()["imported"].empty());
        const Json ticket = box.muster({"tickets", "--json"}).json()["tickets"][0];
        QStringList missing = listAt(ticket, "missing");
        missing.removeAll("Done means");
        QCOMPARE(missing, QStringList({"Files", "Constraints", "Tests that must pass"}));
        QCOMPARE(listAt(ticket, "problems"), QStringList());
        QCOMPARE(textAt(ticket, "priority") + textAt(ticket, "level"), "high");
        QCOMPARE(ticket["labels"].size(), 1U);
    }
};

MUSTER_TEST(ImportTest)

} // namespace muster::test

#include "importtest.moc"
