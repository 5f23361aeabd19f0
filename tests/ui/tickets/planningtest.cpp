#include "tests/support/suite.h"
#include "tests/support/tickets.h"
#include "tests/ui/controls.h"
#include "ui/shell/projectview.h"
#include "ui/tickets/cardviews.h"
#include "ui/tickets/dependencygraph.h"
#include "ui/tickets/importdialog.h"

#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>

namespace muster::test {

class PlanningTest : public QObject
{
    Q_OBJECT

    void show(const QString &path = ".")
    {
        m_view = std::make_unique<ui::ProjectView>(m_box->root(), &m_menu, &m_menu);
        m_view->open(QDir::cleanPath(m_box->path(path)));
        activate(*m_view);
        QTRY_VERIFY(m_view->project().tickets().state());
    }

    void plan(const QByteArray &slug, const QByteArray &routing = {})
    {
        addToTicket(*m_box, slug, "spec.md",
                    specOf(slug, {slug + ".go"}, routing.isEmpty() ? routing : "\n## Routing\n" + routing));
    }

    QStringList titlesIn(const QString &column)
    {
        QStringList titles;
        const auto *list = controlNamed<QListView>(*m_view, column);
        for (int row = 0; list && row < list->model()->rowCount(); ++row)
            titles.append(list->model()->index(row, 0).data().toString());
        return titles;
    }

    void chooseOnCard(const QString &key, const QString &text)
    {
        m_view->activateWindow();
        QTRY_VERIFY(m_view->isActiveWindow());
        m_view->findChild<ui::CardViews *>()->focusCard(key);
        emit QApplication::focusWidget() -> customContextMenuRequested({});
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        const QList<QAction *> actions = menu->findChildren<QAction *>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(action != actions.end());
        menu->hide();
        (*action)->trigger();
    }

    static void answer(const QString &text)
    {
        QTRY_VERIFY(qobject_cast<QDialog *>(QApplication::activeWindow()));
        typeText(text + '\n');
    }

    std::unique_ptr<Sandbox> m_box;
    QMenu m_menu;
    std::unique_ptr<ui::ProjectView> m_view;

private slots:
    void init() { m_box = std::make_unique<Sandbox>(); }

    void cleanup()
    {
        finishWrites(*m_view);
        m_view.reset();
        m_box.reset();
    }

    void theBacklogIsAddedToEditedAndReordered()
    {
        m_box->write("PENDING.md", "Intro\n\n- [ ] a\n");
        show();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        typeText("b\nc\n");
        QTRY_COMPARE(titlesIn("Backlog"), QStringList({"a", "b", "c"}));

        m_view->findChild<ui::CardViews *>()->focusCard(ui::keyOfItem("c"));
        press(Qt::ALT | Qt::Key_Up);
        press(Qt::ALT | Qt::Key_Up);
        QTRY_COMPARE(titlesIn("Backlog"), QStringList({"c", "a", "b"}));
        press(Qt::Key_F2);
        typeText("sv\n");
        QTRY_COMPARE(titlesIn("Backlog"), QStringList({"csv", "a", "b"}));

        const auto *list = controlNamed<QListView>(*m_view, "Backlog");
        const auto placeOf = [list](int row) { return list->visualRect(list->model()->index(row, 0)).center(); };
        QTest::mousePress(list->viewport(), Qt::LeftButton, {}, placeOf(0));
        QTest::mouseMove(list->viewport(), placeOf(1));
        QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, placeOf(1));
        QTRY_COMPARE(m_box->read("PENDING.md"), "Intro\n\n- [ ] a\n- [ ] csv\n- [ ] b\n");
    }

    void theBoardFollowsTheScheduleAndItsFilter()
    {
        plan("docs", "- Priority: high\n- Depends on: store\n- Labels: good first issue\n");
        plan("other");
        plan("store");
        show();
        QTRY_COMPARE(titlesIn("Ready"), QStringList({"store", "other", "docs"}));
        chooseOnCard("other", "High");
        QTRY_COMPARE(titlesIn("Ready"), QStringList({"other", "store", "docs"}));
        controlNamed<QLineEdit>(*m_view, "Filter the tickets")->setText("priority:high label:\"good first issue\"");
        QCOMPARE(titlesIn("Ready"), QStringList{"docs"});
    }

