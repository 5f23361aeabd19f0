#include "core/search/terms.h"

#include "core/base/result.h"

#include <QSet>

#include <libstemmer.h>

#include <memory>

namespace muster::search {
namespace {

QString folded(QStringView word)
{
    QString letters = word.toString().toLower().normalized(QString::NormalizationForm_D);
    letters.removeIf([](QChar c) { return c >= u'\u0300' && c <= u'\u036F'; });
    return letters;
}

QString stemOf(const QString &word)
{
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray utf8 = word.toUtf8();
    const sb_symbol *stem =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol *>(utf8.constData()), int(utf8.size()));
    return QString::fromUtf8(reinterpret_cast<const char *>(stem), sb_stemmer_length(stemmer.get()));
}

bool isStopWord(const QString &word)
{
    static const QStringList list =
        u"a an and are as at be but by can do does for from has have how i if in into is it "
        u"its me my of on or our please s so t that the their them then there these they this "
        u"to us was we were what when where which who why will with you your"_s.split(u' ');
    static const QSet<QString> words(list.begin(), list.end());
    return words.contains(word);
}

// The low five bits of a letter are the same in either case.
size_t openingOf(QStringView word)
{
    return (word[0].unicode() & 31U) * 32 + (word.size() > 1 ? word[1].unicode() & 31U : 0);
}

} // namespace

QString termOf(QStringView word)
{
    const QString plain = folded(word);
    return plain.isEmpty() || isStopWord(plain) ? QString() : stemOf(plain);
}

QStringList termsOf(QStringView text)
{
    QStringList terms;
    forEachWord(text, [&](QStringView word) {
        if (const QString term = termOf(word); !term.isEmpty())
            terms.append(term);
    });
    return terms;
}

Query::Query(const QString &text, Ending ending)
    : m_terms(termsOf(text))
{
    QStringList words;
    forEachWord(text, [&](QStringView word) { words.append(folded(word)); });
    words.removeAll(QString());
    if (m_terms.isEmpty())
        std::ranges::transform(words, std::back_inserter(m_terms), stemOf);
    if (ending == Unfinished && !words.isEmpty() && text.back().isLetterOrNumber()) {
        m_prefix = words.last();
        m_terms.append(stemOf(m_prefix));
    }
    m_terms.removeDuplicates();
    if (!m_prefix.isEmpty())
        m_prefixTerm = m_terms.indexOf(stemOf(m_prefix));

    for (const QString &word : m_terms + words) {
        m_openings[openingOf(word)] = true;
        if (word.size() == 1)
            std::fill_n(m_openings.begin() + openingOf(word), 32, true);
    }
}

qsizetype Query::termOf(QStringView word)
{
    const bool plainOpening = word[0].unicode() < 0x80 && (word.size() == 1 || word[1].unicode() < 0x80);
    if (plainOpening && !m_openings[openingOf(word)])
        return -1;
    if (const auto known = m_answers.constFind(QString::fromRawData(word.data(), word.size()));
        known != m_answers.cend())
        return *known;
    const QString plain = folded(word);
    qsizetype term = m_terms.indexOf(stemOf(plain));
    if (term < 0 && !m_prefix.isEmpty() && plain.startsWith(m_prefix))
        term = m_prefixTerm;
    m_answers.insert(word.toString(), term);
    return term;
}

} // namespace muster::search
