#include "ui/project/ticketstore.h"

#include "core/base/parallel.h"
#include "core/files/paths.h"
#include "core/tickets/filter.h"
#include "core/tickets/reader.h"
#include "ui/project/openproject.h"

#include <QGuiApplication>

namespace muster::ui {

using namespace std::chrono_literals;
using tickets::Ticket;

namespace {

QStringList boardPathsOf(const Project &project)
{
    return project.pathsToWatch({project.layout().ticketsFolder, project.layout().logFile(), kBacklogFile});
}

} // namespace

struct TicketStore::Reading
{
    std::shared_ptr<BoardState> state;
    QSet<QString> changed;
    Stamps stamps;
    QStringList paths;                 ///< To watch.
    QMultiHash<QString, QString> code; ///< The slugs whose stage depends on each of these paths.
    bool missesOpenTickets = false;

    // Before the tickets are read, so that what is written meanwhile shows as a change.
    void takeStamps(const Project &project, const Request &request)
    {
        QStringList slugs = tickets::ticketSlugs(project);
        slugs.removeIf([&](const QString &slug) {
            return stamps.contains(slug) && !request.suspectAll && !request.suspects.contains(slug)
                   && !changed.contains(slug);
        });
        const Copies copies(project);
        const QList<Copies::Stamp> taken = mapInParallel(
            slugs, [&](const QString &slug) { return copies.stampOf(project.layout().ticketPath(slug)); });
        for (qsizetype i = 0; i < slugs.size(); ++i) {
            if (std::exchange(stamps[slugs[i]], taken[i]).hash != taken[i].hash)
                changed.insert(slugs[i]);
        }
    }

    // A folder's watch tells of new and replaced files, but not of a file that is appended to.
    void chooseWatches(qsizetype most)
    {
        QList<const Ticket *> byUrgency;
        for (const Ticket &ticket : std::as_const(state->board.tickets))
            byUrgency.append(&ticket);
        std::ranges::sort(byUrgency, std::greater(), [](const Ticket *ticket) {
            return std::tuple(!ticket->logRow, ticket->modified, ticket->slug);
        });
        for (const Ticket *ticket : std::as_const(byUrgency)) {
            for (const QString &path : code.size() < most / 4 ? ticket->evidence.paths : QStringList())
                code.insert(path, ticket->slug);
        }
        most -= 2 * code.size();
        QStringList slugs;
        qsizetype openCount = 0;
        // A folder that is no ticket yet may be one that an agent has only just made.
        std::ranges::copy_if(stamps.keys(), std::back_inserter(slugs),
                             [this](const QString &slug) { return !state->board.find(slug); });
        for (const Ticket *ticket : std::as_const(byUrgency))
            slugs.insert(ticket->logRow ? slugs.size() : openCount++, ticket->slug);
        for (qsizetype i = 0; i < slugs.size(); ++i) {
            if (paths.size() + stamps[slugs[i]].paths.size() > most) {
                missesOpenTickets = i < openCount;
                break;
            }
            paths += stamps[slugs[i]].paths;
        }
    }
};

TicketStore::TicketStore(OpenProject &project)
    : m_project(project)
{
    m_sweep.setInterval(15s);
    connect(&m_sweep, &QTimer::timeout, this, &TicketStore::suspectAll);
    connect(&m_watch, &FileWatch::changed, this, &TicketStore::noticePaths);
    connect(&project, &OpenProject::filesChanged, this, [this] { requestReading(); });
    for (const auto signal : {&OpenProject::teamChanged, &OpenProject::checkoutsChanged})
        connect(&project, signal, this, [this] { requestReading().startAfresh = true; });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_state)
            suspectAll();
    });
}

QStringList TicketStore::valuesOf(const QString &key) const
{
    QStringList values;
    for (const Ticket *ticket : m_state ? m_state->schedule.order : QList<const Ticket *>())
        values += tickets::TicketFilter::valuesOf(*ticket, key);
    values.removeDuplicates();
    values.sort(Qt::CaseInsensitive);
    return values;
}

