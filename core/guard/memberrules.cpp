#include "core/guard/memberrules.h"

#include "core/files/paths.h"
#include "core/guard/ignorerules.h"
#include "core/guard/otherswork.h"
#include "core/project/fileclass.h"
#include "core/project/layout.h"

#include <QDirIterator>
#include <QSet>

namespace muster::guard {
namespace {

// A folder is judged by the files in it, and a decision must not grow with the repository.
constexpr int kMostFilesVisited = 2000;

// The files that one command both makes and takes away again, as in `jq . a > a.new && mv a.new a`.
QSet<QString> passingFilesOf(const Effects &effects)
{
    QSet<QString> made;
    QSet<QString> passing;
    for (const Write &write : effects.writes) {
        if (!Write::removes(write.kind)) {
            made.insert(write.path);
            passing.remove(write.path);
        } else if ((made.contains(write.path) || isInClass(write.path, u"leftover"_s)) && !write.isVague()
                   && !QFileInfo::exists(expandWildcards(write.path).first())) {
            passing.insert(write.path);
        }
    }
    return passing;
}

class MemberCall
{
public:
    MemberCall(const HookInput &input, const RoleLimits &limits, const OthersWork &others, const Team &team,
               const Project &project)
        : m_input(input)
        , m_others(others)
        , m_viaShell(input.runsShell())
        , m_limits(limits)
        , m_member(limits.member())
        , m_team(team)
        , m_project(project)
        , m_ignoreRules(project)
    {}

    /// The project's files that the writes so far would change.
    QStringList changed;

    Objection objectTo(const Effects &effects)
    {
        for (const GitChange &change : effects.gitChanges) {
            if (Objection objection = objectTo(change))
                return objection;
        }
        if (!effects.packageChanges.isEmpty() && m_member.ceiling.forbidden.contains(u"dependency")) {
            const QString command = effects.packageChanges[0].words.mid(0, 2).join(u' ');
            return Denial{
                Rule::Ceiling, command,
                u"`%1` changes a dependency, which is above the ceiling of %2. Stop and hand the task up in your report."_s
                    .arg(command, m_member.name)};
        }
        const QSet<QString> passing = passingFilesOf(effects);
        for (const Write &write : effects.writes) {
            if (Objection objection = passing.contains(write.path) ? Objection() : objectTo(write))
                return objection;
        }
        return {};
    }

private:
    [[nodiscard]] Objection objectTo(const GitChange &change) const
    {
        const Location::Area area = locate(m_project, change.folder).area;
        if (m_member.duty == Duty::Committer || area == Location::Scratch
            || (change.subcommand == u"restore" && m_others.wasSentBack()))
            return {};
        const QString command = u"git "_s + change.subcommand;
        if (m_team.follows(u"single-committer"_s)) {
            const QString seat = Roster(m_team).seat(Duty::Committer);
            return Denial{
                Rule::Committer, command,
                u"`%1` changes git state, which on this team only %2 does. Leave your work uncommitted and say so in your report."_s
                    .arg(command, seat.isEmpty() ? u"the "_s + m_team.preset().lead : seat)};
        }
        if (m_member.duty == Duty::Builder || change.namesFiles)
            return {};
        return Denial{Rule::Duty, command,
                      u"%1, and `%2` changes the repository. %3"_s.arg(m_limits.remit(), command, m_limits.advice())};
    }

    [[nodiscard]] bool writesCode() const { return m_member.duty == Duty::Builder || m_member.duty == Duty::Tester; }

    Objection objectTo(const Write &write)
    {
        if (const Location target =
                write.kind == Write::Restore ? locate(m_project, write.path) : Location{Location::Scratch};
            target.area != Location::Scratch) {
            const bool isFolder = QFileInfo(write.path).isDir();
            if (Objection objection = isFolder || writesCode() ? m_others.objectToRestore(target, write) : Objection();
                objection || (isFolder && (writesCode() || m_member.duty == Duty::Committer)))
                return objection;
        }
        // What only running the command would tell is seen when the member stops.
        if ((write.byGit && m_member.duty == Duty::Committer) || write.path.startsWith(kUnknown)
            || (write.isVague() && writesCode()))
            return {};
        // `cp src/*.go out/` makes a file in out/ for each one in src/.
        if (!write.source.isEmpty() && write.path.endsWith(write.source.section(u'/', -1))) {
            for (const QString &source : expandWildcards(write.source)) {
                if (Objection objection =
                        objectToPath(write, write.path.section(u'/', 0, -2) + u'/' + source.section(u'/', -1), source))
                    return objection;
            }
            return {};
        }
        for (const QString &path : m_viaShell ? expandWildcards(write.path) : QStringList{write.path}) {
            if (Objection objection = objectToPath(write, path, write.source))
                return objection;
        }
        return {};
    }

