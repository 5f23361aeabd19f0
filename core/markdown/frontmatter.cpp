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

FrontmatterSpan findFrontmatter(QStringView text, FrontmatterOpening opening)
{
    const bool loose = opening == FrontmatterOpening::Loose;
    FrontmatterSpan span;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        const qsizetype next = std::min<qsizetype>(text.size(), line.end() - text.begin() + 1);
        const QStringView mark = line.trimmed();
        const bool isDashes = mark.startsWith(u"---") && mark.count(u'-') == mark.size();
        ++number;
        if (span.openingLine > 0) {
            if (isDashes && line.startsWith(u'-'))
                return {span.openingLine, QStringView(span.yaml.begin(), line.begin()), next};
        } else if (isDashes && (loose || mark.size() == 3)) {
            span = {number, text.sliced(next)};
        } else if (!mark.isEmpty() && !(loose && (line.startsWith(u'#') || line.startsWith(u"<!--")))) {
            break;
        }
    }
    return span;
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
