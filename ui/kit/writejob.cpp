#include "ui/kit/writejob.h"

#include <QCursor>
#include <QGuiApplication>

namespace muster::ui {

QThreadPool &writeThread()
{
    static QThreadPool *const thread = [] {
        auto *pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
        qAddPostRoutine([] { writeThread().waitForDone(); });
        return pool;
    }();
    return *thread;
}

WriteJob::WriteJob(QObject *parent)
    : QObject(parent)
{}

WriteJob::~WriteJob()
{
    if (m_running)
        setRunning(false);
}

WriteJob *WriteJob::runningIn(const QObject &owner)
{
    const QList<WriteJob *> jobs = owner.findChildren<WriteJob *>();
    const auto running = std::ranges::find_if(jobs, &WriteJob::isRunning);
    return running == jobs.end() ? nullptr : *running;
}

void WriteJob::setRunning(bool running)
{
    m_running = running;
    if (running)
        QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    else
        QGuiApplication::restoreOverrideCursor();
}

} // namespace muster::ui
