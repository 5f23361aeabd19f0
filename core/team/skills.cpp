#include "core/team/skills.h"

#include "core/team/roster.h"

namespace muster {
namespace {

bool overlap(const QStringList &some, const QStringList &others)
{
    return std::ranges::any_of(some, [&](const QString &each) { return others.contains(each, Qt::CaseInsensitive); });
}

} // namespace

QStringList fittingSkills(const Team &team)
{
    QStringList jobs;
    for (const Role &member : Roster(team).members())
        jobs.append(member.id);

    QStringList ids = catalog::skillIds();
    ids.removeIf([&](const QString &id) {
        const catalog::Skill &skill = *catalog::skill(id);
        const bool wanted = skill.always || overlap(skill.roles, jobs)
                            || overlap(skill.stack, team.languages + team.frameworks)
                            || (skill.production && team.production);
        return !wanted || (skill.needsTests && team.testCommand.isEmpty());
    });
    return ids;
}

QStringList skillsOf(const Team &team)
{
    return team.skills ? *team.skills : fittingSkills(team);
}

QString skillDescriptions(const Team &team)
{
    QString text;
    for (const QString &id : skillsOf(team))
        text += id + catalog::skill(id)->description();
    return text;
}

} // namespace muster
