#include "core/tickets/evidence/renames.h"

#include "core/base/parallel.h"
#include "core/files/read.h"
#include "core/tickets/reader.h"

#include <QDateTime>

namespace muster::tickets {
namespace {

// It is no bullet, and so no entry.
const QString kRenameOpening = u"Renamed from `"_s;

QList<Rename> renamesIn(const QString &checks)
{
    QList<Rename> renames;
    for (qsizetype at = checks.indexOf(u'\n' + kRenameOpening); at >= 0;
         at = checks.indexOf(u'\n' + kRenameOpening, at + 1)) {
        const QString line = checks.sliced(at + 1).section(u'\n', 0, 0).trimmed();
        renames.append({line.section(u'`', 1, 1),
                        QDateTime::fromString(line.section(u' ', -1), Qt::ISODateWithMs).toMSecsSinceEpoch()});
    }
    return renames;
}

} // namespace

QString withRename(const QString &checks, const Rename &rename)
{
    return withChecksLine(
        checks,
        u"\n%1%2` at %3\n\n"_s.arg(kRenameOpening, rename.from,
                                   QDateTime::fromMSecsSinceEpoch(rename.time, Qt::UTC).toString(Qt::ISODateWithMs)));
}

FormerSlugs::FormerSlugs(const Project &project)
{
    const QStringList places = ticketPlaces(project);
    const QList<QList<Rename>> renames = mapInParallel(places, [&](const QString &place) {
        const QString file = project.layout().ticketPath(place, kChecksFile);
        return renamesIn(readTextOrEmpty(project.rootHolding(file) + u'/' + file).value_or(QString()));
    });
    for (qsizetype i = 0; i < places.size(); ++i) {
        for (const Rename &rename : renames[i])
            m_renames[rename.from].insert(rename.time, places[i].section(u'/', -1));
    }
}

QString FormerSlugs::currentOf(const QString &slug, qint64 time) const
{
    const QMap<qint64, QString> renames = m_renames.value(slug);
    const auto next = renames.lowerBound(time);
    return next == renames.end() ? slug : *next;
}

} // namespace muster::tickets
