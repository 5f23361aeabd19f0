#include "ui/project/ticketstore.h"

#include "core/files/paths.h"
#include "core/project/worktrees.h"
#include "core/tickets/reader.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace muster::ui {
namespace {

using namespace std::chrono_literals;
using tickets::Ticket;

struct WatchList
{
    QHash<QString, QString> paths;
    bool missesOpenTickets = false;
};

QString nearestExisting(QString path)
{
    while (!QFileInfo::exists(path))
        path = QFileInfo(path).path();
    return path;
}

// A folder's watch tells of new and replaced files, but not of a file that is appended to.
QStringList pathsToWatch(const QString &root, const Ticket &ticket, const QStringList &worktrees)
{
    QStringList paths = ticket.sources;
    paths.append(root + u'/' + ticket.folder());
    for (const QString &worktree : ticket.logRow ? QStringList() : worktrees) {
        if (const QString folder = worktree + u'/' + ticket.folder(); QFileInfo::exists(folder))
            paths.append(folder);
    }
    return paths;
}

WatchList watchListOf(const QString &root, const tickets::Board &board, const QString &onShow)
{
    const QStringList worktrees = linkedWorktrees(root);
    QStringList shared = {root};
    for (const QString &file : {kTicketsFolder, tickets::kLogFile, tickets::kBacklogFile})
        shared.append(root + u'/' + file);
    for (const QString &worktree : worktrees)
        shared.append(worktree + u'/' + kTicketsFolder);
    if (const QString registry = worktreeRegistry(root); !registry.isEmpty())
        shared.append(registry);
    WatchList list;
    for (const QString &path : std::as_const(shared))
        list.paths.insert(nearestExisting(path), {});

    QList<const Ticket *> byUrgency;
    for (const Ticket &ticket : board.tickets)
        byUrgency.append(&ticket);
    std::ranges::sort(byUrgency, std::greater(), [&](const Ticket *ticket) {
        return std::tuple(ticket->slug == onShow, !ticket->logRow, ticket->modified, ticket);
    });
    for (const Ticket *ticket : std::as_const(byUrgency)) {
        const QStringList paths = pathsToWatch(root, *ticket, worktrees);
        if (list.paths.size() + paths.size() > TicketStore::kMostWatches) {
            list.missesOpenTickets = !ticket->logRow;
            break;
        }
        for (const QString &path : paths)
            list.paths.insert(path, ticket->slug);
    }
    return list;
}

} // namespace

struct TicketStore::Reading
{
    std::shared_ptr<const BoardState> state;
    QSet<QString> changed;
    QHash<QString, QString> paths; ///< To watch.
    bool missesOpenTickets = false;
};

const Ticket *BoardState::find(const QString &slug) const
{
    const auto found = std::ranges::lower_bound(board.tickets, slug, {}, &Ticket::slug);
    return found != board.tickets.end() && found->slug == slug ? &*found : nullptr;
}

TicketStore &TicketStore::of(OpenProject &project)
{
    auto *store = project.findChild<TicketStore *>();
    return store ? *store : *new TicketStore(project);
}

TicketStore::TicketStore(OpenProject &project)
    : QObject(&project)
    , m_project(project)
{
    m_burst.setSingleShot(true);
    m_burst.setInterval(60ms);
    m_sweep.setInterval(15s);
    connect(&m_burst, &QTimer::timeout, this, &TicketStore::read);
    connect(&m_sweep, &QTimer::timeout, this, &TicketStore::suspectAll);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &TicketStore::noticePath);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &TicketStore::noticePath);
    connect(&project, &OpenProject::filesChanged, this, &TicketStore::readSoon);
    connect(&project, &OpenProject::teamChanged, this, [this] {
        readSoon();
        m_pending->startAfresh = true;
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_state)
            suspectAll();
    });
}

void TicketStore::start()
{
    if (std::exchange(m_started, true))
        return;
    m_pending = Request();
    read();
}

tickets::Workflow TicketStore::workflow() const
{
    return tickets::Workflow::of(m_project.root(), m_project.team());
}

void TicketStore::setTicketOnShow(const QString &slug)
{
    m_onShow = slug;
    readSoon();
    m_pending->suspects.insert(slug);
}

void TicketStore::noticePath(const QString &path)
{
    // A watch ends silently when its file is replaced, so each is renewed after it has fired.
    const QString slug = m_watched.take(path);
    m_watcher.removePath(path);
    readSoon();
    if (!slug.isEmpty())
        m_pending->changed.insert(slug);
    else if (path != m_project.root() && !isInside(path, m_project.root() + u'/' + kTicketsFolder))
        m_pending->suspectAll = true;
}

void TicketStore::suspectAll()
{
    readSoon();
    m_pending->suspectAll = true;
}

void TicketStore::readSoon()
{
    if (!m_pending)
        m_pending = Request();
    if (m_started && !m_burst.isActive())
        m_burst.start();
}

void TicketStore::read()
{
    if (m_job.isRunning() || !m_pending)
        return;
    const auto work = [root = m_project.root(), team = m_project.team(), earlier = m_state, onShow = m_onShow,
                       request = *std::exchange(m_pending, std::nullopt)](const std::stop_token &stop) {
        const auto state = std::make_shared<BoardState>(tickets::Workflow::of(root, team));
        const bool afresh =
            !earlier || request.startAfresh || earlier->workflow.hasTests() != state->workflow.hasTests();
        const tickets::Board before = earlier ? earlier->board : tickets::Board();
        const QStringList worktrees = linkedWorktrees(root);
        QSet<QString> changed = request.changed;
        for (const Ticket &ticket : before.tickets) {
            const bool suspect = request.suspectAll || request.suspects.contains(ticket.slug);
            if (afresh || (suspect && !stop.stop_requested() && hasChanged(root, ticket, worktrees)))
                changed.insert(ticket.slug);
        }
        state->board = refreshBoard(before, changed, root, state->workflow, stop);
        state->schedule = scheduleOf(state->board.tickets);
        const WatchList watches = watchListOf(root, state->board, onShow);
        return Reading{state, changed, watches.paths, watches.missesOpenTickets};
    };
    m_job.start(work, [this](const Reading &reading) { accept(reading); });
}

void TicketStore::accept(const Reading &reading)
{
    m_state = reading.state;
    emit changed(reading.changed);

    const QHash<QString, QString> &wanted = reading.paths;
    QStringList dropped = m_watched.keys();
    dropped.removeIf([&](const QString &path) { return wanted.contains(path); });
    QStringList added = wanted.keys();
    added.removeIf([&](const QString &path) { return m_watched.contains(path); });
    if (!dropped.isEmpty())
        m_watcher.removePaths(dropped);
    const QStringList refused = added.isEmpty() ? QStringList() : m_watcher.addPaths(added);
    m_watched = wanted;
    for (const QString &path : refused)
        m_watched.remove(path);

    // What was written between the reading and the new watches would otherwise go unseen.
    if (added.size() > refused.size() || m_pending) {
        readSoon();
        for (const QString &path : std::as_const(added))
            m_pending->suspects.insert(wanted[path]);
    }
    if (!reading.missesOpenTickets && refused.isEmpty())
        m_sweep.stop();
    else if (!m_sweep.isActive())
        m_sweep.start();
}

} // namespace muster::ui
