#pragma once

#include "core/tickets/stats.h"
#include "ui/insights/charts.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/page.h"
#include "ui/project/openproject.h"
#include "ui/project/ticketstore.h"

namespace muster::ui {

/// What the log and the reports show about the way the team works.
class InsightsPage : public Page
{
    Q_OBJECT

public:
    explicit InsightsPage(OpenProject &project);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeTicketFigures();
    void follow();
    void showStats(const tickets::Stats &stats);
    void showTiles(const tickets::Stats &stats);
    void showCharts(const tickets::Stats &stats);
    void showPatterns(const QList<tickets::Pattern> &patterns);

    TicketStore &m_store;
    FigureTile *m_open;
    FigureTile *m_closed;
    FigureTile *m_escalated;
    FigureTile *m_firstPass;
    BarChart *m_levels;
    BarChart *m_stages;
    BarChart *m_weeks;
    QVBoxLayout *m_patterns;
    EmptyState *m_empty;
    QWidget *m_figures;
    Job m_counting;
};

} // namespace muster::ui
