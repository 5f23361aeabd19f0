#include "core/tickets/ticket.h"

#include "core/base/tr.h"
#include "core/project/layout.h"
#include "core/tickets/records/handoffs.h"

#include <QDateTime>

namespace muster::tickets {
namespace {

QList<Raised> raisedIn(const QList<Step> &steps, bool questions)
{
    QList<Raised> raised;
    for (const Step &step : steps) {
        for (const Aside &aside : step.round.asides) {
            const auto answers = [&](const Step &other) {
                return other.file == step.file && other.round.noteLine > aside.line;
            };
            if (aside.isQuestion == questions && (!questions || std::ranges::none_of(steps, answers)))
                raised.append({aside, step.who.role, step.file});
        }
    }
    return raised;
}

} // namespace

const TicketFile *Ticket::file(const QString &name) const
{
    const auto found = std::ranges::find(files, name, &TicketFile::name);
    return found == files.end() ? nullptr : &*found;
}

const Step *Ticket::lastStep(ReportKind kind) const
{
    const auto found =
        std::find_if(steps.rbegin(), steps.rend(), [kind](const Step &step) { return step.kind == kind; });
    return found == steps.rend() ? nullptr : &*found;
}

QList<const Step *> Ticket::lastReviews() const
{
    QList<const Step *> reviews;
    for (const Step &step : steps) {
        if (step.kind != ReportKind::Review)
            continue;
        reviews.removeIf([&](const Step *earlier) { return earlier->who.role == step.who.role; });
        reviews.append(&step);
    }
    return reviews;
}

QList<const Step *> Ticket::standingSteps() const
{
    const Step *build = lastStep(ReportKind::Build);
    return build ? QList{build} + lastReviews() : lastReviews();
}

int Ticket::buildNumber() const
{
    int number = 0;
    for (const Step &step : steps) {
        if (step.kind == ReportKind::Build)
            number = step.round.build > 0 ? step.round.build : number + 1;
    }
    return number;
}

std::optional<bool> Ticket::verified() const
{
    if (logRow)
        return logRow->verified();
    return evidence.tests ? std::optional(evidence.tests->passed()) : std::nullopt;
}

QList<Raised> Ticket::questions() const
{
    return raisedIn(steps, true);
}

QList<Raised> Ticket::followUps() const
{
    return raisedIn(steps, false);
}

bool Ticket::needsPerson() const
{
    return next && ((!next->who.level && stage != Stage::Draft) || !questions().isEmpty());
}

int Ticket::escalations() const
{
    const bool pending = next && next->duty == Duty::Builder && lastStep(ReportKind::Build)
                         && next->who != lastStep(ReportKind::Build)->who;
    return int(std::ranges::count_if(steps, &Step::escalated)) + (pending ? 1 : 0);
}

int Ticket::attempts() const
{
    qint64 count = 0;
    for (const Step &step : steps)
        count += step.kind == ReportKind::Build ? std::max(1, step.round.attempts) : 0;
    return int(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

Assignee Ticket::builder() const
{
    if (next && next->duty == Duty::Builder)
        return next->who;
    const Step *build = lastStep(ReportKind::Build);
    return build ? build->who : Assignee{routing.role, routing.level};
}

std::optional<Level> Ticket::level() const
{
    const bool unsized = spec.files.isEmpty() && !spec.routing.level && !lastStep(ReportKind::Build);
    return unsized ? std::nullopt : builder().level;
}

QString Ticket::worktree() const
{
    // The build is where the code is, and a review may be somewhere else.
    const auto found = std::ranges::max_element(files, {}, [](const TicketFile &file) {
        return std::pair(!file.worktree.isEmpty(), reportKindOf(file.name) == ReportKind::Build);
    });
    return found == files.end() ? QString() : found->worktree;
}

QString nameOf(Stage stage)
{
    static const std::array names = {u"draft"_s,  u"ready"_s,    u"tested"_s, u"escalated"_s, u"built"_s,
                                     u"rework"_s, u"approved"_s, u"done"_s,   u"dropped"_s};
    return names[size_t(stage)];
}

QString labelOf(Stage stage)
{
    switch (stage) {
    case Stage::Draft:
        return Tr::tr("Draft");
    case Stage::Ready:
        return Tr::tr("Ready");
    case Stage::Tested:
        return Tr::tr("Tested");
    case Stage::Escalated:
        return Tr::tr("Escalated");
    case Stage::Built:
        return Tr::tr("Built");
    case Stage::Rework:
        return Tr::tr("Rework");
    case Stage::Approved:
        return Tr::tr("Approved");
    case Stage::Done:
        return Tr::tr("Done");
    case Stage::Dropped:
        return Tr::tr("Dropped");
    }
    return {};
}

QString labelOf(const Assignee &assignee)
{
    if (!assignee.level || assignee.role == nameOf(*assignee.level))
        return assignee.role;
    return u"%1 (%2)"_s.arg(assignee.role, nameOf(*assignee.level));
}

QString verifiedLabel(const Ticket &ticket)
{
    if (ticket.stage == Stage::Dropped || (!ticket.lastStep(ReportKind::Build) && !ticket.lastStep(ReportKind::Review)))
        return {};
    if (ticket.verified() == false)
        return ticket.evidence.tests && !ticket.evidence.tests->isFailure() ? Tr::tr("tests fail anyway")
                                                                            : Tr::tr("tests fail");
    return ticket.verified() ? Tr::tr("verified") : Tr::tr("not verified");
}

QString verdictLabel(const Step &step)
{
    if (step.isStale)
        return Tr::tr("stale");
    if (step.round.verdict != Verdict::Unknown)
        return verdictWord(step.kind, step.round.verdict);
    return step.who.role == records::kOwner ? Tr::tr("awaited") : Tr::tr("unknown");
}

QString verdictsLabel(const Ticket &ticket)
{
    QStringList labels;
    for (const Step *step : ticket.standingSteps()) {
        const QString word = verdictLabel(*step);
        labels.append(step->kind == ReportKind::Build ? Tr::tr("build %1").arg(word) : step->who.role + u' ' + word);
    }
    if (ticket.verified().has_value())
        labels.append(verifiedLabel(ticket));
    return labels.join(u", "_s);
}

QString describe(const Raised &raised)
{
    return (raised.aside.isQuestion ? Tr::tr("%1 asks (%2:%3): %4") : Tr::tr("%1 suggests a follow-up (%2:%3): %4"))
        .arg(raised.role, raised.file, QString::number(raised.aside.line), raised.aside.text);
}

QString ageLabel(const Ticket &ticket)
{
    if (ticket.modified == 0)
        return {};
    using namespace std::chrono;
    const milliseconds age(QDateTime::currentMSecsSinceEpoch() - ticket.modified);
    if (age < 1min)
        return Tr::tr("now");
    if (age < 1h)
        return Tr::tr("%1 min").arg(age / 1min);
    return age < 48h ? Tr::tr("%1 h").arg(age / 1h) : Tr::tr("%1 d").arg(age / 24h);
}

} // namespace muster::tickets
