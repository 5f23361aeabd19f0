#include "core/team/team.h"

#include "core/base/strings.h"
#include "core/team/roster.h"

#include <QRegularExpression>

namespace muster {

void Team::setTestCommand(const QString &command)
{
    testCommand = command.trimmed().compare(u"none", Qt::CaseInsensitive) == 0 ? QString() : command.trimmed();
    if (testCommand.isEmpty())
        packages.clear();
}

bool Team::follows(const QString &practice) const
{
    return practices.value(practice, preset().practices.contains(practice));
}

QString Team::pluginName() const
{
    return slugify(name + u" team"_s);
}

QString Team::roleOfType(const QString &type) const
{
    return type.contains(u':') && type.section(u':', 0, 0) == pluginName() ? type.section(u':', 1) : type;
}

void Team::setPractice(const QString &practice, bool on)
{
    if (on == preset().practices.contains(practice))
        practices.remove(practice);
    else
        practices.insert(practice, on);
}

void Team::changeMethod(const QString &newKind, const QString &newPresetId)
{
    if (newKind == kind && newPresetId == presetId)
        return;
    const QStringList proposedBefore = proposedRoles({kind}, preset());
    roles.removeIf([&](const QString &id) { return proposedBefore.contains(id); });
    kind = newKind;
    presetId = newPresetId;
    roles = proposedRoles({kind}, preset()) + roles;
    roles.removeDuplicates();
}

void Team::setLevel(const QString &member, Level level)
{
    const std::string key = member.toStdString();
    Json changes = roleChanges.value(key, Json::object());
    changes.erase("level");
    changes.erase("model");
    roleChanges[key] = changes;
    for (Json &custom : customRoles) {
        if (textAt(custom, "name") == member) {
            custom["level"] = nameOf(level);
            custom.erase("model");
        }
    }
    if (const std::optional<Role> role = Roster(*this).find(member); role && role->level != level)
        roleChanges[key]["level"] = nameOf(level);
    if (roleChanges[key].empty())
        roleChanges.erase(key);
}

Json customRoleEntry(const Role &role)
{
    return {{"name", role.name}, {"description", role.summary}, {"level", nameOf(role.level)}, {"knows", role.knows}};
}

QStringList proposedRoles(const QStringList &kinds, const catalog::Preset &preset)
{
    QStringList roles;
    for (const QString &name : kinds) {
        if (const catalog::Kind *kind = catalog::kind(name))
            roles += kind->roles;
    }
    roles.removeDuplicates();
    return roles.mid(0, preset.kindRoles);
}

QStringList offeredAddons(const Team &team, bool sensitive)
{
    static const QRegularExpression credentials(uR"(\b(auth|token|secret|login|payment|ssh|aws|api))"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    const QString words = (QStringList{team.description} + team.languages + team.frameworks).join(u' ');
    sensitive = sensitive || words.contains(credentials);

    QStringList offered;
    for (const catalog::Addon &addon : catalog::addons()) {
        const bool fits =
            (team.production && addon.when.contains(u"production")) || (sensitive && addon.when.contains(u"sensitive"));
        if ((fits || team.addons.contains(addon.role)) && !team.roles.contains(addon.role))
            offered.append(addon.role);
    }
    return offered;
}

} // namespace muster
