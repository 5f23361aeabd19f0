#include "ui/wizard/rolelist.h"

#include "core/team/roster.h"
#include "ui/kit/widgets.h"
#include "ui/team/roles/catalogdialog.h"
#include "ui/team/roles/customroledialog.h"
#include "ui/wizard/rolecard.h"

namespace muster::ui {
namespace {

constexpr int kSmallTeam = 4;

} // namespace

RoleList::RoleList(Draft &draft)
    : m_draft(draft)
    , m_cards(makeColumn(nullptr))
    , m_advice(makeParagraph({}))
{
    QPushButton *browse = makeButton(tr("From the catalog…"), ButtonStyle::Quiet, u"plus"_s);
    QPushButton *describe = makeButton(tr("Your own…"), ButtonStyle::Quiet, u"plus"_s);
    QVBoxLayout *column = makeColumn(this);
    QHBoxLayout *buttons = makeRow(nullptr, 0, 0);
    column->addWidget(m_advice);
    column->addLayout(m_cards);
    column->addLayout(buttons);
    buttons->addWidget(browse);
    buttons->addWidget(describe);
    buttons->addStretch();
    connect(browse, &QPushButton::clicked, this, &RoleList::browseCatalog);
    connect(describe, &QPushButton::clicked, this, [this] { describeCustomRole(m_offers.size()); });
}

void RoleList::reset()
{
    const Team &team = m_draft.team;
    const detection::Facts &facts = m_draft.start.facts;
    const QStringList kinds =
        team.kind == facts.kind ? QStringList{team.kind} + facts.alsoKinds : QStringList{team.kind};
    QStringList roles = team.roles + proposedRoles(kinds, team.preset());
    roles.removeDuplicates();
    const QStringList addons = offeredAddons(team, facts.sensitive);

    m_offers.clear();
    for (const QString &id : std::as_const(roles)) {
        if (!addons.contains(id))
            m_offers.append({id, false, {}, team.roles.contains(id)});
    }
    for (const QString &id : addons)
        m_offers.append({id, true, {}, team.addons.contains(id)});
    for (const Json &custom : team.customRoles)
        m_offers.append({textAt(custom, "name"), false, custom, true});
    showCards();
}

Team RoleList::teamWith(const QList<Offer> &offers) const
{
    Team team = m_draft.team;
    team.roles.clear();
    team.addons.clear();
    team.customRoles.clear();
    for (const Offer &offer : offers | std::views::filter(&Offer::taken)) {
        if (offer.custom.is_null())
            (offer.isAddon ? team.addons : team.roles).append(offer.name);
        else
            team.customRoles.append(offer.custom);
    }
    return team;
}

void RoleList::showCards()
{
    while (const std::unique_ptr<QLayoutItem> item{m_cards->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (qsizetype index = 0; index < m_offers.size(); ++index) {
        Offer alone = m_offers[index];
        alone.taken = true;
        const QList<Role> roles = Roster(teamWith({alone})).projectRoles();
        if (roles.isEmpty())
            continue; // The preset's bench already has this job.

        auto *card = new RoleCard(roles.first(), m_offers[index].taken);
        m_cards->addWidget(card);
        connect(card, &RoleCard::editRequested, this, [this, index] { describeCustomRole(index); });
        connect(card, &RoleCard::changed, this, [this, index, card] {
            Offer &offer = m_offers[index];
            offer.taken = card->isTaken();
            m_draft.team = teamWith(m_offers);
            if (offer.taken && Roster(m_draft.team).find(offer.name)->level != card->level()) {
                m_draft.team.setLevel(offer.name, card->level());
                if (!offer.custom.is_null())
                    offer.custom["level"] = nameOf(card->level());
            }
            updateTeam();
        });
    }
    updateTeam();
}

void RoleList::updateTeam()
{
    m_draft.team = teamWith(m_offers);
    const int count = int(Roster(m_draft.team).projectRoles().size());
    m_advice->setText(count > kSmallTeam
                          ? tr("That makes %n project role(s). Each costs tokens on every turn and is one more way to "
                               "misroute work. Keep those that the backlog has tasks for.",
                               nullptr, count)
                          : tr("Start small. A role earns its place when the backlog has three tasks for it."));
    setLook(m_advice, count > kSmallTeam ? "warning" : "muted");
    emit m_draft.changed();
}

void RoleList::browseCatalog()
{
    auto *dialog = new CatalogDialog(m_draft.team, this);
    connect(dialog, &CatalogDialog::chosen, this, &RoleList::addFromCatalog);
    dialog->open();
}

void RoleList::addFromCatalog(const QString &id)
{
    const auto offered =
        std::ranges::find_if(m_offers, [&](const Offer &offer) { return offer.name == id && offer.custom.is_null(); });
    if (offered == m_offers.end())
        m_offers.append({id, false, {}, true});
    else
        offered->taken = true;
    showCards();
}

void RoleList::describeCustomRole(qsizetype index)
{
    // Dropped roles count too, since ticking one again must not give two roles one name.
    QList<Offer> all = m_offers;
    for (Offer &offer : all)
        offer.taken = true;
    auto *dialog = new CustomRoleDialog(teamWith(all), m_offers.value(index).custom, this);
    connect(dialog, &CustomRoleDialog::described, this, [this, index](const Json &entry) {
        m_offers.resize(std::max(m_offers.size(), index + 1));
        m_offers[index] = {textAt(entry, "name"), false, entry, true};
        showCards();
    });
    dialog->open();
}

} // namespace muster::ui
