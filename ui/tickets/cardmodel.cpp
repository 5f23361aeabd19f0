#include "ui/tickets/cardmodel.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QProcess>

namespace muster::ui {
namespace {

QHash<QString, Card> cardsOf(const std::shared_ptr<const BoardState> &state)
{
    QHash<QString, Card> cards;
    for (const tickets::Ticket &ticket : state->board.tickets)
        cards.insert(ticket.slug, {ticket.slug,
                                   {state, &ticket},
                                   {},
                                   state->schedule.waits.value(ticket.slug),
                                   ticket.next ? state->schedule.rankOf(ticket) : tickets::Rank()});
    QHash<QString, int> repeats;
    for (const tickets::BacklogItem &item : state->board.backlog) {
        const QString key = keyOfItem(item.text, repeats[item.text]++);
        cards.insert(key, {key, {}, {state, &item}});
    }
    return cards;
}

bool looksDifferent(const Card &before, const Card &after, const QSet<QString> &changed)
{
    if (before.item)
        return *before.item != *after.item;
    return changed.contains(after.key) || before.stage() != after.stage() || before.waits != after.waits
           || before.rank != after.rank;
}

QString cellText(const Card &card, int column)
{
    if (column == CardModel::Title)
        return card.title();
    if (column == CardModel::StageName)
        return columnLabel(card.stage());
    if (!card.ticket)
        return {};
    const tickets::Ticket &ticket = *card.ticket;
    switch (column) {
    case CardModel::Slug:
        return ticket.slug;
    case CardModel::LevelName:
        return ticket.level() ? levelLabel(*ticket.level()) : QString();
    case CardModel::Next:
        if (!card.waits.isEmpty())
            return waitLabelOf(card.waits);
        return ticket.next ? ticket.next->who.role : QString();
    case CardModel::PriorityName:
        return ticket.next ? labelOf(ticket.spec.routing.priority) : QString();
    case CardModel::Verdicts:
        return verdictsLabel(ticket);
    default:
        return ageLabel(ticket);
    }
}

bool cardMentions(const Card &card, const QString &word)
{
    const auto has = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    if (card.item)
        return has(card.item->words);
    const tickets::Ticket &ticket = *card.ticket;
    return has(ticket.title) || has(ticket.slug) || has(labelOf(ticket.stage)) || has(labelOf(ticket.builder()))
           || (ticket.next && has(ticket.next->who.role)) || std::ranges::any_of(ticket.spec.routing.labels, has)
           || std::ranges::any_of(ticket.spec.files, has);
}

// Smaller is newer. The backlog keeps the order of its file.
qint64 ageRankOf(const Card &card)
{
    return card.ticket ? -card.ticket->modified : card.item->line;
}

} // namespace

std::optional<tickets::Stage> Card::stage() const
{
    return ticket ? std::optional(ticket->stage) : std::nullopt;
}

QString Card::description() const
{
    if (item)
        return item->words;
    QStringList lines = {ticket->title, verdictsLabel(*ticket)};
    if (ticket->next)
        lines.append(Tr::tr("Next: %1. %2").arg(labelOf(ticket->next->who), ticket->next->reason));
    lines.append(describe(waits));
    if (const tickets::Routing &routing = ticket->spec.routing; routing.priority != tickets::Priority::Normal)
        lines.append(Tr::tr("Priority: %1").arg(labelOf(routing.priority)));
    lines.append(ticket->spec.routing.labels.join(u", "_s));
    if (!ticket->worktree().isEmpty())
        lines.append(Tr::tr("In the worktree %1").arg(ticket->worktree()));
    lines.removeAll(QString());
    return (lines + ticket->problems).join(u'\n');
}

bool Card::hasProblems() const
{
    return ticket && (!ticket->problems.isEmpty() || std::ranges::any_of(waits, &tickets::Wait::isFault));
}

QString keyOfItem(const QString &text, int repeat)
{
    return u"%1/%2"_s.arg(QString::number(repeat), text);
}

CardQuery::CardQuery(const QString &text)
{
    for (const QString &term : QProcess::splitCommand(text)) {
        const QString key = term.section(u':', 0, 0).toLower();
        if (!term.contains(u':') || !tickets::TicketFilter::keys().contains(key))
            m_words.append(term);
        else // A value that there is not matches no card, which says enough.
            std::ignore = m_filter.add(key, splitList(term.section(u':', 1)));
    }
}

bool CardQuery::accepts(const Card &card) const
{
    return (m_filter.isEmpty() || (card.ticket && m_filter.accepts(*card.ticket)))
           && std::ranges::all_of(m_words, [&](const QString &word) { return cardMentions(card, word); });
}

QString columnLabel(std::optional<tickets::Stage> stage)
{
    return stage ? labelOf(*stage) : Tr::tr("Backlog");
}

void CardModel::update(const std::shared_ptr<const BoardState> &state, const QSet<QString> &changed)
{
    QHash<QString, Card> incoming = cardsOf(state);
    removeCardsMissingFrom(incoming);
    // One at a time, since a filter sorts a changed row among rows that it takes to be in order.
    for (int row = 0; row < m_cards.size(); ++row) {
        const Card before = std::exchange(m_cards[row], incoming.take(m_cards[row].key));
        if (looksDifferent(before, m_cards[row], changed))
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
    if (!incoming.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(incoming.size()) - 1);
        m_cards += incoming.values();
        endInsertRows();
    }
}

void CardModel::removeCardsMissingFrom(const QHash<QString, Card> &cards)
{
    for (int last = rowCount() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !cards.contains(m_cards[first - 1].key))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        m_cards.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

QModelIndex CardModel::indexOf(const QString &key) const
{
    const auto found = std::ranges::find(m_cards, key, &Card::key);
    return found == m_cards.end() ? QModelIndex() : index(int(found - m_cards.begin()), 0);
}

int CardModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_cards.size());
}

int CardModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CardModel::data(const QModelIndex &index, int role) const
{
    const Card &shown = card(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(shown, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(shown.description());
    case Qt::AccessibleDescriptionRole:
        return shown.description();
    case Qt::DecorationRole:
        if (index.column() == Title && shown.hasProblems())
            return icon(u"warning"_s, &Theme::warning);
        break;
    case Qt::ForegroundRole:
        if (index.column() == LevelName && shown.ticket)
            return theme().of(shown.ticket->level());
        if (index.column() == StageName && shown.ticket)
            return theme().*colorOf(shown.ticket->stage);
        return index.column() == Title || index.column() == Next ? theme().text : theme().muted;
    default:
        break;
    }
    return {};
}

QVariant CardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Title"), tr("Slug"),     tr("Stage"), tr("Level"),
                       tr("Next"),  tr("Verdicts"), tr("Age"),   tr("Priority")}
        .value(section);
}

CardFilter::CardFilter(CardModel &cards, Wanted wanted, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_cards(cards)
    , m_wanted(std::move(wanted))
{
    setSourceModel(&cards);
    sort(CardModel::Next);
}

void CardFilter::setText(const QString &text)
{
    m_query = CardQuery(text);
    // Starting over is linear; removing thousands of scattered rows one run at a time is not.
    invalidate();
}

bool CardFilter::filterAcceptsRow(int row, const QModelIndex & /*parent*/) const
{
    const Card &candidate = m_cards.card(row);
    return m_wanted(candidate) && m_query.accepts(candidate);
}

bool CardFilter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const Card &first = m_cards.card(left.row());
    const Card &second = m_cards.card(right.row());
    const auto levelOf = [](const Card &card) { return card.ticket ? card.ticket->level() : std::nullopt; };
    const int column = left.column();
    if (column == CardModel::StageName && first.stage() != second.stage())
        return first.stage() < second.stage();
    if (column == CardModel::LevelName && levelOf(first) != levelOf(second))
        return levelOf(first) < levelOf(second);
    // The open tickets, then the backlog, then what is closed.
    const auto groupOf = [](const Card &card) { return card.item ? 1 : card.ticket->next ? 0 : 2; };
    const auto placeOf = [&](const Card &card) {
        const bool byPriority = column == CardModel::PriorityName && groupOf(card) == 0;
        return std::tuple(groupOf(card), byPriority ? int(card.ticket->spec.routing.priority) : 0, card.rank, card.key);
    };
    const bool bySchedule = column == CardModel::Next || column == CardModel::PriorityName;
    if (bySchedule && (groupOf(first) != groupOf(second) || groupOf(first) == 0))
        return placeOf(first) < placeOf(second);
    if (!bySchedule && column != CardModel::Age && column != CardModel::StageName && column != CardModel::LevelName) {
        if (const int order = cellText(first, column).compare(cellText(second, column), Qt::CaseInsensitive))
            return order < 0;
    }
    return ageRankOf(first) != ageRankOf(second) ? ageRankOf(first) < ageRankOf(second) : first.key < second.key;
}

} // namespace muster::ui
