#pragma once

#include "core/base/json.h"

#include <optional>

namespace muster {

/// Reads the keys of a JSON object that a person typed. Each call leaves its target alone where the key is absent;
/// the first value of the wrong type is kept for result().
class Fields
{
public:
    explicit Fields(const Json &object);

    [[nodiscard]] bool has(const char *key) const { return m_object.contains(key); }

    /// Null reads as empty.
    void text(const char *key, QString &target);
    /// One of `choices`, in any letter case.
    void choice(const char *key, const QStringList &choices, QString &target);
    /// An array of strings, a comma-separated string, or null.
    void list(const char *key, QStringList &target);
    void flag(const char *key, bool &target);
    void count(const char *key, int &target);

    void refuse(const char *key, const QString &reason);
    [[nodiscard]] Result<> result() const { return m_result; }

private:
    const Json &m_object;
    Result<> m_result;
};

/// "unknown X", with the nearest of `known` where one is close, else all of them.
[[nodiscard]] QString unknownValueMessage(const QString &value, const QStringList &known);

} // namespace muster
