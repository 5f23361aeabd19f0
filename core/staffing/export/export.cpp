#include "core/staffing/export/export.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/markdown/frontmatter.h"
#include "core/staffing/export/source.h"
#include "core/staffing/generation/instructions.h"
#include "core/staffing/generation/prompts.h"
#include "core/staffing/generation/workflows.h"
#include "core/team/catalog/template.h"
#include "core/team/teamblock.h"

#include <toml++/toml.h>

#include <sstream>

namespace muster::exporting {
namespace {

QString tomlText(const Json &fields)
{
    // No literal strings: toml++ 3.3 would end one early at three apostrophes in a prompt.
    constexpr auto flags = toml::format_flags::allow_multi_line_strings | toml::format_flags::allow_unicode_strings;
    std::ostringstream text;
    // A table for each key, since one table would sort them and bury the name under the prompt.
    for (const auto &[key, value] : fields.items()) {
        if (value.is_string())
            text << toml::toml_formatter(toml::table{{key, value.get<std::string>()}}, flags) << '\n';
    }
    return QString::fromStdString(text.str());
}

// `values` has "body", and whatever the shape's fields refer to.
QString fileText(const FileShape &shape, const Json &values)
{
    Json fields = shape.fields;
    for (Json &value : fields) {
        if (const QString text = textOf(value); text.startsWith(u'$'))
            value = valueAt(values, text.mid(1).toStdString());
    }
    if (shape.pathTemplate.endsWith(u".toml"))
        return tomlText(fields);
    return (fields.empty() ? QString() : markdown::frontmatterText(fields) + u'\n') + textAt(values, "body");
}

Json toolsFor(const Target &target, const AgentFields &agent)
{
    if (agent.hasAllTools() && agent.disallowedTools.isEmpty())
        return {};
    QStringList tools;
    for (const auto &[ours, theirs] : target.tools.asKeyValueRange()) {
        if (agent.canUse(ours) && !tools.contains(theirs))
            tools.append(theirs);
    }
    return tools;
}

// It only takes permissions away, so that the user's own settings decide the rest.
Json denialsFor(const Target &target, const SourceAgent &agent, const Layout &layout)
{
    const Json granted = toolsFor(target, agent.file.fields());
    Json denials;
    for (const QString &tool : target.tools) {
        if (granted.is_array() && !std::ranges::count(granted, Json(tool)))
            denials[tool.toStdString()] = "deny";
    }
    if (agent.duty != Duty::Builder && agent.duty != Duty::Tester) {
        const std::string tickets = '*' + layout.ticketsFolder.toStdString() + "/*";
        Json paths = {{"*", "deny"}, {tickets, "allow"}, {tickets + "/spec.md", "deny"}};
        if (agent.duty == Duty::Manager)
            paths.update({{"*PENDING.md", "allow"}, {"*docs/HANDOFFS.md", "allow"}});
        denials.emplace(target.tools.value(u"Edit"_s).toStdString(), std::move(paths));
    }
    return denials;
}

class Exporter
{
public:
    Exporter(Plan &plan, const Source &source, const Target &target, bool force)
        : m_plan(plan)
        , m_source(source)
        , m_target(target)
        , m_force(force)
        , m_values(generation::teamValues(source.team))
    {
        m_values.update({{"native", target.native},
                         {"plugin", source.team.pluginName()},
                         {"name_json", toJsonText(source.team.name, -1).trimmed()},
                         {"description_json", toJsonText(u"The team of "_s + source.team.name, -1).trimmed()}});
    }

    Result<> plan()
    {
        MUSTER_TRY(planInstructions());
        for (const SourceAgent &agent : m_source.agents)
            MUSTER_TRY(planAgent(agent));
        for (const SourcePage &skill : m_source.skills)
            MUSTER_TRY(planFile({m_target.skillsFolder + u"/{{name}}/SKILL.md"_s}, skill.name, skill.text));
        for (const SourcePage &command :
             m_target.command.pathTemplate.isEmpty() ? QList<SourcePage>() : m_source.commands)
            MUSTER_TRY(planCommand(command));
        for (const auto &[path, name] : m_target.files.asKeyValueRange())
            MUSTER_TRY(m_plan.create(path, renderTemplate(name, m_values)));
        m_plan.addNotice(u"%1: %2"_s.arg(m_target.title, m_target.limits));
        return {};
    }

private:
    [[nodiscard]] QString relocated(QString text) const
    {
        return text.replace(generation::kSkillsFolder + u'/', m_target.skillsReference + u'/');
    }

