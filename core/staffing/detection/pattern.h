#pragma once

#include "core/base/glob.h"

#include <QStringList>

namespace muster::detection {

/// "a{b,c{d,}}" gives "ab", "acd" and "ac".
[[nodiscard]] QStringList expandBraces(const QString &text);

/// What follows the last dot of a file's name, unless that dot starts the name.
[[nodiscard]] std::string_view extensionOf(std::string_view name);

[[nodiscard]] std::string_view stemOf(std::string_view name);

/// The first and last character of a name without its extension. Comparing these rules most files out unread.
struct NameKey
{
    static constexpr char kAny = '*';

    [[nodiscard]] static NameKey of(std::string_view name);
    [[nodiscard]] bool admits(NameKey name) const
    {
        return (first == kAny || first == name.first) && (last == kAny || last == name.last);
    }

    char first = kAny;
    char last = kAny;
};

/// A glob over lower-case paths, taken apart so that an index can rule most files out.
struct FilePattern
{
    explicit FilePattern(std::string_view pattern);

    /// False where nothing in that folder can match. Far quicker than matches().
    [[nodiscard]] bool admitsFolder(std::string_view folderPath) const;
    [[nodiscard]] bool matches(std::string_view folderPath, std::string_view fileName) const;

    Glob folder; ///< With its final slash.
    Glob name;
    NameKey key;
    std::optional<std::string> extension; ///< Where the pattern fixes it.
    std::optional<int> depth;             ///< The number of folders, where the pattern fixes it.
    bool namesFolder = false;             ///< No wildcard stands for a folder.
    std::string folderStart;              ///< Text that every matching folder starts with.
    std::string folderText;               ///< Text that every matching folder contains.
};

using FilePatterns = std::vector<FilePattern>;

/// Globs with braces. Letter case does not count.
[[nodiscard]] FilePatterns filePatterns(const QStringList &globs);

} // namespace muster::detection
