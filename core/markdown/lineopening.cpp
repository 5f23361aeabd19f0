#include "core/markdown/lineopening.h"

#include "core/base/strings.h"

#include <algorithm>

namespace muster::markdown {
namespace {

constexpr qsizetype kMostMarkerDigits = 9;

qsizetype leadingDigits(QStringView text)
{
    return std::ranges::find_if(text, [](QChar c) { return c < u'0' || c > u'9'; }) - text.begin();
}

// The first `size` characters with the spaces after them; empty where no space follows.
QStringView withSpacesAfter(QStringView text, qsizetype size)
{
    qsizetype end = size;
    while (end < text.size() && text[end].isSpace())
        ++end;
    return text.first(end > size ? end : 0);
}

} // namespace

QString LineOpening::following() const
{
    const qsizetype digits = leadingDigits(marker);
    const QString number = digits > 0 ? QString::number(marker.first(digits).toInt() + 1) : QString();
    return lead.toString().append(number).append(marker.sliced(digits)).append(QStringView(isTask() ? u"[ ] " : u""));
}

LineOpening openingOf(QStringView line)
{
    const auto *const start = std::ranges::find_if(line, [](QChar c) { return !c.isSpace() && c != u'>'; });
    LineOpening opening{.lead = QStringView(line.begin(), start)};
    QStringView rest = line.sliced(opening.size());
    const qsizetype digits = leadingDigits(rest);
    if (digits <= kMostMarkerDigits && digits < rest.size() && isOneOf(rest[digits], digits > 0 ? u".)" : u"-*+"))
        opening.marker = withSpacesAfter(rest, digits + 1);

    rest = line.sliced(opening.size());
    if (!opening.marker.isEmpty() && rest.size() > 2 && rest[0] == u'[' && rest[2] == u']'
        && (rest[1].isSpace() || rest[1].toLower() == u'x'))
        opening.box = withSpacesAfter(rest, 3);
    return opening;
}

} // namespace muster::markdown
