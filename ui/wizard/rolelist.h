#pragma once

#include "ui/wizard/draft.h"

#include <QBoxLayout>
#include <QLabel>

namespace muster::ui {

/// The project's own roles: those proposed, the add-ons, and any from the catalog or of the user's making.
class RoleList : public QWidget
{
    Q_OBJECT

public:
    explicit RoleList(Draft &draft);

    /// Starts again from the draft's kind and team.
    void reset();

private:
    /// A role that has a card. It keeps the card when it is dropped, so that it can be taken back.
    struct Offer
    {
        QString name;
        bool isAddon = false;
        Json custom; ///< Null for a role from the catalog.
        bool taken = false;
    };

    void showCards();
    void updateTeam();
    void browseCatalog();
    void addFromCatalog(const QString &id);
    /// `index` is that of the offer to change, or past the last for a new one.
    void describeCustomRole(qsizetype index);
    [[nodiscard]] Team teamWith(const QList<Offer> &offers) const;

    Draft &m_draft;
    QList<Offer> m_offers;
    QVBoxLayout *m_cards;
    QLabel *m_advice;
};

} // namespace muster::ui
