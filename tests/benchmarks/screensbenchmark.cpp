#include "tests/benchmarks/busyproject.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/shell/jumpdialog.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/places.h"
#include "ui/shell/projectview.h"
#include "ui/wizard/wizardview.h"

#include <QApplication>
#include <QTabBar>

namespace muster::test {

/// Every screen, in milliseconds: until it has settled, and the longest that the window could not answer meanwhile.
class ScreensBenchmark : public QObject
{
    Q_OBJECT

    // Longer than any of the window's own delays.
    static constexpr int kQuietMilliseconds = 600;
    static constexpr double kShortestWork = 1;

    QList<std::pair<QString, double>> m_settled;
    QList<std::pair<QString, double>> m_stalls;

    void time(const QString &screen, const std::function<void()> &action)
    {
        QElapsedTimer clock;
        clock.start();
        double stall = millisecondsFor(action);
        qint64 lastWork = clock.elapsed();
        while (clock.elapsed() < lastWork + kQuietMilliseconds) {
            const double turn = millisecondsFor([] {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            stall = std::max(stall, turn);
            if (turn > kShortestWork || QThreadPool::globalInstance()->activeThreadCount() > 0)
                lastWork = clock.elapsed();
            QThread::usleep(300);
        }
        m_settled.append({screen, double(lastWork)});
        m_stalls.append({screen + ", longest stall", stall});
    }

    void timeTabs(const QString &page, const QWidget &window)
    {
        const QList<QTabBar *> bars = window.findChildren<QTabBar *>();
        const auto tabs = std::ranges::find_if(bars, &QWidget::isVisible);
        for (int tab = 1; tabs != bars.end() && tab < (*tabs)->count(); ++tab)
            time(page + ": " + (*tabs)->tabText(tab).section(" (", 0, 0).remove('&'),
                 [&] { (*tabs)->setCurrentIndex(tab); });
    }

    void timeTickets(const BusyProject &box, int tickets, ui::MainWindow &window)
    {
        time("Open the project", [&] { window.open(box.root()); });
        const QString newest = QString("docs/tickets/ticket-%1/build.md").arg(tickets);
        time("Tickets: an agent writes", [&] { box.write(newest, "## Build 1: mid\n"); });
        auto *filter = controlNamed<QLineEdit>(window, "Filter the tickets");
        QVERIFY(filter);
        time("Tickets: filter", [&] { QTest::keyClick(filter, 'r'); });
        time("Tickets: clear the filter", [&] { filter->clear(); });
        time("Tickets: table", [&] { QVERIFY(pressButton(window, "Table")); });
        time("Tickets: board", [&] { QVERIFY(pressButton(window, "Board")); });
        time("Open a ticket", [&] { window.open(box.path("docs/tickets/ticket-3/spec.md")); });
    }

    void timeJumping(ui::MainWindow &window)
    {
        time("Ctrl+K", [&] { QTest::keyClick(&window, Qt::Key_K, Qt::ControlModifier); });
        auto *dialog = window.findChild<ui::JumpDialog *>();
        QVERIFY(dialog);
        time("Ctrl+K: type", [&] { QTest::keyClicks(dialog->findChild<QLineEdit *>(), "rotated"); });
        QVERIFY(!dialog->shown().isEmpty());
        dialog->close();
    }

    void timeWizard(const BusyProject &box, ui::MainWindow &window)
    {
        time("Welcome", [&] { window.open({}); });
        for (const char *folder : {".claude", "docs"})
            QVERIFY(QDir(box.path(folder)).removeRecursively());
        time("Wizard: step 1", [&] { window.open(box.root()); });
        QVERIFY(window.wizardView());
        QWizard *wizard = window.wizardView()->wizard();
        for (int step = 2; step <= wizard->pageIds().size(); ++step)
            time(QString("Wizard: step %1").arg(step), [&] { wizard->next(); });
        QCOMPARE(wizard->currentId(), wizard->pageIds().last());
    }

private slots:
    void everyScreen_data()
    {
        QTest::addColumn<int>("tickets");
        for (const int tickets : kBusySizes)
            QTest::addRow("%d", tickets) << tickets;
    }

    void everyScreen()
    {
        QFETCH(int, tickets);
        const BusyProject box(tickets);
        ui::MainWindow window;
        window.resize(1280, 760);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        timeTickets(box, tickets, window);
        for (int place = 1; place < ui::places().size(); ++place) {
            time(ui::places()[place].title, [&] { window.projectView()->showPlace(place); });
            timeTabs(ui::places()[place].title, window);
        }
        time("Open a role", [&] { window.open(box.path(".claude/agents/cli-developer.md")); });
        timeJumping(window);
        timeWizard(box, window);
    }

    void cleanupTestCase() { reportGrowth(m_settled + m_stalls); }
};

MUSTER_TEST(ScreensBenchmark)

} // namespace muster::test

#include "screensbenchmark.moc"
