#include "ui/team/exportdialog.h"

#include "core/staffing/export/export.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"
#include "ui/plan/plandialog.h"

namespace muster::ui {

ExportDialog::ExportDialog(OpenProject &project, QWidget *parent)
    : QDialog(parent)
    , m_project(project)
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content, 0, 12);
    column->addWidget(
        makeParagraph(tr("Writes this team, with your edits, in another tool's own format. The guard runs "
                         "only in Claude Code, so each tool enforces less; tick one to see what.")));
    for (const exporting::Target &target : exporting::targets()) {
        m_boxes.append(new QCheckBox(translated(target.title)));
        m_boxes.last()->setFont(scaledFont(1, QFont::DemiBold));
        column->addWidget(makeChoice(m_boxes.last(), translated(target.summary)));
        auto *limits = new InlineBar;
        limits->setDismissible(false);
        column->addWidget(limits);
        connect(m_boxes.last(), &QCheckBox::toggled, limits, [limits, &target](bool on) {
            if (on)
                limits->showMessage(InlineBar::Info, translated(target.limits));
            else
                limits->hide();
        });
    }
    column->addStretch();

    QPushButton *review = layOutDialog(this, tr("Export the team"), makeScrolling(content), tr("Review the files…"));
    review->setEnabled(false);
    resize(720, 620);
    connect(review, &QPushButton::clicked, this, &ExportDialog::reviewPlan);
    for (const QCheckBox *box : std::as_const(m_boxes))
        connect(box, &QCheckBox::toggled, review,
                [this, review] { review->setEnabled(std::ranges::any_of(m_boxes, &QCheckBox::isChecked)); });
}

void ExportDialog::reviewPlan()
{
    QList<exporting::Target> tools;
    for (qsizetype index = 0; index < m_boxes.size(); ++index) {
        if (m_boxes[index]->isChecked())
            tools.append(exporting::targets()[index]);
    }
    accept();
    PlanDialog::ask(
        m_project, windowTitle(), [root = m_project.root(), tools] { return exporting::planExport(root, tools); },
        parentWidget());
}

} // namespace muster::ui
