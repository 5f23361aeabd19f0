#include "core/project/apply.h"
#include "core/staffing/check/check.h"
#include "core/staffing/roles/changes.h"
#include "core/staffing/roles/roleedit.h"
#include "core/staffing/roles/rolefile.h"
#include "core/team/roster.h"
#include "core/team/surfaces/mapchanges.h"
#include "core/team/surfaces/surfacemap.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#define VERIFY_APPLIES(planned)                                                                                        \
    do {                                                                                                               \
        const Result<Plan> plan = (planned);                                                                           \
        VERIFY_OK(plan);                                                                                               \
        VERIFY_OK(applyPlan(*plan));                                                                                   \
    } while (false)

namespace muster::test {

class RoleChangesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;

    [[nodiscard]] QString root() const { return m_box->root(); }
    [[nodiscard]] QString fileOf(const QString &name) const { return m_box->path(".claude/agents/" + name + ".md"); }
    [[nodiscard]] QString textOf(const QString &name) const { return m_box->read(fileOf(name)); }
    [[nodiscard]] Roster roster() const { return Roster(*check::Survey::of(root()).team); }

    [[nodiscard]] QString problems() const
    {
        QStringList messages;
        for (const Problem &problem : check::checkProject(check::Survey::of(root()))) {
            if (problem.code != "descriptions-alike")
                messages.append(problem.path + ": " + problem.message);
        }
        return messages.join('\n');
    }

