#include "core/markdown/frontmatter.h"
#include "core/team/catalog/catalog.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class SkillsTest : public QObject
{
    Q_OBJECT

private slots:
    void skillsFollowTheTeamAndTheStack()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"languages", {"Python"}}}).status, 0);
        const QStringList skills = box.namesIn(".claude/skills");
        QVERIFY(skills.contains("python-patterns") && skills.contains("tdd-loop"));
        QVERIFY(!skills.contains("react-patterns") && !skills.contains("firmware-build"));
    }

    void skillsAndCommandsCanBeChosen()
    {
        const Sandbox box;
        VERIFY_CONTAINS(box.staffWith({{"skills", {"api-desing"}}}).err, "api-design");
        QCOMPARE(box.staffWith({{"skills", {"api-design"}}, {"commands", false}}).status, 0);
        QCOMPARE(box.namesIn(".claude/skills"), QStringList{"api-design"});
        QVERIFY(!box.exists(".claude/commands"));
    }

    void everySkillMeetsTheSpec()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith({{"skills", catalog::skillIds()}}).status, 0);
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
};

MUSTER_TEST(SkillsTest)

} // namespace muster::test

#include "skillstest.moc"
