#include "core/base/strings.h"

#include "core/base/result.h"

#include <QRegularExpression>

#include <numeric>

namespace muster {
namespace {

qsizetype editDistance(const QString &a, const QString &b)
{
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({substitution, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.last();
}

} // namespace

QString slugify(const QString &text, qsizetype maxLength)
{
    static const QRegularExpression accents(uR"([\p{Mn}'’])"_s);
    static const QRegularExpression separators(u"[^a-z0-9]+"_s);
    QString words = text.toLower().replace(u'ß', u"ss"_s).normalized(QString::NormalizationForm_KD).remove(accents);
    words = words.replace(separators, u" "_s).trimmed();
    if (words.size() > maxLength) {
        const qsizetype lastBreak = words.lastIndexOf(u' ', maxLength);
        words.truncate(lastBreak > 0 ? lastBreak : maxLength);
    }
    return words.replace(u' ', u'-');
}

QString nearest(const QString &word, const QStringList &candidates)
{
    const QString typed = word.left(100).toLower();
    QString best;
    qsizetype bestDistance = std::max<qsizetype>(2, typed.size() / 3) + 1;
    for (const QString &candidate : candidates) {
        const bool abbreviates = typed.size() >= 4 && candidate.startsWith(typed);
        const bool shuffled = std::ranges::is_permutation(typed, candidate.toLower());
        const qsizetype distance = shuffled ? 0 : abbreviates ? 2 : editDistance(typed, candidate.toLower());
        if (distance < bestDistance) {
            bestDistance = distance;
            best = candidate;
        }
    }
    return best;
}

QStringList splitList(const QString &text)
{
    QStringList items;
    for (const QString &item : text.split(u',')) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

QString capitalized(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

qsizetype indexOfRare(QStringView text, QStringView part, qsizetype from)
{
    // Qt searches for one character with vector instructions, and for several without.
    qsizetype at = text.indexOf(part.front(), from);
    while (at >= 0 && !text.sliced(at).startsWith(part))
        at = text.indexOf(part.front(), at + 1);
    return at;
}

QString shellQuote(const QString &text)
{
    static const QRegularExpression harmless(uR"(\A[\w@%+:,./-]+\z)"_s);
    return harmless.match(text).hasMatch() ? text : u'\'' + QString(text).replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace muster
