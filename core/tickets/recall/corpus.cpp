#include "core/tickets/recall/corpus.h"

#include "core/base/parallel.h"
#include "core/files/paths.h"
#include "core/tickets/backlog.h"
#include "core/tickets/reader.h"
#include "core/tickets/records/decisions.h"

#include <QFileInfo>

namespace muster::recall {
namespace {

using records::Decision;
using records::kDecisionLog;

struct Gathered
{
    search::Document document;
    Corpus::Source source;
    QStringList problems;
};

// Parsing every spec would cost more than the search, and only its opening heading is wanted.
QString openingHeading(QStringView text)
{
    const QStringView opening = text.trimmed();
    return opening.startsWith(u"# ") ? opening.left(opening.indexOf(u'\n')).sliced(2).trimmed().toString() : QString();
}

QString shownPath(const Project &project, const SharedFile &file, const QString &path)
{
    return file.holders[0] == project.own() ? path : file.holders[0].path(path);
}

Gathered gatherTicket(const Copies &copies, const QString &place)
{
    const QString slug = place.section(u'/', -1);
    const QString folder = copies.project().layout().ticketPath(place);
    const Result<tickets::Documents> documents = tickets::readDocuments(copies, place);
    if (!documents)
        return {.problems = {documents.error().message}};
    if (documents->isEmpty() && !QFileInfo::exists(copies.project().home().path(folder)))
        return {};

    Gathered ticket{.source = {Finding::Ticket, slug, slug}};
    for (const auto &[name, file] : *documents) {
        if (name == tickets::kChecksFile)
            continue;
        if (!file) {
            ticket.problems.append(file.error().message);
            continue;
        }
        if (const QString heading = name == tickets::kSpecFile ? openingHeading(file->text) : QString();
            !heading.isEmpty())
            ticket.source.title = heading;
        ticket.source.passages.append(
            {shownPath(copies.project(), *file, folder + u'/' + name), 1, ticket.document.body.size()});
        ticket.document.body += file->text + u'\n';
    }
    ticket.document.body.squeeze();
    if (ticket.source.passages.isEmpty())
        ticket.source.passages.append({folder});
    ticket.document.title = ticket.source.title == slug ? slug : ticket.source.title + u' ' + slug;
    return ticket;
}

QString linesOf(const markdown::Document &document, int first, int last)
{
    return document.text().mid(document.offsetOf(first), document.offsetOf(last + 1) - document.offsetOf(first));
}

// Each bullet or paragraph stands alone.
QList<Gathered> gatherBlocks(const markdown::Document &document, Finding::Kind kind, const QString &path)
{
    QList<Gathered> gathered;
    for (cmark_node *block : markdown::children(document.root())) {
        const cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_HEADING || type == CMARK_NODE_HTML_BLOCK)
            continue;
        for (cmark_node *item : type == CMARK_NODE_LIST ? markdown::children(block) : QList{block}) {
            const int line = markdown::firstLineOf(item);
            gathered.append({{{}, linesOf(document, line, markdown::lastLineOf(item))},
                             {kind, {}, markdown::plainText(item).simplified().left(200), {{path, line}}}});
        }
    }
    return gathered;
}

Result<QList<Gathered>> gatherDecisions(const Project &project, const markdown::Document &document, const QString &path)
{
    QList<Gathered> gathered;
    MUSTER_LET(decisions, records::readDecisions(project));
    for (qsizetype i = 0; i < decisions.size(); ++i) {
        const Decision &decision = decisions[i];
        const int last = i + 1 < decisions.size() ? decisions[i + 1].line - 1 : document.lineCount();
        gathered.append({{decision.id() + u' ' + decision.question, linesOf(document, decision.line, last)},
                         {Finding::Decision, decision.id(), decision.question, {{path, decision.line}}}});
    }
    return gathered;
}

Result<QList<Gathered>> gatherRecord(const Project &project, Finding::Kind kind, const QString &path)
{
    MUSTER_LET(file, Copies(project).read(path));
    const Result<markdown::Document> document = markdown::Document::parse(file.text);
    if (!document)
        return failAt(path, document.error());
    const QString shown = shownPath(project, file, path);
    return kind == Finding::Decision ? gatherDecisions(project, *document, shown)
                                     : gatherBlocks(*document, kind, shown);
}

} // namespace

Corpus Corpus::read(const Project &project, const std::stop_token &stop)
{
    Corpus corpus;
    const Copies copies(project, project.layout().ticketsFolder);
    const QStringList slugs = tickets::ticketPlaces(project);
    QList<Gathered> all = mapInParallel(
        slugs, [&](const QString &slug) { return stop.stop_requested() ? Gathered() : gatherTicket(copies, slug); });
    for (const auto &[kind, path] : {std::pair(Finding::Fact, project.layout().factsFile()),
                                     {Finding::Decision, kDecisionLog},
                                     {Finding::Backlog, kBacklogFile}}) {
        if (const Result<QList<Gathered>> record = gatherRecord(project, kind, path))
            all += *record;
        else if (record.error().code != Error::NotFound)
            corpus.m_problems.append(record.error().message);
    }
    for (const Gathered &each : std::as_const(all)) {
        corpus.m_documents.append(each.document);
        corpus.m_sources.append(each.source);
        corpus.m_problems += each.problems;
    }
    return corpus;
}

QList<Finding> Corpus::find(const search::Query &query, qsizetype limit) const
{
    QList<Finding> findings;
    for (const search::Hit &hit : search::rank(m_documents, query).mid(0, limit)) {
        const Source &source = m_sources[hit.index];
        const QStringView body = m_documents[hit.index].body;
        Finding finding{source.kind, source.id, source.title, {}, 0, hit.score};
        for (qsizetype i = 0; i < source.passages.size(); ++i) {
            const Passage &passage = source.passages[i];
            const qsizetype end = i + 1 < source.passages.size() ? source.passages[i + 1].start : body.size();
            const search::Snippet snippet = search::snippetOf(body.first(end).sliced(passage.start), query);
            if (i == 0 || snippet.matched > finding.snippet.matched) {
                finding.snippet = snippet;
                finding.path = passage.path;
                finding.line = passage.firstLine + std::max(0, snippet.line - 1);
            }
        }
        findings.append(finding);
    }
    return findings;
}

QString nameOf(Finding::Kind kind)
{
    static const std::array names = {u"ticket"_s, u"fact"_s, u"decision"_s, u"backlog"_s};
    return names[kind];
}

Json toJson(const Finding &finding)
{
    return {{"kind", nameOf(finding.kind)},   {"id", textOrNull(finding.id)},
            {"title", finding.title},         {"path", finding.path},
            {"line", finding.line},           {"score", std::round(finding.score * 1000) / 1000},
            {"snippet", finding.snippet.text}};
}

} // namespace muster::recall
