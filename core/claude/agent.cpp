#include "core/claude/agent.h"

#include "core/base/parallel.h"
#include "core/base/strings.h"
#include "core/claude/agentpaths.h"
#include "core/claude/agentyaml.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/project/layout.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace muster {
namespace {

// Claude Code's own limits.
constexpr qint64 kMaxAgentBytes = kMebibyte;
constexpr qsizetype kMaxAgentName = 256;

constexpr qsizetype kLongestTypedScalar = 40;

/// At commas, and at `separator`.
QStringList splitOutsideParentheses(const QString &text, QChar separator)
{
    QStringList items;
    bool inPattern = false;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && (text[i] == u'(' || text[i] == u')')) {
            inPattern = text[i] == u'(';
        } else if (i == text.size() || (!inPattern && (text[i] == u',' || text[i] == separator))) {
            if (const QStringView item = QStringView(text).mid(start, i - start).trimmed(); !item.isEmpty())
                items.append(item.toString());
            start = i + 1;
        }
    }
    return items;
}

QStringList toolTexts(const Json &fields, std::string_view key)
{
    return valueAt(fields, key).is_array() ? listAt(fields, key) : QStringList{textAt(fields, key)};
}

QStringList loadedTools(const Json &fields, std::string_view key)
{
    return splitTools(toolTexts(fields, key));
}

AgentFields agentFieldsOf(const Json &fields, QStringList (*toolsAt)(const Json &, std::string_view))
{
    return {.name = textAt(fields, "name"),
            .description = textAt(fields, "description").trimmed(),
            .model = textAt(fields, "model").trimmed(),
            .tools = fields.contains("tools") ? std::optional(toolsAt(fields, "tools")) : std::nullopt,
            .disallowedTools = toolsAt(fields, "disallowedTools")};
}

AgentFields loadedFields(const Json &fields)
{
    AgentFields loaded = agentFieldsOf(fields, loadedTools);
    loaded.description = withLineEnds(loaded.description);

    static const QStringList memories{u"user"_s, u"project"_s, u"local"_s};
    if (!loaded.hasAllTools() && memories.contains(textAt(fields, "memory"))) {
        for (const QString &tool : {u"Write"_s, u"Edit"_s, u"Read"_s}) {
            if (!loaded.tools->contains(tool) && !loaded.disallowedTools.contains(tool))
                loaded.tools->append(tool);
        }
    }
    return loaded;
}

AgentFields writtenFields(const Agent &agent, const LoadedFrontmatter &frontmatter)
{
    const auto isPlain = [&](QStringView key) {
        const AgentHeader::Property *entry = agent.header.find(key);
        return entry && entry->line == entry->lastLine && !isProseThatYamlCuts(entry->source);
    };
    // Most files load as they were written, and parsing is slow enough not to do it twice. A header that is indented
    // as a whole has no entries of its own, but is valid YAML.
    const bool loadsAsWritten =
        agent.loads() && agent.cutLine == 0 && !frontmatter.repaired && isPlain(u"name") && isPlain(u"description");
    static const QStringList keys{u"name"_s, u"description"_s, u"model"_s, u"tools"_s, u"disallowedTools"_s};
    return agentFieldsOf(loadsAsWritten || agent.header.entries().isEmpty() ? frontmatter.fields
                                                                            : agent.header.fields(keys),
                         writtenTools);
}

/// parseYaml() leaves these as text, where YAML 1.2 makes them a number or a boolean.
bool isTypedScalar(const AgentHeader::Property *entry)
{
    static const QRegularExpression typed(
        uR"(\A\s*(?:True|TRUE|False|FALSE|0x[\da-fA-F]+|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*\z)"_s);
    return entry && entry->source.size() < kLongestTypedScalar && typed.match(entry->source.toString()).hasMatch();
}

struct Refusal
{
    Agent::Fault fault = Agent::Fault::None;
    int line = 1;
};

Refusal refusalOfFields(const Json &fields, const AgentHeader &header)
{
    const QString name = textAt(fields, "name");
    if (!header.find(u"name") && name.isEmpty())
        return {Agent::Fault::NoName};
    if (name.isEmpty() || name.startsWith(u'-') || name.size() > kMaxAgentName || isTypedScalar(header.find(u"name"))
        || name.normalized(QString::NormalizationForm_KC).contains(u':'))
        return {Agent::Fault::BadName, header.lineOf(u"name")};
    if (textAt(fields, "description").isEmpty() || isTypedScalar(header.find(u"description")))
        return {Agent::Fault::NoDescription, header.lineOf(u"description")};
    if (!malformedHooks(valueAt(fields, "hooks")).isEmpty())
        return {Agent::Fault::BadHooks, header.lineOf(u"hooks")};
    if (!valueAt(fields, "PreToolUse").is_null())
        return {Agent::Fault::BadHooks, header.lineOf(u"PreToolUse")};
    return {};
}

