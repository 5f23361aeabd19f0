#include "core/guard/hook.h"

#include "core/base/strings.h"
#include "core/files/paths.h"
#include "core/guard/delivery.h"
#include "core/guard/memberrules.h"
#include "core/guard/newround.h"
#include "core/guard/reminders.h"
#include "core/guard/safety.h"
#include "core/guard/spawnrules.h"
#include "core/guard/witness.h"
#include "core/team/teamfile.h"
#include "core/tickets/evidence/keptfiles.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

// Claude Code does not say which call started an agent, so it gets the tickets of all that are at work in its role.
const QString kStarting = u"starting"_s;
const QStringList kReviewKey = {u"review"_s};
const QString kReviewOwed = u"owed"_s;
const QString kReviewMentioned = u"mentioned"_s;

QString messageOf(const Denial &denial)
{
    return u"Muster guard (%1): %2"_s.arg(nameOf(denial.rule), denial.reason);
}

QString refusal(const Denial &denial)
{
    return toJsonText({{"hookSpecificOutput",
                        {{"hookEventName", "PreToolUse"},
                         {"permissionDecision", "deny"},
                         {"permissionDecisionReason", messageOf(denial)}}}},
                      -1);
}

QString warningToUser(const QString &cause)
{
    return toJsonText({{"systemMessage", u"Muster's guard: "_s + cause}}, -1);
}

Denial uncheckedBecause(const Error &error)
{
    return {Rule::Unchecked, {}, u"The team's rules cannot be checked: %1. Stop and report this."_s.arg(error.message)};
}

// What the tool would change.
Result<Effects> effectsOfCall(const HookInput &input)
{
    if (input.runsShell())
        return effectsOf(input.argument(u"command"), input.folder);
    if (!input.editsFile())
        return Effects();
    if (input.file().isEmpty())
        return fail(u"the hook's input names no file"_s);
    return Effects{{{Write::Change, input.file()}}};
}

// The prompts have agents run `muster`, which may have been started from a build folder. Claude Code reads this file
// before each shell command.
void putMusterOnPath()
{
    QFile script(qEnvironmentVariable("CLAUDE_ENV_FILE"));
    const QFileInfo program(qEnvironmentVariable("MUSTER"));
    if (!script.fileName().isEmpty() && program.isFile() && script.open(QFile::Append))
        script.write(u"export PATH=\"$PATH\":%1\n"_s.arg(shellQuote(program.path())).toUtf8());
}

class Hook
{
public:
    Hook(const HookInput &input, const Project &project, const Result<Team> &team)
        : m_input(input)
        , m_project(project)
        // While the team file is broken, the main conversation keeps the usual safety rules and can repair it.
        , m_team(team ? *team : Team())
        , m_roster(m_team)
        , m_memory(project, input.session)
    {
        if (!team)
            m_fault = team.error();
    }

    QString answer()
    {
        if (m_input.event == u"PreToolUse")
            return beforeTool();
        if (m_input.event == u"SessionStart")
            return atSessionStart();
        if (m_fault)
            return {};
        if (m_input.event == u"PostToolUse")
            return afterTool();
        if (m_input.event == u"SubagentStart")
            return atAgentStart();
        if (m_input.event == u"SubagentStop")
            return atStop();
        if (m_input.event == u"UserPromptSubmit")
            return compactReminder(m_input.transcript) + takeReviewReminder();
        return {};
    }

private:
    QString atSessionStart()
    {
        if (m_fault)
            return u"Muster cannot read the team, so subagents may write nothing until this is repaired: %1\n"_s.arg(
                m_fault->message);
        m_memory.forgetOldSessions();
        tickets::KeptFiles(m_project).forgetOld();
        putMusterOnPath();
        return startReminder(m_team, m_project);
    }

    QString atAgentStart()
    {
        const std::optional<Role> member = caller();
        if (!member)
            return {};
        // Only an agent that is resumed has its assignment by now.
        QList<Assignment> calls = {m_assignment};
        for (const QString &call : m_memory.recallAll({kStarting, member->name}))
            calls.append(assignmentOfCall(m_memory, call).value_or(Assignment()));
        const QString answer = m_project.checkouts().size() > 1 ? deliver(calls, *member) : QString();
        if (!m_assignment.tickets.isEmpty())
            calls.resize(1);
        // A fork works within its parent's turn.
        const Result<> noted = m_assignment.role.isEmpty()
                                   ? Witness(m_input, m_project, m_team, *member, m_memory).noteStart(calls)
                                   : Result<>();
        return noted ? answer : warningToUser(noted.error().message);
    }

