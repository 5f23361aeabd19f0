#pragma once

#include "core/base/json.h"

/// How Claude Code reads frontmatter. Each rule here was found by trial, on version 2.1.358.
namespace muster {

/// A map in YAML 1.2, which Claude Code holds to more strictly than yaml-cpp does. `badLine` gets the line, from 1,
/// where the entry at fault starts.
[[nodiscard]] Result<Json> parseAgentYaml(const QString &yaml, int *badLine = nullptr);

struct LoadedFrontmatter
{
    enum Fault { None, NoOpening, NoClosing, BadYaml };

    Fault fault = None;
    Json fields = Json::object();
    /// It was not YAML as it stood, and `fields` are from Claude Code's second try.
    bool repaired = false;
    int faultLine = 1;
    /// The line of the three dashes that ended it, which may stand in the middle of a value.
    int endLine = 0;
};

/// The frontmatter of an agent or a skill, as Claude Code sees it.
[[nodiscard]] LoadedFrontmatter loadFrontmatter(const QString &text);

/// The key of the `hooks` value, or "hooks" itself, that makes Claude Code refuse the file; empty where it is accepted.
[[nodiscard]] QString malformedHooks(const Json &hooks);

} // namespace muster
