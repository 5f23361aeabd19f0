#include "ui/team/teampage.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "tests/ui/controls.h"
#include "ui/editor/fileeditor.h"
#include "ui/kit/field.h"
#include "ui/plan/plandialog.h"
#include "ui/team/chartpainter.h"
#include "ui/team/orgchart.h"
#include "ui/team/ownershipmodel.h"
#include "ui/team/ownershipview.h"
#include "ui/team/problemlist.h"
#include "ui/team/roleeditor.h"

#include <QAbstractItemModelTester>
#include <QSvgRenderer>

#include <QLineEdit>
#include <QListWidget>
#include <QTimer>

namespace muster::test {

class TeamPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<ui::OpenProject> m_project;
    std::unique_ptr<ui::TeamPage> m_page;

    template<typename Widget>
    [[nodiscard]] Widget *control(const QString &name) const
    {
        return controlNamed<Widget>(*m_page, name);
    }

    void press(const QString &name) const { QVERIFY2(pressButton(*m_page, name), qPrintable(name)); }

    void addAgent(const QByteArray &name, const QByteArray &lines = "description: Helps.") const
    {
        m_box->write(".claude/agents/" + name + ".md", "---\nname: " + name + '\n' + lines + "\n---\nGo.\n");
    }

    [[nodiscard]] QListWidget *problemRows() const
    {
        return m_page->findChild<ui::ProblemList *>()->findChild<QListWidget *>();
    }

