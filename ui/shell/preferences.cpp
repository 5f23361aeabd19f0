#include "ui/shell/preferences.h"

#include "ui/kit/settings.h"

#include <QFileInfo>

namespace muster::ui::preferences {
namespace {

constexpr qsizetype kRecentProjects = 8;

} // namespace

Appearance appearance()
{
    return appearanceNamed(Settings().value("appearance").toString()).value_or(Appearance::System);
}

void setAppearance(Appearance appearance)
{
    Settings().setValue("appearance", appearanceName(appearance));
}

QString language()
{
    return Settings().value("language").toString();
}

void setLanguage(const QString &code)
{
    Settings().setValue("language", code);
}

QStringList recentProjects()
{
    QStringList roots = Settings().value("recent").toStringList();
    roots.removeIf([](const QString &root) { return !QFileInfo(root).isDir(); });
    return roots;
}

void rememberProject(const QString &root)
{
    QStringList roots = QStringList{root} + recentProjects();
    roots.removeDuplicates();
    Settings().setValue("recent", roots.mid(0, kRecentProjects));
}

QByteArray windowGeometry()
{
    return Settings().value("geometry").toByteArray();
}

void setWindowGeometry(const QByteArray &geometry)
{
    Settings().setValue("geometry", geometry);
}

} // namespace muster::ui::preferences
