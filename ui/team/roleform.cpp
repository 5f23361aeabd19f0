#include "ui/team/roleform.h"

#include "core/base/strings.h"
#include "core/staffing/roles/roleedit.h"
#include "core/staffing/roles/rolefile.h"
#include "ui/editor/growingedit.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"
#include "ui/project/openproject.h"
#include "ui/team/toolpicker.h"

#include <QCompleter>
#include <QSpinBox>

namespace muster::ui {
namespace {

QString ceilingAreaLabel(const QString &area)
{
    const QHash<QString, QString> labels{{u"dependency"_s, RoleForm::tr("No changes to dependencies")},
                                         {u"schema"_s, RoleForm::tr("No changes to a schema")},
                                         {u"api"_s, RoleForm::tr("No changes to a public API")},
                                         {u"auth"_s, RoleForm::tr("No changes to authentication")},
                                         {u"migration"_s, RoleForm::tr("No migrations")}};
    return labels.value(area, area);
}

void offerModels(QLineEdit *field, const QString &placeholder)
{
    field->setPlaceholderText(placeholder);
    field->setCompleter(new QCompleter(splitList(u"haiku, sonnet, opus, fable, inherit"_s), field));
}

} // namespace

RoleForm::RoleForm(const Agent &agent, const OpenProject &project, QWidget *parent)
    : QWidget(parent)
    , m_column(makeColumn(this, 0, kPadding))
{
    m_column->setContentsMargins(0, 0, kGap, 0);
    if (!project.teamError().isEmpty()) {
        m_column->addWidget(
            makeParagraph(tr("A role's fields depend on the team file, which cannot be read."), TextStyle::Error));
    } else if (const std::optional<Role> member = roles::memberOf(agent, project.team())) {
        Role shown = *member;
        std::ignore = applyChanges(shown, roles::driftOf(agent, *member, *project.team()));
        addMemberFields(shown);
        addLimits(shown);
    } else {
        addFrontmatterFields(agent.written);
        const std::optional<Role> limits = roles::limitsOf(agent, project.root(), project.team());
        m_column->addWidget(makeParagraph(limits ? tr("With a scope or a limit, this agent is on the team: the Team "
                                                      "block lists it, and the guard holds it to them.")
                                                 : tr("Scope and limits are for an agent of a staffed project, with a "
                                                      "lowercase name and a file of that name."),
                                          TextStyle::Caption));
        if (limits)
            addLimits(*limits);
    }
    m_column->addStretch();
}

Json RoleForm::changes() const
{
    Json changes = Json::object();
    for (const Input &input : m_inputs) {
        if (const Json value = input.read(); value != input.initial)
            changes[input.key] = value;
    }
    return changes;
}

void RoleForm::addFrontmatterFields(const AgentFields &fields)
{
    addLine("name", tr("Name"), fields.name);
    addParagraph("description", tr("Description"), fields.description,
                 tr("Work is routed to the agent by these words."));

    auto *model = new QLineEdit(fields.model);
    offerModels(model, tr("Same as the main conversation"));
    connect(model, &QLineEdit::textChanged, this, &RoleForm::changed);
    addField("model", new Field(tr("Model"), model, tr("It sets the level: haiku is junior, sonnet mid, opus senior.")),
             [model] { return textOrNull(model->text().trimmed()); });

    auto *picker = new ToolPicker(fields.tools.value_or(QStringList{u"*"_s}));
    connect(picker, &ToolPicker::changed, this, &RoleForm::changed);
    addField("tools", new Field(tr("Tools"), picker), [picker] {
        const QStringList tools = picker->tools();
        if (tools.isEmpty())
            return Json::array();
        return tools.contains(u"*") ? Json() : Json(tools.join(u", "_s));
    });
}

void RoleForm::addMemberFields(const Role &member)
{
    const bool isCustom = member.id.isEmpty();
    addLine("name", tr("Name"), member.name, isCustom ? QString() : tr("Duplicate the role to give it another name."))
        ->setEnabled(isCustom);
    addParagraph("description", tr("Description"), member.summary, tr("Its row in the Team block."));
    addParagraph("use", tr("When to use it"), member.use);

    auto *level = new LevelBox(member.level);
    connect(level, &QComboBox::currentIndexChanged, this, &RoleForm::changed);
    addField("level", new Field(tr("Level"), level), [level] { return Json(nameOf(level->level())); });
    QLineEdit *model = addLine("model", tr("Model"), member.modelOverride);
    offerModels(model, tr("Follows the level"));
    connect(level, &QComboBox::activated, model, &QLineEdit::clear);

    auto *picker = new ToolPicker(member.tools());
    connect(picker, &ToolPicker::changed, this, &RoleForm::changed);
    addField("tools", new Field(tr("Tools"), picker), [picker] { return Json(picker->tools()); });
}

void RoleForm::addLimits(const Role &member)
{
    addHeading(tr("Scope"));
    if (member.id.isEmpty())
        addChoice("duty", tr("Duty"),
                  {{nameOf(Duty::Builder), tr("Builds: writes code")},
                   {nameOf(Duty::Tester), tr("Tests: writes only tests")},
                   {nameOf(Duty::Reviewer), tr("Reviews: writes only its report")},
                   {nameOf(Duty::Scout), tr("Looks things up")},
                   {nameOf(Duty::Manager), tr("Keeps the backlog and the log")},
                   {nameOf(Duty::Planner), tr("Writes a ticket's documents")},
                   {nameOf(Duty::Committer), tr("Commits")}},
                  nameOf(member.duty));
    auto *owns = new QLineEdit(member.owns.join(u", "_s));
    connect(owns, &QLineEdit::textChanged, this, &RoleForm::changed);
    addField("owns", new Field(tr("What it owns"), owns, tr("Patterns with commas, such as src/api/**")),
             [owns] { return Json(splitList(owns->text())); });
    addParagraph("never", tr("What it never touches"), member.never);
    addParagraph("done", tr("Definition of done"), member.done);

    addHeading(tr("Limits"));
    addCeiling(member.ceiling);
    addChoice("authority", tr("Authority"),
              {{u"autonomous"_s, tr("Acts on its own")},
               {u"proposes"_s, tr("Proposes: you see the diff first")},
               {u"escalates"_s, tr("Escalates: asks before it starts")}},
              member.authority);
    addLine("reading_budget", tr("Reading budget"), member.readingBudget, tr("Such as: the spec and five files"));
}

void RoleForm::addChoice(const char *key, const QString &label, const QList<std::pair<QString, QString>> &choices,
                         const QString &chosen)
{
    auto *box = new Unscrolled<QComboBox>;
    for (const auto &[value, text] : choices)
        box->addItem(text, value);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    connect(box, &QComboBox::currentIndexChanged, this, &RoleForm::changed);
    addField(key, new Field(label, box), [box] { return Json(box->currentData().toString()); });
}

void RoleForm::addCeiling(const Ceiling &ceiling)
{
    auto *content = new QWidget;
    QVBoxLayout *column = makeColumn(content);
    auto *files = new Unscrolled<QSpinBox>;
    files->setRange(0, std::max(999, ceiling.files));
    files->setSpecialValueText(tr("Any number of files"));
    files->setPrefix(tr("Most files to change: "));
    files->setValue(ceiling.files);
    files->setAccessibleName(tr("Most files to change"));
    connect(files, &QSpinBox::valueChanged, this, &RoleForm::changed);
    column->addWidget(files);
    content->setFocusProxy(files);

    QList<std::pair<QString, QCheckBox *>> areas;
    for (const QString &area : ceilingAreas()) {
        auto *box = new QCheckBox(ceilingAreaLabel(area));
        box->setChecked(ceiling.forbidden.contains(area));
        connect(box, &QCheckBox::toggled, this, &RoleForm::changed);
        column->addWidget(box);
        areas.append({area, box});
    }
    addField("ceiling", new Field(tr("Ceiling"), content), [files, areas] {
        QStringList forbidden;
        for (const auto &[area, box] : areas) {
            if (box->isChecked())
                forbidden.append(area);
        }
        return Json{{"files", files->value()}, {"forbid", forbidden}};
    });
}

void RoleForm::addField(const char *key, Field *field, const std::function<Json()> &read)
{
    m_column->addWidget(field);
    m_inputs.append({key, read, read()});
}

QLineEdit *RoleForm::addLine(const char *key, const QString &label, const QString &text, const QString &hint)
{
    auto *line = new QLineEdit(text);
    line->setCursorPosition(0);
    connect(line, &QLineEdit::textChanged, this, &RoleForm::changed);
    addField(key, new Field(label, line, hint), [line] { return Json(line->text().trimmed()); });
    return line;
}

void RoleForm::addParagraph(const char *key, const QString &label, const QString &text, const QString &hint)
{
    auto *edit = new GrowingEdit(2);
    edit->setText(text);
    connect(edit, &GrowingEdit::edited, this, &RoleForm::changed);
    addField(key, new Field(label, edit, hint), [edit] { return Json(edit->text().trimmed()); });
}

void RoleForm::addHeading(const QString &text)
{
    m_column->addWidget(makeDivider());
    m_column->addWidget(makeLabel(text, TextStyle::Heading));
}

} // namespace muster::ui
