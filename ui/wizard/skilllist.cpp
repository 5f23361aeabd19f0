#include "ui/wizard/skilllist.h"

#include "core/staffing/generation/prompts.h"
#include "core/team/skills.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

SkillList::SkillList(Draft &draft)
    : m_draft(draft)
    , m_commands(new QCheckBox(tr("Install the slash commands")))
    , m_count(makeParagraph({}))
    , m_restore(makeButton(tr("Use those that fit"), ButtonStyle::Quiet))
    , m_fitting(makeColumn(nullptr, 0, 12))
    , m_others(makeColumn(nullptr, 0, 12))
{
    QStringList names;
    for (const catalog::SlashCommand *command : catalog::slashCommands())
        names.append(u"/muster:"_s + command->id);
    m_commands->setFont(scaledFont(1, QFont::DemiBold));
    QHBoxLayout *heading = makeRow(nullptr);
    heading->addWidget(makeLabel(tr("Skills that fit this team"), TextStyle::Heading), 1);
    heading->addWidget(m_restore);

    QVBoxLayout *column = makeColumn(this, 0, 12);
    column->addWidget(makeChoice(m_commands, names.join(u", "_s)));
    column->addWidget(makeDivider());
    column->addLayout(heading);
    column->addWidget(m_count);
    column->addLayout(m_fitting);
    column->addWidget(makeDivider());
    column->addWidget(makeLabel(tr("Other skills"), TextStyle::Heading));
    column->addLayout(m_others);

    for (const QString &id : catalog::skillIds()) {
        auto *box = new QCheckBox(translated(catalog::skill(id)->title));
        m_rows[id] = {box, makeChoice(box, translated(catalog::skill(id)->summary))};
        m_others->addWidget(m_rows[id].choice);
        connect(box, &QCheckBox::clicked, this, [this, id](bool on) { choose(id, on); });
    }
    connect(m_commands, &QCheckBox::clicked, this, [this](bool on) {
        m_draft.team.commands = on;
        emit m_draft.changed();
    });
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_draft.team.skills.reset();
        emit m_draft.changed();
    });
    connect(&draft, &Draft::changed, this, &SkillList::reset);
}

void SkillList::reset()
{
    const Team &team = m_draft.team;
    const QStringList chosen = skillsOf(team);
    m_commands->setChecked(team.commands);
    m_restore->setEnabled(team.skills.has_value());
    m_count->setText(
        tr("%n skill(s) chosen.", nullptr, int(chosen.size())) + u' '
        + tr("An agent reads a skill only when it applies. The descriptions add about %Ln token(s) to each turn.",
             nullptr, generation::estimateTokens(skillDescriptions(team))));
    for (const auto &[id, row] : m_rows.asKeyValueRange())
        row.box->setChecked(chosen.contains(id));

    const QStringList fitting = fittingSkills(team);
    if (std::exchange(m_arrangedFor, fitting) == fitting)
        return;
    QStringList ids = fitting + m_rows.keys();
    ids.removeDuplicates();
    QWidget *previous = m_restore;
    for (const QString &id : std::as_const(ids)) {
        const Row row = m_rows.value(id);
        m_fitting->removeWidget(row.choice);
        m_others->removeWidget(row.choice);
        (fitting.contains(id) ? m_fitting : m_others)->addWidget(row.choice);
        setTabOrder(std::exchange(previous, row.box), row.box);
    }
}

void SkillList::choose(const QString &id, bool on)
{
    QStringList chosen = skillsOf(m_draft.team);
    chosen.removeAll(id);
    if (on)
        chosen.append(id);
    chosen.sort();
    // Back at the default, the skills follow the team again.
    m_draft.team.skills = chosen == fittingSkills(m_draft.team) ? std::nullopt : std::optional(chosen);
    emit m_draft.changed();
}

} // namespace muster::ui
