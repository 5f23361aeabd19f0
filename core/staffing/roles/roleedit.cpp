#include "core/staffing/roles/roleedit.h"

#include "core/base/tr.h"
#include "core/staffing/roles/planning.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/surfaces/mapchanges.h"

namespace muster::roles {
namespace {

Json *customEntryOf(Team &team, const QString &name)
{
    const auto entry =
        std::ranges::find(team.customRoles, name, [](const Json &e) { return textAt(e, "name").trimmed(); });
    return entry == team.customRoles.end() ? nullptr : &*entry;
}

Result<Team> withMemberEdit(const Survey &survey, Team team, const QString &name, const Json &fields)
{
    const std::string key = name.toStdString();
    Json *custom = customEntryOf(team, name);
    if (fields.contains("name")) {
        if (!custom)
            return fail(Tr::tr("a role from the catalog keeps its name; duplicate it to give it another"));
        MUSTER_TRY(validateNewRoleName(team, textAt(fields, "name")));
        MUSTER_TRY(validateFreeName(survey, textAt(fields, "name"), projectFileOf(textAt(fields, "name"))));
    }
    if (custom && team.roleChanges.contains(key)) {
        custom->update(team.roleChanges[key]);
        team.roleChanges.erase(key);
    }
    (custom ? *custom : team.roleChanges[key]).update(fields);
    return team;
}

Result<> planLeavingOldFile(Plan &plan, const Agent &agent, const QString &name)
{
    if (name != agent.name()) {
        MUSTER_TRY(validateRemovable(plan.root(), agent.path));
        MUSTER_TRY(surfaces::renameInMap(plan, agent.name(), name));
        MUSTER_TRY(plan.remove(agent.path));
    }
    return expectUnchanged(plan, agent);
}

Result<Plan> planMemberEdit(const Survey &survey, const Agent &agent, Role member, const RoleEdit &edit)
{
    Json fields = driftOf(agent, member, *survey.team);
    MUSTER_TRY(applyChanges(member, fields));
    fields.update(edit.fields);
    MUSTER_LET(team, withMemberEdit(survey, *survey.team, member.name, fields));
    MUSTER_LET(text, withPromptEdit(agent.text, edit.promptBefore, edit.prompt));
    const QString name = edit.fields.value("name", member.name);
    return planTeamChange(survey, team, Tr::tr("Edit %1").arg(member.name), [&](Plan &plan) -> Result<> {
        const QString generated = generation::agentFileText(*survey.team, member, scopeOf(agent));
        MUSTER_TRY(planCarriedFile(plan, team, name, text, generated));
        return planLeavingOldFile(plan, agent, name);
    });
}

/// The file stays its author's. The team file gets its limits, and a copy of what the Team block says about it.
Result<Plan> planHandWrittenMember(const Survey &survey, const Agent &agent, const QString &text, Json limits)
{
    Team before = *survey.team;
    if (!Roster(before).find(agent.name()))
        before.customRoles.append(Json{{"name", agent.name()}, {"description", agent.summary()}});
    const Agent edited = parseAgent(agent.path, text.toUtf8());
    limits.update({{"description", edited.summary()},
                   {"level", nameOf(edited.level().value_or(Level::Mid))},
                   {"model", edited.loaded.model.isEmpty() ? u"inherit"_s : edited.loaded.model}});
    if (edited.name() != agent.name())
        limits["name"] = edited.name();
    MUSTER_LET(team, withMemberEdit(survey, before, agent.name(), limits));

    return planTeamChange(survey, team, Tr::tr("Edit %1").arg(agent.name()), [&](Plan &plan) -> Result<> {
        const QString stated =
            withLimitsStated(text, generation::agentPrompt(before, *Roster(before).find(agent.name())),
                             generation::agentPrompt(team, *Roster(team).find(edited.name())));
        MUSTER_TRY(plan.write(projectFileOf(edited.name()), stated));
        return planLeavingOldFile(plan, agent, edited.name());
    });
}

Result<Plan> planOwnFileEdit(const Survey &survey, const Agent &agent, const RoleEdit &edit)
{
    MUSTER_LET(text, withPromptEdit(agent.text, edit.promptBefore, edit.prompt));
    Json limits = Json::object();
    for (const auto &[name, value] : edit.fields.items()) {
        if (const QString key = QString::fromStdString(name); agentKeys().contains(key))
            text = withAgentField(text, key, value);
        else
            limits[name] = value;
    }
    if (edit.fields.contains("name"))
        MUSTER_TRY(validateFreeName(survey, textAt(edit.fields, "name"), {}));
    if (agent.loads())
        MUSTER_TRY(validateLoads(agent.path, text));

    if (limitsOf(agent, survey.root, survey.team) && (!limits.empty() || Roster(*survey.team).find(agent.name())))
        return planHandWrittenMember(survey, agent, text, limits);
    if (!limits.empty())
        return fail(Tr::tr("%1 cannot be put on the team, and so cannot have limits").arg(agent.name()));
    return planFileChange(survey, Tr::tr("Edit %1").arg(agent.name()), [&](Plan &plan) -> Result<> {
        MUSTER_TRY(plan.write(agent.path, text));
        return expectUnchanged(plan, agent);
    });
}

} // namespace

std::optional<Role> limitsOf(const Agent &agent, const QString &root, const std::optional<Team> &team)
{
    if (!team || !agent.loads() || agent.origin != Origin::Foreign
        || agent.path != root + u'/' + projectFileOf(agent.name()))
        return std::nullopt;
    if (std::optional<Role> member = Roster(*team).find(agent.name()))
        return member;
    return validateNewRoleName(*team, agent.name()) ? std::optional(Role{.name = agent.name()}) : std::nullopt;
}

Result<Plan> planRoleEdit(const QString &root, const RoleEdit &edit)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(agent, agentAt(survey, edit.path));
    if (const std::optional<Role> member = memberOf(agent, survey.team); member && !edit.fields.empty())
        return planMemberEdit(survey, agent, *member, edit);
    return planOwnFileEdit(survey, agent, edit);
}

} // namespace muster::roles
