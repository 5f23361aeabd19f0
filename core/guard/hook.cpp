#include "core/guard/hook.h"

#include "core/base/strings.h"
#include "core/guard/answers.h"
#include "core/guard/audit.h"
#include "core/guard/authorship.h"
#include "core/guard/company.h"
#include "core/guard/delivery.h"
#include "core/guard/health.h"
#include "core/guard/memberrules.h"
#include "core/guard/reminders.h"
#include "core/guard/safety.h"
#include "core/guard/shell/powershell.h"
#include "core/guard/spawnrules.h"
#include "core/guard/turns.h"
#include "core/markdown/words.h"
#include "core/team/teamfile.h"
#include "core/tickets/evidence/keptfiles.h"

#include <QDir>

namespace muster::guard {
namespace {

const QStringList kReviewKey = {u"review"_s};
const QString kReviewOwed = u"owed"_s;
const QString kReviewMentioned = u"mentioned"_s;

// A server's tool says what it does only by its name, and its paths may be on another machine.
Effects likelyEffectsOfServerTool(const HookInput &input)
{
    const QString name = input.tool.section(u"__"_s, 2).toLower();
    const auto says = [&](Phrases verbs) {
        return std::ranges::any_of(verbs, [&](QStringView verb) { return name.contains(verb); });
    };
    const bool removes = says({u"delete", u"remove"});
    Effects effects;
    for (const QStringView key :
         removes || says({u"write", u"edit", u"create", u"move", u"replace", u"append"})
             ? QList<QStringView>{u"path", u"file_path", u"filePath", u"relative_path", u"destination"}
             : QList<QStringView>()) {
        if (const QString path = input.argument(key); !path.isEmpty())
            effects.writes.append(
                {removes ? Write::RemoveTree : Write::Change, Call{.folder = input.folder}.absolute(path)});
    }
    return effects;
}

// What the tool would change.
Result<Effects> effectsOfCall(const HookInput &input)
{
    if (input.runsShell())
        return effectsOf(input.argument(u"command"), input.folder);
    if (input.tool == u"PowerShell")
        return effectsOf(shell::fromPowerShell(input.argument(u"command")), input.folder).value_or(Effects());
    if (!input.editsFile())
        return input.tool.startsWith(u"mcp__") ? likelyEffectsOfServerTool(input) : Effects();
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

class Hook : Scene
{
public:
    using Scene::Scene;

    QString answer()
    {
        if (input.event == u"PreToolUse")
            return beforeTool();
        if (input.event == u"SessionStart")
            return atSessionStart();
        if (fault)
            return {};
        // No event tells that an agent was interrupted or ran out of turns. These come next.
        if (input.event == u"UserPromptSubmit" || (input.event == u"Stop" && input.agentType.isEmpty())
            || (input.event.startsWith(u"PostToolUse") && input.startsAgent()))
            settleUnfinishedTurns(*this);
        if (input.event.startsWith(u"PostToolUse"))
            return afterTool();
        if (input.event == u"SubagentStart")
            return atAgentStart(*this);
        if (input.event == u"SubagentStop" || input.event == u"Stop")
            return atStop(*this);
        if (input.event != u"UserPromptSubmit")
            return {};
        noteAlive(project);
        const std::optional<Role> member = identify();
        return member ? atPrompt(*this, *member) : compactReminder(input.transcript) + takeReviewReminder();
    }

private:
    QString atSessionStart()
    {
        noteAlive(project);
        if (fault)
            return u"Muster cannot read the team, so subagents may write nothing until this is repaired: %1\n"_s.arg(
                fault->message);
        memory.forgetOldSessions();
        tickets::KeptFiles(project).forgetOld();
        putMusterOnPath();
        const std::optional<Role> member = identify();
        // A teammate in a terminal of its own gets no prompt that the hook sees. Compacting is no new start.
        if (member && !caller.isAssigned)
            std::ignore = atAgentStart(*this);
        const QString reminder = member ? roleReminder(*member, team) : startReminder(team, project);
        const Problems outdated = checkHooks(project.teamRoot());
        return outdated.isEmpty() ? reminder
                                  : moreContext(input.event, reminder + u"Tell the user: "_s + outdated[0].message,
                                                outdated[0].message);
    }

    QString beforeTool()
    {
        const bool dispatches = input.startsAgent() || input.tool == u"SendMessage";
        if (const Objection objection = dispatches ? objectToDispatch() : objectToChange()) {
            log(*objection);
            return refusal(*objection);
        }
        const QString failure = m_failure.isEmpty() ? memory.failure() : m_failure;
        return failure.isEmpty() ? failure : warningToUser(failure);
    }

    Objection objectToChange()
    {
        Result<Effects> effects = effectsOfCall(input);
        if (const std::optional<Role> member =
                !fault && canWriteAnywhere(input.tool, effects, team) ? identify() : std::nullopt) {
            QStringList folders;
            std::ranges::transform(effects.value_or(Effects()).calls, std::back_inserter(folders), &Call::folder);
            if (const Result<> noted = noteOthersChanges(*this, *member, folders); !noted)
                m_failure = noted.error().message;
        }
        if (effects && effects->writes.isEmpty() && effects->gitChanges.isEmpty() && effects->packageChanges.isEmpty())
            return {};
        if (Objection objection = effects ? Safety(input, *effects, team, project, memory).objection() : Objection())
            return objection;
        if (const Result<> rescued = effects ? rescueFromRemoval(project, *effects) : Result<>(); !rescued)
            return uncheckedBecause(rescued.error());
        // Other tools' files are only guessed, which will do for the safety rules. The rest is seen at the stop.
        if (effects && !input.runsShell() && !input.editsFile())
            effects->writes.removeIf([](const Write &write) { return !write.byGit; });
        if (effects && touchesOnlyScratch(*effects))
            return {};

        const std::optional<Role> member = identify();
        if (fault)
            return input.isSubagent() ? uncheckedBecause(*fault) : Objection();
        if (!member)
            return {};
        if (!effects)
            return uncheckedBecause(effects.error());
        if (const Result<> assigned = caller.isAssigned ? Result<>() : assignLate(*this, *member); !assigned)
            m_failure = assigned.error().message;
        const Result<RoleLimits> limits = RoleLimits::load(project, team, *member, caller.assignment.tickets, map);
        if (!limits)
            return uncheckedBecause(limits.error());
        return objectToMember(input, caller, *effects, *limits, team, project, memory);
    }

    [[nodiscard]] bool touchesOnlyScratch(const Effects &effects) const
    {
        return effects.gitChanges.isEmpty() && effects.packageChanges.isEmpty()
               && std::ranges::all_of(effects.writes, [this](const Write &write) {
                      const Location location = locate(project, write.path, write.kind);
                      return location.area == Location::Scratch
                             && !holdsTeamFile(project.layout(), location, write.kind);
                  });
    }

    Objection objectToDispatch()
    {
        const bool starts = input.startsAgent();
        const auto [type, call] = addresseeOf(input, memory);
        if (fault)
            return {};
        if (Objection objection = starts ? objectToCatchAll(type, team) : Objection())
            return objection;
        if (const std::optional<Role> parent = starts && type == u"fork" ? identify() : std::nullopt) {
            rememberAssignment(memory, call,
                               {parent->name, caller.assignment.tickets, caller.assignment.reportsBefore});
            return {};
        }

        const std::optional<Role> member = memberNamed(type);
        const QString prompt = input.argument(starts ? u"prompt" : u"message");
        if (!member)
            return {};
        const Dispatch dispatch =
            judgeDispatch(*member, input.argument(u"model"), ticketsNamedIn(prompt, project), team, project);
        caller.assignment.tickets = dispatch.tickets;
        if (dispatch.objection || (!starts && dispatch.tickets.isEmpty()))
            return dispatch.objection;
        Assignment assignment = assignmentOn(caller.assignment.tickets, project, roster.reportOf(*member));
        assignment.model = input.argument(u"model");
        rememberAssignment(memory, call, assignment);
        if (starts && !assignment.tickets.isEmpty())
            memory.store({kStarting, member->name, call}, call);
        if (member->duty == Duty::Reviewer)
            memory.store(kReviewKey, {});
        return {};
    }

    QString afterTool()
    {
        // A command that could not be followed has had its answer before it ran.
        const Result<Effects> effects = effectsOfCall(input);
        if (!effects)
            return {};
        const Safety safety(input, *effects, team, project, memory);
        safety.noteOutcome();
        const bool isMember = identify().has_value();
        if (input.event == u"PostToolUse")
            noteWrites(memory, caller, *effects);
        if (team.follows(u"review-reminder"_s) && safety.editsCode() && memory.recall(kReviewKey).isEmpty())
            memory.store(kReviewKey, kReviewOwed);
        const QString reminder = input.isSubagent() || isMember ? QString() : takeReviewReminder();
        return reminder.isEmpty() ? reminder : moreContext(input.event, reminder);
    }

    // Once for each stretch of edits between reviews.
    QString takeReviewReminder()
    {
        if (!team.follows(u"review-reminder"_s) || memory.recall(kReviewKey) != kReviewOwed)
            return {};
        memory.store(kReviewKey, kReviewMentioned);
        return reviewReminder(team);
    }

    QString m_failure;
};

// Claude Code puts these keys before the tool's arguments, so input that is cut off still shows who was calling.
QString answerUnreadable(const QByteArray &input, const Error &error)
{
    const qsizetype arguments = input.indexOf("\"tool_input\"");
    const QByteArray opening = arguments < 0 ? input : input.first(arguments);
    const bool isOtherEvent = opening.contains("\"PostToolUse") || opening.contains("\"Subagent");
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
