#include "ui/kit/icons.h"

#include "core/files/read.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace muster::ui {
namespace {

class ThemedIcon : public QIconEngine
{
public:
    ThemedIcon(QString name, ThemeColor color)
        : m_name(std::move(name))
        , m_color(color)
    {}

    [[nodiscard]] QIconEngine *clone() const override { return new ThemedIcon(m_name, m_color); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        // Only a neutral icon takes the accent: an open row of a tree is "on" too, and must keep its level's colour.
        const QString color =
            (state == QIcon::On && m_color == &Theme::muted ? theme().accent : theme().*m_color).name();
        const QString key = u"%1 %2 %3x%4 %5"_s.arg(m_name, color).arg(size.width()).arg(size.height()).arg(int(mode));
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;

        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        painter.setOpacity(mode == QIcon::Disabled ? 0.4 : 1.0);
        QSvgRenderer svg(readResource(u"icons/%1.svg"_s.arg(m_name)).replace(u"currentColor"_s, color).toUtf8());
        svg.setAspectRatioMode(Qt::KeepAspectRatio);
        svg.render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    ThemeColor m_color;
};

} // namespace

QIcon icon(const QString &name, ThemeColor color)
{
    return QIcon(new ThemedIcon(name, color));
}

QIcon levelIcon(Level level)
{
    return icon(u"level-"_s + nameOf(level), colorOf(level));
}

} // namespace muster::ui
