#pragma once

#include <QList>

#include <atomic>
#include <thread>
#include <vector>

namespace muster {

/// `work` applied to each item, in the items' order, on up to `maxThreads` threads, the caller's among them.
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
    const qsizetype threads = std::min({items.size(), maxThreads, qsizetype(std::thread::hardware_concurrency())});
    std::vector<std::jthread> helpers;
    for (qsizetype i = 1; i < threads; ++i)
        helpers.emplace_back(drain);
    drain();
    helpers.clear();
    return results;
}

} // namespace muster
