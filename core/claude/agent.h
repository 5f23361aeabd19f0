#pragma once

#include "core/claude/agentheader.h"
#include "core/claude/level.h"
#include "core/claude/mark.h"

namespace muster {

/// What an agent's frontmatter says.
struct AgentFields
{
    QString name;
    QString description;
    QString model; ///< Empty where it takes its parent's.
    /// Nothing where there is no `tools` key.
    std::optional<QStringList> tools;
    QStringList disallowedTools;

    [[nodiscard]] bool hasAllTools() const { return !tools || tools->contains(u"*"); }
    /// Whether the agent has that tool. A pattern such as `Write(x)` grants the whole tool, and takes all of it away.
    [[nodiscard]] bool canUse(const QString &tool) const;
};

/// One agent file: what its author wrote, and what Claude Code makes of it.
struct Agent
{
    enum class Scope { Project, User };

    /// Why Claude Code passes a file over.
    enum class Fault {
        None,
        Unreadable,
        Extension, ///< Not a lowercase ".md".
        TooLarge,
        Encoding,
        NoFrontmatter,
        LateOpening, ///< Something stands before the opening dashes, or there are not exactly three.
        NoClosing,
        HeaderTooLong, ///< For Muster, which then cannot tell what Claude Code does.
        BadYaml,
        NoName,
        BadName,
        NoDescription,
        BadHooks,
        TooMany, ///< For Muster: `path` is the folder in which it met kMaxAgentFolderEntries.
    };

    QString path;
    Scope scope = Scope::Project;
    Origin origin = Origin::Foreign;
    QString text;
    AgentHeader header;

    AgentFields written;
    /// Its tools include those that `memory` adds. Empty unless loads().
    AgentFields loaded;
    Fault fault = Fault::None;
    int faultLine = 1;
    QString readError;
    /// The line at which three dashes inside a value ended the frontmatter early, or 0.
    int cutLine = 0;
    /// A project agent of the same name takes this user agent's place.
    bool shadowed = false;

    [[nodiscard]] bool loads() const { return fault == Fault::None; }
    /// What holds in Claude Code or, where it does not load, what was written.
    [[nodiscard]] const AgentFields &fields() const { return loads() ? loaded : written; }
    /// The file's name where the frontmatter gives none.
    [[nodiscard]] QString name() const;
    [[nodiscard]] std::optional<Level> level() const { return levelOfModel(fields().model); }
    /// The description's first sentence, without the preamble that staffing tools put before it.
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString prompt() const { return text.mid(header.bodyOffset()); }
};

/// Never fails: a file that Claude Code would pass over has a fault.
[[nodiscard]] Agent parseAgent(const QString &path, const QByteArray &bytes);

/// The agent files in a folder and below it, links followed, by path.
[[nodiscard]] QList<Agent> readAgentFolder(const QString &folder, Agent::Scope scope);

/// The project's agents, then the user's.
[[nodiscard]] QList<Agent> readAgents(const QString &root);

[[nodiscard]] QString userAgentsFolder();

/// Claude Code reads a backslash and an "n" in a description as a line end, however they were quoted.
[[nodiscard]] QString withLineEnds(QString description);

/// The tools that the author meant to list under `key`.
[[nodiscard]] QStringList writtenTools(const Json &fields, std::string_view key);

/// The names in a `tools` value, as Claude Code splits them: at commas and spaces outside parentheses.
[[nodiscard]] QStringList splitTools(const QStringList &items);

} // namespace muster
