#include "core/base/yaml.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace muster {
namespace {

Json scalarToJson(const YAML::Node &node)
{
    const std::string &text = node.Scalar();
    const bool unquoted = node.Tag() == "?";
    if (unquoted && (text == "true" || text == "false"))
        return text == "true";
    bool isNumber = false;
    const qlonglong number = QByteArray::fromStdString(text).toLongLong(&isNumber);
    return unquoted && isNumber ? Json(number) : Json(text);
}

// Aliases can make a short text expand without end, so values are counted against `budget`.
Json yamlToJson(const YAML::Node &node, int depth, qsizetype &budget)
{
    budget -= 1 + (node.IsScalar() ? qsizetype(node.Scalar().size() / 64) : 0);
    if (depth > kMaxNesting || budget < 0)
        throw YAML::Exception(node.Mark(), Tr::tr("nested more than %1 levels deep").arg(kMaxNesting).toStdString());
    if (node.IsScalar())
        return scalarToJson(node);
    Json json = node.IsMap() ? Json::object() : node.IsSequence() ? Json::array() : Json();
    for (const auto &child : node) {
        if (node.IsMap())
            json[child.first.Scalar()] = yamlToJson(child.second, depth + 1, budget);
        else
            json.push_back(yamlToJson(child, depth + 1, budget));
    }
    return json;
}

bool needsYamlEscape(QChar c)
{
    if (c >= u' ' && c <= u'~')
        return false;
    return c.category() == QChar::Other_Control || c == QChar::LineSeparator || c == QChar::ParagraphSeparator
           || c == QChar::ByteOrderMark || c.isNonCharacter();
}

} // namespace

Result<Json> parseYaml(const QString &text)
{
    try {
        qsizetype budget = 10'000 + 10 * text.size();
        return yamlToJson(YAML::Load(text.toStdString()), 0, budget);
    } catch (const YAML::Exception &error) {
        return fail(
            Tr::tr("not valid YAML at line %1: %2").arg(error.mark.line + 1).arg(QString::fromStdString(error.msg)));
    }
}

QString yamlScalar(const QString &text)
{
    static const QRegularExpression plain(
        uR"(\A(?!(?i:true|false|null|yes|no|on|off|y|n)\z)[A-Za-z]\w*(?:(?:-|, )\w+)*\z)"_s);
    if (plain.match(text).hasMatch())
        return text;

    QString quoted;
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            quoted += u'\\' + QString(c);
        else if (c == u'\n')
            quoted += uR"(\n)"_s;
        else if (needsYamlEscape(c))
            quoted += u"\\u%1"_s.arg(int(c.unicode()), 4, 16, QChar(u'0'));
        else if (c == u'-' && quoted.endsWith(u"--"))
            quoted += u"\\x2d"_s; // Claude Code ends the frontmatter at three dashes, even inside quotes.
        else
            quoted += c;
    }
    return u'"' + quoted + u'"';
}

} // namespace muster
