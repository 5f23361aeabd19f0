#include "core/staffing/generation/prompts.h"

#include "core/base/strings.h"
#include "core/markdown/escape.h"
#include "core/markdown/frontmatter.h"
#include "core/markdown/words.h"
#include "core/staffing/generation/mcpconfig.h"
#include "core/team/catalog/template.h"
#include "core/team/skills.h"

#include <QRegularExpression>

namespace muster::generation {
namespace {

using markdown::codeSpan;
using markdown::codeSpans;
using markdown::inlineText;

// Claude Code's nearest to the window's colour for each level.
constexpr std::array kLevelColors = {"cyan", "purple", "orange"};

QString asSentence(const QString &text)
{
    static const QRegularExpression ended(uR"((^|[.!?。])$)"_s);
    const QString words = text.simplified();
    // "iOS" and "gRPC" keep their spelling.
    const QString firstWord = words.section(u' ', 0, 0);
    const QString sentence = firstWord.isLower() ? capitalized(words) : words;
    return sentence.contains(ended) ? sentence : sentence + u'.';
}

QString ceilingPhrase(const Ceiling &ceiling)
{
    QStringList parts;
    if (ceiling.files > 0)
        parts.append(u"at most %1 %2"_s.arg(ceiling.files).arg(ceiling.files == 1 ? u"file"_s : u"files"_s));
    if (!ceiling.forbidden.isEmpty())
        parts.append(u"no %1 changes"_s.arg(ceiling.forbidden.join(u", "_s)));
    return parts.join(u"; "_s);
}

QString commandSpan(const QString &command)
{
    return command.isEmpty() ? QString() : codeSpan(command);
}

Json projectValues(const Team &team)
{
    Json packages = Json::array();
    for (const Package &package : team.packages) {
        if (!package.testCommand.isEmpty())
            packages.push_back({{"path", codeSpan(package.path)}, {"test_command", codeSpan(package.testCommand)}});
    }
    return {{"project_name", inlineText(team.name)},
            {"description", inlineText(team.description)},
            {"stack", inlineText((team.languages + team.frameworks).join(u", "_s))},
            {"test_command", commandSpan(team.testCommand)},
            {"production", team.production},
            {"packages", packages}};
}

Json methodValues(const Team &team)
{
    Json values = {{"lead", team.preset().lead}, {"guard", team.guard}, {"tickets", team.layout.ticketsFolder}};
    for (QString id : catalog::practiceIds()) {
        const bool on = team.follows(id);
        values["practice_" + id.replace(u'-', u'_').toStdString()] = on;
    }
    return values;
}

Json memberValues(const Role &member)
{
    const bool isAlias = member.model() == modelOf(levelOfModel(member.model()).value_or(member.level));
    return {{"name", member.name},
            {"title", inlineText(member.title)},
            {"level", nameOf(member.level)},
            {"model", isAlias ? capitalized(member.model()) : inlineText(member.model())},
            {"tier", inlineText(member.tier)},
            {"summary", inlineText(asSentence(member.summary))},
            {"never", inlineText(member.never)},
            {"done", inlineText(member.done)},
            {"owns", codeSpans(member.owns)},
            {"ceiling", ceilingPhrase(member.ceiling)},
            {"authority", member.authority},
            {"reading_budget", inlineText(member.readingBudget)}};
}

Json memberRows(const QList<Role> &members)
{
    Json rows = Json::array();
    for (const Role &member : members)
        rows.push_back(memberValues(member));
    return rows;
}

// Sections that render as nothing leave their blank lines behind.
QString tidied(QString text)
{
    static const QRegularExpression blankLines(u"\n{3,}"_s);
    return text.replace(blankLines, u"\n\n"_s).trimmed() + u'\n';
}

} // namespace

QString agentDescription(const Team &team, const Role &member, Scope scope)
{
    const QString who = scope == Scope::Project ? u"%1 for %2."_s.arg(capitalized(member.title), team.name) : QString();
    return QStringList{who, asSentence(member.summary), member.use}.join(u' ').simplified();
}

QString agentPrompt(const Team &team, const Role &member, Scope scope)
{
    QStringList documents = scope == Scope::Project ? team.docs : QStringList();
    QStringList notes;
    for (const QString &item : member.knows)
        (looksLikePath(item) ? documents : notes).append(item);
    documents.removeDuplicates();

    Json values = methodValues(team);
    values.update(memberValues(member));
    values.update({{"rules", member.rules},
                   {"report", Roster(team).reportOf(member)},
                   {"read_first", codeSpans(documents)},
                   {"know", inlineText(notes.join(u"; "_s))},
                   {"project", scope == Scope::Project ? projectValues(team) : Json()}});
    values["protocol"] = tidied(renderTemplate(u"duties/%1.md"_s.arg(nameOf(member.duty)), values));
    return tidied(renderTemplate(u"agent.md"_s, values));
}

QString agentFileText(const Team &team, const Role &member, Scope scope)
{
    const QStringList tools = member.tools() + mcpTools(team);
    const Json fields = {{"name", member.name},
                         {"description", agentDescription(team, member, scope)},
                         {"model", member.model()},
                         {"tools", tools.isEmpty() ? Json::array() : Json(tools.join(u", "_s))},
                         {"color", kLevelColors[int(member.level)]},
                         {"isolation", textOrNull(member.isolation)}};
    return markdown::frontmatterText(fields) + u'\n' + agentPrompt(team, member, scope);
}

Json teamValues(const Team &team)
{
    const Roster roster(team);
    const QList<Role> bench = roster.bench();
    const QList<Role> roles = roster.projectRoles();
    QStringList benchNames;
    for (const Role &member : bench)
        benchNames.append(member.name);

    QStringList rungs;
    for (const Role &rung : roster.ladder())
        rungs.append(codeSpan(rung.name));

    Json values = methodValues(team);
    values.update(projectValues(team));
    values["ladder"] = rungs.join(u" → "_s);
    for (const Duty duty : {Duty::Tester, Duty::Reviewer, Duty::Scout, Duty::Manager, Duty::Committer})
        values[nameOf(duty).toStdString()] = roster.seat(duty);
    values.update({{"bench", codeSpans(benchNames)},
                   {"shared_bench", team.sharesBench()},
                   {"moved_tickets", team.sharesBench() && team.layout != Layout()},
                   {"members", memberRows(bench)},
                   {"roles", memberRows(roles)},
                   {"has_roles", !roles.isEmpty()}});
    return values;
}

QString teamBlockText(const Team &team)
{
    Json values = teamValues(team);
    QString practices;
    for (const QString &id : catalog::practiceIds()) {
        if (!team.follows(id))
            continue;
        if (const QString rules = renderText(catalog::practice(id)->rulesTemplate, values).trimmed(); !rules.isEmpty())
            practices += rules + u'\n';
    }
    values["practices"] = practices;
    return tidied(renderTemplate(u"team-block.md"_s, values));
}

QString routingRuleText(const Team &team)
{
    return tidied(renderText(team.preset().rulesTemplate, teamValues(team)));
}

int tokensPerTurn(const Team &team)
{
    const Roster roster(team);
    QString text = teamBlockText(team) + routingRuleText(team) + skillDescriptions(team);
    for (const Role &member : roster.members())
        text +=
            member.name + agentDescription(team, member, roster.livesInProject(member) ? Scope::Project : Scope::User);
    return estimateTokens(text);
}

int estimateTokens(const QString &text)
{
    return int((text.size() + 3) / 4);
}

} // namespace muster::generation
