#include "core/staffing/check/agentfile.h"

#include "core/base/tr.h"
#include "core/claude/agentpaths.h"
#include "core/staffing/check/agentrepair.h"
#include "core/staffing/check/tools.h"

#include <QFileInfo>
#include <QSet>

namespace muster::check {
namespace {

QString causeOf(const Agent &agent)
{
    using enum Agent::Fault;
    if (agent.cutLine > 0 && (agent.fault == BadYaml || agent.fault == NoName || agent.fault == NoDescription))
        return Tr::tr("three dashes on line %1 end the frontmatter early").arg(agent.cutLine);
    switch (agent.fault) {
    case Unreadable:
        return agent.readError;
    case Extension:
        return Tr::tr("its name must end in .md, in lowercase");
    case TooLarge:
        return Tr::tr("it is larger than 1 MiB");
    case Encoding:
        return Tr::tr("it must be saved as UTF-8, with LF or CRLF line ends");
    case NoFrontmatter:
        return Tr::tr("it has no frontmatter; start it with a name and a description between lines of three dashes");
    case LateOpening:
        return Tr::tr("its very first line must be three dashes");
    case NoClosing:
        return Tr::tr("its frontmatter has no closing line of three dashes");
    case BadYaml:
        return Tr::tr("this value is not valid YAML; put it in double quotes, on one line");
    case NoName:
        return Tr::tr("it has no name");
    case BadName:
        return Tr::tr("a name must be text of at most 256 characters, with no colon and no leading hyphen");
    case NoDescription:
        return Tr::tr("it needs a description, as text");
    case BadHooks:
        return Tr::tr("its hooks are malformed; under \"hooks\", each event takes a list of matchers with their own "
                      "\"hooks\"");
    case HeaderTooLong:
    case TooMany:
    case None:
        break;
    }
    return {};
}

QString toolsPhrase(const AgentFields &fields)
{
    if (fields.hasAllTools())
        return Tr::tr("all tools");
    return fields.tools->isEmpty() ? Tr::tr("no tools") : fields.tools->join(u", "_s);
}

QStringList itemsWhere(const QStringList &items, const std::function<bool(const QString &)> &wanted)
{
    QStringList found;
    std::ranges::copy_if(items, std::back_inserter(found), wanted);
    return found;
}

class AgentFileChecker
{
public:
    explicit AgentFileChecker(const Agent &agent)
        : m_agent(agent)
        , m_written(agent.written)
        , m_loaded(agent.loaded)
    {}

    Problems run()
    {
        if (m_agent.fault == Agent::Fault::HeaderTooLong) {
            add(Problem::Error, u"frontmatter-too-long"_s, 1,
                Tr::tr("the frontmatter does not end within %L1 lines and %L2 characters, so it was not checked")
                    .arg(kMaxHeaderLines)
                    .arg(kMaxHeaderSize));
        } else if (m_agent.fault == Agent::Fault::TooMany) {
            add(Problem::Error, u"too-many-files"_s, 0,
                Tr::tr("the agents folder holds more than %L1 files and folders, so the rest, from here on, were not "
                       "read; does a link lead to a large tree?")
                    .arg(kMaxAgentFolderEntries));
        } else if (!m_agent.loads()) {
            add(Problem::Error, u"agent-not-loaded"_s, m_agent.faultLine,
                Tr::tr("Claude Code will not load this agent: %1").arg(causeOf(m_agent)), Problem::Remedy::MendAgent);
        } else {
            checkReading();
            checkToolNames();
            checkToolPatterns();
            checkMemory();
            checkModel();
        }
        const bool wantsMending = std::ranges::count(m_problems, Problem::Remedy::MendAgent, &Problem::remedy) > 0;
        if (wantsMending && !mendedAgentText(m_agent)) {
            for (Problem &problem : m_problems)
                problem.remedy = Problem::Remedy::None;
        }
        return m_problems;
    }

private:
    void add(Problem::Severity severity, const QString &code, int line, const QString &message,
             Problem::Remedy remedy = Problem::Remedy::None)
    {
        m_problems.append({severity, code, m_agent.path, line, message, remedy});
    }

    void addToolsError(int line, const QString &message, Problem::Remedy remedy = Problem::Remedy::None)
    {
        add(Problem::Error, u"tools-differ"_s, line, message, remedy);
    }

    [[nodiscard]] int lineOf(QStringView key) const { return m_agent.header.lineOf(key); }

