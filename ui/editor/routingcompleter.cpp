#include "ui/editor/routingcompleter.h"

#include "core/base/strings.h"
#include "core/markdown/words.h"

#include <QTextBlock>

namespace muster::ui {
namespace {

// Between a slug and its title.
const QString kTitleMark = u"  ·  "_s;
constexpr int kListWidth = 420;

// The entry of the list up to the cursor. A label may have a colon of its own.
QString entryBefore(const QTextCursor &cursor, bool hasKey)
{
    QString line = cursor.block().text().left(cursor.positionInBlock());
    line = (hasKey ? line.section(u':', 1) : line).section(u',', -1);
    return line.sliced(std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin());
}

} // namespace

RoutingCompleter::RoutingCompleter(TicketStore &store, QString slug, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_slug(std::move(slug))
    , m_suggestions(new Suggestions(tr("Suggestions"), this))
{
    connect(m_suggestions, &Suggestions::chosen, this, [this](QPlainTextEdit *field, const QString &text) {
        QTextCursor cursor = field->textCursor();
        cursor.setPosition(cursor.position() - int(entryBefore(cursor, m_keys[field].isEmpty()).size()),
                           QTextCursor::KeepAnchor);
        cursor.insertText(text.section(kTitleMark, 0, 0));
        field->setTextCursor(cursor);
    });
}

void RoutingCompleter::attach(QPlainTextEdit *field, const QString &key)
{
    m_keys.insert(field, key);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field] { suggest(field, false); });
    if (!key.isEmpty())
        field->installEventFilter(this);
}

bool RoutingCompleter::eventFilter(QObject *watched, QEvent *event)
{
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Down
           && suggest(static_cast<QPlainTextEdit *>(watched), true);
}

QStringList RoutingCompleter::candidatesFor(const QString &key) const
{
    QStringList candidates;
    if (key.compare(tickets::kLabelsKey, Qt::CaseInsensitive) == 0)
        return m_store.valuesOf(u"label"_s);
    if (key.compare(tickets::kPriorityKey, Qt::CaseInsensitive) == 0)
        std::ranges::transform(tickets::kPriorities, std::back_inserter(candidates),
                               [](auto priority) { return nameOf(priority); });
    if (key.compare(tickets::kDependsKey, Qt::CaseInsensitive) != 0 || !m_store.state())
        return candidates;
    for (const tickets::Ticket *ticket : m_store.state()->schedule.order) {
        if (ticket->slug != m_slug)
            candidates.append(slugify(ticket->title) == ticket->slug ? ticket->slug
                                                                     : ticket->slug + kTitleMark + ticket->title);
    }
    return candidates;
}

bool RoutingCompleter::suggest(QPlainTextEdit *field, bool wasAsked)
{
    const QTextCursor cursor = field->textCursor();
    const bool isSource = m_keys[field].isEmpty();
    const QString line = field->hasFocus() && cursor.atBlockEnd() && cursor.block().length() < kListWidth
                             ? cursor.block().text()
                             : QString();
    const QString typed = line.isEmpty() ? line : entryBefore(cursor, isSource);
    QStringList candidates = typed.isEmpty() && !wasAsked
                                 ? QStringList()
                                 : candidatesFor(isSource ? fieldOf(line).first.text() : m_keys[field]);
    const QStringList listed = splitList(isSource ? line.section(u':', 1) : line);
    candidates.removeIf([&](const QString &each) {
        const bool fits = each.contains(typed, Qt::CaseInsensitive)
                          || each.contains(QString(typed).replace(u' ', u'-'), Qt::CaseInsensitive);
        return !fits || listed.contains(each.section(kTitleMark, 0, 0));
    });
    std::ranges::stable_partition(candidates,
                                  [&](const QString &each) { return each.startsWith(typed, Qt::CaseInsensitive); });
    const QRect caret = field->cursorRect().translated(field->viewport()->pos());
    m_suggestions->offer(field, candidates,
                         isSource ? QRect(caret.topLeft(), QSize(kListWidth, caret.height())) : QRect());
    return !candidates.isEmpty();
}

} // namespace muster::ui
