#include "core/markdown/prose.h"

#include "core/markdown/lineopening.h"

#include <QList>

#include <algorithm>

namespace muster::markdown {
namespace {

constexpr qsizetype kCodeIndent = 4;
constexpr qsizetype kDeepestHeading = 6;
constexpr qsizetype kShortestFence = 3;
constexpr qsizetype kMostCells = 64;

qsizetype runOf(QStringView text, QChar mark)
{
    return std::ranges::find_if(text, [mark](QChar c) { return c != mark; }) - text.begin();
}

struct Fence
{
    QChar mark;
    qsizetype length = 0; ///< 0 where the line is no fence.
    qsizetype column = 0;
    QStringView info;
};

Fence fenceOf(QStringView line, qsizetype column)
{
    const QStringView rest = line.sliced(column);
    if (!rest.startsWith(u'`') && !rest.startsWith(u'~'))
        return {};
    const qsizetype length = runOf(rest, rest[0]);
    const QStringView info = rest.sliced(length).trimmed();
    return length < kShortestFence || info.contains(u'`') ? Fence() : Fence{rest[0], length, column, info};
}

bool opensTag(QStringView line)
{
    const QStringView name = line.sliced(line.startsWith(u"</") ? 2 : std::min<qsizetype>(1, line.size()));
    return line.startsWith(u'<') && !name.isEmpty() && name[0].isLetter() && line.trimmed().endsWith(u'>');
}

class LinePlacer
{
public:
    int misnested = 0;
    int openLine = 0; ///< Of the fence or comment that the next line is in.

    [[nodiscard]] bool isFenced() const { return m_fence.length > 0; }

    ProseLine::Place place(QStringView line, int number)
    {
        const LineOpening opening = openingOf(line);
        if (m_fence.length > 0)
            return passInFence(line, opening.lead);
        if (openLine > 0)
            return passInComment(line);

        const QStringView rest = line.sliced(opening.size());
        m_inHtml = (m_inHtml && !rest.isEmpty()) || opensTag(line);
        if (opening.lead.contains(u'>'))
            return ProseLine::Shown;
        m_fence = fenceOf(line, opening.size());
        m_isDiff = m_fence.info == u"diff" || m_fence.info == u"patch";
        const qsizetype comment = rest.contains(u'<') ? rest.lastIndexOf(u"<!--") : -1;
        if (m_fence.length > 0
            || (comment >= 0 && rest.indexOf(u"-->", comment) < 0
                && (comment == 0 || rest.trimmed().endsWith(u"<!--"))))
            openLine = number;

        const bool isIndented = opening.lead.size() >= kCodeIndent || opening.lead.contains(u'\t');
        if (m_fence.length > 0 || (comment == 0 && (openLine > 0 || rest.trimmed().endsWith(u"-->")))
            || (isIndented && opening.marker.isEmpty()))
            return ProseLine::Shown;
        return m_inHtml ? ProseLine::Html : ProseLine::Prose;
    }

private:
    ProseLine::Place passInFence(QStringView line, QStringView lead)
    {
        m_isDiff = m_isDiff || line.startsWith(u"@@") || line.startsWith(u"+++ ") || line.startsWith(u"diff --git");
        const Fence fence = lead.contains(u'>') ? Fence() : fenceOf(line, lead.size());
        // A context line of a pasted diff can be a fence, one space further in.
        if (fence.mark != m_fence.mark || fence.length < m_fence.length
            || fence.column >= m_fence.column + (m_isDiff ? 1 : kCodeIndent))
            return ProseLine::Shown;
        if (fence.info.isEmpty()) {
            m_fence = {};
            openLine = 0;
        } else {
            misnested = openLine;
        }
        return ProseLine::Shown;
    }

    ProseLine::Place passInComment(QStringView line)
    {

        if (line.contains(u"<!--"))
            misnested = openLine;
        if (line.contains(u"-->"))
            openLine = 0;
        return ProseLine::Shown;
    }

    Fence m_fence;
    bool m_isDiff = false;
    bool m_inHtml = false;
};

} // namespace

void forEachLine(QStringView text, const std::function<void(const ProseLine &)> &visit)
{
    const auto takeLine = [&text] {
        const QStringView line = text.left(text.indexOf(u'\n'));
        text = text.mid(line.size() + 1);
        return line;
    };
    LinePlacer placer;
    bool hasLine = !text.isEmpty();
    for (ProseLine line{.next = takeLine()}; hasLine;) {
        hasLine = !text.isEmpty();
        line.text = std::exchange(line.next, takeLine());
        line.place = placer.place(line.text, ++line.number);
        line.isFenced = placer.isFenced();
        line.unclosedLine = std::max(std::exchange(placer.misnested, 0), hasLine ? 0 : placer.openLine);
        visit(line);
    }
}

std::pair<int, QStringView> headingOf(QStringView line)
{
    line = line.trimmed();
    const qsizetype rank = runOf(line, u'#');
    if (rank == 0 || rank > kDeepestHeading || (rank < line.size() && !line[rank].isSpace()))
        return {};
    return {int(rank), line.sliced(rank).trimmed()};
}

QList<QStringView> cellsOf(QStringView line)
{
    line = line.trimmed();
    QList<QStringView> cells;
    qsizetype start = line.startsWith(u'|') ? 1 : 0;
    for (qsizetype pipe = line.indexOf(u'|', start); pipe >= 0 && cells.size() < kMostCells;
         pipe = line.indexOf(u'|', pipe + 1)) {
        if (line[pipe - 1] != u'\\') {
            cells.append(line.sliced(start, pipe - start).trimmed());
            start = pipe + 1;
        }
    }
    if (start < line.size())
        cells.append(line.sliced(start).trimmed());
    return cells;
}

int conflictLineIn(QStringView text)
{
    constexpr qsizetype width = 7;
    int found = 0;
    const auto look = [&](const ProseLine &line) {
        if (found == 0 && !line.isFenced && (runOf(line.text, u'<') == width || runOf(line.text, u'>') == width)
            && line.text.mid(width, 1).trimmed().isEmpty())
            found = line.number;
    };
    if (text.contains(u'<') || text.contains(u'>'))
        forEachLine(text, look);
    return found;
}

} // namespace muster::markdown
