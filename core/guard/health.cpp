#include "core/guard/health.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/claude/agentyaml.h"
#include "core/claude/settings.h"
#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/guard/denials.h"
#include "core/guard/installation.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

namespace muster::guard {
namespace {

// A session's transcript is begun a moment after the hook has seen its first prompt.
constexpr int kSecondsToFirstLine = 10;

struct SettingsRule
{
    QString keys; ///< A nested one as "permissions/allow".
    bool (*accepts)(const Json &);
};

/// Each was tried on Claude Code 2.1.358: another kind of value there, and none of the file's hooks run.
const QList<SettingsRule> &settingsRules()
{
    static const QList<SettingsRule> rules{
        {u"model, outputStyle, apiKeyHelper, agent"_s, [](const Json &value) { return value.is_string(); }},
        {u"env, permissions, statusLine, enabledPlugins, sandbox, attribution"_s,
         [](const Json &value) { return value.is_object(); }},
        {u"permissions/allow, permissions/deny, permissions/ask, permissions/additionalDirectories"_s,
         [](const Json &value) { return value.is_array(); }},
        {u"disableAllHooks, includeCoAuthoredBy, enableAllProjectMcpServers, alwaysThinkingEnabled"_s,
         [](const Json &value) { return value.is_boolean(); }},
        {u"cleanupPeriodDays"_s, [](const Json &value) { return value.is_number() && value > 0; }},
        {u"permissions/defaultMode"_s,
         [](const Json &value) {
             return splitList(u"default, manual, acceptEdits, auto, dontAsk, plan, bypassPermissions"_s)
                 .contains(textOf(value));
         }},
        {u"PreToolUse"_s, [](const Json &value) { return value.empty(); }},
    };
    return rules;
}

/// The key whose value makes Claude Code ignore the file, or empty.
QString refusedSetting(const Json &settings)
{
    for (const SettingsRule &rule : settingsRules()) {
        for (const QString &key : splitList(rule.keys)) {
            const Json::json_pointer pointer('/' + key.toStdString());
            if (settings.contains(pointer) && !rule.accepts(settings[pointer]))
                return key.section(u'/', -1);
        }
    }
    return malformedHooks(valueAt(settings, "hooks"));
}

int lineOfSetting(const QString &text, const QString &key)
{
    return int(QStringView(text).left(std::max<qsizetype>(0, text.indexOf(u'"' + key + u'"'))).count(u'\n')) + 1;
}

Json settingsIn(const QString &path)
{
    return readJson(path).value_or(Json::object());
}

// A script may start Muster, which only running it would tell.
bool couldBeMuster(const QString &program)
{
    if (resolvePath(program) == resolvePath(siblingProgram(u"muster"_s)))
        return true;
    const QByteArray bytes = QFileInfo(program).isExecutable()
                                 ? readStart(program, kMaxHookInputBytes).value_or(QByteArray())
                                 : QByteArray();
    return bytes.contains("muster::Tr")
           || (bytes.startsWith("#!") && bytes.contains("muster") && bytes.contains("\"$@\""));
}

QDateTime lastAliveIn(const Project &project)
{
    return QFileInfo(alivePath(project)).lastModified();
}

// This catches the causes that no file of the project shows, such as a company's policy or `claude --bare`.
Problems checkLastSession(const Project &project)
{
    QDateTime started;
    for (const QString &path : findTranscripts(project)) {
        if (!path.contains(u"/subagents/"))
            started = std::max(started, QFileInfo(path).birthTime());
    }
    const QString settings = project.teamRoot() + u'/' + kSharedSettingsFile;
    const QDateTime since =
        std::max({lastAliveIn(project).addSecs(kSecondsToFirstLine), QFileInfo(settings).lastModified(),
                  QFileInfo(project.teamRoot() + u'/' + kLocalSettingsFile).lastModified()});
    if (started <= since)
        return {};
    return {{Problem::Warning, u"guard-silent"_s, settings, 0,
             Tr::tr("the last Claude Code session here, of %1, ran without the guard: see what /hooks lists in it")
                 .arg(QLocale().toString(started, QLocale::ShortFormat))}};
}

} // namespace

Problems checkSettings(const QString &root)
{
    Problems problems;
    std::optional<Problem> switchedOff;
    QStringList paths{claudeConfigDir() + u"/settings.json"_s, root + u'/' + kSharedSettingsFile,
                      root + u'/' + kLocalSettingsFile};
    paths.removeDuplicates();
    for (const QString &path : std::as_const(paths)) {
        const auto ignore = [&](int line, const QString &cause) {
            problems.append({Problem::Error, u"settings-ignored"_s, path, line,
                             Tr::tr("Claude Code runs none of this file's hooks: %1").arg(cause)});
        };
        const Result<QString> text = readText(path);
        if (text ? text->trimmed().isEmpty() : text.error().code == Error::NotFound)
            continue;
        const Result<Json> settings = text ? parseJson(text->toUtf8()) : fail(text.error());
        if (!settings) {
            static const QRegularExpression line(uR"(line (\d+))"_s);
            ignore(line.match(settings.error().message).captured(1).toInt(), settings.error().message);
        } else if (!settings->is_object()) {
            ignore(1, Tr::tr("it must hold one JSON object"));
        } else if (const QString key = refusedSetting(*settings); !key.isEmpty()) {
            ignore(lineOfSetting(*text, key), Tr::tr("\"%1\" has a value that it does not accept there").arg(key));
        } else if (valueAt(*settings, "disableAllHooks") == true) {
            switchedOff = {Problem::Error, u"hooks-disabled"_s, path, lineOfSetting(*text, u"disableAllHooks"_s),
                           Tr::tr("\"disableAllHooks\" switches every hook off, the guard among them")};
        } else if (settings->contains("disableAllHooks")) {
            switchedOff.reset(); // The later file wins.
        }
    }
    if (switchedOff)
        problems.append(*switchedOff);
    return problems;
}

bool switchesGuardOff(const Problem &problem, const QString &root)
{
    // The two files of the project hold the same hooks, but only the local one names the program.
    return problem.code == u"hooks-disabled" || isInside(problem.path, root + u"/.claude"_s);
}

Problems checkHooks(const QString &root)
{
    const Json wanted = guardHooks();
    Problems problems;
    for (const QString &file : {kSharedSettingsFile, kLocalSettingsFile}) {
        const Json hooks = valueAt(settingsIn(root + u'/' + file), "hooks");
        const auto isThere = [&](const auto &event) {
            return std::ranges::count(valueAt(hooks, event.key()), event.value()[0]) > 0;
        };
        const auto events = wanted.items();
        if (std::all_of(events.begin(), events.end(), isThere))
            continue;
        const bool hasOlder = std::ranges::any_of(valueAt(hooks, "PreToolUse"), [](const Json &group) {
            return std::ranges::any_of(valueAt(group, "hooks"), isGuardHook);
        });
        // The local settings belong to one checkout, so a fresh clone rightly has none.
        if (hasOlder || file == kSharedSettingsFile)
            problems.append({Problem::Warning, u"guard-hooks"_s, root + u'/' + file, 0,
                             hasOlder
                                 ? Tr::tr("the guard's hooks are from another release, and miss some of what agents "
                                          "do: staff the project again")
                                 : Tr::tr("the guard is off, since its hooks are missing: staff the project again"),
                             Problem::Remedy::StaffAgain});
    }
    return problems;
}

Problems checkInstallation(const Project &project)
{
    const QString root = project.teamRoot();
    Problems problems = checkHooks(root);
    const QString path = root + u'/' + kLocalSettingsFile;
    const QString named = textAt(valueAt(settingsIn(path), "env"), kProgramVariable);
    const QString program = QFileInfo(named).isExecutable() ? named : QStandardPaths::findExecutable(u"muster"_s);
    if (!program.isEmpty() && couldBeMuster(program))
        return problems.isEmpty() ? checkLastSession(project) : problems;
    const QString message =
        !program.isEmpty() ? Tr::tr("the guard is off: %1 is not Muster").arg(program)
        : named.isEmpty() ? Tr::tr("the guard is off on this machine: no muster is on PATH, and nothing here names one")
                          : Tr::tr("the guard is off: MUSTER names %1, which is missing").arg(named);
    problems.append({named.isEmpty() && program.isEmpty() ? Problem::Warning : Problem::Error, u"guard-off"_s, path, 0,
                     message, Problem::Remedy::StaffAgain});
    return problems;
}

QString alivePath(const Project &project)
{
    const Result<QString> folder = guardStateDir(project);
    return folder ? *folder + u"/alive"_s : QString();
}

void noteAlive(const Project &project)
{
    if (QFile file(alivePath(project)); file.open(QFile::WriteOnly))
        file.write("\n");
}

Health Health::of(const Project &project)
{
    Problems problems = checkSettings(project.teamRoot());
    problems.removeIf([&](const Problem &problem) { return !switchesGuardOff(problem, project.teamRoot()); });
    problems += checkInstallation(project);
    const auto gravest = std::ranges::min_element(problems, {}, &Problem::severity);
    return {gravest == problems.end() ? std::nullopt : std::optional(*gravest), lastAliveIn(project),
            QFileInfo::exists(project.teamRoot() + u'/' + kLocalSettingsFile)};
}

QString Health::summary() const
{
    if (problem && problem->code.startsWith(u"guard-"))
        return problem->message.left(1).toUpper() + problem->message.mid(1) + u'.';
    if (problem)
        return Tr::tr("The guard is off until this is mended. %1: %2")
            .arg(QFileInfo(problem->path).fileName(), problem->message);
    const QString state = lastAlive.isValid()
                              ? Tr::tr("The guard is on. Claude Code last ran it on %1.")
                                    .arg(QLocale().toString(lastAlive, QLocale::ShortFormat))
                              : Tr::tr("The guard is installed. Claude Code has not run it on this machine yet.");
    return bindsInSubfolders
               ? state
               : state + u' ' + Tr::tr("For sessions that start in a subfolder of this clone, staff it again.");
}

} // namespace muster::guard
