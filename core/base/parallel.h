#pragma once

#include <QList>

#include <atomic>
#include <functional>

namespace muster {

/// Runs `work` on the caller's thread, and on up to `maxThreads - 1` others that come free before it has returned.
void runOnIdleCores(const std::function<void()> &work, qsizetype maxThreads);

/// `work` applied to each item, in the items' order.
template<typename Item, typename Work>
[[nodiscard]] auto mapInParallel(const QList<Item> &items, const Work &work, qsizetype maxThreads = 8)
{
    QList<std::invoke_result_t<const Work &, const Item &>> results(items.size());
    auto *const outputs = results.data();
    std::atomic<qsizetype> next = 0;
    const auto drain = [&] {
        for (qsizetype i = next++; i < items.size(); i = next++)
            outputs[i] = work(items[i]);
    };
    runOnIdleCores(drain, std::min(items.size(), maxThreads));
    return results;
}

} // namespace muster
