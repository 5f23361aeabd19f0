#include "core/files/paths.h"
#include "core/markdown/frontmatter.h"
#include "tests/support/logsieve.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace muster::test {

/// Answers files, the interview, and the flags that claude-stuffer's scripts use.
class StaffTest : public QObject
{
    Q_OBJECT

private slots:
    void logsieveGetsItsThreeRoles()
    {
        const Sandbox box("logsieve");
        writeLogsieve(box);
        const Output staffed = box.staff(logsieveAnswers());
        QCOMPARE(staffed.err, "");
        VERIFY_CONTAINS(staffed.out, "Staffed logsieve:\n  wrote        .claude/agents/cli-developer.md\n");
        VERIFY_CONTAINS(staffed.out, "  updated      CLAUDE.md\n");
        QCOMPARE(box.snapshot(".claude/agents").keys(),
                 QStringList({"alert-rules-author.md", "cli-developer.md", "security-reviewer.md"}));

        const QString block = box.read("CLAUDE.md");
        QVERIFY(block.startsWith("# logsieve\n\nKeep functions short.\n\n<!-- muster:team -->\n## Team\n"));
        for (const char *row :
             {"Global bench applies (`senior`, `mid`, `junior`, `reviewer`, `qa`, `scout`, `pm`)",
              "\n- `cli-developer` (Opus; senior): ", "\n- `security-reviewer` (Opus; senior): ",
              "\n- `alert-rules-author` (Sonnet; mid): Writes alert rules and their fixtures.\n", "\n- Production: "})
            VERIFY_CONTAINS(block, row);

        const QString custom = box.read(".claude/agents/alert-rules-author.md");
        for (const char *part : {"`docs/rules.md`, `samples/`", "`go test ./...`", "Verdict:", "build.md"})
            VERIFY_CONTAINS(custom, part);
        VERIFY_CONTAINS(box.read(".claude/agents/security-reviewer.md"), "review-security-reviewer.md");
        QVERIFY(!box.exists(box.home() + "/.claude"));
    }

