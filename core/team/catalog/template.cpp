#include "core/team/catalog/template.h"

#include "core/files/read.h"

#include <kainjow/mustache.hpp>

#include <map>

namespace muster {
namespace {

using kainjow::mustache::data;

data toMustache(const Json &json)
{
    if (json.is_object()) {
        data object;
        for (const auto &[key, value] : json.items())
            object.set(key, toMustache(value));
        return object;
    }
    if (json.is_array()) {
        data list(data::type::list);
        for (const Json &item : json)
            list.push_back(toMustache(item));
        return list;
    }
    if (json.is_number())
        return json.dump();
    if (json.is_string() && !json.get_ref<const std::string &>().empty())
        return json.get<std::string>();
    return json == true;
}

// One template serves every role of a team, and parsing it costs more than filling it in.
kainjow::mustache::mustache &parsedTemplate(const std::string &source)
{
    thread_local std::map<std::string, kainjow::mustache::mustache> known;
    const auto [entry, isNew] = known.try_emplace(source, source);
    if (!entry->second.is_valid())
        qFatal("A built-in template is malformed: %s", entry->second.error_message().c_str());
    if (isNew)
        entry->second.set_custom_escape([](const std::string &text) { return text; });
    return entry->second;
}

} // namespace

QString renderText(const QString &mustache, const Json &values)
{
    const std::string source = mustache.toStdString();
    kainjow::mustache::mustache &parsed = parsedTemplate(source);
    // Most templates use few of the values, and converting a whole team for each would cost more than rendering.
    data named;
    for (const auto &[key, value] : values.items()) {
        if (source.find(key) != std::string::npos)
            named.set(key, toMustache(value));
    }
    return QString::fromStdString(parsed.render(named));
}

QString renderTemplate(const QString &name, const Json &values)
{
    return renderText(readResource(u"templates/"_s + name), values);
}

} // namespace muster
