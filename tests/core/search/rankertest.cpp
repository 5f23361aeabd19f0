#include "core/search/ranker.h"
#include "tests/support/suite.h"

namespace muster::test {

class RankerTest : public QObject
{
    Q_OBJECT

    static QList<qsizetype> order(const QList<search::Document> &documents, const search::Query &query)
    {
        QList<qsizetype> indexes;
        for (const search::Hit &hit : rank(documents, query))
            indexes.append(hit.index);
        return indexes;
    }

private slots:
    void formsOfAWordMatch()
    {
        const QList<search::Document> documents = {
            {"", "It RETRIES the connection"}, {"", "Über the café"}, {"", "日志过滤"}};
        QCOMPARE(order(documents, search::Query("retrying connected")), QList<qsizetype>{0});
        QCOMPARE(order(documents, search::Query("uber cafe")), QList<qsizetype>{1});
        QCOMPARE(order(documents, search::Query("过滤")), QList<qsizetype>{2});
        QCOMPARE(order(documents, search::Query("the unknown")), QList<qsizetype>());
        QCOMPARE(order(documents, search::Query("conn")), QList<qsizetype>());
        QCOMPARE(order(documents, search::Query("conn", search::Query::Unfinished)), QList<qsizetype>{0});
    }

    void titlesAndMoreTermsRankHigher()
    {
        const QList<search::Document> documents = {{"Colours", "the log log log"},
                                                   {"Speed", "rotate the log"},
                                                   {"Log rotation", "at midnight"},
                                                   {"Help", "text"}};
        QCOMPARE(order(documents, search::Query("rotating logs")), QList<qsizetype>({2, 1, 0}));
    }

    void aSnippetShowsTheBestLine()
    {
        const QString text =
            "# Zones\n\nA zone.\n- " + QString("padding ").repeated(40) + "uses the `time` zones of hosts\n";
        const search::Snippet snippet = snippetOf(text, search::Query("time zone"), 60);
        QCOMPARE(snippet.line, 4);
        QVERIFY(snippet.text.size() <= 62);
        QCOMPARE(snippet.marks.size(), 2);
        QCOMPARE(snippet.text.mid(snippet.marks[1].first, snippet.marks[1].second), "zones");
    }
};

MUSTER_TEST(RankerTest)

} // namespace muster::test

#include "rankertest.moc"
