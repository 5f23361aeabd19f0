#include "core/staffing/generation/workflows.h"

#include "core/markdown/frontmatter.h"
#include "core/staffing/generation/prompts.h"
#include "core/team/catalog/template.h"
#include "core/team/skills.h"

namespace muster::generation {

QMap<QString, GeneratedFile> skillFiles(const Team &team)
{
    const Json values = teamValues(team);
    QMap<QString, GeneratedFile> files;
    for (const QString &id : skillsOf(team)) {
        const catalog::Skill &skill = *catalog::skill(id);
        files[id] = {u"%1/%2/SKILL.md"_s.arg(kSkillsFolder, id),
                     markdown::frontmatterText({{"name", id}, {"description", skill.description()}})
                         + u"\n# %1\n\n"_s.arg(skill.title) + renderText(skill.bodyTemplate, values)};
    }
    return files;
}

QMap<QString, GeneratedFile> commandFiles(const Team &team)
{
    if (!team.commands)
        return {};
    const Json values = teamValues(team);
    QMap<QString, GeneratedFile> files;
    for (const catalog::SlashCommand *command : catalog::slashCommands()) {
        // Only the user starts them, which also keeps their descriptions out of every turn.
        const Json fields = {
            {"description", command->summary}, {"argument-hint", command->hint}, {"disable-model-invocation", true}};
        files[command->id] = {u"%1/muster/%2.md"_s.arg(kCommandsFolder, command->id),
                              markdown::frontmatterText(fields) + u'\n' + renderText(command->bodyTemplate, values)};
    }
    return files;
}

} // namespace muster::generation
