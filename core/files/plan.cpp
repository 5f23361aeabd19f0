#include "core/files/plan.h"

#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/lineedits.h"
#include "core/files/paths.h"

#include <QDir>

namespace muster {
namespace {

const Contents &plannedContents(const Change &change)
{
    return change.writes() ? change.after : change.before;
}

// The first part of `path` below `root` that leads outside, for the message.
QString escapingPart(const QString &root, const QString &path)
{
    QString part = path;
    while (isInside(QFileInfo(part).path(), root) && !isInside(resolvePath(QFileInfo(part).path()), root))
        part = QFileInfo(part).path();
    return part;
}

} // namespace

Plan::Plan(const QString &root, const QString &title)
    : m_root(resolvePath(root))
    , m_title(title)
{}

Result<Change> Plan::changeFor(const QString &path)
{
    const QString named = QDir::cleanPath(QDir(m_root).absoluteFilePath(path));
    const QString real = resolveBelow(m_root, named);
    const auto holdsIt = [&](const QString &root) { return isInside(real, root); };
    if (!holdsIt(m_root) && std::ranges::none_of(m_otherRoots, holdsIt) && !isInside(named, claudeConfigDir()))
        return fail(Tr::tr("%1 points outside the project (to %2); Muster writes only inside it")
                        .arg(displayPath(escapingPart(m_root, named), m_root), real));
    if (QFileInfo(real).isSymLink())
        return fail(Tr::tr("%1 is a link that leads back to itself").arg(displayPath(named, m_root)));

    if (m_indexOfPath.contains(real))
        return m_changes[m_indexOfPath[real]];
    if (!m_seen.contains(real)) {
        MUSTER_LET(contents, readIfExists(real));
        m_seen.insert(real, contents);
    }
    return Change{.path = real, .before = m_seen.value(real)};
}

void Plan::add(const Change &change)
{
    m_indexOfPath.insert(change.path, m_changes.size());
    m_changes.append(change);
}

void Plan::record(const Change &change)
{
    if (m_indexOfPath.contains(change.path))
        m_changes[m_indexOfPath[change.path]] = change;
    else
        add(change);
}

Result<std::optional<QString>> Plan::read(const QString &path)
{
    MUSTER_LET(change, changeFor(path));
    const Contents &contents = plannedContents(change);
    return contents ? std::optional(decodeText(*contents)) : std::nullopt;
}

Result<> Plan::write(const QString &path, const QString &text, Change::Action action, const QString &note)
{
    MUSTER_LET(change, changeFor(path));
    change.after = encodeLike(plannedContents(change).value_or(QByteArray()), text);
    change.action = !change.before ? Change::Create : change.before == change.after ? Change::Unchanged : action;
    change.note = change.action == Change::Unchanged ? QString() : note;
    record(change);
    return {};
}

Result<> Plan::create(const QString &path, const QString &text)
{
    MUSTER_LET(change, changeFor(path));
    return plannedContents(change) ? Result<>() : write(path, text);
}

Result<> Plan::start(const QString &path, const QString &text)
{
    MUSTER_LET(change, changeFor(path));
    if (!plannedContents(change))
        record({.path = change.path, .action = Change::Create, .after = text.toUtf8(), .isStarter = true});
    return {};
}

Result<> Plan::keep(const QString &path)
{
    MUSTER_LET(change, changeFor(path));
    record({.path = change.path, .action = Change::Keep, .before = change.before, .after = change.before});
    return {};
}

Result<> Plan::remove(const QString &path)
{
    MUSTER_LET(change, changeFor(path));
    if (change.before) {
        record({.path = change.path, .action = Change::Remove, .before = change.before});
    } else if (m_indexOfPath.contains(change.path)) {
        m_indexOfPath.clear();
        for (const Change &other : std::exchange(m_changes, {})) {
            if (other.path != change.path)
                add(other);
        }
    }
    return {};
}

Result<> Plan::writeBytes(const QString &path, const QByteArray &bytes)
{
    MUSTER_LET(change, changeFor(path));
    change.after = bytes;
    change.action = !change.before                  ? Change::Create
                    : change.before == change.after ? Change::Unchanged
                                                    : Change::Update;
    record(change);
    return {};
}

Result<> Plan::moveFolder(const QString &from, const QString &to)
{
    const QFileInfo folder(QDir(m_root).absoluteFilePath(from));
    const auto refuse = [this](const QFileInfo &link) {
        return fail(Tr::tr("%1 is a link, which Muster does not move").arg(displayPath(link.filePath(), m_root)));
    };
    if (folder.isSymLink())
        return refuse(folder);
    m_emptiedFolders.append(folder.filePath());
    for (const QFileInfo &entry :
         QDir(folder.filePath()).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        const QString target = to + u'/' + entry.fileName();
        if (entry.isSymLink())
            return refuse(entry);
        if (entry.isDir()) {
            MUSTER_TRY(moveFolder(entry.filePath(), target));
            continue;
        }
        MUSTER_LET(source, changeFor(entry.filePath()));
        MUSTER_LET(obstacle, changeFor(target));
        if (plannedContents(obstacle))
            return fail(Tr::tr("%1 is in the way").arg(displayPath(obstacle.path, m_root)));
        MUSTER_TRY(writeBytes(target, plannedContents(source).value_or(QByteArray())));
        m_changes[m_indexOfPath[obstacle.path]].permissions = entry.permissions();
        MUSTER_TRY(remove(entry.filePath()));
    }
    return {};
}

bool Plan::writesAnything() const
{
    return std::ranges::any_of(m_changes, &Change::writes);
}

QString diffOf(const Change &change, const QString &root)
{
    if (change.before == change.after)
        return {};
    const QString hunks =
        diffHunks(decodeText(change.before.value_or(QByteArray())), decodeText(change.after.value_or(QByteArray())));
    const QString name = displayPath(change.path, root);
    const auto side = [&](const Contents &contents, const QString &prefix) {
        return contents ? prefix + name : u"/dev/null"_s;
    };
    return u"--- %1\n+++ %2\n"_s.arg(side(change.before, u"a/"_s), side(change.after, u"b/"_s)) + hunks;
}

} // namespace muster
