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
    return QString::fromUtf8(runGitUnfiltered(folder, arguments).value_or(QByteArray()))
        .split(QChar::Null, Qt::SkipEmptyParts);
}

} // namespace

bool OthersWork::wasChangedBefore(const QString &path) const
{
    const std::optional<Snapshot> snapshot = Snapshot::recall(m_memory, m_caller.id);
    return !snapshot || snapshot->uncommitted.contains(path);
}

Objection OthersWork::objectToRestore(const Location &folder, const Write &write) const
{
    const QString place = folder.absolute();
    QStringList paths = pathsFromGit(place, {u"diff"_s, u"--name-only"_s, u"--relative"_s, u"-z"_s, u"--no-renames"_s,
                                             u"--ignore-submodules"_s, u"HEAD"_s});
    if (write.takesUntracked)
        paths += pathsFromGit(place, {u"ls-files"_s, u"-oz"_s, u"--exclude-standard"_s});
    QStringList others;
    for (const QString &path : std::as_const(paths)) {
        const Location file = locate(m_project, place + u'/' + path, Write::Remove);
        const bool isOwn = m_limits.restrictsFiles() && m_limits.member().duty != Duty::Committer
                               ? !m_limits.objectTo(file) || takesBackOwn(file, write)
                               : !wasChangedBefore(file.path);
        if (!isOwn || isInside(file.path, kTicketsFolder))
            others.append(file.shown());
    }
    if (others.isEmpty())
        return {};
    return Denial{
        Rule::OthersWork, others[0],
        u"This would take away uncommitted work that is not yours: %1%2. To see the code without your change, use `git "
        u"diff HEAD`, "
        u"`git show HEAD:<path>`, or a copy: `d=$(mktemp -d) && git archive HEAD | tar -x -C \"$d\"`. To take back your own, name each file."_s
            .arg(others.mid(0, 3).join(u", "_s), others.size() > 3 ? u", …"_s : QString())};
}

Objection OthersWork::objectToLostRounds(const Location &file, const Write &write, const HookInput &input) const
{
    const QStringList parts = ticketPartsOf(file.path);
    const bool isRecord = (parts.size() == 2 && parts[1] == m_limits.report()) || file.path == kFactsFile;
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
        || (file.path == kFactsFile && input.tool == u"Edit"))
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
    return std::ranges::any_of(m_caller.assignment.tickets, [&](const QString &slug) {
        const QString text = Copies(m_project).textOf(ticketPath(slug, tickets::kChecksFile)).value_or(QString());
        return std::ranges::any_of(
            tickets::parseChecks(text).value_or(QList<tickets::Check>()), [&](const tickets::Check &check) {
                return m_limits.member().duty == Duty::Builder
                       && std::ranges::any_of(check.changes, [&](const tickets::FileChange &change) {
                              return change.isOutside && change.path == path;
                          });
            });
    });
}

bool OthersWork::takesBackOwn(const Location &file, const Write &write) const
{
    if (file.area != Location::Project || file.isVague())
        return false;
    if (wasToldToTakeBack(file.path))
        return true;
    if (isInside(file.path, kTicketsFolder))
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
