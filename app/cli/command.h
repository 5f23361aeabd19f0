#pragma once

#include "core/project/project.h"

#include <QHash>
#include <QStringList>

#include <functional>

namespace muster::cli {

enum Exit {
    Fine = 0,
    Negative = 1, ///< Aborted, nothing to do, or a check found errors.
    Failed = 2,   ///< Bad usage, bad input or a failed write.
};

/// What the user typed, parsed.
struct Invocation
{
    Project project;
    QStringList arguments;
    QHash<QString, QStringList> options;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] QStringList values(const QString &option) const { return options.value(option); }
    [[nodiscard]] QString value(const QString &option) const { return values(option).value(values(option).size() - 1); }

    [[nodiscard]] bool json() const { return has(u"json"_s); }
    [[nodiscard]] bool dryRun() const { return has(u"dry-run"_s); }
    [[nodiscard]] bool force() const { return has(u"force"_s); }
};

struct Option
{
    QString name;      ///< Without the dashes.
    QString valueName; ///< Empty for a switch.
    QString help;
};

/// One command, described once for the parser, the help text and shell completion.
struct Command
{
    QString name;
    /// As in a usage line: "SLUG", "[SLUG]", or "TEXT..." for one word or more.
    QStringList arguments;
    QString help;
    /// Besides commonOptions(), which every command takes.
    QList<Option> options;
    /// An error is printed, and exits with Failed.
    std::function<Result<Exit>(const Invocation &)> run;
    QList<Command> subcommands;
};

[[nodiscard]] QList<Option> commonOptions();

/// `muster` itself, with every other command below it.
[[nodiscard]] Command rootCommand();

} // namespace muster::cli
