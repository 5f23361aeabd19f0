#include "core/search/likeness.h"

#include "core/base/parallel.h"
#include "core/search/terms.h"

#include <cmath>
#include <span>
#include <unordered_map>

namespace muster::search {
namespace {

// A similarity is rounded to this many steps, so that copies of one text rank as equals.
constexpr double kSteps = 100'000;

struct Weighted
{
    qint32 index = 0; ///< Of a term in a text's vector; of a text in a term's list.
    float weight = 0;
};

using Vector = std::vector<Weighted>;

/// Numbers words in the order in which they are first met, taking "Word" for "word".
struct Numbering
{
    QList<QStringView> words;
    /// By a hash, which is long enough to stand for the word, and spares going back to the text that it came from.
    std::unordered_map<quint64, qint32> numbers;

    qint32 numberOf(QStringView word)
    {
        quint64 hash = 0xcbf29ce484222325; // FNV-1a
        for (const QChar c : word)
            hash = (hash ^ (c.unicode() < 0x80 ? c.unicode() | 0x20U : c.unicode())) * 0x100000001b3;
        qint32 &next = numbers[hash];
        if (next == 0) {
            words.append(word);
            next = qint32(words.size());
        }
        return next - 1;
    }
};

struct TermCounts
{
    QList<Vector> ofTexts;
    std::vector<qint32> textsWithTerm;
};

TermCounts countTerms(const QStringList &texts)
{
    // Stemming is the costly part, so each distinct word has it once.
    Numbering words;
    std::vector<qint32> wordsInOrder;
    std::vector<size_t> ends;
    for (const QString &text : texts) {
        forEachWord(text, [&](QStringView word) { wordsInOrder.push_back(words.numberOf(word)); });
        ends.push_back(wordsInOrder.size());
    }
    Numbering terms;
    std::vector<qint32> termOfWord;
    const QStringList stems = mapInParallel(words.words, termOf);
    for (const QString &stem : stems)
        termOfWord.push_back(stem.isEmpty() ? -1 : terms.numberOf(stem));

    TermCounts counts{.textsWithTerm = std::vector<qint32>(terms.words.size())};
    std::vector<size_t> places(terms.words.size()); // In the vector of the last text that had the term.
    Vector vector;
    size_t at = 0;
    for (const size_t end : ends) {
        vector.clear();
        for (; at < end; ++at) {
            const qint32 term = termOfWord[wordsInOrder[at]];
            if (term < 0)
                continue;
            if (places[term] >= vector.size() || vector[places[term]].index != term) {
                places[term] = vector.size();
                vector.push_back({term});
                ++counts.textsWithTerm[term];
            }
            ++vector[places[term]].weight;
        }
        counts.ofTexts.append(vector);
    }
    return counts;
}

/// A text's TF-IDF vector, of length 1. Its common terms would lead to nearly every other text, so they stay out of the
/// index: as many as cannot carry a pair over the threshold alone.
struct Profile
{
    Vector terms; ///< Commonest first.
    size_t leftOut = 0;
    double lengthLeftOut = 0; ///< The most that those terms can add to a product.
};

Profile profileOf(Vector terms, const std::vector<float> &rarities, double threshold)
{
    double squares = 0;
    for (auto &[term, weight] : terms) {
        weight *= rarities[term];
        squares += weight * weight;
    }
    for (Weighted &term : terms)
        term.weight /= float(std::sqrt(squares));
    std::ranges::sort(terms, {}, [&](const Weighted &term) { return rarities[term.index]; });

    // Any nearer to the threshold, and one shared word would be enough to need the whole product.
    const double longest = 0.7 * threshold;
    Profile profile{std::move(terms)};
    for (const Weighted &term : profile.terms) {
        const double length = std::sqrt(profile.lengthLeftOut * profile.lengthLeftOut + term.weight * term.weight);
        if (length > longest)
            break;
        profile.lengthLeftOut = length;
        ++profile.leftOut;
    }
    return profile;
}

class TermIndex
{
public:
    TermIndex(const QList<Profile> &profiles, size_t terms)
        : m_profiles(profiles)
        , m_textsByTerm(terms)
    {
        for (qint32 text = 0; text < profiles.size(); ++text) {
            for (const auto &[term, weight] : std::span(profiles[text].terms).subspan(profiles[text].leftOut))
                m_textsByTerm[term].push_back({text, weight});
        }
    }

    /// The pairs whose second text is `start`, or a multiple of `step` after it.
    [[nodiscard]] QList<Likeness> pairsAbove(double threshold, qint32 start, qint32 step) const
    {
        QList<Likeness> pairs;
        std::vector<float> weights(m_textsByTerm.size());
        std::vector<double> products(m_profiles.size());
        for (qint32 second = start; second < m_profiles.size(); second += step) {
            const Vector &terms = m_profiles[second].terms;
            for (const auto &[term, weight] : terms)
                weights[term] = weight;
            for (const qint32 first : addIndexedProducts(second, products)) {
                const Profile &earlier = m_profiles[first];
                double product = std::exchange(products[first], 0);
                if (product + earlier.lengthLeftOut <= threshold)
                    continue;
                for (const auto &[term, weight] : std::span(earlier.terms).first(earlier.leftOut))
                    product += weight * weights[term];
                if (const double similarity = std::round(product * kSteps) / kSteps; similarity > threshold)
                    pairs.append({first, second, similarity});
            }
            for (const Weighted &term : terms)
                weights[term.index] = 0;
        }
        return pairs;
    }

private:
    /// Returns the earlier texts that got one.
    std::vector<qint32> addIndexedProducts(qint32 text, std::vector<double> &products) const
    {
        std::vector<qint32> met;
        for (const auto &[term, weight] : m_profiles[text].terms) {
            for (const Weighted &other : m_textsByTerm[term]) {
                if (other.index >= text)
                    break;
                if (products[other.index] == 0)
                    met.push_back(other.index);
                products[other.index] += weight * other.weight;
            }
        }
        return met;
    }

    const QList<Profile> &m_profiles;
    std::vector<Vector> m_textsByTerm;
};

} // namespace

QList<Likeness> alikePairs(const QStringList &texts, double threshold)
{
    const TermCounts counts = countTerms(texts);
    std::vector<float> rarities;
    rarities.reserve(counts.textsWithTerm.size());
    for (const qint32 having : counts.textsWithTerm)
        rarities.push_back(1 + std::log(float(1 + texts.size()) / float(1 + having)));
    const QList<Profile> profiles =
        mapInParallel(counts.ofTexts, [&](const Vector &terms) { return profileOf(terms, rarities, threshold); });

    const TermIndex index(profiles, rarities.size());
    const QList<qint32> starts{0, 1, 2, 3};
    QList<Likeness> pairs;
    for (const QList<Likeness> &share :
         mapInParallel(starts, [&](qint32 start) { return index.pairsAbove(threshold, start, qint32(starts.size())); }))
        pairs += share;
    std::ranges::sort(pairs, {}, [](const Likeness &p) { return std::tuple(-p.similarity, p.second, p.first); });
    return pairs;
}

} // namespace muster::search
