#include "core/tickets/spec/specedit.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

using tickets::EditableSpec;
using tickets::Part;

class SpecEditTest : public QObject
{
    Q_OBJECT

    static EditableSpec specOf(const QString &text) { return *EditableSpec::parse(text); }
    static QString variedSpec(QRandomGenerator &random);
    static QString firstLostLine(const QString &before, const QString &after, const QSet<int> &mayChange);
    static QSet<int> linesOf(const QList<tickets::Item> &items);

private slots:
    void editsOneLineOfAWrappedEntry()
    {
        const QString text = "## Constraints\n\n *  first line\n       oddly indented\nlazy line\n *  other\n";
        const QString shown = specOf(text).entries(Part::Constraints)[0].text;
        QCOMPARE(specOf(text).withEntry(Part::Constraints, 0, QString(shown).replace("first", "1st")),
                 QString(text).replace("first", "1st"));
    }

    void replacesTheHintAndKeepsTheComment()
    {
        const EditableSpec spec = specOf("## Notes\n<!-- why -->\n(Anything else that the builder should know. "
                                         "Optional.)\n\n## Done means\n\n- [ ]\n");
        QCOMPARE(spec.prose(Part::Notes), "");
        QCOMPARE(spec.withProse(Part::Notes, "This."), "## Notes\n<!-- why -->\nThis.\n\n## Done means\n\n- [ ]\n");
        QVERIFY(spec.withNewEntry(Part::DoneMeans, "exits 0").endsWith("## Done means\n\n- [ ] exits 0\n"));
    }

    void showsAndKeepsAPlaceholderThatSomeoneTyped()
    {
        const EditableSpec spec = specOf("## What\n(Ask first.)\n\n## Constraints\n\n- x\n");
        QCOMPARE(spec.prose(Part::What), "(Ask first.)");
        QCOMPARE(spec.entries(Part::Constraints).size(), 1);
        QCOMPARE(spec.withNewEntry(Part::Constraints, "Linux"), spec.text() + "- Linux\n");
    }

    void quotesPaths()
    {
        const EditableSpec spec = specOf("## Files\n1. `a/__init__.py` - why\n");
        QCOMPARE(spec.entries(Part::Files)[0].text, "a/__init__.py - why");
        QCOMPARE(spec.withEntry(Part::Files, 0, "Makefile - why"), "## Files\n1. `Makefile` - why\n");
        QCOMPARE(spec.withNewEntry(Part::Files, "src/**/*.c: all"), spec.text() + "2. `src/**/*.c`: all\n");
    }

    void pastedPathsEachGetABullet()
    {
        const EditableSpec spec = specOf("## Files\n1. `a.c`\n");
        const QString three = spec.text() + "2. `b.c`\n3. `Makefile`\n";
        QCOMPARE(spec.withNewEntry(Part::Files, "b.c\nMakefile\n"), three);
        QCOMPARE(spec.withEntry(Part::Files, 0, "a.c\n- b.c\nMakefile"), three);
        QCOMPARE(spec.withEntry(Part::Files, 0, "a.c\nand the reason"), spec.text() + "   and the reason\n");
    }

    void addsASectionInItsPlace()
    {
        QCOMPARE(specOf("# T\n\n### Files\n- a\n\n### Notes\nn").withRouting("Level", "mid"),
                 "# T\n\n### Files\n- a\n\n### Routing\n\n- Level: mid\n\n### Notes\nn");
    }

    void changesOnlyARoutingValue()
    {
        const EditableSpec spec = specOf("## Routing\n- **Level:** mid (touches the parser)\n- Chore: no\n");
        QCOMPARE(spec.withRouting("Level", "senior"), QString(spec.text()).replace("mid", "senior"));
        QCOMPARE(spec.withRouting("Level", ""), "## Routing\n- Chore: no\n");
    }

    void typedTextCannotEndItsSection()
    {
        const EditableSpec spec = specOf("## What\nx\n\n## Files\n- `a.c`\n");
        for (const char *typed : {"## Notes", "```\nopen", "<!-- open", "Files\n---", "<pre>"}) {
            const EditableSpec edited = specOf(spec.withProse(Part::What, typed));
            QCOMPARE(edited.spec().sections.size(), 2);
            QCOMPARE(edited.spec().files, QStringList{"a.c"});
        }
        VERIFY_CONTAINS(spec.withProse(Part::What, "### Detail\n```\n## code\n```"),
                        "\n### Detail\n```\n## code\n```\n");
    }

