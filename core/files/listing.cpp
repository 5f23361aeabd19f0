#include "core/files/listing.h"

#include "core/base/tr.h"
#include "core/files/git.h"

#include <QTemporaryDir>

namespace muster {

FileList::FileList(const QByteArray &paths)
    : m_storage(paths)
{
    for (const char *path = m_storage.cbegin(); path < m_storage.cend(); path += m_paths.last().size() + 1)
        m_paths.append(path);
}

Result<FileList> listFiles(const QString &root, const std::stop_token &stop)
{
    const QStringList list = {u"ls-files"_s, u"-coz"_s, u"--exclude-standard"_s};
    if (const Result<QByteArray> paths = runGit(root, list))
        return FileList(*paths);
    if (stop.stop_requested())
        return fail(Tr::tr("cancelled"), Error::Cancelled);

    // Outside a repository, an empty one elsewhere lets git apply the folder's .gitignore files.
    const QTemporaryDir empty;
    MUSTER_TRY(runGit(empty.path(), {u"init"_s, u"--bare"_s, u"--template="_s}));
    MUSTER_LET(paths, runGit(root, QStringList{u"--git-dir"_s, empty.path(), u"--work-tree=."_s} + list));
    return FileList(paths);
}

} // namespace muster