    [[nodiscard]] QString deliver(const QList<Assignment> &calls, const Role &member) const
    {
        QStringList slugs;
        for (const Assignment &call : calls)
            slugs += call.tickets;
        slugs.removeDuplicates();
        const Checkout checkout = checkoutOfAgent(m_input, m_project);
        const Result<QStringList> elsewhere = deliverTickets(Project::at(checkout.root), slugs, member);
        if (!elsewhere)
            return warningToUser(elsewhere.error().message);
        QStringList notes;
        if (!isInside(resolvePath(m_input.folder), checkout.root))
            notes.append(u"The project is in %1. Paths in your task and in tickets start there."_s.arg(checkout.root));
        if (!elsewhere->isEmpty())
            notes.append(u"These files of the ticket are newer than the ones here, so read them there: %1"_s.arg(
                elsewhere->join(u", "_s)));
        return notes.isEmpty() ? QString() : moreContext(notes.join(u'\n'));
    }

    [[nodiscard]] QString moreContext(const QString &text) const
    {
        return toJsonText({{"hookSpecificOutput", {{"hookEventName", m_input.event}, {"additionalContext", text}}}},
                          -1);
    }

    QString beforeTool()
    {
        const bool dispatches = m_input.startsAgent() || m_input.tool == u"SendMessage";
        if (const Objection objection = dispatches ? objectToDispatch() : objectToChange()) {
            log(*objection);
            return refusal(*objection);
        }
        return m_memory.failure().isEmpty() ? QString() : warningToUser(m_memory.failure());
    }

    Objection objectToChange()
    {
        const Result<Effects> effects = effectsOfCall(m_input);
        if (effects && effects->writes.isEmpty() && effects->gitChanges.isEmpty() && effects->packageChanges.isEmpty())
            return {};
        if (Objection objection =
                effects ? Safety(m_input, *effects, m_team, m_project, m_memory).objection() : Objection())
            return objection;
        if (const Result<> rescued = effects ? rescueFromRemoval(m_project, *effects) : Result<>(); !rescued)
            return uncheckedBecause(rescued.error());
        if (!m_input.isSubagent() || (effects && touchesOnlyScratch(*effects)))
            return {};

        const std::optional<Role> member = caller();
        if (m_fault)
            return uncheckedBecause(*m_fault);
        if (!member)
            return {};
        if (!effects)
            return uncheckedBecause(effects.error());
        const Result<RoleLimits> limits = RoleLimits::load(m_project, m_team, *member, m_assignment.tickets, m_map);
        if (!limits)
            return uncheckedBecause(limits.error());
        return objectToMember(m_input, *effects, *limits, m_team, m_project, m_memory);
    }

    [[nodiscard]] bool touchesOnlyScratch(const Effects &effects) const
    {
        return effects.gitChanges.isEmpty() && effects.packageChanges.isEmpty()
               && std::ranges::all_of(effects.writes, [this](const Write &write) {
                      const Location location = locate(m_project, write.path, write.kind);
                      return location.area == Location::Scratch && !holdsTeamFile(location, write.kind);
                  });
    }

    // The member whose event this is, if it is one's. Sets m_assignment.
    std::optional<Role> caller()
    {
        m_assignment = recallAssignment(m_memory, m_input, m_project);
        return memberNamed(m_assignment.role.isEmpty() ? m_input.agentType : m_assignment.role);
    }

    // Sets m_map.
    std::optional<Role> memberNamed(const QString &type)
    {
        const Result<std::optional<surfaces::SurfaceMap>> map = surfaces::loadSurfaceMap(m_project.teamRoot());
        if (map)
            m_map = *map;
        else
            m_fault = map.error();
        return findMember(m_roster, m_map, canonicalAgentName(type, m_roster.names()));
    }

    Objection objectToDispatch()
    {
        const bool starts = m_input.startsAgent();
        const auto [type, call] = addresseeOf(m_input, m_memory);
        if (m_fault)
            return {};
        if (Objection objection = starts ? objectToCatchAll(type, m_team) : Objection())
            return objection;
        if (const std::optional<Role> parent =
                starts && type == u"fork" && m_input.isSubagent() ? caller() : std::nullopt) {
            rememberAssignment(m_memory, call, {parent->name, m_assignment.tickets, m_assignment.reportsBefore});
            return {};
        }

        const std::optional<Role> member = memberNamed(type);
        const QString prompt = m_input.argument(starts ? u"prompt" : u"message");
        if (!member)
            return {};
        const Dispatch dispatch =
            judgeDispatch(*member, m_input.argument(u"model"), ticketsNamedIn(prompt, m_project), m_team, m_project);
        m_assignment.tickets = dispatch.tickets;
        if (dispatch.objection || (!starts && dispatch.tickets.isEmpty()))
            return dispatch.objection;
        Assignment assignment = assignmentOn(m_assignment.tickets, m_project, m_roster.reportOf(*member));
        assignment.model = m_input.argument(u"model");
        rememberAssignment(m_memory, call, assignment);
        if (starts && !assignment.tickets.isEmpty())
            m_memory.store({kStarting, member->name, call}, call);
        if (member->duty == Duty::Reviewer)
            m_memory.store(kReviewKey, {});
        return {};
    }

