#include "core/staffing/adoption.h"

#include "core/base/strings.h"
#include "core/claude/mark.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/markdown/words.h"
#include "core/project/layout.h"
#include "core/team/roster.h"
#include "core/team/teamblock.h"
#include "core/team/teamfile.h"

#include <QDir>
#include <QRegularExpression>

namespace muster {
namespace {

// A role as claude-stuffer wrote it down.
struct StufferRole
{
    QString name;
    QString level;
    QString summary;
    QString file;
};

QString capture(const QString &text, const QString &pattern, int group = 1)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(group);
}

// The items of a line such as "Stack: Go, Shell.".
QStringList listedAfter(const QString &text, const QString &label)
{
    const QStringView items = valueLabelled(text, label);
    return splitList(items.chopped(items.endsWith(u'.') ? 1 : 0).toString().remove(u'`'));
}

// Empty where the file is missing, or is not claude-stuffer's.
Result<QString> stufferFile(const QString &root, const QString &name)
{
    MUSTER_LET(text, readTextOrEmpty(u"%1/%2/%3.md"_s.arg(root, kAgentsFolder, name)));
    return originOf(text) == Origin::Stuffer ? text : QString();
}

Result<QList<StufferRole>> rolesInBlock(const QString &root, const QString &block)
{
    static const QRegularExpression row(uR"(^- `([a-z][a-z0-9-]{1,40})` \([^;\n]*; (senior|mid|junior)\): (.+)$)"_s,
                                        QRegularExpression::MultilineOption);
    QList<StufferRole> roles;
    for (const QRegularExpressionMatch &match : row.globalMatch(block)) {
        MUSTER_LET(file, stufferFile(root, match.captured(1)));
        roles.append({match.captured(1), match.captured(2), match.captured(3), file});
    }
    return roles;
}

QList<StufferRole> rolesInFiles(const QString &root)
{
    QList<StufferRole> roles;
    for (const QFileInfo &info :
         QDir(root + u'/' + kAgentsFolder).entryInfoList({u"*.md"_s}, QDir::Files, QDir::Name)) {
        // Nothing says that it is claude-stuffer's, so one that cannot be read does not hold up staffing.
        const Result<QString> file = stufferFile(root, info.completeBaseName());
        if (!file)
            continue;
        const QString description = uR"(^description: .*\((senior|mid|junior), .*architect\)\. (.+)$)"_s;
        if (const QString summary = capture(*file, description, 2); !summary.isEmpty())
            roles.append({info.completeBaseName(), capture(*file, description), summary, *file});
    }
    return roles;
}

bool isAddon(const QString &name)
{
    return std::ranges::count(catalog::addons(), name, &catalog::Addon::role) > 0;
}

bool belongsToAKind(const QString &name)
{
    return std::ranges::any_of(catalog::kinds(), [&](const catalog::Kind &kind) { return kind.roles.contains(name); });
}

// claude-stuffer stores no kind: it is the one whose roles these are, the detected one on a tie.
QString kindWithRoles(const QStringList &roles, const QString &detected)
{
    const auto fit = [&](const catalog::Kind &kind) {
        const auto shared =
            std::ranges::count_if(kind.roles, [&](const QString &role) { return roles.contains(role); });
        // An add-on can join any kind, so it says the least.
        const bool ownRole = std::ranges::any_of(
            kind.roles, [&](const QString &role) { return roles.contains(role) && !isAddon(role); });
        return std::tuple(ownRole, shared, shared > 0 && shared == kind.roles.size(), kind.name == detected);
    };
    return std::ranges::max(catalog::kinds(), {}, fit).name;
}

void recoverProject(Team &team, const QString &file)
{
    // The frontmatter says where the name ends, which the opening sentence cannot if the name has a colon.
    const QString name = capture(file, uR"(^description: .+? for (.+) \((?:senior|mid|junior), )"_s);
    const QString description =
        capture(file, uR"(^You are the .+? for %1: (.+)$)"_s.arg(QRegularExpression::escape(name)));
    if (!name.isEmpty())
        team.name = name;
    if (!description.isEmpty())
        team.description = description;
    if (const QStringList stack = listedAfter(file, u"Stack"_s); !stack.isEmpty()) {
        team.languages = stack;
        team.frameworks.clear();
    }
    if (const QString command = capture(file, u"^Tests: run `(.+?)`"_s); !command.isEmpty())
        team.testCommand = command;
    team.docs = listedAfter(file, u"Read first"_s);
}

Json customRoleOf(const Team &team, const StufferRole &role)
{
    QStringList knows = listedAfter(role.file, u"Read first"_s) + listedAfter(role.file, u"Know"_s);
    knows.removeIf([&](const QString &item) { return team.docs.contains(item); });
    Json custom =
        customRoleEntry({.name = role.name, .summary = role.summary, .level = *levelNamed(role.level), .knows = knows});
    if (Roster(Team()).names().contains(role.name))
        custom["override"] = true;
    return custom;
}

void recoverTeam(Team &team, const QList<StufferRole> &roles, const QString &block)
{
    const auto isCustom = [](const StufferRole &role) { return !belongsToAKind(role.name) && !isAddon(role.name); };
    // A custom role's documents are mixed with the project's, so a catalog role's file is the better witness.
    const StufferRole witness = std::ranges::max(
        roles, {}, [&](const StufferRole &role) { return std::pair(!role.file.isEmpty(), !isCustom(role)); });
    if (!witness.file.isEmpty())
        recoverProject(team, witness.file);
    const QString said = block.isEmpty() ? witness.file : block;
    team.production = !capture(said, u"^(?:- )?(Production):"_s).isEmpty();
    if (!capture(said, u"^(?:- )?(No test suite)"_s).isEmpty())
        team.setTestCommand({});

    QStringList names;
    for (const StufferRole &role : roles)
        names.append(role.name);
    team.kind = kindWithRoles(names, team.kind);
    team.roles.clear();
    for (const StufferRole &role : roles) {
        if (isCustom(role)) {
            team.customRoles.append(customRoleOf(team, role));
            continue;
        }
        const bool added = isAddon(role.name) && !catalog::kind(team.kind)->roles.contains(role.name);
        (added ? team.addons : team.roles).append(role.name);
        team.setLevel(role.name, *levelNamed(role.level));
    }
}

} // namespace

Team proposeTeam(const detection::Facts &facts)
{
    Team team{.name = facts.name,
              .description = facts.description,
              .kind = facts.kind,
              .languages = facts.languages,
              .frameworks = facts.frameworks,
              .testCommand = facts.testCommand,
              .production = facts.production,
              .docs = facts.docs,
              .packages = facts.packages};
    team.roles = proposedRoles({facts.kind}, team.preset());
    return team;
}

Result<StartingPoint> findStartingPoint(const QString &root, const std::stop_token &stop)
{
    MUSTER_LET(saved, loadTeam(root));
    MUSTER_LET(facts, detection::detect(root, stop));
    if (saved)
        return StartingPoint{*saved, StartingPoint::Saved, facts};

    StartingPoint start{proposeTeam(facts), StartingPoint::Detected, facts};
    MUSTER_LET(block, readBlock(instructionsPath(root), kTeamBlock));
    const QString stufferBlock = block && block->fromStuffer ? block->content : QString();
    MUSTER_LET(roles, stufferBlock.isEmpty() ? Result<QList<StufferRole>>(rolesInFiles(root))
                                             : rolesInBlock(root, stufferBlock));
    if (!roles.isEmpty()) {
        recoverTeam(start.team, roles, stufferBlock);
        start.source = StartingPoint::Adopted;
    }
    return start;
}

} // namespace muster
