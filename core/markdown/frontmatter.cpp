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

FrontmatterSpan findFrontmatter(QStringView text)
{
    qsizetype start = -1;
    for (const QStringView line : text.tokenize(u'\n')) {
        const qsizetype offset = line.data() - text.data();
        const QStringView mark = line.trimmed();
        if (start >= 0 && line.startsWith(u"---") && mark.count(u'-') == mark.size())
            return {text.sliced(start, offset - start), std::min(text.size(), offset + line.size() + 1)};
        if (start < 0 && mark == u"---")
            start = offset + line.size() + 1;
        else if (start < 0 && !mark.isEmpty())
            break;
    }
    return {};
}

Result<Frontmatter> parseFrontmatter(const QString &text)
{
    if (!text.startsWith(u"---\n"))
        return Frontmatter{.body = text};
    const FrontmatterSpan span = findFrontmatter(text);
    if (span.length == 0)
        return fail(Tr::tr("the frontmatter has no closing line of three dashes"));
    // The opening dashes are valid YAML, and keep the line numbers in errors right.
    MUSTER_LET(fields, parseYaml(u"---\n"_s + span.yaml.toString()));
    return Frontmatter{fields.is_object() ? fields : Json::object(), text.mid(span.length)};
}

QString frontmatterText(const Json &fields)
{
    return u"---\n"_s + yamlFields(fields, {}) + u"---\n"_s;
}

} // namespace muster::markdown
