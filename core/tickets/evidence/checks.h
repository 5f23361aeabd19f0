#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <optional>

/// A ticket's checks.md: what Muster itself saw, as opposed to what reports claim.
namespace muster::tickets {

inline const QString kChecksFile = u"checks.md"_s;

/// Of a file, a folder or the spec. 0 where there is no such thing.
using Digest = quint64;
using Digests = QMap<QString, Digest>;

/// What a member did to one file.
struct FileChange
{
    QString path;
    Digest before = 0;
    Digest after = 0;
    bool isOutside = false; ///< The member was not to change it.
};

struct TestOutcome
{
    QString command;
    int exitCode = 0;
    bool timedOut = false;
    /// Nothing where the tests pass, or where it could not be found out.
    std::optional<bool> failsWithoutChange;

    [[nodiscard]] bool passed() const { return exitCode == 0; }
    /// Whether it counts against the ticket.
    [[nodiscard]] bool isFailure() const { return !passed() && failsWithoutChange != true; }
};

/// One entry.
struct Check
{
    enum Event { Started, Ended, Tested };

    Event event = Started;
    QString role;
    QString model;
    QString turn; ///< The same for a member's start and its end.
    QString report;
    int round = 0; ///< Of that report: the one that the member is to write, or wrote. 0 where it wrote none.

    int line = 0;
    qint64 time = 0;  ///< In milliseconds since the epoch.
    int builds = 0;   ///< How many the ticket had.
    QString worktree; ///< The name of the linked one that has the code, or empty.
    QString base;     ///< The commit that it was on.
    Digest spec = 0;
    /// Each entry of Files, and each other file that is the ticket's, such as a test.
    Digests files;
    /// Those of its files that differed from `base`, where they may have to be told apart later.
    Digests uncommitted;

    QList<FileChange> changes;
    /// Files that nobody was to change, where several agents could have.
    QStringList unclaimed;
    TestOutcome tests;
};

/// Past this many, an entry leaves out single files. Those outside the scope come first.
constexpr qsizetype kMostFilesInCheck = 200;

/// Oldest first. Fails for an entry that is damaged, and for a later version of the format.
[[nodiscard]] Result<QList<Check>> parseChecks(const QString &text);

/// `text` with the entry at its end.
[[nodiscard]] QString withCheck(const QString &text, const Check &check);
/// The same for a line that is no entry.
[[nodiscard]] QString withChecksLine(const QString &text, const QString &line);

/// One member's time on a ticket. It points into a list of checks, and has at least one of the two.
struct Turn
{
    const Check *start = nullptr;
    const Check *end = nullptr;

    [[nodiscard]] const Check &first() const { return start ? *start : *end; }
    [[nodiscard]] const Check &last() const { return end ? *end : *start; }
};

[[nodiscard]] QList<Turn> turnsOf(const QList<Check> &checks);

} // namespace muster::tickets