    void interviewWritesWhatTheAnswersFileDoes()
    {
        const Sandbox answered("logsieve");
        writeLogsieve(answered);
        QCOMPARE(answered.staff(logsieveAnswers()).status, 0);

        const Sandbox asked("logsieve");
        writeLogsieve(asked);
        const Output run = asked.muster({}, "\n\nsubmarine\n1\n\n\ny\n\ny\nn\ny\nreviewer\nalert-rules-author\n"
                                            "writes alert rules and their fixtures\ndocs/rules.md, samples/\n\n\n\n");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "unknown value \"submarine\"");
        VERIFY_CONTAINS(run.out, "already has a role named \"reviewer\"");
        VERIFY_CONTAINS(run.out,
                        "Files for logsieve (cli-developer, security-reviewer, alert-rules-author):\n  would write ");
        QCOMPARE(asked.snapshot(), answered.snapshot());
    }

    void endOfInputRefusesTheConfirmation()
    {
        const Sandbox box;
        writeLogsieve(box);
        const auto before = box.snapshot();
        const Output run = box.muster({}, "\n\ncli\n");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "would write  .claude/agents/cli-developer.md");
        QCOMPARE(box.snapshot(), before);
    }

    void dryRunShowsDiffsAndWritesNothing()
    {
        const Sandbox box;
        writeLogsieve(box);
        const auto before = box.snapshot();
        const Output run = box.staff(logsieveAnswers(), {"--dry", "--diff"});
        VERIFY_CONTAINS(run.out, "--- a/CLAUDE.md\n+++ b/CLAUDE.md\n@@");
        VERIFY_CONTAINS(run.out, "\n+<!-- muster:team -->\n");
        VERIFY_CONTAINS(run.out, "Dry run: nothing written.");
        const Json json = box.staff(logsieveAnswers(), {"--d", "--json"}).json();
        QVERIFY(json["applied"] == false);
        QCOMPARE(textAt(json["changes"][0], "path"), ".claude/agents/cli-developer.md");
        QCOMPARE(box.snapshot(), before);
    }

    void badAnswersAreRefused_data()
    {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not JSON") << "{'kind': 'cli',\n}" << "line 2";
        QTest::newRow("not an object") << "[]" << "JSON object";
        QTest::newRow("kind") << "{'kind': 'servce'}" << "did you mean \"service\"";
        QTest::newRow("role") << "{'roles': ['cli-develper']}" << "cli-developer";
        QTest::newRow("boolean") << "{'production': 'yes'}" << "\"production\": expected true or false";
        QTest::newRow("list") << "{'docs': [1]}" << "\"docs\"";
        QTest::newRow("empty description") << "{'description': ' '}" << "\"description\"";
        QTest::newRow("half an emoji") << "{'description': 'a \\ud83d'}" << "\"description\"";
        QTest::newRow("newer version") << "{'version': 2}" << "newer Muster";
        QTest::newRow("path as a name") << "{'custom_roles': [{'name': '../x', 'description': 'x'}]}" << "role name";
        QTest::newRow("level") << "{'custom_roles': [{'name': 'ab', 'description': 'x', 'level': 'boss'}]}" << "boss";
        QTest::newRow("bench name") << "{'custom_roles': [{'name': 'reviewer', 'description': 'x'}]}" << "bench role";
        QTest::newRow("twice") << "{'kind': 'cli', 'custom_roles': [{'name': 'cli-developer', 'description': 'x'}]}"
                               << "role named twice: cli-developer";
        QTest::newRow("too deep") << QString(100'000, '[') << "200 levels";
    }

    void badAnswersAreRefused()
    {
        QFETCH(QString, answers);
        QFETCH(QString, cause);
        const Sandbox box;
        const Output run = box.staff(answers.replace('\'', '"').toUtf8());
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "muster: error: ");
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(box.snapshot().isEmpty());
    }

    void benchNameNeedsAnExplicitOverride()
    {
        const Sandbox box;
        QCOMPARE(box.staff("{\"custom_roles\": [{\"name\": \"reviewer\", \"description\": \"x\", \"override\": true}]}")
                     .status,
                 0);
        VERIFY_CONTAINS(box.read(".claude/agents/reviewer.md"), "review.md");
    }

    void misspeltKeyNamesTheNearest()
    {
        const Sandbox box;
        const Output run = box.staff("{\"kind\": \"cli\", \"test-command\": \"make\"}");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "did you mean \"test_command\"");
    }

    void noRolesIsNothingToDo()
    {
        const Sandbox box;
        const Output run = box.staff("{\"kind\": \"other\"}");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "no roles chosen, nothing to do");
    }

    void wordsStayWords_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *words : {"a: b", "a #b", "a --- b", "---", "\"a\" 'b' \\", "{{name}} %1", "a\nmodel: haiku",
                                  "```", "a\n<!-- /muster:team -->\nb", "<!-- open", "@secrets.txt", "日本語 🙂"})
            QTest::addRow("%s", QByteArray(words).toPercentEncoding().constData()) << words;
    }

    void wordsStayWords()
    {
        QFETCH(QString, words);
        const Sandbox box;
        const Json answers = {
            {"name", words},
            {"description", words},
            {"roles", Json::array()},
            {"custom_roles", {{{"name", "odd"}, {"description", "Does " + words}, {"level", "senior"}}}}};
        QCOMPARE(box.staff(toJsonText(answers).toUtf8()).status, 0);

        const QString file = box.read(".claude/agents/odd.md");
        const auto parsed = markdown::parseFrontmatter(file);
        VERIFY_OK(parsed);
        VERIFY_CONTAINS(textAt(parsed->fields, "description"), "Does " + words.simplified());
        QCOMPARE(textAt(parsed->fields, "model"), "opus");
        // Claude Code ends the frontmatter at the second three dashes, wherever they stand.
        VERIFY_CONTAINS(file.section("---", 1, 1), "\ntools: Bash, Read");
        const QString instructions = box.read("CLAUDE.md");
        QCOMPARE(instructions.count(QRegularExpression("(?<!\\\\)<!--")), 2);
        QVERIFY(!instructions.contains(" @secrets"));

        const auto first = box.snapshot();
        QCOMPARE(box.staff(toJsonText(answers).toUtf8()).status, 0);
        QCOMPARE(box.snapshot(), first);
    }

    void answersAsWindowsSavesThemAndThroughAPipe()
    {
        const QByteArray clean = "{\n\"kind\": \"cli\",\n\"description\": \"Café\"\n}\n";
        const Sandbox expected;
        QCOMPARE(expected.staff(clean).status, 0);
        const QByteArray crlf = QByteArray(clean).replace("\n", "\r\n");
        for (const QByteArray &saved :
             {QByteArray("\xEF\xBB\xBF" + crlf),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(crlf))),
              QByteArray(clean).replace("cli", "CLI")}) {
            const Sandbox box;
            QCOMPARE(box.muster({"--answers", "/dev/stdin"}, saved).status, 0);
            QCOMPARE(box.snapshot(), expected.snapshot());
        }
    }

    void initInstallsTheBenchAndUndoRemovesIt()
    {
        const Sandbox box;
        const QString config = box.home() + "/.claude";
        VERIFY_CONTAINS(box.muster({"init"}).out, "  wrote        ~/.claude/agents/senior.md");
        QCOMPARE(box.snapshot(config + "/agents").size(), 7);
        QVERIFY(box.read(config + "/CLAUDE.md").startsWith("# Global instructions\n\n<!-- muster:rules -->\n"));
        QCOMPARE(box.muster({"undo"}).status, 0);
        QVERIFY(!box.exists(config));
        QCOMPARE(box.muster({"undo"}).status, 1);
    }

    void stufferHomeNamesTheConfigFolder()
    {
        const Sandbox box;
        qunsetenv("CLAUDE_CONFIG_DIR");
        qputenv("CLAUDE_STUFFER_HOME", (box.home() + "/elsewhere").toUtf8());
        QCOMPARE(box.muster({"--force", "init"}).status, 0);
        QVERIFY(box.exists(box.home() + "/elsewhere/.claude/agents/pm.md"));
    }

    void projectBenchTravelsWithTheRepository()
    {
        const Sandbox box;
        QCOMPARE(box.staff("{\"kind\": \"cli\", \"bench\": \"project\"}").status, 0);
        QCOMPARE(box.snapshot(".claude/agents").size(), 8);
        VERIFY_CONTAINS(box.read("CLAUDE.md"), "<!-- muster:rules -->");
        VERIFY_CONTAINS(box.staff("{\"bench\": \"user\"}").out, "remove by hand: .claude/agents/junior.md");
        QVERIFY(!box.read("CLAUDE.md").contains("muster:rules"));
    }

    void projectIsFoundFromASubfolder()
    {
        const Sandbox box;
        writeLogsieve(box);
        QCOMPARE(box.staff(logsieveAnswers()).status, 0);
        QCOMPARE(box.run("sh", {"-c", "cd filter && \"$0\" undo", siblingProgram("muster")}).status, 0);
        QVERIFY(!box.exists(".claude"));
    }

    void usage()
    {
        const Sandbox box;
        VERIFY_CONTAINS(box.muster({"--kinds"}).out, "   1. cli ");
        VERIFY_CONTAINS(box.muster({"--kinds"}).out, "  10. other ");
        QCOMPARE(box.muster({"--version"}).out, "muster " MUSTER_VERSION "\n");
        VERIFY_CONTAINS(box.muster({"init", "-h"}).out, "usage: muster init");
        for (const QStringList &words :
             {QStringList{"inti"}, {"--nope"}, {"--project"}, {"--project", "gone"}, {"undo", "x"}})
            QCOMPARE(box.muster(words).status, 2);
    }
};

MUSTER_TEST(StaffTest)

} // namespace muster::test

#include "stafftest.moc"
