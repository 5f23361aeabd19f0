#include "core/project/listing.h"

#include "core/base/tr.h"
#include "core/project/git.h"

#include <QTemporaryDir>

namespace muster {

FileList::FileList(const QByteArray &paths)
    : m_storage(paths)
{
    for (const char *path = m_storage.cbegin(); path < m_storage.cend(); path += m_paths.last().size() + 1)
        m_paths.append(path);
    // git gives the untracked files in order, then the tracked ones, and one in conflict once for each side.
    std::ranges::inplace_merge(m_paths, std::ranges::is_sorted_until(m_paths));
    m_paths.erase(std::unique(m_paths.begin(), m_paths.end()), m_paths.end());
}

Result<FileList> listFiles(const QString &root, const std::stop_token &stop)
{
    const QStringList list = {u"ls-files"_s, u"-coz"_s, u"--exclude-standard"_s};
    if (const Result<QByteArray> paths = runGit(root, list, 0, stop); paths && !paths->isEmpty())
        return FileList(*paths);

    // Outside a repository, or in a folder that the one around it ignores, an empty one elsewhere lets git apply the
    // folder's .gitignore files.
    const QTemporaryDir empty;
    if (!empty.isValid())
        return fail(Tr::tr("cannot write a temporary file: %1").arg(empty.errorString()), Error::System);
    MUSTER_TRY(runGit(empty.path(), {u"init"_s, u"--bare"_s, u"--template="_s}, 0, stop));
    MUSTER_LET(paths, runGit(root, QStringList{u"--git-dir"_s, empty.path(), u"--work-tree=."_s} + list, 0, stop));
    return FileList(paths);
}

} // namespace muster
