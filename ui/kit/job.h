#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <stop_token>

namespace muster::ui {

/// Work off the window's thread, of which only the latest counts. Keep one as a member: starting it again, cancelling
/// it or destroying it asks the work under way to stop and drops its result.
class Job
{
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work(std::stop_token)` runs in the thread pool, so it captures copies. `done(result)` runs on this thread.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_stop = {};
        m_running = true;
        QThreadPool::globalInstance()->start(
            [this, stop = m_stop.get_token(), work = std::move(work), done = std::move(done)] {
                if (stop.stop_requested())
                    return;
                const auto deliver = [this, stop, done, result = work(stop)] {
                    if (stop.stop_requested())
                        return;
                    m_running = false;
                    done(result);
                };
                QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
            });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_running = false;
    }

    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace muster::ui
