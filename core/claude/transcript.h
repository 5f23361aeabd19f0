#pragma once

#include "core/base/result.h"
#include "core/claude/tokens.h"
#include "core/project/project.h"

#include <QDate>
#include <QSet>

#include <functional>
#include <stop_token>
#include <vector>

/// Claude Code's transcripts. They are only read, and none of their text is stored.
namespace muster {

/// The replies in one file: a main conversation's, or one subagent's.
struct Transcript
{
    /// What a run of replies has in common.
    struct Speaker
    {
        QString role; ///< Empty for the main conversation.
        QString model;
        QDate day;

        bool operator==(const Speaker &) const = default;
    };

    struct Reply
    {
        size_t idHash = 0;
        Request request;
        quint32 speaker = 0;
    };

    QList<Speaker> speakers;
    std::vector<Reply> replies;
    QString ticket;
    QString agentId;
    QString parentAgentId;
    int depth = 0; ///< 0 for a main conversation, 1 for its subagents, and so on.
    int badLines = 0;
    QString error; ///< Why the file could not be read.
};

/// The transcripts of the sessions that were started in the project, a folder in it or one of its worktrees.
[[nodiscard]] QStringList findTranscripts(const Project &project);

/// Says which ticket a subagent's opening prompt is about.
using TicketOfPrompt = std::function<QString(const QString &)>;

[[nodiscard]] Transcript readTranscript(const QString &path, const TicketOfPrompt &ticketOf,
                                        const std::stop_token &stop);

/// Where Claude Code keeps the transcript of a subagent of that session.
[[nodiscard]] QString subagentTranscript(const QString &sessionTranscript, const QString &agentId);

/// What Claude Code notes about a subagent, in a file beside its transcript.
struct SubagentMeta
{
    QString type;
    QString name; ///< By which it is sent messages, if it has one.
    QString task;
    QString call; ///< The id of the call that started it.
    QString parentId;
    int depth = 1;
};

/// Empty where there is no such file.
[[nodiscard]] Result<SubagentMeta> readSubagentMeta(const QString &transcript);

/// The prompt that an agent was started with. Empty until it is written, a moment after the agent starts.
[[nodiscard]] QString openingPromptOf(const QString &transcript);

/// One call of a tool. Times are in milliseconds since the epoch.
struct ToolUse
{
    QString tool;
    QString file;    ///< That a file tool was given.
    QString command; ///< That a shell was given.
    QString folder;
    qint64 start = 0;
    /// The latest possible time, for one that has no result yet or was left running.
    qint64 end = std::numeric_limits<qint64>::max();
};

/// As far as the transcript can be read.
[[nodiscard]] QList<ToolUse> toolUsesIn(const QString &transcript);

/// The tokens that the main conversation's last request sent. 0 where there is none since it was last compacted.
[[nodiscard]] qint64 contextTokensIn(const QString &transcript);

} // namespace muster
