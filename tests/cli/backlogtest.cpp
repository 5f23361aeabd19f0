#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class BacklogTest : public QObject
{
    Q_OBJECT

    static QStringList itemsIn(const Sandbox &box)
    {
        QStringList texts;
        const Json listed = box.muster({"backlog", "--json"}).json();
        for (const Json &item : listed["items"])
            texts.append(textAt(item, "text"));
        return texts;
    }

private slots:
    void onlyAMarkMakesAnItemATickets_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isMarked");
        for (const char *text :
             {"csv-export", "csv-export: Export", "`csv-export`: Export", "`csv-export` Export rows",
              "**csv-export** — Export", "**csv-export:** export", "[csv-export] export", "Export (csv-export)",
              "Export [`csv-export`].", "Export → `csv-export`", "Export, ticket: csv-export, soon",
              "[Export](docs/tickets/csv-export/spec.md)", "Export (csv-export), needs: store"})
            QTest::newRow(text) << QByteArray(text) << true;
        for (const char *text :
             {"Write the guide for csv-export", "Document `csv-export`", "`csv-export` lacks a guide",
              "csv-export is slow", "Guide (after csv-export)", "Guide, needs: csv-export",
              "`guide`: like (csv-export)", "csv-export-2: More", "See [csv-export] and say why"})
            QTest::newRow(text) << QByteArray(text) << false;
    }

    void onlyAMarkMakesAnItemATickets()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isMarked);
        const Sandbox box;
        addToTicket(box, "csv-export", "spec.md", specOf("Export"));
        box.write("PENDING.md", "- [ ] " + text + '\n');
        QCOMPARE(box.muster({"status", "--json"}).json()["backlog"].empty(), isMarked);
        box.muster({"close", "csv-export", "--force"});
        QCOMPARE(box.read("PENDING.md"), (isMarked ? "- [x] " : "- [ ] ") + text + '\n');
    }

    void allOpenWorkIsListedAndANestedItemIsItsOwn()
    {
        const Sandbox box;
        addToTicket(box, "child", "spec.md", specOf("Child"));
        const QByteArray text = "# Next\n- [ ] Parent\n  - [ ] a step\n  - [ ] `child`: Child\n- [x] Done\n  - [ ] "
                                "Left over\n- [~] Begun\n- [-] Paused\n"
                                "- Plain\n  - a note\n- Group\n  - [ ] In a group\n\n## Done\n- Shipped\n";
        box.write("PENDING.md", text);
        QCOMPARE(itemsIn(box),
                 QStringList({"Parent", "`child`: Child", "Left over", "Begun", "Paused", "Plain", "In a group"}));
        box.muster({"close", "child", "--force"});
        QCOMPARE(box.read("PENDING.md"), QByteArray(text).replace("[ ] `child`", "[x] `child`"));
    }

    void editsLeaveEveryOtherByte()
    {
        const Sandbox box;
        const QByteArray head = "\xEF\xBB\xBF# Später  \r\n\r\n";
        const QByteArray tail = "\r\n## Done\r\n* [x] old\t";
        const auto edit = [&](const QStringList &arguments) {
            const int status = box.muster(QStringList{"backlog"} + arguments).status;
            const QByteArray now = box.read("PENDING.md");
            return status == 0 && now.startsWith(head) && now.endsWith(tail)
                       ? now.sliced(head.size()).chopped(tail.size())
                       : now;
        };
        box.write("PENDING.md", head + "* [ ] a\r\n  * note\r\n* b\r\n  wrapped\r\n" + tail);
        QCOMPARE(edit({"add", "c", "<!--"}), "* [ ] a\r\n  * note\r\n* b\r\n  wrapped\r\n* [ ] c \\<!--\r\n");
        QCOMPARE(edit({"move", "1", "3"}), "* b\r\n  wrapped\r\n* [ ] c \\<!--\r\n* [ ] a\r\n  * note\r\n");
        QCOMPARE(edit({"edit", "1", "B"}), "* B\r\n* [ ] c \\<!--\r\n* [ ] a\r\n  * note\r\n");
        QCOMPARE(edit({"move", "2", "1"}), "* [ ] c \\<!--\r\n* B\r\n* [ ] a\r\n  * note\r\n");
        QCOMPARE(edit({"done", "2"}), "* [ ] c \\<!--\r\n* [x] B\r\n* [ ] a\r\n  * note\r\n");
        QCOMPARE(box.muster({"backlog", "done", "3"}).status, 2);
    }

    void noMoveHidesAnItem()
    {
        const Sandbox box;
        box.write("PENDING.md", "## Closed beta\n- group\n  - [ ] one\n  - [ ] two\n- plain\n- [ ] open\n  - [ ] docs: "
                                "a step\n- [x] done\n  - [ ] left\n"
                                "## Done\n### 1.0\n- shipped\n- [ ] stray\n");
        const QByteArray original = box.read("PENDING.md");
        QStringList items = itemsIn(box);
        QCOMPARE(items, QStringList({"one", "two", "plain", "open", "left", "stray"}));
        for (int from = 1; from <= items.size(); ++from) {
            for (int to = 1; to <= items.size(); ++to) {
                box.write("PENDING.md", original);
                QCOMPARE(box.muster({"backlog", "move", QString::number(from), QString::number(to)}).status, 0);
                const QStringList moved = itemsIn(box);
                QVERIFY2(std::ranges::is_permutation(moved, items) && moved[to - 1] == items[from - 1],
                         box.read("PENDING.md").constData());
            }
        }
    }

    void aLooseListStaysLoose()
    {
        const Sandbox box;
        box.write("PENDING.md", "- [ ] a\n\n- [ ] b\n\n- [ ] c\n");
        box.muster({"backlog", "move", "1", "2"});
        QCOMPARE(box.read("PENDING.md"), "- [ ] b\n\n- [ ] a\n\n- [ ] c\n");
        box.muster({"backlog", "move", "3", "1"});
        QCOMPARE(box.read("PENDING.md"), "- [ ] c\n\n- [ ] b\n\n- [ ] a\n");
    }
};

MUSTER_TEST(BacklogTest)

} // namespace muster::test

#include "backlogtest.moc"
