#include "core/usage/spending.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/claude/agent.h"
#include "core/claude/transcript.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/team/teamfile.h"
#include "core/tickets/evidence/renames.h"
#include "core/tickets/mentions.h"
#include "core/tickets/reader.h"

#include <QDir>
#include <QLocale>

#include <QRegularExpression>
#include <map>

namespace muster::usage {
namespace {

// Each reader may hold two copies of a line at the limit, and all must fit in 100 MiB.
constexpr qsizetype kMaxReaders = 3;

void addAmount(std::optional<double> &sum, std::optional<double> amount)
{
    if (amount)
        sum = sum.value_or(0) + *amount;
}

/// Forks and resumed sessions copy replies. The first copy in `transcripts` keeps the reply, with the fullest count.
void dropCopies(QList<Transcript> &transcripts)
{
    struct Place
    {
        Transcript::Reply *reply;
        qsizetype transcript;
    };
    std::vector<Place> places;
    for (qsizetype i = 0; i < transcripts.size(); ++i) {
        for (Transcript::Reply &reply : transcripts[i].replies)
            places.push_back({&reply, i});
    }
    std::ranges::sort(places, {}, [](const Place &place) { return std::pair(place.reply->idHash, place.transcript); });
    Transcript::Reply *original = nullptr;
    for (const Place &place : places) {
        if (!original || original->idHash != place.reply->idHash)
            original = place.reply;
        else if (const Request copy = std::exchange(place.reply->request, {});
                 copy.tokens.output > original->request.tokens.output)
            original->request = copy;
    }
    for (Transcript &transcript : transcripts) {
        std::erase_if(transcript.replies, [](const Transcript::Reply &reply) {
            return reply.request.tokens.total() == 0 && reply.request.tokens.webSearches == 0;
        });
    }
}

/// The ticket that the guard would hold the agent to, else the only one whose slug the text holds.
QString ticketNamedIn(const Project &project, const QString &text, const QSet<QString> &slugs)
{
    // What was spent on a ticket stays its cost after its folder is gone.
    const auto isOrWasTicket = [&](const QString &slug) {
        return slugs.contains(slug) || (!slug.contains(u'.') && text.contains(project.layout().ticketPath(slug)));
    };
    if (const QStringList named = tickets::slugsNamedIn(text, project.layout(), isOrWasTicket); !named.isEmpty())
        return named.first();
    // A slug of one word is too easily just a word.
    static const QRegularExpression slugLike(uR"(\w+(?:-\w+)+)"_s);
    QSet<QString> named;
    for (const QRegularExpressionMatch &match : slugLike.globalMatch(text)) {
        if (slugs.contains(match.captured()))
            named.insert(match.captured());
    }
    return named.size() == 1 ? *named.cbegin() : QString();
}

/// Parents first, so that a subagent's own helpers work on its ticket.
QList<Transcript> readTranscripts(const Project &project, const std::stop_token &stop)
{
    const tickets::FormerSlugs former(project);
    const QStringList folders = tickets::ticketSlugs(project) + tickets::archivedSlugs(project) + former.all();
    const QSet<QString> slugs(folders.begin(), folders.end());
    const TicketOfPrompt ticketOf = [&](const QString &prompt) { return ticketNamedIn(project, prompt, slugs); };
    QList<Transcript> transcripts = mapInParallel(
        findTranscripts(project),
        [&](const QString &path) {
            Transcript transcript = readTranscript(path, ticketOf, stop);
            // A slug that a rename has freed may be another ticket's by now.
            const bool isInUse =
                tickets::isTicket(project, transcript.ticket) || tickets::isArchived(project, transcript.ticket);
            transcript.ticket = former.currentOf(transcript.ticket, isInUse ? platform::statusOf(path).modified : 0);
            return transcript;
        },
        kMaxReaders);
    std::ranges::stable_sort(transcripts, {}, &Transcript::depth);

    QHash<QString, QString> ticketOfAgent;
    for (Transcript &transcript : transcripts) {
        if (transcript.ticket.isEmpty())
            transcript.ticket = ticketOfAgent.value(transcript.parentAgentId);
        ticketOfAgent.insert(transcript.agentId, transcript.ticket);
    }
    dropCopies(transcripts);
    return transcripts;
}

QString leadModelOf(const QList<Transcript> &transcripts)
{
    std::map<QString, qint64> tokensByModel;
    for (const Transcript &transcript : transcripts) {
        if (transcript.depth > 0)
            break;
        for (const Transcript::Reply &reply : transcript.replies)
            tokensByModel[transcript.speakers[reply.speaker].model] += reply.request.tokens.total();
    }
    const auto most = std::ranges::max_element(tokensByModel, {}, [](const auto &entry) { return entry.second; });
    return most == tokensByModel.end() ? modelOf(Level::Senior) : most->first;
}

QList<Row> rowsOf(const Transcript &transcript, const Team &team, const Spending &spending, const Prices &prices)
{
    QList<Row> rows;
    QList<const ModelPrice *> modelPrices;
    for (const Transcript::Speaker &speaker : transcript.speakers) {
        rows.append({.role = speaker.role.isEmpty() ? spending.lead : team.roleOfType(speaker.role),
                     .ticket = transcript.ticket,
                     .model = speaker.model,
                     .day = speaker.day,
                     .models = {speaker.model}});
        modelPrices.append(prices.find(speaker.model));
    }
    const ModelPrice *leadPrice = prices.find(spending.leadModel);
    for (const Transcript::Reply &reply : transcript.replies) {
        Row &row = rows[reply.speaker];
        const ModelPrice *price = modelPrices[reply.speaker];
        ++row.requests;
        row.tokens += reply.request.tokens;
        if (price)
            addAmount(row.usd, prices.costOf(reply.request, *price));
        else
            row.unpricedTokens += reply.request.tokens.total();
        if (price && leadPrice)
            addAmount(row.usdOnLeadModel, prices.costOf(reply.request, *leadPrice));
    }
    return rows;
}

} // namespace

void Row::add(const Row &other)
{
    requests += other.requests;
    tokens += other.tokens;
    unpricedTokens += other.unpricedTokens;
    addAmount(usd, other.usd);
    addAmount(usdOnLeadModel, other.usdOnLeadModel);
    for (const QString &used : other.models) {
        if (!models.contains(used))
            models.append(used);
    }
}

QString Row::key(Dimension dimension) const
{
    switch (dimension) {
    case Dimension::Role:
        return role;
    case Dimension::Ticket:
        return ticket;
    case Dimension::Model:
        return model;
    case Dimension::Day:
        break;
    }
    return day.toString(Qt::ISODate);
}

QList<Row> Spending::by(const QList<Dimension> &dimensions) const
{
    std::map<std::tuple<QDate, QString, QString, QString>, Row> groups;
    for (const Row &row : rows) {
        const auto keyAlong = [&](Dimension kept) { return dimensions.contains(kept) ? row.key(kept) : QString(); };
        const Row empty{.role = keyAlong(Dimension::Role),
                        .ticket = keyAlong(Dimension::Ticket),
                        .model = keyAlong(Dimension::Model),
                        .day = dimensions.contains(Dimension::Day) ? row.day : QDate()};
        groups.try_emplace({empty.day, empty.role, empty.ticket, empty.model}, empty).first->second.add(row);
    }
    QList<Row> grouped;
    for (const auto &[key, row] : groups)
        grouped.append(row);
    std::ranges::stable_sort(
        grouped, {}, [](const Row &row) { return std::tuple(row.day, -row.usd.value_or(0), -row.tokens.total()); });
    return grouped;
}

bool Spending::ranOnOtherModel(const Row &row) const
{
    const QString configured = canonicalModel(configuredModels.value(row.role));
    if (configured.isEmpty() || configured == u"inherit")
        return false;
    return std::ranges::any_of(row.models, [&](const QString &used) {
        return canonicalModel(used) != configured && !canonicalModel(used).split(u'-').contains(configured);
    });
}

QString Spending::pricesNote() const
{
    return Tr::tr("Prices as of %1. Source: %2.").arg(pricesDate, pricesSource);
}

QStringList Spending::caveats() const
{
    QStringList sentences = errors;
    if (!unpricedModels.isEmpty())
        sentences.append(Tr::tr("There is no price for %1, so the sums of money leave those tokens out. Add one in %2.")
                             .arg(unpricedModels.join(u", "_s), displayPath(Prices::userFile())));
    if (badLines > 0)
        sentences.append(Tr::tr("Skipped %n line(s) that could not be read.", nullptr, badLines));
    return sentences;
}

Spending readSpending(const Project &project, const Prices &prices, QDate since, const std::stop_token &stop)
{
    const QList<Transcript> transcripts = readTranscripts(project, stop);
    const Result<std::optional<Team>> team = loadTeam(project.teamRoot());
    const Team known = team && *team ? **team : Team();
    Spending spending{.lead = known.preset().lead,
                      .leadModel = leadModelOf(transcripts),
                      .pricesDate = prices.date(),
                      .pricesSource = prices.source(),
                      .transcripts = int(transcripts.size())};
    if (!team)
        spending.errors.append(team.error().message);
    for (const Transcript &transcript : transcripts) {
        for (const Row &row : rowsOf(transcript, known, spending, prices)) {
            if (row.requests > 0 && (!since.isValid() || row.day >= since))
                spending.rows.append(row);
        }
        spending.badLines += transcript.badLines;
        if (!transcript.error.isEmpty())
            spending.errors.append(transcript.error);
    }
    spending.rows = spending.by({Dimension::Role, Dimension::Ticket, Dimension::Model, Dimension::Day});
    for (const Row &row : spending.by({Dimension::Model})) {
        if (!row.usd)
            spending.unpricedModels.append(row.model);
    }
    for (const Agent &agent : readAgents(project.teamRoot())) {
        if (agent.loads() && !agent.shadowed)
            spending.configuredModels.insert(agent.name(), agent.loaded.model);
    }
    return spending;
}

QString dollarText(std::optional<double> usd)
{
    constexpr double kSmallSum = 0.1;
    return usd ? u'$' + QLocale().toString(*usd, 'f', *usd > 0 && *usd < kSmallSum ? 4 : 2) : u"–"_s;
}

} // namespace muster::usage
