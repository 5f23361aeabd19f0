#pragma once

#include "core/team/surfaces/tree.h"
#include "ui/kit/job.h"
#include "ui/project/openproject.h"

#include <QComboBox>
#include <QSet>
#include <QStackedWidget>
#include <QTreeView>

namespace muster::ui {

class EmptyState;
class OwnershipModel;

/// The project's tree by owner, where a path can be given to a role. It reads the tree only while it is shown.
class OwnershipView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit OwnershipView(OpenProject &project, QWidget *parent = nullptr);

    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Reading
    {
        std::optional<surfaces::SurfaceMap> map;
        surfaces::OwnershipTree tree;
    };

    [[nodiscard]] static Result<Reading> read(const QString &root, const std::stop_token &stop);
    [[nodiscard]] QWidget *makeTreePage();
    void display(const Result<Reading> &reading);
    void listOwners(const surfaces::SurfaceMap &map);
    void followSelection();
    void assign();
    void proposeMap();

    OpenProject &m_project;
    Job m_job;
    OwnershipModel *m_model;
    EmptyState *m_empty;
    QPushButton *m_propose;
    QWidget *m_treePage;
    QTreeView *m_tree;
    QLabel *m_summary;
    QPushButton *m_nextFault;
    QLabel *m_selected;
    QComboBox *m_owner;
    QPushButton *m_assign;
    QSet<QString> m_expanded;
};

} // namespace muster::ui
