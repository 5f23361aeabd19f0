#include "ui/editor/specform.h"

#include "core/base/strings.h"
#include "core/markdown/escape.h"
#include "ui/kit/field.h"
#include "ui/kit/widgets.h"

#include <QApplication>

namespace muster::ui {
namespace {

using tickets::EditableSpec;
using tickets::Part;

constexpr int kWidestForm = 960;
constexpr int kMostOfferedAttempts = 5;

// Each as a label and the value that the spec gets.
using Choices = QList<std::pair<QString, QString>>;

// The first choice leaves the line out. A value that the spec has and the list lacks is added.
void fillChoices(QComboBox &box, const QString &suggested, const Choices &choices, const QString &value)
{
    box.clear();
    box.addItem(SpecForm::tr("Auto (%1)").arg(suggested), QString());
    for (const auto &[label, data] : choices)
        box.addItem(label, data);
    if (!value.isEmpty() && box.findData(value) < 0)
        box.addItem(value, value);
    box.setCurrentIndex(value.isEmpty() ? 0 : box.findData(value));
}

void addCaptioned(QHBoxLayout &row, QWidget *control, int stretch)
{
    QVBoxLayout *column = makeColumn(nullptr, 0, 2);
    column->addWidget(makeLabel(control->accessibleName(), TextStyle::Caption));
    column->addWidget(control);
    column->addStretch();
    row.addLayout(column, stretch);
}

} // namespace

SpecForm::SpecForm(FileEditor &editor, const QString &projectRoot, RoutingCompleter *completer)
    : m_root(projectRoot)
    , m_session(editor)
    , m_completer(completer)
{
    setAccessibleName(tr("The spec as a form"));
    connect(&m_session, &SpecSession::changed, this, &SpecForm::refresh);
}

void SpecForm::setTeam(const tickets::Workflow &workflow, const QString &testCommand)
{
    m_workflow = workflow;
    m_testCommand = testCommand;
    refresh();
}

void SpecForm::showEvent(QShowEvent * /*event*/)
{
    if (!m_column)
        build();
    m_paths->refresh();
    m_session.finishTyping();
    refresh();
}

void SpecForm::build()
{
    m_paths = new PathCompleter(m_root, this);
    connect(m_paths, &PathCompleter::refreshed, this, &SpecForm::refresh);
    auto *page = new QWidget;
    page->setMaximumWidth(kWidestForm);
    m_column = makeColumn(page, 0, kGap / 2);
    m_column->setContentsMargins(0, 0, kGap, kPadding);
    m_scrolling = makeScrolling(page);
    makeColumn(this)->addWidget(m_scrolling);

    m_title = new QLineEdit;
    m_title->setAccessibleName(tr("Title"));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        m_session.type(m_title, [&](const EditableSpec &spec) { return spec.withTitle(title); });
    });
    connect(m_title, &QLineEdit::editingFinished, &m_session, &SpecSession::finishTyping);
    addSection(tr("Title"), {}, m_title);
    addSection(labelOfPart(Part::What), tr("The change and its reason, for a reader who missed the conversation."),
               makeProse(Part::What, 3));
    addSection(labelOfPart(Part::Files), tr("The only files that the builder may change."),
               makeList(Part::Files, tr("Add a file")));
    addSection(labelOfPart(Part::Constraints), tr("What must stay as it is, and what to build on."),
               makeList(Part::Constraints, tr("Add a constraint")));
    addSection(labelOfPart(Part::DoneMeans), tr("Results that anyone can observe."),
               makeList(Part::DoneMeans, tr("Add a result")));
    addSection(labelOfPart(Part::Tests), tr("The command to run, or another way to verify the change."), makeTests());
    addSection(tr("Order"), tr("It waits until the tickets that it depends on are done. Optional."), makeOrder());
    addSection(labelOfPart(Part::Routing), tr("Who builds it first. Optional."), makeRouting());
    addSection(labelOfPart(Part::Notes), tr("Anything else that the builder should know. Optional."),
               makeProse(Part::Notes, 2));
    m_column->addStretch();
    m_scrolling->show();
    setFocusProxy(m_prose[Part::What]);

    // Queued, so that a row which has just been added has its place.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (QWidget *focused = QApplication::focusWidget(); isAncestorOf(focused)) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                m_scrolling->ensureWidgetVisible(focused, 0, kPadding);
            }
        },
        Qt::QueuedConnection);
}

