#include "core/roles/rolefile.h"

#include "core/base/tr.h"
#include "core/files/merge.h"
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

} // namespace

std::optional<Role> memberOf(const Agent &agent, const std::optional<Team> &team)
{
    if (!team || agent.origin == Origin::Foreign || agent.shadowed)
        return std::nullopt;
    const Roster roster(*team);
    const std::optional<Role> member = roster.find(agent.name());
    return member && roster.livesInProject(*member) == (agent.scope == Agent::Scope::Project) ? member : std::nullopt;
}

Json driftOf(const Agent &agent, const Role &member)
{
    Json drift = Json::object();
    const QString model = agent.written.model.isEmpty() ? u"inherit"_s : agent.written.model;
    if (model != member.model())
        drift["model"] = model;
    if (const QStringList tools = agent.written.tools.value_or(QStringList{u"*"_s}); tools != member.tools())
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
    MUSTER_LET(merged, mergeTexts(before, after, promptOf(text)));
    if (merged.conflicts > 0)
        return fail(Tr::tr("another program has changed the same lines of the prompt; copy your text, then open the "
                           "role again"));
    return withPrompt(text, merged.text);
}

Result<Carried> carryOver(const QString &text, const QString &generatedBefore, const QString &generatedAfter)
{
    const Json before = AgentHeader(generatedBefore).fields();
    const Json after = AgentHeader(generatedAfter).fields();
    QString carried = withoutMark(text);
    for (const QString &key : agentKeys()) {
        if (const Json &value = valueAt(after, key.toStdString()); value != valueAt(before, key.toStdString()))
            carried = withAgentField(carried, key, value);
    }
    if (originOf(text) == Origin::Stuffer)
        return Carried{carried, promptOf(generatedBefore) != promptOf(generatedAfter)};

    MUSTER_LET(merged, mergeTexts(promptOf(generatedBefore), promptOf(carried), promptOf(generatedAfter)));
    if (merged.conflicts > 0)
        return Carried{withMarkOf(carried, generatedBefore), true};
    return Carried{withMarkOf(withPrompt(carried, merged.text), generatedAfter)};
}

} // namespace muster::roles
