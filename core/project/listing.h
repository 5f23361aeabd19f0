#pragma once

#include "core/base/result.h"

#include <QList>

#include <stop_token>
#include <string_view>

namespace muster {

/// A project's files as UTF-8 paths from its root, sorted. Cheap to copy; the views live as long as any copy does.
class FileList
{
public:
    FileList() = default;
    /// `paths` is what `git ls-files -z` prints.
    explicit FileList(const QByteArray &paths);

    [[nodiscard]] auto begin() const { return m_paths.begin(); }
    [[nodiscard]] auto end() const { return m_paths.end(); }
    /// What the views point into.
    [[nodiscard]] const QByteArray &storage() const { return m_storage; }
    [[nodiscard]] qsizetype size() const { return m_paths.size(); }

private:
    QByteArray m_storage;
    QList<std::string_view> m_paths;
};

/// The files under `root`, tracked or not, without those that .gitignore files leave out.
[[nodiscard]] Result<FileList> listFiles(const QString &root, const std::stop_token &stop = {});

} // namespace muster
