#include "ui/tickets/nextstepbar.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace muster::ui {
namespace {

void styleActionButton(QPushButton *button, tickets::Action action, bool primary)
{
    setLook(button, primary ? "primary" : "");
    button->setIcon(icon(iconNameOf(action), primary ? &Theme::onAccent : &Theme::muted));
}

} // namespace

NextStepBar::NextStepBar()
    : m_who(makeLabel({}, TextStyle::Heading))
    , m_level(new Chip)
    , m_reason(makeParagraph({}))
    , m_tests(makeButton(tr("Run tests"), ButtonStyle::Normal, u"run"_s))
    , m_close(makeButton(labelOf(tickets::Action::Close)))
    , m_copy(makeButton(labelOf(tickets::Action::CopyPrompt)))
{
    setLook(this, "card");
    setAccessibleName(tr("Next step"));
    QHBoxLayout *row = makeRow(this, kGap);
    row->addSpacing(4);
    row->addWidget(m_who);
    row->addWidget(m_level);
    row->addWidget(m_reason, 1);
    row->addWidget(m_tests);
    row->addWidget(m_close);
    row->addWidget(m_copy);
    m_level->hide();
    m_copy->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    m_tests->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    connect(m_tests, &QPushButton::clicked, this, &NextStepBar::testsRequested);
    connect(m_close, &QPushButton::clicked, this, [this] { emit actionRequested(tickets::Action::Close); });
    connect(m_copy, &QPushButton::clicked, this, [this] { emit actionRequested(tickets::Action::CopyPrompt); });
}

void NextStepBar::offerTests(bool offered, const QString &runningOn)
{
    m_tests->setVisible(offered);
    m_tests->setEnabled(runningOn.isEmpty());
    m_tests->setToolTip(plainToolTip(runningOn.isEmpty()
                                         ? tr("Run the team's test command, and record the result (%1)")
                                               .arg(m_tests->shortcut().toString(QKeySequence::NativeText))
                                         : tr("The tests of %1 are running").arg(runningOn)));
}

void NextStepBar::setTicket(const tickets::Ticket &ticket, const QList<tickets::Wait> &waits)
{
    const std::optional<tickets::NextStep> &next = ticket.next;
    m_level->setVisible(next && next->who.level && next->who.role != nameOf(*next->who.level));
    m_close->setVisible(next && ticket.stage >= tickets::Stage::Built);
    m_copy->setVisible(next.has_value());
    if (ticket.stage == tickets::Stage::Dropped) {
        m_who->setText(tr("Dropped on %1").arg(locale().toString(ticket.logRow->date, QLocale::ShortFormat)));
        m_reason->setText(ticket.logRow->verdicts.section(u':', 1).trimmed());
        return;
    }
    if (!next) {
        const tickets::LogRow &row = *ticket.logRow;
        m_who->setText(row.date.isValid() ? tr("Closed on %1").arg(locale().toString(row.date, QLocale::ShortFormat))
                                          : tr("Closed"));
        m_reason->setText(tr("Built by %1. Verdicts: %2").arg(row.builtBy, row.verdicts));
        return;
    }
    QStringList roles = {next->who.role};
    for (const auto &[who, prompt] : next->alongside)
        roles.append(who.role);
    m_who->setText(ticket.canBeClosed() ? tr("Ready to close") : tr("Next: %1").arg(roles.join(u", "_s)));
    m_level->setText(next->who.level ? levelLabel(*next->who.level) : QString());
    m_level->setColor(colorOf(next->who.level));
    m_reason->setText((describe(waits) + u' ' + next->reason).trimmed());
    m_copy->setToolTip(
        plainToolTip(u"%1 (%2)"_s.arg(next->prompt, m_copy->shortcut().toString(QKeySequence::NativeText))));
    const bool closes = nextActionOf(ticket) == tickets::Action::Close;
    styleActionButton(m_close, tickets::Action::Close, closes);
    styleActionButton(m_copy, tickets::Action::CopyPrompt, !closes);
}

} // namespace muster::ui
