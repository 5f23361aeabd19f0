#include "core/files/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/openeditor.h"

#include <QDir>
#include <QFileDialog>
#include <QProcess>

namespace muster::test {

class SavingTest : public QObject
{
    Q_OBJECT

    static constexpr QKeyCombination kSave = Qt::CTRL | Qt::Key_S;

    static QByteArray numberedLines(int first, int last)
    {
        QByteArray text;
        for (int number = first; number <= last; ++number)
            text += "line " + QByteArray::number(number) + "\n\n";
        return text;
    }

    static bool recoversText(const Sandbox &box)
    {
        const ui::FileEditor editor(box.root(), box.path("a.md"));
        finishWrites(editor);
        return editor.isModified();
    }

private slots:
    void changesOnlyWhatWasTyped_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &mark, const QByteArray &rest) {
            QTest::newRow(name) << QByteArray(mark + "a" + rest) << QByteArray(mark + "Xa" + rest);
        };
        row("CRLF and a byte-order mark", "\xEF\xBB\xBF", "\r\nb\r\n");
        row("mixed line ends, none at the end", "", "\r\nb\nc\rd");
        row("unusual spaces and separators", "", "\u00a0\u2028\u2029\t\f \n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe61000d000a00")
                                << QByteArray::fromHex("fffe580061000d000a00");
    }

    void changesOnlyWhatWasTyped()
    {
        QFETCH(const QByteArray, before);
        const Sandbox box;
        box.write("a.md", before);
        const OpenEditor editor(box);
        pressSave();
        QCOMPARE(box.read("a.md"), before);
        typeText("X");
        QVERIFY(editor.isModified());
        pressSave();
        QTEST(box.read("a.md"), "after");
        QVERIFY(!editor.isModified());
    }

    void aLongFileIsWholeEvenIfEditedWhileItLoads()
    {
        const Sandbox box;
        const QByteArray text = numberedLines(1, 20'000);
        box.write("a.md", text);
        ui::FileEditor hurried(box.root(), box.path("a.md"));
        QVERIFY(hurried.text().size() < text.size());
        hurried.replaceText("X" + hurried.text());
        hurried.save();
        finishWrites(hurried);
        QVERIFY(box.read("a.md") == "X" + text);

        const OpenEditor editor(box);
        QTRY_VERIFY(editor.preview.markdown() == "X" + text);
        QVERIFY(!editor.isModified() && editor.source.textCursor().atStart() && editor.source.topLine() == 1);
    }

    void keepsLinksOfBothKinds()
    {
        const Sandbox box;
        box.write("real.md", "a\n");
        box.run("ln", {"real.md", "hard.md"});
        box.run("ln", {"-s", "real.md", "a.md"});
        const OpenEditor editor(box);
        typeText("X");
        pressSave();
        QVERIFY(QFileInfo(box.path("a.md")).isSymLink());
        QCOMPARE(box.read("hard.md"), "Xa\n");
    }

    void whatCannotBeEditedSaysWhy()
    {
        const Sandbox box;
        box.write("latin1.md", "caf\xE9\n");
        box.write("locked.md", "a\n");
        box.run("chmod", {"444", "locked.md"});
        box.write(box.home() + "/private.md", "private\n");
        box.run("ln", {"-s", box.home() + "/private.md", "out.md"});
        box.run("truncate", {"-s", "33M", "huge.md"});
        const QMap<QString, QString> causes = {{"latin1.md", "UTF-8"},
                                               {"locked.md", "read-only"},
                                               {"out.md", "outside the project"},
                                               {"huge.md", "32 MiB"}};
        for (const auto &[file, cause] : causes.asKeyValueRange()) {
            const QByteArray before = box.read(file);
            const OpenEditor editor(box, file);
            VERIFY_CONTAINS(barsOf(editor), cause);
            QVERIFY(!editor.text().contains("private"));
            typeText("X");
            pressSave();
            QVERIFY(!editor.isModified() && box.read(file) == before);
        }
    }

    void anAppendAndAnUnsavedEditBothSurvive()
    {
        const Sandbox box;
        box.write("a.md", "one\r\n");
        const OpenEditor editor(box);
        press(Qt::Key_End);
        typeText(" mine");
        box.append("a.md", "two\r\n");
        QTRY_COMPARE(editor.text(), "one mine\ntwo\n");
        typeText("!");
        box.append("a.md", "unseen\r\n");
        pressSave();
        QCOMPARE(box.read("a.md"), "one mine!\r\ntwo\r\nunseen\r\n");
        QCOMPARE(barsOf(editor), "");
    }

    void undoNeverTakesBackAnotherProgramsWork()
    {
        const Sandbox box;
        box.write("a.md", "one\n");
        const OpenEditor editor(box);
        typeText("mine ");
        box.append("a.md", "two\n");
        QTRY_VERIFY(editor.text().contains("two"));
        for (int times = 0; times < 5; ++times)
            press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text(), "one\ntwo\n");
        QVERIFY(!editor.isModified());
    }

    void anOverlapKeepsBothAndAsks_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QByteArray>("saved");
        QTest::newRow("mine") << "Keep mine" << QByteArray("my one\nend\n");
        QTest::newRow("theirs") << "Keep theirs" << QByteArray("their one\nend\n");
        QTest::newRow("both") << "Keep both" << QByteArray("my one\ntheir one\nend\n");
    }

    void anOverlapKeepsBothAndAsks()
    {
        QFETCH(const QString, choice);
        const Sandbox box;
        box.write("a.md", "one\nend\n");
        const OpenEditor editor(box);
        typeText("my ");
        box.write("a.md", "their one\nend\n");
        pressSave();
        QCOMPARE(box.read("a.md"), "their one\nend\n");
        QVERIFY(editor.text().contains("my one") && editor.text().contains("their one"));
        QVERIFY(pressButton(editor, choice));
        QCOMPARE(barsOf(editor), "");
        pressSave();
        QTEST(box.read("a.md"), "saved");
    }

    void everyVersionAppearsAndTheViewHolds()
    {
        const Sandbox box;
        box.write("docs/a.md", numberedLines(100, 400));
        OpenEditor editor(box, "docs/a.md");
        editor.goToLine(301);
        press(Qt::Key_Right);
        const auto view = [&] {
            const QString previewTop = editor.preview.markdown().split('\n').value(int(editor.preview.topLine()) - 1);
            return QStringList{editor.source.textCursor().block().text(),
                               QString::number(editor.source.textCursor().positionInBlock()),
                               editor.document()->findBlockByNumber(int(editor.source.topLine()) - 1).text(),
                               previewTop};
        };
        const QStringList before = view();
        QCOMPARE(before.first(), "line 250");

        for (int version = 1; version <= 5; ++version) {
            const QByteArray text = numberedLines(100 - version, 400 + version);
            if (version <= 3) {
                box.write("next", text);
                box.run("mv", {"next", "docs/a.md"});
            } else {
                box.run("rm", {"-r", version == 4 ? "docs/a.md" : "docs"});
                QTRY_VERIFY(barsOf(editor).contains("deleted"));
                box.write("docs/a.md", text);
            }
            QTRY_COMPARE(editor.preview.markdown(), text);
            QCOMPARE(view(), before);
            QVERIFY(!editor.isModified() && barsOf(editor).isEmpty());
        }
    }

    void unsavedTextSurvivesACrash()
    {
        const Sandbox box;
        box.write("a.md", "one\n");
        const QDir copies(stateDir() + "/unsaved", "*.cbor");
        QMap<QString, QByteArray> leftBehind;
        {
            OpenEditor editor(box);
            typeText("mine ");
            QTRY_COMPARE(QDir(copies.path(), "*.cbor").count(), 1);
            QVERIFY(!recoversText(box));
            // What is on disk now, with no destructor run, is what a crash would leave.
            leftBehind = box.snapshot(copies.path());
            editor.discardEdits();
        }
        QVERIFY(!recoversText(box));
        for (const auto &[name, bytes] : leftBehind.asKeyValueRange()) {
            if (name.endsWith(".cbor"))
                box.write(copies.filePath(name), bytes);
        }
        box.append("a.md", "two\n");
        {
            const OpenEditor editor(box);
            QVERIFY(pressButton(editor, "Save them"));
            finishWrites(editor);
        }
        QCOMPARE(box.read("a.md"), "mine one\ntwo\n");
        QTRY_VERIFY(box.snapshot(copies.path()).isEmpty());
    }

    void closingAsksFirst()
    {
        const Sandbox box;
        box.write("a.md", "a\n");
        OpenEditor editor(box);
        QVERIFY(editor.confirmClose());
        editor.replaceText("b\n");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!editor.confirmClose());
        answerWith(QMessageBox::Save);
        QVERIFY(editor.confirmClose());
        editor.replaceText("c\n");
        answerWith(QMessageBox::Discard);
        QVERIFY(editor.confirmClose());
        QCOMPARE(box.read("a.md"), "b\n");
    }

    void whatArrivesDuringASaveIsKept()
    {
        const Sandbox box;
        box.write("a.md", "one\n");
        const OpenEditor editor(box);
        const SlowDisk disk;
        typeText("saved ");
        press(kSave);
        typeText("later ");
        box.append("a.md", "two\n");
        QTRY_VERIFY(editor.preview.markdown().contains("later"));
        disk.release();
        finishWrites(editor);
        QCOMPARE(box.read("a.md"), "saved one\ntwo\n");
        QCOMPARE(editor.text(), "saved later one\ntwo\n");
        QVERIFY(editor.isModified() && barsOf(editor).isEmpty());
    }

    void undoDuringASaveIsAnUnsavedEdit()
    {
        const Sandbox box;
        box.write("a.md", "a\n");
        const OpenEditor editor(box);
        const SlowDisk disk;
        typeText("X");
        press(kSave);
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.isModified());
        disk.release();
        finishWrites(editor);
        QCOMPARE(box.read("a.md"), "Xa\n");
        QVERIFY(editor.isModified() && editor.text() == "a\n");
    }

    void aSecondSaveFollowsTheFirst()
    {
        const Sandbox box;
        box.write("a.md", "a\n");
        const OpenEditor editor(box);
        const SlowDisk disk;
        for (const char *letter : {"X", "Y"}) {
            typeText(letter);
            press(kSave);
        }
        disk.release();
        finishWrites(editor);
        QCOMPARE(box.read("a.md"), "XYa\n");
        QVERIFY(!editor.isModified());
    }

    void theQuestionStaysUntilTheSaveHasEnded_data()
    {
        QTest::addColumn<bool>("succeeds");
        QTest::newRow("saved") << true;
        QTest::newRow("refused") << false;
    }

    void theQuestionStaysUntilTheSaveHasEnded()
    {
        QFETCH(const bool, succeeds);
        const Sandbox box;
        box.write("a.md", "a\n");
        OpenEditor editor(box);
        QFile otherProgram(box.path("a.md"));
        QVERIFY(succeeds || otherProgram.open(QIODevice::Append));
        const SlowDisk disk;
        typeText("X");
        answerWith(QMessageBox::Save);
        bool stayed = false;
        QTimer::singleShot(50, &editor, [&] {
            const auto *discard = controlNamed<QAbstractButton>(editor, "Discard");
            stayed = discard && !discard->isEnabled();
            disk.release();
        });
        QCOMPARE(editor.confirmClose(), succeeds);
        QVERIFY(stayed);
        QCOMPARE(box.read("a.md"), succeeds ? "Xa\n" : "a\n");
        QCOMPARE(barsOf(editor).contains("has it open"), !succeeds);
    }

    void recoveredTextOutlastsAnEditorThatNeverShowedIt()
    {
        const Sandbox box;
        box.write("a.md", "a\n");
        ui::FileEditor(box.root(), box.path("a.md")).replaceText("mine\n");
        QVERIFY(!ui::FileEditor(box.root(), box.path("a.md")).isModified());
        QVERIFY(recoversText(box));
    }

    void aFolderThatHasGoneIsNotMadeAgain_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("goneBeforeOpening");
        const auto row = [](const QString &file, const QString &folder, bool early = false) {
            QTest::addRow("%s without %s%s", qPrintable(file), qPrintable(folder), early ? ", early" : "")
                << file << folder << early;
        };
        for (const QString file : {"docs/tickets/t/spec.md", "docs/tickets/t/build.md"}) {
            row(file, ".");
            row(file, "docs/tickets/t");
            row("../worktree/" + file, "../worktree");
        }
        row("notes/new.md", ".", true);
        row("docs/tickets/t/build.md", "docs/tickets/t", true);
    }

    void aFolderThatHasGoneIsNotMadeAgain()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, folder);
        QFETCH(const bool, goneBeforeOpening);
        const Sandbox box;
        box.write("docs/tickets/t/spec.md", "");
        box.write("../worktree/docs/tickets/t/spec.md", "");
        const QString moved = box.home() + "/moved";
        QVERIFY(!goneBeforeOpening || QDir().rename(box.path(folder), moved));
        OpenEditor editor(box, file);
        typeText("mine");
        QVERIFY(goneBeforeOpening || QDir().rename(box.path(folder), moved));
        pressSave();
        VERIFY_CONTAINS(barsOf(editor), QFileInfo(box.path(folder)).fileName() + " has been deleted or moved");
        answerWith(QMessageBox::Save);
        QVERIFY(!editor.confirmClose());
        QVERIFY(editor.isModified() && !box.exists(folder));

        QVERIFY(pressButton(editor, "Save a copy…"));
        static_cast<QDialog *>(editor.findChild<QFileDialog *>())->accept();
        finishWrites(editor);
        QCOMPARE(box.read(box.home() + '/' + QFileInfo(file).fileName()), "mine");

        QVERIFY(QDir().rename(moved, box.path(folder)));
        QTRY_VERIFY(!barsOf(editor).contains("cannot be saved"));
        editor.save();
        finishWrites(editor);
        QCOMPARE(box.read(file), "mine");
        QVERIFY(!editor.isModified() && barsOf(editor).isEmpty());
    }

    void aNewFileGetsItsFoldersOnlyOnce()
    {
        const Sandbox box;
        const OpenEditor editor(box, "docs/tickets/LOG.md");
        typeText("mine");
        pressSave();
        QVERIFY(QFile::remove(box.path("docs/tickets/LOG.md")));
        QVERIFY(pressButton(editor, "Save it again"));
        finishWrites(editor);
        QCOMPARE(box.read("docs/tickets/LOG.md"), "mine");

        QVERIFY(QFile::remove(box.path("docs/tickets/LOG.md")));
        QTRY_VERIFY(barsOf(editor).contains("last text"));
        QVERIFY(QDir().rmdir(box.path("docs/tickets")));
        QVERIFY(pressButton(editor, "Save it again"));
        finishWrites(editor);
        QVERIFY(!box.exists("docs/tickets") && barsOf(editor).contains("cannot be saved"));
    }

    void losesNothingBesideAProcessThatAppends()
    {
        constexpr int rounds = 500;
        const Sandbox box;
        box.write("a.md", "# Log\n");
        QProcess agent;
        agent.setWorkingDirectory(box.root());
        {
            OpenEditor editor(box);
            agent.start("sh", {"-c", "n=0; while [ ! -e stop ] && kill -0 $PPID; do n=$((n+1)); echo agent $n >> a.md; "
                                     "sleep 0.002; done; echo $n"});
            QTRY_VERIFY(editor.text().contains("agent"));
            const auto saves = [&] {
                editor.save();
                finishWrites(editor);
                return !editor.isModified();
            };
            for (int round = 1; round <= rounds; ++round) {
                press(Qt::CTRL | (round % 2 ? Qt::Key_Home : Qt::Key_End));
                editor.source.insertPlainText(QString("person %1\n").arg(round));
                // A save may be refused while the other process is paused with the file open.
                QVERIFY2(QTest::qWaitFor(saves), qUtf8Printable(barsOf(editor)));
            }
            box.write("stop", "");
            QVERIFY(agent.waitForFinished());
        }
        ui::writeThread().waitForDone();
        QByteArrayList expected{"# Log", ""};
        for (int round = 1; round <= rounds; ++round)
            expected.append("person " + QByteArray::number(round));
        for (int line = agent.readAll().trimmed().toInt(); line > 0; --line)
            expected.append("agent " + QByteArray::number(line));
        QByteArrayList lines = box.read("a.md").split('\n');
        qInfo() << lines.size() - rounds - 2 << "lines were appended meanwhile";
        std::ranges::sort(lines);
        std::ranges::sort(expected);
        QCOMPARE(lines, expected);
    }
};

MUSTER_TEST(SavingTest)

} // namespace muster::test

#include "savingtest.moc"
