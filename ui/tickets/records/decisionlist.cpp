#include "ui/tickets/records/decisionlist.h"

#include "core/base/tr.h"
#include "core/tickets/records/decisions.h"
#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/records/detailspane.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace muster::ui {
namespace {

using records::Decision;

// A radio button cannot wrap its own text, so its words stand beside it and take clicks for it.
class OptionWords : public QWidget
{
public:
    OptionWords(const QString &text, QAbstractButton *button)
        : m_button(button)
    {
        makeRow(this)->addWidget(makeParagraph(text, TextStyle::Body));
    }

protected:
    void mousePressEvent(QMouseEvent * /*event*/) override { m_button->click(); }

private:
    QAbstractButton *m_button;
};

QLayout *makeOptionRow(const Decision &decision, int index, QButtonGroup *choices)
{
    const QString letter = records::optionLetter(index);
    auto *button = new QRadioButton(letter);
    button->setAccessibleName(u"%1: %2"_s.arg(letter, decision.options[index]));
    button->setChecked(letter == decision.choice);
    button->setEnabled(!decision.resolved || button->isChecked());
    choices->addButton(button, index);

    QHBoxLayout *row = makeRow(nullptr, 0, kPadding - 4);
    row->addWidget(button, 0, Qt::AlignTop);
    row->addWidget(new OptionWords(decision.options[index], button), 1);
    if (letter == decision.choice)
        row->addWidget(new Chip(Tr::tr("Chosen"), &Theme::success), 0, Qt::AlignTop);
    if (letter == decision.recommendation)
        row->addWidget(new Chip(Tr::tr("Recommended"), &Theme::accent), 0, Qt::AlignTop);
    return row;
}

QLayout *makeResolveForm(OpenProject &project, int number, QButtonGroup *choices)
{
    QLineEdit *note = makeHintedField(Tr::tr("Why, for whoever reads this later"));
    QPushButton *resolve = makeButton(Tr::tr("Record the decision"), ButtonStyle::Primary);
    resolve->setEnabled(false);
    QObject::connect(choices, &QButtonGroup::idToggled, resolve, [resolve] { resolve->setEnabled(true); });
    QObject::connect(note, &QLineEdit::returnPressed, resolve, &QPushButton::click);
    QObject::connect(resolve, &QPushButton::clicked, &project, [&project, number, choices, note] {
        project.apply(
            [number, letter = records::optionLetter(choices->checkedId()), why = note->text()](const Project &place) {
                return records::planResolveDecision(place, number, letter, why, QDate::currentDate());
            });
    });
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(note, 1);
    row->addWidget(resolve);
    return row;
}

QWidget *makeDecisionDetails(OpenProject &project, const Decision &decision)
{
    auto *details = new QWidget;
    QVBoxLayout *column = makeColumn(details, kPadding, kPadding - 4);
    column->addWidget(makeParagraph(decision.question, TextStyle::Heading));
    if (!decision.raised.isEmpty())
        column->addWidget(makeParagraph(Tr::tr("%1, raised on %2").arg(decision.id(), decision.raised)));
    addCaptioned(column, Tr::tr("Context"), decision.context);

    auto *choices = new QButtonGroup(details);
    column->addWidget(makeDivider());
    for (int index = 0; index < decision.options.size(); ++index)
        column->addLayout(makeOptionRow(decision, index, choices));
    if (decision.options.isEmpty())
        column->addWidget(makeParagraph(Tr::tr("This entry has no lettered options. Open the log to read it.")));
    column->addWidget(makeDivider());
    addCaptioned(column, Tr::tr("Reason for the recommendation"), decision.reason);
    addCaptioned(column, Tr::tr("Resolution"), decision.resolution);

    column->addStretch();
    if (!decision.resolved && !decision.options.isEmpty())
        column->addLayout(makeResolveForm(project, decision.number, choices));
    return details;
}

Result<QList<LogItem>> readDecisionRows(const Project &project)
{
    MUSTER_LET(decisions, records::readDecisions(project));
    std::ranges::stable_sort(decisions, {}, &Decision::resolved);
    QList<LogItem> rows;
    for (const Decision &decision : std::as_const(decisions)) {
        rows.append({decision.id(), decision.question,
                     decision.resolved ? Tr::tr("Resolved") : Tr::tr("Waiting for an answer"), decision.resolved,
                     decision.line, toJson(decision),
                     [decision](OpenProject &open) { return makeDecisionDetails(open, decision); }});
    }
    return rows;
}

} // namespace

LogKind decisionsKind()
{
    return {.title = Tr::tr("Decisions"),
            .iconName = u"decision"_s,
            .file = records::kDecisionLog,
            .showSettled = Tr::tr("Show resolved"),
            .emptyTitle = Tr::tr("No open questions"),
            .emptyAdvice = Tr::tr("When the team needs your decision, it appears here with its options and a "
                                  "recommendation. Agents raise one with “muster decision add”."),
            .read = readDecisionRows};
}

} // namespace muster::ui
