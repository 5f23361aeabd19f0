#include "core/files/paths.h"
#include "tests/support/logsieve.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRandomGenerator>

namespace muster::test {

/// Stops a plan at every call that changes the disk: the project ends up wholly as it was, or wholly as planned.
class FaultTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static Output runWithFault(const Sandbox &box, const QString &fault, int at, const QStringList &command)
    {
        return box.run("env", QStringList{"LD_PRELOAD=" + siblingProgram("fault-injector.so"), "FAULT=" + fault,
                                          "FAULT_AT=" + QString::number(at), "ASAN_OPTIONS=verify_asan_link_order=0"}
                                  + command);
    }

    static int countSteps(const Sandbox &box, const QStringList &command)
    {
        const int steps = runWithFault(box, "count", 0, command).err.section("calls=", 1).toInt();
        qInfo("%d steps", steps);
        return steps;
    }

    // A full disk is either refused or, where the step was not needed, survived.
    static bool endedAsExpected(const QString &fault, int status)
    {
        return fault == "kill" ? status == -1 : status == 0 || status == 2;
    }

    // The project and the home, undo history included, are put back between rounds.
    static void restore(const Sandbox &box, const QString &folder, const Files &files)
    {
        QDir(folder).removeRecursively();
        QDir().mkpath(folder);
        for (const auto &[path, bytes] : files.asKeyValueRange())
            box.write(folder + '/' + path, bytes);
    }

private slots:
    void planIsWholeOrNotAtAll_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QByteArray>("earlierAnswers");
        QTest::addColumn<QByteArray>("answers");
        const QByteArray ladder = "{\"kind\": \"cli\", \"bench\": \"project\"}";
        const QByteArray tiers = "{\"preset\": \"tiers\"}";
        const QByteArray changed = "{\"description\": \"Something else.\"}";
        for (const char *fault : {"kill", "full"}) {
            QTest::addRow("%s, first staffing", fault) << fault << QByteArray() << ladder;
            QTest::addRow("%s, staffing again", fault) << fault << ladder << changed;
            QTest::addRow("%s, undo", fault) << fault << ladder << QByteArray();
        }
        QTest::newRow("kill, first staffing of a large team") << "kill" << QByteArray() << tiers;
        QTest::newRow("kill, large team") << "kill" << ladder << tiers;
        QTest::newRow("kill, large team again") << "kill" << tiers << changed;
        QTest::newRow("kill, undo of a large team") << "kill" << tiers << QByteArray();
    }

    void planIsWholeOrNotAtAll()
    {
        QFETCH(QString, fault);
        QFETCH(QByteArray, earlierAnswers);
        QFETCH(QByteArray, answers);
        const Sandbox box;
        writeLogsieve(box);
        if (!earlierAnswers.isEmpty())
            QCOMPARE(box.staff(earlierAnswers).status, 0);
        box.write(box.home() + "/answers.json", answers);
        const QStringList command =
            QStringList{siblingProgram("muster")}
            + (answers.isEmpty() ? QStringList{"undo"} : QStringList{"--answers", box.home() + "/answers.json"});

        const Files before = box.snapshot();
        const Files home = box.snapshot(box.home());
        const int calls = countSteps(box, command);
        const Files after = box.snapshot();
        QVERIFY(calls > 10 && after != before);

        for (int at = 1; at <= calls; ++at) {
            restore(box, box.root(), before);
            restore(box, box.home(), home);
            const Output stopped = runWithFault(box, fault, at, command);
            const QByteArray where = "step " + QByteArray::number(at) + ": " + stopped.err.toUtf8();
            QVERIFY2(endedAsExpected(fault, stopped.status), where);

            const Files meanwhile = box.snapshot();
            for (const QString &path : before.keys() + after.keys())
                QVERIFY2(meanwhile.value(path) == before.value(path) || meanwhile.value(path) == after.value(path),
                         where);

            QCOMPARE(box.muster({"--version"}).err, "");
            const Files recovered = box.snapshot();
            QVERIFY2((recovered == before && stopped.status != 0) || (recovered == after && stopped.status != 2),
                     where);
        }
    }

    void anOvertakenSaveLosesNeitherVersion()
    {
        const Sandbox box;
        box.write("spec.md", "First.\n");
        QCOMPARE(runWithFault(box, "overtake", 0, {siblingProgram("fault-saver"), "spec.md", "Typed.\n"}).status, 2);
        QCOMPARE(box.snapshot().values(), QByteArrayList({"Typed.\nFirst.\n", "Overtaking.\n"}));
    }

    void saveIsWholeOrNotAtAll_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("hardLinked");
        for (const char *fault : {"kill", "full"}) {
            QTest::newRow(fault) << fault << false;
            QTest::addRow("%s, with a hard link", fault) << fault << true;
        }
    }

    void saveIsWholeOrNotAtAll()
    {
        QFETCH(QString, fault);
        QFETCH(bool, hardLinked);
        const Sandbox box;
        const QByteArray before = "First.\nSecond.\nThird.\n";
        const QByteArray after = "Typed.\n" + before;
        const QStringList save = {siblingProgram("fault-saver"), "spec.md", "Typed.\n"};
        const auto startAfresh = [&] {
            restore(box, box.home() + "/.local", {});
            restore(box, box.root(), {{"spec.md", before}});
            if (hardLinked)
                QCOMPARE(box.run("ln", {"spec.md", "other.md"}).status, 0);
        };
        // The first run also writes the font cache.
        QCOMPARE(box.run(save.first(), {"spec.md"}).status, 0);
        startAfresh();
        const int calls = countSteps(box, save);
        QCOMPARE(box.read("spec.md"), after);
        QVERIFY(calls > 0);

        int stoppedSaves = 0;
        for (int at = 1; at <= calls; ++at) {
            startAfresh();
            const int status = runWithFault(box, fault, at, save).status;
            const QByteArray now = box.read("spec.md");
            const QByteArray where = "step " + QByteArray::number(at) + ": " + now;
            QVERIFY2(endedAsExpected(fault, status), where);
            stoppedSaves += status != 0;
            if (hardLinked && status == -1 && now != before && now != after) {
                // Keeping the links means writing in place, so here the whole text has to come back in the editor.
                VERIFY_CONTAINS(box.run(save.first(), {"spec.md"}).out, after);
            } else {
                QVERIFY2((now == before && status != 0) || (now == after && status != 2), where);
            }
            if (box.snapshot().size() > (hardLinked ? 2 : 1)) {
                QCOMPARE(box.run(save.first(), {"spec.md"}).status, 0);
                QCOMPARE(box.snapshot().keys(), QStringList{"spec.md"});
            }
        }
        QVERIFY(stoppedSaves > 0);
    }

    void fileSizeLimitLeavesEverything()
    {
        const Sandbox box;
        writeLogsieve(box);
        box.append("CLAUDE.md", QByteArray("A long line.\n").repeated(2000));
        box.write(box.home() + "/answers.json", logsieveAnswers());
        const Files before = box.snapshot();
        const Output run =
            box.run("sh", {"-c", "ulimit -f 16 && exec \"$0\" --answers ~/answers.json", siblingProgram("muster")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "cannot write");
        QCOMPARE(box.snapshot(), before);
    }

    void twoMustersAndAWritingAgentLoseNothing()
    {
        const Sandbox box;
        writeLogsieve(box);
        QCOMPARE(box.staff(logsieveAnswers()).status, 0);
        const QString staffRepeatedly =
            "for i in $(seq 25); do echo \"{\\\"custom_roles\\\": [{\\\"name\\\": \\\"odd\\\", "
            "\\\"description\\\": \\\"Round $1 $i\\\"}]}\" | \"$0\" --answers /dev/stdin; done";
        std::array<QProcess, 2> musters;
        for (QProcess &muster : musters) {
            muster.setWorkingDirectory(box.root());
            muster.start("sh", {"-c", staffRepeatedly, siblingProgram("muster"),
                                &muster == &musters.front() ? "first" : "second"});
        }
        QByteArray appended;
        for (int line = 0;
             !std::ranges::all_of(musters, [](const QProcess &p) { return p.state() == QProcess::NotRunning; });
             ++line) {
            const QByteArray note = "Note " + QByteArray::number(line) + ".\n";
            box.append("CLAUDE.md", note);
            appended += note;
            QTest::qWait(QRandomGenerator(line).bounded(150));
        }

        QVERIFY((musters[0].readAll() + musters[1].readAll()).contains("updated      CLAUDE.md"));
        QVERIFY(box.read("CLAUDE.md").endsWith("<!-- /muster:team -->\n" + appended));
        // The files agree with one another: they all come from one run.
        const Output again = box.staff("{}");
        QCOMPARE(again.status, 0);
        QVERIFY(!again.out.contains(QRegularExpression("wrote|updated")));
    }
};

MUSTER_TEST(FaultTest)

} // namespace muster::test

#include "faulttest.moc"
