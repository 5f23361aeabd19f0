#include "core/guard/otherswork.h"

#include "core/files/paths.h"
#include "core/project/copies.h"
#include "core/project/fileclass.h"
#include "core/project/git.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

// Where git fails, the command that is being judged will too.
QStringList pathsFromGit(const QString &folder, const QStringList &arguments)
{
    return recordsOf(runGitUnfiltered(folder, arguments).value_or(QByteArray()));
}

Denial denialFor(const QStringList &paths)
{
    return {Rule::OthersWork, paths[0],
            u"This would take away uncommitted work that is not yours: %1%2. To see the code without your change, use "
            u"`git diff HEAD`, "
            u"`git show HEAD:<path>`, or a copy: `d=$(mktemp -d) && git archive HEAD | tar -x -C \"$d\"`. Take back "
            u"your own "
            u"change by editing, or with git for a file that only you have changed."_s.arg(
                paths.mid(0, 3).join(u", "_s), paths.size() > 3 ? u", …"_s : QString())};
}

} // namespace

bool OthersWork::wasChangedBefore(const QString &path) const
{
    const std::optional<Snapshot> snapshot = Snapshot::recall(m_memory, m_caller.id);
    return !snapshot || snapshot->uncommitted.contains(path);
}

// Whether the file had uncommitted work when the member came, beyond what its own ticket's earlier builds did.
bool OthersWork::holdsEarlierWork(const QString &path) const
{
    const std::optional<Snapshot> snapshot = Snapshot::recall(m_memory, m_caller.id);
    if (!snapshot || !snapshot->uncommitted.contains(path))
        return false;
    tickets::Digest content = snapshot->uncommitted[path];
    const QList<tickets::Check> checks = checksOf(m_caller.assignment, m_project);
    for (const tickets::Check &check : checks | std::views::reverse) {
        for (const tickets::FileChange &change : check.changes) {
            if (change.path == path && change.after == content)
                content = change.before;
        }
    }
    return content
           != tickets::contentDigest(filesAt(snapshot->root, u"HEAD"_s, {path}).value_or(QList<Contents>()).value(0));
}

bool OthersWork::wasSentBack() const
{
    return !m_memory.recall({kSentBack, m_caller.id}).isEmpty();
}

Objection OthersWork::objectToRestore(const Location &target, const Write &write) const
{
    if (!QFileInfo(target.absolute()).isDir())
        return holdsEarlierWork(target.path) && !wasToldToTakeBack(target.path) ? Objection(denialFor({target.shown()}))
                                                                                : Objection();
    const QString place = target.absolute();
    QStringList paths = pathsFromGit(place, {u"diff"_s, u"--name-only"_s, u"--relative"_s, u"-z"_s, u"--no-renames"_s,
                                             u"--ignore-submodules"_s, u"HEAD"_s});
    if (write.takesUntracked)
        paths += pathsFromGit(place, {u"ls-files"_s, u"-oz"_s, u"--exclude-standard"_s});
    QStringList others;
    for (const QString &path : std::as_const(paths)) {
        const Location file = locate(m_project, place + u'/' + path, Write::Remove);
        const bool isOwn = m_limits.restrictsFiles() && m_limits.member().duty != Duty::Committer
                               ? (!m_limits.objectTo(file) && !holdsEarlierWork(file.path)) || takesBackOwn(file, write)
                               : !wasChangedBefore(file.path);
        if (!isOwn || isInside(file.path, m_project.layout().ticketsFolder))
            others.append(file.shown());
    }
    return others.isEmpty() ? Objection() : denialFor(others);
}

Objection OthersWork::objectToLostRounds(const Location &file, const Write &write, const HookInput &input) const
{
    const QStringList parts = m_project.layout().ticketPartsOf(file.path);
    const bool isRecord =
        (parts.size() == 2 && parts[1] == m_limits.report()) || file.path == m_project.layout().factsFile();
    const bool replaces = write.kind == Write::Overwrite || write.kind == Write::Restore || Write::removes(write.kind);
    if (file.area != Location::Project || !isRecord || !(replaces || input.editsFile()))
        return {};
    const QString text = readTextOrEmpty(file.absolute()).value_or(QString());
    const QString before = m_caller.assignment.reportsBefore.value(parts[0], fingerprintOfReport(text));
    QString next;
    if (input.tool == u"Write")
        next = input.argument(u"content");
    else if (input.editsFile())
        next = QString(text).replace(input.argument(u"old_string"), input.argument(u"new_string"));
    // What is lost already is named at the stop, and has to be mendable. A fact may be corrected.
    if (!earlierPartOf(text, before) || earlierPartOf(next.remove(u'\r'), before)
        || (file.path == m_project.layout().factsFile() && input.tool == u"Edit"))
        return {};
    return Denial{
        Rule::OthersWork, file.shown(),
        u"%1 holds earlier rounds, which stay as they are. Append yours below them, with `>>` or by editing at its end."_s
            .arg(file.shown())};
}

bool OthersWork::wasToldToTakeBack(const QString &path) const
{
    if (m_memory.recall({kSentBack, m_caller.id}).split(QChar::Null).contains(path))
        return true;
    const auto isStray = [&](const tickets::FileChange &change) { return change.isOutside && change.path == path; };
    return m_limits.member().duty == Duty::Builder
           && std::ranges::any_of(checksOf(m_caller.assignment, m_project), [&](const tickets::Check &check) {
                  return std::ranges::any_of(check.changes, isStray);
              });
}

bool OthersWork::takesBackOwn(const Location &file, const Write &write) const
{
    if (file.area != Location::Project || file.isVague())
        return false;
    if (wasToldToTakeBack(file.path))
        return true;
    if (isInside(file.path, m_project.layout().ticketsFolder))
        return false;
    const bool hasSnapshot = Snapshot::recall(m_memory, m_caller.id).has_value();
    if (write.kind == Write::Restore && !write.takesUntracked)
        return m_limits.member().duty <= Duty::Tester
               && (hasSnapshot ? !wasChangedBefore(file.path) : isInClass(file.path, u"lock"_s));
    if (write.kind != Write::Restore && !Write::removes(write.kind))
        return false;
    const bool isNew = hasSnapshot
                           ? !wasChangedBefore(file.path)
                           : !QFileInfo::exists(file.absolute()) || isInClass(file.path, u"output"_s)
                                 || isInClass(file.path, u"leftover"_s) || QFileInfo(file.absolute()).isExecutable();
    return isNew && runGit(file.checkout, {u"ls-files"_s, u"--"_s, file.path}).value_or("unknown").isEmpty();
}

} // namespace muster::guard
