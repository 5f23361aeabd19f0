#include "core/claude/agentheader.h"

#include "core/base/strings.h"
#include "core/claude/agentyaml.h"
#include "core/markdown/frontmatter.h"

#include <QRegularExpression>

namespace muster {
namespace {

/// The key that an unindented line opens with, or empty.
QStringView keyOpening(QStringView line)
{
    const QStringView key = line.left(std::max<qsizetype>(0, line.indexOf(u':')));
    const bool isWords = std::ranges::all_of(
        key, [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'-' || c == u' ' || c == u'.'; });
    if (key.isEmpty() || !isWords || key.front() == u' ' || key.front() == u'-')
        return {};
    const bool spaced = key.size() + 1 == line.size() || line[key.size() + 1].isSpace();
    return spaced || agentKeys().contains(key) ? key.trimmed() : QStringView();
}

/// Descriptions often run on into a sample dialogue, whose lines only look like keys.
bool continuesDescription(const AgentHeader::Property &entry, QStringView key)
{
    if (entry.key != u"description" || agentKeys().contains(key))
        return false;
    static const QStringList speakers{u"user"_s, u"assistant"_s, u"context"_s};
    return speakers.contains(key, Qt::CaseInsensitive)
           || entry.source.count(u"<example"_s) > entry.source.count(u"</example"_s);
}

QString unindented(QStringView source)
{
    QStringList lines = source.trimmed().toString().split(u'\n');
    static const QRegularExpression blockIndicator(uR"(\A[|>][+-]?\z)"_s);
    if (blockIndicator.match(lines.first().trimmed()).hasMatch())
        lines.removeFirst();
    for (QString &line : lines)
        line = line.trimmed();
    return lines.join(u'\n');
}

QString unquoted(const QString &words)
{
    const bool quoted =
        words.size() > 1 && words.front() == words.back() && (words.front() == u'"' || words.front() == u'\'');
    return quoted ? words.mid(1, words.size() - 2).replace(uR"(\")"_s, u"\""_s).replace(uR"(\')"_s, u"'"_s) : words;
}

/// The items of "- a" lines that YAML refuses.
Json looseItems(const QString &words)
{
    Json items = Json::array();
    for (const QString &line : words.split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith(u"- "))
            return {};
        items.push_back(unquoted(line.mid(2).trimmed()));
    }
    return items;
}

std::optional<Json> asYaml(QStringView source)
{
    const Result<Json> parsed = parseAgentYaml(u"key: %1"_s.arg(source));
    return parsed && parsed->size() == 1 ? std::optional(parsed->front()) : std::nullopt;
}

/// The comment that closes a one-line entry, with the spaces before it.
QString trailingComment(const AgentHeader::Property &entry)
{
    const qsizetype start = entry.source.lastIndexOf(u" #");
    if (start < 0 || entry.line != entry.lastLine)
        return {};
    AgentHeader::Property bare = entry;
    bare.source.truncate(start);
    while (bare.source.endsWith(u' '))
        bare.source.chop(1);
    return bare.value() == entry.value() ? entry.source.mid(bare.source.size()).toString() : QString();
}

} // namespace

const QStringList &agentKeys()
{
    static const QStringList keys = splitList(
        u"name, description, model, tools, disallowedTools, effort, permissionMode, maxTurns, skills, memory, "
        u"isolation, background, hooks, omitClaudeMd, color, mcpServers, initialPrompt"_s);
    return keys;
}

bool isProseThatYamlCuts(QStringView source)
{
    const QStringView words = source.trimmed();
    if (words.isEmpty() || isOneOf(words.front(), u"\"'|>"))
        return false;
    const qsizetype hash = words.contains(u'#') ? words.indexOf(u" #") : -1;
    return words.front() == u'&' || words.front() == u'!'
           || (hash > 0 && hash + 2 < words.size() && !words[hash + 2].isSpace());
}