    [[nodiscard]] Result<Plan> edit(const QString &path, const Json &fields, const QString &addition = {}) const
    {
        const QString prompt = roles::promptOf(*readText(path));
        return roles::planRoleEdit(root(), {path, fields, prompt, prompt + addition});
    }

private slots:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->write("src/main.c", "");
        m_box->muster({"init"});
        QCOMPARE(m_box->staff("{\"description\": \"A tool\", \"kind\": \"cli\"}").status, 0);
    }

    void cleanup() { m_box.reset(); }

    void aMembersEditReachesItsFileAndTheTeamBlock()
    {
        const QString file = fileOf("cli-developer");
        m_box->write(file, m_box->read(file).replace("model: opus\n", "# ours\nmodel: opus\nmaxTurns: 9\n"));
        VERIFY_APPLIES(edit(file, {{"level", "junior"}, {"never", "vendor/"}}, "Be brief.\n"));
        VERIFY_CONTAINS(textOf("cli-developer"), "# ours\nmodel: haiku\nmaxTurns: 9\n");
        VERIFY_CONTAINS(textOf("cli-developer"), "Never touch: vendor/");
        QVERIFY(textOf("cli-developer").endsWith("Be brief.\n"));
        VERIFY_CONTAINS(m_box->read("CLAUDE.md"), "`cli-developer` (Haiku; junior)");
        QCOMPARE(problems(), "");
    }

    void aModelChangedByHandSurvivesAnEdit()
    {
        const QString file = fileOf("cli-developer");
        m_box->write(file, m_box->read(file).replace("model: opus", "model: sonnet"));
        VERIFY_APPLIES(edit(file, {{"done", "It ships."}}));
        VERIFY_CONTAINS(textOf("cli-developer"), "model: sonnet");
        QCOMPARE(problems(), "");
    }

    void changingASharedRoleGivesTheProjectItsOwnCopy()
    {
        const QString shared = m_box->home() + "/.claude/agents/qa.md";
        m_box->append(shared, "Mine.\n");
        const QByteArray before = m_box->read(shared);
        VERIFY_APPLIES(edit(shared, {{"level", "senior"}}));
        QCOMPARE(m_box->read(shared), before);
        VERIFY_CONTAINS(textOf("qa"), "model: opus");
        QVERIFY(textOf("qa").endsWith("Mine.\n"));
        QCOMPARE(problems(), "");
    }

    void aHandWrittenAgentChangesByOneLine()
    {
        QByteArray text = "---\r\n# why\r\nname: mine\r\ndescription: On: x\r\nmodel: opus\r\nx: [1]\r\n---\r\n\r\nGo.";
        m_box->write(fileOf("mine"), text);
        VERIFY_APPLIES(edit(fileOf("mine"), {{"model", "haiku"}}));
        QCOMPARE(m_box->read(fileOf("mine")), text.replace("opus", "haiku"));
        QVERIFY(!edit(fileOf("mine"), {{"description", ""}}));
        QVERIFY(!edit(fileOf("mine"), {{"name", "cli-developer"}}));
    }

    void aLimitPutsAHandWrittenAgentOnTheTeam()
    {
        const QString text = "---\nname: my-reviewer\ndescription: Reads. Closely.\n---\nGo.\n";
        m_box->write(fileOf("my-reviewer"), text.toUtf8());
        VERIFY_CONTAINS(problems(), "no guard stops it");
        VERIFY_APPLIES(edit(fileOf("my-reviewer"), {{"duty", "reviewer"}, {"never", "a"}}));
        VERIFY_APPLIES(edit(fileOf("my-reviewer"), {{"never", "b"}, {"name", "judge"}}));
        QCOMPARE(textOf("judge"), QString(text).replace("my-reviewer", "judge") + "\nNever touch: b\n");
        QCOMPARE(roster().find("judge")->duty, Duty::Reviewer);
        VERIFY_CONTAINS(m_box->read("CLAUDE.md"), "`judge` (inherit; mid): Reads.");
        QCOMPARE(problems(), "");
        VERIFY_APPLIES(roles::planRetirement(root(), fileOf("judge")));
        QVERIFY(!roster().find("judge") && m_box->exists(".claude/retired-agents/judge.md"));
    }

    void aLimitReachesAPromptThatWasRewritten()
    {
        const QString file = fileOf("cli-developer");
        VERIFY_APPLIES(roles::planRoleEdit(
            root(), {file, {{"never", "vendor/"}}, roles::promptOf(textOf("cli-developer")), "Mine.\n"}));
        QCOMPARE(roles::promptOf(textOf("cli-developer")), "Mine.\n\nNever touch: vendor/\n");
        QCOMPARE(problems(), "");
    }

    void anEditOfThePromptMergesWithOneOnDisk()
    {
        m_box->write(fileOf("mine"), "---\nname: mine\ndescription: x\n---\na\nb\nc\nd\ntheirs\n");
        VERIFY_APPLIES(
            roles::planRoleEdit(root(), {fileOf("mine"), Json::object(), "a\nb\nc\nd\n", "ours\nb\nc\nd\n"}));
        QVERIFY(textOf("mine").endsWith("---\nours\nb\nc\nd\ntheirs\n"));
        QVERIFY(!roles::planRoleEdit(root(), {fileOf("mine"), Json::object(), "a\nb\nc\nd\n", "again\nb\nc\nd\n"}));
    }

    void aDuplicateKeepsThePromptAndCanBeRenamed()
    {
        VERIFY_APPLIES(roles::planDuplicate(root(), fileOf("cli-developer")));
        VERIFY_APPLIES(edit(fileOf("cli-developer-copy"), {{"name", "second"}}));
        QVERIFY(!m_box->exists(fileOf("cli-developer-copy")));
        QCOMPARE(roles::promptOf(textOf("second")),
                 roles::promptOf(textOf("cli-developer")).replace("cli-developer", "second"));
        QCOMPARE(roster().find("second")->level, Level::Senior);
        QCOMPARE(problems(), "");
    }

    void retiringKeepsWhatSomebodyWrote()
    {
        m_box->append(fileOf("cli-developer"), "Mine.\n");
        const auto before = m_box->snapshot();
        VERIFY_APPLIES(roles::planRetirement(root(), fileOf("cli-developer")));
        QCOMPARE(m_box->read(".claude/retired-agents/cli-developer.md"), before[".claude/agents/cli-developer.md"]);
        QVERIFY(!m_box->read("CLAUDE.md").contains("cli-developer"));
        QCOMPARE(problems(), "");
        m_box->muster({"undo"});
        QCOMPARE(m_box->snapshot(), before);
    }

    void aSharedRoleRetiresHereOnlyAndComesBack()
    {
        const QString shared = m_box->home() + "/.claude/agents/scout.md";
        const auto before = m_box->snapshot();
        VERIFY_APPLIES(roles::planRetirement(root(), shared));
        QVERIFY(m_box->exists(shared) && !roster().find("scout"));
        VERIFY_APPLIES(roles::planCatalogRole(root(), "scout"));
        QCOMPARE(m_box->snapshot(), before);
    }

    void anImportIsMendedAndNeverReplacesAFile()
    {
        const QString source = m_box->home() + "/x.md";
        m_box->write(source, "---\nname: Tidy/Up\ndescription: a: b\n  c\n---\nGo.\n");
        VERIFY_APPLIES(roles::planImport(root(), source));
        QVERIFY(check::Survey::of(root()).activeAgent("Tidy/Up")->path.endsWith("/tidy-up.md"));
        QVERIFY(!roles::planImport(root(), source));
        QVERIFY(!roles::planImport(root(), m_box->path("CLAUDE.md")));
    }

    void theMapFollowsTheTeam()
    {
        const auto ownerOf = [this](const QString &file) {
            return (*surfaces::loadSurfaceMap(root()))->ownersOf(file).join('+');
        };
        m_box->write("src/io/a.c", "");
        VERIFY_APPLIES(surfaces::planFirstMap(root()));
        QCOMPARE(problems(), "");
        VERIFY_APPLIES(
            roles::planCustomRole(root(), {{"name", "io"}, {"description", "Reads."}, {"owns", "src/io/**"}}));
        VERIFY_APPLIES(edit(fileOf("io"), {{"name", "disk"}, {"authority", "proposes"}}));
        QCOMPARE(ownerOf("src/io/a.c"), "disk");
        QCOMPARE((*surfaces::loadSurfaceMap(root()))->row("disk")->authority, "proposes");
        VERIFY_APPLIES(surfaces::planAssignment(root(), "src/main.c", false, "mid"));
        QCOMPARE(ownerOf("src/main.c"), "mid");
        QCOMPARE(problems(), "");
        VERIFY_APPLIES(roles::planRetirement(root(), fileOf("disk")));
        VERIFY_CONTAINS(problems(), "src/io/a.c");
    }
};

MUSTER_TEST(RoleChangesTest)

} // namespace muster::test

#include "rolechangestest.moc"
