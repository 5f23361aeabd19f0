#include "core/base/glob.h"

#include <QVarLengthArray>

#include <algorithm>

namespace muster {

Glob::Glob(std::string_view pattern)
{
    const auto take = [&](Kind kind, size_t length) {
        m_parts.push_back({kind, {}});
        pattern.remove_prefix(length);
    };
    while (!pattern.empty()) {
        if (pattern == "/**") {
            take(Kind::SelfOrBelow, 3);
        } else if (pattern.starts_with("**/") && pattern != "**/**") {
            take(Kind::Segments, 3);
        } else if (pattern.starts_with("**")) {
            take(Kind::Anything, 2);
        } else if (pattern.front() == '*') {
            take(Kind::WithinSegment, 1);
        } else if (pattern.front() == '?') {
            take(Kind::OneCharacter, 1);
        } else {
            if (m_parts.empty() || m_parts.back().kind != Kind::Literal)
                m_parts.push_back({Kind::Literal, {}});
            m_parts.back().literal += pattern.front();
            pattern.remove_prefix(1);
        }
    }
    if (!m_parts.empty()) {
        m_prefix = m_parts.front().literal;
        m_suffix = m_parts.back().literal;
    }
}

bool Glob::hasLiteralsInOrder(std::string_view path) const
{
    for (const Part &part : m_parts) {
        const size_t start = path.find(part.literal);
        if (start == std::string_view::npos)
            return false;
        path.remove_prefix(start + part.literal.size());
    }
    return true;
}

bool Glob::matchesParts(std::string_view path) const
{
    // `dir/**`, the commonest pattern by far.
    if (m_parts.size() == 2 && m_parts.front().kind == Kind::Literal && m_parts.back().kind == Kind::SelfOrBelow)
        return path.size() == m_prefix.size() || path[m_prefix.size()] == '/';
    if (!hasLiteralsInOrder(path))
        return false;

    // reached[i]: the parts so far can match the first i bytes.
    const auto size = qsizetype(path.size());
    QVarLengthArray<bool, 256> reached(size + 1);
    std::ranges::fill(reached, false);
    reached[0] = true;
    for (const Part &part : m_parts) {
        const QVarLengthArray<bool, 256> before = reached;
        std::ranges::fill(reached, false);
        bool open = false; // A wildcard that began earlier is still running.
        for (qsizetype i = 0; i <= size; ++i) {
            const bool afterSlash = i > 0 && path[i - 1] == '/';
            switch (part.kind) {
            case Kind::Literal:
                if (before[i] && path.substr(i).starts_with(part.literal))
                    reached[i + qsizetype(part.literal.size())] = true;
                break;
            case Kind::OneCharacter:
                if (before[i] && i < size && path[i] != '/') {
                    qsizetype end = i + 1;
                    while (end < size && (path[end] & 0xC0) == 0x80)
                        ++end;
                    reached[end] = true;
                }
                break;
            case Kind::WithinSegment:
                reached[i] = open = before[i] || (open && !afterSlash);
                break;
            case Kind::Anything:
                reached[i] = open = open || before[i];
                break;
            case Kind::Segments:
                reached[i] = before[i] || (open && afterSlash);
                open = open || before[i];
                break;
            case Kind::SelfOrBelow:
                if (before[i] && (i == size || path[i] == '/'))
                    return true;
                break;
            }
        }
    }
    return reached[size];
}

} // namespace muster
