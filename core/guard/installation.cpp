#include "core/guard/installation.h"

namespace muster::guard {
namespace {

const QString kEachProgram = uR"(for m in "$MUSTER" muster; do )"_s;
const QString kNotice =
    u"Muster is not installed here, or does not start, so the rules of this team are not enforced."_s;

// One command for both shells that Claude Code may use: each takes the other's part for a comment. A program that is
// missing, broken or somebody else's lets the work go on. `otherwise` is a statement of both.
Json hookGroup(const QString &posixRun, const QString &otherwise, const char *matcher = nullptr)
{
    const QString command =
        u"echo `# <#` >/dev/null\n"_s + kEachProgram + uR"(command -v "$m" >/dev/null || continue; )"_s + posixRun
        + u"; done; "_s + otherwise + u"exit 0\n#> >$null\n"_s
        + uR"(try { & $(if ($env:MUSTER) { $env:MUSTER } else { 'muster' }) hook; if ($?) { exit 0 } } catch {}; )"_s
        + otherwise + u"exit 0"_s;
    Json group = matcher ? Json{{"matcher", matcher}} : Json::object();
    group["hooks"] = Json::array({{{"type", "command"}, {"command", command}, {"timeout", 30}}});
    return Json::array({group});
}

} // namespace

Json guardHooks()
{
    const QString run = uR"("$m" hook; break)"_s;
    // A guard that crashes on one call must not let that call through.
    const QString runOrBlock =
        uR"("$m" hook; case $? in 13[2-9]) echo 'Muster crashed on this call.' >&2; exit 2;; esac; break)"_s;
    const QString runIfMuster =
        uR"(case $("$m" hook --help 2>&1 </dev/null) in *'Claude Code'*) exec "$m" hook;; esac; break)"_s;
    const Json notice = {{"systemMessage", kNotice},
                         {"hookSpecificOutput", {{"hookEventName", "SessionStart"}, {"additionalContext", kNotice}}}};
    return {{"PreToolUse",
             hookGroup(runOrBlock, {},
                       "Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|Monitor|Agent|Task|SendMessage|mcp__.*")},
            {"PostToolUse", hookGroup(run, {}, "Read|Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|Agent|Task")},
            {"PostToolUseFailure", hookGroup(run, {}, "Bash|PowerShell|Agent|Task")},
            {"SubagentStart", hookGroup(run, {})},
            {"SubagentStop", hookGroup(run, {})},
            {"Stop", hookGroup(run, {})},
            {"SessionStart", hookGroup(runIfMuster, u"echo '%1'; "_s.arg(toJsonText(notice, -1).trimmed()))},
            {"UserPromptSubmit", hookGroup(run, {})}};
}

bool isGuardHook(const Json &hook)
{
    return textAt(hook, "command").contains(kEachProgram);
}

} // namespace muster::guard
