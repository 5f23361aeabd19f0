#include "tests/support/suite.h"
#include "tests/support/tickets.h"
#include "tests/ui/controls.h"
#include "ui/tickets/carddelegate.h"
#include "ui/tickets/cardviews.h"
#include "ui/tickets/newticketdialog.h"
#include "ui/tickets/ticketview.h"

#include "core/tickets/close.h"
#include "ui/editor/ticketeditor.h"
#include "ui/shell/jumpdialog.h"
#include "ui/shell/projectview.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <QClipboard>
#include <QPlainTextEdit>
#include <QTreeView>

namespace muster::test {

class TicketsPageTest : public QObject
{
    Q_OBJECT

    void add(const QString &slug, const QString &file, const QByteArray &text)
    {
        addToTicket(*m_sandbox, slug, file, text);
    }

    void show(const QString &path = {})
    {
        m_view = std::make_unique<ui::ProjectView>(m_sandbox->root(), &m_menu, &m_menu);
        m_view->resize(1024, 700);
        m_view->open(path.isEmpty() ? m_sandbox->root() : m_sandbox->path(path));
        m_view->show();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
        QTRY_VERIFY(store().state());
    }

    ui::TicketStore &store() { return m_view->project().tickets(); }

    /// Hidden ones too, such as the list of an empty column.
    template<typename Widget>
    Widget *named(const QString &name)
    {
        for (Widget *widget : m_view->findChildren<Widget *>()) {
            if (widget->accessibleName() == name || widget->property("text") == name)
                return widget;
        }
        return nullptr;
    }

    QStringList keysIn(const QString &column)
    {
        const auto *cards = static_cast<ui::CardFilter *>(named<QAbstractItemView>(column)->model());
        QStringList keys;
        for (int row = 0; row < cards->rowCount(); ++row)
            keys.append(cards->card(cards->index(row, 0)).key);
        return keys;
    }

    void press(const QString &slug, Qt::Key key)
    {
        m_view->findChild<ui::CardViews *>()->focusCard(slug);
        QTest::keyClick(QApplication::focusWidget(), key);
    }

    QString openSlug()
    {
        const auto *view = m_view->findChild<ui::TicketView *>();
        return view && view->isVisible() ? view->editor().slug() : QString();
    }

    std::unique_ptr<Sandbox> m_sandbox;
    QMenu m_menu;
    std::unique_ptr<ui::ProjectView> m_view;

private slots:
    void init() { m_sandbox = std::make_unique<Sandbox>(); }

    void cleanup()
    {
        m_view.reset();
        QThreadPool::globalInstance()->waitForDone();
        m_sandbox.reset();
    }

    void testsRunWithLiveOutputAndCanBeCancelled()
    {
        m_sandbox->staffWith({{"test_command", "echo started; until test -f go; do sleep 0.1; done"}});
        add("work", "spec.md", specOf("Add a flag"));
        add("work", "build.md", buildOf(1, "mid", "DONE"));
        show("docs/tickets/work");
        QTRY_VERIFY(named<QLabel>("Not verified"));
        named<QPushButton>("Run tests")->click();
        QTRY_VERIFY(named<QPlainTextEdit>("Test output")->toPlainText().contains("\nstarted"));
        QVERIFY(!named<QPushButton>("Run tests")->isEnabled());
        named<QPushButton>("Cancel")->click();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!m_sandbox->exists("docs/tickets/work/checks.md"));

        m_sandbox->write("go", "");
        named<QPushButton>("Run tests")->click();
        QTRY_VERIFY(named<QLabel>("The tests pass.") && named<QLabel>("Verified"));
        QTRY_COMPARE(store().state()->board.find("work")->verified(), true);
        m_sandbox->write("main.go", "changed");
        QTRY_VERIFY(named<QLabel>("Not verified"));
        QTRY_VERIFY(!store().state()->board.find("work")->verified().has_value());
    }

