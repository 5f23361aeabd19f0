#include "ui/team/teamstate.h"

#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/project/layout.h"
#include "core/staffing/generation/prompts.h"
#include "core/team/skills.h"
#include "core/team/surfaces/surfacemap.h"
#include "core/team/teamblock.h"

#include <QDir>

namespace muster::ui {
namespace {

QStringList sourcesOf(const TeamState &state)
{
    const QDir root(state.survey.root);
    QStringList paths{state.instructionsPath, userInstructionsPath(), userAgentsFolder(),
                      claudeConfigDir() + u"/settings.json"_s};
    for (const QString &name : {kAgentsFolder, kTeamFile, surfaces::surfaceMapPath(), u"AGENTS.md"_s,
                                kSharedSettingsFile, kLocalSettingsFile, u".claude/skills"_s})
        paths.append(root.filePath(name));
    for (const Agent &agent : state.survey.agents)
        paths.append(agent.path);
    for (const Problem &problem : state.problems)
        paths.append(problem.path);
    paths.removeDuplicates();
    return paths;
}

} // namespace

TeamState TeamState::read(const QString &root)
{
    TeamState state{.survey = check::Survey::of(root), .instructionsPath = muster::instructionsPath(root)};
    state.problems = check::checkProject(state.survey);
    const auto blockOrNothing = [&state](const QString &path, const QString &name) {
        const Result<std::optional<markdown::MarkedBlock>> found = readBlock(path, name);
        if (!found)
            state.blockError = found.error().message;
        return found && *found ? **found : markdown::MarkedBlock();
    };
    const markdown::MarkedBlock block = blockOrNothing(state.instructionsPath, kTeamBlock);
    state.teamBlock = block.content;
    state.blockLine = block.line;
    state.blockTokens = generation::estimateTokens(block.content);
    for (const QString &path : {state.instructionsPath, userInstructionsPath()})
        state.ruleTokens += generation::estimateTokens(blockOrNothing(path, kRulesBlock).content);
    for (const Agent &agent : std::as_const(state.survey.agents)) {
        if (agent.loads() && !agent.shadowed)
            state.descriptionTokens += generation::estimateTokens(agent.loaded.name + agent.loaded.description);
    }
    if (state.survey.team)
        state.descriptionTokens += generation::estimateTokens(skillDescriptions(*state.survey.team));
    state.sources = sourcesOf(state);
    return state;
}

} // namespace muster::ui
