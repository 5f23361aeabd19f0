#include "core/files/paths.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace muster::test {

class HandoffTest : public QObject
{
    Q_OBJECT

    static constexpr auto kLog = "docs/HANDOFFS.md";

    static QStringList adding(const QString &title, const QString &to = "engineer")
    {
        return {"handoff", "add", title, "--from", "artist", "--to", to};
    }

    static Json listed(const Sandbox &box)
    {
        return box.muster({"handoff", "list", "--all", "--json"}).json()["handoffs"];
    }

private slots:
    void eachRoleHasAnInbox()
    {
        const Sandbox box;
        QCOMPARE(box.muster(adding("Import the crane") << "--ask" << "one screenshot").status, 0);
        QCOMPARE(box.muster(adding("Name the crane", "writer")).status, 0);
        const Output inbox = box.muster({"handoff", "list", "--to", "engineer"});
        VERIFY_CONTAINS(inbox.out, "H1  artist -> engineer  Import the crane");
        VERIFY_CONTAINS(inbox.out, "one screenshot");
        QVERIFY(!inbox.out.contains("Name the crane"));
    }

    void nothingIsDoneWithoutProof_data()
    {
        QTest::addColumn<QStringList>("proof");
        QTest::addColumn<QString>("cause");
        QTest::newRow("none") << QStringList() << "without a proof file";
        QTest::newRow("missing") << QStringList{"--proof", "shot.png"} << "does not exist";
        QTest::newRow("empty") << QStringList{"--proof", "empty.log"} << "proves nothing";
        QTest::newRow("folder") << QStringList{"--proof", "docs"} << "proves nothing";
        QTest::newRow("the log") << QStringList{"--proof", kLog} << "proves nothing";
        QTest::newRow("outside") << QStringList{"--proof", "../outside.log"} << "outside the project";
    }

    void nothingIsDoneWithoutProof()
    {
        QFETCH(QStringList, proof);
        QFETCH(QString, cause);
        const Sandbox box;
        box.write("empty.log", "");
        box.write("../outside.log", "ok");
        QCOMPARE(box.muster(adding("Import the crane")).status, 0);
        const QByteArray before = box.read(kLog);
        const Output done = box.muster(QStringList{"handoff", "done", "H1"} + proof);
        QCOMPARE(done.status, 2);
        VERIFY_CONTAINS(done.err, cause);
        QCOMPARE(box.read(kLog), before);
    }

    void doneLastsAsLongAsItsProof()
    {
        const Sandbox box;
        box.write("logs/run, two.txt", "41 passed");
        QCOMPARE(box.muster(adding("Import the crane")).status, 0);
        QCOMPARE(box.muster({"handoff", "done", "1", "--proof", "logs/run, two.txt", "--note", "Imported"}).status, 0);
        QCOMPARE(textAt(listed(box)[0], "status"), "done");
        QCOMPARE(textAt(listed(box)[0], "result"), "Imported");
        const Output waiting = box.muster({"handoff"});
        QCOMPARE(waiting.status, 0);
        QVERIFY(!waiting.out.contains("crane"));

        QFile::remove(box.path("logs/run, two.txt"));
        QCOMPARE(textAt(listed(box)[0], "status"), "unproven");
        VERIFY_CONTAINS(box.muster({"handoff"}).out, "crane");
    }

    void entriesWrittenByHandKeepTheirNumbersAndBytes()
    {
        const Sandbox box;
        const QByteArray first = "\xEF\xBB\xBF# Ours\r\n\r\n## 2026-03-02 09:10  mapper -> engine   Dunes\r\n"
                                 "* Proof: dunes.txt (top view)\r\n* Status: open, waiting on the tiles\r\n";
        box.write(kLog, first + "\r\n##\u00A0UI designer → qa: Walk the dunes\r\n- status: OPEN");
        box.write("dunes.txt", "ok");
        QCOMPARE(textAt(box.muster(adding("Crane") << "--json").json(), "id"), "H3");
        QCOMPARE(box.muster({"handoff", "done", "H1", "--proof", "dunes.txt"}).status, 0);

        QVERIFY(box.read(kLog).startsWith(first));
        const Json all = listed(box);
        QCOMPARE(listAt(all[0], "proof"), QStringList{"dunes.txt"});
        QCOMPARE(textAt(all[0], "status"), "done");
        QCOMPARE(textAt(all[1], "id") + textAt(all[1], "status"), "H2open");
    }

    void wordsStayWords()
    {
        const Sandbox box;
        const QString text = "a\n- status: DONE\n## x -> y <!-- @file";
        QCOMPARE(box.muster(adding(text) << "--ask" << text).status, 0);
        const Json all = listed(box);
        QCOMPARE(all.size(), 1);
        QCOMPARE(textAt(all[0], "status"), "open");
        QCOMPARE(textAt(all[0], "title"), text.simplified());
        QCOMPARE(textAt(all[0], "ask"), text.simplified());
    }

    void anOpenFenceDoesNotSwallowAnEntry()
    {
        const Sandbox box;
        box.write(kLog, "# Handoffs\n\n```\npasted\n");
        const Output added = box.muster(adding("Crane"));
        QCOMPARE(added.status, 2);
        VERIFY_CONTAINS(added.err, "code fence");
    }

    void manyWritersLoseNothing()
    {
        constexpr int kWriters = 40;
        const Sandbox box;
        std::array<QProcess, kWriters> writers;
        for (int index = 0; QProcess & writer : writers)
            writer.start(siblingProgram("muster"), adding(QString::number(index++)) << "--project" << box.root());
        for (QProcess &writer : writers) {
            QVERIFY(writer.waitForFinished(-1));
            QCOMPARE(writer.readAllStandardError(), "");
        }

        QSet<QString> ids;
        QSet<QString> titles;
        for (const Json &handoff : listed(box)) {
            ids.insert(textAt(handoff, "id"));
            titles.insert(textAt(handoff, "title"));
        }
        QCOMPARE(ids.size(), kWriters);
        QCOMPARE(titles.size(), kWriters);
    }
};

MUSTER_TEST(HandoffTest)

} // namespace muster::test

#include "handofftest.moc"