    Objection objectToPath(const Write &write, const QString &path, const QString &source)
    {
        const Location location = locate(m_project, path, write.kind);
        // Seen from a link's own name too, for a team file that is kept somewhere else.
        if (holdsTeamFile(m_project.layout(), location, write.kind)
            || (QFileInfo(path).isSymLink()
                && holdsTeamFile(m_project.layout(), locate(m_project, path, Write::Remove))))
            return m_others.takesBackOwn(location, {Write::Change})
                       ? Objection()
                       : Denial{
                             Rule::TeamFiles, location.shown(),
                             u"No member changes a spec, the team file, an agent file, the surface map or the hook settings, so leave %1 as it is. %2"_s
                                 .arg(location.shown(), m_limits.advice())};
        if (Objection objection = m_others.objectToLostRounds(location, write, m_input))
            return objection;
        if (!m_limits.restrictsFiles() || location.area == Location::Scratch || isByProduct(location, write))
            return {};

        const QFileInfo folder(source.isEmpty() ? location.absolute() : source);
        if (m_viaShell && folder.isDir() && !folder.isSymLink() && !location.isVague())
            return objectToContents(write, folder.filePath(), location, !source.isEmpty());
        if (Objection objection = m_limits.objectTo(location))
            return m_others.takesBackOwn(location, write) ? Objection() : objection;
        return count(location);
    }

    Objection objectToContents(const Write &write, const QString &folder, const Location &target, bool copies)
    {
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
             entries.hasNext() && m_visited < kMostFilesVisited; ++m_visited) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = target.absolute() + u'/' + entry.fileName();
            if (write.kind == Write::Restore
                && (entry.fileName() == u".git" || entry.fileName() == u".claude"
                    || path.endsWith(m_project.layout().ticketsFolder)))
                continue;
            if (Objection objection = objectToPath(write, path, copies ? entry.filePath() : QString()))
                return objection;
        }
        return {};
    }

    // Building and testing is everyone's job, and so is clearing up after it.
    bool isByProduct(const Location &location, const Write &write)
    {
        if (!m_viaShell || location.area != Location::Project
            || isInside(location.path, m_project.layout().ticketsFolder) || location.path.isEmpty())
            return false;
        const bool isLeftover = !QFileInfo::exists(location.absolute())
                                && (isInClass(location.path, u"leftover"_s) || isInClass(location.path, u"cache"_s));
        return isLeftover || (Write::removes(write.kind) && isInClass(location.path, u"cache"_s))
               || m_ignoreRules.ignores(location.checkout, location.path);
    }

    Objection count(const Location &location)
    {
        if (m_member.ceiling.files == 0 || m_limits.isOwnRecord(location))
            return {};
        if (!changed.contains(location.path))
            changed.append(location.path);
        return m_limits.objectToCount(changed);
    }

    const HookInput &m_input;
    const OthersWork &m_others;
    bool m_viaShell;
    const RoleLimits &m_limits;
    const Role &m_member;
    const Team &m_team;
    const Project &m_project;
    IgnoreRules m_ignoreRules;
    int m_visited = 0;
};

} // namespace

Objection objectToMember(const HookInput &input, const Caller &caller, const Effects &effects, const RoleLimits &limits,
                         const Team &team, const Project &project, Memory &memory)
{
    const QStringList key = {u"changed"_s, caller.id};
    const QStringList earlier =
        limits.member().ceiling.files > 0 ? memory.recall(key).split(QChar::Null, Qt::SkipEmptyParts) : QStringList();
    const OthersWork others(caller, limits, project, memory);
    MemberCall call(input, limits, others, team, project);
    call.changed = earlier;
    Objection objection = call.objectTo(effects);
    if (!objection && call.changed != earlier)
        memory.store(key, call.changed.join(QChar::Null));
    return objection;
}

} // namespace muster::guard