void SpecForm::addSection(const QString &title, const QString &hint, QWidget *content)
{
    QHBoxLayout *heading = makeRow(nullptr);
    heading->addWidget(makeLabel(title, TextStyle::Heading), 0, Qt::AlignBottom);
    heading->addWidget(makeParagraph(hint, TextStyle::Caption), 1, Qt::AlignBottom);
    m_column->addSpacing(m_column->isEmpty() ? kGap / 2 : kGap + kGap / 2);
    m_column->addLayout(heading);
    m_column->addWidget(content);
    content->setAccessibleDescription(hint);
}

QWidget *SpecForm::makeProse(Part part, int rows)
{
    auto *field = new GrowingEdit(rows);
    field->setAccessibleName(labelOfPart(part));
    connect(field, &GrowingEdit::edited, this, [this, field, part] {
        m_session.type(field, [&](const EditableSpec &spec) { return spec.withProse(part, field->text()); });
    });
    connect(field, &GrowingEdit::left, &m_session, &SpecSession::finishTyping);
    m_prose.insert(part, field);
    return field;
}

QWidget *SpecForm::makeList(Part part, const QString &invitation)
{
    m_lists.append(new EntryList(m_session, part, invitation, part == Part::Files ? m_paths : nullptr));
    return m_lists.last();
}

QWidget *SpecForm::makeTests()
{
    auto *tests = new QWidget;
    QVBoxLayout *column = makeColumn(tests, 0, kGap / 2);
    column->addWidget(makeList(Part::Tests, tr("Add a test or a command")));
    m_offerTestCommand = makeButton({}, ButtonStyle::Quiet, u"plus"_s);
    column->addWidget(m_offerTestCommand, 0, Qt::AlignLeft);
    connect(m_offerTestCommand, &QPushButton::clicked, this, [this] {
        m_session.apply([this](const EditableSpec &spec) {
            return spec.withNewEntry(Part::Tests, markdown::codeSpan(m_testCommand));
        });
    });
    return tests;
}

QComboBox *SpecForm::makeRoutingBox(const QString &caption, const QString &key)
{
    auto *box = new Unscrolled<QComboBox>;
    box->setAccessibleName(caption);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [this, box, key] {
        m_session.apply([&](const EditableSpec &spec) { return spec.withRouting(key, box->currentData().toString()); });
    });
    return box;
}

QWidget *SpecForm::makeOrder()
{
    auto *order = new QWidget;
    QHBoxLayout *row = makeRow(order);
    m_priority = makeRoutingBox(tr("Priority"), tickets::kPriorityKey);
    for (const tickets::Priority priority : tickets::kPriorities)
        m_priority->addItem(labelOf(priority), priority == tickets::Priority::Normal ? QString() : nameOf(priority));
    addCaptioned(*row, m_priority, 2);
    const auto addList = [&](const QString &caption, const QString &key, const QString &hint, int stretch) {
        auto *field = new GrowingEdit(1);
        field->setAccessibleName(caption);
        field->setPlaceholderText(hint);
        field->setInputMethodHints(Qt::ImhNone);
        connect(field, &GrowingEdit::edited, this, [this, field, key] {
            const QString value = tickets::labelsText(key == tickets::kDependsKey ? tickets::slugsTypedIn(field->text())
                                                                                  : splitList(field->text()));
            m_session.type(field, [&](const EditableSpec &spec) { return spec.withRouting(key, value); });
        });
        connect(field, &GrowingEdit::left, &m_session, &SpecSession::finishTyping);
        if (m_completer)
            m_completer->attach(field, key);
        addCaptioned(*row, field, stretch);
        return field;
    };
    m_dependencies = addList(tr("Depends on"), tickets::kDependsKey, tr("Tickets, with commas between"), 4);
    m_labels = addList(tr("Labels"), tickets::kLabelsKey, {}, 2);
    return order;
}

