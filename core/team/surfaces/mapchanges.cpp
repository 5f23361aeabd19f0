#include "core/team/surfaces/mapchanges.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "core/team/roster.h"
#include "core/team/surfaces/mapedit.h"
#include "core/team/surfaces/proposal.h"
#include "core/team/teamfile.h"

#include <QFileInfo>

namespace muster::surfaces {
namespace {

/// Does nothing where there is no map.
Result<> editMap(Plan &plan, const std::function<Result<QString>(const QString &)> &edit)
{
    MUSTER_LET(text, plan.read(surfaceMapPath()));
    if (!text)
        return {};
    MUSTER_LET(edited, edit(*text));
    return edited == *text ? Result<>() : plan.write(surfaceMapPath(), edited);
}

Result<> giveInMap(Plan &plan, const QString &pattern, const QString &owner)
{
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(files, listFiles(plan.root()));
        return withOwner(text, pattern, owner, files);
    });
}

Result<> setRowInMap(Plan &plan, const Role &member)
{
    MUSTER_LET(file, plan.read(u"%1/%2.md"_s.arg(kAgentsFolder, member.name)));
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(map, parseSurfaceMap(text));
        return withRosterRow(text, rosterRowOf(member, file.has_value(), map));
    });
}

Role roleNamed(const std::optional<Team> &team, const QString &name)
{
    return (team ? Roster(*team).find(name) : std::nullopt).value_or(Role{.name = name});
}

Result<> followMember(Plan &plan, const Role &earlier, const Role &member)
{
    for (const QString &pattern : member.owns) {
        if (!earlier.owns.contains(pattern))
            MUSTER_TRY(giveInMap(plan, pattern, member.name));
    }
    const bool sameRow =
        member.authority == earlier.authority && member.owns == earlier.owns && member.duty == earlier.duty;
    return sameRow ? Result<>() : setRowInMap(plan, member);
}

Result<> noteIdleBuilders(Plan &plan, const std::optional<Team> &team)
{
    if (std::ranges::none_of(plan.changes(),
                             [&](const Change &change) { return change.path.endsWith(surfaceMapPath()); }))
        return {};
    MUSTER_LET(text, plan.read(surfaceMapPath()));
    MUSTER_LET(map, parseSurfaceMap(text.value_or(QString())));
    QStringList idle;
    for (const RosterRow &row : std::as_const(map.roster)) {
        const Surface *surface = map.surface(row.id);
        const bool goesBySpec = team && Roster(*team).takesTurns(row.id);
        if (!row.reviewer && !goesBySpec && roleNamed(team, row.id).duty == Duty::Builder
            && !(surface && surface->claimsAnything()))
            idle.append(row.id);
    }
    if (!idle.isEmpty())
        plan.addNotice(
            Tr::tr("These builders own no path, so the guard lets them change nothing until you assign one: %1")
                .arg(idle.join(u", "_s)));
    return {};
}

Result<> addFirstMap(Plan &plan, const Team &team, const std::optional<FileList> &listed = {})
{
    MUSTER_LET(files, listed ? Result<FileList>(*listed) : listFiles(plan.root()));
    MUSTER_LET(text, proposeSurfaceMap(plan.root(), team, files));
    MUSTER_TRY(plan.create(surfaceMapPath(), text + u'\n' + readResource(u"templates/records/surfaces-ci.md"_s)));
    return noteIdleBuilders(plan, team);
}

} // namespace

Result<Plan> planFirstMap(const QString &root)
{
    MUSTER_LET(team, loadTeam(root));
    if (!team)
        return fail(Tr::tr("no team here, run muster"));
    Plan plan(root, Tr::tr("Propose a surface map"));
    MUSTER_TRY(addFirstMap(plan, *team));
    return plan;
}

Result<> planMapFor(Plan &plan, const std::optional<Team> &before, const Team &after,
                    const std::optional<FileList> &listed)
{
    MUSTER_LET(text, plan.read(surfaceMapPath()));
    return text ? followInMap(plan, before, after) : addFirstMap(plan, after, listed);
}

Result<Plan> planAssignment(const QString &root, const QString &path, bool isFolder, const QString &owner)
{
    Plan plan(root, Tr::tr("Assign %1 to %2").arg(path, owner));
    MUSTER_TRY(giveInMap(plan, patternFor(path, isFolder), owner));
    MUSTER_LET(map, loadSurfaceMap(root));
    if (map && !map->row(owner) && owner != kOrchestrator) {
        MUSTER_LET(team, loadTeam(root));
        MUSTER_TRY(setRowInMap(plan, roleNamed(team, owner)));
    }
    return plan;
}

Result<> followInMap(Plan &plan, const std::optional<Team> &before, const std::optional<Team> &after)
{
    const QString folder = resolvePath(plan.root() + u'/' + kAgentsFolder);
    for (const Change &change : QList(plan.changes())) {
        const QFileInfo file(change.path);
        const QString name = file.completeBaseName();
        if (file.path() == folder && change.action == Change::Create)
            MUSTER_TRY(setRowInMap(plan, roleNamed(after, name)));
        else if (file.path() == folder && change.action == Change::Remove)
            MUSTER_TRY(editMap(plan, [&](const QString &text) { return withoutOwner(text, name); }));
    }
    for (const Role &member : after ? Roster(*after).members() : QList<Role>())
        MUSTER_TRY(followMember(plan, roleNamed(before, member.name), member));
    return noteIdleBuilders(plan, after);
}

Result<> renameInMap(Plan &plan, const QString &name, const QString &newName)
{
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(map, parseSurfaceMap(text));
        QStringList lines = text.split(u'\n');
        if (const Surface *surface = map.surface(name))
            lines[surface->line - 1] = u"```surface:"_s + newName;
        return lines.join(u'\n');
    });
}

} // namespace muster::surfaces
