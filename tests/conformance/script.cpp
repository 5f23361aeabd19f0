#include "tests/conformance/script.h"

namespace muster::test::conformance {

Step Step::expecting(Expectation outcome, const QString &text) const
{
    Step step = *this;
    step.expectation = outcome;
    step.expectedText = text;
    return step;
}

Step Step::with(const char *key, const Json &value) const
{
    Step step = *this;
    step.input[key] = value;
    return step;
}

Step Step::alongside() const
{
    Step step = *this;
    step.joinsPrevious = true;
    return step;
}

Step Step::after(std::function<void()> action) const
{
    Step step = *this;
    step.prepare = std::move(action);
    return step;
}

Step tool(const QString &name, const Json &input)
{
    return {name, input};
}

Step bash(const QString &command)
{
    return tool("Bash", {{"command", command}});
}

Step readFile(const QString &path)
{
    return tool("Read", {{"file_path", path}});
}

Step writeFile(const QString &path, const QString &content)
{
    return tool("Write", {{"file_path", path}, {"content", content}});
}

Step editFile(const QString &path, const QString &from, const QString &to)
{
    return tool("Edit", {{"file_path", path}, {"old_string", from}, {"new_string", to}});
}

Step agent(const QString &type, const QString &prompt, const Steps &steps)
{
    return {
        "Agent",
        {{"subagent_type", type}, {"description", "A scripted task"}, {"prompt", prompt}, {"run_in_background", false}},
        steps};
}

Step say(const QString &text)
{
    return {.input = text};
}

} // namespace muster::test::conformance
