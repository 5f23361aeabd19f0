#include "core/project/fileclass.h"

#include "core/files/read.h"

namespace muster {
namespace {

QString partOf(const QString &fileClass, const char *key)
{
    static const Json classes = readJsonResource(u"guard/file-classes.json"_s);
    return textAt(valueAt(classes, fileClass.toStdString()), key);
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

FileClass::Patterns::Patterns(const QString &patterns)
{
    for (const QString &pattern : patterns.split(u' ', Qt::SkipEmptyParts)) {
        if (pattern.contains(u'*'))
            m_globs.emplace_back(pattern.toStdString());
        else
            m_names.append(pattern);
    }
}

bool FileClass::Patterns::matchAnyOf(const QStringList &names) const
{
    return std::ranges::any_of(names, [this](const QString &name) {
        const std::string bytes = m_globs.empty() ? std::string() : name.toStdString();
        return m_names.contains(name)
               || std::ranges::any_of(m_globs, [&](const Glob &glob) { return glob.matches(bytes); });
    });
}

FileClass::FileClass(const QString &name)
    : m_except(partOf(name, "except"))
    , m_names(partOf(name, "names"))
    , m_folders(partOf(name, "folders"))
    , m_words(partOf(name, "words"))
    , m_endings(partOf(name, "endings").split(u' ', Qt::SkipEmptyParts))
{}

bool FileClass::holds(const QString &path) const
{
    const QStringList segments = path.toLower().split(u'/');
    const auto endsStem = [&](const QString &ending) {
        return path.section(u'/', -1).section(u'.', 0, 0).endsWith(ending);
    };
    return !m_except.matchAnyOf({segments.last()})
           && (m_names.matchAnyOf({segments.last()}) || m_folders.matchAnyOf(segments)
               || (!m_words.isEmpty() && m_words.matchAnyOf(wordsOfPath(path)))
               || std::ranges::any_of(m_endings, endsStem));
}

} // namespace muster
