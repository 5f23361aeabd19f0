#include "core/search/likeness.h"

#include "core/search/terms.h"

#include <cmath>
#include <span>

namespace muster::search {
namespace {

struct Weighted
{
    qint32 index = 0; ///< Of a term in a text's vector; of a text in a term's list.
    double weight = 0;
};

using Vector = std::vector<Weighted>;

/// Numbers the stems of a set of texts, stemming each distinct word once. The texts must outlive it.
class Vocabulary
{
public:
    /// How often each term stands in the text.
    Vector count(QStringView text)
    {
        Vector counts;
        forEachWord(text, [&](QStringView word) {
            const qint32 term = termOf(word);
            if (term < 0)
                return;
            size_t &place = m_terms[term].place;
            if (place >= counts.size() || counts[place].index != term) {
                place = counts.size();
                counts.push_back({term});
                ++m_terms[term].texts;
            }
            ++counts[place].weight;
        });
        return counts;
    }

    [[nodiscard]] size_t size() const { return m_terms.size(); }
    [[nodiscard]] qint32 textsWith(qint32 term) const { return m_terms[term].texts; }

private:
    struct Term
    {
        qint32 texts = 0;
        size_t place = 0; ///< In the vector of the last text that had it.
    };

    qint32 termOf(QStringView word)
    {
        if (const auto known = m_termOfWord.constFind(word); known != m_termOfWord.cend())
            return *known;
        const QString stem = search::termOf(word);
        const qint32 term = stem.isEmpty() ? -1 : *m_termOfStem.insert(stem, m_termOfStem.value(stem, qint32(size())));
        m_terms.resize(m_termOfStem.size());
        return *m_termOfWord.insert(word, term);
    }

    QHash<QStringView, qint32> m_termOfWord;
    QHash<QString, qint32> m_termOfStem;
    std::vector<Term> m_terms;
};

/// Each text's TF-IDF vector, of length 1, with its commonest terms first.
std::vector<Vector> unitVectors(const QStringList &texts, Vocabulary &vocabulary)
{
    std::vector<Vector> vectors;
    for (const QString &text : texts)
        vectors.push_back(vocabulary.count(text));
    std::vector<double> rarities(vocabulary.size());
    for (qint32 term = 0; term < qint32(rarities.size()); ++term)
        rarities[term] = 1 + std::log(double(1 + texts.size()) / (1 + vocabulary.textsWith(term)));

    for (Vector &vector : vectors) {
        double squares = 0;
        for (auto &[term, weight] : vector) {
            weight *= rarities[term];
            squares += weight * weight;
        }
        for (Weighted &term : vector)
            term.weight /= std::sqrt(squares);
        std::ranges::sort(vector, {}, [&](const Weighted &term) { return rarities[term.index]; });
    }
    return vectors;
}

/// Finds earlier texts through the terms that they share with a new one. A text's commonest terms would lead to nearly
/// every other, so they stay out of the index, as many as cannot carry a pair over the threshold alone.
class PairFinder
{
public:
    PairFinder(size_t terms, double threshold)
        : m_threshold(threshold)
        , m_textsByTerm(terms)
        , m_weightOfTerm(terms)
    {}

    /// The vector must outlive the finder.
    void add(const Vector &vector, QList<Likeness> &pairs)
    {
        const auto second = qint32(m_texts.size());
        std::vector<qint32> met;
        for (const auto &[term, weight] : vector) {
            m_weightOfTerm[term] = weight;
            for (const Weighted &earlier : m_textsByTerm[term]) {
                if (m_products[earlier.index] == 0)
                    met.push_back(earlier.index);
                m_products[earlier.index] += weight * earlier.weight;
            }
        }
        for (const qint32 first : met) {
            double product = std::exchange(m_products[first], 0);
            if (product + m_texts[first].lengthLeftOut <= m_threshold)
                continue;
            for (const auto &[term, weight] : m_texts[first].leftOut)
                product += weight * m_weightOfTerm[term];
            if (product > m_threshold)
                pairs.append({first, second, std::min(1.0, product)});
        }
        for (const Weighted &term : vector)
            m_weightOfTerm[term.index] = 0;
        index(vector);
    }

private:
    struct Text
    {
        std::span<const Weighted> leftOut;
        double lengthLeftOut = 0; ///< The most that those terms can add to a product.
    };

    void index(std::span<const Weighted> vector)
    {
        // Any nearer to the threshold, and one shared word would be enough to need the whole product.
        const double longest = 0.8 * m_threshold;
        size_t count = 0;
        double squares = 0;
        for (; count < vector.size() && squares + std::pow(vector[count].weight, 2) <= longest * longest; ++count)
            squares += std::pow(vector[count].weight, 2);
        for (const auto &[term, weight] : vector.subspan(count))
            m_textsByTerm[term].push_back({qint32(m_texts.size()), weight});
        m_texts.push_back({vector.first(count), std::sqrt(squares)});
        m_products.push_back(0);
    }

    double m_threshold;
    std::vector<Text> m_texts;
    std::vector<Vector> m_textsByTerm;
    // Both are all zeros between calls.
    std::vector<double> m_weightOfTerm;
    std::vector<double> m_products;
};

} // namespace

QList<Likeness> alikePairs(const QStringList &texts, double threshold)
{
    Vocabulary vocabulary;
    const std::vector<Vector> vectors = unitVectors(texts, vocabulary);
    PairFinder finder(vocabulary.size(), threshold);
    QList<Likeness> pairs;
    for (const Vector &vector : vectors)
        finder.add(vector, pairs);
    std::ranges::sort(pairs, {}, [](const Likeness &p) { return std::tuple(-p.similarity, p.second, p.first); });
    return pairs;
}

} // namespace muster::search