    void checkReading()
    {
        const QStringList granted = m_loaded.tools.value_or(QStringList());
        const auto isLoaded = [this, names = QSet(granted.begin(), granted.end())](const QString &tool) {
            return names.contains(tool) || m_loaded.hasAllTools();
        };
        const bool lostTools = m_written.hasAllTools() != m_loaded.hasAllTools()
                               || m_loaded.disallowedTools.size() < m_written.disallowedTools.size();
        const AgentHeader::Property *tools = m_agent.header.find(u"tools");
        if (m_agent.cutLine > 0) {
            add(lostTools ? Problem::Error : Problem::Warning, lostTools ? u"tools-differ"_s : u"frontmatter-cut"_s,
                m_agent.cutLine,
                Tr::tr("three dashes end the frontmatter here: the rest of it is lost, and the agent has %1")
                    .arg(toolsPhrase(m_loaded)),
                Problem::Remedy::MendAgent);
            return;
        }
        if (const AgentHeader::Property *misnamed = misnamedToolsEntry(m_agent.header))
            addToolsError(misnamed->line,
                          Tr::tr("Claude Code ignores \"%1\" in an agent, so it has all tools; the key is \"tools\"")
                              .arg(misnamed->key),
                          Problem::Remedy::MendAgent);
        else if (tools && m_written.tools->isEmpty() && tools->value() != Json::array())
            add(tools->source.trimmed().isEmpty() ? Problem::Warning : Problem::Error, u"no-tools"_s, tools->line,
                Tr::tr("this leaves the agent no tools; list their names, or leave \"tools\" out to give it all"));
        else if (tools && (lostTools || !std::ranges::all_of(splitTools(*m_written.tools), isLoaded)))
            addToolsError(tools->line, Tr::tr("Claude Code reads this as %1").arg(toolsPhrase(m_loaded)),
                          Problem::Remedy::MendAgent);

        if (const QString meant = withLineEnds(m_written.description);
            m_loaded.description != meant && !m_loaded.description.simplified().contains(meant.simplified()))
            add(Problem::Warning, u"description-cut"_s, lineOf(u"description"),
                Tr::tr("Claude Code reads only part of this description, which ends \"%1\"; put it in double quotes")
                    .arg(m_loaded.description.right(40).simplified()),
                Problem::Remedy::MendAgent);
    }

    void checkToolNames()
    {
        if (m_loaded.hasAllTools())
            return;
        const QStringList unknown = itemsWhere(*m_loaded.tools, [this](const QString &item) {
            return !isKnownTool(item) && !isSupersededTool(item, *m_loaded.tools);
        });
        const QStringList miscased =
            itemsWhere(unknown, [](const QString &item) { return withToolCase(item) != item; });
        if (!miscased.isEmpty())
            addToolsError(
                lineOf(u"tools"),
                Tr::tr("tool names are case-sensitive, so the agent does not get %1").arg(miscased.join(u", "_s)),
                Problem::Remedy::MendAgent);
        else if (!unknown.isEmpty() && unknown.size() == m_loaded.tools->size())
            addToolsError(lineOf(u"tools"),
                          Tr::tr("Claude Code has none of these tools, so it will refuse to start the "
                                 "agent: %1")
                              .arg(unknown.join(u", "_s)));
        else if (!unknown.isEmpty())
            add(Problem::Warning, u"unknown-tool"_s, lineOf(u"tools"),
                Tr::tr("Claude Code leaves out the tools that it does not have: %1").arg(unknown.join(u", "_s)));
    }

    void checkToolPatterns()
    {
        const auto hasPattern = [](const QString &item) {
            return item.contains(u'(') && !item.endsWith(u"(*)") && isKnownTool(item);
        };
        if (const QStringList scoped = itemsWhere(m_loaded.tools.value_or(QStringList()), hasPattern);
            !scoped.isEmpty())
            add(Problem::Warning, u"tool-pattern"_s, lineOf(u"tools"),
                Tr::tr("a pattern does not limit a subagent's tool: %1 grants all of it").arg(scoped.first()));
        if (const QStringList scoped = itemsWhere(m_loaded.disallowedTools, hasPattern); !scoped.isEmpty())
            addToolsError(lineOf(u"disallowedTools"),
                          Tr::tr("%1 takes the whole tool away; put the pattern under permissions.deny in the settings")
                              .arg(scoped.first()));
    }

    void checkMemory()
    {
        const auto writes = [](const AgentFields &fields) {
            return fields.canUse(u"Write"_s) || fields.canUse(u"Edit"_s);
        };
        if (m_agent.header.find(u"memory") && !m_loaded.hasAllTools() && writes(m_loaded) && !writes(m_written))
            addToolsError(lineOf(u"memory"),
                          Tr::tr("\"memory\" gives this agent Write and Edit, for any file; list them "
                                 "under \"tools\" or \"disallowedTools\""));
    }

    void checkModel()
    {
        static const QStringList aliases{u"inherit"_s, u"opus"_s, u"sonnet"_s, u"haiku"_s, u"fable"_s};
        const QString model = m_loaded.model.toLower().remove(u"[1m]"_s);
        if (!model.isEmpty() && !aliases.contains(model) && !model.contains(u"claude-") && !model.startsWith(u"arn:"))
            add(Problem::Warning, u"unknown-model"_s, lineOf(u"model"),
                Tr::tr("\"%1\" goes to the API as it stands; use a full model id or one of %2")
                    .arg(m_loaded.model, aliases.join(u", "_s)));
    }

    const Agent &m_agent;
    const AgentFields &m_written;
    const AgentFields &m_loaded;
    Problems m_problems;
};

} // namespace

Problems checkAgentFile(const Agent &agent)
{
    return isNote(agent) ? Problems() : AgentFileChecker(agent).run();
}

bool isNote(const Agent &agent)
{
    if (agent.fault != Agent::Fault::NoFrontmatter)
        return false;
    const QString name = QFileInfo(agent.path).baseName();
    return name.isUpper() || name.startsWith(u'_') || name.toLower() == u"readme" || name.toLower() == u"index";
}

} // namespace muster::check
