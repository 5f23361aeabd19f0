#include "ui/plan/planreview.h"

#include "core/project/apply.h"
#include "ui/kit/widgets.h"
#include "ui/markdown/sourceedit.h"
#include "ui/plan/changelist.h"

#include <QSplitter>

namespace muster::ui {

PlanReview::PlanReview(QWidget *parent)
    : QWidget(parent)
    , m_bar(new InlineBar)
    , m_summary(makeParagraph({}))
    , m_files(new ChangeList)
    , m_explanation(makeParagraph({}))
    , m_diff(new SourceEdit)
{
    m_diff->setLanguage(u"Diff"_s);
    m_diff->setReadOnly(true);
    m_diff->setTabChangesFocus(true);
    m_diff->setAccessibleName(tr("Changes to the chosen file"));

    auto *details = new QWidget;
    QVBoxLayout *detailColumn = makeColumn(details);
    detailColumn->addWidget(m_explanation);
    detailColumn->addWidget(m_diff, 1);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(kGap);
    splitter->addWidget(m_files);
    splitter->addWidget(details);
    splitter->setSizes({2000, 3000});

    QVBoxLayout *column = makeColumn(this);
    column->addWidget(m_summary);
    column->addWidget(m_bar);
    column->addWidget(splitter, 1);
    connect(m_files, &QListWidget::currentRowChanged, this, &PlanReview::showDiff);
}

void PlanReview::review(const Planner &planner, const QString &reason)
{
    m_planner = planner;
    replan(reason);
}

void PlanReview::replan(const QString &reason)
{
    m_summary->setText(tr("Planning…"));
    m_work.start([planner = m_planner](const std::stop_token &) { return planner(); },
                 [this, reason](const Result<Plan> &plan) { showPlan(plan, reason); });
    emit changed();
}

void PlanReview::showPlan(const Result<Plan> &plan, const QString &reason)
{
    m_planned = plan.has_value();
    m_plan = plan ? *plan : Plan();
    m_files->setPlan(m_plan);
    showSummary();

    const QStringList notices = reason.isEmpty() ? m_plan.notices() : QStringList{reason} + m_plan.notices();
    if (!plan) {
        m_bar->showMessage(InlineBar::Problem, plan.error().message);
        m_bar->addButton(tr("Try again"), [this] { replan({}); });
    } else if (!notices.isEmpty()) {
        m_bar->showMessage(InlineBar::Warning, notices.join(u'\n'));
    } else {
        m_bar->hide();
    }
    emit changed();
}

void PlanReview::showSummary()
{
    const int writes = int(std::ranges::count_if(m_plan.changes(), &Change::writes));
    m_summary->setText(
        !m_planned    ? tr("Nothing can be written until this is put right.")
        : writes == 0 ? tr("Everything is up to date: there is nothing to write.")
                      : tr("%n file(s) will be written, all or none. You can undo it afterwards.", nullptr, writes));
}

void PlanReview::showDiff(int row)
{
    const Change change = m_files->changeAt(row);
    m_explanation->setText(row < 0 ? QString() : explanationOf(change));
    m_explanation->setVisible(!m_explanation->text().isEmpty());
    m_diffing.start([change, root = m_plan.root()](const std::stop_token &) { return diffOf(change, root); },
                    [this](const QString &diff) { m_diff->setPlainText(diff); });
}

void PlanReview::apply()
{
    if (!canApply())
        return;
    m_summary->setText(tr("Writing…"));
    m_writing.start([plan = m_plan] { return applyPlan(plan); },
                    [this](const Result<> &outcome) { showOutcome(outcome); });
    emit changed();
}

void PlanReview::showOutcome(const Result<> &outcome)
{
    showSummary();
    emit changed();
    if (outcome)
        emit applied();
    else if (outcome.error().code == Error::Conflict)
        replan(tr("Nothing was written, and here is the plan again: %1").arg(outcome.error().message));
    else
        m_bar->showMessage(InlineBar::Problem, outcome.error().message);
}

} // namespace muster::ui
