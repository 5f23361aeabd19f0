#include "core/staffing/generation/hooks.h"

#include "core/base/tr.h"
#include "core/claude/settings.h"
#include "core/files/jsonedit.h"
#include "core/files/paths.h"
#include "core/guard/health.h"
#include "core/guard/installation.h"
#include "core/project/git.h"

#include <QFileInfo>

namespace muster::generation {
namespace {

using guard::isGuardHook;
using guard::kProgramVariable;

bool runsMuster(const Team &team)
{
    return team.guard || team.follows(u"mcp"_s);
}

// Leaves the group at `keep`, and returns whether anything went.
bool removeGuardFrom(Json &groups, const Json *keep)
{
    Json rest = Json::array();
    bool kept = false;
    for (Json group : groups) {
        const Json &hooks = valueAt(group, "hooks");
        if (keep && !kept && group == *keep) {
            kept = true;
        } else if (hooks.is_array() && std::ranges::any_of(hooks, isGuardHook)) {
            auto &list = group["hooks"].get_ref<Json::array_t &>();
            std::erase_if(list, isGuardHook);
            if (list.empty())
                continue;
        }
        rest.push_back(group);
    }
    return std::exchange(groups, rest) != rest;
}

Result<> mergeHooks(Json &settings, const Json &wanted)
{
    Json hooks = settings.value("hooks", Json::object());
    if (!hooks.is_object())
        return fail(Tr::tr("\"%1\" must be a JSON object, in braces").arg(u"hooks"_s));
    const Json before = hooks;
    for (const auto &[event, groups] : before.items()) {
        if (!groups.is_array())
            return fail(Tr::tr("\"%1\" must be a list, or Claude Code runs none of the file's hooks")
                            .arg(QString::fromStdString(event)));
        if (removeGuardFrom(hooks[event], wanted.contains(event) ? &wanted[event][0] : nullptr) && hooks[event].empty()
            && !wanted.contains(event))
            hooks.erase(event);
    }
    for (const auto &[event, groups] : wanted.items()) {
        if (std::ranges::count(hooks[event], groups[0]) == 0)
            hooks[event].push_back(groups[0]);
    }
    if (hooks.empty() && !before.empty())
        settings.erase("hooks");
    else if (hooks != before)
        settings["hooks"] = hooks;
    return {};
}

Result<> mergeProgram(Json &settings, const QString &program)
{
    const Json &variables = valueAt(settings, "env");
    if (!variables.is_null() && !variables.is_object())
        return fail(Tr::tr("\"%1\" must be a JSON object, in braces").arg(u"env"_s));
    if (!program.isEmpty())
        settings["env"][kProgramVariable] = program;
    else if (variables.contains(kProgramVariable) && settings["env"].erase(kProgramVariable) > 0
             && settings["env"].empty())
        settings.erase("env");
    return {};
}

Result<> planSettings(Plan &plan, const QString &file, const Team &team, const std::optional<QString> &program)
{
    const bool isolates = team.follows(u"worktrees"_s) && !program;
    MUSTER_LET(original, plan.read(file));
    if (!runsMuster(team) && !isolates && !original.value_or(QString()).contains(QLatin1StringView(kProgramVariable)))
        return {};

    return planJsonEdit(plan, file, [&](Json &settings) -> Result<> {
        MUSTER_TRY(mergeHooks(settings, team.guard ? guard::guardHooks() : Json::object()));
        // Otherwise a worktree starts from the remote's default branch, without the tickets merged so far.
        if (isolates && !settings.contains("worktree"))
            settings["worktree"] = {{"baseRef", "head"}};

        return program ? mergeProgram(settings, runsMuster(team) ? *program : QString()) : Result<>();
    });
}

// In .claude/.gitignore, which holds before `git init` and for every teammate.
Result<> planIgnoringLocalSettings(Plan &plan)
{
    const QString file = u".claude/.gitignore"_s;
    const QString name = QFileInfo(kLocalSettingsFile).fileName();
    MUSTER_LET(original, plan.read(file));
    QString text = original.value_or(QString());
    if (!text.split(u'\n').contains(name))
        text += (text.isEmpty() || text.endsWith(u'\n') ? u""_s : u"\n"_s) + name + u'\n';

    // Git fails here for a file that it does not track, and so it does where there is no repository.
    if (QFileInfo::exists(plan.root() + u'/' + kLocalSettingsFile)
        && runGit(plan.root(), {u"ls-files"_s, u"--error-unmatch"_s, kLocalSettingsFile}).has_value())
        plan.addNotice(
            Tr::tr("%1 holds a path on this machine but is tracked by git; untrack it with `git rm --cached %1`.")
                .arg(kLocalSettingsFile));
    return plan.write(file, text);
}

} // namespace

Result<> planGuard(Plan &plan, const Team &team)
{
    // Claude Code reads only the local file when it starts in a subfolder, and runs a hook that both have once.
    MUSTER_TRY(planSettings(plan, kSharedSettingsFile, team, std::nullopt));
    MUSTER_TRY(planSettings(plan, kLocalSettingsFile, team, siblingProgram(u"muster"_s)));
    for (const Problem &problem : team.guard ? guard::checkSettings(plan.root()) : Problems()) {
        if (guard::switchesGuardOff(problem, plan.root()))
            plan.addNotice(Tr::tr("The guard is off until this is mended. %1: %2")
                               .arg(displayPath(problem.path, plan.root()), problem.message));
    }
    return runsMuster(team) ? planIgnoringLocalSettings(plan) : Result<>();
}

} // namespace muster::generation
