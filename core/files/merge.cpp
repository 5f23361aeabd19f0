#include "core/files/merge.h"
#include "core/base/strings.h"

namespace muster {
namespace {

// Comments, so that Markdown around them reads as before; and unlike git's, so that a pasted conflict is not one.
constexpr QStringView kOursMarker = u"<!-- <<<<<<< ";
constexpr QStringView kTheirsMarker = u"<!-- ======= ";
constexpr QStringView kEndMarker = u"<!-- >>>>>>> end of overlap -->\n";

QString withFinalNewline(const QString &text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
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
            end = std::max(end, m_edits[i].end());
        return end != before;
    }

    QString takeVersion(qsizetype start, qsizetype end)
    {
        QString version;
        while (nextPosition() < end) {
            const TextEdit edit = m_edits.takeFirst();
            version += m_base.mid(start, edit.position - start) + edit.text;
            start = edit.end();
        }
        return version + m_base.mid(start, end - start);
    }

private:
    QString m_base;
    QList<TextEdit> m_edits;
};

QString refereeForEditor(const QString &base, const QString &ours, const QString &theirs)
{
    return base.isEmpty() ? ours + theirs : overlapOf(u"your edit"_s, ours, u"on disk"_s, theirs);
}

QString combineVersions(const QString &base, const QString &ours, const QString &theirs, const Referee &referee)
{
    if (ours == base || ours == theirs)
        return theirs;
    return theirs == base ? ours : referee(base, ours, theirs);
}

QString mergeWholeLines(const QString &base, const QString &oursText, const QString &theirsText, const Referee &referee)
{
    Side ours(base, oursText);
    Side theirs(base, theirsText);
    QString merged;
    for (qsizetype done = 0;;) {
        const qsizetype start = std::min(ours.nextPosition(), theirs.nextPosition());
        merged += QStringView(base).mid(done, start - done);
        if (start > base.size())
            return merged;
        merged += combineVersions({}, ours.takeAddition(start), theirs.takeAddition(start), referee);
        done = start;
        if (std::min(ours.nextPosition(), theirs.nextPosition()) > start)
            continue;
        for (++done; ours.reach(done) || theirs.reach(done);)
            continue;
        merged += combineVersions(base.mid(start, done - start), ours.takeVersion(start, done),
                                  theirs.takeVersion(start, done), referee);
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
    const qsizetype opening = indexOfRare(text, kOursMarker);
    const qsizetype end = opening < 0 ? -1 : text.indexOf(kEndMarker, opening);
    if (end < 0)
        return {};
    const qsizetype start = text.lastIndexOf(kOursMarker, end);
    const qsizetype middle = text.indexOf(kTheirsMarker, start);
    return middle < 0 || middle > end ? Overlap() : Overlap{start, middle, end};
}

} // namespace

QString mergeTexts(const QString &base, const QString &ours, const QString &theirs, const Referee &referee)
{
    return combineVersions(base, ours, theirs, [&](const QString &, const QString &, const QString &) {
        QString merged = mergeWholeLines(withFinalNewline(base), withFinalNewline(ours), withFinalNewline(theirs),
                                         referee ? referee : refereeForEditor);
        // The other program may be halfway through its last line, and will go on from there.
        if (!theirs.isEmpty() && !theirs.endsWith(u'\n') && !merged.endsWith(kEndMarker))
            merged.chop(1);
        return merged;
    });
}

QString overlapOf(const QString &ourName, const QString &ours, const QString &theirName, const QString &theirs)
{
    return u"%1%2 -->\n%3%4%5 -->\n%6%7"_s.arg(kOursMarker, ourName, ours, kTheirsMarker, theirName, theirs,
                                               kEndMarker);
}

qsizetype findOverlap(const QString &text)
{
    return firstOverlap(text).start;
}

bool isOverlapMarker(QStringView line)
{
    return line.startsWith(kOursMarker) || line.startsWith(kTheirsMarker) || line == kEndMarker.chopped(1);
}

QString resolveOverlaps(const QString &text, Keep keep)
{
    QString resolved = text;
    for (Overlap overlap; (overlap = firstOverlap(resolved)).start >= 0;) {
        const auto between = [&](qsizetype marker, qsizetype end) {
            return resolved.sliced(marker, end - marker).section(u'\n', 1);
        };
        const QString ours = between(overlap.start, overlap.middle);
        const QString theirs = between(overlap.middle, overlap.end);
        resolved.replace(overlap.start, overlap.end + kEndMarker.size() - overlap.start,
                         keep == Keep::Ours     ? ours
                         : keep == Keep::Theirs ? theirs
                                                : ours + theirs);
    }
    return resolved;
}

} // namespace muster
