#pragma once

#include "core/staffing/generation/example.h"
#include "tests/support/logsieve.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/places.h"
#include "ui/shell/projectview.h"
#include "ui/tickets/overview.h"
#include "ui/wizard/wizardview.h"

#include <QTabBar>
#include <QThreadPool>

namespace muster::test {

/// Takes a window through every screen: welcome, each step of the wizard, and each place and tab of the example
/// project.
class Tour
{
public:
    /// Gets a name such as "wizard-2" or "place-1-tab-2" once that screen has settled.
    using Visitor = std::function<void(const QString &screen, QWidget &window)>;

    Tour(const QSize &size, Visitor visitor)
        : m_visitor(std::move(visitor))
    {
        m_window.resize(size);
        m_window.show();
    }

    void run()
    {
        m_window.open({});
        visit("welcome");
        visitWizard();
        visitExample();
    }

private:
    static void settle()
    {
        // Work hands its result to the event loop, which may start more.
        for (int round = 0; round < 4; ++round) {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(40);
        }
    }

    void visit(const QString &screen)
    {
        settle();
        m_visitor(screen, m_window);
        const QList<QTabBar *> bars = m_window.findChildren<QTabBar *>();
        const auto tabs = std::ranges::find_if(bars, &QWidget::isVisible);
        if (tabs == bars.end())
            return;
        const int first = (*tabs)->currentIndex();
        for (int tab = 1; tab < (*tabs)->count(); ++tab) {
            (*tabs)->setCurrentIndex(tab);
            settle();
            m_visitor(QString("%1-tab-%2").arg(screen).arg(tab), m_window);
        }
        (*tabs)->setCurrentIndex(first);
    }

    void visitWizard()
    {
        writeLogsieve(m_box);
        m_window.open(m_box.root());
        QWizard *wizard = m_window.wizardView()->wizard();
        for (const int step : wizard->pageIds()) {
            QTRY_VERIFY_WITH_TIMEOUT(wizard->currentId() == step && wizard->currentPage()->isComplete(), 60'000);
            visit(QString("wizard-%1").arg(step));
            wizard->next();
        }
    }

    void visitExample()
    {
        const Result<QString> root = generation::copyExample(m_box.home());
        VERIFY_OK(root);
        m_window.open(*root);
        for (int place = 0; place < ui::places().size(); ++place) {
            m_window.projectView()->showPlace(place);
            visit(QString("place-%1").arg(place));
        }
        m_window.projectView()->showPlace(0);
        for (const auto &[slug, needed] : {std::pair("quantities", "sort-by-expiry,expiring-soon"),
                                           {"json-output", "quantities,rename-item"},
                                           {"shopping-list", "quantities"}})
            QCOMPARE(m_box.muster({"--project", *root, "ticket", slug, "--depends-on", needed}).status, 0);
        QVERIFY(pressButton(m_window, ui::Overview::tr("Dependencies")));
        QTRY_COMPARE(m_window.findChild<ui::DependencyGraph *>()->graph().nodes.size(), 5);
        visit("dependencies");
        m_window.open(*root + "/.claude/agents/cli-developer.md");
        visit("role");
        m_window.open(*root + "/docs/tickets/expiring-soon/spec.md");
        visit("ticket");
    }

    Sandbox m_box{"home/logsieve"};
    ui::MainWindow m_window;
    Visitor m_visitor;
};

} // namespace muster::test
