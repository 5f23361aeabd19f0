#pragma once

#include "core/search/terms.h"

/// Ranked, stemmed search over any documents. There is no index to build or to go stale: a query is one pass over the
/// text.
namespace muster::search {

struct Document
{
    QString title; ///< A word here counts for three in the body.
    QString body;
};

struct Hit
{
    qsizetype index = 0;   ///< Into the documents.
    double score = 0;      ///< Comparable only within one query.
    qsizetype matched = 0; ///< How many of the query's terms it has.
};

/// The documents that have any of the query's terms, best first (BM25, favouring those that have more of them).
/// Equal scores keep the documents' order.
[[nodiscard]] QList<Hit> rank(const QList<Document> &documents, const Query &query);

/// The line of a text that answers a query best, cut to about `length` characters.
struct Snippet
{
    QString text;
    int line = 0; ///< Counts from 1; 0 where no line matches and the snippet is the text's opening.
    qsizetype matched = 0;
    /// The start and length of each matching word in `text`.
    QList<std::pair<qsizetype, qsizetype>> marks;
};

[[nodiscard]] Snippet snippetOf(QStringView text, Query query, qsizetype length = 140);

} // namespace muster::search
