#pragma once

#include "core/base/json.h"

#include <functional>
#include <vector>

/// What the stand-in for the model does, turn by turn. Paths are absolute, or from the folder that the agent is in.
namespace muster::test::conformance {

/// As the "to" of a step, the id of the last agent that returned.
inline const QString kLastAgentId = "<last agent>";

/// Anywhere in a step's input, marks the prompt of the agent that takes its `agentSteps`.
inline const QString kAgentTag = "<agent tag>";

struct Step
{
    enum Expectation { Succeeds, Fails };

    QString tool; ///< Empty for a reply in words, which ends the turn of whoever says it.
    Json input = Json::object();
    std::vector<Step> agentSteps; ///< What the agent does that this step starts.
    Expectation expectation = Succeeds;
    QString expectedText;
    bool joinsPrevious = false;
    std::function<void()> prepare;

    /// The guard must refuse it by that rule.
    [[nodiscard]] Step denied(const QString &rule) const { return fails("Muster guard (" + rule + ")"); }
    [[nodiscard]] Step fails(const QString &text) const { return expecting(Fails, text); }
    [[nodiscard]] Step yields(const QString &text) const { return expecting(Succeeds, text); }
    [[nodiscard]] Step expecting(Expectation outcome, const QString &text) const;
    /// Sets one more of the tool's arguments.
    [[nodiscard]] Step with(const char *key, const Json &value) const;
    /// Called in the same reply as the step before, so that the two run at once.
    [[nodiscard]] Step alongside() const;
    /// `action` runs in the test just before the step is sent, as a person or another program would act.
    [[nodiscard]] Step after(std::function<void()> action) const;
};

using Steps = std::vector<Step>;

[[nodiscard]] Step tool(const QString &name, const Json &input);
[[nodiscard]] Step bash(const QString &command);
[[nodiscard]] Step readFile(const QString &path);
[[nodiscard]] Step writeFile(const QString &path, const QString &content = "written\n");
[[nodiscard]] Step editFile(const QString &path, const QString &from, const QString &to);
/// Starts a subagent in the foreground. It says "done" when its steps run out.
[[nodiscard]] Step agent(const QString &type, const QString &prompt, const Steps &steps = {});
[[nodiscard]] Step say(const QString &text);

} // namespace muster::test::conformance
