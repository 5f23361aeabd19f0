#include "ui/team/ownershipview.h"

#include "core/guard/surfacecheck.h"
#include "core/team/roster.h"
#include "core/team/surfaces/mapchanges.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/widgets.h"
#include "ui/plan/plandialog.h"
#include "ui/team/ownershipmodel.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollBar>

namespace muster::ui {

OwnershipView::OwnershipView(OpenProject &project, QWidget *parent)
    : QStackedWidget(parent)
    , m_project(project)
    , m_model(new OwnershipModel(this))
    , m_empty(new EmptyState(u"folder"_s, tr("Reading the project's files…"), {}))
    , m_propose(m_empty->addButton(tr("Propose a map…")))
    , m_tree(new QTreeView)
    , m_summary(makeParagraph({}))
    , m_nextFault(makeButton(tr("Show the next fault"), ButtonStyle::Quiet))
    , m_selected(makeLabel({}))
    , m_owner(new QComboBox)
    , m_assign(makeButton(tr("Assign…"), ButtonStyle::Primary))
{
    m_propose->hide();
    m_treePage = makeTreePage();
    addWidget(m_empty);
    addWidget(m_treePage);
    connect(m_propose, &QPushButton::clicked, this, &OwnershipView::proposeMap);
    connect(m_assign, &QPushButton::clicked, this, &OwnershipView::assign);
    connect(m_nextFault, &QPushButton::clicked, this,
            [this] { m_tree->setCurrentIndex(m_model->nextFault(m_tree->currentIndex())); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &OwnershipView::followSelection);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex &at) { m_expanded.insert(m_model->nodeAt(at).path); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex &at) { m_expanded.remove(m_model->nodeAt(at).path); });
}

QWidget *OwnershipView::makeTreePage()
{
    m_tree->setAccessibleName(tr("The project's files and their owners"));
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setItemDelegateForColumn(OwnershipModel::OwnerColumn, new OwnerDelegate(m_model));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(OwnershipModel::FilesColumn, QHeaderView::Fixed);
    m_owner->setAccessibleName(tr("New owner"));
    m_owner->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_selected->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QPushButton *openMap = makeButton(tr("Open the map"), ButtonStyle::Quiet);
    connect(openMap, &QPushButton::clicked, this,
            [this] { emit m_project.openRequested(QDir(m_project.root()).filePath(surfaces::surfaceMapPath())); });
    QHBoxLayout *top = makeRow(nullptr);
    top->addWidget(m_summary, 1);
    top->addWidget(m_nextFault);
    top->addWidget(openMap);
    QHBoxLayout *bottom = makeRow(nullptr);
    bottom->addWidget(m_selected, 1);
    bottom->addWidget(m_owner);
    bottom->addWidget(m_assign);

    auto *page = new QWidget;
    QVBoxLayout *column = makeColumn(page);
    column->addLayout(top);
    column->addWidget(m_tree, 1);
    column->addLayout(bottom);
    return page;
}

void OwnershipView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void OwnershipView::refresh()
{
    if (isVisible())
        m_job.start([root = m_project.root()](const std::stop_token &stop) { return read(root, stop); },
                    [this](const Result<Reading> &reading) { display(reading); });
}

Result<OwnershipView::Reading> OwnershipView::read(const QString &root, const std::stop_token &stop)
{
    MUSTER_LET(map, surfaces::loadSurfaceMap(root));
    if (!map)
        return Reading();
    MUSTER_LET(files, listFiles(root, stop));
    QStringList unowned;
    for (const Problem &problem : guard::checkSurfaces(root, *map, files).problems) {
        if (problem.code == u"unowned")
            unowned += problem.files;
    }
    return Reading{map, surfaces::ownershipTree(*map, files, unowned)};
}

void OwnershipView::display(const Result<Reading> &reading)
{
    if (!reading || !reading->map) {
        const QString advice = !m_project.teamError().isEmpty() ? m_project.teamError()
                               : m_project.team()
                                   ? tr("A surface map gives every path one owner, and the guard keeps each builder to "
                                        "its own. Muster can propose one from the project's folders.")
                                   : tr("A surface map gives every path one owner. Staff the project first.");
        m_empty->setText(reading ? tr("Nobody owns a path yet") : tr("The map cannot be read"),
                         reading ? advice : reading.error().message);
        m_propose->setVisible(reading && m_project.team());
        return setCurrentWidget(m_empty);
    }

    const QString selected = m_model->nodeAt(m_tree->currentIndex()).path;
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_model->setTree(reading->tree);
    for (const QString &folder : QSet(m_expanded))
        m_tree->expand(m_model->indexOf(folder));
    m_tree->setCurrentIndex(m_model->indexOf(selected));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    listOwners(*reading->map);
    followSelection();

    const surfaces::OwnershipTree::Node &all = m_model->nodeAt({});
    const bool isSound = all.unowned + all.overlapping == 0;
    m_nextFault->setHidden(isSound);
    m_summary->setText(isSound ? tr("%Ln file(s), each with one owner.", nullptr, all.files)
                               : tr("Of %Ln file(s), %L1 without an owner and %L2 with several.", nullptr, all.files)
                                     .arg(all.unowned)
                                     .arg(all.overlapping));
    setCurrentWidget(m_treePage);
}

void OwnershipView::listOwners(const surfaces::SurfaceMap &map)
{
    QStringList owners;
    for (const surfaces::RosterRow &row : map.roster) {
        if (!row.reviewer)
            owners.append(row.id);
    }
    for (const Role &member : m_project.team() ? Roster(*m_project.team()).members() : QList<Role>()) {
        if (member.duty == Duty::Builder || member.duty == Duty::Tester)
            owners.append(member.name);
    }
    owners.append(surfaces::kOrchestrator);
    owners.removeDuplicates();
    const QString chosen = m_owner->currentText();
    m_owner->clear();
    m_owner->addItems(owners);
    m_owner->setCurrentText(chosen);
}

void OwnershipView::followSelection()
{
    const QString &path = m_model->nodeAt(m_tree->currentIndex()).path;
    m_selected->setText(path.isEmpty() ? tr("Select a folder or a file to give it to a role.") : path);
    setLook(m_selected, path.isEmpty() ? "muted" : "");
    m_owner->setEnabled(!path.isEmpty());
    m_assign->setEnabled(!path.isEmpty());
}

void OwnershipView::assign()
{
    const auto planner = [root = m_project.root(), node = m_model->nodeAt(m_tree->currentIndex()),
                          owner = m_owner->currentText()] {
        return surfaces::planAssignment(root, node.path, node.isFolder, owner);
    };
    PlanDialog::ask(m_project, tr("Assign to %1").arg(m_owner->currentText()), planner, this);
}

void OwnershipView::proposeMap()
{
    PlanDialog::ask(
        m_project, tr("A first surface map"), [root = m_project.root()] { return surfaces::planFirstMap(root); }, this);
}

} // namespace muster::ui