Refusal refusalOf(const Agent &agent, const QByteArray &bytes, const LoadedFrontmatter &frontmatter)
{
    if (!agent.header.exists())
        return {Agent::Fault::NoFrontmatter};
    if (!agent.path.endsWith(u".md"))
        return {Agent::Fault::Extension};
    if (bytes.size() > kMaxAgentBytes)
        return {Agent::Fault::TooLarge};
    if (bytes.left(4).contains('\0') || (bytes.contains('\r') && !bytes.contains('\n')))
        return {Agent::Fault::Encoding};
    if (agent.header.exceedsLimits())
        return {agent.text.indexOf(u"---", 3) < 0 ? Agent::Fault::NoClosing : Agent::Fault::HeaderTooLong};
    switch (frontmatter.fault) {
    case LoadedFrontmatter::NoOpening:
        return {Agent::Fault::LateOpening};
    case LoadedFrontmatter::NoClosing:
        return {Agent::Fault::NoClosing};
    case LoadedFrontmatter::BadYaml:
        return {Agent::Fault::BadYaml, agent.header.startOfEntryAt(frontmatter.faultLine)};
    case LoadedFrontmatter::None:
        break;
    }
    return refusalOfFields(frontmatter.fields, agent.header);
}

Agent readAgentFile(const QString &path)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return {.path = path, .fault = Agent::Fault::Unreadable, .readError = bytes.error().message};
    return parseAgent(path, *bytes);
}

} // namespace

bool AgentFields::canUse(const QString &tool) const
{
    const auto names = [&](const QString &item) { return item == tool || item.startsWith(tool + u'('); };
    return (hasAllTools() || std::ranges::any_of(*tools, names)) && std::ranges::none_of(disallowedTools, names);
}

QString Agent::name() const
{
    return fields().name.isEmpty() ? QFileInfo(path).completeBaseName() : fields().name;
}

QString Agent::summary() const
{
    static const QRegularExpression preamble(uR"(\A.*level set per task by the [\w -]+\)\. )"_s);
    static const QRegularExpression sentenceEnd(uR"((?<!\be\.g|\bi\.e|\bvs)\.\K\s|\n|\s*<example)"_s);
    const QString &description = fields().description;
    if (const qsizetype start = preamble.match(description).capturedLength(); start > 0)
        return description.mid(start).simplified();
    return description.left(description.indexOf(sentenceEnd)).simplified();
}

Agent parseAgent(const QString &path, const QByteArray &bytes)
{
    Agent agent{.path = path, .text = decodeText(bytes)};
    agent.origin = originOf(agent.text);
    agent.header = AgentHeader(agent.text);
    const LoadedFrontmatter frontmatter = loadFrontmatter(agent.header.exceedsLimits() ? QString() : agent.text);
    const Refusal refusal = refusalOf(agent, bytes, frontmatter);
    agent.fault = refusal.fault;
    agent.faultLine = refusal.line;
    if (frontmatter.endLine > 0 && frontmatter.endLine < agent.header.closingLine())
        agent.cutLine = frontmatter.endLine;
    if (agent.loads())
        agent.loaded = loadedFields(frontmatter.fields);
    agent.written = writtenFields(agent, frontmatter);
    return agent;
}

QList<Agent> readAgentFolder(const QString &folder, Agent::Scope scope)
{
    auto [paths, unfinishedFolder] = gatherAgentPaths(folder);
    paths.sort();
    QList<Agent> agents = mapInParallel(paths, readAgentFile);
    if (!unfinishedFolder.isEmpty())
        agents.append({.path = unfinishedFolder, .fault = Agent::Fault::TooMany});
    for (Agent &agent : agents)
        agent.scope = scope;
    return agents;
}

QList<Agent> readAgents(const QString &root)
{
    const QString projectFolder = QDir(root).filePath(kAgentsFolder);
    QList<Agent> agents;
    if (resolvePath(projectFolder) != resolvePath(userAgentsFolder()))
        agents = readAgentFolder(projectFolder, Agent::Scope::Project);
    QSet<QString> taken;
    for (const Agent &agent : std::as_const(agents))
        taken.insert(agent.loaded.name);
    for (Agent &agent : readAgentFolder(userAgentsFolder(), Agent::Scope::User)) {
        agent.shadowed = agent.loads() && taken.contains(agent.loaded.name);
        agents.append(std::move(agent));
    }
    return agents;
}

QString userAgentsFolder()
{
    return claudeConfigDir() + u"/agents"_s;
}

QStringList writtenTools(const Json &fields, std::string_view key)
{
    // Spaces separate tools only where nothing else does: "Read, Parts Manual" was meant as two.
    const QStringList items = splitOutsideParentheses(toolTexts(fields, key).join(u','), u'\n');
    return items.size() == 1 ? splitTools(items) : items;
}

QString withLineEnds(QString description)
{
    return description.replace(uR"(\n)"_s, u"\n"_s);
}

QStringList splitTools(const QStringList &items)
{
    QStringList names;
    for (const QString &item : items)
        names += splitOutsideParentheses(item, u' ');
    return names;
}

} // namespace muster
