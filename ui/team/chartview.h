#pragma once

#include "ui/project/openproject.h"
#include "ui/team/teamstate.h"

#include <QStackedWidget>

namespace muster::ui {

class MarkdownPreview;
class OrgChart;

/// The org chart and, beside it, the Team block as it is on disk with what the team costs in tokens.
class ChartView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ChartView(OpenProject &project, QWidget *parent = nullptr);

    void setState(const TeamState &state);
    [[nodiscard]] OrgChart &orgChart() const { return *m_chart; }

private:
    [[nodiscard]] QWidget *makeSidePanel();

    OpenProject &m_project;
    OrgChart *m_chart;
    MarkdownPreview *m_block;
    QLabel *m_tokens;
    QLabel *m_tokenParts;
    QString m_blockPath;
    int m_blockLine = 0;
};

} // namespace muster::ui
