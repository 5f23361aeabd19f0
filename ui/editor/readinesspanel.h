#pragma once

#include "core/tickets/flow/workflow.h"
#include "ui/editor/fileeditor.h"
#include "ui/kit/chip.h"

namespace muster::ui {

/// Says, as a spec is typed, what it still lacks and who should build it.
class ReadinessPanel : public QFrame
{
    Q_OBJECT

public:
    explicit ReadinessPanel(FileEditor &editor);

    void setWorkflow(const tickets::Workflow &workflow);

private:
    struct Reading
    {
        tickets::Spec spec;
        tickets::Suggestion suggestion;
        QList<tickets::Remark> remarks;
    };

    void read();
    void display(const Result<Reading> &reading);

    FileEditor &m_editor;
    std::optional<tickets::Workflow> m_workflow;
    QTimer m_readTimer;
    Job m_job;
    QLabel *m_state;
    QMap<tickets::Part, Chip *> m_parts;
    Chip *m_level;
    QLabel *m_reason;
    QWidget *m_remarkRow;
    QLabel *m_remark;
    QPushButton *m_showRemark;
    int m_remarkLine = 0;
};

} // namespace muster::ui
