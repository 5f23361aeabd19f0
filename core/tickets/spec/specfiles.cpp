#include "core/tickets/spec/specfiles.h"

#include "core/base/glob.h"
#include "core/files/paths.h"

namespace muster::tickets {
namespace {

qsizetype firstWildcard(const QString &path)
{
    const auto found = std::ranges::find_if(path, [](QChar c) { return c == u'*' || c == u'?'; });
    return found == path.end() ? -1 : found - path.begin();
}

} // namespace

bool covers(const QString &listed, const QString &path)
{
    if (listed == u"." || listed == u"./" || isInside(path, listed) || listed == path + u'/')
        return true;
    return firstWildcard(listed) >= 0 && Glob(listed.toStdString()).matches(path.toStdString());
}

bool coversAny(const QStringList &entries, const QString &path)
{
    return std::ranges::any_of(entries, [&](const QString &entry) { return covers(entry, path); });
}

QString fixedStartOf(const QString &listed)
{
    return listed == u"." || listed == u"./" ? QString() : listed.left(firstWildcard(listed));
}

bool overlap(const QString &first, const QString &second)
{
    if (covers(first, second) || covers(second, first))
        return true;
    const qsizetype firstStem = firstWildcard(first);
    const qsizetype secondStem = firstWildcard(second);
    if (firstStem < 0 && secondStem < 0)
        return false;
    if (firstStem < 0 || secondStem < 0) {
        // Only a glob that crosses folders can reach into a folder that it does not match.
        const QString &glob = firstStem < 0 ? second : first;
        const QString &plain = firstStem < 0 ? first : second;
        return plain.endsWith(u'/') && glob.contains(u"**") && plain.startsWith(glob.left(firstWildcard(glob)));
    }
    const auto ending = [](const QString &glob) { return glob.sliced(glob.lastIndexOf(u'*') + 1); };
    return (first.startsWith(second.left(secondStem)) || second.startsWith(first.left(firstStem)))
           && (first.endsWith(ending(second)) || second.endsWith(ending(first)));
}

} // namespace muster::tickets
