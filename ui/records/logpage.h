#pragma once

#include "ui/editor/filewatch.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/job.h"
#include "ui/kit/openproject.h"
#include "ui/kit/page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTreeWidget>

namespace muster::ui {

/// One entry of a log, as LogPage lists it.
struct LogItem
{
    QString id;
    QString title;
    QString group;
    bool settled = false;
    int line = 0;
    /// All that its details show, so that they are rebuilt only on a change and keep what is being typed.
    Json state;
    std::function<QWidget *(OpenProject &)> makeDetails;
};

/// What a LogPage shows, and in which words.
struct LogKind
{
    QString title;
    QString iconName;
    QString file;
    QString showSettled;
    QString emptyTitle;
    QString emptyAdvice;
    /// Runs off the window's thread. Groups are listed in the order of their first rows.
    std::function<Result<QList<LogItem>>(const QString &root)> read;
};

/// A log that agents write to, followed live: its entries in groups, beside the details of one.
class LogPage : public Page
{
    Q_OBJECT

public:
    LogPage(OpenProject &project, LogKind kind);

private:
    [[nodiscard]] QLayout *makeHeader();
    [[nodiscard]] QWidget *makeBrowser();
    [[nodiscard]] QString logPath() const;
    [[nodiscard]] const LogItem *currentRow() const;
    void reload();
    void fillList();
    void showDetails();

    OpenProject &m_project;
    LogKind m_kind;
    QList<LogItem> m_rows;
    Json m_shownState;
    QCheckBox *m_showSettled;
    QPushButton *m_openFile;
    InlineBar *m_bar;
    QStackedWidget *m_stack;
    QTreeWidget *m_list;
    QScrollArea *m_details;
    FileWatch m_watch;
    Job m_job;
};

/// Plans and applies a change to a log that others may be writing to, and has the window say how it went.
void applyToLog(OpenProject &project, const std::function<Result<Plan>()> &makePlan);

/// A caption with `text` under it, where there is any.
void addCaptioned(QBoxLayout *column, const QString &caption, const QString &text);

} // namespace muster::ui
