#include "core/files/platform.h"
#include "core/tickets/create.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/editor/fileeditor.h"
#include "ui/kit/settings.h"
#include "ui/plan/plandialog.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/projectview.h"

#include <QSignalSpy>

namespace muster::test {

class WindowTest : public QObject
{
    Q_OBJECT

    struct StaffedWindow
    {
        StaffedWindow()
        {
            box.staff("{\"kind\": \"cli\"}");
            window.open(box.root());
            window.show();
        }

        [[nodiscard]] ui::OpenProject &project() const { return window.projectView()->project(); }

        [[nodiscard]] static ui::ProjectPlanner newTicket(const QString &slug)
        {
            return [slug](const Project &project) { return tickets::planNewTicket(project, {slug, "A title"}); };
        }

        [[nodiscard]] bool says(const QString &words) const
        {
            return std::ranges::any_of(window.findChildren<ui::InlineBar *>(), [&](const ui::InlineBar *bar) {
                return bar->isVisible() && bar->message().contains(words);
            });
        }

        Sandbox box;
        ui::MainWindow window;
        /// While it is held, a write waits, as it does for another Muster.
    };

private slots:
    void aMendedTeamFileEndsItsError()
    {
        const StaffedWindow staffed;
        const QByteArray sound = staffed.box.read(kTeamFile);
        staffed.box.write(kTeamFile, "{,");
        QTRY_VERIFY(staffed.says("muster.json"));
        staffed.box.write(kTeamFile, sound);
        QTRY_VERIFY(!staffed.says("muster.json"));
    }

    void theInboxAppearsWithTheFirstHandoff()
    {
        const StaffedWindow staffed;
        QVERIFY(!controlNamed<QAbstractButton>(staffed.window, "Inbox"));
        staffed.box.muster({"handoff", "add", "Import it", "--from", "artist", "--to", "engineer"});
        QTRY_VERIFY(controlNamed<QAbstractButton>(staffed.window, "Inbox"));
    }

    void aSlowWriteIsNeitherDoubledNorCutOff()
    {
        StaffedWindow staffed;
        std::optional<platform::FolderLock> otherWriter(staffed.box.root());
        QVERIFY(otherWriter->acquire({}));
        staffed.project().apply(staffed.newTicket("first"));
        staffed.project().undo({});
        QVERIFY(staffed.says("still being written"));
        staffed.window.open({});
        QVERIFY(staffed.window.projectView());
        QVERIFY(!staffed.window.close());

        otherWriter.reset();
        QTRY_VERIFY(!staffed.window.isVisible());
        QVERIFY(staffed.box.exists("docs/tickets/first/spec.md") && staffed.box.exists(kTeamFile));
    }

    void aWriteThatFailsKeepsTheClosingWindowOpen()
    {
        StaffedWindow staffed;
        staffed.project().apply([](const Project &) -> Result<Plan> { return fail("the disk is full"); });
        QVERIFY(!staffed.window.close());
        QTRY_VERIFY(staffed.says("disk is full"));
    }

    void closingWaitsForASave()
    {
        StaffedWindow staffed;
        staffed.box.write("a.md", "a\n");
        staffed.window.open(staffed.box.path("a.md"));
        auto *editor = staffed.window.findChild<ui::FileEditor *>();
        const SlowDisk disk;
        editor->replaceText("b\n");
        editor->save();
        QVERIFY(!staffed.window.close());
        disk.release();
        QTRY_VERIFY(!staffed.window.isVisible());
        QCOMPARE(staffed.box.read("a.md"), "b\n");
    }

    void aSettingCountsBeforeItIsWritten()
    {
        const Sandbox box;
        const QString file = box.home() + "/.config/muster/muster.conf";
        const SlowDisk disk;
        ui::Settings().setValue("language", "de");
        QCOMPARE(ui::Settings().value("language"), "de");
        QVERIFY(!box.exists(file));
        disk.release();
        ui::writeThread().waitForDone();
        VERIFY_CONTAINS(box.read(file), "language=de");
    }

    void aPlanDialogStaysUntilItsPlanIsWritten()
    {
        StaffedWindow staffed;
        std::optional<platform::FolderLock> otherWriter(staffed.box.root());
        QVERIFY(otherWriter->acquire({}));
        const QSignalSpy written(&staffed.project(), &ui::OpenProject::filesChanged);
        ui::PlanDialog::ask(staffed.project(), "New",
                            std::bind_front(staffed.newTicket("first"), staffed.box.project()), &staffed.window);
        QVERIFY(pressButton(staffed.window, "Apply"));
        QVERIFY(pressButton(staffed.window, "Cancel"));
        const auto *apply = controlNamed<QPushButton>(staffed.window, "Apply");
        QVERIFY(apply && !apply->isEnabled());

        otherWriter.reset();
        QTRY_COMPARE(written.size(), 1);
        QVERIFY(!controlNamed<QPushButton>(staffed.window, "Apply"));
    }
};

MUSTER_TEST(WindowTest)

} // namespace muster::test

#include "windowtest.moc"