void SpecForm::refreshOrder(const tickets::Routing &routing)
{
    m_priority->setCurrentIndex(int(routing.priority));
    for (const auto &[field, entries] : {std::pair(m_dependencies, routing.dependsOn), {m_labels, routing.labels}}) {
        if (m_session.field() != field)
            field->setText(entries.join(u", "_s));
    }
}

QWidget *SpecForm::makeRouting()
{
    auto *routing = new QWidget;
    QHBoxLayout *row = makeRow(routing);
    const auto add = [&](const QString &caption, const QString &key) {
        QComboBox *box = makeRoutingBox(caption, key);
        addCaptioned(*row, box, 1);
        return box;
    };
    m_level = add(tr("Level"), u"Level"_s);
    m_role = add(tr("Role"), u"Role"_s);
    m_attempts = add(tr("Attempts"), u"Attempts"_s);
    m_chore = add(tr("Chore"), u"Chore"_s);
    return routing;
}

void SpecForm::refresh()
{
    if (!isVisible() || !m_column)
        return;
    const Result<EditableSpec> &spec = m_session.current();
    m_scrolling->setEnabled(spec.has_value());
    if (!spec)
        return;
    if (m_session.field() != m_title && m_title->text() != spec->title())
        m_title->setText(spec->title());
    for (const auto &[part, field] : m_prose.asKeyValueRange()) {
        if (m_session.field() != field)
            field->setText(spec->prose(part));
    }
    for (EntryList *list : std::as_const(m_lists))
        list->refresh(*spec);
    const QString command = fontMetrics().elidedText(m_testCommand, Qt::ElideMiddle, kWidestForm / 2);
    m_offerTestCommand->setText(tr("Add the project's test command: %1").arg(command).replace(u'&', u"&&"_s));
    m_offerTestCommand->setVisible(!m_testCommand.isEmpty()
                                   && !spec->spec().textOf(Part::Tests).contains(m_testCommand));
    refreshOrder(spec->spec().routing);
    if (m_workflow)
        refreshRouting(spec->spec());
}

void SpecForm::refreshRouting(const tickets::Spec &spec)
{
    // What each would be if its own line were left out.
    const auto suggestedWithout = [&](auto tickets::Routing::*line) {
        tickets::Spec other = spec;
        other.routing.*line = tickets::Routing().*line;
        return tickets::suggestLevel(other, *m_workflow);
    };
    const tickets::Routing &routing = spec.routing;

    Choices levels;
    for (const Level level : {Level::Junior, Level::Mid, Level::Senior})
        levels.append({levelLabel(level), nameOf(level)});
    fillChoices(*m_level, levelLabel(suggestedWithout(&tickets::Routing::level).level), levels,
                routing.level ? nameOf(*routing.level) : QString());

    Choices roles;
    for (const Role &member : m_workflow->roster().members()) {
        if (member.duty == Duty::Builder)
            roles.append({member.name, member.name});
    }
    fillChoices(*m_role, suggestedWithout(&tickets::Routing::role).role, roles, routing.role);

    Choices attempts;
    for (int count = 1; count <= kMostOfferedAttempts; ++count)
        attempts.append({locale().toString(count), QString::number(count)});
    fillChoices(*m_attempts, locale().toString(suggestedWithout(&tickets::Routing::attempts).attempts), attempts,
                routing.attempts > 0 ? QString::number(routing.attempts) : QString());

    fillChoices(*m_chore, suggestedWithout(&tickets::Routing::chore).chore ? tr("Yes") : tr("No"),
                {{tr("Yes"), u"yes"_s}, {tr("No"), u"no"_s}},
                !routing.chore   ? QString()
                : *routing.chore ? u"yes"_s
                                 : u"no"_s);
}

QString labelOfPart(Part part)
{
    const std::array labels = {SpecForm::tr("What"),
                               SpecForm::tr("Files"),
                               SpecForm::tr("Constraints"),
                               SpecForm::tr("Done means"),
                               SpecForm::tr("Tests that must pass"),
                               SpecForm::tr("Routing"),
                               SpecForm::tr("Notes")};
    return labels.at(size_t(part));
}

} // namespace muster::ui
