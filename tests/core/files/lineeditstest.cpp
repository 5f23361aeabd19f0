#include "core/files/merge.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <ranges>

namespace muster::test {

class LineEditsTest : public QObject
{
    Q_OBJECT

private slots:
    void mergesWhatDoesNotOverlap_data()
    {
        QTest::addColumn<QStringList>("baseOursTheirsMerged");
        const auto row = [](const char *name, const QStringList &texts) { QTest::newRow(name) << texts; };
        row("neighbouring lines", {"a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"});
        row("both append", {"a\n", "a\nmine", "a\ntheirs\n", "a\nmine\ntheirs\n"});
        row("last line, no final newline", {"a", "ab", "a\nc\n", "ab\nc\n"});
        row("the same change", {"a\nb\nc\n", "A\nb\nC\n", "A\nb\nc\n", "A\nb\nC\n"});
        row("added above a changed line", {"a\nb\n", "a\nB\n", "a\nnew\nb\n", "a\nnew\nB\n"});
        row("removed and appended", {"a\nb\n", "a\n", "a\nb\nc\n", "a\nc\n"});
        row("a line still being written", {"a\n", "A\n", "a\nhal", "A\nhal"});
        row("both create the file", {"", "mine\n", "theirs\n", "mine\ntheirs\n"});
    }

    void mergesWhatDoesNotOverlap()
    {
        QFETCH(const QStringList, baseOursTheirsMerged);
        const QStringList &texts = baseOursTheirsMerged;
        QCOMPARE(mergeTexts(texts[0], texts[1], texts[2]), texts[3]);
    }

    void keepsBothSidesOfAnOverlap()
    {
        const QString merged = mergeTexts("a\nb\nc\nd\n", "a\nmine\nc\nD\n", "a\ntheirs\nc\nd\n");
        QCOMPARE(findOverlap(merged), 2);
        QCOMPARE(resolveOverlaps(merged, Keep::Ours), "a\nmine\nc\nD\n");
        QCOMPARE(resolveOverlaps(merged, Keep::Theirs), "a\ntheirs\nc\nD\n");
        QCOMPARE(resolveOverlaps(merged, Keep::Both), "a\nmine\ntheirs\nc\nD\n");
    }

    void aPastedGitConflictIsNoOverlap() { QCOMPARE(findOverlap("<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n"), -1); }

    void narrowEditsKeepCharactersWhole()
    {
        const TextEdit edit = narrowestEdit(u"a😀b", u"a😁b");
        QCOMPARE(edit.position, 1);
        QCOMPARE(edit.text, "😁");
    }

    void randomEditsLoseNoNewLine()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 150; ++round) {
            QStringList base;
            for (int line = random.bounded(25); line > 0; --line)
                base.append(random.bounded(4) == 0 ? QString() : QString("line %1").arg(random.bounded(12)));
            QStringList written;
            const auto edited = [&](const QString &side) {
                QStringList lines = base;
                for (int removals = random.bounded(3); removals > 0 && !lines.isEmpty(); --removals)
                    lines.removeAt(random.bounded(lines.size()));
                for (int additions = random.bounded(4); additions > 0; --additions) {
                    written.append(QString("%1 %2").arg(side).arg(additions));
                    lines.insert(random.bounded(lines.size() + 1), written.last());
                }
                return lines.join('\n');
            };
            const QString ours = edited("ours");
            const QString theirs = edited("theirs");

            QString patched = base.join('\n');
            const QList<TextEdit> edits = lineEdits(patched, ours);
            for (const TextEdit &edit : std::views::reverse(edits))
                patched.replace(edit.position, edit.length, edit.text);
            QCOMPARE(patched, ours);
            const QStringList merged = mergeTexts(base.join('\n'), ours, theirs).split('\n');
            for (const QString &line : std::as_const(written))
                QVERIFY2(merged.count(line) == 1, qUtf8Printable(line + " in:\n" + merged.join('\n')));
        }
    }
};

MUSTER_TEST(LineEditsTest)

} // namespace muster::test

#include "lineeditstest.moc"
