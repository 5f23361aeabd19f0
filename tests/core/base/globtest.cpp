#include "core/base/glob.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace muster::test {

class GlobTest : public QObject
{
    Q_OBJECT

private slots:
    void matches_data();
    void matches();
    void agreesWithARegularExpression();
    void manyWildcardsDoNotBacktrack();
};

namespace {

QString randomJoin(QRandomGenerator &random, const QStringList &pieces, int most)
{
    QString text;
    for (int count = random.bounded(most + 1); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

QRegularExpression expressionFor(QString pattern)
{
    QString expression;
    while (!pattern.isEmpty()) {
        const auto take = [&](int length, const QString &meaning) {
            expression += meaning;
            pattern.remove(0, length);
        };
        if (pattern == "/**")
            take(3, "(/.*)?");
        else if (pattern.startsWith("**/") && pattern != "**/**")
            take(3, "([^/]*/)*");
        else if (pattern.startsWith("**"))
            take(2, ".*");
        else if (pattern.startsWith('*'))
            take(1, "[^/]*");
        else
            take(1, pattern.startsWith('?') ? "[^/]" : QRegularExpression::escape(pattern.left(1)));
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression));
}

} // namespace

void GlobTest::matches_data()
{
    QTest::addColumn<QString>("pattern");
    QTest::addColumn<QString>("path");
    QTest::addColumn<bool>("expected");
    const auto row = [](const char *pattern, const char *path, bool expected) {
        QTest::addRow("%s on %s", pattern, path) << pattern << path << expected;
    };
    row("*.md", "README.md", true);
    row("*.md", "docs/a.md", false);
    row("*.md", ".hidden.md", true);
    row("*.md", "README.MD", false);
    row("**/*.md", "README.md", true);
    row("**/*.md", "a/b/c.md", true);
    row("src/**", "src", true);
    row("src/**", "src/a/b", true);
    row("src/**", "src2/a", false);
    row("src/**/x", "src/x", true);
    row("src/**/x", "src/ax", false);
    row("a**z", "a/b/z", true);
    row("a?c", "aéc", true);
    row("a?c", "a/c", false);
    row("app/[id]/{a,b}", "app/[id]/{a,b}", true);
    row("{a,b}", "a", false);
}

void GlobTest::matches()
{
    QFETCH(QString, pattern);
    QFETCH(QString, path);
    QFETCH(bool, expected);
    QCOMPARE(Glob(pattern.toStdString()).matches(path.toStdString()), expected);
}

void GlobTest::agreesWithARegularExpression()
{
    QRandomGenerator random(5);
    int matched = 0;
    for (int round = 0; round < 2000; ++round) {
        const QString pattern = randomJoin(random, {"a", "é", ".", "/", "*", "**", "**/", "/**", "?"}, 5);
        const Glob glob(pattern.toStdString());
        const QRegularExpression expression = expressionFor(pattern);
        for (int i = 0; i < 20; ++i) {
            const QString path = randomJoin(random, {"a", "é", ".", "/", "a/"}, 5);
            const bool expected = expression.match(path).hasMatch();
            QVERIFY2(glob.matches(path.toStdString()) == expected, qUtf8Printable(pattern + " on " + path));
            matched += expected ? 1 : 0;
        }
    }
    QVERIFY(matched > 1000);
}

void GlobTest::manyWildcardsDoNotBacktrack()
{
    const Glob glob(QString("*a").repeated(60).toStdString() + "*");
    QVERIFY(!glob.matches(std::string(2000, 'a') + "/"));
    QVERIFY(glob.matches(std::string(2000, 'a')));
}

MUSTER_TEST(GlobTest)

} // namespace muster::test

#include "globtest.moc"
