#include "core/search/likeness.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

class LikenessTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTextsThatAreAlike()
    {
        const auto pairs =
            search::alikePairs({"Reviews code for bugs", "Draws sprites", "Reviewing the code for a bug", {}}, 0.75);
        QCOMPARE(pairs.size(), 1);
        QCOMPARE(std::pair(pairs[0].first, pairs[0].second), (std::pair<qsizetype, qsizetype>(0, 2)));
        QCOMPARE(pairs[0].similarity, 1.0);
    }

    // At a threshold of 0 no term is left out of the index.
    void aThresholdLosesNoPairAboveIt()
    {
        QRandomGenerator random(5);
        QStringList texts(300);
        for (QString &text : texts) {
            for (int words = random.bounded(2, 12); words > 0; --words)
                text += QString("w%1 ").arg(random.bounded(1 + random.bounded(30)));
        }
        const QList<search::Likeness> all = search::alikePairs(texts, 0);
        for (const double threshold : {0.3, 0.5, 0.75}) {
            const auto above =
                std::ranges::count_if(all, [&](const auto &pair) { return pair.similarity > threshold; });
            const QList<search::Likeness> found = search::alikePairs(texts, threshold);
            QVERIFY(above > 10);
            QCOMPARE(found.size(), above);
            QCOMPARE(found.last().similarity, all[above - 1].similarity);
        }
    }
};

MUSTER_TEST(LikenessTest)

} // namespace muster::test

#include "likenesstest.moc"
