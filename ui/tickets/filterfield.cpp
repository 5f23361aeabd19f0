#include "ui/tickets/filterfield.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace muster::ui {
namespace {

constexpr qsizetype kMostChoices = 40;

} // namespace

FilterField::FilterField(TicketStore &store)
    : m_store(store)
{
    setPlaceholderText(tr("Filter"));
    setAccessibleName(tr("Filter the tickets"));
    setClearButtonEnabled(true);
    setFixedWidth(200);
    QAction *choices = addAction(icon(u"filter"_s), LeadingPosition);
    choices->setText(tr("Filter by label, role, level or priority"));
    choices->setShortcut(Qt::ALT | Qt::Key_Down);
    choices->setShortcutContext(Qt::WidgetShortcut);
    connect(choices, &QAction::triggered, this, &FilterField::showChoices);
}

void FilterField::showChoices()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu *priorities = menu->addMenu(tr("Priority"));
    for (const tickets::Priority priority : tickets::kPriorities)
        addChoice(*priorities, u"priority"_s, nameOf(priority), labelOf(priority));
    QMenu *levels = menu->addMenu(tr("Level"));
    for (const Level level : {Level::Junior, Level::Mid, Level::Senior})
        addChoice(*levels, u"level"_s, nameOf(level), levelLabel(level));
    for (const auto &[key, title] : {std::pair(u"role"_s, tr("Role")), {u"label"_s, tr("Label")}}) {
        QMenu *values = menu->addMenu(title);
        for (const QString &value : m_store.valuesOf(key).mid(0, kMostChoices))
            addChoice(*values, key, value, QString(value).replace(u'&', u"&&"_s));
        values->setEnabled(!values->isEmpty());
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void FilterField::addChoice(QMenu &menu, const QString &key, const QString &value, const QString &label)
{
    const QString term = u" %1:%2 "_s.arg(key, value.contains(u' ') ? u'"' + value + u'"' : value);
    const QString terms = u' ' + text() + u' ';
    QAction *action = menu.addAction(label, this, [=, this](bool isOn) {
        setText((isOn ? terms + term : QString(terms).replace(term, u" "_s)).simplified());
    });
    action->setCheckable(true);
    action->setChecked(terms.contains(term));
}

} // namespace muster::ui
