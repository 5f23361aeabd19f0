#include "core/files/lineedits.h"

#include <QSet>

namespace muster {
namespace {

// The search takes time and memory by the square of this.
constexpr qsizetype kMostMovedLines = 2000;
constexpr qsizetype kContextLines = 3;

using Lines = QList<QStringView>;

// Covers every line that differs, and those between them.
TextEdit changedLines(QStringView before, QStringView after)
{
    const auto startsLine = [](QStringView text, qsizetype at) { return at == 0 || text[at - 1] == u'\n'; };
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    while (!startsLine(before, start))
        --start;
    before = before.sliced(start);
    after = after.sliced(start);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    while (tail > 0 && !(startsLine(before, before.size() - tail) && startsLine(after, after.size() - tail)))
        --tail;
    return {start, before.size() - tail, after.chopped(tail).toString()};
}

// The lines of `lines` that `others` has too. No other can be common, and leaving them out keeps the search short.
Lines sharedWith(Lines lines, const Lines &others)
{
    const QSet<QStringView> known(others.begin(), others.end());
    lines.removeIf([&](QStringView line) { return !known.contains(line); });
    return lines;
}

// A longest common subsequence, as pairs from the top. This is Myers' algorithm: reach[d][i] is how far down `a` a path
// with d edits gets on diagonal 2i - d.
QList<std::pair<QStringView, QStringView>> commonLines(const Lines &a, const Lines &b)
{
    std::vector<std::vector<qsizetype>> reach;
    const auto insertsLast = [&](qsizetype d, qsizetype i) {
        return i == 0 || (i < d && reach[d - 1][i - 1] < reach[d - 1][i]);
    };
    const auto startOf = [&](qsizetype d, qsizetype i) {
        return d == 0 ? 0 : insertsLast(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1;
    };
    for (qsizetype d = 0; d <= kMostMovedLines; ++d) {
        reach.emplace_back(d + 1);
        for (qsizetype i = 0; i <= d; ++i) {
            qsizetype &x = reach[d][i] = startOf(d, i);
            const qsizetype diagonal = 2 * i - d;
            while (x < a.size() && x - diagonal < b.size() && a[x] == b[x - diagonal])
                ++x;
            if (x < a.size() || x - diagonal < b.size())
                continue;
            QList<std::pair<QStringView, QStringView>> pairs;
            for (; d >= 0; --d) {
                for (qsizetype at = reach[d][i] - 1; at >= startOf(d, i); --at)
                    pairs.prepend({a[at], b[at - (2 * i - d)]});
                i -= insertsLast(d, i) ? 0 : 1;
            }
            return pairs;
        }
    }
    return {};
}

QString marked(QChar sign, const Lines &lines)
{
    QString text;
    for (const QStringView line : lines)
        text += sign + line.toString() + (line.endsWith(u'\n') ? u""_s : u"\n\\ No newline at end of file\n"_s);
    return text;
}

QString rangeText(qsizetype linesAbove, qsizetype count)
{
    return count == 1 ? QString::number(linesAbove + 1) : u"%1,%2"_s.arg(linesAbove + (count > 0 ? 1 : 0)).arg(count);
}

} // namespace

TextEdit narrowestEdit(QStringView before, QStringView after)
{
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    if (start > 0 && before[start - 1].isHighSurrogate())
        --start;
    before = before.sliced(start);
    after = after.sliced(start);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {start, before.size() - tail, after.chopped(tail).toString()};
}

QList<TextEdit> lineEdits(const QString &before, const QString &after)
{
    if (before == after)
        return {};
    const TextEdit span = changedLines(before, after);
    if (span.length == 0 || span.text.isEmpty())
        return {span};

    // The common end is searched too, or lines that were appended could be taken for an insertion further up.
    const Lines old = linesOf(QStringView(before).sliced(span.position));
    const Lines next = linesOf(QStringView(after).sliced(span.position));
    auto common = commonLines(sharedWith(old, next), sharedWith(next, old));
    if (common.isEmpty())
        return {span};
    common.append({QStringView(before).last(0), QStringView(after).last(0)});

    QList<TextEdit> edits;
    const QChar *from = before.constData() + span.position;
    const QChar *to = after.constData() + span.position;
    for (const auto &[was, is] : std::as_const(common)) {
        if (was.data() != from || is.data() != to)
            edits.append({from - before.constData(), was.data() - from, QString(to, is.data() - to)});
        from = was.data() + was.size();
        to = is.data() + is.size();
    }
    return edits;
}

QString diffHunks(const QString &before, const QString &after)
{
    const QList<TextEdit> edits = lineEdits(before, after);
    const Lines lines = linesOf(before);
    const auto lineAt = [&](qsizetype position) {
        return std::ranges::lower_bound(lines, before.constData() + position, {}, &QStringView::data) - lines.begin();
    };
    QString diff;
    qsizetype shift = 0;
    for (auto edit = edits.begin(); edit != edits.end();) {
        const qsizetype first = std::max<qsizetype>(0, lineAt(edit->position) - kContextLines);
        qsizetype done = first;
        qsizetype growth = 0;
        QString hunk;
        for (; edit != edits.end() && lineAt(edit->position) - done <= 2 * kContextLines; ++edit) {
            const Lines removed = linesOf(QStringView(before).sliced(edit->position, edit->length));
            const Lines added = linesOf(edit->text);
            hunk += marked(u' ', lines.mid(done, lineAt(edit->position) - done)) + marked(u'-', removed)
                    + marked(u'+', added);
            done = lineAt(edit->end());
            growth += added.size() - removed.size();
        }
        const Lines below = lines.mid(done, kContextLines);
        const qsizetype count = done + below.size() - first;
        diff += u"@@ -%1 +%2 @@\n"_s.arg(rangeText(first, count), rangeText(first + shift, count + growth)) + hunk
                + marked(u' ', below);
        shift += growth;
    }
    return diff;
}

QList<QStringView> linesOf(QStringView text)
{
    Lines lines;
    for (; !text.isEmpty(); text = text.sliced(lines.last().size())) {
        const qsizetype end = text.indexOf(u'\n');
        lines.append(end < 0 ? text : text.first(end + 1));
    }
    return lines;
}

} // namespace muster
