#pragma once

#include "ui/kit/emptystate.h"
#include "ui/project/openproject.h"
#include "ui/tickets/cardviews.h"
#include "ui/tickets/dependencygraph.h"
#include "ui/tickets/importdialog.h"

#include <QLineEdit>
#include <QStackedWidget>
#include <QToolButton>

namespace muster::ui {

/// All the tickets, as a board, a table or a graph, with a filter.
class Overview : public QWidget
{
    Q_OBJECT

public:
    explicit Overview(OpenProject &project);

    /// Gives the focus to that ticket's card.
    void focusCard(const QString &slug);

signals:
    void openRequested(const muster::ui::Card &card);
    void actionRequested(const muster::ui::Card &card, muster::tickets::Action action);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum View { Board, Table, Graph };

    QLayout *makeHeader();
    QToolButton *makeRecordsButton();
    void follow(const QSet<QString> &changed);
    void showView(View view);
    void addToBacklog();
    void addCardActions(const Card &card, QMenu *menu);
    void summarize();
    void showWhatApplies();

    OpenProject &m_project;
    TicketStore &m_store;
    CardModel m_cards;
    QLabel *m_summary;
    QLineEdit *m_filter;
    InlineBar *m_problems;
    QStackedWidget *m_stack;
    EmptyState *m_loading;
    EmptyState *m_noTickets;
    EmptyState *m_noMatches;
    EmptyState *m_noTeam;
    EmptyState *m_noDependencies;
    ImportOffer *m_offer;
    View m_view = Board;
    DependencyGraph *m_graph;
    CardViews *m_views = nullptr;
    QTimer m_ageing;
};

} // namespace muster::ui
