#include "app/cli/interview.h"

#include "app/cli/output.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"
#include "core/team/roster.h"

namespace muster::cli {
namespace {

Result<> requireAnswer(const QString &answer)
{
    return answer.isEmpty() ? fail(Tr::tr("This needs an answer.")) : Result<>();
}

QString askKind(Questions &questions, const QString &fallback)
{
    const QStringList names = catalog::kindNames();
    const auto kindOf = [&](const QString &answer) { return names.value(answer.toInt() - 1, answer.toLower()); };
    questions.say(Tr::tr("Kinds:") + u'\n' + kindsText().chopped(1));
    return kindOf(questions.ask(Tr::tr("Kind"), fallback, [&](const QString &answer) {
        return names.contains(kindOf(answer)) ? Result<>() : fail(unknownValueMessage(answer, names));
    }));
}

void askAboutProject(Questions &questions, Team &team)
{
    team.name = questions.ask(Tr::tr("Project name"), team.name);
    team.description = questions.ask(Tr::tr("Describe it in one line"), team.description, requireAnswer);
    team.changeMethod(askKind(questions, team.kind), team.presetId);

    const QStringList frameworks = std::exchange(team.frameworks, {});
    const QStringList stack =
        questions.askList(Tr::tr("Languages and frameworks, with commas"), team.languages + frameworks);
    team.languages.clear();
    for (const QString &item : stack)
        (frameworks.contains(item) ? team.frameworks : team.languages).append(item);

    team.setTestCommand(questions.ask(Tr::tr("Command that runs the tests, or \"none\""),
                                      team.testCommand.isEmpty() ? u"none"_s : team.testCommand));
    team.production =
        questions.confirm(Tr::tr("Does it reach production (servers, scheduled jobs, live data)?"), team.production);
    team.docs = questions.askList(Tr::tr("Documents that every role reads first, with commas"), team.docs);
}

// `question` has places for the role's name, level and summary.
bool confirmRole(Questions &questions, const QString &question, const Role &role, bool fallback)
{
    const QString summary = role.summary.endsWith(u'.') ? role.summary.chopped(1) : role.summary;
    return questions.confirm(question.arg(role.name, nameOf(role.level), summary), fallback);
}

void askAboutRoles(Questions &questions, Team &team, bool sensitive)
{
    const QString keep = Tr::tr("Keep %1 (%2): %3?");
    const QString add = Tr::tr("Add %1 (%2): %3?");
    const Roster before(team);
    const auto roleFor = [&](const QString &id) { return before.find(id).value_or(*catalog::role(id)); };

    QStringList offered = team.roles + proposedRoles({team.kind}, team.preset());
    offered.removeDuplicates();
    offered.removeIf(
        [&](const QString &id) { return !confirmRole(questions, keep, roleFor(id), team.roles.contains(id)); });
    team.roles = offered;

    offered = offeredAddons(team, sensitive);
    offered.removeIf(
        [&](const QString &id) { return !confirmRole(questions, add, roleFor(id), team.addons.contains(id)); });
    team.addons = offered;
}

void askForCustomRoles(Questions &questions, Team &team)
{
    const QString indent = u"  "_s;
    const auto checkName = [&](const QString &name) {
        return name.isEmpty() ? Result<>() : validateNewRoleName(team, name);
    };
    const auto checkLevel = [](const QString &level) {
        return levelNamed(level) ? Result<>() : fail(unknownValueMessage(level, {u"senior"_s, u"mid"_s, u"junior"_s}));
    };

    questions.say(Tr::tr("Roles of your own. An empty name ends the list."));
    for (const Json &kept : std::as_const(team.customRoles))
        questions.say(indent + Tr::tr("Already on the team: %1").arg(textAt(kept, "name")));
    for (QString name;
         !(name = questions.ask(indent + Tr::tr("Name, in lowercase with hyphens"), {}, checkName)).isEmpty();) {
        const QString purpose = questions.ask(indent + Tr::tr("Its job, in one line"), {}, requireAnswer);
        const QStringList knows =
            questions.askList(indent + Tr::tr("Paths or notes that it must know, with commas"), {});
        const QString level =
            questions.ask(indent + Tr::tr("Level: senior, mid or junior"), nameOf(Level::Mid), checkLevel);
        team.customRoles.append(customRoleEntry(
            {.name = name, .summary = purpose, .level = levelNamed(level).value_or(Level::Mid), .knows = knows}));
    }
}

} // namespace

Team interview(Questions &questions, const StartingPoint &start)
{
    questions.say(Tr::tr("Muster %1. Press Enter to take the answer in brackets.").arg(u"" MUSTER_VERSION ""_s));
    if (start.source == StartingPoint::Adopted)
        questions.say(Tr::tr("The answers come from this project's claude-stuffer files."));
    questions.say({});

    Team team = start.team;
    askAboutProject(questions, team);
    askAboutRoles(questions, team, start.facts.sensitive);
    askForCustomRoles(questions, team);
    return team;
}

QString kindsText()
{
    QList<QStringList> rows;
    for (const catalog::Kind &kind : catalog::kinds()) {
        const QString roles = kind.roles.isEmpty() ? Tr::tr("(only roles of your own)") : kind.roles.join(u", "_s);
        rows.append({u"%1. %2"_s.arg(rows.size() + 1, 4).arg(kind.name), roles});
    }
    return tableText(rows);
}

} // namespace muster::cli
