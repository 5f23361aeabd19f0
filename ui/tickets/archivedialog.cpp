#include "ui/tickets/archivedialog.h"

#include "core/tickets/lifecycle.h"
#include "core/tickets/reader.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QListWidget>

namespace muster::ui {

ArchiveDialog::ArchiveDialog(OpenProject &project, QWidget *parent)
    : QDialog(parent)
{
    resize(kQuestionWidth, kQuestionWidth);
    QLabel *hint = makeParagraph({});
    QLineEdit *filter = makeHintedField(tr("Filter"));
    auto *list = new QListWidget;
    list->setAccessibleName(tr("Archived tickets"));
    list->setUniformItemSizes(true);
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content);
    for (QWidget *part : std::initializer_list<QWidget *>{hint, filter, list})
        column->addWidget(part);
    QPushButton *reopen = layOutDialog(this, tr("Archived tickets"), content, tr("Reopen"));
    reopen->setEnabled(false);

    connect(filter, &QLineEdit::textChanged, this, [list](const QString &text) {
        for (int row = 0; row < list->count(); ++row)
            list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
    });
    connect(list, &QListWidget::currentRowChanged, this, [reopen](int row) { reopen->setEnabled(row >= 0); });
    connect(list, &QListWidget::itemDoubleClicked, this, [this, &project](const QListWidgetItem *item) {
        emit project.openRequested(
            project.pathOf(project.layout().ticketPath(tickets::inArchive(item->text()), tickets::kSpecFile)));
        accept();
    });
    connect(reopen, &QPushButton::clicked, this, [this, &project, list] {
        const QString slug = list->currentItem()->text();
        project.apply(
            [slug](const Project &where) -> Result<Plan> {
                MUSTER_LET(ticket, tickets::readTicket(where, slug));
                return planReopen(where, ticket, {}, QDate::currentDate());
            },
            project.project().path(project.layout().ticketPath(slug)));
        accept();
    });
    m_job.start([where = project.project()](const std::stop_token &) { return tickets::archivedSlugs(where); },
                [list, hint](const QStringList &slugs) {
                    list->addItems(slugs);
                    hint->setText(
                        slugs.isEmpty()
                            ? tr("The archive is empty. Done and dropped tickets can be put here, off the board.")
                            : tr("Search finds these tickets too. Double-click one to read its spec."));
                });
}

} // namespace muster::ui
