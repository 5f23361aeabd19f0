#include "core/files/paths.h"

#include "core/base/tr.h"
#include "core/files/platform.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace muster {
namespace {

constexpr int kMaxLinkHops = 40;

QString resolveWithin(const QString &path, int hops)
{
    const QFileInfo info(path);
    if (QString real = info.canonicalFilePath(); !real.isEmpty())
        return real;
    if (info.isRoot() || info.path() == path)
        return path;
    const QFileInfo last(QDir(resolveWithin(info.path(), hops)).filePath(info.fileName()));
    if (last.isSymLink() && hops > 0)
        return resolveWithin(last.symLinkTarget(), hops - 1);
    return QDir::cleanPath(last.filePath());
}

// The parts of `path`, which is relative to `root`, that are links.
QStringList linksAlong(const QString &root, QStringView path)
{
    QStringList links;
    QString part = root;
    for (const QStringView name : path.tokenize(u'/')) {
        const platform::FileStatus status = platform::statusOf(part.append(u'/').append(name));
        if (status.isLink)
            links.append(part);
        if (status.type == std::filesystem::file_type::not_found)
            break;
    }
    return links;
}

} // namespace

QString claudeConfigDir()
{
    if (const QString configured = qEnvironmentVariable("CLAUDE_CONFIG_DIR"); !configured.isEmpty())
        return QDir(configured).absolutePath();
    const QString home = qEnvironmentVariable("CLAUDE_STUFFER_HOME");
    return QDir(home.isEmpty() ? QDir::homePath() : home).absoluteFilePath(u".claude"_s);
}

QString stateDir()
{
    const QString configured = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(configured) ? configured : QDir::homePath() + u"/.local/state"_s) + u"/muster"_s;
}

Result<QString> projectStateDir(const QString &root, const QString &kind)
{
    const QByteArray key = QCryptographicHash::hash(resolvePath(root).toUtf8(), QCryptographicHash::Sha1).toHex();
    const QString folder = u"%1/%2/%3"_s.arg(stateDir(), kind, QLatin1StringView(key.left(16)));
    return createStateFolder(folder);
}

Result<QString> createStateFolder(const QString &folder)
{
    if (QFileInfo::exists(folder))
        return folder;
    if (!QDir().mkpath(folder)
        || !QFile::setPermissions(stateDir(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(noStateFolder());
    return folder;
}

Error noStateFolder()
{
    return {
        Error::System,
        Tr::tr(
            "cannot write in %1; run this outside any sandbox, or set XDG_STATE_HOME to a folder that you can write to")
            .arg(stateDir())};
}

QString resolvePath(const QString &path)
{
    return resolveWithin(QDir::current().absoluteFilePath(path), kMaxLinkHops);
}

bool isInside(const QString &path, const QString &folder)
{
    return path.startsWith(folder)
           && (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

QString resolveBelow(const QString &resolvedRoot, const QString &path)
{
    const bool isPlain = path.startsWith(resolvedRoot + u'/')
                         && linksAlong(resolvedRoot, QStringView(path).sliced(resolvedRoot.size() + 1)).isEmpty();
    return isPlain ? path : resolvePath(path);
}

Result<> checkStaysInside(const QString &root, const QString &path)
{
    for (const QString &link : linksAlong(root, path)) {
        const QString real = resolvePath(link);
        if (isInside(real, resolvePath(root)))
            continue;
        const QString shown = displayPath(link, root);
        return fail(shown == path ? Tr::tr("%1 points outside the project, to %2").arg(path, real)
                                  : Tr::tr("%1 points outside the project: %2 is a link to %3").arg(path, shown, real));
    }
    return {};
}

QString displayPath(const QString &path, const QString &base)
{
    const QString from = base.isEmpty() ? QDir::currentPath() : base;
    if (path != from && isInside(path, from) && !QDir(from).isRoot())
        return QDir(from).relativeFilePath(path);
    const QString home = QDir::homePath();
    return isInside(path, home) && !QDir(home).isRoot() ? u'~' + path.mid(home.size()) : path;
}

QString siblingProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

} // namespace muster
