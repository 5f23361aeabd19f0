#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace muster::ui {

/// The one thread that writes, so that changes reach the disk in the order in which they were asked for. The
/// application waits for it when it is destroyed.
[[nodiscard]] QThreadPool &writeThread();

/// `work()` runs on writeThread(), so it captures copies. `done(result)` runs on this thread, unless `context` has
/// gone.
template<typename Work, typename Done>
void writeThen(QObject *context, Work work, Done done)
{
    writeThread().start([context = QPointer(context), work = std::move(work), done = std::move(done)] {
        const auto deliver = [context, done, result = work()] {
            if (context)
                done(result);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

/// Work that changes files, off the window's thread. Unlike a Job it is never dropped: it goes on when this is
/// destroyed, and the window that it belongs to stays open until its end.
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
        writeThen(this, std::move(work), [this, done = std::move(done)](const auto &result) {
            setRunning(false);
            done(result);
            if (!m_running)
                emit finished(result.has_value());
        });
    }

    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    /// Held back while `done` carries on with more work.
    void finished(bool succeeded);

private:
    void setRunning(bool running);

    bool m_running = false;
};

} // namespace muster::ui
