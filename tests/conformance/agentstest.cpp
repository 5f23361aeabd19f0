#include "core/team/roster.h"
#include "core/team/teamfile.h"
#include "tests/conformance/claudecode.h"

namespace muster::test::conformance {

class AgentsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_CLAUDE_CODE(); }

    void benchAndEveryCatalogRoleLoadAsIntended()
    {
        const Sandbox box;
        const Json answers = {{"name", "logsieve"},
                              {"description", "Filters logs: fast --- and # safely"},
                              {"test_command", "go test ./..."},
                              {"roles", catalog::roleIds()}};
        QCOMPARE(box.muster({"init"}).status, 0);
        QCOMPARE(box.staff(toJsonText(answers).toUtf8()).status, 0);
        const QList<Role> members = Roster(loadTeam(box.root()).value().value()).members();
        QCOMPARE(members.size(), catalog::roleIds().size());

        Steps steps;
        for (const Role &member : members)
            steps.push_back(agent(member.name, "Say who you are."));
        const Run run = ClaudeCode{box}.play(steps);
        VERIFY_AS_SCRIPTED(run);

        for (const Role &member : members) {
            const Conversation conversation = run.of(member.name);
            VERIFY_CONTAINS(member.name + ' ' + conversation.model(), "claude-" + member.model());
            QCOMPARE(member.name + ": " + conversation.tools().join(' '),
                     member.name + ": " + offeredTools(member).join(' '));
            VERIFY_CONTAINS(conversation.shown(), "You are the " + member.title);
            VERIFY_CONTAINS(conversation.shown(), "## Team");
            VERIFY_CONTAINS(conversation.shown(), "`cli-developer`");
        }
        VERIFY_CONTAINS(run.main().shown(), "conversation is the architect");
    }

private:
    static QStringList offeredTools(const Role &member)
    {
        QStringList tools = member.tools();
        // Claude Code has an agent with a shell search with that.
        if (tools.contains("Bash"))
            tools.removeIf([](const QString &name) { return name == "Grep" || name == "Glob"; });
        tools.sort();
        return tools;
    }
};

MUSTER_TEST(AgentsTest)

} // namespace muster::test::conformance

#include "agentstest.moc"
