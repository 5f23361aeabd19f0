#pragma once

#include "core/tickets/import/import.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/job.h"
#include "ui/project/openproject.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTreeWidget>

namespace muster::ui {

/// Shows what another tracker's open work would become, and brings it in.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `tracker` is chosen to begin with; by default it is GitHub, which is not asked until the user says so.
    ImportDialog(OpenProject &project, const QString &tracker, QWidget *parent);

    void accept() override;

private:
    struct Preview
    {
        importing::Work work;
        QList<tickets::NewTicket> drafts;
    };

    void followTracker();
    void read();
    void display(const Result<Preview> &preview);
    void explain(const QString &title, const QString &advice);

    OpenProject &m_project;
    QComboBox *m_tracker;
    QLineEdit *m_repository;
    QPushButton *m_fetch;
    InlineBar *m_problems;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    QTreeWidget *m_drafts;
    QPushButton *m_import = nullptr;
    importing::Work m_work;
    Job m_job;
};

/// Appears where the project has another tracker's files with work that is not here yet, until it is turned down.
class ImportOffer : public InlineBar
{
    Q_OBJECT

public:
    explicit ImportOffer(OpenProject &project);

    /// The tracker that it offers, or would have.
    [[nodiscard]] const QString &tracker() const { return m_tracker; }

private:
    void look();
    void offer(const QString &tracker, int count);

    OpenProject &m_project;
    QString m_tracker;
    Job m_job;
};

} // namespace muster::ui
