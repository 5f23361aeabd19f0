#include "core/roles/changes.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/check/agentfile.h"
#include "core/check/agentrepair.h"
#include "core/check/survey.h"
#include "core/files/paths.h"
#include "core/generation/prompts.h"
#include "core/generation/staffing.h"
#include "core/roles/mapchanges.h"
#include "core/roles/rolefile.h"
#include "core/team/roster.h"

#include <QFileInfo>

namespace muster::roles {
namespace {

using check::Survey;
using Amendment = std::function<Result<>(Plan &)>;

// Leaves room in a role's name for "-copy-99".
constexpr qsizetype kMaxCopiedName = 33;

QString projectFileOf(const QString &name)
{
    return u"%1/%2.md"_s.arg(kAgentsFolder, name);
}

Result<Agent> agentAt(const Survey &survey, const QString &path)
{
    const auto agent = std::ranges::find(survey.agents, path, &Agent::path);
    if (agent == survey.agents.end())
        return fail(Tr::tr("%1: no such file").arg(displayPath(path, survey.root)), Error::NotFound);
    if (agent->fault == Agent::Fault::Unreadable)
        return fail(agent->readError, Error::System);
    return *agent;
}

Result<Team> teamOf(const Survey &survey)
{
    if (!survey.team)
        return fail(survey.teamError.isEmpty() ? Tr::tr("no team here, run muster") : survey.teamError);
    return *survey.team;
}

bool isNameTaken(const Survey &survey, const QString &name)
{
    const Agent *namesake = survey.activeAgent(name);
    return (namesake && namesake->scope == Agent::Scope::Project)
           || (survey.team && Roster(*survey.team).names().contains(name));
}

Result<> validateFreeName(const Survey &survey, const QString &name, const QString &file)
{
    if (isNameTaken(survey, name) || (!file.isEmpty() && QFileInfo::exists(survey.root + u'/' + file)))
        return fail(Tr::tr("the team already has a role named \"%1\"").arg(name));
    return {};
}

Result<> validateLoads(const QString &path, const QString &text)
{
    const Agent agent = parseAgent(path, text.toUtf8());
    const check::Problems problems = check::checkAgentFile(agent);
    if (agent.loads())
        return {};
    return fail(problems.isEmpty() ? Tr::tr("%1 is not an agent file").arg(QFileInfo(path).fileName())
                                   : QFileInfo(path).fileName() + u": "_s + problems.first().message);
}

Result<Plan> planTeamChange(const Survey &survey, const Team &team, const QString &title, const Amendment &amend = {})
{
    const auto finish = [&](Plan &plan) -> Result<> {
        if (amend)
            MUSTER_TRY(amend(plan));
        return followInMap(plan, survey.team, team);
    };
    return generation::planStaffing(survey.root, team, {.title = title, .amend = finish});
}

Result<Plan> planFileChange(const Survey &survey, const QString &title, const Amendment &change)
{
    Plan plan(survey.root, title);
    MUSTER_TRY(change(plan));
    MUSTER_TRY(followInMap(plan, survey.team, survey.team));
    return plan;
}

/// So that a change made since the survey is planned again, not written over.
Result<> expectUnchanged(const Plan &plan, const Agent &agent)
{
    if (readText(agent.path) != agent.text)
        return fail(Tr::tr("%1 has just changed; try again").arg(displayPath(agent.path, plan.root())),
                    Error::Conflict);
    return {};
}

Json *customEntryOf(Team &team, const QString &name)
{
    const auto entry =
        std::ranges::find(team.customRoles, name, [](const Json &e) { return textAt(e, "name").trimmed(); });
    return entry == team.customRoles.end() ? nullptr : &*entry;
}

generation::Scope scopeOf(const Agent &agent)
{
    return agent.scope == Agent::Scope::Project ? generation::Scope::Project : generation::Scope::User;
}

/// Writes the file of `name`, on `team`, as `text` carried over from what `generated` was.
Result<> planCarriedFile(Plan &plan, const Team &team, const QString &name, const QString &text,
                         const QString &generated)
{
    const QString path = projectFileOf(name);
    MUSTER_LET(carried, carryOver(text, generated, generation::agentFileText(team, *Roster(team).find(name))));
    if (carried.promptKept)
        plan.addNotice(Tr::tr("The prompt of %1 is in its own words where it would change, so it stays as it is. Bring "
                              "it in line by hand.")
                           .arg(name));
    return plan.write(path, carried.text);
}

Result<Team> withMemberEdit(const Survey &survey, const QString &name, const Json &fields)
{
    Team team = *survey.team;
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

Result<Plan> planMemberEdit(const Survey &survey, const Agent &agent, Role member, const RoleEdit &edit)
{
    Json fields = driftOf(agent, member);
    MUSTER_TRY(applyChanges(member, fields));
    fields.update(edit.fields);
    MUSTER_LET(team, withMemberEdit(survey, member.name, fields));
    MUSTER_LET(text, withPromptEdit(agent.text, edit.promptBefore, edit.prompt));
    const QString name = edit.fields.value("name", member.name);
    return planTeamChange(survey, team, Tr::tr("Edit %1").arg(member.name), [&](Plan &plan) -> Result<> {
        const QString generated = generation::agentFileText(*survey.team, member, scopeOf(agent));
        MUSTER_TRY(planCarriedFile(plan, team, name, text, generated));
        if (name != member.name) {
            MUSTER_TRY(renameInMap(plan, member.name, name));
            MUSTER_TRY(plan.remove(agent.path));
        }
        return expectUnchanged(plan, agent);
    });
}

Result<> planOwnFileEdit(Plan &plan, const Survey &survey, const Agent &agent, const RoleEdit &edit)
{
    MUSTER_LET(text, withPromptEdit(agent.text, edit.promptBefore, edit.prompt));
    for (const auto &[key, value] : edit.fields.items())
        text = withAgentField(text, QString::fromStdString(key), value);
    if (edit.fields.contains("name"))
        MUSTER_TRY(validateFreeName(survey, textAt(edit.fields, "name"), {}));
    if (agent.loads())
        MUSTER_TRY(validateLoads(agent.path, text));
    MUSTER_TRY(plan.write(agent.path, text));
    return expectUnchanged(plan, agent);
}

/// Without either tool's mark: the file is now the user's own.
QString asHandWritten(const QString &text)
{
    const QString prompt = promptOf(text);
    if (originOf(text) == Origin::Stuffer)
        return text.chopped(prompt.size()) + prompt.trimmed().section(u'\n', 1) + u'\n';
    return withoutMark(text);
}

QString freeCopyName(const Survey &survey, const QString &name)
{
    const QString slug = slugify(name, kMaxCopiedName);
    const QString stem = (slug.isEmpty() ? u"agent"_s : slug) + u"-copy"_s;
    QString copy = stem;
    for (int number = 2; !validateFreeName(survey, copy, projectFileOf(copy)); ++number)
        copy = stem + u'-' + QString::number(number);
    return copy;
}

Result<> planRetiredFile(Plan &plan, const Agent &agent)
{
    if (agent.origin != Origin::Generated) {
        const QString folder = agent.scope == Agent::Scope::Project ? plan.root() + u"/.claude"_s : claudeConfigDir();
        const QString stem = folder + u"/retired-agents/"_s + QFileInfo(agent.path).completeBaseName();
        QString path = stem + u".md"_s;
        for (int number = 2; QFileInfo::exists(path); ++number)
            path = u"%1-%2.md"_s.arg(stem).arg(number);
        MUSTER_LET(bytes, readBytes(agent.path));
        // The folder may be a link; writing through the plan first has it judge where that leads.
        MUSTER_TRY(plan.read(path));
        plan.add({.path = resolvePath(path), .action = Change::Create, .after = bytes});
    }
    MUSTER_TRY(plan.remove(agent.path));
    return expectUnchanged(plan, agent);
}

} // namespace

Json fieldsOf(const Role &role)
{
    Json fields = {{"name", role.name},
                   {"description", role.summary},
                   {"use", role.use},
                   {"level", nameOf(role.level)},
                   {"model", role.modelOverride},
                   {"tools", role.tools()},
                   {"owns", role.owns},
                   {"never", role.never},
                   {"done", role.done},
                   {"ceiling", {{"files", role.ceiling.files}, {"forbid", role.ceiling.forbidden}}},
                   {"reading_budget", role.readingBudget}};
    if (!role.authority.isEmpty())
        fields["authority"] = role.authority;
    return fields;
}

Result<Plan> planRoleEdit(const QString &root, const RoleEdit &edit)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(agent, agentAt(survey, edit.path));
    if (const std::optional<Role> member = memberOf(agent, survey.team); member && !edit.fields.empty())
        return planMemberEdit(survey, agent, *member, edit);
    return planFileChange(survey, Tr::tr("Edit %1").arg(agent.name()),
                          [&](Plan &plan) { return planOwnFileEdit(plan, survey, agent, edit); });
}

Result<Plan> planCatalogRole(const QString &root, const QString &id)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(team, teamOf(survey));
    const QList<Json> &bench = team.preset().bench;
    const auto seat = std::ranges::find_if(bench, [&](const Json &member) {
        return textAt(member, "role") == id && team.roleChanges.contains(textAt(member, "name").toStdString());
    });
    if (seat == bench.end()) {
        team.roles.append(id);
    } else {
        const std::string name = textAt(*seat, "name").toStdString();
        team.roleChanges[name].erase("retired");
        if (team.roleChanges[name].empty())
            team.roleChanges.erase(name);
    }
    return planTeamChange(survey, team, Tr::tr("Add %1").arg(id));
}

