#pragma once

#include "core/staffing/detection/languages.h"

namespace muster::detection {

/// What made a condition hold.
struct Finding
{
    const File *file = nullptr;
    QString word;     ///< The keyword, field or dependency that was found.
    QString evidence; ///< For people.
};

/// A project, looked over once, that rules can be asked about. For one thread.
class Survey
{
public:
    Survey(const QString &root, const FileList &files);

    [[nodiscard]] const Tree &tree() const { return m_tree; }
    [[nodiscard]] const Parts &parts() const { return m_parts; }
    [[nodiscard]] const Part &root() const { return m_parts.largest.front(); }
    [[nodiscard]] const QList<LanguageUse> &languages() const { return m_languages; }
    /// What the manifests of `part` give for one of their fields.
    [[nodiscard]] QList<Quote> declared(const Part &part, QStringList Manifest::*field) const;
    /// What the project says it is, best first. None is a placeholder or holds a secret.
    [[nodiscard]] const QList<Quote> &descriptions() const { return m_descriptions; }

    /// Where the condition holds for the part, the first of its findings that names a file, else its first.
    [[nodiscard]] std::optional<Finding> check(const Condition &condition, const Part &part) const;

private:
    using Answer = std::optional<Finding>;

    void addDeclaredDescriptions(const Part &part);
    void readReadme(const File &readme);

    [[nodiscard]] Answer ask(const Clue &clue, const Part &part) const;
    [[nodiscard]] Answer findFile(const Clue &clue, const Part &part, Zone reach, size_t limit) const;
    [[nodiscard]] Answer findAbove(const Clue &clue, const Part &part) const;
    [[nodiscard]] Answer findField(const Clue &clue, const Part &part) const;
    [[nodiscard]] Answer findShare(const Clue &clue) const;
    [[nodiscard]] Answer findTrait(const QString &name, const Part &part) const;

    Tree m_tree;
    Parts m_parts;
    QList<LanguageUse> m_languages;
    QList<Quote> m_descriptions;
    QList<Quote> m_sayings;
    mutable std::map<std::pair<const Part *, QString>, Answer> m_traits;
};

} // namespace muster::detection
