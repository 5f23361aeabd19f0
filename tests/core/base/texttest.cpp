#include "core/base/strings.h"
#include "core/base/yaml.h"
#include "core/markdown/document.h"
#include "core/markdown/escape.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

/// A user's words come out of each format as they went in.
class TextTest : public QObject
{
    Q_OBJECT

    static QStringList awkwardTexts(int count)
    {
        const QStringList parts = {"a",
                                   " ",
                                   ": ",
                                   " #",
                                   "-",
                                   "--",
                                   "\"",
                                   "'",
                                   "\\",
                                   "`",
                                   "``",
                                   "$x",
                                   "*",
                                   "true",
                                   "1",
                                   "é",
                                   "🙂",
                                   "\n",
                                   "\t",
                                   "<b>",
                                   "{",
                                   "[",
                                   QString(QChar(0x85)),
                                   QString(QChar(0x2028))};
        QRandomGenerator random(7);
        QStringList texts(count);
        for (QString &text : texts) {
            for (int i = random.bounded(1, 7); i > 0; --i)
                text += parts[random.bounded(parts.size())];
        }
        return texts;
    }

private slots:
    void yamlScalarsReadBack()
    {
        for (const QString &text : awkwardTexts(3000)) {
            const Result<Json> parsed = parseYaml("key: " + yamlScalar(text));
            VERIFY_OK(parsed);
            QCOMPARE(textAt(*parsed, "key"), text);
            QVERIFY(!yamlScalar(text).contains("---"));
        }
    }

    void codeSpansReadBack()
    {
        for (const QString &text : awkwardTexts(3000)) {
            const QString expected = text.trimmed().replace('\n', ' ');
            if (!expected.isEmpty())
                QCOMPARE(markdown::plainText(markdown::Document::parse("x" + markdown::codeSpan(text))->root()),
                         "x" + expected);
        }
    }

    void shellWordsReadBack()
    {
        const QStringList texts = awkwardTexts(300);
        QString script = "printf '%s|'";
        for (const QString &text : texts)
            script += ' ' + shellQuote(text);
        QCOMPARE(Sandbox().run("sh", {"-c", script}).out, texts.join('|') + '|');
    }

    void yamlAliasesCannotExplode()
    {
        QString bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i)
            bomb += QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(8));
        QVERIFY(!parseYaml(bomb));
    }

    void slugs()
    {
        QCOMPARE(slugify("Add --since flag"), "add-since-flag");
        QCOMPARE(slugify("PROJ-123"), "proj-123");
        QCOMPARE(slugify("Größe: don't café"), "grosse-dont-cafe");
        QCOMPARE(slugify("one two three", 9), "one-two");
        QCOMPARE(slugify("日本語"), "");
    }
};

MUSTER_TEST(TextTest)

} // namespace muster::test

#include "texttest.moc"