    QString afterTool()
    {
        // A command that could not be followed has had its answer before it ran.
        const Result<Effects> effects = effectsOfCall(m_input);
        if (!effects)
            return {};
        const Safety safety(m_input, *effects, m_team, m_project, m_memory);
        safety.noteOutcome();
        if (m_team.follows(u"review-reminder"_s) && safety.editsCode() && m_memory.recall(kReviewKey).isEmpty())
            m_memory.store(kReviewKey, kReviewOwed);
        const QString reminder = m_input.isSubagent() ? QString() : takeReviewReminder();
        return reminder.isEmpty() ? reminder : moreContext(reminder);
    }

    // Once for each stretch of edits between reviews.
    QString takeReviewReminder()
    {
        if (!m_team.follows(u"review-reminder"_s) || m_memory.recall(kReviewKey) != kReviewOwed)
            return {};
        m_memory.store(kReviewKey, kReviewMentioned);
        return reviewReminder(m_team);
    }

    QString atStop()
    {
        const std::optional<Role> member = caller();
        if (!member)
            return {};
        m_memory.store({kStarting, member->name, m_assignment.call}, {});
        const Checkout checkout = checkoutOfAgent(m_input, m_project);
        if (const Result<> collected =
                checkout.isLinked ? collectIgnoredFiles(Project::at(checkout.root), m_assignment.tickets) : Result<>();
            !collected)
            return warningToUser(collected.error().message);
        // A fork leaves the report to its parent.
        if (!m_assignment.role.isEmpty())
            return {};
        const Objection objection = m_input.wasSentBack
                                        ? Objection()
                                        : objectToStop(*member, m_assignment, tickets::Workflow(m_team), m_project);
        if (!objection) {
            const Result<> noted = Witness(m_input, m_project, m_team, *member, m_memory).noteEnd(m_assignment, m_map);
            return noted ? QString() : warningToUser(noted.error().message);
        }
        log(*objection);
        return toJsonText({{"decision", "block"}, {"reason", messageOf(*objection)}}, -1);
    }

    void log(const Denial &denial) const
    {
        // A denial stands though it cannot be logged.
        std::ignore =
            logDenial(m_project, {QDateTime::currentDateTimeUtc(), m_input.isSubagent() ? m_input.agentType : QString(),
                                  m_input.tool, m_assignment.tickets.value(0), denial});
    }

    const HookInput &m_input;
    const Project &m_project;
    Team m_team;
    Roster m_roster;
    Memory m_memory;
    std::optional<Error> m_fault;
    std::optional<surfaces::SurfaceMap> m_map;
    Assignment m_assignment;
};

// Claude Code puts these keys before the tool's arguments, so input that is cut off still shows who was calling.
QString answerUnreadable(const QByteArray &input, const Error &error)
{
    const qsizetype arguments = input.indexOf("\"tool_input\"");
    const QByteArray opening = arguments < 0 ? input : input.first(arguments);
    const bool isOtherEvent = opening.contains("\"PostToolUse\"") || opening.contains("\"Subagent");
    const bool fromSubagent = input.contains("\"agent_id\"");
    return fromSubagent && !isOtherEvent ? refusal(uncheckedBecause(error)) : warningToUser(error.message);
}

QString answerText(const QByteArray &bytes)
{
    const Result<HookInput> input = parseHookInput(bytes);
    if (!input)
        return answerUnreadable(bytes, input.error());

    // An agent that changes to another folder is still on the team of the one that Claude Code was started in.
    Project project = Project::around(qEnvironmentVariable("CLAUDE_PROJECT_DIR", input->folder));
    if (!project.hasTeam())
        project = Project::around(input->folder);
    const Result<std::optional<Team>> team = loadTeam(project.teamRoot());
    if (team && (!*team || !(*team)->guard))
        return {};
    return Hook(*input, project, team ? Result<Team>(**team) : fail(team.error())).answer();
}

} // namespace

QByteArray answerHook(const QByteArray &input)
{
    return answerText(input).toUtf8();
}

} // namespace muster::guard
