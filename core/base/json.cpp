#include "core/base/json.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace muster {
namespace {

// Checked before parsing: copying or printing a deeper value would overflow the stack.
bool nestsTooDeep(QByteArrayView json)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype i = 0; i < json.size(); ++i) {
        const char c = json[i];
        if (c == '"')
            inString = !inString;
        else if (inString)
            i += c == '\\' ? 1 : 0;
        else if (c == ']' || c == '}')
            --depth;
        else if ((c == '[' || c == '{') && ++depth > kMaxNesting)
            return true;
    }
    return false;
}

// Without the library's "[json.exception.parse_error.101] ", or its echo of the input, which may hold a secret.
QString causeOf(const Json::exception &error)
{
    return QString::fromUtf8(error.what()).section(u"] "_s, 1).section(u"; last read"_s, 0, 0).left(200);
}

QString lastKeyIn(QByteArrayView json)
{
    const QByteArrayView throughKey = json.first(std::max<qsizetype>(0, json.lastIndexOf("\":")));
    return QString::fromUtf8(throughKey.sliced(throughKey.lastIndexOf('"') + 1)).left(80);
}

} // namespace

Result<Json> parseJson(QByteArrayView utf8)
{
    if (nestsTooDeep(utf8))
        return fail(Tr::tr("nested more than %1 levels deep").arg(kMaxNesting));
    try {
        return Json::parse(utf8.begin(), utf8.end());
    } catch (const Json::parse_error &error) {
        const QString key = lastKeyIn(utf8.first(std::min(utf8.size(), qsizetype(error.byte))));
        return fail(key.isEmpty() ? Tr::tr("not valid JSON: %1").arg(causeOf(error))
                                  : Tr::tr("not valid JSON at or after \"%1\": %2").arg(key, causeOf(error)));
    } catch (const Json::exception &error) {
        return fail(Tr::tr("not valid JSON: %1").arg(causeOf(error)));
    }
}

QString toJsonText(const Json &json, int indent)
{
    return QString::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace)) + u'\n';
}

const Json &valueAt(const Json &object, std::string_view key)
{
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

QString textOf(const Json &value)
{
    return value.is_string() ? value.get<QString>() : QString();
}

QString textAt(const Json &object, std::string_view key)
{
    return textOf(valueAt(object, key));
}

QStringList listAt(const Json &object, std::string_view key)
{
    QStringList list;
    for (const Json &item : valueAt(object, key)) {
        if (item.is_string())
            list.append(item.get<QString>());
    }
    return list;
}

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

} // namespace muster
