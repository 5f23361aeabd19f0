#include "core/team/surfaces/proposal.h"

#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/project/layout.h"
#include "core/team/roster.h"
#include "core/team/surfaces/mapedit.h"

#include <QDir>

#include <map>
#include <unordered_map>

namespace muster::surfaces {
namespace {

// The share of a folder's files that must be of one area for the folder to count as that area's.
constexpr double kMostFiles = 0.6;

struct Claim
{
    QString pattern;
    QString owner;
};

/// A folder -> a file name's suffix -> how many files below the folder have it.
using SuffixCounts = QMap<QString, QHash<QString, int>>;

/// The top folders, and those directly inside a container such as src/.
SuffixCounts countSuffixes(const FileList &files, const QStringList &containers, const Layout &layout)
{
    // Counted as bytes, since there may be hundreds of thousands of files but few folders and suffixes.
    std::map<std::string_view, std::unordered_map<std::string_view, int>> counts;
    const std::string ticketsFolder = layout.ticketsFolder.toStdString() + '/';
    std::string_view top;
    bool isContainer = false;
    for (const std::string_view path : files) {
        const size_t first = path.find('/');
        if (first == std::string_view::npos || path.starts_with(".claude/") || path.starts_with(ticketsFolder))
            continue;
        if (path.substr(0, first) != top) {
            top = path.substr(0, first);
            isContainer = containers.contains(QString::fromUtf8(top));
        }
        const size_t dot = path.rfind('.');
        const std::string_view suffix = dot == std::string_view::npos ? std::string_view() : path.substr(dot + 1);
        ++counts[top][suffix];
        if (const size_t second = path.find('/', first + 1); isContainer && second != std::string_view::npos)
            ++counts[path.substr(0, second)][suffix];
    }
    SuffixCounts folders;
    for (const auto &[folder, suffixes] : counts) {
        for (const auto &[suffix, count] : suffixes)
            folders[QString::fromUtf8(folder)][QString::fromUtf8(suffix).toLower()] += count;
    }
    return folders;
}

class OwnerFinder
{
public:
    OwnerFinder(const Roster &roster, const Json &areas)
    {
        const QList<Role> members = roster.projectRoles() + roster.bench();
        for (const Json &area : areas) {
            for (const QString &id : listAt(area, "roles")) {
                if (const auto member = std::ranges::find(members, id, &Role::id); member != members.end()) {
                    m_areas.append({member->name, listAt(area, "folders"), listAt(area, "suffixes")});
                    break;
                }
            }
        }
        const QList<Role> ladder = roster.ladder();
        QList<Role> builders = roster.projectRoles();
        builders.removeIf([](const Role &member) { return member.duty != Duty::Builder; });
        // A ladder of one is there to own the rest; the rungs of a longer one take turns on the same files.
        if (ladder.size() == 1 || builders.isEmpty())
            builders = ladder;
        m_mainBuilder = builders.isEmpty() ? kOrchestrator : std::ranges::max(builders, {}, &Role::level).name;
    }

    [[nodiscard]] const QString &mainBuilder() const { return m_mainBuilder; }

    /// Empty where the folder is nobody's area.
    [[nodiscard]] QString specialistFor(const QString &folder, const QHash<QString, int> &suffixes) const
    {
        for (const Area &area : m_areas) {
            if (area.folders.contains(folder.section(u'/', -1), Qt::CaseInsensitive))
                return area.owner;
        }
        const int total = std::accumulate(suffixes.begin(), suffixes.end(), 0);
        for (const Area &area : m_areas) {
            int count = 0;
            for (const QString &suffix : area.suffixes)
                count += suffixes.value(suffix);
            if (count >= kMostFiles * total)
                return area.owner;
        }
        return {};
    }

private:
    struct Area
    {
        QString owner;
        QStringList folders;
        QStringList suffixes;
    };

    QList<Area> m_areas;
    QString m_mainBuilder;
};

/// From the widest to the narrowest: each claim overrides those before it.
QList<Claim> proposeClaims(const Roster &roster, const FileList &files, const Layout &layout)
{
    const Json rules = readJsonResource(u"ownership.json"_s);
    const OwnerFinder finder(roster, valueAt(rules, "areas"));
    const SuffixCounts folders = countSuffixes(files, listAt(rules, "containers"), layout);

    QList<Claim> claims{{folders.isEmpty() ? u"**"_s : u"*"_s, finder.mainBuilder()}};
    for (const auto &[folder, suffixes] : folders.asKeyValueRange()) {
        if (const QString specialist = finder.specialistFor(folder, suffixes); !specialist.isEmpty())
            claims.append({patternFor(folder, true), specialist});
        else if (!folder.contains(u'/'))
            claims.append({patternFor(folder, true), finder.mainBuilder()});
    }
    for (const Role &member : roster.members()) {
        for (const QString &pattern : member.duty == Duty::Reviewer ? QStringList() : member.owns)
            claims.append({pattern, member.name});
    }
    for (QString pattern : listAt(rules, "lead"))
        claims.append({pattern.replace(kUsualTicketsFolder, layout.ticketsFolder), kOrchestrator});
    return claims;
}

QList<RosterRow> proposeRoster(const QString &root, const Roster &roster, const SurfaceMap &map)
{
    QStringList files = QDir(root + u'/' + kAgentsFolder).entryList({u"*.md"_s}, QDir::Files);
    QList<RosterRow> rows;
    for (const Role &member : roster.members()) {
        const bool installed = files.removeOne(member.name + u".md"_s) || roster.livesInProject(member);
        if (installed || map.surface(member.name))
            rows.append(rosterRowOf(member, installed, map));
    }
    for (const QString &file : std::as_const(files))
        rows.append({.id = QFileInfo(file).completeBaseName()});
    return rows;
}

} // namespace

Result<QString> proposeSurfaceMap(const QString &root, const Team &team, const FileList &files)
{
    const Roster roster(team);
    QString surfaces;
    for (const Claim &claim : proposeClaims(roster, files, team.layout)) {
        MUSTER_LET(edited, withOwner(surfaces, claim.pattern, claim.owner, files));
        surfaces = edited;
    }
    MUSTER_LET(map, parseSurfaceMap(surfaces));
    QString text = readResource(u"templates/surface-map.md"_s);
    for (const RosterRow &row : proposeRoster(root, roster, map)) {
        // An agent file whose name is no single word cannot have a row, and the map's check will name it.
        if (const Result<QString> added = withRosterRow(text, row))
            text = *added;
    }
    return text + u'\n' + surfaces;
}

} // namespace muster::surfaces
