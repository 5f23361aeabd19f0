#pragma once

#include "core/guard/denials.h"
#include "core/guard/health.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/job.h"
#include "ui/kit/noticelist.h"
#include "ui/project/openproject.h"

#include <QComboBox>
#include <QStackedWidget>

namespace muster::ui {

/// Whether the guard is alive, and what it has refused, newest first, as it happens. Activating a row opens its ticket.
class DenialList : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DenialList(OpenProject &project, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void display(const Result<QList<guard::LoggedDenial>> &denials);
    void explainEmptiness(const QString &error);
    void fillRules();
    void fillList();

    OpenProject &m_project;
    QList<guard::LoggedDenial> m_denials;
    QList<guard::LoggedDenial> m_listed;
    guard::Health m_health;
    Job m_job;
    FileWatch m_watch;
    EmptyState *m_empty;
    QPushButton *m_staff;
    QLabel *m_state;
    QLabel *m_summary;
    QComboBox *m_rule;
    NoticeList *m_list;
};

} // namespace muster::ui
