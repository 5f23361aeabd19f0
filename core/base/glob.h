#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// A pattern over UTF-8 paths, anchored at the root and case-sensitive. `*` and `?` stay within a segment, `**/` is
/// any number of segments, `dir/**` includes `dir`, and any other `**` crosses slashes. All else is literal.
class Glob
{
public:
    explicit Glob(std::string_view pattern);

    /// Takes at most pattern length times path length steps, whatever the pattern.
    [[nodiscard]] bool matches(std::string_view path) const
    {
        // Inline, because a map asks this millions of times and nearly every path fails here.
        return path.starts_with(m_prefix) && path.ends_with(m_suffix) && matchesParts(path);
    }

private:
    enum class Kind { Literal, OneCharacter, WithinSegment, Anything, Segments, SelfOrBelow };
    struct Part
    {
        Kind kind;
        std::string literal;
    };

    [[nodiscard]] bool hasLiteralsInOrder(std::string_view path) const;
    [[nodiscard]] bool matchesParts(std::string_view path) const;

    std::vector<Part> m_parts;
    /// The literal text at either end of the pattern.
    std::string m_prefix;
    std::string m_suffix;
};

} // namespace muster