    void randomEditsLeaveOtherLinesAlone()
    {
        const QStringList typed = {"plain", "src/new_file.py why", "two\nlines", "# hash", "`code` and **bold**",
                                   "```",   "ünï 😀\u00a0x",       "- dash",     "",       "<b> | {{x}}"};
        const QList<Part> lists = {Part::Files, Part::Constraints, Part::DoneMeans, Part::Tests};
        QRandomGenerator random(20);
        for (int sample = 0; sample < 200; ++sample) {
            QString text = variedSpec(random);
            for (int step = 0; step < 15; ++step) {
                const EditableSpec spec = specOf(text);
                const QString &words = typed[random.bounded(typed.size())];
                const int action = random.bounded(6);
                const Part part = action == 0   ? (random.bounded(2) ? Part::What : Part::Notes)
                                  : action == 1 ? Part::Routing
                                                : lists[random.bounded(lists.size())];
                const tickets::SpecSection *section = spec.spec().section(part);
                const QList<tickets::Item> items = section ? section->items : QList<tickets::Item>();
                const QList<tickets::FormEntry> entries = spec.entries(part);
                const qsizetype index = entries.isEmpty() ? -1 : random.bounded(entries.size());

                QString next;
                QSet<int> mayChange;
                if (action == 0) {
                    QCOMPARE(spec.withProse(part, spec.prose(part)), text);
                    next = spec.withProse(part, words);
                    mayChange = linesOf(items);
                } else if (action == 1) {
                    next = spec.withRouting("Attempts", QString::number(step + 1));
                    QCOMPARE(specOf(next).spec().routing.attempts, step + 1);
                    mayChange = {int(text.left(text.indexOf("Attempts")).count('\n')) + 1};
                } else if (action == 2 || index < 0) {
                    next = spec.withNewEntry(part, words);
                    mayChange = entries.isEmpty() ? linesOf(items.mid(0, 1)) : QSet<int>();
                } else if (action == 3) {
                    next = spec.withChecked(part, index, !entries[index].checked);
                    mayChange = {items[index].firstLine};
                } else {
                    QCOMPARE(spec.withEntry(part, index, entries[index].text), text);
                    next = spec.withEntry(part, index, words);
                    mayChange = linesOf({items[index]});
                }

                const QString story =
                    QString("action %1, \"%2\" on:\n%3\ngave:\n%4").arg(action).arg(words, text, next);
                QVERIFY2(firstLostLine(text, next, mayChange).isEmpty(), qUtf8Printable(story));
                const EditableSpec edited = specOf(next);
                for (const Part other : lists + QList{Part::What, Part::Routing, Part::Notes})
                    QVERIFY2(other == part || edited.prose(other) == spec.prose(other), qUtf8Printable(story));
                text = next;
            }
        }
    }
};

QString SpecEditTest::variedSpec(QRandomGenerator &random)
{
    const auto oneOf = [&](const QStringList &choices) { return choices[random.bounded(choices.size())]; };
    const QString gap = oneOf({"\n", "\n\n"});
    const QString rank = oneOf({"## ", "### "});
    QStringList names = {"What",    "Files", "Constraints", "Done means", "Tests that must pass",
                         "Routing", "Notes", "Risks"};
    if (random.bounded(3) == 0)
        std::ranges::shuffle(names, random);

    QString text = oneOf({"# Title\n\n", "Title\n=====\n", "<!-- top -->\n# Title #\n", ""});
    for (const QString &name : std::as_const(names)) {
        if (random.bounded(6) == 0)
            continue;
        text += rank + name + gap + oneOf({"", "", "<!-- a comment -->\n"});
        const QString bullet = oneOf({"- ", "* ", "1. ", "- [ ] ", "- [x] ", " -   "});
        const QString indent(bullet.section('[', 0, 0).size(), ' ');
        if (name == "Routing")
            text += oneOf({"- Level: mid\n", "- **Attempts:** 3 (flaky)\n- Chore: no\n", "Role: senior\n", ""});
        else
            text += oneOf({"(A hint.)\n", "", "A paragraph that\nwraps.  \n", "Run:\n```sh\nmake  check\n\n## x\n```\n",
                           bullet + "`a/b.c` first\n" + bullet + "second,\n" + indent + "wrapped\n",
                           bullet + "outer\n" + indent + "- inner\n\n" + bullet + "loose\t\n",
                           "Intro:\n" + bullet + "one\nlazy\n"});
        text += oneOf({"\n", "\n", "", "\n\n", "\n<!-- after -->\n"});
    }
    return random.bounded(4) == 0 ? text.trimmed() : text;
}

// Every other line must still be there, in order. A blank line may go with its neighbour.
QString SpecEditTest::firstLostLine(const QString &before, const QString &after, const QSet<int> &mayChange)
{
    const QStringList oldLines = before.split('\n');
    const QStringList newLines = after.split('\n');
    qsizetype from = 0;
    for (int number = 1; number <= oldLines.size(); ++number) {
        const QString &line = oldLines[number - 1];
        const bool besideChange = mayChange.contains(number - 1) || mayChange.contains(number + 1);
        if (mayChange.contains(number) || (line.isEmpty() && (besideChange || number == oldLines.size())))
            continue;
        from = newLines.indexOf(line, from) + 1;
        if (from == 0)
            return QString("line %1").arg(number);
    }
    return {};
}

QSet<int> SpecEditTest::linesOf(const QList<tickets::Item> &items)
{
    QSet<int> lines;
    for (int line = items.value(0).firstLine; !items.isEmpty() && line <= items.last().lastLine; ++line)
        lines.insert(line);
    return lines;
}

MUSTER_TEST(SpecEditTest)

} // namespace muster::test

#include "specedittest.moc"
