#include "core/claude/hookinput.h"
#include "tests/support/suite.h"

#include <QTest>

namespace muster::test {

class HookInputTest : public QObject
{
    Q_OBJECT

    static QString commandIn(const QByteArray &arguments)
    {
        const Result<HookInput> input = parseHookInput("{\"tool_input\": {" + arguments + "}}");
        return input ? input->argument(u"command") : input.error().message;
    }

private slots:
    void takesAllThatJavaScriptWrites()
    {
        QCOMPARE(commandIn("\"command\": \"\\ud83d \\\\ud83d \\ud83d\\ude00\\uDE00 \\ud55c\""),
                 "\uFFFD \\ud83d 😀\uFFFD 한");
        QCOMPARE(commandIn("\"command\": \"a\\udc00\""), "a\uFFFD");
        QCOMPARE(commandIn("\"command\": \"ls\", \"timeout\": 100000000000000000000"), "ls");
    }

    void refusesWhatIsNoObject()
    {
        for (const char *bytes : {"", "[]", "{\"a\": \"\\x\"}", "{\"a\": 1"})
            QVERIFY2(!parseHookInput(bytes), bytes);
    }
};

MUSTER_TEST(HookInputTest)

} // namespace muster::test

#include "hookinputtest.moc"
