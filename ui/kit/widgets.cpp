#include "ui/kit/widgets.h"

#include "core/base/tr.h"
#include "ui/kit/icons.h"

#include <QPainter>
#include <QStyle>
#include <QTextDocument>

namespace muster::ui {
namespace {

// A QLabel would keep a pixmap in the colours of the theme that it was made in.
class IconView : public QWidget
{
public:
    explicit IconView(QIcon icon)
        : m_icon(std::move(icon))
    {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

template<typename Layout>
Layout *makeLayout(QWidget *parent, int margin, int spacing)
{
    auto *layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

QFrame *makeFrame(const char *look)
{
    auto *frame = new QFrame;
    setLook(frame, look);
    return frame;
}

} // namespace

QLabel *makeLabel(const QString &text, TextStyle style)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == TextStyle::Title)
        label->setFont(scaledFont(1.6, QFont::DemiBold));
    else if (style == TextStyle::Heading)
        label->setFont(scaledFont(1.05, QFont::DemiBold));
    else if (style == TextStyle::Caption)
        label->setFont(scaledFont(0.9));

    if (style == TextStyle::Muted || style == TextStyle::Caption)
        setLook(label, "muted");
    else if (style == TextStyle::Error)
        setLook(label, "error");
    return label;
}

QLabel *makeParagraph(const QString &text, TextStyle style)
{
    QLabel *label = makeLabel(text, style);
    label->setWordWrap(true);
    return label;
}

QPushButton *makeButton(const QString &text, ButtonStyle style, const QString &iconName)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    ThemeColor iconColor = &Theme::muted;
    if (style == ButtonStyle::Primary) {
        setLook(button, "primary");
        iconColor = &Theme::onAccent;
    } else if (style == ButtonStyle::Quiet) {
        setLook(button, "quiet");
        iconColor = &Theme::accent;
    }
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName, iconColor));
    return button;
}

QToolButton *makeIconButton(const QString &iconName, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QLineEdit *makeHintedField(const QString &hint)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

QWidget *makeIconView(const QIcon &icon, int size)
{
    auto *view = new IconView(icon);
    view->setFixedSize(size, size);
    return view;
}

QFrame *makeCard()
{
    return makeFrame("card");
}

QFrame *makeDivider()
{
    return makeFrame("divider");
}

QScrollArea *makeScrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    setLook(content, "clear");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QVBoxLayout *makeColumn(QWidget *parent, int margin, int spacing)
{
    return makeLayout<QVBoxLayout>(parent, margin, spacing);
}

QHBoxLayout *makeRow(QWidget *parent, int margin, int spacing)
{
    return makeLayout<QHBoxLayout>(parent, margin, spacing);
}

void setLook(QWidget *widget, const char *look)
{
    widget->setProperty("look", QString::fromLatin1(look));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString translated(const QString &catalogText)
{
    return QCoreApplication::translate("catalog", catalogText.toUtf8().constData());
}

QString levelLabel(Level level)
{
    return level == Level::Junior ? Tr::tr("Junior") : level == Level::Mid ? Tr::tr("Mid") : Tr::tr("Senior");
}

} // namespace muster::ui
