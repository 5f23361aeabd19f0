#pragma once

#include <QtGlobal>

namespace muster {

/// What requests were billed for.
template<typename Count>
struct TokenCounts
{
    Count input = 0;
    Count output = 0;
    Count cacheRead = 0;
    Count cacheWrite = 0;
    Count hourCacheWrite = 0; ///< The part of cacheWrite that is kept for an hour, and costs more.
    Count webSearches = 0;

    [[nodiscard]] qint64 prompt() const { return qint64(input) + cacheRead + cacheWrite; }
    [[nodiscard]] qint64 total() const { return prompt() + output; }

    template<typename Other>
    TokenCounts &operator+=(const TokenCounts<Other> &other)
    {
        input += other.input;
        output += other.output;
        cacheRead += other.cacheRead;
        cacheWrite += other.cacheWrite;
        hourCacheWrite += other.hourCacheWrite;
        webSearches += other.webSearches;
        return *this;
    }
};

using Tokens = TokenCounts<qint64>;

/// One request. Small, since every one is held until the copies among them are found.
struct Request
{
    TokenCounts<quint32> tokens;
    bool fast = false;
    bool usOnly = false;
};

} // namespace muster