    void cardsFollowTheFilesAndKeepTheirPlace()
    {
        for (int n = 0; n < 40; ++n)
            add(QString("t-%1").arg(n), "spec.md", specOf("Add a flag"));
        show();
        auto *ready = named<QAbstractItemView>("Ready");
        const QAbstractItemModelTester tester(static_cast<ui::CardFilter *>(ready->model())->sourceModel());
        const QStringList keys = keysIn("Ready");
        m_view->findChild<ui::CardViews *>()->focusCard(keys[1]);
        ready->scrollTo(ready->model()->index(20, 0), QAbstractItemView::PositionAtTop);

        QSignalSpy readings(&store(), &ui::TicketStore::changed);
        add(keys[1], "build.md", buildOf(1, "mid", "FAILED"));
        QTRY_COMPARE(keysIn("Escalated"), QStringList{keys[1]});
        QVERIFY(named<QAbstractItemView>("Escalated")->selectionModel()->hasSelection());
        QCOMPARE(keysIn("Ready")[ready->indexAt({10, 10}).row()], keys[20]);
        for (const QVariantList &reading : readings)
            QVERIFY(QSet{keys[1]}.contains(reading[0].value<QSet<QString>>()));

        m_sandbox->append("docs/tickets/" + keys[1] + "/build.md", buildOf(2, "senior", "DONE"));
        QTRY_COMPARE(keysIn("Built"), QStringList{keys[1]});
        QDir(m_sandbox->path("docs/tickets/" + keys[1])).removeRecursively();
        QTRY_COMPARE(keysIn("Built"), QStringList());
    }

    void theFirstTicketAppears()
    {
        show();
        QVERIFY(named<QLabel>("No tickets yet")->isVisible());
        add("first", "spec.md", specOf("Add a flag"));
        QTRY_COMPARE(keysIn("Ready"), QStringList{"first"});
    }

    void aNewWorktreeIsFollowed()
    {
        m_sandbox->commitAll();
        add("flag", "spec.md", specOf("Add a flag"));
        show("docs/tickets/flag");
        const qsizetype watches = store().watchCount();
        QCOMPARE(m_sandbox->git({"worktree", "add", m_sandbox->home() + "/agent-1"}).status, 0);
        QTRY_VERIFY(store().watchCount() > watches);
        m_sandbox->write(m_sandbox->home() + "/agent-1/docs/tickets/flag/build.md", buildOf(1, "mid", "DONE"));
        QTRY_VERIFY(named<QLabel>("flag in the worktree agent-1"));
        QVERIFY(named<QAbstractButton>("mid: DONE"));
    }

