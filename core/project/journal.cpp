#include "core/project/journal.h"

#include "core/base/tr.h"
#include "core/files/save.h"

#include <QCborArray>
#include <QCborMap>

#include <QCryptographicHash>
#include <limits>

namespace muster {
namespace {

constexpr int kJournalVersion = 2;
// It holds each file whole, before and after.
constexpr int kFirstJournalVersion = 1;

QByteArray digestOf(const Contents &contents)
{
    return contents ? QCryptographicHash::hash(*contents, QCryptographicHash::Sha1) : QByteArray();
}

QCborValue contentsToCbor(const Contents &contents)
{
    return contents ? QCborValue(*contents) : QCborValue(nullptr);
}

Contents contentsFromCbor(const QCborValue &value)
{
    return value.isByteArray() ? Contents(value.toByteArray()) : std::nullopt;
}

} // namespace

Reversal Reversal::of(const Change &change)
{
    Reversal write{change.path,     change.before, change.after, 0, digestOf(change.before), digestOf(change.after),
                   change.isStarter};
    if (!change.before && change.after)
        write.after = QByteArray();
    if (!change.before || !change.after)
        return write;

    const QByteArray &old = *change.before;
    const QByteArray &next = *change.after;
    write.offset = old.first(std::ranges::mismatch(old, next).in1 - old.begin()).lastIndexOf('\n') + 1;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - write.offset, next.rbegin(), next.rend() - write.offset).first
        - old.rbegin();
    const auto startsLine = [](const QByteArray &text, qsizetype length) {
        return length == text.size() || text[text.size() - length - 1] == '\n';
    };

    while (tail > 0 && !(startsLine(old, tail) && startsLine(next, tail)))
        --tail;
    write.before = old.sliced(write.offset).chopped(tail);
    write.after = next.sliced(write.offset).chopped(tail);
    return write;
}

bool Reversal::isAsBefore(const Contents &current) const
{
    return digestOf(current) == digestBefore;
}

bool Reversal::isAsAfter(const Contents &current) const
{
    return digestOf(current) == digestAfter;
}

std::optional<Contents> Reversal::appliedTo(const Contents &current) const
{
    if (isAsAfter(current))
        return before && after ? Contents(QByteArray(*current).replace(offset, after->size(), *before)) : before;
    if (!before || !after || !current)
        return std::nullopt;

    const QByteArray text = '\n' + *current;
    const QByteArray lines = '\n' + *after;
    const qsizetype at = text.indexOf(lines);
    if (after->trimmed().isEmpty() || !after->endsWith('\n') || at < 0 || at != text.lastIndexOf(lines))
        return std::nullopt;
    return Contents(QByteArray(*current).replace(at, after->size(), *before));
}

Result<> saveJournal(const QString &path, const Journal &journal)
{
    QCborArray files;
    for (const Reversal &write : journal.writes)
        files.append(QCborArray{write.path, contentsToCbor(write.before), contentsToCbor(write.after),
                                qint64(write.offset), write.digestBefore, write.digestAfter, write.isStarter,
                                write.permissions.toInt()});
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
    const qint64 version = map[u"version"_s].toInteger();
    if (version != kJournalVersion && version != kFirstJournalVersion)
        return fail(Tr::tr("%1 is damaged or from a newer Muster; update Muster or remove the file").arg(path));

    Journal journal{.title = map[u"title"_s].toString(), .processId = map[u"process"_s].toInteger()};
    for (const QCborValue file : map[u"files"_s].toArray()) {
        const Reversal write{file[0].toString(),        contentsFromCbor(file[1]),
                             contentsFromCbor(file[2]), file[3].toInteger(),
                             file[4].toByteArray(),     file[5].toByteArray(),
                             file[6].toBool(),          QFileDevice::Permissions::fromInt(int(file[7].toInteger()))};
        journal.writes.append(
            version == kJournalVersion ? write : Reversal::of({write.path, Change::Update, write.before, write.after}));
    }
    for (const QCborValue folder : map[u"folders"_s].toArray())
        journal.newFolders.append(folder.toString());
    return journal;
}

} // namespace muster
