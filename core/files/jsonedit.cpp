#include "core/files/jsonedit.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace muster {

Result<> planJsonEdit(Plan &plan, const QString &path, const std::function<Result<>(Json &)> &edit)
{
    MUSTER_LET(current, plan.read(path));
    const QString text = current.value_or(QString());
    MUSTER_LET(before, text.trimmed().isEmpty() ? Json::object() : readJson(plan.root() + u'/' + path));
    if (!before.is_object())
        return fail(path + u": "_s + Tr::tr("expected a JSON object, in braces"));

    Json after = before;
    if (const Result<> edited = edit(after); !edited)
        return failAt(path, edited.error());
    if (after == before)
        return current ? plan.write(path, text) : Result<>();

    static const QRegularExpression firstIndent(uR"(\n( +|\t+)\S)"_s);
    const QString indent = firstIndent.match(text).captured(1);
    const std::string dumped = indent.isEmpty() ? after.dump(2) : after.dump(int(indent.size()), indent[0].toLatin1());
    return plan.write(path, QString::fromStdString(dumped) + u'\n');
}

} // namespace muster
