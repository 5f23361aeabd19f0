#include "core/markdown/frontmatter.h"

#include "core/base/tr.h"
#include "core/base/yaml.h"

namespace muster::markdown {
namespace {

QString yamlFields(const Json &fields, const QString &indent)
{
    QString text;
    for (const auto &[key, value] : fields.items()) {
        if (value.is_null())
            continue;
        text += indent + yamlScalar(QString::fromStdString(key)) + u':';
        if (value.is_object() && !value.empty())
            text += u'\n' + yamlFields(value, indent + u"  "_s);
        else if (value.is_string())
            text += u' ' + yamlScalar(textOf(value)) + u'\n';
        else
            text += u' ' + toJsonText(value, -1);
    }
    return text;
}

} // namespace

Result<Frontmatter> parseFrontmatter(const QString &text)
{
    if (!text.startsWith(u"---\n"))
        return Frontmatter{.body = text};
    const qsizetype end = (text + u'\n').indexOf(u"\n---\n", 3);
    if (end < 0)
        return fail(Tr::tr("the frontmatter has no closing line of three dashes"));
    // The opening dashes are valid YAML, and keep the line numbers in errors right.
    MUSTER_LET(fields, parseYaml(text.left(end + 1)));
    return Frontmatter{fields.is_object() ? fields : Json::object(), text.mid(end + 5)};
}

QString frontmatterText(const Json &fields)
{
    return u"---\n"_s + yamlFields(fields, {}) + u"---\n"_s;
}

} // namespace muster::markdown
