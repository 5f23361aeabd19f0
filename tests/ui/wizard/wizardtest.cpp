#include "tests/support/logsieve.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/kit/field.h"
#include "ui/kit/inlinebar.h"
#include "ui/kit/theme.h"
#include "ui/markdown/markdownpreview.h"
#include "ui/plan/changelist.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/projectview.h"
#include "ui/wizard/wizardview.h"

#include <QLineEdit>

namespace muster::test {

class WizardTest : public QObject
{
    Q_OBJECT

    static void goToRoles(ui::MainWindow &window, const Sandbox &box)
    {
        window.open(box.root());
        window.show();
        QVERIFY(window.wizardView());
        QTRY_VERIFY_WITH_TIMEOUT(window.wizardView()->wizard()->currentPage()->isComplete(), 60'000);
        auto *kind = controlNamed<QComboBox>(window, "Kind");
        for (int step = 0; step < kind->count() && kind->currentData() != "cli"; ++step)
            QTest::keyClick(kind, Qt::Key_Up);
        QCOMPARE(kind->currentData(), "cli");
        QVERIFY(pressButton(window, "Next"));
        controlNamed<QCheckBox>(window, "Production")->setChecked(true);
        QVERIFY(pressButton(window, "Next"));
    }

    static QString previewed(const QWidget &window)
    {
        return controlNamed<ui::MarkdownPreview>(window, "Team block")->markdown();
    }

private slots:
    void skillsCanBeChosen()
    {
        const Sandbox box("logsieve");
        writeLogsieve(box);
        ui::MainWindow window;
        goToRoles(window, box);
        controlNamed<QTabBar>(window, "Parts of the team")->setCurrentIndex(2);
        QVERIFY(pressButton(window, "Spec writing"));
        QVERIFY(pressButton(window, "API design"));
        QVERIFY(pressButton(window, "Install the slash commands"));
        QVERIFY(pressButton(window, "Next"));
        QVERIFY(pressButton(window, "Apply"));

        QVERIFY(pressButton(window, "Open the board"));
        QVERIFY(box.exists(".claude/skills/api-design/SKILL.md") && box.exists(".claude/skills/tdd-loop/SKILL.md"));
        QVERIFY(!box.exists(".claude/skills/spec-writing") && !box.exists(".claude/commands"));
    }

    void writesWhatTheTerminalWrites()
    {
        const Sandbox terminal("logsieve");
        writeLogsieve(terminal);
        QCOMPARE(terminal.staff(logsieveAnswers()).status, 0);
        QCOMPARE(terminal.muster({"init"}).status, 0);

        const Sandbox box("logsieve");
        writeLogsieve(box);
        ui::MainWindow window;
        goToRoles(window, box);
        QVERIFY(!previewed(window).contains("security-reviewer"));
        QVERIFY(pressButton(window, "security-reviewer"));
        VERIFY_CONTAINS(previewed(window), "`security-reviewer` (Opus; senior)");

        QVERIFY(pressButton(window, "Your own…"));
        auto *name = controlNamed<QLineEdit>(window, "Name");
        QTest::keyClicks(name, "reviewer");
        QTest::keyClicks(controlNamed<QLineEdit>(window, "Its job"), "writes alert rules and their fixtures");
        QTest::keyClicks(controlNamed<QLineEdit>(window, "What it must know"), "docs/rules.md, samples/");
        QVERIFY(pressButton(window, "Add to the team"));
        QVERIFY2(name->isVisible(), "a bench role's name is refused");
        name->setText("alert-rules-author");
        QVERIFY(pressButton(window, "Add to the team"));
        const QString block = previewed(window);

        QVERIFY(pressButton(window, "Next"));
        QVERIFY(!box.exists(".claude"));
        QVERIFY(pressButton(window, "Apply"));
        QVERIFY(pressButton(window, "Open the board"));
        QVERIFY(window.projectView());
        VERIFY_CONTAINS(box.read("CLAUDE.md"), block);
        QCOMPARE(box.snapshot(), terminal.snapshot());
        QCOMPARE(box.snapshot(box.home() + "/.claude"), terminal.snapshot(terminal.home() + "/.claude"));
    }

    void levelsCatalogAndBenchReachTheFiles()
    {
        const Sandbox box;
        writeLogsieve(box);
        ui::MainWindow window;
        goToRoles(window, box);
        QTest::keyClick(controlNamed<QComboBox>(window, "Level of cli-developer"), Qt::Key_Up);
        VERIFY_CONTAINS(previewed(window), "`cli-developer` (Sonnet; mid)");

        QVERIFY(pressButton(window, "From the catalog…"));
        QTest::keyClicks(controlNamed<QLineEdit>(window, "Filter roles"), "gameplay-prog");
        QVERIFY(pressButton(window, "Add to the team"));
        QVERIFY(pressButton(window, "Put it in this project"));
        QVERIFY(pressButton(window, "Next"));
        QVERIFY(pressButton(window, "Apply"));
        QVERIFY(pressButton(window, "Open the board"));
        VERIFY_CONTAINS(box.read(".claude/agents/cli-developer.md"), "model: sonnet");
        QVERIFY(box.exists(".claude/agents/gameplay-programmer.md"));
        QVERIFY(box.exists(".claude/agents/qa.md"));
        QVERIFY(!box.exists(box.home() + "/.claude"));

        // Run again, it starts from those answers, and so has nothing to write.
        const auto staffed = box.snapshot();
        emit window.projectView()->project().wizardRequested();
        for (const char *button : {"Next", "Next", "Next", "Apply"})
            QVERIFY(pressButton(window, button));
        QTRY_COMPARE(barsOf(window), "Everything was already up to date.");
        QCOMPARE(box.snapshot(), staffed);
    }

    void fileChangedBeforeApplyIsPlannedAgain()
    {
        const Sandbox box;
        writeLogsieve(box);
        ui::MainWindow window;
        goToRoles(window, box);
        QVERIFY(pressButton(window, "Next"));
        QTRY_VERIFY(window.findChild<ui::ChangeList *>()->count() > 0);
        box.append("CLAUDE.md", "Written meanwhile.\n");
        const auto before = box.snapshot();

        QVERIFY(pressButton(window, "Apply"));
        QTRY_VERIFY(barsOf(window).contains("CLAUDE.md changed"));
        QCOMPARE(box.snapshot(), before);
        QVERIFY(pressButton(window, "Apply"));
        QTRY_VERIFY(box.read("CLAUDE.md").contains("Written meanwhile.\n\n<!-- muster:team -->"));

        QVERIFY(pressButton(window, "Undo"));
        QTRY_COMPARE(window.wizardView()->wizard()->currentId(), int(ui::WizardView::Review));
        QCOMPARE(box.snapshot(), before);
        QVERIFY(!box.exists(box.home() + "/.claude"));
    }

    void theFocusStaysInTheNameWhileItIsTyped()
    {
        const Sandbox box;
        ui::MainWindow window;
        window.open(box.root());
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY_WITH_TIMEOUT(window.wizardView()->wizard()->currentPage()->isComplete(), 60'000);
        auto *name = controlNamed<QLineEdit>(window, "Name");
        name->setFocus();
        name->selectAll();
        for (const char letter : {'a', 'b', 'c'})
            QTest::keyClick(window.focusWidget(), letter);
        QCOMPARE(name->text(), "abc");
    }

    void themeChangesAfterAScreenWasDiscarded()
    {
        const Sandbox box;
        ui::MainWindow window;
        window.open({});
        window.show();
        QVERIFY(pressButton(window, "Try an example"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui::applyTheme(ui::Appearance::Dark);
        const QColor background = window.grab().toImage().pixelColor(window.width() - 2, 2);
        ui::applyTheme(ui::Appearance::Light);
        QVERIFY(background.lightness() < 64);
    }

    void brokenInstructionsAreReportedInline()
    {
        const Sandbox box;
        box.write("CLAUDE.md", "a\n<!-- muster:team -->\n");
        ui::MainWindow window;
        window.open(box.root());
        window.show();
        QTRY_VERIFY(barsOf(window).contains("line 2"));
        QVERIFY(!controlNamed<QPushButton>(window, "Next")->isEnabled());
        box.write("CLAUDE.md", "a\n");
        QVERIFY(pressButton(window, "Try again"));
        QVERIFY(pressButton(window, "Next"));
        QTest::keyClick(window.wizardView()->wizard(), Qt::Key_Escape);
        QVERIFY(pressButton(window, "Cancel"));
        QVERIFY(pressButton(window, "Open a project…") && !window.wizardView());
    }
};

MUSTER_TEST(WizardTest)

} // namespace muster::test

#include "wizardtest.moc"
