#include "core/files/save.h"
#include "core/files/platform.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace muster::test {

class SaveTest : public QObject
{
    Q_OBJECT

private slots:
    void createsReplacesAndRemoves()
    {
        const Sandbox box;
        VERIFY_OK(replaceFile(box.path("a"), std::nullopt, "one"));
        VERIFY_OK(replaceFile(box.path("a"), "one", "two"));
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"a", "two"}}));
        VERIFY_OK(replaceFile(box.path("a"), "two", std::nullopt));
        QVERIFY(box.snapshot().isEmpty());
    }

    void refusesWhatHasChanged()
    {
        const Sandbox box;
        box.write("a", "newer");
        for (const auto &[expected, next] :
             QList<std::pair<Contents, Contents>>{{"older", "mine"}, {std::nullopt, "mine"}, {"older", std::nullopt}})
            QCOMPARE(replaceFile(box.path("a"), expected, next).error().code, Error::Conflict);
        QCOMPARE(replaceFile(box.path("gone"), "older", "mine").error().code, Error::Conflict);
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"a", "newer"}}));
    }

    void carriesAppendedLinesOver()
    {
        const Sandbox box;
        box.write("a", "one\nlate\n");
        QCOMPARE(replaceKeepingAppends(box.path("a"), "one\n", "mine\n").value_or(-1), 5);
        QCOMPARE(box.read("a"), "mine\nlate\n");
        QCOMPARE(replaceKeepingAppends(box.path("a"), "one\n", "x\n").error().code, Error::Conflict);
    }

    void removesOnlyWhatAnEndedProcessLeft()
    {
        const Sandbox box;
        const QString ended = box.run("sh", {"-c", "echo $$"}).out.trimmed();
        const QStringList kept{".a.muster-" + QString::number(QCoreApplication::applicationPid()), ".a.muster-notes",
                               ".b.muster-" + ended, "a"};
        for (const QString &name : kept + QStringList{".a.muster-" + ended})
            box.write(name, "text");
        removeLeftovers(box.path("a"));
        QCOMPARE(box.snapshot().keys(), kept);
    }

    void keepsModeAndLink()
    {
        const Sandbox box;
        box.write("real", "one");
        box.run("chmod", {"750", "real"});
        QVERIFY(QFile::link("real", box.path("link")));
        VERIFY_OK(replaceFile(box.path("link"), "one", "two"));
        QVERIFY(QFileInfo(box.path("link")).isSymLink());
        QCOMPARE(box.read("real"), "two");
        QCOMPARE(box.run("stat", {"-c", "%a", "real"}).out, "750\n");
    }

    void overwritingKeepsHardLinks()
    {
        const Sandbox box;
        box.write("a", "middle");
        box.run("ln", {"a", "b"});
        VERIFY_OK(overwriteFile(box.path("a"), "middle", "much longer"));
        QCOMPARE(box.read("b"), "much longer");
        VERIFY_OK(overwriteFile(box.path("a"), "much longer", "tiny"));
        QCOMPARE(box.read("b"), "tiny");
        QCOMPARE(overwriteFile(box.path("a"), "other", "x").error().code, Error::Conflict);
    }

    void leavesAFileThatIsOpenForWriting()
    {
        const Sandbox box;
        box.write("log", "one\n");
        QFile writer(box.path("log"));
        QVERIFY(writer.open(QIODevice::Append));
        VERIFY_CONTAINS(errorOf(replaceFile(box.path("log"), "one\n", "mine\n")), "another program has it open");
        writer.write("two\n");
        writer.close();
        QCOMPARE(box.snapshot(), (QMap<QString, QByteArray>{{"log", "one\ntwo\n"}}));
    }

    void aWriterWaitsAndIsNoticed()
    {
        const Sandbox box;
        box.write("log", "one\n");
        QFile file(box.path("log"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!platform::isWriterWaiting(file));
        QVERIFY(platform::holdOffWriters(file, std::chrono::seconds(1)));
        QVERIFY(!platform::isWriterWaiting(file));

        QProcess writer;
        writer.start("sh", {"-c", "echo two >> \"$0\"", box.path("log")});
        QTRY_VERIFY(platform::isWriterWaiting(file));
        QCOMPARE(box.read("log"), "one\n");
        platform::admitWriters(file);
        QVERIFY(writer.waitForFinished());
        QCOMPARE(box.read("log"), "one\ntwo\n");
    }

    void forwardsWhatReachesTheOldFile()
    {
        const Sandbox box;
        box.write("log", "one\n");
        box.run("ln", {"log", "old"});
        OutgoingFile outgoing(box.path("log"), 4);
        VERIFY_OK(replaceFile(box.path("log"), "one\n", "mine\none\n"));
        box.append("old", "late\n");
        VERIFY_OK(outgoing.forwardLateWrites(box.path("log")));
        VERIFY_OK(outgoing.forwardLateWrites(box.path("log")));
        QCOMPARE(box.read("log"), "mine\none\nlate\n");
    }
};

MUSTER_TEST(SaveTest)

} // namespace muster::test

#include "savetest.moc"
