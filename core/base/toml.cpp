#include "core/base/toml.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace muster {
namespace {

// toml++ limits the nesting of values but not of dotted keys, and frees a table by recursion.
bool hasEndlessKey(const QString &text)
{
    return std::ranges::any_of(text.tokenize(u'\n'),
                               [](QStringView line) { return line.count(u'.') > 5 * kMaxNesting; });
}

Json tomlToJson(const toml::node &node)
{
    if (const toml::table *table = node.as_table()) {
        // Keys are already unique, so they are appended without the search that inserting makes.
        Json::object_t object;
        object.reserve(table->size());
        for (const auto &[key, value] : *table)
            object.emplace_back(std::string(key.str()), tomlToJson(value));
        return object;
    }
    if (const toml::array *array = node.as_array()) {
        Json json = Json::array();
        for (const toml::node &item : *array)
            json.push_back(tomlToJson(item));
        return json;
    }
    if (node.is_string())
        return node.as_string()->get();
    if (node.is_boolean())
        return node.as_boolean()->get();
    if (node.is_integer())
        return node.as_integer()->get();
    return node.is_floating_point() ? Json(node.as_floating_point()->get()) : Json();
}

} // namespace

Result<Json> parseToml(const QString &text)
{
    if (hasEndlessKey(text))
        return fail(Tr::tr("nested more than %1 levels deep").arg(kMaxNesting));
    try {
        return tomlToJson(toml::parse(text.toStdString()));
    } catch (const toml::parse_error &error) {
        return fail(Tr::tr("not valid TOML at line %1: %2")
                        .arg(error.source().begin.line)
                        .arg(QString::fromUtf8(error.what())));
    }
}

} // namespace muster
