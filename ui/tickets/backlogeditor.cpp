#include "ui/tickets/backlogeditor.h"

#include "core/tickets/backlogedit.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QScrollBar>

namespace muster::ui {
namespace {

using tickets::BacklogItem;

constexpr int kDropLineHeight = 3;

// The neighbour is looked up as the file is by then, since an earlier move may still be on its way.
Result<Plan> planStep(const Project &project, const BacklogItem &item, int step)
{
    MUSTER_LET(workflow, tickets::Workflow::load(project));
    const QList<BacklogItem> items = readBoard(project, workflow, tickets::Reading::OpenTickets).backlog;
    const qsizetype at = items.contains(item) ? items.indexOf(item)
                                              : std::ranges::find(items, item.text, &BacklogItem::text) - items.begin();
    return at + step < 0 || at + step >= items.size() ? Plan()
                                                      : planItemMove(project, items.value(at, item), items[at + step]);
}

// What was typed is kept even where the item has been reworded or removed meanwhile.
Result<Plan> planRewording(const Project &project, const BacklogItem &item, const QString &text)
{
    if (Result<Plan> edited = planItemText(project, item, text); edited || edited.error().code != Error::Conflict)
        return edited;
    MUSTER_LET(added, tickets::planNewItem(project, text));
    added.addNotice(BacklogEditor::tr("The item changed on disk meanwhile, so your text is a new item."));
    return added;
}

} // namespace

void askForBacklogItem(OpenProject &project, QWidget *parent)
{
    const auto answer = [&project](const QString &text) {
        project.enqueue([text](const Project &where) { return tickets::planNewItem(where, text); });
        return QString();
    };
    (new LineQuestion({BacklogEditor::tr("Add to the backlog"), BacklogEditor::tr("Item"),
                       BacklogEditor::tr("One line of %1.").arg(kBacklogFile), BacklogEditor::tr("Add")},
                      {}, answer, parent))
        ->open();
}

BacklogEditor::BacklogEditor(OpenProject &project, CardViews &views, StageColumn &column)
    : QObject(&column)
    , m_project(project)
    , m_views(views)
    , m_list(column.list())
    , m_entry(makeHintedField(tr("Add an item")))
    , m_editor(new GrowingEdit(1, m_list.viewport()))
    , m_dropLine(new QFrame(m_list.viewport()))
{
    m_entry->addAction(icon(u"plus"_s), QLineEdit::LeadingPosition);
    column.setEntry(m_entry);
    m_editor->setAccessibleName(tr("Text of the item"));
    m_editor->hide();
    setLook(m_dropLine, "drop-line");
    m_dropLine->hide();
    for (QObject *watched : std::initializer_list<QObject *>{&m_list, m_list.viewport(), m_editor, m_entry})
        watched->installEventFilter(this);

    connect(
        m_list.model(), &QAbstractItemModel::rowsInserted, this,
        [this] {
            if (m_entry->hasFocus())
                m_list.scrollToBottom();
        },
        Qt::QueuedConnection);
    connect(m_editor, &GrowingEdit::submitted, this, [this] { finishEditing(true); });
    connect(m_editor, &GrowingEdit::left, this, [this] { finishEditing(true); });
    connect(m_editor, &GrowingEdit::edited, this, [this] {
        m_editor->resize(m_editor->width(), std::max(m_editor->height(), m_editor->sizeHint().height()));
    });
    connect(&views, &CardViews::menuRequested, this, &BacklogEditor::addActions);
}

bool BacklogEditor::startAdding()
{
    m_entry->setFocus();
    return m_entry->isVisible();
}

void BacklogEditor::add()
{
    const QString text = m_entry->text().simplified();
    m_entry->clear();
    if (!text.isEmpty())
        m_project.enqueue([text](const Project &where) { return tickets::planNewItem(where, text); });
}

BacklogItem BacklogEditor::itemAt(int row) const
{
    return *static_cast<const CardFilter *>(m_list.model())->card(m_list.model()->index(row, 0)).item;
}

void BacklogEditor::addActions(const Card &card, QMenu *menu)
{
    if (!card.item)
        return;
    menu->addSeparator();
    menu->addAction(icon(u"edit"_s), tr("Edit"), Qt::Key_F2, this, [this] { edit(m_list.currentIndex()); });
    menu->addAction(tr("Move up"), Qt::ALT | Qt::Key_Up, this, [this] { moveBy(-1); });
    menu->addAction(tr("Move down"), Qt::ALT | Qt::Key_Down, this, [this] { moveBy(1); });
    menu->addAction(icon(u"check"_s), tr("Tick it off"), this, [this, item = *card.item] {
        m_project.enqueue([item](const Project &where) { return planItemDone(where, item); });
    });
}

void BacklogEditor::edit(const QModelIndex &index)
{
    finishEditing(true);
    m_edited = itemAt(index.row());
    m_editor->setGeometry(m_list.visualRect(index).adjusted(0, 0, 0, -kGap));
    m_editor->show();
    m_editor->setPlainText(m_edited->text);
    m_editor->moveCursor(QTextCursor::End);
    m_editor->setFocus();
}

void BacklogEditor::finishEditing(bool keepsText)
{
    const std::optional<BacklogItem> item = std::exchange(m_edited, std::nullopt);
    if (!item)
        return;
    if (m_editor->hasFocus())
        m_list.setFocus();
    m_editor->hide();
    const QString text = m_editor->text().simplified();
    if (!keepsText || text.isEmpty() || text == item->text)
        return;
    m_views.awaitCard(keyOfItem(text));
    m_project.enqueue([item = *item, text](const Project &where) { return planRewording(where, item, text); });
}

void BacklogEditor::moveBy(int step)
{
    m_views.awaitCard(m_views.selectedKey());
    m_project.enqueue([item = itemAt(m_list.currentIndex().row()), step](const Project &where) {
        return planStep(where, item, step);
    });
}

int BacklogEditor::rowAt(int y) const
{
    const QRect first = m_list.visualRect(m_list.model()->index(0, 0));
    return std::clamp((y - first.top()) / first.height(), 0, m_list.model()->rowCount() - 1);
}

bool BacklogEditor::followMouse(const QMouseEvent &event)
{
    const QPoint at = event.position().toPoint();
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressed = event.button() == Qt::LeftButton ? m_list.indexAt(at) : QModelIndex();
        m_pressedAt = at;
        return false;
    }
    const bool isDragging = m_dropLine->isVisible();
    if (event.type() == QEvent::MouseButtonRelease) {
        m_dropLine->hide();
        m_list.viewport()->setCursor(Qt::PointingHandCursor);
        const QModelIndex dragged = std::exchange(m_pressed, {});
        if (isDragging && dragged.isValid() && at.x() >= 0 && at.x() < m_list.width())
            m_project.enqueue([item = itemAt(dragged.row()), other = itemAt(rowAt(at.y()))](const Project &where) {
                return planItemMove(where, item, other);
            });
        return isDragging;
    }
    if (!m_pressed.isValid()
        || (!isDragging && (at - m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return m_pressed.isValid();
    QScrollBar *bar = m_list.verticalScrollBar();
    bar->setValue(bar->value() + (at.y() < kPageMargin ? -kGap : at.y() > m_list.height() - kPageMargin ? kGap : 0));
    const int row = rowAt(at.y());
    const QRect target = m_list.visualRect(m_list.model()->index(row, 0));
    const int y = (row > m_pressed.row() ? target.bottom() : target.top()) - (kGap + kDropLineHeight) / 2;
    m_dropLine->setGeometry(0, std::max(0, y), target.width(), kDropLineHeight);
    m_dropLine->show();
    m_list.viewport()->setCursor(Qt::ClosedHandCursor);
    return true;
}

bool BacklogEditor::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == m_list.viewport()
        && (type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease))
        return followMouse(*static_cast<QMouseEvent *>(event));
    if (type != QEvent::KeyPress)
        return false;
    const QKeyCombination keys = static_cast<QKeyEvent *>(event)->keyCombination();
    // The field would pass Enter on to the page, which takes the focus away.
    if (watched == m_entry && (keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter))
        add();
    else if (watched == m_editor && keys.key() == Qt::Key_Escape)
        finishEditing(false);
    else if (watched != &m_list || !m_list.currentIndex().isValid() || m_edited)
        return watched == &m_list && m_edited;
    else if (keys.key() == Qt::Key_F2)
        edit(m_list.currentIndex());
    else if (keys == (Qt::ALT | Qt::Key_Up) || keys == (Qt::ALT | Qt::Key_Down))
        moveBy(keys.key() == Qt::Key_Up ? -1 : 1);
    else
        return false;
    return true;
}

} // namespace muster::ui
