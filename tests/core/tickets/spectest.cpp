#include "core/tickets/create.h"
#include "core/tickets/spec/specfiles.h"
#include "tests/support/suite.h"

namespace muster::test {

class SpecTest : public QObject
{
    Q_OBJECT

private slots:
    void theTemplateIsADraft()
    {
        const auto spec = tickets::parseSpec(tickets::startingText("spec.md", "tests", tickets::Workflow(Team())));
        QCOMPARE(spec->title, "tests");
        QCOMPARE(spec->sections.size(), 6);
        QCOMPARE(headingsOf(spec->missing),
                 QStringList({"Files", "Constraints", "Done means", "Tests that must pass"}));
        QCOMPARE(spec->files, QStringList());
    }

    void headingsAndBulletsMayVary()
    {
        const auto spec = tickets::parseSpec("# T\n## FILES:\n* `a.go`\n## Constraints (verbatim)\n### Tests\nNone.\n"
                                             "## **Done Means:**\n+ It prints.\n\n4. Tests that must pass\n---\n");
        QCOMPARE(headingsOf(spec->missing), QStringList{"Tests that must pass"});
        QCOMPARE(spec->files, QStringList{"a.go"});
    }

    void fencedHeadingsDoNotCount()
    {
        const auto spec = tickets::parseSpec("## What\n```\n---\n## Files\n- `a.go`\n```\n## Constraints\n(none)\n"
                                             "## Done means\n- [ ] TBD\n## Tests that must pass\nLook at the page.\n");
        QCOMPARE(headingsOf(spec->missing), QStringList({"Files", "Done means"}));
    }

    void itemsKnowTheirLines()
    {
        const auto spec = tickets::parseSpec("# T\n\n## Done means\n\n- one\n  wrapped\n- two\n\nProse.\n\n## Notes\n");
        const tickets::SpecSection *done = spec->section(tickets::Part::DoneMeans);
        QCOMPARE(std::tuple(done->headingLine, done->firstLine, done->lastLine), std::tuple(3, 4, 10));
        QStringList items;
        for (const tickets::Item &item : done->items)
            items.append(QString("%1-%2 %3").arg(item.firstLine).arg(item.lastLine).arg(item.text));
        QCOMPARE(items, QStringList({"5-6 one wrapped", "7-7 two", "9-9 Prose."}));
    }

    void aTableMayFollowAParagraph()
    {
        const auto spec = tickets::parseSpec("## Routing\nNote\nLevel: senior\n| a |\n|-|\n");
        QCOMPARE(spec->routing.level, Level::Senior);
        const QList<tickets::Item> items = spec->sections.first().items;
        QCOMPARE(std::tuple(items[0].firstLine, items[0].lastLine, items[1].firstLine), std::tuple(2, 3, 4));
    }

    void files_data()
    {
        QTest::addColumn<QString>("section");
        QTest::addColumn<QString>("paths");
        QTest::newRow("no extension") << "- `sieve`" << "sieve";
        QTest::newRow("symbols") << "- `src/tail.go`: `follow` (line 12); the `io.Reader` field." << "src/tail.go";
        QTest::newRow("section") << "- `README.md` (the `## Flags` section only)" << "README.md";
        QTest::newRow("outside") << "- `/srv/post.md` (outside the repo)\n- `~/a.md`, `### Top` (line ~3)"
                                 << "/srv/post.md ~/a.md";
        QTest::newRow("excluded") << "- `a.go`\n- Nothing else. `b.md` stays untouched.\n- `c.md` stays untouched."
                                  << "a.go";
        QTest::newRow("wrapped, repeated") << "- `a.go`: first\n  `b.go` is a model\n- `./a.go:12`" << "a.go";
        QTest::newRow("several") << "- `a.go`, `b.go` and `c/`\n- `old.go` -> `new.go`" << "a.go b.go c/ old.go new.go";
        QTest::newRow("bare") << "- src/a.go: the flag\n- Whatever else it takes" << "src/a.go";
        QTest::newRow("labelled") << "- New: `a.go`\n- **`b.go`**\n- [x] `c.go`" << "a.go b.go c.go";
        QTest::newRow("nested") << "- `a.go`\n  - `Parse`\n- New files:\n  - `b.go`\n- Do not touch:\n  - `c.go`"
                                << "a.go b.go";
        QTest::newRow("subsections") << "### Code\n- `a.go`\n### Out of scope\n- `b.go`" << "a.go";
        QTest::newRow("one word") << "- Makefile\n- Dockerfile: the base image\n- vendor"
                                  << "Makefile Dockerfile vendor";
        QTest::newRow("any label") << "- Parser: `src/a.go`\n- **Test:** a_test.go\n- `Lexer`: `b.go`"
                                   << "src/a.go a_test.go b.go";
        QTest::newRow("underscores") << "- pkg/__init__.py\n- __main__.py: the entry" << "pkg/__init__.py __main__.py";
        QTest::newRow("notes between") << "- `a.go` (new), `b.go` (the flag)\n- `c.go`: the parser; `d.go`: the "
                                          "lexer\n- e.go for the flag and f.go for help"
                                       << "a.go b.go c.go d.go e.go f.go";
        QTest::newRow("mentions") << "- `a.py`: like `b.py` and `c.py`, with `self.items`" << "a.py";
        QTest::newRow("a sentence") << "Add the flag to `a.go`, but not `b.go`." << "a.go";
        QTest::newRow("second column") << "| Change | Path |\n|-|-|\n| edit | src/a.go |\n| read only | b.go |"
                                       << "src/a.go";
        QTest::newRow("unnamed column") << "| What | Where |\n|-|-|\n| Parser | `src/a.go` |" << "src/a.go";
        QTest::newRow("lines") << "a.go\nb.go\n\n```\nc.go  # why\n```" << "a.go b.go c.go";
        QTest::newRow("spellings") << "- `src/{a,b}.go`\n- [c.go](../../../c.go)\n- src\\d.go\n- `e.py::test_x`\n- "
                                      "app/(shop)/[id].tsx\n- **/*.snap"
                                   << "src/a.go src/b.go c.go src/d.go e.py app/(shop)/[id].tsx **/*.snap";
        QTest::newRow("prohibitions") << "- `a.py` (do not touch `x.py`)\n- `b.py`: do not change `f()`\n- You must "
                                         "not edit `y.py`\n- `z.py` is off limits"
                                      << "a.py b.py";
        QTest::newRow("labels like paths") << "Only these; nothing else may change:\n- I/O: `a.py`\n- Read-only mode: "
                                              "`b.py`\n- `os.path` use in `c.py`"
                                           << "a.py b.py c.py";
        QTest::newRow("headings") << "### `a.go`\n- Add the flag.\n- `a_test.go`" << "a.go a_test.go";
        QTest::newRow("table") << "| File | Why |\n|-|-|\n| `a.go` | `b.go` |" << "a.go";
    }

