#include "ui/team/deniallist.h"
#include "tests/support/guardedproject.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/team/guardbar.h"

#include <QSignalSpy>

namespace muster::test {

class DenialListTest : public QObject
{
    Q_OBJECT

private slots:
    void followsTheLogFiltersAndOpensTheTicket()
    {
        const GuardedProject box;
        ui::OpenProject project(box.root());
        ui::DenialList denials(project);
        denials.show();
        QVERIFY(controlNamed<QListWidget>(denials, "Refused calls") == nullptr);

        const QDateTime now = QDateTime::currentDateTime();
        VERIFY_OK(guard::logDenial(box.project(), {now, "mid", "Edit", "one", {guard::Rule::Scope, "a", "First"}}));
        QTRY_VERIFY(controlNamed<QListWidget>(denials, "Refused calls"));
        auto *list = controlNamed<QListWidget>(denials, "Refused calls");
        list->setCurrentRow(0);
        VERIFY_OK(
            guard::logDenial(box.project(), {now.addSecs(1), {}, "Bash", {}, {guard::Rule::Secret, "b", "Second"}}));
        QTRY_COMPARE(list->count(), 2);
        QCOMPARE(list->item(0)->text(), "Second");
        QCOMPARE(list->currentRow(), 1);

        QTest::keyClick(controlNamed<QComboBox>(denials, "Rule to show"), Qt::Key_Down);
        QCOMPARE(list->count(), 1);
        QSignalSpy opened(&project, &ui::OpenProject::openRequested);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(opened.value(0).value(0).toString(), box.path("docs/tickets/one"));
    }

    void aBarSaysWhenTheGuardIsNotRunning()
    {
        const GuardedProject box;
        ui::OpenProject project(box.root());
        QWidget page;
        ui::GuardBar bar(project, &page);
        page.show();
        const QByteArray settings = box.read(".claude/settings.json");
        box.write(".claude/settings.json", "{}");
        QTRY_VERIFY(bar.isVisible());
        VERIFY_CONTAINS(bar.message(), "The guard is off");
        box.write(".claude/settings.json", settings);
        QTRY_VERIFY(!bar.isVisible());
    }

    void offersTheWizardWhereTheGuardIsOff()
    {
        const GuardedProject box(Json{{"guard", false}});
        ui::OpenProject project(box.root());
        ui::DenialList denials(project);
        denials.show();
        QSignalSpy asked(&project, &ui::OpenProject::wizardRequested);
        QVERIFY(pressButton(denials, "Open the wizard…"));
        QTRY_COMPARE(asked.size(), 1);
    }
};

MUSTER_TEST(DenialListTest)

} // namespace muster::test

#include "deniallisttest.moc"
