#pragma once

#include "core/tickets/filter.h"
#include "ui/project/ticketlook.h"
#include "ui/project/ticketstore.h"

#include <QSortFilterProxyModel>

namespace muster::ui {

/// A ticket or a backlog item, as the board shows it. Exactly one of the two is set.
struct Card
{
    /// The slug, or something that no slug can be. It stays the same while the card changes.
    QString key;
    std::shared_ptr<const tickets::Ticket> ticket;
    std::shared_ptr<const tickets::BacklogItem> item;
    QList<tickets::Wait> waits;
    tickets::Rank rank;

    [[nodiscard]] const QString &title() const { return ticket ? ticket->title : item->title; }
    /// Nothing for the backlog.
    [[nodiscard]] std::optional<tickets::Stage> stage() const;
    [[nodiscard]] tickets::Action action() const
    {
        return ticket ? nextActionOf(*ticket) : tickets::Action::MakeTicket;
    }
    [[nodiscard]] bool hasProblems() const;
    /// All that the card shows, in words.
    [[nodiscard]] QString description() const;
};

/// `repeat` counts the earlier items with the same text.
[[nodiscard]] QString keyOfItem(const QString &text, int repeat = 0);

/// What was typed into the filter: words, and terms such as `label:api` or `label:"good first issue"`.
class CardQuery
{
public:
    explicit CardQuery(const QString &text = {});

    /// Each word must occur in a card's title, slug, stage, roles, labels or files.
    [[nodiscard]] bool accepts(const Card &card) const;

private:
    QStringList m_words;
    tickets::TicketFilter m_filter;
};

/// "Backlog", or the stage's name.
[[nodiscard]] QString columnLabel(std::optional<tickets::Stage> stage);

/// Every card, in no particular order. An update changes only the rows that differ, so views keep their place.
class CardModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Slug, StageName, LevelName, Next, Verdicts, Age, PriorityName, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// `changed` are the slugs that were read again.
    void update(const std::shared_ptr<const BoardState> &state, const QSet<QString> &changed);
    [[nodiscard]] const Card &card(int row) const { return m_cards[row]; }
    /// Invalid where no card has the key.
    [[nodiscard]] QModelIndex indexOf(const QString &key) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void removeCardsMissingFrom(const QHash<QString, Card> &cards);

    QList<Card> m_cards;
};

/// The cards of one column, or of all, that match what was typed. By priority, they are in the order of the schedule.
class CardFilter : public QSortFilterProxyModel
{
public:
    using Wanted = std::function<bool(const Card &)>;

    CardFilter(CardModel &cards, Wanted wanted, QObject *parent = nullptr);

    void setText(const QString &text);
    [[nodiscard]] const Card &card(const QModelIndex &index) const { return m_cards.card(mapToSource(index).row()); }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    const CardModel &m_cards;
    Wanted m_wanted;
    CardQuery m_query;
};

} // namespace muster::ui