Result<Plan> planCustomRole(const QString &root, const Json &entry)
{
    const Survey survey = Survey::of(root);
    const QString name = textAt(entry, "name");
    MUSTER_LET(team, teamOf(survey));
    MUSTER_TRY(validateFreeName(survey, name, projectFileOf(name)));
    team.customRoles.append(entry);
    return planTeamChange(survey, team, Tr::tr("Add %1").arg(name));
}

Result<Plan> planImport(const QString &root, const QString &source)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(original, readText(source));
    const QString stem = QFileInfo(source).completeBaseName();
    Agent agent = parseAgent(stem + u".md"_s, asHandWritten(original).toUtf8());
    if (!check::checkAgentFile(agent).isEmpty())
        agent = parseAgent(agent.path, check::mendedAgentText(agent).value_or(agent.text).toUtf8());
    MUSTER_TRY(validateLoads(agent.path, agent.text));
    const QString file = projectFileOf(slugify(agent.name()).isEmpty() ? stem : slugify(agent.name()));
    MUSTER_TRY(validateFreeName(survey, agent.name(), file));
    return planFileChange(survey, Tr::tr("Import %1").arg(agent.name()),
                          [&](Plan &plan) { return plan.create(file, agent.text); });
}

Result<Plan> planDuplicate(const QString &root, const QString &path)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(agent, agentAt(survey, path));
    const QString name = freeCopyName(survey, agent.name());
    const QString title = Tr::tr("Duplicate %1").arg(agent.name());
    std::optional<Role> member = memberOf(agent, survey.team);
    if (!member) {
        const QString text = withAgentField(asHandWritten(agent.text), u"name"_s, name);
        return planFileChange(survey, title, [&](Plan &plan) { return plan.create(projectFileOf(name), text); });
    }

    // What it owns stays the original's, since a path has one owner.
    Json entry = fieldsOf(*member);
    entry.update({{"name", name},
                  {"title", member->title},
                  {"duty", nameOf(member->duty)},
                  {"tier", member->tier},
                  {"isolation", member->isolation},
                  {"knows", member->knows},
                  {"owns", Json::array()}});
    Team team = *survey.team;
    team.customRoles.append(entry);
    // A custom role has no rules from the catalog, so they are carried over as if they had been written in.
    member->rules.clear();
    const QString generated = generation::agentFileText(*survey.team, *member, scopeOf(agent));
    return planTeamChange(survey, team, title,
                          [&](Plan &plan) { return planCarriedFile(plan, team, name, agent.text, generated); });
}

Result<Plan> planRetirement(const QString &root, const QString &path)
{
    const Survey survey = Survey::of(root);
    MUSTER_LET(agent, agentAt(survey, path));
    if (QFileInfo(path).isSymLink())
        return fail(Tr::tr("%1 is a link to a file elsewhere; remove the link by hand").arg(displayPath(path, root)));
    const QString name = agent.name();
    const QString title = Tr::tr("Retire %1").arg(name);
    if (!memberOf(agent, survey.team))
        return planFileChange(survey, title, [&](Plan &plan) { return planRetiredFile(plan, agent); });

    Team team = *survey.team;
    team.roles.removeAll(name);
    team.addons.removeAll(name);
    team.customRoles.removeIf([&](const Json &entry) { return textAt(entry, "name").trimmed() == name; });
    team.roleChanges.erase(name.toStdString());
    if (Roster(team).names().contains(name))
        team.roleChanges[name.toStdString()] = {{"retired", true}};
    // A file of the user's bench serves their other projects too.
    return planTeamChange(survey, team, title, [&](Plan &plan) {
        return agent.scope == Agent::Scope::Project ? planRetiredFile(plan, agent) : Result<>();
    });
}

} // namespace muster::roles
