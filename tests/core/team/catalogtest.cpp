#include "core/markdown/frontmatter.h"
#include "core/staffing/generation/prompts.h"
#include "tests/support/suite.h"

namespace muster::test {

class CatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRoleGivesAWholeAgentFile()
    {
        for (const QString &id : catalog::roleIds()) {
            const Role &role = *catalog::role(id);
            for (const QString &field : {role.title, role.group, role.summary, role.use, role.rules})
                QVERIFY2(!field.isEmpty(), qPrintable(id));

            const auto file = markdown::parseFrontmatter(generation::agentFileText({.name = "p"}, role));
            VERIFY_OK(file);
            QCOMPARE(textAt(file->fields, "name"), id);
            QCOMPARE(textAt(file->fields, "model"), modelOf(role.level));
            VERIFY_CONTAINS(file->body, role.rules);
            QVERIFY2(!file->body.contains("{{"), qPrintable(id));
        }
    }

    void kindsKeepClaudeStuffersRolesAndLevels()
    {
        QStringList lines;
        for (const catalog::Kind &kind : catalog::kinds().mid(0, 10)) {
            QStringList roles;
            for (const QString &id : kind.roles)
                roles.append(id + (catalog::role(id)->level == Level::Senior ? "*" : ""));
            lines.append(kind.name + ": " + roles.join(' '));
        }
        QCOMPARE(lines,
                 QStringList({"cli: cli-developer*", "service: backend-developer* db-engineer",
                              "web: frontend-developer backend-developer* ui-designer",
                              "mobile: app-developer* ui-designer", "game: game-designer* gameplay-programmer* artist",
                              "data: data-engineer* analyst", "infra: site-ops",
                              "library: library-developer* docs-writer", "content: tech-writer editor*", "other: "}));
        QCOMPARE(catalog::kindNames().mid(10), QStringList({"desktop", "firmware", "ml"}));
    }

    void everyPresetNamesOnlyWhatExists()
    {
        for (const catalog::Preset *preset : catalog::presets()) {
            for (const Json &member : preset->bench) {
                QVERIFY2(catalog::role(textAt(member, "role")), member.dump().c_str());
                Role role;
                VERIFY_OK(applyChanges(role, member));
            }
            const QStringList names = Roster({.presetId = preset->id}).names();
            for (const QString &name : preset->ladder + preset->seats.values())
                QVERIFY2(names.contains(name), qPrintable(preset->id + ": " + name));
            for (const QString &id : preset->practices)
                QVERIFY2(catalog::practice(id), qPrintable(id));
            QVERIFY(generation::routingRuleText({.presetId = preset->id}).startsWith("## "));
        }
    }

    void defaultTeamStaysLean()
    {
        QVERIFY(generation::tokensPerTurn({.name = "p", .skills = QStringList(), .roles = {"cli-developer"}}) < 1500);
        QVERIFY(generation::tokensPerTurn({.name = "p", .roles = {"cli-developer"}}) < 2300);
    }
};

MUSTER_TEST(CatalogTest)

} // namespace muster::test

#include "catalogtest.moc"