    void aTicketIsRenamedDroppedReopenedAndArchived()
    {
        plan("old");
        show();
        chooseOnCard("old", "Rename…");
        answer("new");
        QTRY_COMPARE(titlesIn("Ready"), QStringList{"new"});
        chooseOnCard("new", "Drop…");
        answer("later");
        QVERIFY(pressButton(*m_view, "Dropped: 1"));
        QTRY_COMPARE(titlesIn("Dropped"), QStringList{"new"});
        chooseOnCard("new", "Reopen");
        QTRY_COMPARE(titlesIn("Ready"), QStringList{"new"});
        m_box->muster({"close", "new", "--force"});
        QTRY_COMPARE(titlesIn("Done"), QStringList{"new"});
        chooseOnCard("new", "Archive");
        QTRY_VERIFY(m_box->exists("docs/tickets/archive/new/spec.md"));
    }

    void theGraphPutsEachAfterWhatItNeeds()
    {
        plan("store");
        plan("api", "- Depends on: store\n");
        plan("docs", "- Depends on: store, api\n");
        plan("cli", "- Depends on: store\n");
        plan("loop", "- Depends on: loop\n");
        plan("alone");
        show();
        QVERIFY(pressButton(*m_view, "Dependencies"));
        const ui::GraphLayout &graph = m_view->findChild<ui::DependencyGraph *>()->graph();
        QCOMPARE(std::pair(graph.nodes.size(), graph.edges.size()), std::pair(5LL, 5LL));
        QCOMPARE(std::ranges::count_if(graph.edges, &ui::GraphLayout::Edge::isCritical), 2);
        for (const ui::GraphLayout::Edge &edge : graph.edges)
            QVERIFY(edge.isInCycle || graph.nodes[edge.from].rect.right() < graph.nodes[edge.to].rect.left());
        for (const ui::GraphLayout::Node &node : graph.nodes)
            QCOMPARE(
                std::ranges::count_if(graph.nodes, [&](const auto &other) { return other.rect.intersects(node.rect); }),
                1);
    }

    void theFormCompletesAndTakesImagesAndLogs()
    {
        plan("rate-store");
        plan("api");
        show("docs/tickets/api");
        auto *notes = controlNamed<QPlainTextEdit>(*m_view, "Notes");
        notes->setFocus();
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        QGuiApplication::clipboard()->setImage(image);
        notes->paste();
        QTRY_COMPARE(notes->toPlainText(), "![image](image.png)");
        QGuiApplication::clipboard()->setText("\x1b[31m## Files\x1b[0m\r\n```");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        controlNamed<QPlainTextEdit>(*m_view, "Depends on")->setFocus();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        typeText("sto");
        press(Qt::Key_Tab);
        pressSave();
        QCOMPARE(QImage(m_box->path("docs/tickets/api/image.png")).pixelColor(0, 0), QColor(Qt::red));
        VERIFY_CONTAINS(m_box->read("docs/tickets/api/spec.md"),
                        "- Depends on: rate-store\n\n## Notes\n\n![image](image.png)\n````\n## Files\n```\n````\n");
    }

    void aBacklogEditIsKept_data()
    {
        QTest::addColumn<QByteArray>("meanwhile");
        QTest::addColumn<QByteArray>("kept");
        QTest::newRow("on closing") << QByteArray("- [ ] One\n") << QByteArray("- [ ] One more\n");
        QTest::newRow("reworded on disk") << QByteArray("- [ ] Two\n") << QByteArray("- [ ] Two\n- [ ] One more\n");
    }

    void aBacklogEditIsKept()
    {
        QFETCH(const QByteArray, meanwhile);
        QFETCH(const QByteArray, kept);
        m_box->write("PENDING.md", "- [ ] One\n");
        show();
        QTRY_COMPARE(titlesIn("Backlog"), QStringList{"One"});
        m_view->findChild<ui::CardViews *>()->focusCard({});
        press(Qt::Key_F2);
        typeText(" more");
        m_box->write("PENDING.md", meanwhile);

        QVERIFY(m_view->confirmClose());
        finishWrites(*m_view);
        QCOMPARE(m_box->read("PENDING.md"), kept);
    }

    void anotherTrackersWorkIsOffered()
    {
        m_box->write(".beads/issues.jsonl", R"({"id": "x-1", "title": "Export", "status": "open"})");
        show();
        QTRY_VERIFY(barsOf(*m_view).contains("has 1 open item"));
        QVERIFY(pressButton(*m_view, "Import…"));
        QTRY_VERIFY(QApplication::activeModalWidget());
        const QPointer dialog = QApplication::activeModalWidget();

        QVERIFY(pressButton(*dialog, ui::ImportDialog::tr("Import %n draft(s)", nullptr, 1)));
        QTRY_COMPARE(titlesIn("Draft"), QStringList{"Export"});
        QTRY_VERIFY(!barsOf(*m_view).contains("open item"));
    }
};

MUSTER_TEST(PlanningTest)

} // namespace muster::test

#include "planningtest.moc"
