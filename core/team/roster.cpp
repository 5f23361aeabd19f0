#include "core/team/roster.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"

#include <QRegularExpression>

namespace muster {
namespace {

const Json &changesFor(const Team &team, const QString &name)
{
    return valueAt(team.roleChanges, name.toStdString());
}

Result<> validateSpelling(const QString &name)
{
    static const QRegularExpression spelling(uR"(\A[a-z][a-z0-9-]{1,40}\z)"_s);
    if (spelling.match(name).hasMatch())
        return {};
    const QString message = Tr::tr("\"%1\" cannot be a role name: use 2 to 41 lowercase letters, digits and hyphens, "
                                   "starting with a letter")
                                .arg(name.left(80));
    const QString slug = slugify(name, 41);
    return fail(spelling.match(slug).hasMatch() ? Tr::tr("%1, such as \"%2\"").arg(message, slug) : message);
}

bool isOnBench(const Team &team, const QString &name)
{
    return std::ranges::any_of(team.preset().bench, [&](const Json &member) { return textAt(member, "name") == name; });
}

Result<> validateCustomRole(const Team &team, const Json &custom)
{
    Role role;
    Fields fields(custom);
    fields.text("name", role.name);
    MUSTER_TRY(fields.result());
    MUSTER_TRY(validateSpelling(role.name));
    if (const Result<> applied = applyChanges(role, custom); !applied)
        return failAt(role.name, applied.error());
    if (role.summary.isEmpty())
        return fail(Tr::tr("the custom role \"%1\" needs a description").arg(role.name));
    if (role.name == team.preset().lead)
        return fail(Tr::tr("\"%1\" is what this team calls the main conversation; choose another name").arg(role.name));
    if (isOnBench(team, role.name) && valueAt(custom, "override") != true)
        return fail(Tr::tr("\"%1\" is a bench role, and a custom role of that name would replace it in this project; "
                           "choose another name, or add \"override\": true")
                        .arg(role.name));
    return {};
}

} // namespace

Roster::Roster(const Team &team)
    : m_team(team)
{
    QStringList customNames;
    for (const Json &custom : team.customRoles)
        customNames.append(textAt(custom, "name").trimmed());

    for (const Json &member : team.preset().bench) {
        const QString name = textAt(member, "name");
        if (!customNames.contains(name) && valueAt(changesFor(team, name), "retired") != true)
            m_places.append({name, textAt(member, "role"), member, true});
    }
    for (const QString &id : team.roles + team.addons) {
        // One job is on the team once, though a preset's bench may know it by another name.
        if (std::ranges::none_of(m_places,
                                 [&](const Place &place) { return place.catalogId == id || place.name == id; }))
            m_places.append({id, id, Json::object()});
    }
    for (qsizetype i = 0; i < customNames.size(); ++i)
        m_places.append({customNames[i], {}, team.customRoles[i]});
}

Role Roster::resolve(const Place &place) const
{
    const Role *entry = catalog::role(place.catalogId);
    Role role = entry ? *entry : Role{.title = QString(place.name).replace(u'-', u' ')};
    role.name = place.name;
    // An override stands in for the bench role, so it keeps that role's duty and its limits unless it says otherwise.
    for (const Json &member : m_team.preset().bench) {
        if (!entry && textAt(member, "name") == place.name)
            role.duty = catalog::role(textAt(member, "role"))->duty;
    }
    if (role.duty == Duty::Builder && m_team.follows(u"worktrees"_s))
        role.isolation = u"worktree"_s;
    // validateTeam() has passed these changes; a member without any has null for them.
    if (!place.onBench)
        std::ignore = applyChanges(role, m_team.preset().roleDefaults);
    std::ignore = applyChanges(role, place.changes);
    std::ignore = applyChanges(role, changesFor(m_team, place.name));
    return role;
}

QList<Role> Roster::resolveAll(bool onBench) const
{
    QList<Role> roles;
    for (const Place &place : m_places) {
        if (place.onBench == onBench)
            roles.append(resolve(place));
    }
    return roles;
}

QList<Role> Roster::bench() const
{
    return resolveAll(true);
}

QList<Role> Roster::projectRoles() const
{
    return resolveAll(false);
}

QStringList Roster::names() const
{
    QStringList names;
    for (const Place &place : m_places)
        names.append(place.name);
    return names;
}

std::optional<Role> Roster::find(const QString &name) const
{
    const auto place = std::ranges::find(m_places, name, &Place::name);
    return place == m_places.end() ? std::nullopt : std::optional(resolve(*place));
}

QList<Role> Roster::ladder() const
{
    QList<Role> rungs;
    for (const QString &name : m_team.preset().ladder) {
        if (const std::optional<Role> rung = find(name))
            rungs.append(*rung);
    }
    return rungs;
}

bool Roster::takesTurns(const QString &name) const
{
    return m_team.preset().ladder.size() > 1 && m_team.preset().ladder.contains(name);
}

QString Roster::seat(Duty duty) const
{
    const QString name = m_team.preset().seats.value(nameOf(duty));
    return names().contains(name) ? name : QString();
}

QString Roster::reportOf(const Role &member) const
{
    switch (member.duty) {
    case Duty::Builder:
        return reportFileOf(ReportKind::Build);
    case Duty::Tester:
        return reportFileOf(ReportKind::Tests);
    case Duty::Scout:
        return reportFileOf(ReportKind::Scout);
    case Duty::Reviewer:
        return reviewFileOf(member.name == seat(Duty::Reviewer) ? QString() : member.name);
    case Duty::Manager:
    case Duty::Planner:
    case Duty::Committer:
        break;
    }
    return {};
}

bool Roster::livesInProject(const Role &member) const
{
    const auto place = std::ranges::find(m_places, member.name, &Place::name);
    const auto changesRoles = [this](const QString &id) {
        return m_team.follows(id) && catalog::practice(id)->changesRoles;
    };
    return !m_team.sharesBench() || place == m_places.end() || !place->onBench
           || !changesFor(m_team, member.name).empty() || std::ranges::any_of(m_team.practices.keys(), changesRoles);
}

Result<> validateTeam(const Team &team)
{
    QStringList names = team.roles + team.addons;
    const QStringList known = catalog::roleIds();
    for (const QString &id : std::as_const(names)) {
        if (!known.contains(id))
            return fail(u"\"%1\": %2"_s.arg(team.roles.contains(id) ? u"roles"_s : u"addons"_s,
                                            unknownValueMessage(id, known)));
    }
    // A kind's role may also be an add-on, and then it is on the team once.
    names.removeDuplicates();
    for (const Json &custom : team.customRoles) {
        if (const Result<> valid = validateCustomRole(team, custom); !valid)
            return failAt(u"\"custom_roles\""_s, valid.error());
        const QString name = textAt(custom, "name").trimmed();
        if (names.contains(name))
            return fail(Tr::tr("role named twice: %1").arg(name));
        names.append(name);
    }
    for (const auto &[name, changes] : team.roleChanges.items()) {
        Role role;
        if (const Result<> applied = applyChanges(role, changes); !applied)
            return failAt(u"\"role_changes\": "_s + QString::fromStdString(name), applied.error());
    }
    return {};
}

Result<> validateNewRoleName(const Team &team, const QString &name)
{
    MUSTER_TRY(validateSpelling(name));
    if (name == team.preset().lead || isOnBench(team, name) || Roster(team).names().contains(name))
        return fail(Tr::tr("the team already has a role named \"%1\"").arg(name));
    return {};
}

} // namespace muster
