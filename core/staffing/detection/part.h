#pragma once

#include "core/staffing/detection/rules.h"
#include "core/staffing/detection/tree.h"

namespace muster::detection {

/// Text, and the file that it came from.
struct Quote
{
    QString text;
    const File *file = nullptr;
};

struct Dependency
{
    const File *file = nullptr;
    bool atRuntime = false;
};

/// The root of a project, or a folder in it with a manifest of its own.
class Part
{
public:
    Part(const Tree &tree, std::string_view path, double weight);

    [[nodiscard]] const Folder &folder() const { return m_folder; }
    [[nodiscard]] bool isRoot() const { return m_folder.path().empty(); }
    /// Without a final slash.
    [[nodiscard]] QString path() const;
    /// How far it speaks for the whole project, up to 1.
    [[nodiscard]] double weight() const { return m_weight; }

    /// How many files to read for one question, of `count` that the root would get.
    [[nodiscard]] size_t readingLimit(size_t count) const { return isRoot() ? count : count / 4; }

    /// What stands at `places`, one of the fields of `manifest`.
    [[nodiscard]] QList<Quote> read(const Manifest &manifest, const QStringList &places) const;
    /// The languages that its manifests stand for.
    [[nodiscard]] QStringList languages() const;
    /// By name, in lower case and with "-" for "_".
    [[nodiscard]] const std::map<QString, Dependency> &dependencies(const QString &ecosystem) const;

private:
    const Tree *m_tree;
    Folder m_folder;
    double m_weight;
    mutable std::map<QString, std::map<QString, Dependency>> m_dependencies;
};

struct Parts
{
    std::vector<Part> largest; ///< The root, then the others by size.
    size_t leftOut = 0;
};

[[nodiscard]] Parts findParts(const Tree &tree);

} // namespace muster::detection
