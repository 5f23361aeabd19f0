#include "core/staffing/check/tools.h"

#include "core/base/strings.h"

#include <QMultiHash>

namespace muster::check {
namespace {

const QStringList &toolNames()
{
    static const QStringList names = splitList(
        u"Read, Write, Edit, Bash, Grep, Glob, Agent, Task, Skill, WebFetch, WebSearch, TodoWrite, NotebookEdit, "
        u"Monitor, PowerShell, LSP, ToolSearch, SendMessage, ListAgents, AskUserQuestion, EnterPlanMode, ExitPlanMode, "
        u"EnterWorktree, ExitWorktree, TaskCreate, TaskGet, TaskList, TaskUpdate, TaskStop, CronCreate, CronDelete, "
        u"CronList, ScheduleWakeup, Workflow, ReportFindings, Artifact, PushNotification, RemoteTrigger, "
        u"ListMcpResourcesTool, ReadMcpResourceTool"_s);
    return names;
}

QStringView toolOf(const QString &item)
{
    return QStringView(item).left(item.indexOf(u'('));
}

} // namespace

bool isKnownTool(const QString &item)
{
    return item == u"*" || item.startsWith(u"mcp__") || toolNames().contains(toolOf(item));
}

bool isSupersededTool(const QString &item, const QStringList &tools)
{
    static const QMultiHash<QString, QString> successors{{u"MultiEdit"_s, u"Edit"_s},  {u"LS"_s, u"Glob"_s},
                                                         {u"LS"_s, u"Bash"_s},         {u"NotebookRead"_s, u"Read"_s},
                                                         {u"BashOutput"_s, u"Bash"_s}, {u"KillShell"_s, u"Bash"_s},
                                                         {u"KillBash"_s, u"Bash"_s},   {u"SlashCommand"_s, u"Skill"_s}};
    return std::ranges::any_of(successors.values(item), [&](const QString &tool) { return tools.contains(tool); });
}

QString withToolCase(const QString &item)
{
    const QStringView tool = toolOf(item);
    for (const QString &name : toolNames()) {
        if (name.size() == tool.size() && name.compare(tool, Qt::CaseInsensitive) == 0)
            return name + item.mid(name.size());
    }
    return item;
}

const AgentHeader::Property *misnamedToolsEntry(const AgentHeader &header)
{
    static const QStringList lookalikes = splitList(u"tools, tool, allowed-tools, allowed_tools, allowedTools"_s);
    const auto entry = std::ranges::find_if(header.entries(), [](const AgentHeader::Property &each) {
        return lookalikes.contains(each.key, Qt::CaseInsensitive);
    });
    return header.find(u"tools") || entry == header.entries().end() ? nullptr : &*entry;
}

} // namespace muster::check
