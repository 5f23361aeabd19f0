#include "core/claude/jsonlines.h"

#include "core/base/tr.h"
#include "core/files/paths.h"

#include <QFile>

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

/// JavaScript writes half an emoji as a lone surrogate, which simdjson refuses. No text is wanted, so any letter will
/// do.
simdjson::padded_string withoutSurrogates(std::string_view line)
{
    const QByteArray mended = QByteArray(line.data(), qsizetype(line.size())).replace("\\ud", "\\u4");
    return simdjson::padded_string(mended.constData(), size_t(mended.size()));
}

} // namespace

Result<int> readJsonLines(const QString &path, const std::function<bool(simdjson::dom::object)> &visit)
{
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
        simdjson::error_code error =
            lines.lineIsTruncated() ? simdjson::CAPACITY : parser.parse(line->data(), line->size(), false).get(object);
        if (error == simdjson::STRING_ERROR) {
            const simdjson::padded_string mended = withoutSurrogates(*line);
            error = parser.parse(mended).get(object);
        }
        if (error != simdjson::SUCCESS)
            badLines += lines.lineIsUnfinished() && !line->contains('\r') ? 0 : 1;
        else if (!visit(object))
            break;
    }
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("cannot read %1: %2").arg(displayPath(path), file.errorString()), Error::System);
    return badLines;
}

std::string_view stringOf(const simdjson::simdjson_result<simdjson::dom::element> &value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

} // namespace muster
