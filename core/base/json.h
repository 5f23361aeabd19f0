#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <nlohmann/json.hpp>

template<>
struct nlohmann::adl_serializer<QString>
{
    static void to_json(ordered_json &json, const QString &text) { json = text.toStdString(); }
    static void from_json(const ordered_json &json, QString &text)
    {
        text = QString::fromStdString(json.get_ref<const std::string &>());
    }
};

namespace muster {

/// Keeps the order of keys, so that a user's file is written back as it was. QString and QStringList convert to it.
using Json = nlohmann::ordered_json;

/// Strict JSON, nested no deeper than the limit. The error gives the line.
[[nodiscard]] Result<Json> parseJson(QByteArrayView utf8);

/// Indented, with a final newline.
[[nodiscard]] QString toJsonText(const Json &json, int indent = 2);

// Lenient readers: a missing key, or a value of another type, reads as null or empty.
[[nodiscard]] const Json &valueAt(const Json &object, std::string_view key);
[[nodiscard]] QString textOf(const Json &value);
[[nodiscard]] QString textAt(const Json &object, std::string_view key);
[[nodiscard]] QStringList listAt(const Json &object, std::string_view key);

[[nodiscard]] Json textOrNull(const QString &text);

} // namespace muster
