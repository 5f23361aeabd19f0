#include "ui/shell/welcome.h"

#include "core/files/paths.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/shell/preferences.h"

#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace muster::ui {
namespace {

constexpr int kWelcomeWidth = 560;

} // namespace

Welcome::Welcome(QWidget *parent)
    : QWidget(parent)
    , m_bar(new InlineBar)
{
    QLabel *name = makeLabel(u"Muster"_s);
    name->setFont(scaledFont(2.4, QFont::DemiBold));
    QLabel *purpose = makeParagraph(
        tr("Staff your project with a team of Claude Code subagents, then follow their tickets from spec to review."));
    purpose->setFont(scaledFont(1.15));
    purpose->setAlignment(Qt::AlignHCenter);

    QPushButton *browse = makeButton(tr("Open a project…"), ButtonStyle::Primary, u"folder"_s);
    QPushButton *example = makeButton(tr("Try an example"));
    QHBoxLayout *buttons = makeRow(nullptr);
    buttons->setAlignment(Qt::AlignHCenter);
    buttons->addWidget(browse);
    buttons->addWidget(example);
    connect(browse, &QPushButton::clicked, this, &Welcome::browseRequested);
    connect(example, &QPushButton::clicked, this, &Welcome::exampleRequested);
    browse->setAutoDefault(true);
    example->setAutoDefault(true);
    setFocusProxy(browse);

    auto *content = new QWidget;
    content->setMaximumWidth(kWelcomeWidth);
    QVBoxLayout *column = makeColumn(content, 0, 12);
    column->addStretch(2);
    column->addWidget(makeIconView(icon(u"muster"_s), 72), 0, Qt::AlignHCenter);
    column->addWidget(name, 0, Qt::AlignHCenter);
    column->addWidget(purpose);
    column->addSpacing(kGap);
    column->addLayout(buttons);
    column->addWidget(makeLabel(tr("or drop a folder on this window"), TextStyle::Caption), 0, Qt::AlignHCenter);
    column->addWidget(m_bar);
    if (!preferences::recentProjects().isEmpty()) {
        column->addSpacing(kGap);
        column->addWidget(makeLabel(tr("Recent projects"), TextStyle::Heading));
        column->addWidget(makeRecentProjects());
    }
    column->addStretch(3);
    makeRow(this, kPageMargin)->addWidget(content);
}

QWidget *Welcome::makeRecentProjects()
{
    auto *list = new QTreeWidget;
    list->setAccessibleName(tr("Recent projects"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const QString &root : preferences::recentProjects()) {
        auto *item = new QTreeWidgetItem(list, {QFileInfo(root).fileName(), displayPath(root, QDir::rootPath())});
        item->setData(0, Qt::UserRole, root);
        item->setIcon(0, icon(u"folder"_s));
        item->setForeground(1, theme().muted);
    }
    list->ensurePolished();
    list->setFixedHeight(list->sizeHintForRow(0) * list->topLevelItemCount() + 2 * list->frameWidth() + 2);

    const auto open = [this](QTreeWidgetItem *item) { emit openRequested(item->data(0, Qt::UserRole).toString()); };
    connect(list, &QTreeWidget::itemClicked, this, open);
    connect(list, &QTreeWidget::itemActivated, this, open);
    return list;
}

} // namespace muster::ui