void TicketStore::start()
{
    if (std::exchange(m_started, true))
        return;
    m_pending = Request();
    read();
}

void TicketStore::noticePaths(const QSet<QString> &paths)
{
    Request &request = requestReading();
    for (const QString &path : paths) {
        const Project &project = m_project.project();
        const auto holdsTickets = [&](const Checkout &checkout) {
            return isInside(checkout.path(project.layout().ticketsFolder), path);
        };
        // A file that comes or goes shows as a change of a folder above it.
        for (const auto &[code, slug] : m_code.asKeyValueRange()) {
            if (isInside(code, path))
                request.changed.insert(slug);
        }
        if (const QString slug = project.layout().ticketPartsOf(project.relativePath(path)).value(0);
            m_stamps.contains(slug))
            request.changed.insert(slug);
        // The folder of a known ticket may have come to another checkout.
        else if (project.checkouts().size() > 1 && std::ranges::any_of(project.checkouts(), holdsTickets))
            request.suspectAll = true;
    }
}

void TicketStore::suspectAll()
{
    requestReading().suspectAll = true;
}

TicketStore::Request &TicketStore::requestReading()
{
    QTimer::singleShot(0, this, &TicketStore::read);
    if (!m_pending)
        m_pending = Request();
    return *m_pending;
}

void TicketStore::read()
{
    if (!m_started || m_job.isRunning() || !m_pending || !m_project.checkPresence())
        return;
    const auto work = [root = m_project.root(), earlier = m_state, stamps = m_stamps,
                       request = *std::exchange(m_pending, std::nullopt)](const std::stop_token &stop) {
        const Project project = Project::at(root);
        Reading reading{std::make_shared<BoardState>(tickets::Workflow::load(project)), request.changed};
        BoardState &state = *reading.state;
        if (!state.workflow)
            return reading;
        const bool afresh = !earlier || !earlier->workflow || request.startAfresh
                            || earlier->workflow->hasTests() != state.workflow->hasTests();
        reading.stamps = afresh ? Stamps() : stamps;
        reading.takeStamps(project, request);
        // No stamp shows a change to a ticket's code.
        for (const Ticket &ticket : earlier &&request.suspectAll ? earlier->board.tickets : QList<Ticket>()) {
            if (!ticket.evidence.paths.isEmpty())
                reading.changed.insert(ticket.slug);
        }
        state.board =
            refreshBoard(afresh ? tickets::Board() : earlier->board, reading.changed, project, *state.workflow, stop);
        state.schedule = scheduleOf(state.board);
        // Each of the paths that are watched by name takes a watch for itself and one for its folder.
        reading.chooseWatches(kMostWatches - 2 * boardPathsOf(project).size());
        return reading;
    };
    m_job.start(work, [this](const Reading &reading) { accept(reading); });
}

void TicketStore::accept(const Reading &reading)
{
    m_state = reading.state;
    m_stamps = reading.stamps;
    const QStringList earlier = std::exchange(m_watched, reading.paths);
    emit changed(reading.changed);

    const QMultiHash<QString, QString> earlierCode = std::exchange(m_code, reading.code);
    m_watch.setPaths(boardPathsOf(m_project.project()) + m_code.uniqueKeys(), reading.paths);
    // What was written between the reading and the new watches would otherwise go unseen.
    for (const QString &path : QSet(reading.paths.begin(), reading.paths.end()) - QSet(earlier.begin(), earlier.end()))
        (m_pending ? *m_pending : requestReading())
            .suspects.insert(m_project.layout().ticketPartsOf(m_project.project().relativePath(path)).value(0));
    for (const auto &[path, slug] : m_code.asKeyValueRange()) {
        if (!earlierCode.contains(path, slug))
            (m_pending ? *m_pending : requestReading()).changed.insert(slug);
    }
    if (m_pending)
        requestReading();
    if (!reading.missesOpenTickets && m_watch.isComplete())
        m_sweep.stop();
    else if (!m_sweep.isActive())
        m_sweep.start();
}

} // namespace muster::ui
