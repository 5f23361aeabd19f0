#include "core/roles/mapchanges.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/generation/staffing.h"
#include "core/ownership/mapedit.h"
#include "core/ownership/proposal.h"
#include "core/team/roster.h"
#include "core/team/teamfile.h"

#include <QFileInfo>

namespace muster::roles {
namespace {

/// Does nothing where there is no map.
Result<> editMap(Plan &plan, const std::function<Result<QString>(const QString &)> &edit)
{
    MUSTER_LET(text, plan.read(guard::surfaceMapPath()));
    if (!text)
        return {};
    MUSTER_LET(edited, edit(*text));
    return edited == *text ? Result<>() : plan.write(guard::surfaceMapPath(), edited);
}

Result<> giveInMap(Plan &plan, const QString &pattern, const QString &owner)
{
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(files, listFiles(plan.root()));
        return ownership::withOwner(text, pattern, owner, files);
    });
}

Result<> setRowInMap(Plan &plan, const Role &member)
{
    MUSTER_LET(file, plan.read(u"%1/%2.md"_s.arg(kAgentsFolder, member.name)));
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(map, guard::parseSurfaceMap(text));
        return ownership::withRosterRow(text, ownership::rosterRowOf(member, file.has_value(), map));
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
    return member.authority == earlier.authority && member.owns == earlier.owns ? Result<>()
                                                                                : setRowInMap(plan, member);
}

} // namespace

Result<Plan> planFirstMap(const QString &root)
{
    MUSTER_LET(team, loadTeam(root));
    if (!team)
        return fail(Tr::tr("no team here, run muster"));
    team->setPractice(u"surfaces"_s, true);
    MUSTER_LET(files, listFiles(root));
    MUSTER_LET(text, ownership::proposeSurfaceMap(root, *team, files));
    return generation::planStaffing(root, *team, {.title = Tr::tr("Propose a surface map"), .amend = [&](Plan &plan) {
                                                      return plan.create(guard::surfaceMapPath(), text);
                                                  }});
}

Result<Plan> planAssignment(const QString &root, const QString &path, bool isFolder, const QString &owner)
{
    Plan plan(root, Tr::tr("Assign %1 to %2").arg(path, owner));
    MUSTER_TRY(giveInMap(plan, ownership::patternFor(path, isFolder), owner));
    MUSTER_LET(map, guard::loadSurfaceMap(root));
    if (map && !map->row(owner) && owner != guard::kOrchestrator)
        MUSTER_TRY(setRowInMap(plan, roleNamed(loadTeam(root).value_or(std::nullopt), owner)));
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
            MUSTER_TRY(editMap(plan, [&](const QString &text) { return ownership::withoutOwner(text, name); }));
    }
    for (const Role &member : after ? Roster(*after).members() : QList<Role>())
        MUSTER_TRY(followMember(plan, roleNamed(before, member.name), member));
    return {};
}

Result<> renameInMap(Plan &plan, const QString &name, const QString &newName)
{
    return editMap(plan, [&](const QString &text) -> Result<QString> {
        MUSTER_LET(map, guard::parseSurfaceMap(text));
        QStringList lines = text.split(u'\n');
        if (const guard::Surface *surface = map.surface(name))
            lines[surface->line - 1] = u"```surface:"_s + newName;
        return lines.join(u'\n');
    });
}

} // namespace muster::roles
