#include "core/claude/agentvalue.h"

#include "core/base/strings.h"

namespace muster {
namespace {

using MaybeValue = std::optional<Json>;

Json textValue(QStringView text)
{
    return text.toUtf8().toStdString();
}

/// YAML's only white space, tabs aside; QStringView::trimmed() would take no-break spaces too.
QStringView withoutBlanks(QStringView text)
{
    const auto isBlank = [](QChar c) { return c == u' ' || c == u'\n'; };
    while (!text.isEmpty() && isBlank(text.back()))
        text.chop(1);
    while (!text.isEmpty() && isBlank(text.front()))
        text = text.sliced(1);
    return text;
}

MaybeValue readPlainLine(QStringView line)
{
    // A letter or an emoji. Claude Code, unlike YAML, also lets text open with a comma.
    const QChar first = line.front();
    if (!first.isLetter() && first != u',' && !first.isHighSurrogate() && first.category() != QChar::Symbol_Other)
        return std::nullopt;
    line = withoutBlanks(line.contains(u'#') ? line.left(line.indexOf(u" #")) : line);
    if (line.endsWith(u':') || indexOfRare(line, u": ") >= 0)
        return Json(Json::value_t::discarded);
    if (line == u"true" || line == u"false")
        return Json(line == u"true");
    return line.compare(u"null", Qt::CaseInsensitive) == 0 ? MaybeValue() : textValue(line);
}

/// Every JSON string is a YAML string, with the same meaning.
MaybeValue readAsJsonString(QStringView line)
{
    Json text = Json::parse(line.toUtf8().toStdString(), nullptr, false);
    return text.is_string() ? MaybeValue(std::move(text)) : std::nullopt;
}

MaybeValue readQuotedLine(QStringView line)
{
    if (line.size() < 2 || line.back() != line.front())
        return std::nullopt;
    const QStringView inside = line.sliced(1).chopped(1);
    if (line.front() == u'\'')
        return inside.contains(u'\'') ? MaybeValue() : textValue(inside);

    // Nearly all escapes are of a line end or a quote.
    QString text;
    text.reserve(inside.size());
    for (QStringView rest = inside; !rest.isEmpty();) {
        const QStringView plain = rest.left(rest.indexOf(u'\\'));
        const QStringView escape = rest.mid(plain.size(), 2);
        const bool isCommon = escape.isEmpty() || (escape.size() == 2 && QStringView(u"n\"\\").contains(escape[1]));
        if (plain.contains(u'"') || !isCommon)
            return readAsJsonString(line);
        text.append(plain).append(escape.endsWith(u'n') ? u"\n" : escape.mid(1));
        rest = rest.sliced(plain.size() + escape.size());
    }
    return textValue(text);
}

MaybeValue readScalarLine(QStringView line)
{
    if (line.isEmpty())
        return std::nullopt;
    return line.front() == u'"' || line.front() == u'\'' ? readQuotedLine(line) : readPlainLine(line);
}

MaybeValue readItems(const QList<QStringView> &texts)
{
    Json items = Json::array();
    for (const QStringView text : texts) {
        MaybeValue item = readScalarLine(withoutBlanks(text));
        if (!item || item->is_discarded())
            return std::nullopt;
        items.push_back(std::move(*item));
    }
    return items;
}

MaybeValue readFlowList(QStringView line)
{
    const auto isSpecial = [](QChar c) { return QStringView(u"[]{}#:?").contains(c); };
    if (!line.endsWith(u']') || std::ranges::any_of(line.sliced(1).chopped(1), isSpecial))
        return std::nullopt;
    return readItems(line.sliced(1).chopped(1).split(u','));
}

/// The lines without their indentation, where it is the same for all.
std::optional<QList<QStringView>> evenlyIndented(QStringView block)
{
    QList<QStringView> lines = block.split(u'\n');
    const auto indentOf = [](QStringView line) {
        return std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin();
    };
    const qsizetype indent = indentOf(lines.first());
    for (QStringView &line : lines) {
        if (line.isEmpty() && &line != &lines.first())
            continue;
        if (indentOf(line) != indent || line.size() == indent)
            return std::nullopt;
        line = line.sliced(indent);
    }
    return lines;
}

MaybeValue readBlockValue(QStringView indicator, QStringView block)
{
    while (block.endsWith(u'\n'))
        block.chop(1);
    std::optional<QList<QStringView>> lines = evenlyIndented(block);
    if (!lines)
        return std::nullopt;
    if (indicator.isEmpty()) {
        for (QStringView &line : *lines) {
            if (!line.startsWith(u"- "))
                return std::nullopt;
            line = line.sliced(2);
        }
        return readItems(*lines);
    }

    const bool literal = indicator == u"|" || indicator == u"|-";
    const bool folded = (indicator == u">" || indicator == u">-") && !lines->contains(QStringView());
    if (!block.startsWith(u' ') || !(literal || folded))
        return std::nullopt;
    QString text;
    for (const QStringView line : std::as_const(*lines))
        text.append(line).append(literal ? u'\n' : u' ');
    text.chop(1);
    return textValue(indicator.endsWith(u'-') ? text : text + u'\n');
}

} // namespace

std::optional<Json> readCommonYamlValue(QStringView source)
{
    if (source.contains(u'\t') || !(source.startsWith(u' ') || source.startsWith(u'\n')))
        return std::nullopt;
    const QStringView firstLine = source.left(source.indexOf(u'\n'));
    const QStringView line = withoutBlanks(firstLine);
    if (const QStringView rest = source.sliced(firstLine.size()); !withoutBlanks(rest).isEmpty())
        return readBlockValue(line, rest.sliced(1));
    return line.startsWith(u'[') ? readFlowList(line) : readScalarLine(line);
}

} // namespace muster
