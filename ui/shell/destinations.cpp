#include "ui/shell/destinations.h"

#include "core/base/tr.h"
#include "core/claude/agent.h"

#include <QDir>

namespace muster::ui {
namespace {

constexpr qsizetype kMostFindings = 40;
constexpr qsizetype kShortTitle = 80;

Destination destinationOf(const QString &root, const recall::Finding &finding)
{
    Destination destination{
        u"tickets"_s, Tr::tr("Ticket"), finding.title, finding.snippet, QDir(root).filePath(finding.path),
        finding.line};
    // A fact or a backlog item is its own title.
    if (finding.id.isEmpty() && finding.title.size() < kShortTitle)
        destination.detail = {finding.path};
    switch (finding.kind) {
    case recall::Finding::Ticket:
        break;
    case recall::Finding::Fact:
        destination.iconName = u"info"_s;
        destination.kind = Tr::tr("Fact");
        break;
    case recall::Finding::Decision:
        destination.iconName = u"decision"_s;
        destination.kind = Tr::tr("Decision %1").arg(finding.id);
        break;
    case recall::Finding::Backlog:
        destination.iconName = u"file"_s;
        destination.kind = Tr::tr("Backlog");
        break;
    }
    return destination;
}

// Those that have every term, in their title or else in their detail.
QList<Destination> matching(const QList<Destination> &candidates, const search::Query &query, bool byTitle)
{
    QList<Destination> found;
    for (Destination candidate : candidates) {
        const bool titleMatches = snippetOf(candidate.title, query).matched == query.size();
        candidate.detail = snippetOf(candidate.detail.text, query);
        if (byTitle ? titleMatches : !titleMatches && candidate.detail.matched == query.size())
            found.append(candidate);
    }
    std::ranges::stable_sort(found, {}, [](const Destination &destination) { return destination.title.size(); });
    return found;
}

} // namespace

Destinations::Destinations(const Project &project, const QList<Destination> &pages, const std::stop_token &stop)
    : m_root(project.root())
    , m_pages(pages)
    , m_corpus(recall::Corpus::read(project, stop))
{
    for (const Agent &agent : readAgents(m_root)) {
        if (!agent.shadowed)
            m_roles.append({u"team"_s, Tr::tr("Role"), agent.name(), {agent.summary()}, agent.path});
    }
}

QList<Destination> Destinations::find(const QString &text) const
{
    const search::Query query(text, search::Query::Unfinished);
    if (query.size() == 0)
        return m_pages;
    QList<Destination> found = matching(m_pages, query, true) + matching(m_roles, query, true);
    for (const recall::Finding &finding : m_corpus.find(query, kMostFindings))
        found.append(destinationOf(m_root, finding));
    return found + matching(m_roles, query, false);
}

} // namespace muster::ui
