#pragma once

#include <QObject>

#include <thread>

namespace muster::ui {

/// Work that changes files, off the window's thread. Unlike a Job it is never dropped: destroying it waits for its
/// end, and the window that it belongs to stays open until then.
class WriteJob : public QObject
{
    Q_OBJECT

public:
    explicit WriteJob(QObject *parent);
    ~WriteJob() override;

    /// The one under way among the descendants of `owner`, or null.
    [[nodiscard]] static WriteJob *runningIn(const QObject &owner);

    /// `work()` returns a Result, and captures copies. `done(result)` runs on this thread. Does nothing while running.
    template<typename Work, typename Done>
    void start(Work work, Done done)
    {
        if (m_running)
            return;
        setRunning(true);
        m_thread = std::jthread([this, work = std::move(work), done = std::move(done)] {
            const auto deliver = [this, done, result = work()] {
                setRunning(false);
                done(result);
                emit finished(result.has_value());
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    void finished(bool succeeded);

private:
    void setRunning(bool running);

    bool m_running = false;
    std::jthread m_thread;
};

} // namespace muster::ui
