#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace muster::test {

/// Where the Team block goes, and what becomes of the user's CLAUDE.md around it.
class InstructionsTest : public QObject
{
    Q_OBJECT

    static Output staffCli(const Sandbox &box) { return box.staff("{\"kind\": \"cli\", \"name\": \"Café\"}"); }

private slots:
    void bytesOutsideTheBlockStay_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("end");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after,
                            const QByteArray &end) { QTest::newRow(name) << before << after << end; };
        row("CRLF", "# A\r\n\r\n", "\r\nafter\r\n", "\r\n");
        row("byte-order mark", "\xEF\xBB\xBF", "\nafter\n", "\n");
        row("no final newline", "# A\n\n", "\nafter", "\n");
        row("ends at the marker", "# A\n\n", "", "\n");
        row("Latin-1", "# Caf\xE9\n\n", "\n\xFC\n", "\n");
        row("marker in prose", "Muster writes <!-- muster:team --> here.\n\n", "\n", "\n");
        row("marker in a code span", "`<!-- muster:team -->`\n\n", "\n", "\n");
        row("markers in a fence", "```\n<!-- muster:team -->\n```\n\n", "\n\n~~~\n<!-- /muster:team -->\n~~~\n", "\n");
        row("marker in indented code", "Like this:\n\n    <!-- muster:team -->\n\n", "\n", "\n");
    }

    void bytesOutsideTheBlockStay()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QByteArray, end);
        const Sandbox box;
        box.write("CLAUDE.md", before + "<!-- muster:team -->" + end + "stale" + end + "<!-- /muster:team -->" + after);
        QCOMPARE(staffCli(box).err, "");

        const QByteArray now = box.read("CLAUDE.md");
        QVERIFY(now.startsWith(before + "<!-- muster:team -->" + end + "## Team" + end));
        QVERIFY(now.endsWith(end + "<!-- /muster:team -->" + after));
        QVERIFY(!now.contains("stale"));
        QCOMPARE(now.count(end), now.count('\n'));
    }

    void blockIsAppendedAfterABlankLine()
    {
        const Sandbox box;
        box.write("CLAUDE.md", "one\r\ntwo");
        QCOMPARE(staffCli(box).status, 0);
        QVERIFY(box.read("CLAUDE.md").startsWith("one\r\ntwo\r\n\r\n<!-- muster:team -->\r\n"));
    }

    void utf16StaysUtf16()
    {
        const Sandbox box;
        const QByteArray original =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(u"# 日本\r\n");
        box.write("CLAUDE.md", original);
        QCOMPARE(staffCli(box).status, 0);
        QVERIFY(box.read("CLAUDE.md").startsWith(original));
        VERIFY_CONTAINS(QStringDecoder(QStringDecoder::Utf16BE)(box.read("CLAUDE.md")), "\r\n## Team\r\n");
    }

    void brokenMarkersAreRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString open = "<!-- muster:team -->\n";
        const QString close = "<!-- /muster:team -->\n";
        QTest::newRow("lone opener") << "a\n" + open << "CLAUDE.md: line 2";
        QTest::newRow("lone closer") << "a\nb\n" + close << "CLAUDE.md: line 3";
        QTest::newRow("reversed") << close + open << "CLAUDE.md: line 1";
        QTest::newRow("doubled") << open + close + open + close << "CLAUDE.md: line 3";
        QTest::newRow("nested") << open + open + close << "CLAUDE.md: line 2";
        QTest::newRow("claude-stuffer's") << "<!-- claude-stuffer:team -->\n" << "unbalanced claude-stuffer markers";
        QTest::newRow("open fence") << "```\ncode\n" << "code fence";
    }

    void brokenMarkersAreRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Sandbox box;
        box.write("CLAUDE.md", text.toUtf8());
        const auto before = box.snapshot();
        const Output run = staffCli(box);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE(box.snapshot(), before);
    }

    void linkToAgentsFileStaysALink()
    {
        const Sandbox box;
        box.write("AGENTS.md", "# Agents\n");
        QVERIFY(QFile::link("AGENTS.md", box.path("CLAUDE.md")));
        VERIFY_CONTAINS(staffCli(box).out, "updated      AGENTS.md");
        QVERIFY(QFileInfo(box.path("CLAUDE.md")).isSymLink());
        VERIFY_CONTAINS(box.read("AGENTS.md"), "## Team");
    }

    void linkOutOfTheProjectIsRefused_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        QTest::newRow("file") << "CLAUDE.md" << "outside/kept.md";
        QTest::newRow("dangling") << "CLAUDE.md" << "outside/new.md";
        QTest::newRow("folder") << ".claude" << "outside";
    }

    void linkOutOfTheProjectIsRefused()
    {
        QFETCH(QString, link);
        QFETCH(QString, target);
        const Sandbox box;
        box.write(box.home() + "/outside/kept.md", "mine\n");
        QVERIFY(QFile::link(box.home() + '/' + target, box.path(link)));
        const Output run = staffCli(box);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, link + " points outside the project");
        QCOMPARE(box.snapshot(box.home() + "/outside"), (QMap<QString, QByteArray>{{"kept.md", "mine\n"}}));
    }

    void linksInTheUsersFolderAreFollowed()
    {
        const Sandbox box;
        box.write(box.home() + "/dotfiles/claude.md", "mine\n");
        QVERIFY(QDir().mkpath(box.home() + "/.claude"));
        QVERIFY(QFile::link(box.home() + "/dotfiles/claude.md", box.home() + "/.claude/CLAUDE.md"));
        QCOMPARE(box.muster({"init"}).status, 0);
        QVERIFY(box.read(box.home() + "/dotfiles/claude.md").startsWith("mine\n\n<!-- muster:rules -->"));
    }

    void newFileImportsAgentsFile()
    {
        const Sandbox box;
        box.write("AGENTS.md", "# Agents\n");
        QCOMPARE(staffCli(box).status, 0);
        QVERIFY(box.read("CLAUDE.md").startsWith("# Café\n\n@AGENTS.md\n\n<!-- muster:team -->"));
        QCOMPARE(box.read("AGENTS.md"), "# Agents\n");
    }

    void blockGoesIntoTheOnlyInstructionsFile()
    {
        const Sandbox box;
        box.write(".claude/CLAUDE.md", "# Mine\n");
        QCOMPARE(staffCli(box).status, 0);
        VERIFY_CONTAINS(box.read(".claude/CLAUDE.md"), "## Team");
        QVERIFY(!box.exists("CLAUDE.md"));

        box.write("CLAUDE.md", "# Added later\n");
        QCOMPARE(staffCli(box).status, 0);
        QCOMPARE(box.read("CLAUDE.md"), "# Added later\n");
    }
};

MUSTER_TEST(InstructionsTest)

} // namespace muster::test

#include "instructionstest.moc"