    [[nodiscard]] ui::Chart chart() const { return ui::chartOf(check::Survey::of(m_box->root()), {}); }

private slots:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->write("src/main.c", "");
        m_box->muster({"init"});
        m_box->staff("{\"description\": \"A tool\", \"kind\": \"cli\"}");
        m_project = std::make_unique<ui::OpenProject>(m_box->root());
        m_page = std::make_unique<ui::TeamPage>(*m_project);
        connect(m_project.get(), &ui::OpenProject::openRequested, m_page.get(), &ui::TeamPage::open);
        m_page->resize(940, 700);
        m_page->show();
        QTRY_VERIFY(control<QAbstractButton>("cli-developer"));
    }

    void cleanup()
    {
        m_page.reset();
        m_project.reset();
        QThreadPool::globalInstance()->waitForDone();
        m_box.reset();
    }

    void everyAgentHasACardOfItsOwnInsideTheChart()
    {
        for (int i = 0; i < 22; ++i)
            addAgent("helper-" + QByteArray::number(i));
        for (const int width : {300, 640, 1100, 3000}) {
            const ui::Chart placed = ui::laidOut(chart(), width);
            QRegion taken = QRegion(placed.user.rect) + placed.lead.rect;
            int cards = 0;
            for (const ui::ChartGroup *group : placed.groups()) {
                QVERIFY(QRect({}, placed.size).contains(group->rect));
                for (const ui::ChartCard &card : group->cards) {
                    QVERIFY(group->rect.contains(card.rect) && !taken.intersects(card.rect));
                    taken += card.rect;
                    ++cards;
                }
            }
            QCOMPARE(cards, 30);
            QCOMPARE(placed.ladder.cards.first().name, "senior");
            QCOMPARE(placed.escalations.size(), 3);
        }
    }

    void exportsNamesAsText()
    {
        addAgent("a<b>&c");
        const QByteArray svg = ui::chartFile(chart(), "team.svg").value();
        QVERIFY(QSvgRenderer(svg).isValid());
        VERIFY_CONTAINS(svg, "a&lt;b&gt;&amp;c");
        QVERIFY(QImage::fromData(ui::chartFile(chart(), "team.png").value()).width() > 1000);
    }

    void aBrokenTeamFileIsNotTakenForTheDefaultTeam()
    {
        const QByteArray sound = m_box->read(".claude/muster.json");
        m_box->write(".claude/muster.json", "{,");
        QTRY_VERIFY(control<QLabel>("The team file cannot be read"));
        QVERIFY(!control<QAbstractButton>("senior") && !control<QAbstractButton>("Add a role")->isEnabled());
        m_page->findChild<QTabWidget *>()->setCurrentIndex(3);
        QTRY_VERIFY(control<QLabel>("The team file cannot be read"));
        m_page->open(m_box->path(".claude/agents/cli-developer.md"), 0);
        QTRY_VERIFY(control<QLabel>("A role's fields depend on the team file, which cannot be read."));
        press("Retire…");
        QTRY_VERIFY(barsOf(*m_page).contains("muster.json"));
        press("Cancel");
        m_page->open(m_box->path(".claude/agents/cli-developer.md"), 0);
        QTRY_VERIFY(control<QLabel>("A role's fields depend on the team file, which cannot be read."));
        m_box->write(".claude/muster.json", sound);
        QTRY_VERIFY(!control<QLabel>("A role's fields depend on the team file, which cannot be read."));
    }

    void aProblemAppearsByItselfAndLeadsToItsLine()
    {
        addAgent("broken", "model: haiku\ndescription: a: b\n  c");
        auto *list = problemRows();
        QTRY_COMPARE(list->count(), 1);
        emit list->activated(list->model()->index(0, 0));
        QTRY_VERIFY(m_page->findChild<ui::FileEditor *>());
        QCOMPARE(m_page->findChild<ui::FileEditor *>()->findChild<ui::MarkdownEdit *>()->textCursor().blockNumber(), 3);
        press("Fix…");
        press("Apply");
        QTRY_COMPARE(list->count(), 0);
    }

    void savingASharedRoleGoesOnInTheProjectsCopy()
    {
        press("qa");
        QTRY_VERIFY(m_page->findChild<ui::RoleEditor *>());
        const auto *editor = m_page->findChild<ui::RoleEditor *>();
        QVERIFY(!editor->isModified());
        control<QComboBox>("Level")->setCurrentIndex(int(Level::Senior));
        press("Save…");
        press("Apply");
        QTRY_COMPARE(editor->path(), m_box->path(".claude/agents/qa.md"));
        QVERIFY(!editor->isModified());
        VERIFY_CONTAINS(m_box->read(editor->path()), "model: opus");
    }

    void unsavedEditsOutliveAChangeOnDisk()
    {
        addAgent("mine");
        press("mine");
        QTRY_VERIFY(control<QLineEdit>("Model"));
        QTest::keyClicks(control<QLineEdit>("Model"), "haiku");
        addAgent("mine", "description: Helps.\ntools: Read, docker");
        QTRY_COMPARE(problemRows()->count(), 1);
        press("Save…");
        press("Apply");
        QTRY_VERIFY(m_box->read(".claude/agents/mine.md").contains("docker\nmodel: haiku\n"));
    }

    void aRenameSavedOnTheWayToTheFileIsReviewedAndFollowed()
    {
        m_box->staff("{\"kind\": \"cli\", \"custom_roles\": [{\"name\": \"mine\", \"description\": \"digs\"}]}");
        press("mine");
        QTRY_VERIFY(control<QLineEdit>("Name"));
        control<QLineEdit>("Name")->selectAll();
        QTest::keyClicks(control<QLineEdit>("Name"), "miner");

        // Both questions wait for their answers, so a timer gives them.
        bool reviewed = false;
        QTimer answering;
        answering.callOnTimeout(this, [&] {
            if (QAbstractButton *save = control<QAbstractButton>("Save"))
                save->click();
            if (QAbstractButton *apply = control<QAbstractButton>("Apply"); apply && apply->isEnabled()) {
                reviewed = !m_box->exists(".claude/agents/miner.md");
                apply->click();
            }
        });
        answering.start(10);
        press("Edit as a file");
        QVERIFY(reviewed);
        QTRY_VERIFY(m_page->findChild<ui::FileEditor *>());
        QCOMPARE(m_page->findChild<ui::FileEditor *>()->path(), m_box->path(".claude/agents/miner.md"));
    }

    void proposesAMapAndAssignsAFolder()
    {
        m_page->findChild<QTabWidget *>()->setCurrentIndex(1);
        auto *model = m_page->findChild<ui::OwnershipModel *>();
        const QAbstractItemModelTester tester(model);
        press("Propose a map…");
        press("Apply");
        QTRY_VERIFY(model->indexOf("src").isValid());
        QCOMPARE(model->nodeAt(model->indexOf("src")).owners.keys(), QStringList{"cli-developer"});

        m_page->findChild<ui::OwnershipView *>()->findChild<QTreeView *>()->setCurrentIndex(model->indexOf("src"));
        control<QComboBox>("New owner")->setCurrentText("senior");
        press("Assign…");
        press("Apply");
        QTRY_COMPARE(model->nodeAt(model->indexOf("src")).owners.keys(), QStringList{"senior"});
    }
};

MUSTER_TEST(TeamPageTest)

} // namespace muster::test

#include "teampagetest.moc"
