#include "core/markdown/markedblock.h"

#include "core/base/tr.h"
#include "core/markdown/document.h"

#include <QRegularExpression>

namespace muster::markdown {
namespace {

struct Marker
{
    int line;
    bool closes;
    QString tool;
};

QList<Marker> markersIn(const Document &document, const QString &name)
{
    static const QRegularExpression pattern(uR"(\A\s*<!--\s*(/?)(muster|claude-stuffer):([\w-]+)\s*-->\s*\z)"_s);
    QList<Marker> markers;
    for (int line = 1; line <= document.lineCount(); ++line) {
        if (document.isCode(line) || !document.line(line).contains(u"<!--"))
            continue;
        const QRegularExpressionMatch match = pattern.match(document.line(line).toString());
        if (match.hasMatch() && match.captured(3) == name)
            markers.append({line, match.capturedLength(1) > 0, match.captured(2)});
    }
    return markers;
}

std::unexpected<Error> unbalanced(const Marker &marker, const QString &problem)
{
    return fail(Tr::tr("line %1: unbalanced %2 markers: %3").arg(QString::number(marker.line), marker.tool, problem));
}

} // namespace

Result<std::optional<MarkedBlock>> findBlock(const QString &text, const QString &name)
{
    MUSTER_LET(document, Document::parse(text));
    const QList<Marker> markers = markersIn(document, name);
    if (markers.isEmpty())
        return std::nullopt;
    if (markers[0].closes)
        return unbalanced(markers[0], Tr::tr("this one closes a block that was not opened; move or remove it"));
    if (markers.size() == 1)
        return unbalanced(markers[0], Tr::tr("this block is never closed; close it or remove the marker"));
    if (!markers[1].closes || markers.size() > 2)
        return unbalanced(markers[markers[1].closes ? 2 : 1],
                          Tr::tr("this one is a second of its kind; keep one pair"));

    const int open = markers[0].line;
    const int close = markers[1].line;
    const qsizetype contentStart = document.offsetOf(open + 1);
    return MarkedBlock{.line = open,
                       .content = text.mid(contentStart, document.offsetOf(close) - contentStart),
                       .fromStuffer = markers[0].tool != u"muster",
                       .start = document.offsetOf(open),
                       .end = document.offsetOf(close) + document.line(close).size()};
}

Result<QString> withBlock(const QString &text, const QString &name, const QString &content)
{
    MUSTER_LET(old, findBlock(text, name));
    const QString block = u"<!-- muster:%1 -->\n%2\n<!-- /muster:%1 -->"_s.arg(name, content.trimmed());
    if (old)
        return text.left(old->start) + block + text.mid(old->end);

    const QString gap = text.isEmpty() || text.endsWith(u"\n\n") ? u""_s : text.endsWith(u'\n') ? u"\n"_s : u"\n\n"_s;
    const QString appended = text + gap + block + u'\n';
    MUSTER_LET(found, findBlock(appended, name));
    if (!found)
        return fail(Tr::tr("the file ends inside a code fence that is never closed; close it first"));
    return appended;
}

Result<QString> withoutBlock(const QString &text, const QString &name)
{
    MUSTER_LET(old, findBlock(text, name));
    if (!old)
        return text;
    const QString before = text.left(old->start);
    return (before.endsWith(u"\n\n") ? before.chopped(1) : before) + text.mid(old->end + 1);
}

} // namespace muster::markdown