    void watchesAreBounded()
    {
        for (int n = 0; n < 10'000; ++n)
            QVERIFY(QDir().mkpath(m_sandbox->path(QString("docs/tickets/t-%1").arg(n))));
        add("recent", "spec.md", specOf("Add a flag"));
        show();
        QVERIFY(store().watchCount() <= ui::TicketStore::kMostWatches);
        QVERIFY(store().watchCount() > ui::TicketStore::kMostWatches / 2);
        add("recent", "tests.md", "Written.\n");
        QTRY_COMPARE(keysIn("Tested"), QStringList{"recent"});
    }

    void theTableFiltersAndSorts()
    {
        add("zone", "spec.md", specOf("Apply time zones", {"clock.go"}));
        add("gzip", "spec.md", specOf("Read archives", {"clock.go"}));
        add("help", "spec.md", specOf("Write the help"));
        show();
        named<QAbstractButton>("Table")->click();
        press("help", Qt::Key_C);
        QTest::keyClicks(QApplication::focusWidget(), "LOCK");
        QCOMPARE(named<QLineEdit>("Filter the tickets")->text(), "cLOCK");
        named<QTreeView>("Tickets")->sortByColumn(ui::CardModel::Title, Qt::AscendingOrder);
        QCOMPARE(keysIn("Tickets"), QStringList({"zone", "gzip"}));
        named<QTreeView>("Tickets")->sortByColumn(ui::CardModel::Slug, Qt::AscendingOrder);
        QCOMPARE(keysIn("Tickets"), QStringList({"gzip", "zone"}));
    }

    void eachCardOffersItsNextAction()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        add("passed", "review.md", "PASS\n");
        m_sandbox->write("PENDING.md", "- [ ] Quieter at night\n");
        show();
        press("flag", Qt::Key_Space);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("qa: in docs/tickets/flag/"));
        press("passed", Qt::Key_Space);
        QTRY_COMPARE(keysIn("Done"), QStringList{"passed"});
        press(keysIn("Backlog").first(), Qt::Key_Space);
        QTRY_COMPARE(openSlug(), "quieter-at-night");
        QTRY_COMPARE(keysIn("Backlog"), QStringList());
    }

    void aClickOpensACardOrTakesItsAction()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        show();
        const auto *ready = named<QAbstractItemView>("Ready");
        QTRY_VERIFY(ready->isVisible());
        const QModelIndex index = ready->model()->index(0, 0);
        const ui::Card card = static_cast<ui::CardFilter *>(ready->model())->card(index);
        QGuiApplication::clipboard()->clear();
        QTest::mouseClick(ready->viewport(), Qt::LeftButton, {},
                          ui::CardDelegate::actionRect(card, ready->visualRect(index)).center());
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("qa: in docs/tickets/flag/"));
        QCOMPARE(openSlug(), "");
        QTest::mouseClick(ready->viewport(), Qt::LeftButton, {}, {20, 20});
        QCOMPARE(openSlug(), "flag");
    }

    void closingWithoutAPassAsks()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        add("flag", "build.md", buildOf(1, "mid", "DONE"));
        show("docs/tickets/flag/spec.md");
        QTRY_VERIFY(named<QPushButton>("Close ticket"));
        named<QPushButton>("Close ticket")->click();
        QTRY_VERIFY(named<QPushButton>("Close it on my word"));
        QVERIFY(!m_sandbox->exists("docs/tickets/LOG.md"));
        named<QPushButton>("Close it on my word")->click();
        QTRY_VERIFY(m_sandbox->exists("docs/tickets/LOG.md"));
        VERIFY_CONTAINS(m_sandbox->read("docs/tickets/LOG.md"), "closed on the user's word");
    }

    void aBrokenTeamFileIsNotTakenForTheDefaultTeam()
    {
        add("passed", "review.md", "PASS\n");
        m_sandbox->write(".claude/muster.json", R"({"addons": ["security-reviewer"],})");
        show();
        QVERIFY(store().state()->board.tickets.isEmpty());
        m_view->project().apply([](const Project &project) -> Result<Plan> {
            MUSTER_LET(ticket, tickets::readTicket(project, "passed"));
            return planClose(project, ticket, false, QDate::currentDate());
        });
        QSignalSpy messages(&m_view->project(), &ui::OpenProject::message);
        QTRY_COMPARE(messages.size(), 1);
        VERIFY_CONTAINS(messages[0][1].toString(), "muster.json");

        m_sandbox->write(".claude/muster.json", R"({"addons": ["security-reviewer"]})");
        QTRY_VERIFY(store().state()->board.find("passed"));
        QCOMPARE(store().state()->board.find("passed")->next->who.role, "security-reviewer");
    }

    void aTicketIsOneAcrossWorktrees()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        m_sandbox->commitAll();
        show("docs/tickets/flag/build.md");
        const QString side = m_sandbox->addWorktree("../side");
        m_sandbox->write(side + "/docs/tickets/flag/build.md", buildOf(1, "mid", "BLOCKED", "decision"));
        m_sandbox->write(side + "/docs/tickets/later/spec.md", specOf("Made in a worktree"));
        const auto *editor = m_view->findChild<ui::TicketEditor *>();
        QTRY_COMPARE(editor->currentPath(), side + "/docs/tickets/flag/build.md");
        QTRY_VERIFY(store().state()->board.find("later"));

        add("flag", "build.md", "## Architect note\nUse UTC.\n");
        QTRY_VERIFY(named<QPushButton>("Edit it here"));
        QTRY_COMPARE(store().state()->board.find("flag")->next->who.role, "mid");
        named<QPushButton>("Edit it here")->click();
        QTRY_VERIFY(editor->currentEditor());
        QCOMPARE(editor->currentPath(), m_sandbox->path("docs/tickets/flag/build.md"));
        QCOMPARE(editor->currentEditor()->text(),
                 buildOf(1, "mid", "BLOCKED", "decision") + "## Architect note\nUse UTC.\n");
    }

    void aProjectThatIsMovedAwayKeepsItsBoard()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        show();
        QSignalSpy presence(&m_view->project(), &ui::OpenProject::presenceChanged);
        QVERIFY(QDir().rename(m_sandbox->root(), m_sandbox->root() + "-moved"));
        QTRY_COMPARE(presence.size(), 1);
        QCOMPARE(keysIn("Ready"), QStringList{"flag"});
        m_sandbox->write(m_sandbox->root() + "-moved/docs/tickets/flag/build.md", buildOf(1, "mid", "DONE"));
        QVERIFY(QDir().rename(m_sandbox->root() + "-moved", m_sandbox->root()));
        QTRY_COMPARE(keysIn("Built"), QStringList{"flag"});
    }

    void roleNamesStayInSightOnALongTimeline()
    {
        add("flag", "spec.md", specOf("Add a flag"));
        for (int build = 1; build <= 12; ++build)
            add("flag", "build.md", buildOf(build, "junior", "FAILED"));
        show("docs/tickets/flag");
        const auto *timeline = m_view->findChild<ui::Timeline *>();
        QTRY_VERIFY(controlNamed<QAbstractButton>(*timeline, "architect: Spec"));
        const auto *first = controlNamed<QAbstractButton>(*timeline, "architect: Spec");
        QTRY_VERIFY(first->visibleRegion().isEmpty());
        const auto *name = timeline->findChild<QLabel *>();
        QCOMPARE(name->visibleRegion().boundingRect(), name->rect());
        QCOMPARE(name->mapToGlobal(name->rect().center()).y(), first->mapToGlobal(first->rect().center()).y());
    }

    void aTitleBecomesATicket()
    {
        add("add-since-flag", "spec.md", specOf("Add a flag"));
        show();
        QTest::keyClick(m_view.get(), Qt::Key_N, Qt::ControlModifier);
        QTRY_VERIFY(m_view->findChild<ui::NewTicketDialog *>());
        QTest::keyClicks(named<QLineEdit>("Title"), "Add --since <flag>");
        named<QPushButton>("Create")->click();
        QTRY_COMPARE(openSlug(), "add-since-flag-2");
        QTRY_VERIFY(store().state()->board.find(openSlug()));
        QCOMPARE(store().state()->board.find(openSlug())->title, "Add --since <flag>");
    }

    void searchJumpsToTheLine()
    {
        add("gzip", "spec.md", specOf("Read archives"));
        add("gzip", "scout.md", "# Scout\n\nFiles are rotated nightly.\n");
        show();
        QTest::keyClick(m_view.get(), Qt::Key_K, Qt::ControlModifier);
        QTRY_VERIFY(named<QLineEdit>("Search"));
        QTest::keyClicks(named<QLineEdit>("Search"), "rotating nigh");
        QTest::keyClick(named<QLineEdit>("Search"), Qt::Key_Return);
        QTRY_COMPARE(openSlug(), "gzip");
        QVERIFY(m_view->findChild<ui::TicketEditor *>()->currentPath().endsWith("scout.md"));
    }

    void insightsDrawTheReports()
    {
        for (const char *slug : {"aa", "bb", "cc"})
            add(slug, "build.md", buildOf(1, "junior", "FAILED"));
        show();
        named<QToolButton>("Insights")->click();
        QTRY_VERIFY(named<QLabel>("Junior tickets are not junior-sized"));
        const QWidget *heading = named<QLabel>("Escalations by level");
        VERIFY_CONTAINS(heading->parentWidget()->findChildren<QWidget *>().last()->accessibleDescription(),
                        "Junior: 3 of 3");
    }
};

MUSTER_TEST(TicketsPageTest)

} // namespace muster::test

#include "ticketspagetest.moc"