    void files()
    {
        QFETCH(QString, section);
        QFETCH(QString, paths);
        QCOMPARE(tickets::parseSpec("## Files\n" + section)->files.join(' '), paths);
    }

    void aLineWithoutAPathIsNamed()
    {
        const auto spec =
            tickets::parseSpec("## Files\n- `a.go`\n  - add the flag\n- the parser module\n- Nothing else.\n");
        QCOMPARE(spec->problems.size(), 1);
        QCOMPARE(spec->problems[0].line, 4);
        QVERIFY(tickets::parseSpec("## Files\n- whatever it takes\n")->missing.contains(tickets::Part::Files));
        QVERIFY(
            tickets::parseSpec(tickets::startingText("spec.md", "x", tickets::Workflow(Team())))->problems.isEmpty());
    }

    void filesOverlap()
    {
        QVERIFY(tickets::overlap("src/", "src/a.go"));
        QVERIFY(tickets::overlap("src/a.go", "src"));
        QVERIFY(tickets::overlap("src/*.go", "src/a.go"));
        QVERIFY(tickets::overlap("src/**", "src/x/*.go"));
        QVERIFY(!tickets::overlap("src", "src2/a.go"));
        QVERIFY(!tickets::overlap("src/*.go", "src/*.md"));
    }

    void routingIsRead()
    {
        const auto spec =
            tickets::parseSpec("## Routing\n* **Level:** Senior (hard)\n* Role: `db-engineer`\n* attempts: 3\n"
                               "* Chore: perhaps\n");
        QCOMPARE(spec->routing.level, Level::Senior);
        QCOMPARE(spec->routing.role, "db-engineer");
        QCOMPARE(spec->routing.attempts, 3);
        QCOMPARE(spec->problems.value(0).line, 5);
    }

    void vagueWordsNeedAnObservableResult()
    {
        const QString what = "## What\nClean up the parser.\n## Done means\n";
        QCOMPARE(vagueWording(*tickets::parseSpec(what + "- It is better.\n")).size(), 2);
        QCOMPARE(vagueWording(*tickets::parseSpec(what + "- `legacy.go` is gone.\n")).size(), 0);
    }

    void levels_data()
    {
        QTest::addColumn<QString>("spec");
        QTest::addColumn<QString>("testCommand");
        QTest::addColumn<QString>("expected");
        const QString many = "## Files\n- `a.go`\n- `b.go`\n- `c.go`\n- `d.go`\n";
        QTest::newRow("small") << "# Add a flag\n## Files\n- `a.go`\n" << "make test" << "mid";
        QTest::newRow("many files") << "# Add a flag\n" + many << "make test" << "senior";
        QTest::newRow("rename") << "# rename-filter\n" + many << "make test" << "junior chore";
        QTest::newRow("a feature about renaming") << "# rename-command\n## What\nAdd it.\n" << "make test" << "mid";
        QTest::newRow("open question") << "## Notes\nOpen question: which zone?\n" << "make test" << "senior";
        QTest::newRow("no tests") << "# Rename x\n## Files\n- `a.go`\n" << "" << "senior chore";
        QTest::newRow("no tests, prose") << "# Fix a typo\n## Files\n- `README.md`\n" << "" << "junior chore";
        QTest::newRow("routing wins") << "# Rename x\n## Routing\n- Level: mid\n" << "" << "mid";
    }

    void levels()
    {
        QFETCH(QString, spec);
        QFETCH(QString, testCommand);
        QFETCH(QString, expected);
        const auto suggestion =
            suggestLevel(*tickets::parseSpec(spec), tickets::Workflow(Team{.testCommand = testCommand}));
        QCOMPARE(suggestion.role + (suggestion.chore ? " chore" : ""), expected);
    }
};

MUSTER_TEST(SpecTest)

} // namespace muster::test

#include "spectest.moc"
