#pragma once

#include "core/base/glob.h"

#include <QStringList>

namespace muster {

/// A class of resources/guard/file-classes.json, such as "test". Keep one to ask about many paths.
class FileClass
{
public:
    explicit FileClass(const QString &name);

    /// Goes by the path alone.
    [[nodiscard]] bool holds(const QString &path) const;

private:
    class Patterns
    {
    public:
        explicit Patterns(const QString &patterns);
        [[nodiscard]] bool matchAnyOf(const QStringList &names) const;
        [[nodiscard]] bool isEmpty() const { return m_names.isEmpty() && m_globs.empty(); }

    private:
        QStringList m_names;
        std::vector<Glob> m_globs;
    };

    Patterns m_except;
    Patterns m_names;
    Patterns m_folders;
    Patterns m_words;
    QStringList m_endings;
};

[[nodiscard]] inline bool isInClass(const QString &path, const QString &fileClass)
{
    return FileClass(fileClass).holds(path);
}

} // namespace muster
