#include "core/project/journal.h"

#include "core/base/tr.h"
#include "core/files/save.h"

#include <QCborArray>
#include <QCborMap>

#include <limits>

namespace muster {
namespace {

constexpr int kJournalVersion = 1;

QCborValue contentsToCbor(const Contents &contents)
{
    return contents ? QCborValue(*contents) : QCborValue(nullptr);
}

Contents contentsFromCbor(const QCborValue &value)
{
    return value.isByteArray() ? Contents(value.toByteArray()) : std::nullopt;
}

} // namespace

Result<> saveJournal(const QString &path, const Journal &journal)
{
    QCborArray files;
    for (const Change &change : journal.changes)
        files.append(QCborArray{change.path, contentsToCbor(change.before), contentsToCbor(change.after)});
    const QCborMap map{{u"version"_s, kJournalVersion},
                       {u"title"_s, journal.title},
                       {u"process"_s, journal.processId},
                       {u"files"_s, files},
                       {u"folders"_s, QCborArray::fromStringList(journal.newFolders)}};
    return saveState(path, map.toCborValue().toCbor());
}

Result<Journal> loadJournal(const QString &path)
{
    MUSTER_LET(bytes, readBytes(path, std::numeric_limits<qint64>::max()));
    const QCborValue map = QCborValue::fromCbor(bytes);
    if (map[u"version"_s].toInteger() != kJournalVersion)
        return fail(Tr::tr("%1 is damaged or from a newer Muster; update Muster or remove the file").arg(path));

    Journal journal{.title = map[u"title"_s].toString(), .processId = map[u"process"_s].toInteger()};
    for (const QCborValue file : map[u"files"_s].toArray()) {
        journal.changes.append({.path = file[0].toString(),
                                .action = Change::Update,
                                .before = contentsFromCbor(file[1]),
                                .after = contentsFromCbor(file[2])});
    }
    for (const QCborValue folder : map[u"folders"_s].toArray())
        journal.newFolders.append(folder.toString());
    return journal;
}

} // namespace muster
