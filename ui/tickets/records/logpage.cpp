#include "ui/tickets/records/logpage.h"

#include "core/tickets/records/log.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMessageBox>
#include <QScrollBar>

namespace muster::ui {
namespace {

constexpr int kListWidth = 330;
constexpr int kRowIdRole = Qt::UserRole;
constexpr QChar kRepeatMark = u'′';

// A merge can leave two entries with one number.
Result<QList<LogItem>> withRepeatsMarked(Result<QList<LogItem>> rows)
{
    MUSTER_TRY(rows);
    QSet<QString> ids;
    for (LogItem &row : *rows) {
        while (ids.contains(row.id))
            row.id += kRepeatMark;
        ids.insert(row.id);
    }
    return rows;
}

} // namespace

LogPage::LogPage(OpenProject &project, LogKind kind)
    : m_project(project)
    , m_kind(std::move(kind))
    , m_showSettled(new QCheckBox(m_kind.showSettled))
    , m_openFile(makeButton(tr("Open the log"), ButtonStyle::Normal, u"file"_s))
    , m_bar(new InlineBar)
    , m_stack(new QStackedWidget)
    , m_list(new QTreeWidget)
    , m_details(new DetailsPane(project))
{
    m_stack->addWidget(makeBrowser());
    m_stack->addWidget(new EmptyState(m_kind.iconName, m_kind.emptyTitle, m_kind.emptyAdvice));
    QVBoxLayout *column = makeColumn(this, kPageMargin, kPadding);
    column->addLayout(makeHeader());
    column->addWidget(m_bar);
    column->addWidget(m_stack, 1);
    setFocusProxy(m_list);

    connect(&project, &OpenProject::checkoutsChanged, this, &LogPage::reload);
    connect(&m_watch, &FileWatch::changed, this, &LogPage::reload);
    connect(&project, &OpenProject::filesChanged, this, &LogPage::reload);
    connect(m_showSettled, &QCheckBox::toggled, this, &LogPage::fillList);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &LogPage::showDetails);
    connect(m_openFile, &QPushButton::clicked, this,
            [this] { emit m_project.openRequested(logPath(), currentRow() ? currentRow()->line : 0); });
    reload();
}

bool LogPage::confirmClose()
{
    const auto unsent = std::ranges::find_if(
        m_rows, [this](const LogItem &row) { return !row.settled && m_details->hasWordsFor(row.id); });
    return unsent == m_rows.end()
           || QMessageBox::question(this, m_kind.title,
                                    tr("What you typed for %1 has not been sent. Discard it?").arg(unsent->id),
                                    QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
                  == QMessageBox::Discard;
}

QLayout *LogPage::makeHeader()
{
    QHBoxLayout *row = makeRow(nullptr, 0, kPadding);
    row->addWidget(makeLabel(m_kind.title, TextStyle::Title), 1);
    row->addWidget(m_showSettled);
    row->addWidget(m_openFile);
    return row;
}

QWidget *LogPage::makeBrowser()
{
    m_list->setAccessibleName(m_kind.title);
    m_list->setFixedWidth(kListWidth);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(0);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto *browser = new QWidget;
    QHBoxLayout *row = makeRow(browser, 0, kPadding);
    row->addWidget(m_list);
    row->addWidget(m_details, 1);
    return browser;
}

QString LogPage::logPath() const
{
    return m_project.pathOf(m_kind.file);
}

const LogItem *LogPage::currentRow() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    const auto row = std::ranges::find(m_rows, item ? item->data(0, kRowIdRole).toString() : QString(), &LogItem::id);
    return row == m_rows.end() ? nullptr : &*row;
}

void LogPage::reload()
{
    m_watch.setPaths(m_project.project().pathsToWatch({m_kind.file}));
    m_openFile->setEnabled(QFileInfo::exists(logPath()));

    m_job.start(
        [read = m_kind.read, project = m_project.project()](const std::stop_token &) {
            return withRepeatsMarked(read(project));
        },
        [this](const Result<QList<LogItem>> &rows) {
            if (!rows) {
                m_bar->showMessage(InlineBar::Problem, rows.error().message);
                return;
            }
            m_rows = *rows;
            if (const auto repeat =
                    std::ranges::find_if(*rows, [](const LogItem &row) { return row.id.endsWith(kRepeatMark); });
                repeat != rows->end())
                m_bar->showMessage(InlineBar::Warning, records::repeatedNumber(m_kind.file, repeat->line,
                                                                               repeat->id.section(kRepeatMark, 0, 0)));
            else
                m_bar->hide();
            fillList();
        });
}

void LogPage::fillList()
{
    QSignalBlocker blocker(m_list);
    const QString currentId = m_list->currentItem() ? m_list->currentItem()->data(0, kRowIdRole).toString() : QString();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();

    QHash<QString, QTreeWidgetItem *> groups;
    QTreeWidgetItem *current = nullptr;
    for (const LogItem &row : std::as_const(m_rows)) {
        if (row.settled && !m_showSettled->isChecked())
            continue;
        QTreeWidgetItem *&group = groups[row.group];
        if (!group) {
            group = new QTreeWidgetItem(m_list, {row.group});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, scaledFont(1, QFont::DemiBold));
            group->setExpanded(true);
        }
        auto *item = new QTreeWidgetItem(group, {u"%1   %2"_s.arg(row.id, row.title)});
        item->setData(0, kRowIdRole, row.id);
        item->setToolTip(0, plainToolTip(row.title));
        item->setIcon(0, row.settled ? icon(u"success"_s, &Theme::success) : icon(m_kind.iconName));
        item->setFirstColumnSpanned(true);
        group->setText(1, QString::number(group->childCount()));
        if (!current || row.id == currentId)
            current = item;
    }
    m_list->setCurrentItem(current);
    m_list->verticalScrollBar()->setValue(scrolled);
    m_stack->setCurrentIndex(current ? 0 : 1);
    blocker.unblock();
    showDetails();
}

void LogPage::showDetails()
{
    if (const LogItem *row = currentRow())
        m_details->showItem(*row);
}

} // namespace muster::ui
