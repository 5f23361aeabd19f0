#include "core/staffing/generation/example.h"

#include "core/project/apply.h"
#include "core/staffing/generation/staffing.h"
#include "core/team/teamfile.h"

#include <QDirIterator>

namespace muster::generation {

Result<QString> copyExample(const QString &parent)
{
    const Json answers = readJsonResource(u"example/answers.json"_s);
    MUSTER_LET(team, applyAnswers({}, answers));
    QString root = QDir(parent).absoluteFilePath(team.name);
    for (int copy = 2; QFileInfo::exists(root); ++copy)
        root = QDir(parent).absoluteFilePath(u"%1-%2"_s.arg(team.name).arg(copy));

    const QDir source(u":/example/project"_s);
    MUSTER_LET(plan, planStaffing(root, team));
    for (QDirIterator walk(source.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString text = readResource(walk.next().sliced(u":/"_s.size()));
        MUSTER_TRY(plan.write(source.relativeFilePath(walk.filePath()), text));
    }
    MUSTER_TRY(applyPlan(plan));
    return plan.root();
}

} // namespace muster::generation
