#include "core/guard/surfacecheck.h"
#include "core/team/surfaces/mapedit.h"
#include "core/team/surfaces/proposal.h"
#include "core/team/surfaces/tree.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

class OwnershipTest : public QObject
{
    Q_OBJECT

    static FileList listOf(const QStringList &paths) { return FileList((paths.join(QChar(0)) + QChar(0)).toUtf8()); }
    static QString ownersIn(const QString &text, const QString &file)
    {
        return surfaces::parseSurfaceMap(text)->ownersOf(file).join('+');
    }

private slots:
    void proposesAMapThatPassesItsCheck()
    {
        const Sandbox box;
        const Team team{.bench = Team::Bench::User,
                        .roles = {"backend-developer", "frontend-developer", "db-engineer"},
                        .roleChanges = {{"db-engineer", {{"owns", "src/core/store.go"}, {"authority", "proposes"}}}}};
        for (const QString &name : team.roles + QStringList{"mine"})
            box.write(".claude/agents/" + name + ".md", "");
        const QMap<QString, QString> owners{
            {"go.mod", "backend-developer"},           {"#odd/a.go", "backend-developer"},
            {"src/core/a.go", "backend-developer"},    {"src/core/b.go", "backend-developer"},
            {"src/core/store.go", "db-engineer"},      {"src/migrations/1.go", "db-engineer"},
            {"shop/Cart.tsx", "frontend-developer"},   {"CLAUDE.md", "orchestrator"},
            {"docs/tickets/a/spec.md", "orchestrator"}};
        const FileList files = listOf(owners.keys());
        const Result<QString> text = surfaces::proposeSurfaceMap(box.root(), team, files);
        VERIFY_OK(text);
        for (const auto &[file, owner] : owners.asKeyValueRange())
            QCOMPARE(ownersIn(*text, file), owner);
        const surfaces::SurfaceMap map = *surfaces::parseSurfaceMap(*text);
        QCOMPARE(guard::checkSurfaces(box.root(), map, files).failures(), 0);
        QCOMPARE(map.row("db-engineer")->authority, "proposes");
    }

    void assigningAndAssigningBackRestoresTheSurface()
    {
        const QString map = "Prose.\n\n```surface:a\n# all of it\nsrc/**\n```\n\n```surface:b\ndocs/**\n```\n";
        const FileList files = listOf({"src/x/1", "src/2", "docs/3"});
        const QString moved = *surfaces::withOwner(map, "src/x/**", "b", files);
        QCOMPARE(moved,
                 QString(map).replace("src/**\n", "src/**\n!src/x/**\n").replace("docs/**\n", "docs/**\nsrc/x/**\n"));
        QCOMPARE(*surfaces::withOwner(moved, "src/x/**", "a", files), map);
    }

    void anAssignmentMovesItsPathsAndNoOthers()
    {
        const QStringList paths{"a/1", "a/b/2", "a/b/c/3", "a/bb/4", "d/5", "6"};
        const QStringList targets = paths + QStringList{"a", "a/b", "a/b/c", "a/bb", "d"};
        QRandomGenerator random(7);
        QString text;
        QMap<QString, QString> expected;
        for (int step = 0; step < 300; ++step) {
            const QString &target = targets[random.bounded(targets.size())];
            const QString owner = "role" + QString::number(random.bounded(3));
            text =
                *surfaces::withOwner(text, surfaces::patternFor(target, !paths.contains(target)), owner, listOf(paths));
            for (const QString &path : paths) {
                if (path == target || path.startsWith(target + '/'))
                    expected[path] = owner;
                QCOMPARE(ownersIn(text, path), expected.value(path));
            }
        }
    }

    void editsTheRoster()
    {
        const QString map = "```roster\nr reviewer installed\n```\n";
        QVERIFY(!surfaces::withOwner(map, "src/**", "r", {}));
        const QString grown = *surfaces::withOwner(*surfaces::withRosterRow(map, {.id = "b"}), "src/**", "b", {});
        QVERIFY(surfaces::parseSurfaceMap(grown)->row("b"));
        QCOMPARE(surfaces::withoutOwner(grown, "b")->trimmed(), map.trimmed());
    }

    void theTreeAddsUpOwnersAndFaults()
    {
        const auto map = surfaces::parseSurfaceMap("```surface:a\nsrc/**\n```\n```surface:b\nsrc/x\n```\n");
        const auto tree = surfaces::ownershipTree(*map, listOf({"README", "src/x", "src/y"}), {"README"});
        const auto &src = tree.nodes[tree.nodes[0].children[0]];
        QCOMPARE(src.path, "src");
        QCOMPARE(src.owners, (QMap<QString, int>{{"a", 2}, {"b", 1}}));
        QCOMPARE(src.overlapping, 1);
        QCOMPARE(tree.nodes[0].unowned, 1);
    }
};

MUSTER_TEST(OwnershipTest)

} // namespace muster::test

#include "ownershiptest.moc"
