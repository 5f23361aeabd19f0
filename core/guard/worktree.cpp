#include "core/guard/worktree.h"

#include "core/files/paths.h"
#include "core/files/save.h"
#include "core/tickets/ticket.h"

#include <QDir>

namespace muster::guard {
namespace {

// Enough for the builders that start at once, and no more, so that a long session copies no more than a short one.
constexpr qsizetype kNotedTickets = 16;
const QStringList kWorktreeTicketsKey = {u"worktree-tickets"_s};

QStringList notedTickets(Memory &memory)
{
    return memory.recall(kWorktreeTicketsKey).split(u'\n', Qt::SkipEmptyParts);
}

Result<> copyDocument(const QString &source, const QString &target)
{
    MUSTER_LET(bytes, readBytes(source));
    MUSTER_LET(current, readIfExists(target));
    // An agent that is resumed keeps its own report, and gets the amended spec and the review. A report that has grown
    // in the worktree is the only copy of what was added to it.
    const std::optional<tickets::ReportKind> report = tickets::reportKindOf(QFileInfo(target).fileName());
    if (current == bytes || (current && report && (report == tickets::ReportKind::Build || current->startsWith(bytes))))
        return {};
    QDir().mkpath(QFileInfo(target).path());
    return replaceFile(target, current, bytes);
}

} // namespace

void noteTicketsForWorktrees(Memory &memory, const QStringList &tickets)
{
    QStringList noted = tickets + notedTickets(memory);
    noted.removeDuplicates();
    memory.store(kWorktreeTicketsKey, noted.mid(0, kNotedTickets).join(u'\n'));
}

Result<> copyTicketsIntoWorktree(Memory &memory, const Workspace &workspace, const QString &folder)
{
    const QString checkout = workspace.locate(folder).checkout;
    if (!isInside(checkout, workspace.root() + u'/' + kWorktreesFolder))
        return {};
    for (const QString &slug : notedTickets(memory)) {
        const QString ticket = u"/%1/%2/"_s.arg(kTicketsFolder, slug);
        for (const QString &name :
             QDir(workspace.root() + ticket).entryList({u"*.md"_s}, QDir::Files | QDir::NoSymLinks)) {
            if (const QString target = resolvePath(checkout + ticket + name); isInside(target, checkout))
                MUSTER_TRY(copyDocument(workspace.root() + ticket + name, target));
        }
    }
    return {};
}

} // namespace muster::guard
