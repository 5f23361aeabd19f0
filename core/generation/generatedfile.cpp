#include "core/generation/generatedfile.h"

#include "core/base/tr.h"
#include "core/files/merge.h"
#include "core/team/mark.h"

namespace muster::generation {

Result<> planGeneratedFile(Plan &plan, const GeneratedFile &file, const QString &earlierText, bool force)
{
    MUSTER_LET(current, plan.read(file.path));
    const QString marked = withMark(file.text);
    const Origin origin = current ? originOf(*current) : Origin::Generated;
    if (origin == Origin::Foreign)
        return plan.write(file.path, marked, Change::NotOurs);
    if (origin == Origin::Generated || force)
        return plan.write(file.path, marked, Change::Rewrite);
    if (grewFrom(*current, file.text))
        return plan.keep(file.path);

    if (grewFrom(*current, earlierText)) {
        MUSTER_LET(merged, mergeTexts(earlierText, withoutMark(*current), file.text));
        if (merged.conflicts == 0)
            return plan.write(file.path, withMarkOf(merged.text, file.text), Change::Update,
                              Tr::tr("merged with your edits"));
    }
    return plan.write(file.path, marked, Change::Keep);
}

bool isOutOfDate(const Change &change)
{
    return change.action == Change::Keep && change.before != change.after;
}

} // namespace muster::generation
