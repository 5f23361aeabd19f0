#include "ui/kit/inlinebar.h"

#include "core/base/strings.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QAccessible>
#include <QPainter>

namespace muster::ui {
namespace {

constexpr int kToneIconSize = 18;
constexpr int kToneIconLeft = 12;

// In the order of InlineBar::Tone.
constexpr std::array<std::pair<const char *, ThemeColor>, 4> kToneLooks = {
    {{"info", &Theme::accent}, {"success", &Theme::success}, {"warning", &Theme::warning}, {"error", &Theme::danger}}};

} // namespace

InlineBar::InlineBar(QWidget *parent)
    : QWidget(parent)
    , m_message(makeParagraph({}, TextStyle::Body))
    , m_buttons(makeRow(nullptr))
    , m_dismiss(makeIconButton(u"close"_s, tr("Dismiss")))
{
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setMinimumHeight(kToneIconSize + kGap);
    QHBoxLayout *row = makeRow(this);
    row->setContentsMargins(kToneIconLeft + kToneIconSize + kGap, 6, 6, 6);
    row->addWidget(m_message, 1);
    row->addLayout(m_buttons);
    row->addWidget(m_dismiss);
    connect(m_dismiss, &QAbstractButton::clicked, this, &QWidget::hide);
    hide();
}

void InlineBar::showMessage(Tone tone, const QString &message)
{
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_tone = tone;
    // Core's messages start in lower case for the terminal; one that starts with a file's name stays as it is.
    const QString firstWord = message.section(u' ', 0, 0);
    m_message->setText(std::ranges::all_of(firstWord, [](QChar c) { return c.isLetter(); }) ? capitalized(message)
                                                                                            : message);
    setAccessibleName(message);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QPushButton *InlineBar::addButton(const QString &text, const std::function<void()> &action)
{
    QPushButton *button = makeButton(text);
    // A click leaves the focus where the work is.
    button->setFocusPolicy(Qt::TabFocus);
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action] {
        hide();
        action();
    });
    return button;
}

void InlineBar::paintEvent(QPaintEvent * /*event*/)
{
    const auto &[iconName, color] = kToneLooks[m_tone];
    QColor outline = theme().*color;
    outline.setAlphaF(0.35F);
    const QRect frame = contentsRect();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(theme().wash(theme().*color));
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
    icon(QString::fromLatin1(iconName), color)
        .paint(&painter, frame.left() + kToneIconLeft, (frame.height() - kToneIconSize) / 2, kToneIconSize,
               kToneIconSize);
}

} // namespace muster::ui
