#pragma once

#include "tests/conformance/script.h"

#include <deque>

namespace muster::test::conformance {

/// The main conversation or one subagent's, as the API saw it.
struct Conversation
{
    QString agent; ///< Empty for the main one.
    QList<Json> requests;

    [[nodiscard]] QString model() const;
    /// Sorted.
    [[nodiscard]] QStringList tools() const;
    /// Every text in its last request: the system prompt, CLAUDE.md, hook messages and tool results.
    [[nodiscard]] QString shown() const;
};

/// Plays a script. A tag at the end of each opening prompt tells it which conversation is asking.
class ScriptedModel
{
public:
    explicit ScriptedModel(const Steps &steps);

    [[nodiscard]] static QString tagged(const QString &prompt, qsizetype conversation = 0);

    /// The content blocks that answer a request to the Messages API.
    [[nodiscard]] Json reply(const Json &request);

    /// In the order of the script, the main one first. One that never started has no requests.
    [[nodiscard]] const QList<Conversation> &conversations() const { return m_conversations; }
    /// A line for each step that went otherwise than expected, or never ran.
    [[nodiscard]] QStringList surprises() const;

private:
    struct Played
    {
        Step step;
        qsizetype conversation = 0;
        qsizetype turn = 0;
        std::optional<bool> failed;
        QString result;
    };

    void add(const QString &agent, const Steps &steps);
    void noteResults(const Json &content);

    /// Unique, because a session that is continued still holds the calls of an earlier script.
    QString m_callPrefix;
    QString m_lastAgentId;
    QList<Conversation> m_conversations;
    std::deque<Played> m_steps;
};

} // namespace muster::test::conformance
