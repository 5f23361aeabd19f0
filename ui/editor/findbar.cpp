#include "ui/editor/findbar.h"

#include "ui/editor/documenttext.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>

namespace muster::ui {
namespace {

// On each side of the current one.
constexpr qsizetype kMarkedMatches = 150;

} // namespace

FindBar::FindBar(QPlainTextEdit &view, QWidget *parent)
    : QWidget(parent)
    , m_view(view)
    , m_query(makeHintedField(tr("Find")))
    , m_replacement(makeHintedField(tr("Replace with")))
    , m_matchCase(makeIconButton(u"text-case"_s, tr("Match case")))
    , m_count(makeLabel({}, TextStyle::Caption))
    , m_replaceRow(new QWidget)
{
    m_matchCase->setCheckable(true);
    m_count->setMinimumWidth(m_count->fontMetrics().horizontalAdvance(tr("No matches")));
    QToolButton *previous = makeIconButton(u"find-previous"_s, tr("Previous match"));
    QToolButton *next = makeIconButton(u"find-next"_s, tr("Next match"));
    QToolButton *close = makeIconButton(u"close"_s, tr("Close the search"));
    QPushButton *one = makeButton(tr("Replace"));
    QPushButton *all = makeButton(tr("Replace all"));

    QHBoxLayout *findRow = makeRow(nullptr, 0, kGap / 2);
    findRow->addWidget(m_query, 1);
    for (QWidget *widget : QList<QWidget *>{m_count, m_matchCase, previous, next, close})
        findRow->addWidget(widget);
    QHBoxLayout *replaceRow = makeRow(m_replaceRow, 0, kGap / 2);
    replaceRow->addWidget(m_replacement, 1);
    replaceRow->addWidget(one);
    replaceRow->addWidget(all);
    QVBoxLayout *column = makeColumn(this, 0, kGap / 2);
    column->addLayout(findRow);
    column->addWidget(m_replaceRow);
    setTabOrder(m_query, m_replacement);

    const auto search = [this] { selectMatch(m_view.textCursor().selectionStart(), false); };
    connect(m_query, &QLineEdit::textEdited, this, search);
    connect(m_matchCase, &QToolButton::toggled, this, search);
    connect(previous, &QToolButton::clicked, this, &FindBar::findPrevious);
    connect(next, &QToolButton::clicked, this, &FindBar::findNext);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    m_recount.setSingleShot(true);
    m_recount.setInterval(150);
    connect(&m_recount, &QTimer::timeout, this, &FindBar::showMatches);
    connect(&view, &QPlainTextEdit::textChanged, &m_recount, qOverload<>(&QTimer::start));
}

void FindBar::open(bool withReplace)
{
    if (const QString selected = m_view.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_query->setText(selected);
    m_replaceRow->setVisible(withReplace && !m_view.isReadOnly());
    show();
    m_query->setFocus();
    m_query->selectAll();
    showMatches();
}

void FindBar::findNext()
{
    selectMatch(m_view.textCursor().selectionEnd(), false);
}

void FindBar::findPrevious()
{
    selectMatch(m_view.textCursor().selectionStart(), true);
}

void FindBar::dismiss()
{
    hide();
    showMatches();
    m_view.setFocus();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (focusWidget() == m_replacement)
        replaceOne();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        findPrevious();
    else
        findNext();
}

QList<int> FindBar::matches() const
{
    const QString query = m_query->text();
    if (query.isEmpty())
        return {};
    const QString text = textOf(*m_view.document());
    const QStringMatcher matcher(query, m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive);
    QList<int> starts;
    for (qsizetype at = 0; (at = matcher.indexIn(text, at)) >= 0; at += query.size())
        starts.append(int(at));
    return starts;
}

void FindBar::selectMatch(int from, bool backwards)
{
    if (const QList<int> starts = matches(); !starts.isEmpty()) {
        const qsizetype following = std::ranges::lower_bound(starts, from) - starts.begin();
        const int start = starts[(following + starts.size() - (backwards ? 1 : 0)) % starts.size()];
        QTextCursor cursor(m_view.document());
        cursor.setPosition(start);
        cursor.setPosition(start + int(m_query->text().size()), QTextCursor::KeepAnchor);
        m_view.setTextCursor(cursor);
    }
    showMatches();
}

void FindBar::showMatches()
{
    if (isHidden())
        return m_view.setExtraSelections({});
    const QList<int> starts = matches();
    const QTextCursor current = m_view.textCursor();
    const qsizetype index = std::ranges::lower_bound(starts, current.selectionStart()) - starts.begin();
    if (starts.isEmpty())
        m_count->setText(m_query->text().isEmpty() ? QString() : tr("No matches"));
    else if (current.hasSelection() && starts.value(index, -1) == current.selectionStart())
        m_count->setText(tr("%1 of %2").arg(index + 1).arg(starts.size()));
    else
        m_count->setText(tr("%n match(es)", nullptr, int(starts.size())));

    QColor tint = theme().warning;
    tint.setAlphaF(0.25F);
    QList<QTextEdit::ExtraSelection> marks;
    for (const int start : starts.mid(std::max<qsizetype>(0, index - kMarkedMatches), 2 * kMarkedMatches)) {
        QTextEdit::ExtraSelection mark{QTextCursor(m_view.document()), {}};
        mark.cursor.setPosition(start);
        mark.cursor.setPosition(start + int(m_query->text().size()), QTextCursor::KeepAnchor);
        mark.format.setBackground(tint);
        marks.append(mark);
    }
    m_view.setExtraSelections(marks);
}

void FindBar::replaceOne()
{
    const QTextCursor cursor = m_view.textCursor();
    if (cursor.selectedText().size() == m_query->text().size() && matches().contains(cursor.selectionStart())
        && !m_view.isReadOnly())
        m_view.insertPlainText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    if (m_view.isReadOnly())
        return;
    m_view.setExtraSelections({});
    QList<TextEdit> edits;
    for (const int start : matches())
        edits.append({start, m_query->text().size(), m_replacement->text()});
    applyEdits(*m_view.document(), edits);
    m_recount.stop();
    m_count->setText(tr("%n replaced", nullptr, int(edits.size())));
}

} // namespace muster::ui
