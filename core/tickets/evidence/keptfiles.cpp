#include "core/tickets/evidence/keptfiles.h"

#include "core/files/encoding.h"
#include "core/files/merge.h"

#include <QDir>

namespace muster::tickets {
namespace {

constexpr int kDaysKept = 30;

} // namespace

KeptFiles::KeptFiles(const Project &project)
    : m_folder(project.commonDir().isEmpty() ? QString() : project.commonDir() + u"/muster/kept"_s)
{}

void KeptFiles::keep(const Contents &bytes) const
{
    if (!bytes || bytes->size() > kMebibyte || m_folder.isEmpty() || !QDir().mkpath(m_folder))
        return;
    // One that is cut short no longer matches its name, so there is no need to wait for the disk.
    if (QFile file(pathOf(contentDigest(bytes))); file.open(QFile::WriteOnly | QFile::NewOnly))
        file.write(*bytes);
}

void KeptFiles::keep(const Checkout &checkout, const QStringList &paths) const
{
    for (const QString &path : paths.mid(0, kMostFilesInCheck)) {
        if (const Result<QByteArray> bytes = QFileInfo(checkout.path(path)).isSymLink()
                                                 ? fail(QString())
                                                 : readBytes(checkout.path(path), kMebibyte))
            keep(*bytes);
    }
}

void KeptFiles::forgetOld() const
{
    const QDateTime cutOff = QDateTime::currentDateTimeUtc().addDays(-kDaysKept);
    for (const QFileInfo &file :
         m_folder.isEmpty() ? QFileInfoList() : QDir(m_folder).entryInfoList(QDir::Files, QDir::NoSort)) {
        if (file.lastModified() < cutOff)
            QFile::remove(file.filePath());
    }
}

Result<Contents> KeptFiles::find(Digest digest) const
{
    const Contents bytes =
        digest == 0 || m_folder.isEmpty() ? Contents() : readIfExists(pathOf(digest)).value_or(Contents());
    return contentDigest(bytes) == digest ? Result<Contents>(bytes) : fail(QString(), Error::NotFound);
}

Result<Contents> KeptFiles::undo(const FileChange &change, const Contents &now) const
{
    MUSTER_LET(before, find(change.before));
    if (contentDigest(now) == change.after)
        return before;
    MUSTER_LET(after, find(change.after));
    if (!after || !now)
        return fail(QString(), Error::Conflict);
    const QString merged = mergeTexts(decodeText(*after), decodeText(*now), decodeText(before.value_or(QByteArray())));
    return findOverlap(merged) < 0 ? Result<Contents>(encodeLike(*now, merged)) : fail(QString(), Error::Conflict);
}

} // namespace muster::tickets
