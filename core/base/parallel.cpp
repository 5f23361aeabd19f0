#include "core/base/parallel.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <mutex>
#include <shared_mutex>

namespace muster {
namespace {

// Qt Concurrent is not used, since it is one more shared library: loading it added 3% to the instructions of a hook
// decision, which is all the room that goal has. Listing and searching 1,000 tickets also took 5 to 7% more CPU time.
//
// Kept threads wake on a free core at once, where a new one can queue behind its parent for milliseconds. They are not
// the global pool's, which the window needs for quick jobs.
struct Helpers : QThreadPool
{
    Helpers() { setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1)); }
};

} // namespace

void runOnIdleCores(const std::function<void()> &work, qsizetype maxThreads)
{
    struct Offer
    {
        std::shared_mutex inUse;
        bool isOpen = true;
    };
    static Helpers helpers;
    const auto offer = std::make_shared<Offer>();
    for (qsizetype i = 1; i < std::min<qsizetype>(maxThreads, QThread::idealThreadCount()); ++i) {
        helpers.start([offer, &work] {
            const std::shared_lock lock(offer->inUse);
            if (offer->isOpen)
                work();
        });
    }
    const auto close = qScopeGuard([&] {
        const std::unique_lock lock(offer->inUse);
        offer->isOpen = false;
    });
    work();
}

} // namespace muster
