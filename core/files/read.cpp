#include "core/files/read.h"

#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"

#include <QFile>
#include <QFileInfo>
#include <QResource>

namespace muster {
namespace {

std::unexpected<Error> tooLarge(const QString &path, qint64 limit)
{
    return fail(Tr::tr("%1 is larger than the limit of %2 MiB")
                    .arg(displayPath(path), QString::number(double(limit) / kMebibyte)));
}

Result<Json> jsonFrom(const QByteArray &bytes, const QString &path)
{
    if (!decodesCleanly(bytes))
        return fail(Tr::tr("%1 is not UTF-8 text; save it as UTF-8").arg(displayPath(path)));
    Result<Json> json = parseJson(decodeText(bytes).toUtf8());
    if (!json)
        return failAt(displayPath(path), json.error());
    return json;
}

// Reads all of the file, or its first `count` bytes. Its status is asked before opening, which a pipe or a device would
// take note of.
Result<QByteArray> readRegularFile(const QString &path, const platform::FileStatus &status, qint64 limit,
                                   std::optional<qint64> count)
{
    // Claude Code's sandbox lays /dev/null over the settings that a project does not have, so that none can be made.
    const bool isPlaceholder = status.type == std::filesystem::file_type::character && !status.isLink;
    if (status.type == std::filesystem::file_type::not_found || isPlaceholder)
        return fail(Tr::tr("%1: no such file").arg(displayPath(path)), Error::NotFound);
    if (status.type != std::filesystem::file_type::regular)
        return fail(Tr::tr("%1 is not a regular file").arg(displayPath(path)));

    // The room for one byte more shows whether the file has grown since.
    for (qint64 size = status.size; size <= limit; size = std::min(2 * size + 1, std::max(limit, size + 1))) {
        auto bytes = platform::readUpTo(path, count ? std::min(*count, size) : size + 1);
        if (!bytes)
            return fail(Tr::tr("cannot read %1: %2").arg(displayPath(path), qt_error_string(bytes.error().value())),
                        Error::System);
        if (bytes->size() <= size)
            return std::move(*bytes);
    }
    return tooLarge(path, limit);
}

} // namespace

Result<QByteArray> readBytes(const QString &path, qint64 limit)
{
    return readRegularFile(path, platform::statusOf(path), limit, std::nullopt);
}

Result<QByteArray> readStart(const QString &path, qint64 count)
{
    return readRegularFile(path, platform::statusOf(path), std::numeric_limits<qint64>::max(), count);
}

Result<Contents> readIfExists(const QString &path)
{
    return readIfExists(path, platform::statusOf(path));
}

Result<Contents> readIfExists(const QString &path, const platform::FileStatus &status)
{
    if (status.type == std::filesystem::file_type::not_found)
        return Contents();
    const Result<QByteArray> bytes = readRegularFile(path, status, kMaxFileBytes, std::nullopt);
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

Result<QString> readTextOrEmpty(const QString &path)
{
    MUSTER_LET(bytes, readIfExists(path));
    return decodeText(bytes.value_or(QByteArray()));
}

Result<Json> readJson(const QString &path)
{
    MUSTER_LET(bytes, readBytes(path));
    return jsonFrom(bytes, path);
}

Result<Json> readJsonInput(const QString &path)
{
    QFile pipe(path);
    if (QFileInfo(path).isFile() || !pipe.open(QIODevice::ReadOnly))
        return readJson(path);
    const QByteArray bytes = pipe.read(kMaxFileBytes + 1);
    if (bytes.size() > kMaxFileBytes)
        return tooLarge(path, kMaxFileBytes);
    return jsonFrom(bytes, path);
}

QString readResource(const QString &name)
{
    return QString::fromUtf8(QResource(u":/"_s + name).uncompressedData());
}

Json readJsonResource(const QString &name)
{
    return builtIn(parseJson(QResource(u":/"_s + name).uncompressedData()), name);
}

} // namespace muster
