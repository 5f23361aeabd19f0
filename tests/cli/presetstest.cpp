#include "core/team/catalog/catalog.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class PresetsTest : public QObject
{
    Q_OBJECT

private slots:
    void checksClean_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("agents");
        QTest::newRow("ladder") << "ladder" << 8;
        QTest::newRow("studio") << "studio" << 3;
        QTest::newRow("tiers") << "tiers" << 21;
        QTest::newRow("pipeline") << "pipeline" << 11;
        QTest::newRow("surfaces") << "surfaces" << 3;
    }

    void checksClean()
    {
        QFETCH(QString, preset);
        const Sandbox box;
        for (const char *file : {"cmd/sieve/main.go", "internal/rules.go", "Makefile"})
            box.write(file, "\n");
        QCOMPARE(box.staffWith({{"preset", preset}, {"bench", "project"}}).status, 0);
        QTEST(int(box.namesIn(".claude/agents").size()), "agents");
        QCOMPARE(box.namesIn(".claude/commands/muster").size(), 9);
        QCOMPARE(toJsonText(box.muster({"check", "--json"}).json()["problems"]), "[]\n");
    }

    void everyStudioRoleHasItsBoundaries()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"preset", "studio"}}).status, 0);
        const QStringList files = box.namesIn(".claude/agents");
        QCOMPARE(files.size(), 3);
        for (const QString &file : files) {
            for (const char *part : {"Never touch:", "You own:", "Reading budget:", "Done when:"})
                VERIFY_CONTAINS(box.read(".claude/agents/" + file), part);
        }
    }

    void changingPresetLosesNoEdit()
    {
        const Sandbox box;
        box.write("CLAUDE.md", "# Ours\n\nUse tabs.\n");
        QCOMPARE(box.staffWith({{"preset", "pipeline"}}).status, 0);
        const QStringList edited = {".claude/agents/reviewer.md", ".claude/agents/gitops.md", "CLAUDE.md",
                                    ".claude/skills/spec-writing/SKILL.md", ".claude/commands/muster/build.md"};
        for (const QString &file : edited)
            box.append(file, "\nOur own rule.\n");
        for (const QString &preset : catalog::presetIds() + QStringList{"pipeline"}) {
            QCOMPARE(box.staffWith({{"preset", preset}}).status, 0);
            for (const QString &file : edited)
                VERIFY_CONTAINS(box.read(file), "Our own rule.");
        }
        QVERIFY(box.read("CLAUDE.md").startsWith("# Ours\n\nUse tabs.\n"));
    }

    void aPracticeReachesTheSharedBench()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"practices", {{"worktrees", true}, {"packets", true}, {"surfaces", true}}}}).status,
                 0);
        VERIFY_CONTAINS(box.read(".claude/agents/mid.md"), "isolation: worktree");
        VERIFY_CONTAINS(box.read(".claude/agents/mid.md"), "## HANDOFF");
        VERIFY_CONTAINS(box.read("docs/AGENT-SURFACES.md"), "run: muster guard check");
    }
};

MUSTER_TEST(PresetsTest)

} // namespace muster::test

#include "presetstest.moc"
