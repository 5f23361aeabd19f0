#include "core/guard/authorship.h"

#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/guard/shell/programs.h"
#include "core/project/fileclass.h"

#include <QRegularExpression>

namespace muster::guard {
namespace {

bool writesOnlyWhatItNames(const Call &call, const Team &team)
{
    static const QStringList plain =
        u"cd ls cat head tail grep rg wc diff echo printf pwd sleep true  test  sort uniq cut tr tee sed git muster"_s
            .split(u' ');
    const auto updatesSnapshots = [](const QString &word) {
        return word == u"-u" || word.contains(u"update", Qt::CaseInsensitive);
    };
    return plain.contains(call.words.value(0))
           || (runsTests(call, team) && std::ranges::none_of(call.words, updatesSnapshots));
}

// A wrapper, such as `python -m` or `uv run`, is followed by what it runs.
bool runsOnlyPlainPrograms(const QList<Call> &calls, const Team &team)
{
    for (qsizetype i = 0; i < calls.size(); ++i) {
        const QStringList next = calls.value(i + 1).words;
        const bool wraps =
            !next.isEmpty() && next.size() < calls[i].words.size() && calls[i].words.last(next.size()) == next;
        if (!wraps && !writesOnlyWhatItNames(calls[i], team))
            return false;
    }
    return true;
}

} // namespace

bool runsTests(const Call &call, const Team &team)
{
    if (shell::isTestRunner(call))
        return true;
    QStringList commands = {team.testCommand};
    for (const Package &package : team.packages)
        commands.append(package.testCommand);
    return std::ranges::any_of(commands, [&](const QString &command) {
        const Result<Effects> effects = effectsOf(command, call.folder);
        if (!effects)
            return false;
        const QList<Call> &calls = effects->calls;
        // The program and its first word say what is run; the rest may pick some of the tests.
        const QStringList opening = calls.isEmpty() ? QStringList() : calls.last().words;
        const qsizetype length = opening.value(1) == u"run" ? 3 : 2;
        return !opening.isEmpty() && call.words.mid(0, std::min(length, opening.size())) == opening.mid(0, length);
    });
}

bool leavesRunning(const QString &command)
{
    static const QRegularExpression ampersand(uR"((?<![&>|])&(?=[ \n]|$))"_s);
    return command.contains(ampersand);
}

Authorship::Authorship(const QString &transcript, const Team &team)
{
    static const QStringList readers = {u"Read"_s,      u"Grep"_s,      u"Glob"_s,       u"WebFetch"_s,
                                        u"WebSearch"_s, u"TodoWrite"_s, u"SendMessage"_s};

    for (ToolUse use : toolUsesIn(transcript)) {
        m_hasTranscript = true;
        const Result<Effects> effects = effectsOf(use.command, use.folder);
        const bool isPlain =
            use.tool == u"Bash" && effects && effects->gitChanges.isEmpty()
            && std::ranges::none_of(effects->writes,
                                    [](const Write &write) { return write.isVague() || write.path.contains(u'*'); })
            && runsOnlyPlainPrograms(effects->calls, team);
        if (readers.contains(use.tool))
            continue;
        if (leavesRunning(use.command))
            use.end = ToolUse().end;
        if (!use.file.isEmpty())
            m_named.insert(resolvePath(Call{.folder = use.folder}.absolute(use.file)), use);
        else if (!isPlain)
            m_opaque.append(use);
        else if (std::ranges::any_of(effects->calls, [&](const Call &call) { return runsTests(call, team); }))
            m_testRuns.append(use);
        for (const Write &write : effects ? effects->writes : QList<Write>())
            m_named.insert(resolvePath(write.path), use);
    }
}

Authorship::Answer Authorship::hasChanged(const Checkout &checkout, const QString &file) const
{
    const QString path = checkout.path(file);
    // A file that is gone has no time.
    const qint64 time = platform::statusOf(path).changed;
    const auto wasRunning = [time](const ToolUse &use) { return time == 0 || (use.start <= time && time <= use.end); };
    if (std::ranges::any_of(m_named.values(path), wasRunning))
        return Yes;
    if (!m_hasTranscript || std::ranges::any_of(m_opaque, wasRunning))
        return Perhaps;
    if (std::ranges::none_of(m_testRuns, wasRunning))
        return No;
    return isInClass(file, u"test"_s) || isInClass(file, u"snapshot"_s) ? Perhaps : WhileTesting;
}

} // namespace muster::guard
