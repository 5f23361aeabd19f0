#pragma once

#include <QStringList>

namespace muster {

constexpr int kMaxAgentFolderEntries = 20'000;

struct AgentPaths
{
    QStringList files;
    QString unfinishedFolder; ///< Where the walk met its limit.
};

/// The Markdown files in a folder and below it, links followed. Those with an extension that Claude Code passes over
/// are among them, so that their author can be told why they never load.
[[nodiscard]] AgentPaths gatherAgentPaths(const QString &top);

} // namespace muster
