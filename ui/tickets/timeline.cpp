#include "ui/tickets/timeline.h"

#include "core/base/tr.h"
#include "core/tickets/flow/briefing.h"
#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"
#include "ui/project/ticketlook.h"

#include <QGridLayout>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace muster::ui {
namespace {

using tickets::ReportKind;

// Agents in a loop can append without end, and a mark is a widget.
constexpr qsizetype kMostMoments = 60;
constexpr int kMostTimelineHeight = 190;
constexpr int kMomentGap = 22;
constexpr int kLaneGap = 1;
constexpr int kWidestLaneName = 200;

QString causeLabel(tickets::Cause cause)
{
    const std::array labels = {QString(), Tr::tr("mechanical"), Tr::tr("logic"), Tr::tr("decision"), Tr::tr("scope")};
    return labels.at(size_t(cause));
}

Moment momentOf(const tickets::Ticket &ticket, const tickets::Step &step)
{
    const tickets::Round &round = step.round;
    Moment moment{step.who,   verdictLabel(step), colorOf(step), round.summary, ticket.file(step.file)->paths[0],
                  round.line, step.time};
    if (step.kind == ReportKind::Scout || (step.kind == ReportKind::Tests && round.verdict == tickets::Verdict::Pass)) {
        moment.label = step.kind == ReportKind::Scout ? Tr::tr("Findings") : Tr::tr("Tests");
        moment.color = &Theme::accent;
    } else if (round.cause != tickets::Cause::Unknown) {
        moment.label += u" · "_s + causeLabel(round.cause);
    }
    return moment;
}

Moment momentOf(const tickets::Ticket &ticket, const records::Packet &packet, const Moment &holder)
{
    Moment moment = holder;
    moment.line = packet.line;
    moment.time = 0;
    const bool isBrief = packet.kind == records::Packet::Brief;
    moment.label = isBrief ? Tr::tr("Brief") : Tr::tr("Escalation");
    moment.color = &Theme::accent;
    QStringList lines;
    if (const QStringList gaps = gapsOf(ticket, packet); !gaps.isEmpty()) {
        moment.label = isBrief ? Tr::tr("Brief · incomplete") : Tr::tr("Escalation · incomplete");
        moment.color = &Theme::warning;
        lines.append(Tr::tr("It lacks: %1.").arg(gaps.join(u", "_s)));
    }
    for (const records::Field &field : packet.fields)
        lines.append(u"%1: %2"_s.arg(field.name, field.value));
    moment.detail = lines.join(u'\n');
    return moment;
}

Moment momentOf(const tickets::Ticket &ticket, const tickets::Check &run)
{
    const tickets::TestOutcome &tests = run.tests;
    return {{run.role},
            tests.passed() ? Tr::tr("Tests pass") : Tr::tr("Tests fail"),
            tests.passed()      ? &Theme::success
            : tests.isFailure() ? &Theme::danger
                                : &Theme::warning,
            tests.command,
            ticket.file(tickets::kChecksFile)->paths[0],
            run.line,
            run.time};
}

// The day stands only where it changes.
QLabel *makeTimeLabel(qint64 milliseconds, QDate &day)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(milliseconds);
    const bool isNewDay = std::exchange(day, time.date()) != time.date();
    return makeLabel(isNewDay ? QLocale().toString(time, QLocale::ShortFormat)
                              : QLocale().toString(time.time(), QLocale::ShortFormat),
                     TextStyle::Caption);
}

class MomentButton : public QAbstractButton
{
public:
    explicit MomentButton(const Moment &moment)
        : m_moment(moment)
    {
        setAccessibleName(u"%1: %2"_s.arg(moment.who.role, moment.label));
        setToolTip(plainToolTip(moment.detail));
        setFixedSize(chipSize(moment.label));
        setEnabled(!moment.path.isEmpty());
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const QColor color = theme().*m_moment.color;
        paintChip(painter, {0, 0}, m_moment.label, color);
        if (hasFocus() || !isEnabled()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(color, 1, isEnabled() ? Qt::SolidLine : Qt::DashLine));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0, height() / 2.0);
        }
    }

private:
    Moment m_moment;
};

// Draws the lanes and the handoffs behind the marks that its layout places.
class Lanes : public QWidget
{
public:
    QList<QWidget *> marks;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(QPen(theme().border, 1, Qt::DotLine));
        QSet<int> lanes;
        for (const QWidget *mark : std::as_const(marks))
            lanes.insert(mark->geometry().center().y());
        for (const int y : std::as_const(lanes))
            painter.drawLine(0, y, width(), y);
        painter.setRenderHint(QPainter::Antialiasing);
        for (qsizetype i = 1; i < marks.size(); ++i) {
            const QRectF from = marks[i - 1]->geometry();
            const QRectF to = marks[i]->geometry();
            const qreal middle = (from.right() + to.left()) / 2;
            QPainterPath handoff({from.right(), from.center().y()});
            handoff.cubicTo(middle + 4, from.center().y(), middle - 4, to.center().y(), to.left(), to.center().y());
            painter.strokePath(handoff, QPen(theme().muted, 1.2, marks[i]->isEnabled() ? Qt::SolidLine : Qt::DashLine));
        }
    }
};

