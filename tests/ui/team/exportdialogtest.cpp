#include "ui/team/exportdialog.h"

#include "tests/support/logsieve.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"

#include <QSignalSpy>

namespace muster::test {

class ExportDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void writesWhatTheTerminalWritesAndCanBeUndone()
    {
        const Sandbox box("logsieve");
        writeLogsieve(box);
        box.staff(logsieveAnswers());
        const auto before = box.snapshot();
        box.muster({"export", "--to", "codex,cursor"});
        const auto exported = box.snapshot();
        box.muster({"undo"});

        ui::OpenProject project(box.root());
        QWidget window;
        window.show();
        (new ui::ExportDialog(project, &window))->open();
        QVERIFY(pressButton(window, "Codex"));
        QVERIFY(pressButton(window, "Cursor"));
        QVERIFY(pressButton(window, "Review the files…"));
        QVERIFY(box.snapshot() == before);
        QSignalSpy applied(&project, &ui::OpenProject::filesChanged);
        QVERIFY(pressButton(window, "Apply"));
        QTRY_COMPARE(applied.size(), 1);
        QVERIFY(box.snapshot() == exported);

        project.undo({});
        QTRY_COMPARE(applied.size(), 2);
        QVERIFY(box.snapshot() == before);
    }
};

MUSTER_TEST(ExportDialogTest)

} // namespace muster::test

#include "exportdialogtest.moc"
