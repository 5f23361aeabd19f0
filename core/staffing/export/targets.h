#pragma once

#include "core/base/json.h"

#include <QMap>

/// The team, written for other coding tools.
namespace muster::exporting {

/// How a tool wants one kind of file. Its format follows the path's extension: TOML, or Markdown with frontmatter.
struct FileShape
{
    QString pathTemplate; ///< Empty where the tool has no such thing.
    /// A value such as "$description" stands for that value; one that is null is left out.
    Json fields;
    int limit = 0; ///< The most characters that the tool reads, or 0.
};

/// A tool, as resources/export/ describes it.
struct Target
{
    QString id;
    QString title;
    QString summary;
    QString limits; ///< What it cannot enforce.
    int order = 0;
    bool native = false; ///< It reads Claude Code's own agent files.

    QString instructions; ///< The file that gets the routing rule and the Team block.
    int instructionsLimit = 0;
    QString skillsFolder;
    QString skillsReference; ///< How prompts name that folder.
    FileShape agent;
    FileShape command;
    QString arguments;            ///< Stands in a command for what the user typed.
    QMap<QString, QString> tools; ///< Claude Code's name -> its own.
    QStringList readOnlyDuties;
    QMap<QString, QString> files; ///< Path -> template to create it from.
};

/// In the order in which they are offered.
[[nodiscard]] const QList<Target> &targets();
[[nodiscard]] QStringList targetIds();
[[nodiscard]] Result<Target> targetNamed(const QString &id);

} // namespace muster::exporting
