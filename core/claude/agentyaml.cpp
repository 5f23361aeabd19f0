#include "core/claude/agentyaml.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"

#include <QRegularExpression>

namespace muster {
namespace {

bool startsYamlEntry(QStringView line)
{
    return !line.isEmpty() && !line.front().isSpace() && !isOneOf(line.front(), u"#]}") && !line.startsWith(u"- ")
           && line != u"-";
}

/// What yaml-cpp lets through though YAML 1.2 forbids it.
bool breaksYamlRules(const QString &entry)
{
    static const QRegularExpression noKey(uR"(\A[^\s#](?![^\n]*:(?:\s|\z)))"_s);
    static const QRegularExpression quoted(uR"(\A[^:\n]*:\s+(["']))"_s);
    static const QRegularExpression wellQuoted(
        uR"(\A[^:\n]*:\s+(?:"(?:[^"\\\n]++|\\[^'\n]|\\?\n(?=\s))*+"|'(?:[^'\n]++|''|\n(?=\s))*+')(?:\s++#.*)*\s*\z)"_s);
    return noKey.match(entry).hasMatch() || (quoted.match(entry).hasMatch() && !wellQuoted.match(entry).hasMatch());
}

/// yaml-cpp refuses the surrogate pairs that JSON writes an emoji as.
QString withSurrogatesDecoded(QString entry)
{
    static const QRegularExpression surrogate(uR"((?<!\\)\\u([dD][89a-fA-F][0-9a-fA-F]{2}))"_s);
    const QString escaped = entry;
    for (const QRegularExpressionMatch &match : surrogate.globalMatch(escaped))
        entry.replace(match.captured(), QString(QChar(match.captured(1).toUShort(nullptr, 16))));
    return entry;
}

/// yaml-cpp refuses a line of text that opens with a comma, which Claude Code takes.
Result<Json> parseEntry(const QString &entry, const QString &anchors)
{
    static const QRegularExpression comma(uR"(\A[\w-]+: +(?=,))"_s);
    const qsizetype start = comma.match(entry).capturedLength();
    if (start == 0)
        return parseYaml((entry.contains(u" *") ? anchors : QString()) + withSurrogatesDecoded(entry));
    MUSTER_LET(fields, parseYaml(QString(entry).insert(start, u'x')));
    fields.front() = textOf(fields.front()).mid(1);
    return fields;
}

/// Claude Code's second try: top-level values with special characters go in quotes, and indenting tabs become spaces.
QString repairedYaml(const QString &yaml)
{
    static const QRegularExpression entry(uR"(\A([a-zA-Z_-]+):\s++(?=.*?(?:[{}[\]*&#!|>%@`]|: ))(.+)\z)"_s);
    QStringList lines = yaml.split(u'\n');
    for (QString &line : lines) {
        for (qsizetype i = 0; i < line.size() && line[i] == u'\t'; i += 2)
            line.replace(i, 1, u"  "_s);
        const QRegularExpressionMatch match = entry.match(line);
        if (!match.hasMatch())
            continue;
        QString value = match.captured(2);
        const bool isQuoted = value.front() == value.back() && (value.front() == u'"' || value.front() == u'\'');
        const bool isList = value.startsWith(u'[') && value.trimmed().endsWith(u']') && parseYaml(value);
        const bool isCommentedQuote = value.startsWith(u'"') && value.contains(u"\" #") && parseAgentYaml(line);
        if (!isQuoted && !isList && !isCommentedQuote)
            line = u"%1: \"%2\""_s.arg(match.captured(1), value.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s));
    }
    return lines.join(u'\n');
}

bool isValidHook(const Json &hook)
{
    static const QHash<QString, std::string> required{{u"command"_s, "command"},
                                                      {u"prompt"_s, "prompt"},
                                                      {u"agent"_s, "prompt"},
                                                      {u"http"_s, "url"},
                                                      {u"mcp_tool"_s, "tool"}};
    const Json &timeout = valueAt(hook, "timeout");
    return required.contains(textAt(hook, "type")) && valueAt(hook, required[textAt(hook, "type")]).is_string()
           && (timeout.is_null() || timeout.is_number());
}

bool isValidHookGroup(const Json &group)
{
    const Json &matcher = valueAt(group, "matcher");
    const Json &hooks = valueAt(group, "hooks");
    return (matcher.is_null() || matcher.is_string()) && hooks.is_array() && std::ranges::all_of(hooks, isValidHook);
}

} // namespace

Result<Json> parseAgentYaml(const QString &yaml, int *badLine)
{
    // It is read entry by entry, so that a fault has a line.
    Json fields = Json::object();
    QString anchors; // The entries that a later alias may refer to.
    const auto read = [&](const QString &entry) {
        if (breaksYamlRules(entry))
            return false;
        const Result<Json> parsed = parseEntry(entry, anchors);
        if (!parsed || !parsed->is_object())
            return parsed && parsed->is_null();
        if (entry.contains(u" &"))
            anchors += entry;
        fields.update(*parsed);
        return true;
    };
    const QString text = yaml + u'\n';
    int entryLine = 1;
    qsizetype entryStart = 0;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const qsizetype offset = line.data() - text.constData();
        ++number;
        if (!startsYamlEntry(line) && offset < text.size())
            continue;
        if (offset > 0 && !read(text.mid(entryStart, offset - entryStart))) {
            if (badLine)
                *badLine = entryLine;
            return fail(Tr::tr("not valid YAML"));
        }
        entryStart = offset;
        entryLine = number;
    }
    return fields;
}

LoadedFrontmatter loadFrontmatter(const QString &text)
{
    // Unlike findFrontmatter(), Claude Code opens it only on the first line, and closes it at any three dashes.
    const qsizetype start = text.indexOf(u'\n') + 1;
    if (!text.startsWith(u"---") || QStringView(text).left(start - 1).trimmed() != u"---")
        return {.fault = LoadedFrontmatter::NoOpening};
    const qsizetype end = text.indexOf(u"---", start);
    if (start == 0 || end < 0)
        return {.fault = LoadedFrontmatter::NoClosing};

    const QString yaml = text.mid(start, end - start);
    LoadedFrontmatter loaded{.endLine = int(QStringView(yaml).split(u'\n').size()) + 1};
    int badLine = 0;
    Result<Json> fields = parseAgentYaml(yaml);
    loaded.repaired = !fields;
    if (loaded.repaired)
        fields = parseAgentYaml(repairedYaml(yaml), &badLine);
    if (fields) {
        loaded.fields = std::move(*fields);
    } else {
        loaded.fault = LoadedFrontmatter::BadYaml;
        loaded.faultLine = badLine + 1;
    }
    return loaded;
}

QString malformedHooks(const Json &hooks)
{
    if (!hooks.is_object())
        return hooks.is_null() ? QString() : u"hooks"_s;
    // Only for the events that can block a tool does Claude Code refuse the file; it skips other broken hooks.
    for (const QString &event : {u"PreToolUse"_s, u"PermissionRequest"_s}) {
        const Json &groups = valueAt(hooks, event.toStdString());
        if (!groups.is_null() && !(groups.is_array() && std::ranges::all_of(groups, isValidHookGroup)))
            return event;
    }
    return {};
}

} // namespace muster
