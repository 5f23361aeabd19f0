#include "core/staffing/roles/changes.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/staffing/check/agentfile.h"
#include "core/staffing/check/agentrepair.h"
#include "core/staffing/generation/prompts.h"
#include "core/staffing/roles/planning.h"
#include "core/staffing/roles/roleedit.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/roster.h"

#include <QFileInfo>

namespace muster::roles {
namespace {

// Leaves room in a role's name for "-copy-99".
constexpr qsizetype kMaxCopiedName = 33;

Result<Team> teamOf(const Survey &survey)
{
    if (!survey.team)
        return fail(survey.teamError.isEmpty() ? Tr::tr("no team here, run muster") : survey.teamError);
    return *survey.team;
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

bool isOnTeam(const Agent &agent, const Survey &survey)
{
    return limitsOf(agent, survey.root, survey.team) && Roster(*survey.team).find(agent.name());
}

Result<> planRetiredFile(Plan &plan, const Agent &agent)
{
    if (agent.origin != Origin::Generated) {
        const QString folder = agent.scope == Agent::Scope::Project ? plan.root() + u"/.claude"_s : claudeConfigDir();
        const QString stem = folder + u"/retired-agents/"_s + QFileInfo(agent.path).completeBaseName();
        QString path = stem + u".md"_s;
        for (int number = 2; QFileInfo::exists(path); ++number)
            path = u"%1-%2.md"_s.arg(stem, QString::number(number));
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
                   {"duty", nameOf(role.duty)},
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
    MUSTER_LET(bytes, readBytes(source));
    if (!decodesCleanly(bytes))
        return fail(Tr::tr("%1 is not UTF-8 text; save it as UTF-8").arg(displayPath(source)));
    const QString stem = QFileInfo(source).completeBaseName();
    Agent agent = parseAgent(stem + u".md"_s, asHandWritten(decodeText(bytes)).toUtf8());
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
    MUSTER_TRY(validateRemovable(root, path));
    const QString name = agent.name();
    const QString title = Tr::tr("Retire %1").arg(name);
    if (!memberOf(agent, survey.team) && !isOnTeam(agent, survey))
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
