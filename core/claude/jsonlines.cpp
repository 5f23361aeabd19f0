#include "core/claude/jsonlines.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/files/paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace muster {
namespace {

constexpr qint64 kChunkBytes = 128 * qint64(1024);

/// Hands out lines from a buffer that has the spare room which simdjson reads ahead into.
class LineStream
{
public:
    explicit LineStream(QFile &file)
        : m_file(file)
    {}

    /// Without its line end; valid until the next call. A line past the limit comes back as its last part only.
    [[nodiscard]] std::optional<std::string_view> next()
    {
        m_truncated = false;
        qsizetype end = m_buffer.indexOf('\n', m_start);
        while (end < 0 && !m_exhausted) {
            const qsizetype searched = refill();
            end = m_buffer.indexOf('\n', searched);
        }
        m_unfinished = end < 0;
        if (m_unfinished)
            end = m_buffer.size();
        if (m_unfinished && m_start >= end)
            return std::nullopt;
        const qsizetype start = std::exchange(m_start, end + 1);
        return std::string_view(m_buffer.constData() + start, end - start);
    }

    [[nodiscard]] bool lineIsTruncated() const { return m_truncated; }
    [[nodiscard]] bool lineIsUnfinished() const { return m_unfinished; }

private:
    /// Returns where the new bytes start.
    qsizetype refill()
    {
        qsizetype kept = m_buffer.size() - m_start;
        if (kept > kMaxLineBytes) {
            m_truncated = true;
            kept = 0;
        }
        if (m_start > 0)
            std::memmove(m_buffer.data(), m_buffer.constData() + m_start, kept);
        m_start = 0;
        m_buffer.resize(kept + kChunkBytes + qsizetype(simdjson::SIMDJSON_PADDING));
        const qint64 count = m_file.read(m_buffer.data() + kept, kChunkBytes);
        m_exhausted = count <= 0;
        m_buffer.resize(kept + std::max<qint64>(0, count));
        return kept;
    }

    QFile &m_file;
    QByteArray m_buffer;
    qsizetype m_start = 0;
    bool m_exhausted = false;
    bool m_truncated = false;
    bool m_unfinished = false;
};

QByteArray withoutLoneSurrogates(std::string_view json)
{
    static const QRegularExpression lone(
        uR"(\\(?:\\|u(?i:d[89ab]..)\\u(?i:d[c-f]))(*SKIP)(*FAIL)|\\u(?i:d[89a-f]..))"_s);
    return QString::fromUtf8(json.data(), qsizetype(json.size())).replace(lone, uR"(\ufffd)"_s).toUtf8();
}

} // namespace

simdjson::simdjson_result<simdjson::dom::object> parseObject(simdjson::dom::parser &parser, std::string_view json,
                                                             bool isPadded)
{
    const JsonValue value = parser.parse(json.data(), json.size(), !isPadded);
    if (value.error() != simdjson::STRING_ERROR && value.error() != simdjson::NUMBER_ERROR)
        return value.get_object();
    // The slower parser reads a long integer as a real number, which simdjson then takes.
    const Result<Json> mended = parseJson(withoutLoneSurrogates(json));
    return mended ? parser.parse(mended->dump()).get_object() : value.get_object();
}

Result<int> readJsonLines(const QString &path, const std::function<bool(simdjson::dom::object)> &visit)
{
    // Opening a pipe would wait for its writer.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return fail(Tr::tr("%1 is not a regular file").arg(displayPath(path)));
    QFile file(path);
    const bool opened = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    simdjson::dom::parser parser;
    LineStream lines(file);
    int badLines = 0;
    while (std::optional<std::string_view> line = opened ? lines.next() : std::nullopt) {
        if (line->starts_with("\xEF\xBB\xBF"))
            line->remove_prefix(3);
        if (!lines.lineIsTruncated() && line->find_first_not_of(" \t\r") == std::string_view::npos)
            continue;
        simdjson::dom::object object;
        if (lines.lineIsTruncated() || parseObject(parser, *line, true).get(object) != simdjson::SUCCESS)
            badLines += lines.lineIsUnfinished() && !line->contains('\r') ? 0 : 1;
        else if (!visit(object))
            break;
    }
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("cannot read %1: %2").arg(displayPath(path), file.errorString()), Error::System);
    return badLines;
}

std::string_view stringOf(const JsonValue &value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

QString textFrom(const JsonValue &value)
{
    const std::string_view text = stringOf(value);
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

bool isTrue(const JsonValue &value)
{
    bool flag = false;
    return value.get(flag) == simdjson::SUCCESS && flag;
}

} // namespace muster
