#include "core/catalog/catalog.h"
#include "core/markdown/frontmatter.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class PresetsTest : public QObject
{
    Q_OBJECT

    static Output staff(const Sandbox &box, const QString &preset, const Json &more = Json::object())
    {
        Json answers = {
            {"description", "Sifts logs."}, {"kind", "cli"}, {"test_command", "make test"}, {"preset", preset}};
        answers.update(more);
        return box.staff(toJsonText(answers).toUtf8());
    }

    static QStringList namesIn(const Sandbox &box, const QString &folder)
    {
        return QDir(box.path(folder)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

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
        QCOMPARE(staff(box, preset, {{"bench", "project"}}).status, 0);
        QTEST(int(namesIn(box, ".claude/agents").size()), "agents");
        QCOMPARE(namesIn(box, ".claude/commands/muster").size(), 9);
        QCOMPARE(toJsonText(box.muster({"check", "--json"}).json()["problems"]), "[]\n");
    }

    void everyStudioRoleHasItsBoundaries()
    {
        const Sandbox box;
        staff(box, "studio");
        for (const QString &file : namesIn(box, ".claude/agents")) {
            for (const char *part : {"Never touch:", "You own:", "Reading budget:", "Done when:"})
                VERIFY_CONTAINS(box.read(".claude/agents/" + file), part);
        }
    }

    void changingPresetLosesNoEdit()
    {
        const Sandbox box;
        box.write("CLAUDE.md", "# Ours\n\nUse tabs.\n");
        staff(box, "pipeline");
        const QStringList edited = {".claude/agents/reviewer.md", ".claude/agents/gitops.md", "CLAUDE.md",
                                    ".claude/skills/spec-writing/SKILL.md", ".claude/commands/muster/build.md"};
        for (const QString &file : edited)
            box.append(file, "\nOur own rule.\n");
        for (const QString &preset : catalog::presetIds() + QStringList{"pipeline"}) {
            QCOMPARE(staff(box, preset).status, 0);
            for (const QString &file : edited)
                VERIFY_CONTAINS(box.read(file), "Our own rule.");
        }
        QVERIFY(box.read("CLAUDE.md").startsWith("# Ours\n\nUse tabs.\n"));
    }

    void skillsFollowTheTeamAndTheStack()
    {
        const Sandbox box;
        staff(box, "ladder", {{"languages", {"Python"}}});
        const QStringList skills = namesIn(box, ".claude/skills");
        QVERIFY(skills.contains("python-patterns") && skills.contains("tdd-loop"));
        QVERIFY(!skills.contains("react-patterns") && !skills.contains("firmware-build"));
    }

    void skillsAndCommandsCanBeChosen()
    {
        const Sandbox box;
        VERIFY_CONTAINS(staff(box, "ladder", {{"skills", {"api-desing"}}}).err, "api-design");
        staff(box, "ladder", {{"skills", {"api-design"}}, {"commands", false}});
        QCOMPARE(namesIn(box, ".claude/skills"), QStringList{"api-design"});
        QVERIFY(!box.exists(".claude/commands"));
    }

    void everySkillMeetsTheSpec()
    {
        const Sandbox box;
        staff(box, "ladder", {{"skills", catalog::skillIds()}});
        for (const QString &id : catalog::skillIds()) {
            const markdown::Frontmatter file =
                markdown::parseFrontmatter(box.read(".claude/skills/" + id + "/SKILL.md")).value();
            const QString description = textAt(file.fields, "description");
            QCOMPARE(file.fields.size(), 2);
            QCOMPARE(textAt(file.fields, "name"), id);
            QVERIFY2(id.contains(QRegularExpression("^[a-z0-9]+(-[a-z0-9]+)*$")) && id.size() <= 64, qPrintable(id));
            QVERIFY2(description.size() <= 1024 && description.contains("Use when") && description.contains("Skip"),
                     qPrintable(id));
            for (const QString &role : catalog::skill(id)->roles)
                QVERIFY2(catalog::role(role), qPrintable(role));
        }
    }

    void aPracticeReachesTheSharedBench()
    {
        const Sandbox box;
        staff(box, "ladder", {{"practices", {{"worktrees", true}, {"packets", true}, {"surfaces", true}}}});
        VERIFY_CONTAINS(box.read(".claude/agents/mid.md"), "isolation: worktree");
        VERIFY_CONTAINS(box.read(".claude/agents/mid.md"), "## HANDOFF");
        VERIFY_CONTAINS(box.read("docs/AGENT-SURFACES.md"), "run: muster guard check");
    }

    void aLargeTicketStartsWithItsDocuments()
    {
        const Sandbox box;
        box.muster({"ticket", "sharding", "--large", "--quote", "It should feel instant"});
        QCOMPARE(namesIn(box, "docs/tickets/sharding"),
                 QStringList({"design.md", "proposal.md", "spec.md", "tasks.md"}));
        VERIFY_CONTAINS(box.read("docs/tickets/sharding/spec.md"), "> It should feel instant");
    }
};

MUSTER_TEST(PresetsTest)

} // namespace muster::test

#include "presetstest.moc"
