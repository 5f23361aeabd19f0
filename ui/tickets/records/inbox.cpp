#include "ui/tickets/records/inbox.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/tickets/owner.h"
#include "core/tickets/records/handoffs.h"
#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"
#include "ui/tickets/records/detailspane.h"
#include "ui/tickets/records/proofview.h"

#include <QFileDialog>

namespace muster::ui {
namespace {

using records::Handoff;

QLayout *makeByline(OpenProject &project, const Handoff &handoff)
{
    QHBoxLayout *row = makeRow(nullptr);
    if (handoff.status == Handoff::Done)
        row->addWidget(new Chip(Tr::tr("Done"), &Theme::success));
    else if (handoff.status == Handoff::Unproven)
        row->addWidget(new Chip(Tr::tr("Proof missing"), &Theme::danger));
    else
        row->addWidget(new Chip(Tr::tr("Open"), &Theme::accent));
    row->addWidget(makeParagraph(u"%1 → %2   %3"_s.arg(handoff.from, handoff.to, handoff.when)), 1);

    if (!handoff.ticket.isEmpty()) {
        QPushButton *open = makeButton(Tr::tr("Open the ticket"), ButtonStyle::Quiet, u"tickets"_s);
        const QString folder = project.pathOf(project.layout().ticketPath(slugify(handoff.ticket)));
        QObject::connect(open, &QPushButton::clicked, &project,
                         [&project, folder] { emit project.openRequested(folder); });
        row->addWidget(open);
    }
    return row;
}

QLayout *makeVerdictForm(OpenProject &project, int number)
{
    QLineEdit *words = makeHintedField(Tr::tr("Your verdict, in your own words"));
    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(words, 1);
    for (const bool approved : {false, true}) {
        QPushButton *button =
            approved ? makeButton(Tr::tr("Approve"), ButtonStyle::Primary) : makeButton(Tr::tr("Send back"));
        QObject::connect(button, &QPushButton::clicked, &project, [&project, number, words, approved] {
            project.apply([number, verdict = words->text(), approved](const Project &place) {
                return tickets::planHandoffDone(place, number, {{}, verdict}, approved, QDateTime::currentDateTime());
            });
        });
        row->addWidget(button);
    }
    return row;
}

QLayout *makeCompletionForm(OpenProject &project, int number)
{
    QLineEdit *result = makeHintedField(Tr::tr("What was done"));
    QLineEdit *proof = makeHintedField(Tr::tr("Proof file: a screenshot, a log or test output"));
    QToolButton *browse = makeIconButton(u"folder"_s, Tr::tr("Choose the proof file"));
    QPushButton *done = makeButton(Tr::tr("Mark done"), ButtonStyle::Primary);
    done->setEnabled(false);

    QObject::connect(proof, &QLineEdit::textChanged, done,
                     [done](const QString &text) { done->setEnabled(!text.isEmpty()); });
    QObject::connect(proof, &QLineEdit::returnPressed, done, &QPushButton::click);
    QObject::connect(browse, &QToolButton::clicked, proof, [proof, browse, root = project.root()] {
        auto *dialog = new QFileDialog(proof, browse->toolTip(), root);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(dialog, &QFileDialog::fileSelected, proof,
                         [proof, root](const QString &file) { proof->setText(QDir(root).relativeFilePath(file)); });
        dialog->open();
    });
    QObject::connect(done, &QPushButton::clicked, &project, [&project, number, proof, result] {
        project.apply([number, file = proof->text(), words = result->text()](const Project &place) {
            return records::planCompleteHandoff(place, number, {{file}, words}, QDateTime::currentDateTime());
        });
    });

    QHBoxLayout *row = makeRow(nullptr);
    row->addWidget(proof, 1);
    row->addWidget(browse);
    row->addWidget(done);
    QVBoxLayout *form = makeColumn(nullptr);
    form->addWidget(result);
    form->addLayout(row);
    return form;
}

QWidget *makeHandoffDetails(OpenProject &project, const Handoff &handoff)
{
    auto *details = new QWidget;
    QVBoxLayout *column = makeColumn(details, kPadding, kPadding - 4);
    column->addWidget(makeParagraph(handoff.title, TextStyle::Heading));
    column->addLayout(makeByline(project, handoff));
    addCaptioned(column, Tr::tr("Asked"), handoff.ask);
    addCaptioned(column, Tr::tr("Files"), handoff.files.join(u'\n'));
    for (const QString &proof : handoff.proofs)
        column->addWidget(new ProofView(project, handoff.root, proof));
    addCaptioned(column, Tr::tr("Result"), handoff.result);
    for (const QString &proof : handoff.resultProofs)
        column->addWidget(new ProofView(project, project.root(), proof));

    column->addStretch();
    if (handoff.status != Handoff::Done) {
        column->addWidget(makeDivider());
        const bool awaitsVerdict = handoff.to == records::kOwner && handoff.status == Handoff::Open;
        column->addLayout((awaitsVerdict ? makeVerdictForm : makeCompletionForm)(project, handoff.number));
    }
    return details;
}

Result<QList<LogItem>> readInboxes(const Project &project)
{
    MUSTER_LET(handoffs, records::readHandoffs(project));
    std::ranges::stable_sort(handoffs, {},
                             [](const Handoff &each) { return std::pair(each.to != records::kOwner, each.to); });
    QList<LogItem> rows;
    for (const Handoff &handoff : std::as_const(handoffs)) {
        rows.append({handoff.id(), handoff.title, handoff.to == records::kOwner ? Tr::tr("For you") : handoff.to,
                     handoff.status == Handoff::Done, handoff.line, toJson(handoff),
                     [handoff](OpenProject &open) { return makeHandoffDetails(open, handoff); }});
    }
    return rows;
}

} // namespace

LogKind inboxKind()
{
    return {.title = Tr::tr("Inbox"),
            .iconName = u"inbox"_s,
            .file = records::kHandoffLog,
            .showSettled = Tr::tr("Show finished"),
            .emptyTitle = Tr::tr("Nothing is waiting"),
            .emptyAdvice = Tr::tr("When a role leaves work for another, or asks for your verdict, it appears here with "
                                  "its proof. Agents add entries with “muster handoff add”."),
            .read = readInboxes};
}

} // namespace muster::ui