Json AgentHeader::Property::value() const
{
    const bool isProse = key == u"description" || key == u"name";
    if (!isProse || !isProseThatYamlCuts(source)) {
        if (std::optional<Json> read = asYaml(source); read && (!isProse || read->is_string()))
            return std::move(*read);
    }
    const QString words = unindented(source);
    if (words.isEmpty())
        return {};
    if (const Json items = looseItems(words); !isProse && items.is_array())
        return items;
    if (key.endsWith(u"tools", Qt::CaseInsensitive) && words.startsWith(u'[') && words.endsWith(u']')) {
        Json items = Json::array();
        for (const QString &item : splitList(words.mid(1, words.size() - 2)))
            items.push_back(unquoted(item));
        return items;
    }
    return unquoted(words);
}

AgentHeader::AgentHeader(const QString &text)
    : m_text(text)
{
    const markdown::FrontmatterSpan span = markdown::findFrontmatter(m_text, markdown::FrontmatterOpening::Loose);
    m_openingLine = span.openingLine;
    if (!exists())
        return;
    int number = m_openingLine;
    for (const QStringView line : span.yaml.tokenize(u'\n')) {
        m_exceedsLimits = ++number > kMaxHeaderLines || line.end() - m_text.constData() > kMaxHeaderSize;
        if (m_exceedsLimits)
            break;
        if (!line.startsWith(u'#') && !line.trimmed().isEmpty())
            addLine(line, number);
    }
    if (span.length > 0 && !m_exceedsLimits) {
        m_closingLine = number;
        m_bodyOffset = span.length;
    }
    // Below a title, a rule is just a rule.
    if (m_openingLine > 1 && !find(u"name") && !find(u"description"))
        *this = {};
}

void AgentHeader::addLine(QStringView line, int number)
{
    const QStringView key = keyOpening(line);
    if (!key.isEmpty() && (m_entries.isEmpty() || !continuesDescription(m_entries.last(), key))) {
        m_entries.append({key.toString(), line.sliced(line.indexOf(u':') + 1), number, number});
    } else if (!m_entries.isEmpty()) {
        m_entries.last().source = QStringView(m_entries.last().source.begin(), line.end());
        m_entries.last().lastLine = number;
    }
}

const AgentHeader::Property *AgentHeader::find(QStringView key) const
{
    const auto entry =
        std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const Property &e) { return e.key == key; });
    return entry == m_entries.rend() ? nullptr : &*entry;
}

int AgentHeader::lineOf(QStringView key) const
{
    const Property *entry = find(key);
    return entry ? entry->line : std::max(1, m_openingLine);
}

int AgentHeader::startOfEntryAt(int line) const
{
    const auto entry = std::ranges::lower_bound(m_entries, line, {}, &Property::lastLine);
    return entry == m_entries.end() ? line : std::min(line, entry->line);
}

Json AgentHeader::fields(const QStringList &keys) const
{
    Json fields = Json::object();
    for (const Property &entry : m_entries) {
        if (keys.contains(entry.key))
            fields[entry.key.toStdString()] = entry.value();
    }
    return fields;
}

QString withAgentField(const QString &text, const QString &key, const Json &value)
{
    const AgentHeader header(text);
    const QString framed = markdown::frontmatterText({{key.toStdString(), value}});
    if (header.closingLine() == 0)
        return value.is_null() ? text : framed + text;

    QStringList replacement = framed.split(u'\n', Qt::SkipEmptyParts);
    replacement.removeFirst();
    replacement.removeLast();
    QStringList lines = text.split(u'\n');
    qsizetype at = header.closingLine() - 1;
    if (const AgentHeader::Property *entry = header.find(key)) {
        at = entry->line - 1;
        lines.remove(at, entry->lastLine - at);
        if (replacement.size() == 1)
            replacement.first() += trailingComment(*entry);
    }
    const QString edited = (lines.mid(0, at) + replacement + lines.mid(at)).join(u'\n');
    // A repeated key would take the place of the one removed.
    return value.is_null() && header.find(key) ? withAgentField(edited, key, value) : edited;
}

} // namespace muster
