#include "core/guard/companions.h"

#include "core/base/result.h"
#include "core/project/fileclass.h"

namespace muster::guard {
namespace {

QString folderOf(const QString &path)
{
    return path.left(path.lastIndexOf(u'/') + 1);
}

QString stemOf(const QString &path)
{
    return path.section(u'/', -1).section(u'.', 0, 0);
}

} // namespace

bool isCompanion(const QString &path, const QStringList &listed)
{
    const bool isLock = isInClass(path, u"lock"_s);
    const bool isIndex = isInClass(path, u"package-index"_s);
    const bool isDump = isInClass(path, u"schema-dump"_s);
    const bool isSnapshot = isInClass(path, u"snapshot"_s);
    return std::ranges::any_of(listed, [&](const QString &entry) {
        // A workspace keeps one lock file above all its manifests.
        const bool isAbove = entry.startsWith(folderOf(path));
        const bool isOfThatTest = !stemOf(entry).isEmpty() && path.contains(stemOf(entry))
                                  && path.startsWith(folderOf(entry).section(u'/', 0, 0));
        return (isLock && isAbove && isInClass(entry, u"dependency"_s))
               || (isIndex && isAbove && !folderOf(path).isEmpty()) || (isSnapshot && isOfThatTest)
               || (isDump && isInClass(entry, u"migration"_s));
    });
}

} // namespace muster::guard
