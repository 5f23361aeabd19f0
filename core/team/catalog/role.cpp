#include "core/team/catalog/role.h"

#include "core/base/strings.h"
#include "core/team/catalog/fields.h"

namespace muster {
namespace {

// In the order of Duty.
const QStringList kDutyNames = {u"builder"_s, u"tester"_s,  u"reviewer"_s, u"scout"_s,
                                u"manager"_s, u"planner"_s, u"committer"_s};

template<typename Enum>
void readEnum(Fields &fields, const char *key, const QStringList &names, Enum &target)
{
    QString name = names[int(target)];
    fields.choice(key, names, name);
    target = Enum(names.indexOf(name));
}

Result<Ceiling> ceilingFrom(const Json &json)
{
    Ceiling ceiling;
    if (json.is_null())
        return ceiling;
    Fields fields(json);
    fields.count("files", ceiling.files);
    fields.list("forbid", ceiling.forbidden);
    for (const QString &area : std::as_const(ceiling.forbidden)) {
        if (!ceilingAreas().contains(area))
            fields.refuse("forbid", unknownValueMessage(area, ceilingAreas()));
    }
    MUSTER_TRY(fields.result());
    return ceiling;
}

} // namespace

QString Role::model() const
{
    return modelOverride.isEmpty() ? modelOf(level) : modelOverride;
}

QStringList Role::tools() const
{
    if (toolsOverride)
        return *toolsOverride;
    switch (duty) {
    case Duty::Builder:
    case Duty::Tester:
        return splitList(u"Bash, Read, Edit, Write, Grep, Glob"_s);
    case Duty::Reviewer:
    case Duty::Planner:
        return splitList(u"Read, Grep, Glob, Bash, Write, Edit"_s);
    case Duty::Scout:
    case Duty::Manager:
        return splitList(u"Read, Grep, Glob, Write, Edit"_s);
    case Duty::Committer:
        return splitList(u"Bash, Read"_s);
    }
    return {};
}

Result<> applyChanges(Role &role, const Json &changes)
{
    Fields fields(changes);
    fields.text("title", role.title);
    fields.text("summary", role.summary);
    fields.text("description", role.summary);
    fields.text("use", role.use);
    readEnum(fields, "duty", kDutyNames, role.duty);
    readEnum(fields, "level", levelNames(), role.level);
    fields.text("tier", role.tier);
    fields.text("model", role.modelOverride);
    if (!valueAt(changes, "tools").is_null())
        fields.list("tools", role.toolsOverride.emplace());
    fields.text("isolation", role.isolation);
    fields.list("owns", role.owns);
    fields.list("knows", role.knows);
    fields.text("never", role.never);
    fields.text("done", role.done);
    fields.choice("authority", {u"autonomous"_s, u"proposes"_s, u"escalates"_s}, role.authority);
    fields.text("reading_budget", role.readingBudget);
    if (fields.has("ceiling")) {
        if (const Result<Ceiling> ceiling = ceilingFrom(valueAt(changes, "ceiling")))
            role.ceiling = *ceiling;
        else
            fields.refuse("ceiling", ceiling.error().message);
    }
    return fields.result();
}

QStringList roleChangeKeys()
{
    return splitList(u"title, summary, description, use, duty, level, tier, model, tools, isolation, owns, knows, "
                     "never, done, authority, reading_budget, ceiling"_s);
}

QStringList ceilingAreas()
{
    return {u"dependency"_s, u"schema"_s, u"api"_s, u"auth"_s, u"migration"_s};
}

QString nameOf(Duty duty)
{
    return kDutyNames[int(duty)];
}

} // namespace muster
