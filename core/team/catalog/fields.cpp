#include "core/team/catalog/fields.h"

#include "core/base/strings.h"
#include "core/base/tr.h"

namespace muster {

Fields::Fields(const Json &object)
    : m_object(object)
{
    if (!object.is_object())
        m_result = fail(Tr::tr("expected a JSON object, in braces"));
}

void Fields::text(const char *key, QString &target)
{
    if (!has(key))
        return;
    const Json &value = valueAt(m_object, key);
    if (value.is_string() || value.is_null())
        target = textOf(value).trimmed();
    else
        refuse(key, Tr::tr("expected text, in quotes"));
}

void Fields::choice(const char *key, const QStringList &choices, QString &target)
{
    QString typed;
    text(key, typed);
    if (choices.contains(typed.toLower()))
        target = typed.toLower();
    else if (!typed.isEmpty())
        refuse(key, unknownValueMessage(typed, choices));
}

void Fields::list(const char *key, QStringList &target)
{
    if (!has(key))
        return;
    const Json &value = valueAt(m_object, key);
    if (value.is_string() || value.is_null()) {
        target = splitList(textOf(value));
    } else if (value.is_array() && std::ranges::all_of(value, &Json::is_string)) {
        target.clear();
        for (const QString &item : listAt(m_object, key))
            target.append(item.trimmed());
        target.removeAll(QString());
    } else {
        refuse(key, Tr::tr("expected a list of strings, or one string with commas"));
    }
}

void Fields::flag(const char *key, bool &target)
{
    if (valueAt(m_object, key).is_boolean())
        target = valueAt(m_object, key).get<bool>();
    else if (has(key))
        refuse(key, Tr::tr("expected true or false, without quotes"));
}

void Fields::count(const char *key, int &target)
{
    const Json &value = valueAt(m_object, key);
    if (value.is_number_integer() && value >= 0 && value <= std::numeric_limits<int>::max())
        target = value.get<int>();
    else if (has(key))
        refuse(key, Tr::tr("expected a whole number"));
}

void Fields::refuse(const char *key, const QString &reason)
{
    if (m_result)
        m_result = fail(u"\"%1\": %2"_s.arg(QString::fromUtf8(key), reason));
}

QString unknownValueMessage(const QString &value, const QStringList &known)
{
    const QString close = nearest(value, known);
    return close.isEmpty() ? Tr::tr("unknown value \"%1\"; choose from %2").arg(value.left(80), known.join(u", "_s))
                           : Tr::tr("unknown value \"%1\"; did you mean \"%2\"?").arg(value.left(80), close);
}

} // namespace muster
