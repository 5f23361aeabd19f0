#include "core/staffing/roles/rolefile.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/merge.h"
#include "core/markdown/words.h"
#include "core/staffing/generation/mcpconfig.h"
#include "core/team/roster.h"

namespace muster::roles {
namespace {

QString withPrompt(const QString &text, const QString &prompt)
{
    const QString bare = withoutMark(text);
    QString head = bare.chopped(promptOf(text).size());
    if (!head.isEmpty() && !head.endsWith(u'\n'))
        head += u'\n';
    // Whatever withoutMark() took out goes back, as the first line of the body.
    const qsizetype markStart = std::ranges::mismatch(text, bare).in1 - text.begin();
    const qsizetype lineStart = markStart > 0 ? text.lastIndexOf(u'\n', markStart - 1) + 1 : 0;
    return head.insert(std::min(lineStart, head.size()), text.mid(lineStart, text.size() - bare.size())) + prompt;
}

/// The lines above a generated prompt's first heading that open with a label of a word or two, each with that label.
QList<std::pair<QString, QString>> labelledLines(const QString &prompt)
{
    QList<std::pair<QString, QString>> lines;
    for (const QString &line : prompt.section(u"\n## "_s, 0, 0).split(u'\n')) {
        const auto [label, value] = splitAtLabel(line);
        if (!label.isEmpty() && !value.isEmpty() && line.front().isUpper() && label.count(u' ') <= 1)
            lines.append({label.toString(), line});
    }
    return lines;
}

} // namespace

std::optional<Role> memberOf(const Agent &agent, const std::optional<Team> &team)
{
    if (!team || agent.origin == Origin::Foreign || agent.shadowed)
        return std::nullopt;
    const Roster roster(*team);
    const std::optional<Role> member = roster.find(agent.name());
    return member && roster.livesInProject(*member) == (agent.scope == Agent::Scope::Project) ? member : std::nullopt;
}

QString summaryOf(const Agent &agent, const std::optional<Team> &team)
{
    const std::optional<Role> member = memberOf(agent, team);
    const bool saysIt =
        member && agent.fields().description.contains(member->summary.simplified(), Qt::CaseInsensitive);
    return saysIt ? capitalized(member->summary.simplified()) : agent.summary();
}

Json driftOf(const Agent &agent, const Role &member, const Team &team)
{
    Json drift = Json::object();
    const QString model = agent.written.model.isEmpty() ? u"inherit"_s : agent.written.model;
    if (model != member.model())
        drift["model"] = model;
    // Staffing adds the server's tools to the member's own.
    QStringList tools = agent.written.tools.value_or(QStringList{u"*"_s});
    for (const QString &added : generation::mcpTools(team)) {
        if (!member.tools().contains(added))
            tools.removeAll(added);
    }
    if (tools != member.tools())
        drift["tools"] = tools;
    return drift;
}

QString promptOf(const QString &text)
{
    const QString bare = withoutMark(text);
    qsizetype start = AgentHeader(bare).bodyOffset();
    while (start < bare.size() && bare[start] == u'\n')
        ++start;
    return bare.mid(start);
}

Result<QString> withPromptEdit(const QString &text, const QString &before, const QString &after)
{
    if (before == after)
        return text;
    if (promptOf(text) == before)
        return withPrompt(text, after);
    const QString merged = mergeTexts(before, after, promptOf(text));
    if (findOverlap(merged) >= 0)
        return fail(Tr::tr("another program has changed the same lines of the prompt; copy your text, then open the "
                           "role again"));
    return withPrompt(text, merged);
}

QString withLimitsStated(const QString &text, const QString &promptBefore, const QString &promptAfter)
{
    const auto before = labelledLines(promptBefore);
    const auto after = labelledLines(promptAfter);
    QStringList lines = promptOf(text).split(u'\n');
    QStringList added;
    for (const auto &[label, line] : after) {
        if (before.contains(std::pair(label, line)))
            continue;
        // A line that somebody reworded stays, with the new one below.
        const auto earlier = std::ranges::find(before, label, &std::pair<QString, QString>::first);
        if (const qsizetype at = earlier == before.end() ? -1 : lines.indexOf(earlier->second); at >= 0)
            lines[at] = line;
        else
            added.append(line);
    }
    for (const auto &entry : before) {
        if (!after.contains(entry))
            lines.removeOne(entry.second);
    }
    QString prompt = lines.join(u'\n');
    if (!added.isEmpty())
        prompt += (prompt.endsWith(u'\n') ? u"\n"_s : u"\n\n"_s) + added.join(u'\n') + u'\n';
    return withPrompt(text, prompt);
}

Carried carryOver(const QString &text, const QString &generatedBefore, const QString &generatedAfter)
{
    const Json before = AgentHeader(generatedBefore).fields();
    const Json after = AgentHeader(generatedAfter).fields();
    QString carried = withoutMark(text);
    for (const QString &key : agentKeys()) {
        if (const Json &value = valueAt(after, key.toStdString()); value != valueAt(before, key.toStdString()))
            carried = withAgentField(carried, key, value);
    }
    const QString promptBefore = promptOf(generatedBefore);
    const QString promptAfter = promptOf(generatedAfter);
    if (originOf(text) == Origin::Stuffer)
        return Carried{withLimitsStated(carried, promptBefore, promptAfter), promptBefore != promptAfter};

    const QString merged = mergeTexts(promptBefore, promptOf(carried), promptAfter);
    const bool conflicts = findOverlap(merged) >= 0;
    carried = conflicts ? withLimitsStated(carried, promptBefore, promptAfter) : withPrompt(carried, merged);
    return Carried{withMarkOf(carried, generatedAfter), conflicts};
}

} // namespace muster::roles
