#pragma once

#include "core/project/layout.h"
#include "core/team/catalog/catalog.h"

namespace muster {

/// A part of a monorepo that is tested on its own.
struct Package
{
    QString path;
    QString testCommand; ///< To be run in `path`.

    bool operator==(const Package &) const = default;
};

/// The answers that staff a project: what .claude/muster.json holds. Roster says who that puts on the team.
struct Team
{
    enum class Bench { User, Project };

    QString name;
    QString description;
    QString kind;
    QStringList languages;
    QStringList frameworks;
    QString testCommand; ///< Empty where there is no test suite.
    bool production = false;
    QStringList docs;
    QList<Package> packages;
    Layout layout;

    QString presetId = catalog::kDefaultPreset;
    Bench bench = Bench::User;
    bool guard = true;
    /// Where the team departs from its preset's practices.
    QMap<QString, bool> practices;
    /// Nothing for those that fit the team.
    std::optional<QStringList> skills;
    bool commands = true;

    QStringList roles; ///< Catalog ids, as are the add-ons.
    QStringList addons;
    /// Each has "name", "description", changes for applyChanges(), and "override": true to replace a bench role.
    QList<Json> customRoles;
    /// A member's name -> changes for applyChanges(), and "retired": true to take a bench role off the team.
    Json roleChanges = Json::object();
    /// Keys of the team file that this version does not know, kept as they are.
    Json otherKeys = Json::object();

    [[nodiscard]] const catalog::Preset &preset() const { return *catalog::preset(presetId); }
    /// Empty, or "none" in any case, means no suite, and then the packages have none either.
    void setTestCommand(const QString &command);
    /// Whether the practice with that id is on.
    [[nodiscard]] bool follows(const QString &practice) const;
    void setPractice(const QString &practice, bool on);
    /// Swaps the roles proposed for the old kind and preset for those of the new; roles the user added stay.
    void changeMethod(const QString &newKind, const QString &newPresetId);
    /// Gives the member another level, and that level's model.
    void setLevel(const QString &member, Level level);
    /// What its export as a plugin is called.
    [[nodiscard]] QString pluginName() const;
    /// The role behind an agent's type, which in that plugin is "<plugin>:<role>".
    [[nodiscard]] QString roleOfType(const QString &type) const;
    /// Whether the bench and the routing rule live in the user's Claude folder.
    [[nodiscard]] bool sharesBench() const { return bench == Bench::User && preset().shared; }
};

/// An entry for Team::customRoles, with `role`'s name, summary, level and what it must know.
[[nodiscard]] Json customRoleEntry(const Role &role);

/// The catalog roles that a preset proposes for projects of these kinds.
[[nodiscard]] QStringList proposedRoles(const QStringList &kinds, const catalog::Preset &preset);

/// The add-ons worth offering to this team.
[[nodiscard]] QStringList offeredAddons(const Team &team, bool sensitive);

} // namespace muster
