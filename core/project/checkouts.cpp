#include "core/project/checkouts.h"

#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/project/layout.h"

#include <QDir>

namespace muster {
namespace {

constexpr qsizetype kMostWithdrawn = 20;

// Git passes over a work tree whose files it cannot read, and so does Muster.
QString gitFile(const QString &path)
{
    const Result<QString> text = QFileInfo::exists(path) ? readText(path) : QString();
    return text ? text->trimmed() : QString();
}

QString followed(const QString &folder, const QString &link)
{
    return link.isEmpty() ? link : QFileInfo(QDir(folder), link).canonicalFilePath();
}

QString gitDirOf(const QString &top)
{
    const QString dotGit = top + u"/.git"_s;
    return followed(top, QFileInfo(dotGit).isDir() ? dotGit : gitFile(dotGit).section(u"gitdir: "_s, 1));
}

QString settingIn(const QString &config, QStringView key)
{
    for (const QString &line : config.split(u'\n')) {
        if (line.section(u'=', 0, 0).trimmed() == key)
            return line.section(u'=', 1).trimmed().remove(u'"');
    }
    return {};
}

QList<Checkout> linkedCheckouts(const QString &commonDir)
{
    QList<Checkout> linked;
    for (const QFileInfo &entry : QDir(commonDir + u"/worktrees"_s)
                                      .entryInfoList(QDir::AllDirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString gitDir = entry.filePath();
        const QString top = followed(gitDir, gitFile(gitDir + u"/gitdir"_s)).section(u'/', 0, -2);
        // A copy of a repository still lists the worktrees of the original, which do not point back to it.
        if (!top.isEmpty() && gitDirOf(top) == gitDir)
            linked.append({.top = top, .gitDir = gitDir, .isLinked = true});
    }
    std::ranges::stable_sort(linked, {}, [](const Checkout &each) { return each.top.contains(kWorktreesFolder); });
    return linked;
}

// `here` is the work tree that was asked about.
QList<Checkout> checkoutsOf(const QString &commonDir, const Checkout &here)
{
    QList<Checkout> checkouts =
        QFileInfo::exists(commonDir + u"/worktrees"_s) ? linkedCheckouts(commonDir) : QList<Checkout>();
    // A worktree that was moved by hand is missing from the list.
    if (here.isLinked && !checkouts.contains(here))
        checkouts.append(here);
    if (checkouts.isEmpty())
        return {here};

    const QString config = gitFile(commonDir + u"/config"_s) + u'\n' + gitFile(commonDir + u"/config.worktree"_s);
    if (settingIn(config, u"bare") == u"true") {
        const QString branch = gitFile(commonDir + u"/HEAD"_s);
        std::ranges::stable_partition(
            checkouts, [&](const Checkout &each) { return gitFile(each.gitDir + u"/HEAD"_s) == branch; });
        return checkouts;
    }
    const QString named = settingIn(config, u"worktree");
    const QString top = here.isLinked ? followed(commonDir, named.isEmpty() ? u".."_s : named) : here.top;
    if (gitDirOf(top) == commonDir)
        checkouts.prepend({.top = top, .gitDir = commonDir});
    return checkouts;
}

} // namespace

QString headInFiles(const Checkout &checkout, const QString &commonDir)
{
    QString head = gitFile(checkout.gitDir + u"/HEAD"_s);
    if (const QString branch = head.section(u"ref: "_s, 1); !branch.isEmpty()) {
        head = gitFile(commonDir + u'/' + branch);
        const QString packed = head.isEmpty() ? gitFile(commonDir + u"/packed-refs"_s) + u'\n' : QString();
        if (const qsizetype end = packed.indexOf(u' ' + branch + u'\n'); end > 0)
            head = packed.first(end).sliced(packed.lastIndexOf(u'\n', end) + 1);
    }
    return QString::fromLatin1(QByteArray::fromHex(head.toLatin1()).toHex()) == head ? head : QString();
}

Rewrites rewritesSince(const Checkout &worktree, const Checkout &home, const QString &commonDir)
{
    // A line of a reflog is "old new name <address> seconds zone", a tab, and what was done.
    const auto timeOf = [](const QString &line) {
        return line.section(u'\t', 0, 0).section(u' ', -2, -2).toLongLong();
    };
    const QString branch = gitFile(home.gitDir + u"/HEAD"_s).section(u"ref: "_s, 1);
    const QString log = branch.isEmpty() ? branch : gitFile(commonDir + u"/logs/"_s + branch);
    const QString making = gitFile(worktree.gitDir + u"/logs/HEAD"_s).section(u'\n', 0, 0);
    Rewrites rewrites{making.section(u' ', 1, 1)};
    for (qsizetype end = making.isEmpty() ? 0 : log.size(); end > 0 && rewrites.withdrawn.size() < kMostWithdrawn;) {
        const bool isLatest = end == log.size();
        const qsizetype start = log.lastIndexOf(u'\n', end - 1) + 1;
        const QString line = log.sliced(start, end - start);
        end = start - 1;
        const QString action = line.section(u'\t', 1).section(u':', 0, 0);
        if (timeOf(line) < timeOf(making))
            break;
        // Within one second the order is unknown. A reset with no commit after it may have moved work to this branch.
        if (timeOf(line) == timeOf(making) && isLatest && action == u"reset")
            continue;
        if (action == u"reset" || action.endsWith(u"(amend)") || action.endsWith(u"(finish)"))
            rewrites.withdrawn.append(line.section(u' ', 0, 0));
    }
    return rewrites;
}

Repository repositoryAround(const QString &folder)
{
    QString top = folder;
    while (!top.isEmpty() && !QFileInfo::exists(top + u"/.git"_s))
        top = top.section(u'/', 0, -2);
    const QString gitDir = top.isEmpty() ? top : gitDirOf(top);
    if (gitDir.isEmpty())
        return {.checkouts = {{folder, top.isEmpty() ? folder : top}}};

    const QString shared = followed(gitDir, gitFile(gitDir + u"/commondir"_s));
    Repository repository{.commonDir = shared.isEmpty() ? gitDir : shared};
    repository.isSubmodule = shared.isEmpty() && gitDir.contains(u"/modules/") && !isInside(gitDir, top);
    const Checkout here{.top = top, .gitDir = gitDir, .isLinked = !shared.isEmpty()};
    repository.checkouts = checkoutsOf(repository.commonDir, here);
    // The folder that holds a bare repository and its worktrees stands for the first of them.
    repository.own = std::max<qsizetype>(0, repository.checkouts.indexOf(here));
    for (Checkout &checkout : repository.checkouts)
        checkout.root = checkout.top + folder.sliced(top.size());
    return repository;
}

} // namespace muster
