#include "core/guard/denials.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"

#include <QFile>

namespace muster::guard {
namespace {

constexpr qint64 kLogBytes = 400 * 1024;
constexpr qsizetype kLongestLoggedText = 1000;

struct RuleName
{
    const char *name;
    const char *label;
};

// In the order of Rule.
constexpr std::array kRuleNames = {
    RuleName{"duty", QT_TRANSLATE_NOOP("muster::Tr", "Outside the role")},
    RuleName{"scope", QT_TRANSLATE_NOOP("muster::Tr", "Outside the ticket")},
    RuleName{"surface", QT_TRANSLATE_NOOP("muster::Tr", "Outside the surface")},
    RuleName{"ceiling", QT_TRANSLATE_NOOP("muster::Tr", "Above the ceiling")},
    RuleName{"single-committer", QT_TRANSLATE_NOOP("muster::Tr", "Not the committer")},
    RuleName{"team-files", QT_TRANSLATE_NOOP("muster::Tr", "Team file")},
    RuleName{"evidence", QT_TRANSLATE_NOOP("muster::Tr", "Muster's own record")},
    RuleName{"others-work", QT_TRANSLATE_NOOP("muster::Tr", "Somebody else's work")},
    RuleName{"changed", QT_TRANSLATE_NOOP("muster::Tr", "Changed outside its limits")},
    RuleName{"draft-spec", QT_TRANSLATE_NOOP("muster::Tr", "Draft spec")},
    RuleName{"waiting", QT_TRANSLATE_NOOP("muster::Tr", "Waits for another ticket")},
    RuleName{"ladder", QT_TRANSLATE_NOOP("muster::Tr", "Same level again")},
    RuleName{"block-catch-all", QT_TRANSLATE_NOOP("muster::Tr", "Catch-all agent")},
    RuleName{"report", QT_TRANSLATE_NOOP("muster::Tr", "Report")},
    RuleName{"safe-rm", QT_TRANSLATE_NOOP("muster::Tr", "Destructive delete")},
    RuleName{"no-force-push", QT_TRANSLATE_NOOP("muster::Tr", "Force push")},
    RuleName{"protect-secrets", QT_TRANSLATE_NOOP("muster::Tr", "Secret file")},
    RuleName{"fresh-edits", QT_TRANSLATE_NOOP("muster::Tr", "Stale file")},
    RuleName{"tests-before-commit", QT_TRANSLATE_NOOP("muster::Tr", "Untested commit")},
    RuleName{"unchecked", QT_TRANSLATE_NOOP("muster::Tr", "Could not check")},
};
static_assert(kRuleNames.size() == size_t(Rule::Unchecked) + 1);

QString olderLog(const QString &path)
{
    return path + u".1"_s;
}

std::optional<LoggedDenial> parseLogLine(const QByteArray &line)
{
    // A full disk can cut a line short.
    const Result<Json> parsed = parseJson(line);
    if (!parsed)
        return std::nullopt;
    const Json &json = *parsed;
    const QString name = textAt(json, "rule");
    const auto *rule =
        std::ranges::find_if(kRuleNames, [&](const RuleName &each) { return name == QLatin1StringView(each.name); });
    if (rule == kRuleNames.end() || !valueAt(json, "time_ms").is_number_integer())
        return std::nullopt;
    return LoggedDenial{QDateTime::fromMSecsSinceEpoch(json["time_ms"].get<qint64>()),
                        textAt(json, "agent"),
                        textAt(json, "tool"),
                        textAt(json, "ticket"),
                        {Rule(rule - kRuleNames.begin()), textAt(json, "subject"), textAt(json, "reason")}};
}

} // namespace

QString nameOf(Rule rule)
{
    return QString::fromLatin1(kRuleNames[size_t(rule)].name);
}

QString labelOf(Rule rule)
{
    return Tr::tr(kRuleNames[size_t(rule)].label);
}

Result<QString> guardStateDir(const Project &project)
{
    return projectStateDir(project.home().root, u"guard"_s);
}

Result<QString> denialLogPath(const Project &project)
{
    MUSTER_LET(folder, guardStateDir(project));
    return folder + u"/denials.jsonl"_s;
}

Result<> logDenial(const Project &project, const LoggedDenial &entry)
{
    MUSTER_LET(path, denialLogPath(project));
    if (QFile(path).size() > kLogBytes) {
        QFile::remove(olderLog(path));
        QFile::rename(path, olderLog(path));
    }
    const Json json = {{"time_ms", entry.time.toMSecsSinceEpoch()},
                       {"rule", nameOf(entry.denial.rule)},
                       {"agent", entry.agent},
                       {"tool", entry.tool},
                       {"ticket", entry.ticket},
                       {"subject", entry.denial.subject.left(kLongestLoggedText)},
                       {"reason", entry.denial.reason.left(kLongestLoggedText)}};
    // One write to a file opened for appending does not mix with another process's.
    QFile log(path);
    if (!log.open(QIODevice::Append | QIODevice::Unbuffered) || log.write(toJsonText(json, -1).toUtf8()) < 0)
        return fail(Tr::tr("cannot write %1: %2").arg(displayPath(path), log.errorString()), Error::System);
    return {};
}

Result<QList<LoggedDenial>> readDenials(const Project &project)
{
    MUSTER_LET(path, denialLogPath(project));
    QList<LoggedDenial> entries;
    for (const QString &file : {olderLog(path), path}) {
        MUSTER_LET(bytes, readIfExists(file));
        for (const QByteArray &line : bytes.value_or(QByteArray()).split('\n')) {
            if (const std::optional<LoggedDenial> entry = line.isEmpty() ? std::nullopt : parseLogLine(line))
                entries.prepend(*entry);
        }
    }
    return entries;
}

} // namespace muster::guard
