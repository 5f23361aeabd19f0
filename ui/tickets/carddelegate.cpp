#include "ui/tickets/carddelegate.h"

#include "core/base/tr.h"
#include "ui/kit/chip.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QFileInfo>
#include <QPainter>
#include <QTextLayout>

namespace muster::ui {
namespace {

constexpr int kCardInset = 10;
constexpr int kCardRowGap = 5;
constexpr int kCardIcon = 14;
constexpr qsizetype kLongestLabel = 20;

QFont cardTitleFont()
{
    return scaledFont(1, QFont::Medium);
}

QFont cardDetailFont()
{
    return scaledFont(0.85);
}

int cardRowHeight()
{
    return chipSize({}).height();
}

// From the top: the slug and the age, two lines of title, the chips, whether it is verified, then who is next and the
// action.
struct CardLayout
{
    QRect frame;
    QRect caption;
    QRect title;
    QRect chips;
    QRect tests;
    QRect footer;
};

CardLayout layoutOf(const Card &card, const QRect &itemRect)
{
    CardLayout layout;
    int top = itemRect.top() + kCardInset;
    const auto take = [&](int height) {
        const QRect row(itemRect.left() + kCardInset, top, itemRect.width() - 2 * kCardInset, height);
        top += height + kCardRowGap;
        return row;
    };
    if (card.ticket)
        layout.caption = take(QFontMetrics(cardDetailFont()).height());
    layout.title = take(2 * QFontMetrics(cardTitleFont()).lineSpacing());
    if (card.ticket)
        layout.chips = take(cardRowHeight());
    if (card.stage() >= tickets::Stage::Escalated)
        layout.tests = take(QFontMetrics(cardDetailFont()).height());
    if (card.action() != tickets::Action::None)
        layout.footer = take(cardRowHeight() + kCardRowGap);
    layout.frame = QRect(itemRect.left(), itemRect.top(), itemRect.width(), top - itemRect.top() + 2);
    return layout;
}

void drawElided(QPainter &painter, const QRect &rect, const QString &text, const QColor &color)
{
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
}

// Returns what is left of `rect`.
QRect drawLeadingIcon(QPainter &painter, const QRect &rect, const QIcon &icon)
{
    icon.paint(&painter, QRect(rect.left(), rect.center().y() - kCardIcon / 2 + 1, kCardIcon, kCardIcon));
    return rect.adjusted(kCardIcon + 4, 0, 0, 0);
}

void drawCardTitle(QPainter &painter, const QRect &rect, const QString &fullTitle)
{
    const QString title = fullTitle.left(200);
    painter.setFont(cardTitleFont());
    QTextLayout wrapping(title, painter.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setTextOption(option);
    wrapping.beginLayout();
    QTextLine first = wrapping.createLine();
    first.setLineWidth(rect.width());
    wrapping.endLayout();
    const QRect line = rect.adjusted(0, 0, 0, -rect.height() / 2);
    drawElided(painter, line, title.left(first.textLength()).trimmed(), theme().text);
    drawElided(painter, line.translated(0, line.height()), title.mid(first.textLength()), theme().text);
}

void drawCardCaption(QPainter &painter, QRect rect, const Card &card)
{
    const tickets::Ticket &ticket = *card.ticket;
    painter.setFont(cardDetailFont());
    painter.setPen(theme().muted);
    const QString age = ageLabel(ticket);
    painter.drawText(rect, Qt::AlignRight | Qt::AlignVCenter, age);
    rect.setRight(rect.right() - painter.fontMetrics().horizontalAdvance(age) - kGap);
    if (const tickets::Priority priority = ticket.spec.routing.priority;
        ticket.next && priority != tickets::Priority::Normal)
        rect = drawLeadingIcon(painter, rect,
                               icon(u"priority-"_s + nameOf(priority),
                                    priority == tickets::Priority::High ? &Theme::danger : &Theme::muted));
    if (card.hasProblems())
        rect = drawLeadingIcon(painter, rect, icon(u"warning"_s, &Theme::warning));
    if (const QString worktree = ticket.worktree(); !worktree.isEmpty())
        drawElided(painter, drawLeadingIcon(painter, rect, icon(u"branch"_s)), QFileInfo(worktree).fileName(),
                   theme().muted);
    else
        drawElided(painter, rect, ticket.slug, theme().muted);
}

void drawCardChips(QPainter &painter, const QRect &rect, const tickets::Ticket &ticket)
{
    QList<std::pair<QString, ThemeColor>> chips;
    if (ticket.level())
        chips.append({levelLabel(*ticket.level()), colorOf(ticket.level())});

    // Once there are reviews, they say more than the build's own word does.
    QList<const tickets::Step *> steps = ticket.lastReviews();
    steps.removeIf([](const tickets::Step *review) { return !review->current; });
    if (const tickets::Step *build = ticket.lastStep(tickets::ReportKind::Build); build && steps.isEmpty())
        steps.append(build);
    for (const tickets::Step *step : std::as_const(steps))
        chips.append({verdictLabel(*step), colorOf(*step)});
    if (ticket.next && !ticket.questions().isEmpty())
        chips.append({Tr::tr("Question"), &Theme::accent});
    if (ticket.routing.chore)
        chips.append({Tr::tr("Chore"), &Theme::muted});

    for (const QString &label : ticket.spec.routing.labels)
        chips.append({label.left(kLongestLabel), &Theme::accent});
    if (ticket.stage == tickets::Stage::Draft)
        chips.append({Tr::tr("%n part(s) missing", nullptr, int(ticket.spec.missing.size())), &Theme::muted});

    int left = rect.left();
    for (const auto &[text, color] : std::as_const(chips)) {
        if (left + chipSize(text).width() > rect.right() + kCardInset / 2)
            break;
        left = paintChip(painter, {left, rect.top()}, text, theme().*color).right() + 5;
    }
}

void drawCardTests(QPainter &painter, const QRect &rect, const tickets::Ticket &ticket)
{
    if (verifiedLabel(ticket).isEmpty())
        return;
    const ThemeColor color = verifiedColorOf(ticket);
    painter.setFont(cardDetailFont());
    drawElided(painter,
               drawLeadingIcon(painter, rect, icon(ticket.verified() == true ? u"success"_s : u"run"_s, color)),
               verifiedLabel(ticket), theme().*color);
}

void drawCardFooter(QPainter &painter, QRect rect, const Card &card, const QRect &button, bool active)
{
    painter.setFont(cardDetailFont());
    if (active) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().wash(theme().accent));
        painter.drawRoundedRect(button, 6, 6);
        drawElided(painter, button.adjusted(kGap, 0, 0, 0), labelOf(card.action()), theme().accent);
    }
    const QRect iconRect = button.adjusted(button.width() - kCardIcon - 6, 0, 0, 0);
    drawLeadingIcon(painter, iconRect, icon(iconNameOf(card.action()), &Theme::accent));

