#pragma once

#include "core/files/read.h"
#include "core/markdown/frontmatter.h"

#include <QMap>
#include <QMutex>

#include <map>

/// Reading a folder of resources/ in which each Markdown file is one entry.
namespace muster::catalog {

[[nodiscard]] QStringList idsIn(const QString &folder);
[[nodiscard]] QMap<QString, QString> mapAt(const Json &object, std::string_view key);

/// Parsed when first asked for, and kept. Nullptr for an unknown id.
template<typename T>
const T *entry(const QString &folder, const QString &id,
               Result<T> (*load)(const QString &, const markdown::Frontmatter &))
{
    static QMutex mutex;
    static std::map<QString, T> loaded;
    const QMutexLocker locker(&mutex);
    if (const auto known = loaded.find(id); known != loaded.end())
        return &known->second;

    const QString name = folder + u'/' + id + u".md"_s;
    const QString text = id.contains(u'/') ? QString() : readResource(name);
    if (text.isEmpty())
        return nullptr;
    return &(loaded[id] = builtIn(load(id, builtIn(markdown::parseFrontmatter(text), name)), name));
}

} // namespace muster::catalog
