#pragma once

#include "core/base/json.h"
#include "core/project/listing.h"
#include "core/staffing/detection/pattern.h"

#include <span>
#include <unordered_map>

namespace muster::detection {

/// How much a file says about the project, most first.
enum class Zone : quint8 {
    Main,
    Tests,
    Aside,   ///< Documentation, examples, scripts, fixtures.
    Hidden,  ///< In a folder whose name starts with a dot.
    Foreign, ///< Other people's code, and what programs write.
};

struct File
{
    std::string_view path;
    const char *lowerPath = nullptr;
    quint32 nameStart = 0;
    quint32 extension = 0; ///< Its number in the tree.
    quint32 run = 0;       ///< The same for files that follow one another in one folder.
    quint16 depth = 0;
    NameKey key;
    Zone zone = Zone::Main;

    [[nodiscard]] std::string_view folder() const { return path.substr(0, nameStart); }
    [[nodiscard]] std::string_view lowerName() const { return {lowerPath + nameStart, path.size() - nameStart}; }
    [[nodiscard]] QString displayPath() const { return QString::fromUtf8(path); }
};

using Files = std::vector<const File *>;

/// A project's own files, sorted by path, and what is in them.
class Tree
{
public:
    static constexpr qint64 kStartBytes = 64 * 1024;
    static constexpr qint64 kWholeBytes = 4 * 1024 * 1024;

    Tree(const QString &root, const FileList &list);
    Q_DISABLE_COPY_MOVE(Tree)

    [[nodiscard]] const QString &root() const { return m_root; }
    /// `folder` is empty or ends in a slash.
    [[nodiscard]] std::span<const File> below(std::string_view folder) const;
    [[nodiscard]] size_t extensionCount() const { return m_extensions.size(); }
    [[nodiscard]] std::optional<quint32> extensionNumber(std::string_view extension) const;

    [[nodiscard]] qint64 sizeOf(const File &file) const;
    /// The first `bytes`. Empty for all but a regular file within the project.
    [[nodiscard]] QString text(const File &file, qint64 bytes = kStartBytes) const;
    /// A JSON or TOML file. Null for a malformed one.
    [[nodiscard]] const Json &data(const File &file) const;
    /// The paths that data() could not make sense of so far.
    [[nodiscard]] const QStringList &malformed() const { return m_malformed; }

private:
    void placeFiles(qsizetype start, qsizetype end);
    [[nodiscard]] QString absolutePath(const File &file) const { return m_root + u'/' + file.displayPath(); }

    QString m_root;
    FileList m_list;
    QByteArray m_lowerPaths;
    std::vector<File> m_files;
    std::unordered_map<std::string_view, quint32> m_extensions;
    mutable std::map<std::pair<const File *, qint64>, QString> m_texts;
    mutable std::map<const File *, Json> m_data;
    mutable QStringList m_malformed;
};

/// The files below one folder, indexed for patterns that start there.
class Folder
{
public:
    Folder(const Tree &tree, std::string_view path);

    /// Empty, or ending in a slash.
    [[nodiscard]] std::string_view path() const { return m_path; }
    /// Shallowest first.
    [[nodiscard]] const Files &withExtension(std::string_view extension) const;
    /// At most `limit` files, by pattern and then shallowest first. A wildcard stands for a folder up to `reach`.
    [[nodiscard]] Files find(const FilePatterns &patterns, size_t limit, Zone reach = Zone::Main) const;
    [[nodiscard]] const File *first(const FilePatterns &patterns) const;

private:
    const Tree *m_tree;
    std::string_view m_path;
    int m_depth;
    Files m_all;
    std::vector<Files> m_byExtension;
};

/// At most `count` of `files`, evenly spaced.
[[nodiscard]] Files sampleOf(const Files &files, size_t count);

/// The values at a dotted path, where * is any key.
[[nodiscard]] std::vector<const Json *> valuesAt(const Json &data, const QString &path);

} // namespace muster::detection
