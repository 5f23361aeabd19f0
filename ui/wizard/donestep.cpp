#include "ui/wizard/donestep.h"

#include "core/base/strings.h"
#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"
#include "ui/project/openproject.h"

namespace muster::ui {
namespace {

QWidget *makeAdvice(int number, const QString &title, const QString &text, QWidget *extra = nullptr)
{
    auto *advice = new QWidget;
    QHBoxLayout *row = makeRow(advice, 0, 12);
    QVBoxLayout *words = makeColumn(nullptr, 0, 4);
    row->addWidget(new Chip(QString::number(number), &Theme::accent), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    words->addWidget(makeParagraph(title, TextStyle::Heading));
    words->addWidget(makeParagraph(text));
    if (extra)
        words->addWidget(extra);
    return advice;
}

} // namespace

DoneStep::DoneStep(Draft &draft, ReviewStep &review)
    : Step(draft, tr("Done"), {})
    , m_review(review)
    , m_outcome(new InlineBar)
{
    auto *command = new QLineEdit(u"cd %1 && claude"_s.arg(shellQuote(draft.root)));
    command->setReadOnly(true);
    command->setCursorPosition(0);
    command->setFont(codeFont());
    command->setAccessibleName(tr("Command that starts Claude Code here"));
    QToolButton *copy = makeIconButton(u"copy"_s, tr("Copy the command"));
    connect(copy, &QToolButton::clicked, command, [command] {
        command->selectAll();
        command->copy();
    });
    auto *commandRow = new QWidget;
    QHBoxLayout *row = makeRow(commandRow, 0, 4);
    row->addWidget(command);
    row->addWidget(copy);

    const auto [form, column] = makeForm();
    column->setSpacing(kPageMargin);
    column->addWidget(
        makeAdvice(1, tr("Start a new Claude Code session"), tr("It loads the team when it starts."), commandRow));
    column->addWidget(
        makeAdvice(2, tr("Ask for a small feature"),
                   tr("It should write a spec and hand the work to the team, not write the code itself.")));
    column->addWidget(makeAdvice(3, tr("Watch the board"),
                                 tr("Each ticket moves as its reports are written, and says who is next.")));
    column->addWidget(makeAdvice(4, tr("Commit the new files"),
                                 tr("Teammates then have the same roles. If the bench is outside the project, each of "
                                    "them installs it with “muster init”.")));
    column->addStretch();
    m_outcome->setDismissible(false);
    m_column->addWidget(m_outcome);
    m_column->addWidget(form, 1);
}

void DoneStep::initializePage()
{
    m_heading->setText(tr("%1 has a team").arg(m_draft.team.name));
    const int written = int(std::ranges::count_if(m_review.plan().changes(), &Change::writes));
    m_outcome->showMessage(InlineBar::Success, written == 0 ? tr("Everything was already up to date.")
                                                            : tr("%n file(s) written.", nullptr, written));
    if (written > 0)
        m_outcome->addButton(tr("Undo"), [this] { undo(); });
}

void DoneStep::undo()
{
    auto *project = new OpenProject(m_draft.root, this);
    connect(project, &OpenProject::message, this, [this, project](InlineBar::Tone tone, const QString &text) {
        project->deleteLater();
        emit completeChanged();
        if (tone == InlineBar::Problem) {
            m_outcome->showMessage(tone, text);
            return;
        }
        wizard()->back();
        m_review.reviewAgain(text);
    });
    connect(project, &OpenProject::undoRefused, project,
            [project](const QString &reason) { emit project->message(InlineBar::Problem, reason); });
    project->undo(m_review.plan().title());
    emit completeChanged();
}

} // namespace muster::ui
