#include "core/files/encoding.h"

#include "core/base/result.h"

#include <QHash>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace muster {
namespace {

constexpr QByteArrayView kUtf8Mark = "\xEF\xBB\xBF";

QStringConverter::Encoding encodingOf(const QByteArray &bytes)
{
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

struct StoredLine
{
    QByteArrayView content;
    QByteArrayView end;
    QString text;
};

QList<StoredLine> storedLines(QByteArrayView utf8)
{
    QList<StoredLine> lines;
    QStringDecoder decode(QStringConverter::Utf8,
                          QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    while (true) {
        const qsizetype length =
            std::ranges::find_if(utf8, [](char c) { return c == '\n' || c == '\r'; }) - utf8.begin();
        const QByteArrayView rest = utf8.sliced(length);
        const QByteArrayView end = rest.first(rest.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, rest.size()));
        lines.append({utf8.first(length), end, decode(utf8.first(length))});
        if (end.isEmpty())
            return lines;
        utf8 = rest.sliced(end.size());
    }
}

// For each wanted line, the stored line that it continues, or -1 for a new one.
QList<qsizetype> matchLines(const QList<StoredLine> &stored, const QList<QStringView> &wanted)
{
    QList<qsizetype> sources(wanted.size(), -1);
    qsizetype first = 0;
    qsizetype storedEnd = stored.size();
    qsizetype wantedEnd = wanted.size();
    for (; first < std::min(storedEnd, wantedEnd) && stored[first].text == wanted[first]; ++first)
        sources[first] = first;
    while (first < std::min(storedEnd, wantedEnd) && stored[storedEnd - 1].text == wanted[wantedEnd - 1])
        sources[--wantedEnd] = --storedEnd;

    QHash<QStringView, QList<qsizetype>> places;
    for (qsizetype i = first; i < storedEnd; ++i)
        places[stored[i].text].append(i);
    qsizetype next = first;
    for (qsizetype i = first; i < wantedEnd; ++i) {
        const auto same = places.constFind(wanted[i]);
        if (same == places.cend())
            continue;
        const auto ahead = std::ranges::lower_bound(*same, next);
        sources[i] = ahead == same->end() ? same->last() : *ahead;
        next = sources[i] + 1;
    }
    return sources;
}

// What each U+FFFD of a line stands for: a byte that does not decode, or that character itself.
QByteArrayList replacedIn(const StoredLine &line)
{
    QByteArrayList replaced;
    QByteArrayView rest = line.content;
    for (const QStringView part : QStringView(line.text).split(QChar::ReplacementCharacter)) {
        rest = rest.sliced(std::min(rest.size(), part.toUtf8().size()));
        replaced.append(
            rest.first(rest.startsWith("\xEF\xBF\xBD") ? 3 : std::min<qsizetype>(1, rest.size())).toByteArray());
        rest = rest.sliced(replaced.last().size());
    }
    return replaced;
}

// An edited line keeps the bytes that did not decode in the line that it replaces, such as letters in Windows-1252.
QByteArray editedLine(QStringView text, const StoredLine &before)
{
    const qsizetype count = text.count(QChar::ReplacementCharacter);
    if (count == 0 || count != before.text.count(QChar::ReplacementCharacter))
        return text.toUtf8();
    QByteArrayList replaced = replacedIn(before);
    QByteArray bytes;
    for (const QStringView part : text.split(QChar::ReplacementCharacter))
        bytes += part.toUtf8() + replaced.takeFirst();
    return bytes;
}

QByteArray utf8Like(QByteArrayView original, const QString &text)
{
    const QList<StoredLine> stored = storedLines(original);
    const auto countEnds = [&](QByteArrayView end) { return std::ranges::count(stored, end, &StoredLine::end); };
    constexpr std::array<QByteArrayView, 3> ends = {"\n", "\r\n", "\r"};
    const QByteArrayView usualEnd = *std::ranges::max_element(ends, {}, countEnds);

    const QList<QStringView> wanted = QStringView(text).split(u'\n');
    const QList<qsizetype> sources = matchLines(stored, wanted);
    QByteArray bytes;
    for (qsizetype i = 0, reached = -1; i < wanted.size(); ++i) {
        reached = sources[i] < 0 ? reached + 1 : sources[i];
        const StoredLine *source = sources[i] < 0 ? nullptr : &stored[sources[i]];
        bytes += source ? source->content.toByteArray() : editedLine(wanted[i], stored.value(reached));
        if (i + 1 == wanted.size())
            break;
        // A line that was edited between two unchanged ones keeps its end.
        const qsizetype place = i == 0 ? 0 : sources[i - 1] + 1;
        if (!source && (i == 0 || place > 0) && sources[i + 1] == place + 1)
            source = &stored[place];
        const QByteArrayView end = source && !source->end.isEmpty() ? source->end : usualEnd;
        // An empty line's "\n" straight after a lone "\r" would read as one line end.
        bytes += bytes.endsWith('\r') && end == "\n" ? "\r\n" : end;
    }
    return bytes;
}

} // namespace

QString decodeText(const QByteArray &bytes)
{
    QString text = QStringDecoder(encodingOf(bytes), QStringConverter::Flag::Stateless)(bytes);
    if (!text.contains(u'\r'))
        return text;
    // Several times quicker than QString::replace().
    QString unified;
    unified.reserve(text.size());
    for (const QStringView line : QStringView(text).tokenize(u'\r')) {
        if (line.data() != text.constData() && !line.startsWith(u'\n'))
            unified += u'\n';
        unified += line;
    }
    return unified;
}

bool decodesCleanly(const QByteArray &bytes)
{
    QStringDecoder decode(encodingOf(bytes), QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    // The decoder passes over a last code unit that was cut short.
    const QByteArray unit = QStringEncoder(encodingOf(bytes))(u"a"_s);
    return bytes.size() % unit.size() == 0 && !decode.hasError() && text.isValidUtf16() && !text.contains(QChar::Null);
}

QByteArray encodeLike(const QByteArray &original, const QString &text)
{
    if (original.startsWith(kUtf8Mark))
        return kUtf8Mark.toByteArray() + utf8Like(original.sliced(kUtf8Mark.size()), text);
    const QStringConverter::Encoding encoding = encodingOf(original);
    if (encoding == QStringConverter::Utf8)
        return utf8Like(original, text);

    const QString stored = QStringDecoder(encoding)(original);
    const QString next = QStringDecoder(QStringConverter::Utf8,
                                        QStringConverter::Flag::ConvertInitialBom)(utf8Like(stored.toUtf8(), text));
    return QStringEncoder(encoding)(QChar::ByteOrderMark + next);
}

} // namespace muster
