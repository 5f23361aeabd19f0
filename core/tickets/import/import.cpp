#include "core/tickets/import/import.h"

#include "core/base/parallel.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/team/catalog/fields.h"
#include "core/tickets/import/features.h"
#include "core/tickets/import/github.h"
#include "core/tickets/import/tasklists.h"
#include "core/tickets/reader.h"

#include <QUrl>

namespace muster::importing {
namespace {

struct Tracker
{
    QString id;
    QString title;
    Result<Work> (*read)(const QString &root) = nullptr;
};

const QList<Tracker> &trackers()
{
    static const QList<Tracker> all = {{kGitHub, u"GitHub"_s},
                                       {u"backlog-md"_s, u"Backlog.md"_s, readBacklogMd},
                                       {u"task-master"_s, u"Task Master"_s, readTaskMaster},
                                       {u"beads"_s, u"beads"_s, readBeads},
                                       {u"openspec"_s, u"OpenSpec"_s, readOpenSpec},
                                       {u"spec-kit"_s, u"Spec Kit"_s, readSpecKit},
                                       {u"kiro"_s, u"Kiro"_s, readKiro}};
    return all;
}

QString encoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, "/:"));
}

// What tells a Source from others: a URL, or the text of a link, since a task's file is renamed with its title.
QString keyOf(const Work &work, const QString &id)
{
    return work.tracker == kGitHub ? encoded(id) : work.tracker + u' ' + encoded(id);
}

QString keyIn(const QString &source)
{
    return (source.startsWith(u'[') ? source.section(u']', 0, 0).sliced(1)
                                    : QString(source).remove(u'<').remove(u'>').section(u' ', 0, 0))
        .toLower();
}

QHash<QString, QString> slugsBySource(const Project &project)
{
    const QStringList places = tickets::ticketPlaces(project);
    const QStringList sources = mapInParallel(places, [&](const QString &place) {
        return tickets::readSpec(project, place).value_or(tickets::Spec()).routing.source;
    });
    QHash<QString, QString> slugs;
    for (qsizetype i = 0; i < places.size(); ++i)
        slugs.insert(keyIn(sources[i]), places[i].section(u'/', -1));
    return slugs;
}

} // namespace

QStringList trackerIds()
{
    QStringList ids;
    std::ranges::transform(trackers(), std::back_inserter(ids), &Tracker::id);
    return ids;
}

QString trackerTitle(const QString &id)
{
    return trackers().value(trackerIds().indexOf(id)).title;
}

Result<Work> readWork(const Project &project, const QString &tracker, const QString &repository,
                      const std::stop_token &stop)
{
    const qsizetype index = trackerIds().indexOf(tracker.toLower());
    if (index < 0)
        return fail(unknownValueMessage(tracker, trackerIds()));
    const Tracker &found = trackers()[index];
    MUSTER_LET(work, found.read ? found.read(project.root()) : readGitHub(project.root(), repository, stop));
    work.tracker = found.id;
    // Two branches can give two tasks one id.
    QHash<QString, int> uses;
    for (WorkItem &item : work.items) {
        if (const int count = ++uses[item.id]; count > 1 && found.read)
            item.id += u"-%1"_s.arg(count);
    }
    return work;
}

QList<tickets::NewTicket> draftsFor(const Project &project, const Work &work)
{
    if (work.items.isEmpty())
        return {};
    QHash<QString, QString> slugs = slugsBySource(project);
    tickets::SlugPool pool(project);

    QList<tickets::NewTicket> drafts;
    for (const WorkItem &item : work.items) {
        const QString key = keyOf(work, item.id);
        if (slugs.contains(key.toLower()))
            continue;
        const QString name = item.name.isEmpty() ? item.title : item.name;
        const QString slug =
            pool.take(slugify(name).size() > 1 ? name : work.tracker + u' ' + item.id.section(u'/', -1));
        slugs.insert(key.toLower(), slug);
        drafts.append({slug,
                       item.title,
                       item.text,
                       false,
                       item.criteria,
                       {.priority = item.priority,
                        .dependsOn = item.dependsOn,
                        .labels = item.labels,
                        .source = work.tracker == kGitHub ? key : u"[%1](%2)"_s.arg(key, u'/' + encoded(item.link))}});
    }
    for (tickets::NewTicket &draft : drafts) {
        draft.routing.labels.removeAll(QString());
        QStringList &needed = draft.routing.dependsOn;
        std::ranges::transform(needed, needed.begin(),
                               [&](const QString &id) { return slugs.value(keyOf(work, id).toLower()); });
        needed.removeIf([&](const QString &slug) { return slug.isEmpty() || slug == draft.slug; });
        needed.removeDuplicates();
    }
    return drafts;
}

Result<Plan> planImport(const Project &project, const Work &work, const QList<tickets::NewTicket> &drafts)
{
    Plan plan(project.root(),
              Tr::tr("Import %n draft(s) from %1", nullptr, int(drafts.size())).arg(trackerTitle(work.tracker)));
    for (const tickets::NewTicket &draft : drafts)
        MUSTER_TRY(addNewTicket(plan, project, draft));
    for (const QString &problem : work.problems)
        plan.addNotice(Tr::tr("Left out: %1").arg(problem));
    return plan;
}

QList<std::pair<QString, int>> findImportable(const Project &project)
{
    QList<std::pair<QString, int>> found;
    for (const Tracker &tracker : trackers()) {
        const Result<Work> work = tracker.read ? readWork(project, tracker.id) : Work();
        if (const qsizetype count = work ? draftsFor(project, *work).size() : 0; count > 0)
            found.append({tracker.id, int(count)});
    }
    return found;
}

} // namespace muster::importing
