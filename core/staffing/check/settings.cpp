#include "core/staffing/check/settings.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/claude/agentyaml.h"
#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/files/read.h"

#include <QRegularExpression>

namespace muster::check {
namespace {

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

} // namespace muster::check