QLabel *makeLaneName(const tickets::Assignee &who)
{
    QLabel *name = makeLabel(who.role, TextStyle::Caption);
    name->setToolTip(plainToolTip(labelOf(who)));
    name->setFixedHeight(chipSize(who.role).height());
    return name;
}

} // namespace

QList<Moment> momentsOf(const Project &project, const tickets::Ticket &ticket, const tickets::Workflow &workflow)
{
    QList<Moment> moments;
    for (const tickets::Step &step : ticket.steps) {
        moments.append(momentOf(ticket, step));
        if (const records::Packet *packet = step.kind == ReportKind::Build ? escalationOf(ticket, step.round) : nullptr)
            moments.append(momentOf(ticket, *packet, moments.last()));
        if (step.round.noteLine > 0)
            moments.append(
                {workflow.lead(), Tr::tr("Note"), &Theme::accent, {}, moments.last().path, step.round.noteLine});
    }
    for (const tickets::Check &check : ticket.checks) {
        const auto isLater = [&](const Moment &moment) { return moment.time > check.time; };
        if (check.event == tickets::Check::Tested)
            moments.insert(std::ranges::find_if(std::as_const(moments), isLater), momentOf(ticket, check));
    }
    // The scout is asked first, and the spec is written from its answers.
    const qsizetype specAt =
        std::ranges::find_if(ticket.steps, [](const tickets::Step &step) { return step.kind != ReportKind::Scout; })
        - ticket.steps.begin();
    if (ticket.hasSpec)
        moments.insert(specAt,
                       {workflow.lead(), Tr::tr("Spec"), &Theme::accent, ticket.title, ticket.files[0].paths[0], 1});
    if (const records::Packet *brief = briefOf(ticket))
        moments.insert(specAt + 1, momentOf(ticket, *brief, moments[specAt]));
    const bool isDropped = ticket.stage == tickets::Stage::Dropped;
    if (ticket.logRow)
        moments.append({workflow.lead(), isDropped ? labelOf(ticket.stage) : Tr::tr("Closed"),
                        isDropped ? &Theme::muted : &Theme::success, ticket.logRow->verdicts,
                        project.rootHolding(project.layout().logFile()) + u'/' + project.layout().logFile(),
                        ticket.logRow->line});
    else
        moments.append({ticket.next->who, Tr::tr("Next"), &Theme::muted, ticket.next->reason});
    return moments;
}

Timeline::Timeline()
    : m_names(makeScrolling(new QWidget))
    , m_marks(makeScrolling(new QWidget))
{
    setAccessibleName(tr("Timeline"));
    m_names->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout *row = makeRow(this);
    row->addWidget(m_names);
    row->addWidget(m_marks, 1);

    connect(m_marks->verticalScrollBar(), &QScrollBar::valueChanged, m_names->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(m_names->verticalScrollBar(), &QScrollBar::valueChanged, m_marks->verticalScrollBar(),
            &QScrollBar::setValue);
    // The latest moments matter most.
    connect(m_marks->horizontalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*minimum*/, int maximum) { m_marks->horizontalScrollBar()->setValue(maximum); });
}

void Timeline::setMoments(const QList<Moment> &moments)
{
    if (std::exchange(m_moments, moments) == moments)
        return;
    auto *names = new QWidget;
    setLook(names, "clear");
    QVBoxLayout *nameColumn = makeColumn(names, 0, kLaneGap);
    auto *lanes = new Lanes;
    setLook(lanes, "clear");
    auto *grid = new QGridLayout(lanes);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(kMomentGap);
    grid->setVerticalSpacing(kLaneGap);
    const QList<Moment> shown = moments.last(std::min(moments.size(), kMostMoments));
    QStringList roles;
    for (const Moment &moment : shown) {
        if (!roles.contains(moment.who.role)) {
            nameColumn->addWidget(makeLaneName(moment.who));
            roles.append(moment.who.role);
        }
        auto *mark = new MomentButton(moment);
        connect(
            mark, &QAbstractButton::clicked, this, [this, moment] { emit openRequested(moment.path, moment.line); },
            Qt::QueuedConnection);
        grid->addWidget(mark, int(roles.indexOf(moment.who.role)), int(lanes->marks.size()));
        lanes->marks.append(mark);
    }
    QDate day = QDate::currentDate();
    for (int column = 0; column < shown.size(); ++column) {
        if (shown[column].time > 0)
            grid->addWidget(makeTimeLabel(shown[column].time, day), int(roles.size()), column);
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    grid->setRowStretch(grid->rowCount(), 1);
    // Room for the scroll bar under the marks, so that both sides scroll equally far.
    const int barHeight = m_marks->horizontalScrollBar()->sizeHint().height();
    nameColumn->addStretch();
    nameColumn->setContentsMargins(0, 0, 0, barHeight);
    m_names->setWidget(names);
    m_names->setFixedWidth(std::min(kWidestLaneName, names->sizeHint().width()));
    m_marks->setWidget(lanes);
    setFixedHeight(std::min(kMostTimelineHeight, lanes->sizeHint().height() + barHeight));
}

} // namespace muster::ui
