#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"
#include "tests/support/suite.h"

#include <QTest>

namespace muster::test {

class LinesTest : public QObject
{
    Q_OBJECT

private slots:
    void continuesAList()
    {
        const auto following = [](QStringView line) { return markdown::openingOf(line).following(); };
        QCOMPARE(following(u"  9) [X] done"), "  10) [ ] ");
        QCOMPARE(following(u"> *\tquoted"), "> *\t");
        QCOMPARE(following(u"- [x](link)"), "- ");
        for (const QStringView prose : {u"", u"2024.", u"-1", u"**bold** a", u"[x] a", u"1234567890. a"})
            QCOMPARE(following(prose), "");
    }

    void keepsTheMarksOfAValue()
    {
        for (const QStringView line : {u"Files: __a__.py", u"**Files:** __a__.py", u"__Files__: __a__.py"}) {
            QCOMPARE(splitAtLabel(line).label, u"Files");
            QCOMPARE(splitAtLabel(line).value, u"__a__.py");
        }
        QVERIFY(splitAtLabel(u"Level — mid").label.isEmpty());
        QCOMPARE(fieldOf(u"- **Level** — **mid**").second, u"mid**");
    }

    void tellsPathsFromWords()
    {
        for (const QStringView path : {u"src/", u"a.py", u".env", u"plot.R"})
            QVERIFY(looksLikePath(path));
        for (const QStringView word : {u"", u"end.", u"v1.2", u"Foo.Bar", u"N/A", u"see a.py"})
            QVERIFY(!looksLikePath(word));
    }
};

MUSTER_TEST(LinesTest)

} // namespace muster::test

#include "linestest.moc"
