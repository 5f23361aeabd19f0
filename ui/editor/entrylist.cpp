#include "ui/editor/entrylist.h"

#include "ui/editor/specform.h"
#include "ui/kit/widgets.h"

namespace muster::ui {
namespace {

// A row is five widgets, so a long list is shown a stretch at a time.
constexpr qsizetype kRowsAtATime = 80;

void keepRoomWhenHidden(QWidget *widget)
{
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

} // namespace

EntryList::EntryList(SpecSession &session, tickets::Part part, const QString &invitation, PathCompleter *paths)
    : m_session(session)
    , m_part(part)
    , m_invitation(invitation)
    , m_paths(paths)
    , m_column(makeColumn(this, 0, kGap / 2))
    , m_more(makeButton({}, ButtonStyle::Quiet))
    , m_mostShown(kRowsAtATime)
{
    m_column->addWidget(m_more, 0, Qt::AlignLeft);
    m_more->hide();
    connect(m_more, &QPushButton::clicked, this, &EntryList::showMore);
    appendRow();
}

void EntryList::refresh(const tickets::EditableSpec &spec)
{
    if (isAncestorOf(m_session.field()))
        return;
    const QList<tickets::FormEntry> entries = spec.entries(m_part);
    // A list that is shown whole stays so as entries are added to it one by one.
    if (m_more->isHidden() && entries.size() == m_rows.size())
        m_mostShown = std::max(m_mostShown, entries.size());
    const qsizetype shown = std::min(entries.size(), m_mostShown);
    m_more->setText(tr("Show more: %Ln entry(s) left", nullptr, int(entries.size() - shown)));
    m_more->setVisible(entries.size() > shown);
    while (m_rows.size() < shown + 1)
        appendRow();
    keepFocusWithEntry(entries.first(shown));
    while (m_rows.size() > shown + 1)
        removeRow(m_rows.size() - 1);

    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const Row &row = m_rows[i];
        const bool exists = i < shown;
        const tickets::FormEntry entry = exists ? entries[i] : tickets::FormEntry{.isBullet = false};
        const QString name = exists ? tr("%1, entry %2").arg(labelOfPart(m_part)).arg(i + 1) : m_invitation;
        row.field->setText(entry.text);
        row.field->setPlaceholderText(exists ? QString() : m_invitation);
        row.field->setAccessibleName(name);
        row.box->setVisible(m_part == tickets::Part::DoneMeans && entry.isBullet);
        row.box->setChecked(entry.checked);
        row.box->setAccessibleName(tr("Met: %1").arg(entry.text));
        row.remove->setVisible(exists);
        row.remove->setAccessibleName(tr("%1, remove entry %2").arg(labelOfPart(m_part)).arg(i + 1));
        markNewPath(row);
    }
}

void EntryList::showMore()
{
    const qsizetype firstNew = m_rows.size() - 1;
    m_mostShown += kRowsAtATime;
    m_session.finishTyping();
    if (const Result<tickets::EditableSpec> &spec = m_session.current())
        refresh(*spec);
    m_rows[std::min(firstNew, m_rows.size() - 1)].field->setFocus();
}

// Another program may have added or removed entries above the one that is being typed in.
void EntryList::keepFocusWithEntry(const QList<tickets::FormEntry> &entries)
{
    const auto focused = std::ranges::find_if(m_rows, [](const Row &row) { return row.field->hasFocus(); });
    if (focused == m_rows.end())
        return;
    const QString text = focused->field->text();
    const auto readsTheSame = [&](const tickets::FormEntry &entry) { return entry.text == text.trimmed(); };
    const auto found = std::ranges::find_if(entries, readsTheSame);
    if (readsTheSame(entries.value(focused - m_rows.begin())) || (found == entries.end() && !text.isEmpty()))
        return;
    GrowingEdit *field = m_rows[found - entries.begin()].field;
    field->setText(text);
    QTextCursor cursor = field->textCursor();
    cursor.setPosition(focused->field->textCursor().position());
    field->setTextCursor(cursor);
    field->setFocus();
}

void EntryList::appendRow()
{
    const Row row{new QWidget, new QCheckBox, new GrowingEdit(1), new Chip(tr("new"), &Theme::success),
                  makeIconButton(u"close"_s, tr("Remove"))};
    QHBoxLayout *layout = makeRow(row.widget, 0, kGap / 2);
    layout->addWidget(row.box);
    layout->addWidget(row.field, 1);
    layout->addWidget(row.newMark, 0, Qt::AlignVCenter);
    layout->addWidget(row.remove);
    keepRoomWhenHidden(row.remove);
    if (m_part == tickets::Part::DoneMeans)
        keepRoomWhenHidden(row.box);
    for (QWidget *widget : QList<QWidget *>{row.box, row.newMark, row.remove})
        widget->hide();
    // Emptying the field does the same from the keyboard.
    row.remove->setFocusPolicy(Qt::NoFocus);
    row.newMark->setToolTip(tr("This path is not in the project yet."));
    if (m_paths || m_part == tickets::Part::Tests)
        row.field->setFont(codeFont());
    if (m_paths)
        m_paths->attach(row.field);

    m_column->insertWidget(int(m_rows.size()), row.widget);
    if (!m_rows.isEmpty())
        setTabOrder(m_rows.last().field, row.box);
    setTabOrder(row.box, row.field);
    m_rows.append(row);
    row.widget->show();

    GrowingEdit *field = row.field;
    connect(field, &GrowingEdit::edited, this, [this, field] { writeRow(field); });
    connect(field, &GrowingEdit::left, this, [this, field] { leaveRow(field); });
    connect(field, &GrowingEdit::submitted, this, [this, field] { focusAfter(field); });
    connect(row.remove, &QToolButton::clicked, this, [this, field] {
        field->setFocus();
        field->selectAll();
        field->textCursor().removeSelectedText();
        focusAfter(field);
    });
    connect(row.box, &QCheckBox::clicked, this, [this, field](bool checked) {
        m_session.apply([&](const tickets::EditableSpec &spec) {
            const qsizetype index = indexOf(field);
            return index < spec.entries(m_part).size() ? spec.withChecked(m_part, index, checked) : spec.text();
        });
    });
}

void EntryList::removeRow(qsizetype index)
{
    const Row row = m_rows.takeAt(index);
    row.field->disconnect(this);
    if (row.field->hasFocus())
        m_rows[std::min(index, m_rows.size() - 1)].field->setFocus();
    m_column->removeWidget(row.widget);
    row.widget->hide();
    row.widget->deleteLater();
}

void EntryList::markNewPath(const Row &row) const
{
    const auto isNew = [this](const QString &path) { return m_paths->isNew(path); };
    row.newMark->setVisible(m_paths && std::ranges::any_of(tickets::pathsOfEntry(row.field->text()), isNew));
}

qsizetype EntryList::indexOf(const GrowingEdit *field) const
{
    return std::ranges::find(m_rows, field, &Row::field) - m_rows.begin();
}

void EntryList::writeRow(GrowingEdit *field)
{
    const qsizetype index = indexOf(field);
    m_session.type(field, [&](const tickets::EditableSpec &spec) {
        const bool exists = index < m_rows.size() - 1 && index < spec.entries(m_part).size();
        return exists ? spec.withEntry(m_part, index, field->text()) : spec.withNewEntry(m_part, field->text());
    });
    markNewPath(m_rows[index]);
}

// The rows are put right at once, since the next click may be on one of them.
void EntryList::leaveRow(GrowingEdit *field)
{
    if (m_session.field() != field)
        return;
    m_session.finishTyping();
    if (field->text().trimmed().isEmpty() && field != m_rows.last().field)
        removeRow(indexOf(field));
    if (const Result<tickets::EditableSpec> &spec = m_session.current())
        refresh(*spec);
}

void EntryList::focusAfter(GrowingEdit *field)
{
    const qsizetype index = indexOf(field);
    const qsizetype next = field->text().trimmed().isEmpty() ? index : index + 1;
    leaveRow(field);
    GrowingEdit *target = m_rows[std::min(next, m_rows.size() - 1)].field;
    target->setFocus(Qt::TabFocusReason);
    target->moveCursor(QTextCursor::End);
}

} // namespace muster::ui
