#include "ui/team/problemlist.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace muster::ui {
namespace {

void addProblem(NoticeList &list, const Problem &problem, const QString &root)
{
    const bool isError = problem.severity == Problem::Error;
    QStringList place{isError ? ProblemList::tr("Error") : ProblemList::tr("Warning"),
                      displayPath(problem.path, root)
                          + (problem.line > 0 ? u':' + QString::number(problem.line) : QString())};
    if (problem.remedy != Problem::Remedy::None)
        place.append(ProblemList::tr("Muster can fix this"));
    list.addNotice(isError ? icon(u"error"_s, &Theme::danger) : icon(u"warning"_s, &Theme::warning),
                   capitalized(problem.message), place);
}

} // namespace

ProblemList::ProblemList(const QString &root, QWidget *parent)
    : QStackedWidget(parent)
    , m_root(root)
    , m_summary(makeLabel({}, TextStyle::Muted))
    , m_fix(makeButton({}, ButtonStyle::Primary))
    , m_list(new NoticeList(tr("Problems")))
{
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex &index) {
        const Problem problem = m_problems[index.row()];
        emit openRequested(problem.path, std::max(1, problem.line));
    });
    connect(m_fix, &QPushButton::clicked, this, [this] { emit fixRequested(m_problems); });

    auto *content = new QWidget;
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(m_summary, 1);
    row->addWidget(m_fix);
    QVBoxLayout *column = makeColumn(content);
    column->addLayout(row);
    column->addWidget(m_list, 1);
    addWidget(new EmptyState(u"success"_s, tr("No problems"),
                             tr("Every agent loads as it is written. This list follows the files as they change; "
                                "muster check gives the same in a terminal.")));
    addWidget(content);
}

void ProblemList::setProblems(const Problems &problems)
{
    if (problems == m_problems)
        return;
    m_problems = problems;
    const int row = m_list->currentRow();
    m_list->clear();
    for (const Problem &problem : problems)
        addProblem(*m_list, problem, m_root);
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));

    const int fixable = countFixable(problems);
    m_summary->setText(tally(problems));
    m_fix->setText(tr("Fix %n problem(s)…", nullptr, fixable));
    m_fix->setVisible(fixable > 0);
    setCurrentIndex(problems.isEmpty() ? 0 : 1);
}

} // namespace muster::ui
