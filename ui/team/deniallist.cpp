#include "ui/team/deniallist.h"

#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QScrollBar>

namespace muster::ui {
namespace {

constexpr qsizetype kMostDenialsListed = 200;
constexpr int kEveryRule = -1;

QStringList detailsOf(const guard::LoggedDenial &entry)
{
    const bool today = entry.time.date() == QDate::currentDate();
    QStringList details = {guard::labelOf(entry.denial.rule),
                           entry.agent.isEmpty() ? DenialList::tr("Main conversation") : entry.agent, entry.tool,
                           entry.ticket,
                           today ? QLocale().toString(entry.time.time(), QLocale::ShortFormat)
                                 : QLocale().toString(entry.time, QLocale::ShortFormat)};
    details.removeAll(QString());
    return details;
}

} // namespace

DenialList::DenialList(OpenProject &project, QWidget *parent)
    : QStackedWidget(parent)
    , m_project(project)
    , m_empty(new EmptyState(u"shield"_s, {}, {}))
    , m_staff(m_empty->addButton(tr("Open the wizard…")))
    , m_state(makeParagraph({}, TextStyle::Body))
    , m_summary(makeLabel({}, TextStyle::Muted))
    , m_rule(new QComboBox)
    , m_list(new NoticeList(tr("Refused calls")))
{
    m_rule->setAccessibleName(tr("Rule to show"));
    m_rule->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *content = new QWidget;
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(m_summary, 1);
    row->addWidget(m_rule);
    QVBoxLayout *column = makeColumn(content);
    column->addWidget(m_state);
    column->addLayout(row);
    column->addWidget(m_list, 1);
    addWidget(m_empty);
    addWidget(content);
    explainEmptiness({});

    connect(m_staff, &QPushButton::clicked, &project, &OpenProject::wizardRequested);
    connect(m_rule, &QComboBox::currentIndexChanged, this, &DenialList::fillList);
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex &index) {
        if (const QString slug = m_listed[index.row()].ticket; !slug.isEmpty())
            emit m_project.openRequested(m_project.pathOf(m_project.layout().ticketPath(slug)));
    });
    connect(&project, &OpenProject::teamChanged, this, &DenialList::reload);
    connect(&project, &OpenProject::filesChanged, this, &DenialList::reload);
    connect(&m_watch, &FileWatch::changed, this, &DenialList::reload);
}

void DenialList::showEvent(QShowEvent * /*event*/)
{
    const QString root = m_project.project().teamRoot() + u'/';
    if (const Result<QString> log = guard::denialLogPath(m_project.project()))
        m_watch.setPaths(
            {*log, guard::alivePath(m_project.project()), root + kSharedSettingsFile, root + kLocalSettingsFile});
    reload();
}

void DenialList::reload()
{
    if (isVisible())
        m_job.start(
            [project = m_project.project()](const std::stop_token &) {
                return std::pair(guard::readDenials(project), guard::Health::of(project));
            },
            [this](const auto &found) {
                m_health = found.second;
                display(found.first);
            });
}

void DenialList::display(const Result<QList<guard::LoggedDenial>> &denials)
{
    m_denials = denials ? *denials : QList<guard::LoggedDenial>();
    explainEmptiness(denials ? QString() : denials.error().message);
    fillRules();
    fillList();
    setCurrentIndex(m_denials.isEmpty() ? 0 : 1);
}

void DenialList::explainEmptiness(const QString &error)
{
    const bool guarded = m_project.team() && m_project.team()->guard;
    m_state->setText(guarded ? m_health.summary() : tr("The guard is off"));
    const bool wantsStaffing = m_health.problem && m_health.problem->remedy == Problem::Remedy::StaffAgain;
    m_staff->setVisible((!guarded || wantsStaffing) && error.isEmpty() && m_project.teamError().isEmpty());
    if (!error.isEmpty())
        m_empty->setText(tr("The guard's log cannot be read"), error);
    else if (!m_project.teamError().isEmpty())
        m_empty->setText(tr("The team file cannot be read"), m_project.teamError());
    else if (guarded && m_health.problem)
        m_empty->setText(tr("The guard needs attention"), m_health.summary());
    else if (guarded)
        m_empty->setText(
            tr("Nothing refused"),
            tr("When an agent steps outside its role or its ticket, the guard stops the call and lists it here.")
                + u"\n\n"_s + m_health.summary());
    else
        m_empty->setText(tr("The guard is off"),
                         tr("Without it a role's limits are only advice. Switch it on in the wizard."));
}

void DenialList::fillRules()
{
    QMap<guard::Rule, int> counts;
    for (const guard::LoggedDenial &entry : std::as_const(m_denials))
        ++counts[entry.denial.rule];
    const QSignalBlocker quiet(m_rule);
    const QVariant chosen = m_rule->currentData();
    m_rule->clear();
    m_rule->addItem(tr("Every rule"), kEveryRule);
    for (const auto &[rule, count] : counts.asKeyValueRange())
        m_rule->addItem(u"%1 (%2)"_s.arg(guard::labelOf(rule), QLocale().toString(count)), int(rule));
    m_rule->setCurrentIndex(std::max(0, m_rule->findData(chosen)));
}

void DenialList::fillList()
{
    const QDateTime selected = m_listed.value(m_list->currentRow()).time;
    const int scrolled = m_list->verticalScrollBar()->value();
    const int rule = m_rule->currentData().toInt();
    m_listed = m_denials;
    m_listed.removeIf(
        [rule](const guard::LoggedDenial &entry) { return rule != kEveryRule && int(entry.denial.rule) != rule; });
    m_summary->setText(
        m_listed.size() > kMostDenialsListed
            ? tr("The latest %1 of %n refused call(s)", nullptr, int(m_listed.size())).arg(kMostDenialsListed)
            : tr("%n refused call(s)", nullptr, int(m_listed.size())));
    m_listed = m_listed.mid(0, kMostDenialsListed);

    m_list->clear();
    for (const guard::LoggedDenial &entry : std::as_const(m_listed)) {
        m_list->addNotice(icon(u"shield"_s, &Theme::warning), entry.denial.reason, detailsOf(entry));
        if (entry.time == selected)
            m_list->setCurrentRow(m_list->count() - 1);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

} // namespace muster::ui
