#include "ui/wizard/benchchoice.h"

#include "core/files/paths.h"
#include "core/team/roster.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

#include <QButtonGroup>

namespace muster::ui {

BenchChoice::BenchChoice(Draft &draft)
    : m_draft(draft)
    , m_members(makeParagraph({}))
    , m_places(new QWidget)
    , m_forUser(new QRadioButton)
    , m_inProject(new QRadioButton(tr("Put it in this project")))
{
    auto *group = new QButtonGroup(this);
    group->addButton(m_forUser);
    group->addButton(m_inProject);
    QVBoxLayout *places = makeColumn(m_places, 0, 10);
    places->addWidget(
        makeChoice(m_forUser, tr("In %1, for all your projects.").arg(displayPath(claudeConfigDir(), draft.root))));
    places->addWidget(makeChoice(m_inProject, tr("Teammates get the bench and the routing rule through git.")));

    QVBoxLayout *column = makeColumn(this);
    column->addWidget(makeLabel(tr("The bench"), TextStyle::Heading));
    column->addWidget(m_members);
    column->addWidget(m_places);
    connect(m_inProject, &QRadioButton::toggled, this, &BenchChoice::updateDraft);
}

void BenchChoice::reset()
{
    QStringList names;
    for (const Role &member : Roster(m_draft.team).bench())
        names.append(member.name);
    m_members->setText(tr("Always on the team: %1.").arg(names.join(u", "_s)));

    m_installed = generation::isUserBenchInstalled();
    m_places->setVisible(m_draft.team.preset().shared);
    m_forUser->setText(m_installed ? tr("Use the one I have installed") : tr("Install it for me"));
    (m_draft.team.bench == Team::Bench::Project ? m_inProject : m_forUser)->setChecked(true);
    updateDraft();
}

void BenchChoice::updateDraft()
{
    m_draft.team.bench = m_inProject->isChecked() ? Team::Bench::Project : Team::Bench::User;
    m_draft.options.installBench = !m_installed;
    emit m_draft.changed();
}

} // namespace muster::ui
