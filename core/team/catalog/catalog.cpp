#include "core/team/catalog/catalog.h"

#include "core/team/catalog/entries.h"

namespace muster::catalog {
namespace {

Result<Role> loadRole(const QString &id, const markdown::Frontmatter &file)
{
    Role role{.id = id,
              .name = id,
              .group = textAt(file.fields, "group"),
              .keywords = textAt(file.fields, "keywords"),
              .workflow = textAt(file.fields, "workflow"),
              .rules = file.body.trimmed()};
    MUSTER_TRY(applyChanges(role, file.fields));
    return role;
}

Result<Preset> loadPreset(const QString &id, const markdown::Frontmatter &file)
{
    Preset preset{.id = id,
                  .title = textAt(file.fields, "title"),
                  .summary = textAt(file.fields, "summary"),
                  .order = file.fields.value("order", 0),
                  .shared = file.fields.value("shared", false),
                  .lead = textAt(file.fields, "lead"),
                  .kindRoles = file.fields.value("kind_roles", std::numeric_limits<int>::max()),
                  .roleDefaults = valueAt(file.fields, "role_defaults"),
                  .ladder = listAt(file.fields, "ladder"),
                  .seats = mapAt(file.fields, "seats"),
                  .practices = listAt(file.fields, "practices"),
                  .rulesTemplate = file.body};
    for (Json member : valueAt(file.fields, "bench")) {
        member.emplace("name", textAt(member, "role"));
        preset.bench.append(member);
    }
    return preset;
}

Result<Practice> loadPractice(const QString &id, const markdown::Frontmatter &file)
{
    return Practice{id,
                    textAt(file.fields, "title"),
                    textAt(file.fields, "summary"),
                    mapAt(file.fields, "files"),
                    file.body,
                    file.fields.value("changes_roles", false)};
}

Result<Skill> loadSkill(const QString &id, const markdown::Frontmatter &file)
{
    return Skill{.id = id,
                 .title = textAt(file.fields, "title"),
                 .summary = textAt(file.fields, "summary"),
                 .use = textAt(file.fields, "use"),
                 .keywords = textAt(file.fields, "keywords"),
                 .skip = textAt(file.fields, "skip"),
                 .always = file.fields.value("always", false),
                 .roles = listAt(file.fields, "roles"),
                 .stack = listAt(file.fields, "stack"),
                 .production = file.fields.value("production", false),
                 .needsTests = file.fields.value("tests", false),
                 .bodyTemplate = file.body};
}

Result<SlashCommand> loadSlashCommand(const QString &id, const markdown::Frontmatter &file)
{
    return SlashCommand{id, textAt(file.fields, "summary"), textAt(file.fields, "hint"), file.body};
}

template<typename T, typename Load>
QList<T> table(const QString &name, Load load)
{
    QList<T> rows;
    for (const Json &row : readJsonResource(name))
        rows.append(load(row));
    return rows;
}

} // namespace

QStringList roleIds()
{
    return idsIn(u"roles"_s);
}

const Role *role(const QString &id)
{
    return entry(u"roles"_s, id, loadRole);
}

const QList<Kind> &kinds()
{
    static const auto all = table<Kind>(u"kinds.json"_s, [](const Json &row) {
        return Kind{textAt(row, "name"), textAt(row, "title"), textAt(row, "summary"), listAt(row, "roles")};
    });
    return all;
}

QStringList kindNames()
{
    QStringList names;
    for (const Kind &each : kinds())
        names.append(each.name);
    return names;
}

const Kind *kind(const QString &name)
{
    const auto found = std::ranges::find(kinds(), name, &Kind::name);
    return found == kinds().end() ? nullptr : &*found;
}

const QList<Addon> &addons()
{
    static const auto all =
        table<Addon>(u"addons.json"_s, [](const Json &row) { return Addon{textAt(row, "role"), listAt(row, "when")}; });
    return all;
}

QStringList presetIds()
{
    return idsIn(u"presets"_s);
}

const Preset *preset(const QString &id)
{
    return entry(u"presets"_s, id, loadPreset);
}

QList<const Preset *> presets()
{
    QList<const Preset *> all;
    for (const QString &id : presetIds())
        all.append(preset(id));
    std::ranges::sort(all, {}, &Preset::order);
    return all;
}

QStringList practiceIds()
{
    return idsIn(u"practices"_s);
}

const Practice *practice(const QString &id)
{
    return entry(u"practices"_s, id, loadPractice);
}

QStringList skillIds()
{
    return idsIn(u"skills"_s);
}

const Skill *skill(const QString &id)
{
    return entry(u"skills"_s, id, loadSkill);
}

QList<const SlashCommand *> slashCommands()
{
    QList<const SlashCommand *> all;
    for (const QString &id : idsIn(u"commands"_s))
        all.append(entry(u"commands"_s, id, loadSlashCommand));
    return all;
}

} // namespace muster::catalog
