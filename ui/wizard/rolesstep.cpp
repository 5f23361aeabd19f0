#include "ui/wizard/rolesstep.h"

#include "ui/kit/widgets.h"
#include "ui/wizard/benchchoice.h"
#include "ui/wizard/practicelist.h"
#include "ui/wizard/rolelist.h"
#include "ui/wizard/skilllist.h"

#include <QTabWidget>

namespace muster::ui {

RolesStep::RolesStep(Draft &draft)
    : Step(draft, tr("Roles"), tr("Who is on the team?"))
{
    auto *tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Parts of the team"));
    m_column->addWidget(tabs, 1);
    const auto addTab = [&]<typename... Parts>(const QString &title, Parts *...parts) {
        const auto [form, column] = makeForm();
        (column->addWidget(parts), ...);
        (connect(this, &RolesStep::entered, parts, &Parts::reset), ...);
        column->addStretch();
        tabs->addTab(form, title);
    };
    addTab(tr("Roles"), new RoleList(draft), new BenchChoice(draft));
    addTab(tr("Rules"), new PracticeList(draft));
    addTab(tr("Skills"), new SkillList(draft));
}

} // namespace muster::ui
