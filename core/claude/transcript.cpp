#include "core/claude/transcript.h"

#include "core/claude/jsonlines.h"
#include "core/files/paths.h"
#include "core/files/read.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace muster {
namespace {

// Claude Code cuts a longer folder name here, and adds a hash.
constexpr qsizetype kMaxFolderName = 200;
const QString kUnnamedSubagent = u"subagent"_s;

quint32 countFrom(const JsonValue &value)
{
    double count = 0;
    return value.get(count) == simdjson::SUCCESS ? quint32(std::clamp<double>(count, 0, UINT32_MAX)) : 0;
}

Request requestFrom(const JsonValue &usage)
{
    const quint32 cacheWrite = countFrom(usage["cache_creation_input_tokens"]);
    return {.tokens = {.input = countFrom(usage["input_tokens"]),
                       .output = countFrom(usage["output_tokens"]),
                       .cacheRead = countFrom(usage["cache_read_input_tokens"]),
                       .cacheWrite = cacheWrite,
                       .hourCacheWrite =
                           std::min(cacheWrite, countFrom(usage["cache_creation"]["ephemeral_1h_input_tokens"])),
                       .webSearches = countFrom(usage["server_tool_use"]["web_search_requests"])},
            .fast = stringOf(usage["speed"]) == "fast",
            .usOnly = stringOf(usage["inference_geo"]) == "us"};
}

QString promptFrom(const JsonValue &content)
{
    simdjson::dom::array blocks;
    if (content.get(blocks) != simdjson::SUCCESS)
        return textFrom(content);
    QString prompt;
    for (const simdjson::dom::element block : blocks)
        prompt += textFrom(block["text"]) + u'\n';
    return prompt;
}

class TranscriptReader
{
public:
    TranscriptReader(const QString &path, const TicketOfPrompt &ticketOf)
        : m_ticketOf(ticketOf)
    {
        const QFileInfo file(path);
        if (!file.fileName().startsWith(u"agent-"))
            return;
        if (const Result<SubagentMeta> meta = readSubagentMeta(path))
            m_meta = *meta;
        else
            m_transcript.error = meta.error().message;
        m_awaitsPrompt = true;
        m_transcript.agentId = file.completeBaseName().section(u'-', 1);
        m_transcript.parentAgentId = m_meta.parentId;
        m_transcript.depth = m_meta.depth;
    }

    void read(simdjson::dom::object line)
    {
        const std::string_view type = stringOf(line["type"]);
        if (type == "assistant") {
            readReply(line);
        } else if (type == "agent-setting") {
            // A session that was started as an agent.
            m_awaitsPrompt = m_meta.type.isEmpty();
            m_meta.type = textFrom(line["agentSetting"]);
        } else if (type == "user" && std::exchange(m_awaitsPrompt, false)) {
            m_transcript.ticket = m_ticketOf(promptFrom(line["message"]["content"]) + u'\n' + m_meta.task);
        }
    }

    [[nodiscard]] Transcript take()
    {
        m_transcript.replies.shrink_to_fit();
        return std::move(m_transcript);
    }

private:
    void readReply(simdjson::dom::object line)
    {
        const JsonValue message = line["message"];
        if (message["usage"]["output_tokens"].get_double().error() == simdjson::INCORRECT_TYPE) {
            ++m_transcript.badLines;
            return;
        }
        const Request request = requestFrom(message["usage"]);
        if (request.tokens.total() == 0 && request.tokens.webSearches == 0)
            return;
        const std::string_view id = stringOf(message["id"]);
        const size_t idHash = std::hash<std::string_view>()(id.empty() ? stringOf(line["uuid"]) : id);

        // Each block of a reply has a line of its own, and only the last is sure to have the full count.
        std::vector<Transcript::Reply> &replies = m_transcript.replies;
        if (!replies.empty() && replies.back().idHash == idHash) {
            if (request.tokens.output >= replies.back().request.tokens.output)
                replies.back().request = request;
            return;
        }
        const Transcript::Speaker speaker{roleOf(line), textFrom(message["model"]), dayOf(stringOf(line["timestamp"]))};
        qsizetype index = m_transcript.speakers.lastIndexOf(speaker);
        if (index < 0) {
            index = m_transcript.speakers.size();
            m_transcript.speakers.append(speaker);
        }
        replies.push_back({idHash, request, quint32(index)});
    }

