#include "core/staffing/generation/generatedfile.h"

#include "core/base/tr.h"
#include "core/claude/mark.h"
#include "core/files/merge.h"
#include "core/files/paths.h"

#include <QDirIterator>

namespace muster::generation {

Result<> planGeneratedFile(Plan &plan, const GeneratedFile &file, const QString &earlierText, bool force)
{
    MUSTER_LET(current, plan.read(file.path));
    const QString marked = file.path.endsWith(u".toml") ? withTomlMark(file.text) : withMark(file.text);
    const Origin origin = current ? originOf(*current) : Origin::Generated;
    if (origin == Origin::Foreign)
        return plan.write(file.path, marked, Change::NotOurs);
    if (origin == Origin::Generated || force)
        return plan.write(file.path, marked, Change::Rewrite);
    if (grewFrom(*current, file.text))
        return plan.keep(file.path);

    if (grewFrom(*current, earlierText)) {
        const QString merged = mergeTexts(earlierText, withoutMark(*current), file.text);
        if (findOverlap(merged) < 0)
            return plan.write(file.path, withMarkOf(merged, file.text), Change::Update,
                              Tr::tr("merged with your edits"));
    }
    return plan.write(file.path, marked, Change::Keep);
}

bool isOutOfDate(const Change &change)
{
    return change.action == Change::Keep && change.before != change.after;
}

void noteOutOfDateFiles(Plan &plan)
{
    QStringList paths;
    for (const Change &change : plan.changes()) {
        if (isOutOfDate(change))
            paths.append(displayPath(change.path, plan.root()));
    }
    if (!paths.isEmpty())
        plan.addNotice(Tr::tr("Kept as they are, and out of date: %1").arg(paths.join(u", "_s)));
}

void noteFilesThatLeft(Plan &plan, const QStringList &folders)
{
    QStringList paths;
    for (const QString &folder : folders) {
        QDirIterator walk(plan.root() + u'/' + folder, {u"*.md"_s, u"*.toml"_s}, QDir::Files,
                          QDirIterator::Subdirectories);
        while (walk.hasNext()) {
            const QString path = walk.next();
            if (std::ranges::count(plan.changes(), resolvePath(path), &Change::path) > 0)
                continue;
            // Muster can read what it wrote, so a file that it cannot read is somebody else's.
            if (const Result<QString> text = readText(path); text && originOf(*text) != Origin::Foreign)
                paths.append(displayPath(path, plan.root()));
        }
    }
    paths.sort();
    if (!paths.isEmpty())
        plan.addNotice(Tr::tr("No longer part of the team, remove by hand: %1").arg(paths.join(u", "_s)));
}

} // namespace muster::generation
