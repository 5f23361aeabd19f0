#include "ui/tickets/importdialog.h"

#include "ui/kit/dialogs.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>

namespace muster::ui {
namespace {

const QString kDeclinedSetting = u"tickets/importsDeclined"_s;
constexpr qsizetype kMostImportProblems = 3;

} // namespace

ImportDialog::ImportDialog(OpenProject &project, const QString &tracker, QWidget *parent)
    : QDialog(parent)
    , m_project(project)
    , m_tracker(new QComboBox)
    , m_repository(makeHintedField(tr("OWNER/NAME, or empty for this project's remote")))
    , m_fetch(makeButton(tr("Fetch issues")))
    , m_problems(new InlineBar)
    , m_stack(new QStackedWidget)
    , m_empty(new EmptyState(u"import"_s, {}, {}))
    , m_drafts(new QTreeWidget)
{
    resize(760, 540);
    m_tracker->setAccessibleName(tr("Tracker"));
    for (const QString &id : importing::trackerIds())
        m_tracker->addItem(importing::trackerTitle(id), id);
    m_tracker->setCurrentIndex(std::max(0, m_tracker->findData(tracker)));
    m_drafts->setAccessibleName(tr("Drafts to add"));
    m_drafts->setHeaderLabels({tr("Title"), tr("Priority"), tr("Labels"), tr("Depends on")});
    m_drafts->setRootIsDecorated(false);
    m_drafts->setUniformRowHeights(true);
    m_drafts->header()->setStretchLastSection(false);
    m_drafts->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_drafts);

    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(m_tracker);
    row->addWidget(m_repository, 1);
    row->addWidget(m_fetch);
    row->addStretch();
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, kPadding);
    column->addWidget(makeParagraph(tr("Each open item becomes a draft. Its source stays as it is, and what you have "
                                       "imported before is not added again.")));
    column->addLayout(row);
    column->addWidget(m_problems);
    column->addWidget(m_stack, 1);
    m_import = layOutDialog(this, tr("Import open work"), content, tr("Import"));

    connect(m_tracker, &QComboBox::currentIndexChanged, this, &ImportDialog::followTracker);
    connect(m_repository, &QLineEdit::textEdited, this, &ImportDialog::followTracker);
    connect(m_fetch, &QPushButton::clicked, this, &ImportDialog::read);
    connect(m_import, &QPushButton::clicked, this, &QDialog::accept);
    followTracker();
}

void ImportDialog::explain(const QString &title, const QString &advice)
{
    m_empty->setText(title, advice);
    m_stack->setCurrentWidget(m_empty);
    m_import->setText(tr("Import"));
    m_import->setEnabled(false);
    m_fetch->setDefault(true);
}

void ImportDialog::followTracker()
{
    const bool isRemote = m_tracker->currentData() == importing::kGitHub;
    m_repository->setVisible(isRemote);
    m_fetch->setVisible(isRemote);
    m_problems->hide();
    m_job.cancel();
    if (isRemote)
        explain(tr("Issues on GitHub"), tr("Muster fetches them with your own gh, and your login there."));
    else
        read();
}

void ImportDialog::read()
{
    explain(tr("Reading…"), {});
    m_job.start(
        [project = m_project.project(), tracker = m_tracker->currentData().toString(),
         repository = m_repository->text()](const std::stop_token &stop) -> Result<Preview> {
            MUSTER_LET(work, importing::readWork(project, tracker, repository, stop));
            return Preview{work, draftsFor(project, work)};
        },
        [this](const Result<Preview> &preview) { display(preview); });
}

void ImportDialog::display(const Result<Preview> &preview)
{
    if (!preview)
        return explain(tr("Nothing can be imported"), preview.error().message);
    m_work = preview->work;
    if (!m_work.problems.isEmpty())
        m_problems->showMessage(InlineBar::Warning,
                                tr("Left out: %1").arg(m_work.problems.mid(0, kMostImportProblems).join(u'\n')));
    if (preview->drafts.isEmpty())
        return explain(tr("Nothing new"),
                       m_work.items.isEmpty() ? tr("It has no open work.") : tr("All its open work is here already."));
    m_drafts->clear();
    for (const tickets::NewTicket &draft : preview->drafts) {
        const tickets::Routing &routing = draft.routing;
        new QTreeWidgetItem(m_drafts, {draft.title.simplified(), labelOf(routing.priority),
                                       routing.labels.join(u", "_s), routing.dependsOn.join(u", "_s)});
    }
    m_stack->setCurrentWidget(m_drafts);
    m_import->setText(tr("Import %n draft(s)", nullptr, int(preview->drafts.size())));
    m_import->setEnabled(true);
    m_import->setDefault(true);
}

void ImportDialog::accept()
{
    m_project.enqueue(
        [work = m_work](const Project &project) { return planImport(project, work, draftsFor(project, work)); });
    QDialog::accept();
}

ImportOffer::ImportOffer(OpenProject &project)
    : m_project(project)
{
    connect(&project, &OpenProject::filesChanged, this, [this] {
        if (!m_tracker.isEmpty())
            look();
    });
    look();
}

void ImportOffer::look()
{
    m_job.start(
        [project = m_project.project()](const std::stop_token &) { return importing::findImportable(project); },
        [this](const QList<std::pair<QString, int>> &found) { offer(found.value(0).first, found.value(0).second); });
}

void ImportOffer::offer(const QString &tracker, int count)
{
    m_tracker = tracker;
    const QString key = tracker + u' ' + m_project.root();
    if (count == 0 || Settings().value(kDeclinedSetting).toStringList().contains(key))
        return hide();
    showMessage(Info, tr("%1 has %n open item(s) here that can become tickets.", nullptr, count)
                          .arg(importing::trackerTitle(tracker)));
    setDismissible(false);
    addButton(tr("Import…"), [this] { (new ImportDialog(m_project, m_tracker, parentWidget()))->open(); });
    addButton(tr("No, thanks"), [key] {
        Settings().setValue(kDeclinedSetting, Settings().value(kDeclinedSetting).toStringList() << key);
    });
}

} // namespace muster::ui
