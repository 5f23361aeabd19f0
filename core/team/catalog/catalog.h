#pragma once

#include "core/team/catalog/role.h"

#include <QMap>

/// The roles, kinds, presets, practices and skills in resources/. Each entry is parsed when first asked for, so that
/// the hook pays only for what it uses. Safe on any thread. A lookup gives nullptr for an unknown name.
namespace muster::catalog {

struct Kind
{
    QString name;
    QString title;
    QString summary;
    QStringList roles;
};

/// A role offered on top of a kind's, for a project with one of the traits in `when`: "production", "sensitive".
struct Addon
{
    QString role;
    QStringList when;
};

/// A way to run a team.
struct Preset
{
    QString id;
    QString title;
    QString summary;
    int order = 0;
    bool shared = false; ///< Its bench and routing rule can be installed once, for all of a user's projects.
    QString lead;        ///< What the main conversation is called.
    int kindRoles = 0;   ///< How many of the kind's roles it proposes.
    /// Each has "role", an id in the catalog, "name", and changes for applyChanges().
    QList<Json> bench;
    Json roleDefaults;            ///< Changes for the project's own roles, under any that they make themselves.
    QStringList ladder;           ///< Names of members, lowest rung first.
    QMap<QString, QString> seats; ///< A duty's name -> the member who does it on every ticket.
    QStringList practices;
    QString rulesTemplate;
};

/// A habit or safety rule that any team can switch on.
struct Practice
{
    QString id;
    QString title;
    QString summary;
    QMap<QString, QString> files; ///< Path in the project -> template to create it from.
    QString rulesTemplate;
    bool changesRoles = false; ///< The agents' files differ with it, so a bench shared between projects will not do.
};

/// A workflow or a body of knowledge that an agent loads when it needs it.
struct Skill
{
    QString id;
    QString title;
    QString summary;
    QString use;
    QString keywords; ///< As for a role.
    QString skip;
    // It fits a team that meets any of these four.
    bool always = false;
    QStringList roles; ///< Catalog ids.
    QStringList stack; ///< Languages and frameworks.
    bool production = false;
    bool needsTests = false;
    QString bodyTemplate;

    [[nodiscard]] QString description() const { return summary + u' ' + use + u' ' + skip; }
};

struct SlashCommand
{
    QString id;
    QString summary;
    QString hint; ///< What to type after it.
    QString bodyTemplate;
};

inline const QString kDefaultPreset = u"ladder"_s;

[[nodiscard]] QStringList roleIds();
[[nodiscard]] const Role *role(const QString &id);

[[nodiscard]] const QList<Kind> &kinds();
[[nodiscard]] QStringList kindNames();
[[nodiscard]] const Kind *kind(const QString &name);
[[nodiscard]] const QList<Addon> &addons();

[[nodiscard]] QStringList presetIds();
[[nodiscard]] const Preset *preset(const QString &id);
/// In the order in which they are offered.
[[nodiscard]] QList<const Preset *> presets();

[[nodiscard]] QStringList practiceIds();
[[nodiscard]] const Practice *practice(const QString &id);

[[nodiscard]] QStringList skillIds();
[[nodiscard]] const Skill *skill(const QString &id);

[[nodiscard]] QList<const SlashCommand *> slashCommands();

} // namespace muster::catalog
