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
    [[nodiscard]] bool matches(std::string_view path) const;

private:
    enum class Kind { Literal, OneCharacter, WithinSegment, Anything, Segments, SelfOrBelow };
    struct Part
    {
        Kind kind;
        std::string literal;
    };

    std::vector<Part> m_parts;
};

} // namespace muster
