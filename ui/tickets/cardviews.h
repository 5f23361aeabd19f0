#pragma once

#include "ui/tickets/cardmodel.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QMenu>

namespace muster::ui {

/// Whether the key writes a letter or a digit. Views leave those to the filter.
[[nodiscard]] bool isTyping(const QKeyEvent &event);

/// What the board and the table have in common: views of cards, of which one card is selected. It keeps that card
/// selected, and each view at its place, while the cards change.
class CardViews : public QWidget
{
    Q_OBJECT

public:
    explicit CardViews(CardModel &cards);

    void setFilterText(const QString &text);
    [[nodiscard]] int shownCount() const;
    /// Empty where no card is selected.
    [[nodiscard]] const QString &selectedKey() const { return m_selectedKey; }
    /// Selects the card with that key, or else the first, and gives it the focus.
    void focusCard(const QString &key);
    /// Selects the card with that key as soon as there is one.
    void awaitCard(const QString &key) { m_awaitedKey = key; }
    /// Runs `update`, which changes the model.
    void keepPlaceDuring(const std::function<void()> &update);

signals:
    void openRequested(const muster::ui::Card &card);
    void actionRequested(const muster::ui::Card &card, muster::tickets::Action action);
    /// The menu is about to be shown, and may be given more.
    void menuRequested(const muster::ui::Card &card, QMenu *menu);
    /// After the cards or the filter have changed.
    void shownChanged();

protected:
    /// Gives `view` the cards that are wanted.
    void addView(QAbstractItemView *view, const CardFilter::Wanted &wanted);
    [[nodiscard]] const QList<QAbstractItemView *> &views() const { return m_views; }
    [[nodiscard]] static CardFilter &filterOf(const QAbstractItemView *view);
    [[nodiscard]] bool isUpdating() const { return m_isUpdating; }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Returns the view that shows it, or nullptr.
    QAbstractItemView *select(const QString &key);
    void followCurrent(QAbstractItemView *view);
    void showMenu(QAbstractItemView *view, const QPoint &position);

    CardModel &m_cards;
    QList<QAbstractItemView *> m_views;
    QString m_selectedKey;
    QString m_awaitedKey;
    bool m_isUpdating = false;
};

} // namespace muster::ui
