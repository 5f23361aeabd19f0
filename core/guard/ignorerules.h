#pragma once

#include "core/base/glob.h"
#include "core/project/project.h"

#include <QHash>
#include <QString>

namespace muster::guard {

/// What the .gitignore files of a checkout leave out. Starting git would take longer than all the rest of a decision.
class IgnoreRules
{
public:
    explicit IgnoreRules(const Project &project)
        : m_project(project)
    {}

    /// `path` is from `checkout`. One that does not exist is taken for a folder as well as a file.
    [[nodiscard]] bool ignores(const QString &checkout, const QString &path);

private:
    struct Rule
    {
        Glob glob;
        bool keeps = false;
        bool foldersOnly = false;
    };

    [[nodiscard]] const QList<Rule> &rulesIn(const QString &folder, bool isTop);

    const Project &m_project;
    QHash<QString, QList<Rule>> m_rules;
};

} // namespace muster::guard