    rect.setRight((active ? button : iconRect).left() - 4);
    if (card.item && !card.item->needs.isEmpty())
        drawElided(painter, drawLeadingIcon(painter, rect, icon(u"wait"_s)), card.item->needs, theme().muted);
    else if (!card.waits.isEmpty())
        drawElided(painter, drawLeadingIcon(painter, rect, icon(u"wait"_s, &Theme::warning)), waitLabelOf(card.waits),
                   theme().warning);
    else if (card.ticket)
        drawElided(painter, drawLeadingIcon(painter, rect, icon(u"next"_s)), card.ticket->next->who.role, theme().text);
}

const Card &cardAt(const QModelIndex &index)
{
    return static_cast<const CardFilter *>(index.model())->card(index);
}

} // namespace

QRect CardDelegate::actionRect(const Card &card, const QRect &itemRect)
{
    QRect button = layoutOf(card, itemRect).footer;
    if (button.isEmpty())
        return {};
    const int width =
        QFontMetrics(cardDetailFont()).horizontalAdvance(labelOf(card.action())) + kCardIcon + 2 * kGap + 4;
    button.setLeft(std::max(button.left(), button.right() - width));
    return button.translated(4, 0);
}

void CardDelegate::paintBrief(QPainter &painter, const QRect &rect, const Card &card)
{
    const CardLayout layout = layoutOf(card, rect);
    drawCardCaption(painter, layout.caption, card);
    drawCardTitle(painter, layout.title, card.title());
    QRect rest = layout.chips;
    rest.setLeft(
        paintChip(painter, rest.topLeft(), labelOf(card.ticket->stage), theme().*colorOf(card.ticket->stage)).right()
        + kGap);
    painter.setFont(cardDetailFont());
    if (std::ranges::any_of(card.waits, &tickets::Wait::isFault))
        drawElided(painter, rest, waitLabelOf(card.waits), theme().danger);
    else if (card.waits.isEmpty())
        drawElided(painter, drawLeadingIcon(painter, rest, icon(u"next"_s)), card.ticket->next->who.role, theme().text);
}

int CardDelegate::briefHeight()
{
    return QFontMetrics(cardDetailFont()).height() + 2 * QFontMetrics(cardTitleFont()).lineSpacing() + cardRowHeight()
           + 2 * kCardRowGap + 2 * kCardInset;
}

void CardDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Card &card = cardAt(index);
    const CardLayout layout = layoutOf(card, option.rect);
    const bool selected = option.state & QStyle::State_Selected;
    const bool hovered = option.state & QStyle::State_MouseOver;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(selected ? theme().accent : hovered ? theme().muted : theme().border, selected ? 2 : 1));
    painter->setBrush(theme().surface);
    const qreal edge = painter->pen().widthF() / 2;
    painter->drawRoundedRect(QRectF(layout.frame).adjusted(edge, edge, -edge, -edge), kRadius, kRadius);
    drawCardTitle(*painter, layout.title, card.title());
    if (card.ticket) {
        drawCardCaption(*painter, layout.caption, card);
        drawCardChips(*painter, layout.chips, *card.ticket);
    }
    if (!layout.tests.isEmpty())
        drawCardTests(*painter, layout.tests, *card.ticket);
    if (!layout.footer.isEmpty())
        drawCardFooter(*painter, layout.footer, card, actionRect(card, option.rect), hovered || selected);
    painter->restore();
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    return {0, layoutOf(cardAt(index), {}).frame.height() + kGap};
}

} // namespace muster::ui
