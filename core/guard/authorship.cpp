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

// What says which task is run, as in `python manage.py test`. Options and paths may pick some of the tests.
QStringList namingWordsOf(const Call &call)
{
    QStringList words = call.words;
    words.removeIf([](const QString &word) { return word.startsWith(u'-'); });
    return words.mid(0, words.value(2).contains(u'/') || words.value(2).contains(u'.') ? 2 : 3);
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
        const QStringList opening = calls.isEmpty() ? QStringList() : namingWordsOf(calls.last());
        return !opening.isEmpty() && namingWordsOf(call).mid(0, opening.size()) == opening;
    });
}

bool leavesRunning(const QString &command)
{
    static const QRegularExpression ampersand(uR"((?<![&>|])&(?=[ \n]|$))"_s);
    return command.contains(ampersand);
}

bool canWriteAnywhere(const QString &tool, const Result<Effects> &effects, const Team &team)
{
    static const QStringList namingTools =
        u"Read Grep Glob WebFetch WebSearch TodoWrite SendMessage Write Edit MultiEdit NotebookEdit"_s.split(u' ');
    if (tool != u"Bash")
        return !namingTools.contains(tool);
    return !effects || !effects->gitChanges.isEmpty() || !runsOnlyPlainPrograms(effects->calls, team)
           || std::ranges::any_of(effects->writes,
                                  [](const Write &write) { return write.isVague() || write.path.contains(u'*'); });
}

Authorship::Authorship(const QString &transcript, const Team &team)
{
    for (ToolUse use : toolUsesIn(transcript)) {
        m_hasTranscript = true;
        const Result<Effects> effects = effectsOf(use.command, use.folder);
        if (use.tool == u"Read")
            continue;
        if (leavesRunning(use.command))
            use.end = ToolUse().end;
        m_all.append(use);
        if (!use.file.isEmpty())
            m_named.insert(resolvePath(Call{.folder = use.folder}.absolute(use.file)), use);
        else if (canWriteAnywhere(use.tool, effects, team))
            m_opaque.append(use);
        else if (effects
                 && std::ranges::any_of(effects->calls, [&](const Call &call) { return runsTests(call, team); }))
            m_testRuns.append(use);
        for (const Write &write : effects ? effects->writes : QList<Write>())
            m_named.insert(resolvePath(write.path), use);
    }
}

Authorship::Answer Authorship::hasChanged(const Checkout &checkout, const QString &file) const
{
    const QString path = checkout.path(file);
    const bool isGone = platform::statusOf(path).changed == 0;
    qint64 time = 0;
    for (QString place = path; time == 0 && !place.isEmpty(); place = place.section(u'/', 0, -2))
        time = platform::statusOf(place).changed;
    const auto runsThen = [time](const ToolUse &use) { return use.start <= time && time <= use.end; };
    // A file that is gone has only its folder's time, which a later call may have moved on.
    const bool mayBeEarlier = isGone && std::ranges::any_of(m_all, runsThen);
    const auto wasRunning = [&](const ToolUse &use) { return runsThen(use) || (mayBeEarlier && use.start <= time); };
    if (std::ranges::any_of(m_named.values(path), wasRunning))
        return Yes;
    if (!m_hasTranscript || std::ranges::any_of(m_opaque, wasRunning))
        return Perhaps;
    if (std::ranges::none_of(m_testRuns, wasRunning))
        return No;
    return isInClass(file, u"test"_s) || isInClass(file, u"snapshot"_s) ? Perhaps : WhileTesting;
}

} // namespace muster::guard
