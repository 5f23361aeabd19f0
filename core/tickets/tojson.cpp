#include "core/tickets/tojson.h"

#include <QDateTime>

namespace muster::tickets {
namespace {

Json levelJson(std::optional<Level> level)
{
    return level ? Json(nameOf(*level)) : Json();
}

Json rateJson(const Share &share)
{
    return share.total > 0 ? Json(share.rate()) : Json();
}

// Key by key: an initializer list would copy every value twice, which shows with thousands of tickets.
Json verdictsJson(const Ticket &ticket)
{
    Json verdicts = Json::array();
    for (const Step *step : ticket.standingSteps()) {
        Json &verdict = verdicts.emplace_back();
        verdict["file"] = step->file;
        verdict["role"] = step->who.role;
        verdict["verdict"] =
            step->round.verdict == Verdict::Unknown ? u"unknown"_s : verdictWord(step->kind, step->round.verdict);
        verdict["cause"] = textOrNull(nameOf(step->round.cause));
    }
    return verdicts;
}

Json raisedJson(const QList<Raised> &all)
{
    Json list = Json::array();
    for (const Raised &raised : all)
        list.push_back(
            {{"text", raised.aside.text}, {"role", raised.role}, {"file", raised.file}, {"line", raised.aside.line}});
    return list;
}

} // namespace

Json toJson(const Ticket &ticket, const Schedule &schedule)
{
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(26);
    json["slug"] = ticket.slug;
    json["title"] = ticket.title;
    json["stage"] = nameOf(ticket.stage);
    json["priority"] = nameOf(ticket.spec.routing.priority);
    json["labels"] = ticket.spec.routing.labels;
    json["depends_on"] = schedule.board->dependenciesOf(ticket);
    const QList<Wait> waits = schedule.waits.value(ticket.slug);
    Json &awaited = json["waits_for"] = Json::array();
    for (const Wait &wait : waits)
        awaited.push_back(wait.slug);
    json["wait_reason"] = textOrNull(describe(waits));
    json["source"] = textOrNull(ticket.spec.routing.source);
    json["archived"] = ticket.isArchived;
    json["missing"] = headingsOf(ticket.spec.missing);
    json["files"] = ticket.spec.files;
    json["next"] = ticket.next ? toJson(*ticket.next) : Json();
    json["level"] = levelJson(ticket.level());
    json["chore"] = ticket.routing.chore;
    json["attempts"] = ticket.attempts();
    json["escalations"] = ticket.escalations();
    json["verdicts"] = verdictsJson(ticket);
    json["stale"] = ticket.isStale();
    json["verified"] = ticket.verified() ? Json(*ticket.verified()) : Json();
    json["needs_you"] = ticket.needsPerson();
    json["questions"] = raisedJson(ticket.questions());
    json["follow_ups"] = raisedJson(ticket.followUps());
    json["worktree"] = textOrNull(ticket.worktree());
    json["problems"] = schedule.problemsOf(ticket);
    return json;
}

Json toJson(const NextStep &next)
{
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(5);
    json["role"] = next.who.role;
    json["level"] = levelJson(next.who.level);
    json["reason"] = next.reason;
    json["handoff"] = next.prompt;
    Json &alongside = json["alongside"] = Json::array();
    for (const auto &[who, prompt] : next.alongside)
        alongside.push_back({{"role", who.role}, {"level", levelJson(who.level)}, {"handoff", prompt}});
    return json;
}

Json toJson(const Schedule &schedule)
{
    Json waits = Json::array();
    for (const Ticket *ticket : schedule.order) {
        for (const Wait &wait : schedule.waits.value(ticket->slug))
            waits.push_back({{"slug", ticket->slug},
                             {"for", wait.slug},
                             {"reason", nameOf(wait.reason)},
                             {"path", wait.reason == Wait::Files ? Json(wait.detail) : Json()}});
    }
    Json collisions = Json::array();
    for (const Collision &collision : schedule.collisions)
        collisions.push_back({{"path", collision.path}, {"slugs", collision.slugs}});
    return {{"parallel", schedule.parallel},
            {"waits", waits},
            {"collisions", collisions},
            {"critical_path", schedule.dependencies->criticalPath()}};
}

Json toJson(const BacklogItem &item)
{
    return {{"title", item.title}, {"needs", textOrNull(item.needs)}, {"line", item.line}};
}

Json toJson(const Stats &stats)
{
    Json stages = Json::object();
    for (const Stage stage : kStages)
        stages[nameOf(stage).toStdString()] = stats.stages[stage];
    Json levels = Json::array();
    for (const auto [level, share] : stats.escalated.asKeyValueRange())
        levels.push_back({{"level", nameOf(level)},
                          {"tickets", share.total},
                          {"escalated", share.count},
                          {"rate", rateJson(share)}});
    Json weeks = Json::array();
    for (const auto [monday, closed] : stats.closedByWeek.asKeyValueRange())
        weeks.push_back({{"week", monday.toString(Qt::ISODate)}, {"closed", closed}});
    Json patterns = Json::array();
    for (const Pattern &pattern : stats.patterns)
        patterns.push_back({{"code", pattern.code}, {"title", pattern.title}, {"advice", pattern.advice}});
    const Json firstPass = {
        {"reviewed", stats.firstPass.total}, {"passed", stats.firstPass.count}, {"rate", rateJson(stats.firstPass)}};
    return {{"stages", stages},        {"closed", stats.closed},  {"levels", levels},
            {"first_pass", firstPass}, {"closed_by_week", weeks}, {"patterns", patterns}};
}

} // namespace muster::tickets
