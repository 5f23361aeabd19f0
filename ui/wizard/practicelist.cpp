#include "ui/wizard/practicelist.h"

#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

PracticeList::PracticeList(Draft &draft)
    : m_draft(draft)
    , m_guard(new QCheckBox(tr("Install the guard")))
{
    QVBoxLayout *column = makeColumn(this, 0, 12);
    m_guard->setFont(scaledFont(1, QFont::DemiBold));
    column->addWidget(
        makeChoice(m_guard, tr("Hooks that make the rules bind: a reviewer cannot change code, and a builder "
                               "stays within its ticket. Without it, the rules are only requests.")));
    column->addWidget(makeDivider());
    connect(m_guard, &QCheckBox::clicked, this, [this](bool on) {
        m_draft.team.guard = on;
        emit m_draft.changed();
    });

    // Those that are on by default come first.
    QStringList ids = Team().preset().practices + catalog::practiceIds();
    ids.removeDuplicates();
    for (const QString &id : std::as_const(ids)) {
        auto *box = new QCheckBox(translated(catalog::practice(id)->title));
        m_practices.insert(id, box);
        column->addWidget(makeChoice(box, translated(catalog::practice(id)->summary)));
        connect(box, &QCheckBox::clicked, this, [this, id](bool on) {
            m_draft.team.setPractice(id, on);
            emit m_draft.changed();
        });
    }
}

void PracticeList::reset()
{
    m_guard->setChecked(m_draft.team.guard);
    for (const auto &[id, box] : m_practices.asKeyValueRange())
        box->setChecked(m_draft.team.follows(id));
}

} // namespace muster::ui
