#pragma once

#include "core/project/project.h"
#include "core/search/ranker.h"
#include "core/team/catalog/role.h"

#include <stop_token>

namespace muster::recall {

/// Something that a search found.
struct Finding
{
    enum Kind { Ticket, Fact, Decision, Backlog };

    Kind kind = Ticket;
    QString id; ///< A slug or a decision's number; empty for the others.
    QString title;
    QString path; ///< From the project's root; absolute where it is in another checkout.
    int line = 0;
    double score = 0;
    search::Snippet snippet;
};

/// What a project remembers: its tickets, facts, decisions and backlog, read once for any number of searches.
class Corpus
{
public:
    /// A file that cannot be read is passed over, and named in problems().
    [[nodiscard]] static Corpus read(const Project &project, const std::stop_token &stop = {});

    /// The best `limit`, best first.
    [[nodiscard]] QList<Finding> find(const search::Query &query, qsizetype limit) const;
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

    /// A stretch of a document's body that is one file's text, from one of its lines on.
    struct Passage
    {
        QString path;
        int firstLine = 1;
        qsizetype start = 0;
    };

    struct Source
    {
        Finding::Kind kind = Finding::Ticket;
        QString id;
        QString title;
        QList<Passage> passages;
    };

private:
    // One of each for every document.
    QList<search::Document> m_documents;
    QList<Source> m_sources;
    QStringList m_problems;
};

[[nodiscard]] QString nameOf(Finding::Kind kind);
using muster::nameOf;
[[nodiscard]] Json toJson(const Finding &finding);

} // namespace muster::recall
