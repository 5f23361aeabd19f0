#include "ui/editor/readinesspanel.h"

#include "ui/editor/specform.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

namespace muster::ui {

ReadinessPanel::ReadinessPanel(FileEditor &editor)
    : m_editor(editor)
    , m_state(makeLabel({}, TextStyle::Heading))
    , m_level(new Chip)
    , m_reason(makeParagraph({}, TextStyle::Muted))
    , m_remarkRow(new QWidget)
    , m_remark(makeParagraph({}, TextStyle::Body))
    , m_showRemark(makeButton({}, ButtonStyle::Quiet))
{
    using tickets::Part;
    setLook(this, "card");
    setAccessibleName(tr("Readiness"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout *parts = makeRow(nullptr, 0, 6);
    parts->addWidget(m_state);
    parts->addSpacing(kGap / 2);
    for (const Part part : {Part::Files, Part::Constraints, Part::DoneMeans, Part::Tests})
        parts->addWidget(*m_parts.insert(part, new Chip(labelOfPart(part))));
    parts->addStretch();
    QHBoxLayout *level = makeRow(nullptr);
    level->addWidget(m_level, 0, Qt::AlignTop);
    level->addWidget(m_reason, 1);
    QHBoxLayout *remark = makeRow(m_remarkRow);
    remark->addWidget(makeIconView(icon(u"warning"_s, &Theme::warning), kPadding));
    remark->addWidget(m_remark, 1);
    remark->addWidget(m_showRemark);
    QVBoxLayout *column = makeColumn(this, kGap, 6);
    column->setContentsMargins(kGap + kGap / 2, kGap, kGap, kGap);
    column->addLayout(parts);
    column->addLayout(level);
    column->addWidget(m_remarkRow);
    m_remarkRow->hide();

    m_readTimer.setSingleShot(true);
    m_readTimer.setInterval(200);
    connect(&m_readTimer, &QTimer::timeout, this, &ReadinessPanel::read);
    connect(&editor, &FileEditor::textChanged, &m_readTimer, qOverload<>(&QTimer::start));
    connect(m_showRemark, &QPushButton::clicked, this, [this] { m_editor.goToLine(m_remarkLine); });
}

void ReadinessPanel::setWorkflow(const tickets::Workflow &workflow)
{
    m_workflow = workflow;
    read();
}

void ReadinessPanel::read()
{
    if (!m_workflow)
        return;
    m_job.start(
        [text = m_editor.text(), workflow = *m_workflow](const std::stop_token &) -> Result<Reading> {
            MUSTER_LET(spec, tickets::parseSpec(text));
            return Reading{spec, tickets::suggestLevel(spec, workflow), spec.problems + tickets::vagueWording(spec)};
        },
        [this](const Result<Reading> &reading) { display(reading); });
}

void ReadinessPanel::display(const Result<Reading> &reading)
{
    for (Chip *chip : m_parts.values() + QList{m_level})
        chip->setVisible(reading.has_value());
    m_remarkRow->setVisible(reading && !reading->remarks.isEmpty());
    if (!reading) {
        m_state->setText(tr("The spec cannot be read"));
        return m_reason->setText(reading.error().message);
    }

    const tickets::Spec &spec = reading->spec;
    m_state->setText(spec.missing.isEmpty() ? tr("Complete") : tr("Incomplete"));
    for (const auto &[part, chip] : m_parts.asKeyValueRange()) {
        const tickets::SpecSection *section = spec.section(part);
        const bool missing = spec.missing.contains(part);
        const QString pattern = !missing                               ? u"✓ %1"_s
                                : section && !section->items.isEmpty() ? tr("%1: placeholder")
                                                                       : tr("%1: missing");
        chip->setText(pattern.arg(part == tickets::Part::Tests ? tr("Tests") : labelOfPart(part)));
        chip->setColor(missing ? &Theme::warning : &Theme::success);
    }

    const Level level = reading->suggestion.level;
    m_level->setText(spec.routing.level ? levelLabel(level) : tr("Suggested: %1").arg(levelLabel(level)));
    m_level->setColor(colorOf(level));
    m_reason->setText(reading->suggestion.reason);

    // One at a time: the next appears when this one is put right.
    const tickets::Remark remark = reading->remarks.value(0);
    m_remarkLine = remark.line;
    m_remark->setText(remark.message);
    m_showRemark->setText(tr("Line %1").arg(remark.line));
}

} // namespace muster::ui
