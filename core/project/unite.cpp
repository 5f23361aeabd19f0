#include "core/project/unite.h"

#include "core/files/lineedits.h"

#include <QRegularExpression>
#include <QSet>
#include <numeric>

namespace muster {
namespace {

const QList<qint64> kLast = {std::numeric_limits<qint64>::max()};

// The first has no heading, and may be empty. The stretch may start anywhere in a file, so it is not parsed.
QStringList sectionsOf(const QString &text)
{
    QStringList sections(1);
    bool fenced = false;
    for (const QStringView line : linesOf(text)) {
        fenced ^= line.startsWith(u"```") || line.startsWith(u"~~~");
        if (!fenced && line.startsWith(u"## "))
            sections.append(QString());
        sections.last() += line;
    }
    return sections;
}

QString headingOf(const QString &section)
{
    return section.section(u'\n', 0, 0);
}

QList<qint64> placeOf(const QString &section)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    QList<qint64> numbers;
    for (const QRegularExpressionMatch &match : digits.globalMatch(headingOf(section)))
        numbers.append(match.captured().toLongLong());
    const bool isNumbered = !numbers.isEmpty() && !headingOf(section).contains(u" note", Qt::CaseInsensitive);
    return isNumbered ? numbers : kLast;
}

// What stands below a section without a number of its own is part of it.
QStringList grouped(const QStringList &sections)
{
    QStringList groups;
    for (const QString &section : sections) {
        if (groups.isEmpty() || placeOf(section) != kLast)
            groups.append(QString());
        groups.last() += section;
    }
    return groups;
}

QString uniteLines(const QString &ours, const QString &theirs, const Disagreement &disagreement)
{
    QString united;
    qsizetype done = 0;
    for (const TextEdit &edit : lineEdits(ours, theirs)) {
        const QString own = ours.mid(edit.position, edit.length);
        const bool oneIsBlank = own.trimmed().isEmpty() || edit.text.trimmed().isEmpty();
        united += ours.mid(done, edit.position - done) + (oneIsBlank ? own + edit.text : disagreement(own, edit.text));
        done = edit.end();
    }
    return united + ours.mid(done);
}

QString inTurn(const QString &ours, const QString &theirs)
{
    return ours + theirs;
}

} // namespace

QString unite(const QString &ours, const QString &theirs, const Disagreement &disagreement)
{
    QStringList first = sectionsOf(ours);
    QStringList second = sectionsOf(theirs);
    // Rows and bullets that were added to one list do not contradict each other.
    QString united = uniteLines(first.takeFirst(), second.takeFirst(), inTurn);
    while (!first.isEmpty() && !second.isEmpty() && headingOf(first[0]) == headingOf(second[0]))
        united += uniteLines(first.takeFirst(), second.takeFirst(), disagreement);

    first = grouped(first);
    second = grouped(second);
    QSet<QStringView> known;
    for (const QString &group : std::as_const(first))
        known.insert(QStringView(group).trimmed());
    second.removeIf([&](const QString &group) { return known.contains(QStringView(group).trimmed()); });
    for (const QStringList *latest = nullptr; !first.isEmpty() || !second.isEmpty();) {
        QStringList &next =
            first.isEmpty() || (!second.isEmpty() && placeOf(second[0]) < placeOf(first[0])) ? second : first;
        if (std::exchange(latest, &next) != &next && !united.isEmpty() && !united.endsWith(u"\n\n") && united != u"\n")
            united += u'\n';
        united += next.takeFirst();
    }
    return united;
}

QString settle(const Disagreement &disagreement, const QString &base, const QString &ours, const QString &theirs)
{
    if (base.isEmpty())
        return unite(ours, theirs, disagreement);
    // One side made the other's change, and went on.
    if (ours.startsWith(theirs) || theirs.startsWith(ours))
        return std::max(ours, theirs);
    // One side only added lines, amid those that the other rewrote.
    for (const auto &[adder, rewriter] : {std::pair(ours, theirs), {theirs, ours}}) {
        const QList<TextEdit> edits = lineEdits(base, adder);
        if (std::ranges::none_of(edits, &TextEdit::length))
            return std::accumulate(edits.begin(), edits.end(), rewriter,
                                   [](const QString &text, const TextEdit &edit) { return text + edit.text; });
    }
    return disagreement(ours, theirs);
}

QString withConflictsUnited(const QString &text)
{
    static const QRegularExpression conflict(
        uR"(^<{7} [^\n]*\n(.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\n(.*?)^>{7} [^\n]*\n?)"_s,
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    if (!text.contains(u"\n>>>>>>> "))
        return text;
    return unite(QString(text).replace(conflict, uR"(\1)"_s), QString(text).replace(conflict, uR"(\2)"_s), inTurn);
}

} // namespace muster
