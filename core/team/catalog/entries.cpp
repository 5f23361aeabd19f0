#include "core/team/catalog/entries.h"

#include <QDir>

namespace muster::catalog {

QStringList idsIn(const QString &folder)
{
    QStringList ids = QDir(u":/"_s + folder).entryList(QDir::Files, QDir::NoSort);
    for (QString &id : ids)
        id.chop(u".md"_s.size());
    ids.sort();
    return ids;
}

QMap<QString, QString> mapAt(const Json &object, std::string_view key)
{
    QMap<QString, QString> map;
    for (const auto &[name, value] : valueAt(object, key).items())
        map.insert(QString::fromStdString(name), textOf(value));
    return map;
}

} // namespace muster::catalog
