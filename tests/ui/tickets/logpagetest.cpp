#include "ui/tickets/records/logpage.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/tickets/records/decisionlist.h"
#include "ui/tickets/records/inbox.h"

#include <QLineEdit>
#include <QRadioButton>

namespace muster::test {

class LogPageTest : public QObject
{
    Q_OBJECT

    static QStringList groupsOf(const QWidget &page)
    {
        const auto *list = page.findChild<QTreeWidget *>();
        QStringList groups;
        for (int index = 0; index < list->topLevelItemCount(); ++index)
            groups.append(list->topLevelItem(index)->text(0) + ' ' + list->topLevelItem(index)->text(1));
        return groups;
    }

private slots:
    void theOwnerJudgesAPictureWhileOthersWrite()
    {
        const Sandbox box;
        QImage picture(64, 48, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        QVERIFY(picture.save(box.path("crane.png")));
        box.muster({"handoff", "add", "The crane", "--from", "artist", "--to", "owner", "--proof", "crane.png"});
        ui::OpenProject project(box.root());
        ui::LogPage page(project, ui::inboxKind());
        page.show();
        QTRY_VERIFY(controlNamed<QWidget>(page, "Picture crane.png"));
        QTest::keyClicks(controlNamed<QLineEdit>(page, "Your verdict, in your own words"), "Taller");

        box.muster({"handoff", "add", "Import it", "--from", "artist", "--to", "engineer"});
        QTRY_COMPARE(groupsOf(page), QStringList({"For you 1", "engineer 1"}));
        controlNamed<QPushButton>(page, "Send back")->click();
        QTRY_COMPARE(groupsOf(page), QStringList{"engineer 1"});
        VERIFY_CONTAINS(box.read("docs/HANDOFFS.md"), "- result: Sent back. Taller");
    }

    void aHalfWrittenAnswerWaitsForItsRow()
    {
        const Sandbox box;
        for (const char *question : {"Which?", "When?"})
            box.muster({"decision", "add", question, "--option", "This", "--option", "That", "--recommend", "A"});
        ui::OpenProject project(box.root());
        ui::LogPage page(project, ui::decisionsKind());
        page.show();
        const auto note = [&] { return controlNamed<QLineEdit>(page, "Why, for whoever reads this later"); };
        QTRY_VERIFY(note());
        QTest::keyClicks(note(), "Cheap");
        controlNamed<QRadioButton>(page, "B: That")->click();

        QTest::keyClick(page.findChild<QTreeWidget *>(), Qt::Key_Down);
        QCOMPARE(note()->text(), "");
        QTest::keyClick(page.findChild<QTreeWidget *>(), Qt::Key_Up);
        QCOMPARE(note()->text(), "Cheap");
        QVERIFY(controlNamed<QRadioButton>(page, "B: That")->isChecked());
        QVERIFY(controlNamed<QPushButton>(page, "Record the decision")->isEnabled());
    }

    void doneNeedsAProofThatExists()
    {
        const Sandbox box;
        box.muster({"handoff", "add", "Import it", "--from", "artist", "--to", "engineer"});
        ui::OpenProject project(box.root());
        QString said;
        connect(&project, &ui::OpenProject::message, this, [&](auto, const QString &text) { said = text; });
        ui::LogPage page(project, ui::inboxKind());
        page.show();
        QTRY_VERIFY(controlNamed<QPushButton>(page, "Mark done"));
        QVERIFY(!controlNamed<QPushButton>(page, "Mark done")->isEnabled());

        QTest::keyClicks(controlNamed<QLineEdit>(page, "Proof file: a screenshot, a log or test output"), "run.log");
        controlNamed<QPushButton>(page, "Mark done")->click();
        QTRY_VERIFY(said.contains("does not exist"));
        box.write("run.log", "ok");
        controlNamed<QPushButton>(page, "Mark done")->click();
        QTRY_VERIFY(page.findChild<ui::EmptyState *>()->isVisible());
    }

    void aDecisionIsAnsweredInPlace()
    {
        const Sandbox box;
        box.muster({"decision", "add", "Which?", "--option", "This", "--option", "That", "--recommend", "A"});
        ui::OpenProject project(box.root());
        ui::LogPage page(project, ui::decisionsKind());
        page.show();
        QTRY_VERIFY(controlNamed<QRadioButton>(page, "B: That"));
        const QList<QLabel *> labels = page.findChildren<QLabel *>();
        QTest::mouseClick(*std::ranges::find(labels, "That", &QLabel::text), Qt::LeftButton);
        QTest::keyClick(controlNamed<QLineEdit>(page, "Why, for whoever reads this later"), Qt::Key_Return);
        QTRY_VERIFY(box.read("docs/DECISION-LOG.md").contains("- Resolution: B"));

        controlNamed<QCheckBox>(page, "Show resolved")->click();
        QTRY_COMPARE(groupsOf(page), QStringList{"Resolved 1"});
    }
};

MUSTER_TEST(LogPageTest)

} // namespace muster::test

#include "logpagetest.moc"
