#include "core/staffing/export/targets.h"

#include "core/team/catalog/entries.h"
#include "core/team/catalog/fields.h"

namespace muster::exporting {
namespace {

FileShape shapeOf(const Json &shape)
{
    const Json &limit = valueAt(shape, "limit");
    return {textAt(shape, "path"), valueAt(shape, "fields"), limit.is_number() ? limit.get<int>() : 0};
}

Result<Target> loadTarget(const QString &id, const markdown::Frontmatter &file)
{
    const Json &fields = file.fields;
    return Target{.id = id,
                  .title = textAt(fields, "title"),
                  .summary = textAt(fields, "summary"),
                  .limits = textAt(fields, "limits"),
                  .order = fields.value("order", 0),
                  .native = fields.value("native", false),
                  .instructions = textAt(fields, "instructions"),
                  .instructionsLimit = fields.value("instructions_limit", 0),
                  .skillsFolder = textAt(fields, "skills"),
                  .skillsReference = fields.value("skills_reference", textAt(fields, "skills")),
                  .agent = shapeOf(valueAt(fields, "agent")),
                  .command = shapeOf(valueAt(fields, "command")),
                  .arguments = fields.value("arguments", u"$ARGUMENTS"_s),
                  .tools = catalog::mapAt(fields, "tools"),
                  .readOnlyDuties = listAt(fields, "read_only"),
                  .files = catalog::mapAt(fields, "files")};
}

} // namespace

const QList<Target> &targets()
{
    static const QList<Target> all = [] {
        QList<Target> loaded;
        for (const QString &id : catalog::idsIn(u"export"_s))
            loaded.append(*catalog::entry(u"export"_s, id, loadTarget));
        std::ranges::sort(loaded, {}, &Target::order);
        return loaded;
    }();
    return all;
}

QStringList targetIds()
{
    QStringList ids;
    for (const Target &target : targets())
        ids.append(target.id);
    return ids;
}

Result<Target> targetNamed(const QString &id)
{
    const auto found = std::ranges::find(targets(), id.toLower(), &Target::id);
    if (found == targets().end())
        return fail(unknownValueMessage(id, targetIds()));
    return *found;
}

} // namespace muster::exporting