    void noteIfTooLong(const QString &path, qsizetype size, int limit)
    {
        if (limit > 0 && size > limit)
            m_plan.addNotice(Tr::tr("%1 is longer than the %2 characters that %3 reads; shorten it.")
                                 .arg(path, QString::number(limit), m_target.title));
    }

    Result<> planFile(const FileShape &shape, const QString &name, const QString &text)
    {
        const QString path = renderText(shape.pathTemplate, {{"name", name}});
        noteIfTooLong(path, text.size(), shape.limit);
        return generation::planGeneratedFile(m_plan, {path, relocated(text)}, {}, m_force);
    }

    Result<> planInstructions()
    {
        Json values = m_values;
        values["rule"] = generation::routingRuleText(m_source.team);
        values["team"] = generation::teamBlockText(m_source.team);
        MUSTER_TRY(generation::planBlock(m_plan, m_target.instructions, kExportBlock,
                                         renderTemplate(u"export/instructions.md"_s, values).trimmed() + u'\n',
                                         u"# %1\n"_s.arg(markdown::inlineText(m_source.team.name))));
        MUSTER_LET(whole, m_plan.read(m_target.instructions));
        noteIfTooLong(m_target.instructions, whole.value_or(QString()).toUtf8().size(), m_target.instructionsLimit);
        return {};
    }

    Result<> planAgent(const SourceAgent &agent)
    {
        // Claude Code accepts names with spaces and slashes, which other tools and file systems do not.
        const QString name = slugify(agent.file.name());
        if (name.isEmpty() || m_names.contains(name))
            return fail(Tr::tr("%1: give this agent a name of its own, in Latin letters").arg(agent.file.path));
        m_names.append(name);
        if (m_target.native)
            return planFile(m_target.agent, name, agent.file.text);

        static constexpr std::array efforts = {"low", "medium", "high"};
        const AgentFields &fields = agent.file.fields();
        const std::optional<Level> level = agent.file.level();
        const bool writes = fields.canUse(u"Write"_s) || fields.canUse(u"Edit"_s) || fields.canUse(u"Bash"_s);
        const bool confined = m_target.readOnlyDuties.contains(nameOf(agent.duty));
        QString body = agent.file.prompt().trimmed() + u'\n';
        if (confined)
            body += u'\n' + renderTemplate(u"export/read-only.md"_s, m_values);

        const Json values = {{"name", name},
                             {"description", fields.description.simplified()},
                             {"body", body},
                             {"effort", level ? Json(efforts.at(int(*level))) : Json()},
                             {"read_only", confined || !writes},
                             {"sandbox", confined || !writes ? Json("read-only") : Json()},
                             {"tools", toolsFor(m_target, fields)},
                             {"denials", denialsFor(m_target, agent, m_source.team.layout)}};
        return planFile(m_target.agent, name, fileText(m_target.agent, values));
    }

    Result<> planCommand(const SourcePage &command)
    {
        const AgentHeader header(command.text);
        const Json fields = header.fields();
        const QString body =
            command.text.mid(header.bodyOffset()).trimmed().replace(u"$ARGUMENTS"_s, m_target.arguments);
        const Json values = {{"prefixed_name", u"muster-"_s + command.name},
                             {"description", valueAt(fields, "description")},
                             {"hint", valueAt(fields, "argument-hint")},
                             {"body", body + u'\n'}};
        return planFile(m_target.command, command.name, fileText(m_target.command, values));
    }

    Plan &m_plan;
    const Source &m_source;
    const Target &m_target;
    bool m_force;
    Json m_values;
    QStringList m_names;
};

// The part of a path that is the same for every file of that shape.
QString folderOf(const FileShape &shape)
{
    return shape.pathTemplate.left(shape.pathTemplate.indexOf(u"{{")).section(u'/', 0, -2);
}

} // namespace

Result<Plan> planExport(const QString &root, const QList<Target> &tools, bool force)
{
    MUSTER_LET(source, readSource(root));
    QStringList titles;
    QStringList folders;
    for (const Target &target : tools) {
        titles.append(target.title);
        folders << folderOf(target.agent) << folderOf(target.command) << target.skillsFolder;
    }
    folders.removeAll(QString());
    folders.removeDuplicates();

    Plan plan(root, Tr::tr("Export to %1").arg(titles.join(u", "_s)));
    for (const Target &target : tools)
        MUSTER_TRY(Exporter(plan, source, target, force).plan());
    generation::noteOutOfDateFiles(plan);
    generation::noteFilesThatLeft(plan, folders);
    return plan;
}

} // namespace muster::exporting
