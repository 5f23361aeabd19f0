#include "core/team/teamfile.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/project/layout.h"
#include "core/team/catalog/fields.h"
#include "core/team/roster.h"

namespace muster {
namespace {

constexpr int kTeamFileVersion = 1;

Json teamToJson(const Team &team)
{
    Json packages = Json::array();
    for (const Package &package : team.packages)
        packages.push_back({{"path", package.path}, {"test_command", textOrNull(package.testCommand)}});
    Json practices = Json::object();
    for (const auto &[id, on] : team.practices.asKeyValueRange())
        practices[id.toStdString()] = on;

    return {{"version", kTeamFileVersion},
            {"name", team.name},
            {"description", textOrNull(team.description)},
            {"kind", team.kind},
            {"languages", team.languages},
            {"frameworks", team.frameworks},
            {"test_command", textOrNull(team.testCommand)},
            {"packages", packages},
            {"production", team.production},
            {"docs", team.docs},
            {"tickets_folder", team.layout.ticketsFolder},
            {"preset", team.presetId},
            {"bench", team.bench == Team::Bench::User ? "user" : "project"},
            {"guard", team.guard},
            {"practices", practices},
            {"skills", team.skills ? Json(*team.skills) : Json()},
            {"commands", team.commands},
            {"roles", team.roles},
            {"addons", team.addons},
            {"custom_roles", team.customRoles},
            {"role_changes", team.roleChanges}};
}

QStringList keysOf(const Json &object)
{
    QStringList keys;
    for (const auto &item : object.items())
        keys.append(QString::fromStdString(item.key()));
    return keys;
}

void warnOfUnknownKeys(const Json &object, const QStringList &known, QStringList &warnings)
{
    for (const QString &key : keysOf(object)) {
        if (known.contains(key))
            continue;
        const QString close = nearest(key, known);
        warnings.append(
            close.isEmpty()
                ? Tr::tr("the key \"%1\" is unknown and was ignored").arg(key)
                : Tr::tr("the key \"%1\" is unknown and was ignored; did you mean \"%2\"?").arg(key, close));
    }
}

// The objects of an array; null reads as none.
QList<Json> objectsAt(Fields &fields, const Json &answers, const char *key)
{
    const Json &value = valueAt(answers, key);
    if (value.is_null() || (value.is_array() && std::ranges::all_of(value, &Json::is_object)))
        return {value.begin(), value.end()};
    fields.refuse(key, Tr::tr("expected a list of objects"));
    return {};
}

Json objectAt(Fields &fields, const Json &answers, const char *key)
{
    const Json &value = valueAt(answers, key);
    if (!value.is_null() && !value.is_object())
        fields.refuse(key, Tr::tr("expected a JSON object, in braces"));
    return value.is_object() ? value : Json::object();
}

void readProject(Fields &fields, const Json &answers, Team &team)
{
    QString name;
    fields.text("name", name);
    if (!name.isEmpty())
        team.name = name;
    fields.text("description", team.description);
    if (valueAt(answers, "description").is_string() && team.description.isEmpty())
        fields.refuse("description", Tr::tr("say in one line what the project is"));
    fields.choice("kind", catalog::kindNames(), team.kind);
    // claude-stuffer has one list for both, so an answer for the languages alone replaces both.
    if (fields.has("languages"))
        team.frameworks.clear();
    fields.list("languages", team.languages);
    fields.list("frameworks", team.frameworks);
    QString testCommand;
    fields.text("test_command", testCommand);
    if (fields.has("test_command"))
        team.setTestCommand(testCommand);
    if (fields.has("packages"))
        team.packages.clear();
    for (const Json &package : objectsAt(fields, answers, "packages"))
        team.packages.append({textAt(package, "path"), textAt(package, "test_command")});
    fields.flag("production", team.production);
    fields.list("docs", team.docs);
    QString ticketsFolder = team.layout.ticketsFolder;
    fields.text("tickets_folder", ticketsFolder);
    if (const Result<Layout> layout = Layout::withTicketsIn(ticketsFolder))
        team.layout = *layout;
    else
        fields.refuse("tickets_folder", layout.error().message);
}

void readMethod(Fields &fields, const Json &answers, Team &team)
{
    QString preset = team.presetId;
    fields.choice("preset", catalog::presetIds(), preset);
    team.changeMethod(team.kind, preset);
    QString bench;
    fields.choice("bench", {u"user"_s, u"project"_s}, bench);
    if (!bench.isEmpty())
        team.bench = bench == u"user" ? Team::Bench::User : Team::Bench::Project;
    fields.flag("guard", team.guard);

    const Json practices = objectAt(fields, answers, "practices");
    if (fields.has("practices"))
        team.practices.clear();
    for (const auto &[key, on] : practices.items()) {
        const QString id = QString::fromStdString(key);
        if (!catalog::practiceIds().contains(id))
            fields.refuse("practices", unknownValueMessage(id, catalog::practiceIds()));
        else if (!on.is_boolean())
            fields.refuse("practices", id + u": "_s + Tr::tr("expected true or false, without quotes"));
        else
            team.practices.insert(id, on.get<bool>());
    }
}

void readWorkflows(Fields &fields, const Json &answers, Team &team)
{
    fields.flag("commands", team.commands);
    if (fields.has("skills"))
        team.skills.reset();
    if (valueAt(answers, "skills").is_null())
        return;
    fields.list("skills", team.skills.emplace());
    team.skills->removeDuplicates();
    const QStringList known = catalog::skillIds();
    for (const QString &id : std::as_const(*team.skills)) {
        if (!known.contains(id))
            fields.refuse("skills", unknownValueMessage(id, known));
    }
}

void readLineUp(Fields &fields, const Json &answers, Team &team)
{
    if (fields.has("kind") || fields.has("roles")) {
        team.roles = proposedRoles({team.kind}, team.preset());
        team.addons.clear();
        team.customRoles.clear();
    }
    if (!valueAt(answers, "roles").is_null())
        fields.list("roles", team.roles);
    fields.list("addons", team.addons);
    for (QStringList *ids : {&team.roles, &team.addons}) {
        for (QString &id : *ids)
            id = id.toLower();
        ids->removeDuplicates();
    }
    if (fields.has("custom_roles"))
        team.customRoles = objectsAt(fields, answers, "custom_roles");
    if (fields.has("role_changes"))
        team.roleChanges = objectAt(fields, answers, "role_changes");
}

// However it was typed, a custom role is saved as the wizard and the interview save it.
Json normalized(const Json &custom)
{
    Role role{.name = textAt(custom, "name").trimmed()};
    std::ignore = applyChanges(role, custom);
    Json entry = customRoleEntry(role);
    for (const auto &[key, value] : custom.items())
        entry.emplace(key, Json(value));
    return entry;
}

} // namespace

Result<Team> applyAnswers(Team team, const Json &answers, QStringList *warnings)
{
    Fields fields(answers);
    int version = kTeamFileVersion;
    fields.count("version", version);
    if (version > kTeamFileVersion)
        return fail(Tr::tr("version %1 is from a newer Muster; update Muster to use this file").arg(version));

    readProject(fields, answers, team);
    readMethod(fields, answers, team);
    readWorkflows(fields, answers, team);
    readLineUp(fields, answers, team);
    MUSTER_TRY(fields.result());
    MUSTER_TRY(validateTeam(team));
    for (Json &custom : team.customRoles)
        custom = normalized(custom);

    if (warnings) {
        warnOfUnknownKeys(answers, keysOf(teamToJson(team)), *warnings);
        for (const Json &custom : std::as_const(team.customRoles))
            warnOfUnknownKeys(custom, roleChangeKeys() << u"name"_s << u"override"_s, *warnings);
        for (const Json &changes : std::as_const(team.roleChanges))
            warnOfUnknownKeys(changes, roleChangeKeys() << u"retired"_s, *warnings);
    }
    return team;
}

Result<std::optional<Team>> loadTeam(const QString &root)
{
    const QString path = root + u'/' + kTeamFile;
    const Result<Json> json = readJson(path);
    if (!json && json.error().code == Error::NotFound)
        return std::nullopt;
    MUSTER_TRY(json);

    Result<Team> team = applyAnswers({}, *json);
    if (!team)
        return failAt(displayPath(path), team.error());
    const Json known = teamToJson(*team);
    for (const auto &[key, value] : json->items()) {
        if (!known.contains(key))
            team->otherKeys[key] = value;
    }
    return *team;
}

QString teamFileText(const Team &team)
{
    Json json = teamToJson(team);
    if (team.layout == Layout())
        json.erase("tickets_folder");
    json.update(team.otherKeys);
    return toJsonText(json);
}

} // namespace muster
