#include "ui/project/openticket.h"

#include "ui/project/openproject.h"

#include <QGuiApplication>

namespace muster::ui {
namespace {

// With the paths to watch.
std::pair<OpenTicket::State, QStringList> readState(const Project &project, const QString &slug)
{
    const Copies copies(project, project.layout().ticketPath(slug));
    QStringList paths = project.pathsToWatch({project.layout().ticketPath(slug), project.layout().logFile()})
                        + copies.stampOf(project.layout().ticketPath(slug)).paths;
    OpenTicket::State state{tickets::Workflow::load(project)};
    if (const auto ticket = state.workflow ? tickets::readTicket(project, slug, *state.workflow) : fail(QString()))
        state.ticket = *ticket;
    if (state.ticket)
        paths += state.ticket->evidence.paths;
    // What cannot be read is among the ticket's problems.
    const Result<tickets::Documents> documents = tickets::readDocuments(copies, slug);
    for (const auto &[name, file] : documents ? *documents : tickets::Documents()) {
        SharedFile &kept =
            state.documents.emplace_back(name, file ? *file : SharedFile{.holders = {project.own()}}).second;
        if (kept.isWhole)
            kept.text.clear();
    }
    return {state, paths};
}

} // namespace

OpenTicket::OpenTicket(OpenProject &project)
    : m_project(project)
{
    connect(&m_watch, &FileWatch::changed, this, &OpenTicket::read);
    for (const auto signal : {&OpenProject::teamChanged, &OpenProject::checkoutsChanged, &OpenProject::filesChanged})
        connect(&project, signal, this, &OpenTicket::read);
    // A file deep in a folder of the ticket's is not watched.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_state.ticket && !m_state.ticket->evidence.paths.isEmpty())
            read();
    });
}

void OpenTicket::open(const QString &slug)
{
    m_slug = slug;
    m_state = {};
    m_paths.clear();
    m_watch.setPaths({});
    m_job.cancel();
    read();
}

void OpenTicket::read()
{
    // A reading is left to end, or a report that never stops growing would never be shown.
    m_isBehind = m_job.isRunning();
    if (m_slug.isEmpty() || m_isBehind || !m_project.checkPresence())
        return;
    m_job.start(
        [project = m_project.project(), slug = m_slug](const std::stop_token &) { return readState(project, slug); },
        [this](const std::pair<State, QStringList> &reading) {
            m_state = reading.first;
            m_watch.setPaths(reading.second);
            // What was written between the reading and the new watches would otherwise go unseen.
            if (std::exchange(m_paths, reading.second) != reading.second || m_isBehind)
                read();
            emit changed();
        });
}

} // namespace muster::ui
