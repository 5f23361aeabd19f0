#include "core/files/read.h"

#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"

#include <QFile>
#include <QFileInfo>

namespace muster {

Result<QByteArray> readBytes(const QString &path, qint64 limit)
{
    // Asked before opening: opening a named pipe would wait for ever.
    const QFileInfo info(path);
    if (!info.exists())
        return fail(Tr::tr("%1: no such file").arg(displayPath(path)), Error::NotFound);
    if (!info.isFile())
        return fail(Tr::tr("%1 is not a regular file").arg(displayPath(path)));
    if (info.size() > limit)
        return fail(Tr::tr("%1 is larger than the limit of %2 MiB")
                        .arg(displayPath(path), QString::number(double(limit) / kMebibyte)));

    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("cannot read %1: %2").arg(displayPath(path), file.errorString()), Error::System);
    return bytes;
}

Result<Contents> readIfExists(const QString &path)
{
    const Result<QByteArray> bytes = readBytes(path);
    if (bytes)
        return Contents(*bytes);
    if (bytes.error().code == Error::NotFound)
        return Contents();
    return fail(bytes.error());
}

Result<QString> readText(const QString &path, qint64 limit)
{
    MUSTER_LET(bytes, readBytes(path, limit));
    return decodeText(bytes);
}

Result<Json> readJson(const QString &path)
{
    MUSTER_LET(bytes, readBytes(path));
    if (!decodesCleanly(bytes))
        return fail(Tr::tr("%1 is not UTF-8 text; save it as UTF-8").arg(displayPath(path)));
    Result<Json> json = parseJson(decodeText(bytes).toUtf8());
    if (!json)
        return failAt(displayPath(path), json.error());
    return json;
}

QString readResource(const QString &name)
{
    return readText(u":/"_s + name).value_or(QString());
}

} // namespace muster