    [[nodiscard]] QString roleOf(simdjson::dom::object line) const
    {
        if (!m_meta.type.isEmpty())
            return m_meta.type;
        const QString attributed = textFrom(line["attributionAgent"]);
        const bool isSubagent = m_transcript.depth > 0 || isTrue(line["isSidechain"]);
        return attributed.isEmpty() && isSubagent ? kUnnamedSubagent : attributed;
    }

    /// In the user's time zone. That is slow to work out, so it is done once for each minute.
    QDate dayOf(std::string_view timestamp)
    {
        const std::string_view minute = timestamp.substr(0, std::string_view("2000-01-01T00:00").size());
        if (minute != m_minute) {
            m_minute = minute;
            const QString text = QString::fromLatin1(timestamp.data(), qsizetype(timestamp.size()));
            m_day = QDateTime::fromString(text, Qt::ISODate).toLocalTime().date();
        }
        return m_day;
    }

    const TicketOfPrompt &m_ticketOf;
    Transcript m_transcript;
    SubagentMeta m_meta;
    bool m_awaitsPrompt = false;
    std::string m_minute;
    QDate m_day;
};

QString transcriptFolderName(QString path)
{
    static const QRegularExpression other(u"[^A-Za-z0-9]"_s);
    // Claude Code replaces UTF-16 units, so an emoji gives two dashes.
    std::ranges::replace_if(path, [](QChar c) { return c.isSurrogate(); }, u'-');
    return path.replace(other, u"-"_s).left(kMaxFolderName);
}

QString startFolderOf(const QString &transcript)
{
    QString folder;
    std::ignore = readJsonLines(transcript, [&](simdjson::dom::object line) {
        folder = textFrom(line["cwd"]);
        return folder.isEmpty();
    });
    return folder;
}

/// A session's main file and its subagents', by the session's id.
QMap<QString, QStringList> sessionsIn(const QDir &folder)
{
    QMap<QString, QStringList> sessions;
    for (QDirIterator files(folder.path(), {u"*.jsonl"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        sessions[path.mid(folder.path().size() + 1).section(u'/', 0, 0).section(u'.', 0, 0)].append(path);
    }
    for (QStringList &paths : sessions)
        paths.sort();
    return sessions;
}

} // namespace

QStringList findTranscripts(const Project &project)
{
    QStringList checkouts;
    std::ranges::transform(project.checkouts(), std::back_inserter(checkouts), &Checkout::root);
    QStringList names;
    std::ranges::transform(checkouts, std::back_inserter(names), transcriptFolderName);

    QStringList paths;
    const QDir projects(claudeConfigDir() + u"/projects"_s);
    for (const QString &name : projects.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (std::ranges::none_of(names, [&](const QString &own) { return name == own || name.startsWith(own + u'-'); }))
            continue;
        // The name alone cannot tell app/old from app-old; the folder recorded in the session can.
        for (const QStringList &session : sessionsIn(projects.filePath(name))) {
            const QString start = startFolderOf(session.first());
            const auto holdsStart = [&](const QString &checkout) { return isInside(start, checkout); };
            if (start.isEmpty() ? names.contains(name) : std::ranges::any_of(checkouts, holdsStart))
                paths += session;
        }
    }
    return paths;
}

Transcript readTranscript(const QString &path, const TicketOfPrompt &ticketOf, const std::stop_token &stop)
{
    TranscriptReader reader(path, ticketOf);
    const Result<int> badLines = readJsonLines(path, [&](simdjson::dom::object line) {
        reader.read(line);
        return !stop.stop_requested();
    });
    Transcript transcript = reader.take();
    if (badLines)
        transcript.badLines += *badLines;
    else
        transcript.error = badLines.error().message;
    return transcript;
}

QString subagentTranscript(const QString &sessionTranscript, const QString &agentId)
{
    const QFileInfo session(sessionTranscript);
    const QString folder = u"%1/%2/subagents"_s.arg(session.path(), session.completeBaseName());
    const QString name = u"/agent-"_s + agentId;
    const auto isIn = [&](const QString &each) {
        return QFileInfo::exists(each + name + u".meta.json"_s) || QFileInfo::exists(each + name + u".jsonl"_s);
    };
    // Nothing that a hook is told names a workflow's run.
    if (!isIn(folder)) {
        for (QDirIterator runs(folder + u"/workflows"_s, QDir::Dirs | QDir::NoDotAndDotDot); runs.hasNext();) {
            if (isIn(runs.next()))
                return runs.filePath() + name + u".jsonl"_s;
        }
    }
    return folder + name + u".jsonl"_s;
}

Result<SubagentMeta> readSubagentMeta(const QString &transcript)
{
    const Result<Json> meta = readJson(transcript.section(u'.', 0, -2) + u".meta.json"_s);
    if (!meta)
        return meta.error().code == Error::NotFound ? Result<SubagentMeta>() : fail(meta.error());
    const Json &depth = valueAt(*meta, "spawnDepth");
    // A teammate's "agentType" is its name.
    const std::array types = {textAt(*meta, "customAgentType"), textAt(*meta, "spawnedAgentType"),
                              textAt(*meta, "agentType")};
    return SubagentMeta{.type = *std::find_if_not(types.begin(), types.end() - 1, std::mem_fn(&QString::isEmpty)),
                        .name = textAt(*meta, "name"),
                        .task = textAt(*meta, "description"),
                        .call = textAt(*meta, "toolUseId"),
                        .parentId = textAt(*meta, "parentAgentId"),
                        .depth = depth.is_number_unsigned() ? std::max(1, depth.get<int>()) : 1};
}

QString openingPromptOf(const QString &transcript)
{
    QString prompt;
    // A transcript that cannot be read yet is no fault: the hook asks again at the agent's next call.
    std::ignore = readJsonLines(transcript, [&](simdjson::dom::object line) {
        prompt = promptFrom(line["message"]["content"]);
        return line["message"].error() != simdjson::SUCCESS;
    });
    return prompt;
}

QList<ToolUse> toolUsesIn(const QString &transcript)
{
    QList<ToolUse> uses;
    QHash<QString, qsizetype> awaited;
    std::ignore = readJsonLines(transcript, [&](simdjson::dom::object line) {
        simdjson::dom::array blocks;
        const QDateTime time = QDateTime::fromString(textFrom(line["timestamp"]), Qt::ISODateWithMs);
        if (!time.isValid() || line["message"]["content"].get(blocks) != simdjson::SUCCESS)
            return true;
        for (const simdjson::dom::element block : blocks) {
            const JsonValue input = block["input"];
            if (const QString id = textFrom(block["tool_use_id"]); awaited.contains(id))
                uses[awaited.take(id)].end = time.toMSecsSinceEpoch();
            if (stringOf(block["type"]) != "tool_use")
                continue;
            if (!isTrue(input["run_in_background"]) && stringOf(block["name"]) != "Monitor")
                awaited.insert(textFrom(block["id"]), uses.size());
            uses.append({textFrom(block["name"]), textFrom(input["file_path"]) + textFrom(input["notebook_path"]),
                         textFrom(input["command"]), textFrom(line["cwd"]), time.toMSecsSinceEpoch()});
        }
        return true;
    });
    return uses;
}

qint64 contextTokensIn(const QString &transcript)
{
    // The file is mapped and read from its end, since it grows large.
    QFile file(transcript);
    const uchar *mapped =
        QFileInfo(transcript).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    simdjson::dom::parser parser;
    for (QByteArrayView rest(mapped, mapped ? file.size() : 0); !rest.isEmpty();) {
        const qsizetype lineBreak = rest.lastIndexOf('\n');
        const QByteArrayView text = rest.sliced(lineBreak + 1);
        rest.truncate(std::max<qsizetype>(0, lineBreak));
        if (!text.contains("\"usage\"") && !text.contains("\"compact_boundary\""))
            continue;
        const auto line = parseObject(parser, {text.data(), size_t(text.size())});
        if (stringOf(line["subtype"]) == "compact_boundary")
            break;
        const Request request = requestFrom(line["message"]["usage"]);
        const qint64 tokens = qint64(request.tokens.input) + request.tokens.cacheRead + request.tokens.cacheWrite;
        if (tokens > 0 && stringOf(line["type"]) == "assistant" && !isTrue(line["isSidechain"]))
            return tokens;
    }
    return 0;
}

} // namespace muster
