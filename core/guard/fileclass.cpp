#include "core/guard/fileclass.h"

#include "core/base/glob.h"
#include "core/files/read.h"

namespace muster::guard {
namespace {

bool anyPatternMatches(const QString &patterns, const QStringList &names)
{
    return std::ranges::any_of(patterns.split(u' ', Qt::SkipEmptyParts), [&](const QString &pattern) {
        if (!pattern.contains(u'*'))
            return names.contains(pattern);
        const Glob glob(pattern.toStdString());
        return std::ranges::any_of(names, [&](const QString &name) { return glob.matches(name.toStdString()); });
    });
}

// "src/userAuth2.go" has "auth" among its words, and "src/author.go" has not.
QStringList wordsOfPath(const QString &path)
{
    QString spaced;
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (i > 0 && path[i].isUpper() && (path[i - 1].isLower() || (i + 1 < path.size() && path[i + 1].isLower())))
            spaced += u' ';
        spaced += path[i].isLetter() ? path[i].toLower() : u' ';
    }
    return spaced.split(u' ', Qt::SkipEmptyParts);
}

} // namespace

bool isInClass(const QString &path, const QString &fileClass)
{
    static const Json classes = readJsonResource(u"guard/file-classes.json"_s);
    const Json &rule = valueAt(classes, fileClass.toStdString());
    const QStringList segments = path.toLower().split(u'/');
    if (anyPatternMatches(textAt(rule, "except"), {segments.last()}))
        return false;

    const QString stem = path.section(u'/', -1).section(u'.', 0, 0);
    const QStringList endings = textAt(rule, "endings").split(u' ', Qt::SkipEmptyParts);
    return anyPatternMatches(textAt(rule, "names"), {segments.last()})
           || anyPatternMatches(textAt(rule, "folders"), segments)
           || anyPatternMatches(textAt(rule, "words"), wordsOfPath(path))
           || std::ranges::any_of(endings, [&](const QString &ending) { return stem.endsWith(ending); });
}

} // namespace muster::guard
