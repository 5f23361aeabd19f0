#include "core/project/changes.h"

#include "core/files/platform.h"
#include "core/project/git.h"

#include <QFileInfo>

namespace muster {
namespace {

constexpr qsizetype kStatusWidth = 3;

// Claude Code's sandbox lays /dev/null over the settings that a project does not have. From outside the sandbox, each
// is an empty file that nobody may write.
bool isPlaceholder(const QString &path)
{
    const platform::FileStatus status = platform::statusOf(path);
    return !status.isLink
           && (status.type == std::filesystem::file_type::character
               || (status.type == std::filesystem::file_type::regular && status.size == 0
                   && !QFileInfo(path).permission(QFile::WriteOwner)));
}

// Git would look into a submodule by running `status` there, filters and all, and would name only its folder.
Result<QStringList> changedSince(const QString &folder, const QString &commit)
{
    const QString shallowly = u"--ignore-submodules=dirty"_s;
    MUSTER_LET(prefix, runGit(folder, {u"rev-parse"_s, u"--show-prefix"_s}));
    MUSTER_LET(status, runGitUnfiltered(folder, {u"status"_s, u"--porcelain"_s, u"-z"_s, u"-uall"_s, u"--no-renames"_s,
                                                 shallowly, u"."_s}));
    QStringList paths;
    for (const QString &record : recordsOf(status)) {
        const QString path = record.sliced(kStatusWidth + QString::fromUtf8(prefix).size() - 1);
        if (!record.startsWith(u"??") || !isPlaceholder(folder + u'/' + path))
            paths.append(path);
    }
    if (!commit.isEmpty()) {
        MUSTER_LET(committed, runGit(folder, {u"diff-tree"_s, u"-r"_s, u"-z"_s, u"--name-only"_s, u"--relative"_s,
                                              shallowly, commit, u"HEAD"_s}));
        paths += recordsOf(committed);
    }

    MUSTER_LET(index, runGit(folder, {u"ls-files"_s, u"-sz"_s}));
    for (const QString &record : index.contains("160000 ") ? recordsOf(index) : QStringList()) {
        const QString name = record.section(u'\t', 1);
        const QString submodule = folder + u'/' + name;
        if (!record.startsWith(u"160000 ") || !QFileInfo::exists(submodule + u"/.git"_s))
            continue;
        MUSTER_LET(recorded, commitNamed(folder, (commit.isEmpty() ? u"HEAD"_s : commit) + u":./"_s + name));
        MUSTER_LET(present, commitNamed(submodule, recorded + u"^{commit}"_s));
        MUSTER_LET(inside, changedSince(submodule, present));
        if (!inside.isEmpty())
            paths.removeAll(name);
        for (const QString &path : std::as_const(inside))
            paths.append(name + u'/' + path);
    }
    return paths;
}

} // namespace

Result<QStringList> changedPaths(const Project &project, const QString &base)
{
    const Result<QByteArray> fork =
        base.isEmpty() ? QByteArray()
                       : runGit(project.root(), {u"merge-base"_s, u"--end-of-options"_s, base, u"HEAD"_s});
    if (!fork)
        return failAt(u"--base "_s + base, fork.error());
    return changedFrom(project, QString::fromLatin1(fork->trimmed()));
}

Result<QStringList> changedFrom(const Project &project, const QString &commit)
{
    MUSTER_LET(paths, changedSince(project.root(), commit));
    paths.removeIf([&](const QString &path) {
        return path.isEmpty() || *project.checkoutOf(project.path(path)) != project.own();
    });
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

} // namespace muster
