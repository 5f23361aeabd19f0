#pragma once

#include "ui/kit/emptystate.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/job.h"
#include "ui/kit/page.h"
#include "ui/tickets/records/detailspane.h"

#include <QCheckBox>
#include <QStackedWidget>
#include <QTreeWidget>

namespace muster::ui {

/// A log that agents write to, followed live: its entries in groups, beside the details of one.
class LogPage : public Page
{
    Q_OBJECT

public:
    LogPage(OpenProject &project, LogKind kind);

    [[nodiscard]] bool confirmClose() override;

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
    QCheckBox *m_showSettled;
    QPushButton *m_openFile;
    InlineBar *m_bar;
    QStackedWidget *m_stack;
    QTreeWidget *m_list;
    DetailsPane *m_details;
    FileWatch m_watch;
    Job m_job;
};

} // namespace muster::ui
