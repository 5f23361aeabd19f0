#include "core/files/lineedits.h"

#include "core/files/merge.h"

namespace muster {
namespace {

// Comments, so that Markdown around them reads as before; and unlike git's, so that a pasted conflict is not one.
constexpr QStringView kOursMarker = u"<!-- <<<<<<< your edit -->\n";
constexpr QStringView kTheirsMarker = u"<!-- ======= on disk -->\n";
constexpr QStringView kEndMarker = u"<!-- >>>>>>> end of overlap -->\n";

qsizetype endOf(const TextEdit &edit)
{
    return edit.position + edit.length;
}

QString withFinalNewline(const QString &text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
}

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

// Follows git's hunks through both texts. Only the first character of each line of the diff is used.
QList<TextEdit> editsOfHunks(const QString &hunks, QStringView before, QStringView after)
{
    struct Reader
    {
        QStringView text;
        qsizetype position = 0;

        QStringView takeLine()
        {
            const qsizetype end = text.indexOf(u'\n', position);
            const qsizetype start = std::exchange(position, end < 0 ? text.size() : end + 1);
            return text.sliced(start, position - start);
        }
    };
    Reader old{before};
    Reader next{after};
    int oldLine = 1;
    const auto skipCommonLine = [&] {
        old.takeLine();
        next.takeLine();
        ++oldLine;
    };

    QList<TextEdit> edits;
    for (const QStringView line : QStringView(hunks).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (line[0] == u'@') {
            const int first = line.sliced(4).toString().section(u' ', 0, 0).section(u',', 0, 0).toInt();
            while (oldLine < first)
                skipCommonLine();
        } else if (line[0] == u' ') {
            skipCommonLine();
        } else if (line[0] == u'-' || line[0] == u'+') {
            if (edits.isEmpty() || endOf(edits.last()) != old.position)
                edits.append({.position = old.position, .length = 0});
            if (line[0] == u'+') {
                edits.last().text += next.takeLine();
            } else {
                edits.last().length += old.takeLine().size();
                ++oldLine;
            }
        }
    }
    return edits;
}

// One side's edits, handed out from the top.
class Side
{
public:
    Side(const QString &base, const QString &text)
        : m_base(base)
        , m_edits(lineEdits(base, text))
    {}

    [[nodiscard]] qsizetype nextPosition() const { return m_edits.isEmpty() ? m_base.size() + 1 : m_edits[0].position; }

    // Lines added at `position`, where nothing is taken away.
    QString takeAddition(qsizetype position)
    {
        return nextPosition() == position && m_edits[0].length == 0 ? m_edits.takeFirst().text : QString();
    }

    // Extends `end` over the edits that start before it. Returns whether that moved it.
    bool reach(qsizetype &end) const
    {
        const qsizetype before = end;
        for (qsizetype i = 0; i < m_edits.size() && m_edits[i].position < end; ++i)
            end = std::max(end, endOf(m_edits[i]));
        return end != before;
    }

    QString takeVersion(qsizetype start, qsizetype end)
    {
        QString version;
        while (nextPosition() < end) {
            const TextEdit edit = m_edits.takeFirst();
            version += m_base.mid(start, edit.position - start) + edit.text;
            start = endOf(edit);
        }
        return version + m_base.mid(start, end - start);
    }

private:
    QString m_base;
    QList<TextEdit> m_edits;
};

QString combineVersions(const QString &base, const QString &ours, const QString &theirs)
{
    if (ours == base || ours == theirs)
        return theirs;
    if (theirs == base)
        return ours;
    return kOursMarker.toString() + ours + kTheirsMarker.toString() + theirs + kEndMarker.toString();
}

QString mergeWholeLines(const QString &base, const QString &oursText, const QString &theirsText)
{
    Side ours(base, oursText);
    Side theirs(base, theirsText);
    QString merged;
    for (qsizetype done = 0;;) {
        const qsizetype start = std::min(ours.nextPosition(), theirs.nextPosition());
        merged += QStringView(base).mid(done, start - done);
        if (start > base.size())
            return merged;
        const QString ourAddition = ours.takeAddition(start);
        const QString theirAddition = theirs.takeAddition(start);
        merged += ourAddition == theirAddition ? ourAddition : ourAddition + theirAddition;
        done = start;
        if (std::min(ours.nextPosition(), theirs.nextPosition()) > start)
            continue;
        for (++done; ours.reach(done) || theirs.reach(done);)
            continue;
        merged += combineVersions(base.mid(start, done - start), ours.takeVersion(start, done),
                                  theirs.takeVersion(start, done));
    }
}

struct Overlap
{
    qsizetype start = -1;
    qsizetype middle = -1;
    qsizetype end = -1;
};

// An innermost one, since a second change on disk can overlap with a first that is still unresolved.
Overlap firstOverlap(const QString &text)
{
    const qsizetype opening = text.indexOf(kOursMarker);
    const qsizetype end = opening < 0 ? -1 : text.indexOf(kEndMarker, opening);
    if (end < 0)
        return {};
    const qsizetype start = text.lastIndexOf(kOursMarker, end);
    const qsizetype middle = text.indexOf(kTheirsMarker, start);
    return middle < 0 || middle > end ? Overlap() : Overlap{start, middle, end};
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
    const QString replaced = before.mid(span.position, span.length);
    if (replaced.isEmpty() || span.text.isEmpty() || (replaced.count(u'\n') <= 1 && span.text.count(u'\n') <= 1))
        return {span};
    // Without git, the one wide edit is still right.
    const Result<QString> hunks = diffHunks(replaced, span.text);
    QList<TextEdit> edits = editsOfHunks(hunks.value_or(QString()), replaced, span.text);
    for (TextEdit &edit : edits)
        edit.position += span.position;
    return edits.isEmpty() ? QList{span} : edits;
}

QString mergeLive(const QString &base, const QString &ours, const QString &theirs)
{
    if (ours == base || ours == theirs || theirs == base)
        return combineVersions(base, ours, theirs);
    QString merged = mergeWholeLines(withFinalNewline(base), withFinalNewline(ours), withFinalNewline(theirs));
    // The other program may be halfway through its last line, and will go on from there.
    if (!theirs.isEmpty() && !theirs.endsWith(u'\n') && !merged.endsWith(kEndMarker))
        merged.chop(1);
    return merged;
}

qsizetype findOverlap(const QString &text)
{
    return firstOverlap(text).start;
}

bool isOverlapMarker(QStringView line)
{
    return line == kOursMarker.chopped(1) || line == kTheirsMarker.chopped(1) || line == kEndMarker.chopped(1);
}

QString resolveOverlaps(const QString &text, Keep keep)
{
    QString resolved = text;
    for (Overlap overlap; (overlap = firstOverlap(resolved)).start >= 0;) {
        const auto between = [&](qsizetype from, qsizetype to) { return resolved.sliced(from, to - from); };
        const QString ours = between(overlap.start + kOursMarker.size(), overlap.middle);
        const QString theirs = between(overlap.middle + kTheirsMarker.size(), overlap.end);
        resolved.replace(overlap.start, overlap.end + kEndMarker.size() - overlap.start,
                         keep == Keep::Ours     ? ours
                         : keep == Keep::Theirs ? theirs
                                                : ours + theirs);
    }
    return resolved;
}

} // namespace muster
