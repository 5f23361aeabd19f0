#include "ui/team/problemlist.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QStyledItemDelegate>

namespace muster::ui {
namespace {

constexpr int kProblemPlaceRole = Qt::UserRole;

/// An icon, the message wrapped, and below it the place.
class ProblemDelegate : public QStyledItemDelegate
{
public:
    explicit ProblemDelegate(QListWidget *list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect room(0, 0, m_list->viewport()->width() - kIndent - kMargin, 0);
        const int message = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {0, message + option.fontMetrics.height() + 2 * kMargin + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_list);
        const QRect text = option.rect.adjusted(kIndent, kMargin, -kMargin, -kMargin);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + kMargin + 2, text.top(), 18, 18);
        painter->save();
        painter->setPen(theme().text);
        painter->drawText(text, Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme().muted);
        painter->setFont(scaledFont(0.9));
        painter->drawText(
            text, Qt::AlignBottom,
            painter->fontMetrics().elidedText(index.data(kProblemPlaceRole).toString(), Qt::ElideMiddle, text.width()));
        painter->restore();
    }

private:
    static constexpr int kMargin = 10;
    static constexpr int kIndent = 40;

    QListWidget *m_list;
};

QListWidgetItem *problemItem(const check::Problem &problem, const QString &root)
{
    const bool isError = problem.severity == check::Problem::Error;
    QStringList place{isError ? ProblemList::tr("Error") : ProblemList::tr("Warning"),
                      displayPath(problem.path, root)
                          + (problem.line > 0 ? u':' + QString::number(problem.line) : QString())};
    if (problem.remedy != check::Problem::Remedy::None)
        place.append(ProblemList::tr("Muster can fix this"));
    auto *item = new QListWidgetItem(isError ? icon(u"error"_s, &Theme::danger) : icon(u"warning"_s, &Theme::warning),
                                     capitalized(problem.message));
    item->setData(kProblemPlaceRole, place.join(u"  ·  "_s));
    item->setData(Qt::AccessibleDescriptionRole, place.join(u", "_s));
    return item;
}

} // namespace

ProblemList::ProblemList(const QString &root, QWidget *parent)
    : QStackedWidget(parent)
    , m_root(root)
    , m_summary(makeLabel({}, TextStyle::Muted))
    , m_fix(makeButton({}, ButtonStyle::Primary))
    , m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setItemDelegate(new ProblemDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex &index) {
        const check::Problem problem = m_problems[index.row()];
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

void ProblemList::setProblems(const check::Problems &problems)
{
    if (problems == m_problems)
        return;
    m_problems = problems;
    const int row = m_list->currentRow();
    m_list->clear();
    for (const check::Problem &problem : problems)
        m_list->addItem(problemItem(problem, m_root));
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));

    const int fixable = check::countFixable(problems);
    m_summary->setText(check::tally(problems));
    m_fix->setText(tr("Fix %n problem(s)…", nullptr, fixable));
    m_fix->setVisible(fixable > 0);
    setCurrentIndex(problems.isEmpty() ? 0 : 1);
}

} // namespace muster::ui
