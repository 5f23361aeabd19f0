#include "core/staffing/generation/instructions.h"

#include "core/files/paths.h"
#include "core/markdown/escape.h"
#include "core/markdown/markedblock.h"
#include "core/staffing/generation/prompts.h"
#include "core/team/teamblock.h"

#include <QDir>

namespace muster::generation {
namespace {

// Applies `edit` to the file's text, naming the file in any error.
Result<> planEdit(Plan &plan, const QString &path, const QString &opening,
                  const std::function<Result<QString>(const QString &)> &edit)
{
    MUSTER_LET(current, plan.read(path));
    const Result<QString> edited = edit(current.value_or(opening));
    if (!edited)
        return failAt(displayPath(QDir(plan.root()).absoluteFilePath(path)), edited.error());
    return plan.write(path, *edited);
}

} // namespace

Result<> planBlock(Plan &plan, const QString &path, const QString &name, const QString &content, const QString &opening)
{
    return planEdit(plan, path, opening, [&](const QString &text) { return markdown::withBlock(text, name, content); });
}

Result<> planProjectInstructions(Plan &plan, const Team &team)
{
    const QString path = instructionsPath(plan.root());
    QString opening = u"# %1\n"_s.arg(markdown::inlineText(team.name));
    // Claude Code reads AGENTS.md only while there is no CLAUDE.md.
    if (QFileInfo(plan.root() + u"/AGENTS.md"_s).isFile())
        opening += u"\n@AGENTS.md\n"_s;

    MUSTER_TRY(planBlock(plan, path, kTeamBlock, teamBlockText(team), opening));
    if (!team.sharesBench())
        return planBlock(plan, path, kRulesBlock, routingRuleText(team), opening);
    return planEdit(plan, path, opening, [](const QString &text) { return markdown::withoutBlock(text, kRulesBlock); });
}

Result<> planUserInstructions(Plan &plan, const Team &team)
{
    return planBlock(plan, userInstructionsPath(), kRulesBlock, routingRuleText(team), u"# Global instructions\n"_s);
}

} // namespace muster::generation
