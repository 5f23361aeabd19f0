#include "ui/tickets/cardviews.h"

#include "ui/kit/icons.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace muster::ui {

bool isTyping(const QKeyEvent &event)
{
    return !event.text().isEmpty() && event.text().front().isLetterOrNumber() && !(event.modifiers() & Qt::AltModifier);
}

CardViews::CardViews(CardModel &cards)
    : m_cards(cards)
{}

CardFilter &CardViews::filterOf(const QAbstractItemView *view)
{
    return *static_cast<CardFilter *>(view->model());
}

void CardViews::addView(QAbstractItemView *view, const CardFilter::Wanted &wanted)
{
    m_views.append(view);
    view->setModel(new CardFilter(m_cards, wanted, view));
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->installEventFilter(this);
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint &at) { showMenu(view, at); });
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, view] { followCurrent(view); });
}

void CardViews::setFilterText(const QString &text)
{
    keepPlaceDuring([&] {
        for (const QAbstractItemView *view : std::as_const(m_views))
            filterOf(view).setText(text);
    });
}

int CardViews::shownCount() const
{
    int count = 0;
    for (const QAbstractItemView *view : m_views)
        count += view->model()->rowCount();
    return count;
}

void CardViews::focusCard(const QString &key)
{
    QAbstractItemView *view = select(key);
    if (!view) {
        const auto first = std::ranges::find_if(
            m_views, [](const QAbstractItemView *each) { return !each->isHidden() && each->model()->rowCount() > 0; });
        if (first == m_views.end())
            return;
        view = *first;
        view->setCurrentIndex(view->model()->index(0, 0));
    }
    view->scrollTo(view->currentIndex());
    view->setFocus();
}

QAbstractItemView *CardViews::select(const QString &key)
{
    const QModelIndex source = m_cards.indexOf(key);
    for (QAbstractItemView *view : std::as_const(m_views)) {
        if (const QModelIndex index = filterOf(view).mapFromSource(source); index.isValid()) {
            view->selectionModel()->setCurrentIndex(index,
                                                    QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            return view;
        }
    }
    return nullptr;
}

void CardViews::followCurrent(QAbstractItemView *view)
{
    const QModelIndexList selected = view->selectionModel()->selectedIndexes();
    if (m_isUpdating || selected.isEmpty())
        return;
    m_selectedKey = filterOf(view).card(selected.first()).key;
    for (QAbstractItemView *other : std::as_const(m_views)) {
        if (other != view)
            other->clearSelection();
    }
}

void CardViews::keepPlaceDuring(const std::function<void()> &update)
{
    struct Anchor
    {
        QPersistentModelIndex card;
        int top = 0;
        qint64 modified = 0;
    };
    const auto modifiedOf = [](const QAbstractItemView *view, const QModelIndex &index) {
        const Card &card = filterOf(view).card(index);
        return card.ticket ? card.ticket->modified : 0;
    };

    const QScopedValueRollback updating(m_isUpdating, true);
    const bool hadFocus = std::ranges::any_of(m_views, &QWidget::hasFocus);
    QList<Anchor> anchors;
    for (QAbstractItemView *view : std::as_const(m_views)) {
        // A view that is at its top stays there, to show what has just changed.
        const QModelIndex top = view->verticalScrollBar()->value() > 0 ? view->indexAt({kGap, 0}) : QModelIndex();
        anchors.append(top.isValid() ? Anchor{top, view->visualRect(top).top(), modifiedOf(view, top)} : Anchor());
        view->setAutoScroll(false);
    }
    update();
    emit shownChanged();
    const bool isAwaited = m_cards.indexOf(m_awaitedKey).isValid();
    if (isAwaited)
        m_selectedKey = std::exchange(m_awaitedKey, {});

    for (QAbstractItemView *view : std::as_const(m_views))
        view->clearSelection();
    QAbstractItemView *holder = select(m_selectedKey);
    if (holder && hadFocus)
        holder->setFocus();
    for (qsizetype i = 0; i < m_views.size(); ++i) {
        QAbstractItemView *view = m_views[i];
        // A card that has itself changed has moved to the top, and is not followed there.
        if (const Anchor &anchor = anchors[i];
            anchor.card.isValid() && modifiedOf(view, anchor.card) == anchor.modified) {
            view->doItemsLayout();
            QScrollBar *bar = view->verticalScrollBar();
            bar->setValue(bar->value() + view->visualRect(anchor.card).top() - anchor.top);
        }
        view->setAutoScroll(true);
    }
    if (holder && isAwaited)
        holder->scrollTo(holder->currentIndex());
}

bool CardViews::eventFilter(QObject *watched, QEvent *event)
{
    auto *view = qobject_cast<QAbstractItemView *>(watched);
    if (!view || event->type() != QEvent::KeyPress || !view->currentIndex().isValid())
        return false;
    const Card card = filterOf(view).card(view->currentIndex());
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
        emit openRequested(card);
    else if (key->key() == Qt::Key_Space)
        emit actionRequested(card, card.action());
    else if (key->matches(QKeySequence::Copy) && card.ticket && card.ticket->next)
        emit actionRequested(card, tickets::Action::CopyPrompt);
    else if (isTyping(*key))
        event->ignore();
    else
        return false;
    return true;
}

void CardViews::showMenu(QAbstractItemView *view, const QPoint &position)
{
    const QModelIndex index = view->currentIndex();
    if (!index.isValid())
        return;
    const Card card = filterOf(view).card(index);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon(u"file"_s), tr("Open"), this, [this, card] { emit openRequested(card); });
    using enum tickets::Action;
    const QList<tickets::Action> actions = card.item           ? QList{MakeTicket}
                                           : card.ticket->next ? QList{CopyPrompt, EditSpec, Close}
                                                               : QList{EditSpec};
    for (const tickets::Action action : actions)
        menu->addAction(icon(iconNameOf(action)), labelOf(action), this,
                        [this, card, action] { emit actionRequested(card, action); });
    emit menuRequested(card, menu);
    menu->popup(view->viewport()->mapToGlobal(position));
}

} // namespace muster::ui
