#include "core/tickets/evidence/ticketcode.h"

#include "core/project/copies.h"
#include "core/tickets/spec/specfiles.h"

#include <QDir>

namespace muster::tickets {
namespace {

// A member that started longer ago than this, and has not ended, has died.
constexpr qint64 kLongestTurn = std::chrono::milliseconds(std::chrono::hours(3)).count();

// Git may ignore the tickets. A build's report then comes home without its code, so that has to have changed too.
bool hasCodeAtHome(const Project &project, const Check &firstStart)
{
    const Result<Digests> now = digestsIn(project.home(), firstStart.files.keys());
    return now && *now != firstStart.files;
}

} // namespace

Checkout checkoutOfCode(const Project &project, const Ticket &ticket)
{
    if (project.checkouts().size() == 1)
        return project.own();
    const QString report = reportFileOf(ReportKind::Build);
    const Result<SharedFile> build =
        Copies(Project::at(project.home().root)).read(project.layout().ticketPath(ticket.slug, report));
    const bool isReportAtHome = build && build->isWhole && build->holders[0] == project.home();

    QList<Turn> turns = turnsOf(ticket.checks);
    turns.removeIf([&](const Turn &turn) { return !turn.end || turn.end->report != report || turn.end->round == 0; });
    if (turns.isEmpty())
        return build ? build->holders.last() : project.own();
    const auto worktree = std::ranges::find_if(project.checkouts(), [&](const Checkout &checkout) {
        return checkout.isLinked && checkout.name() == turns.last().end->worktree;
    });
    const bool isMerged = isReportAtHome && hasCodeAtHome(project, turns.first().first());
    return worktree == project.checkouts().end() || isMerged ? project.home() : *worktree;
}

QStringList entriesOfCode(const Project &project, const Ticket &ticket)
{
    QStringList entries;
    for (const QString &listed : ticket.spec.files)
        entries.append(QDir::isAbsolutePath(listed) ? project.relativePath(listed) : listed);
    entries.removeIf([&](const QString &entry) {
        return entry.isEmpty() || entry.startsWith(u"~/") || QDir::cleanPath(entry).startsWith(u"..")
               || isBookkeeping(project.layout(), entry);
    });
    const QStringList listed = entries;
    for (const Check &check : ticket.checks) {
        for (const FileChange &change : check.changes) {
            if (!change.isOutside && !coversAny(listed, change.path))
                entries.append(change.path);
        }
    }
    entries.removeDuplicates();
    return entries;
}

QList<Check> checksOfOthers(const Project &project, const QString &slug, qint64 since)
{
    const Copies copies(project, project.layout().ticketsFolder);
    QList<Check> others;
    for (const QString &other : copies.foldersIn(project.layout().ticketsFolder)) {
        const QString path = project.layout().ticketPath(other, kChecksFile);
        if (other == slug || std::ranges::none_of(project.checkouts(), [&](const Checkout &checkout) {
                return platform::statusOf(checkout.path(path)).modified >= since - kLongestTurn;
            }))
            continue;
        // What cannot be read is among that ticket's problems.
        const QList<Check> checks = parseChecks(copies.textOf(path).value_or(QString())).value_or(QList<Check>());

        for (const Turn &turn : turnsOf(checks)) {
            if (turn.last().time >= since - (turn.end ? 0 : kLongestTurn))
                others.append(turn.last());
        }
    }
    return others;
}

std::function<bool(const QString &)> namingOf(const Project &project, const QString &slug)
{
    const Copies copies(project);
    QString text;
    for (const QString &name : {kSpecFile, reportFileOf(ReportKind::Tests), reportFileOf(ReportKind::Build)})
        text += copies.textOf(project.layout().ticketPath(slug, name)).value_or(QString());
    return [text](const QString &path) { return text.contains(path.section(u'/', -1)); };
}

} // namespace muster::tickets
