#include "core/markdown/frontmatter.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <toml++/toml.h>

namespace muster::test {

class ExportTest : public QObject
{
    Q_OBJECT

    static Json fieldsOf(const Sandbox &box, const QString &path)
    {
        const QByteArray bytes = box.read(path);
        if (!path.endsWith(".toml"))
            return markdown::parseFrontmatter(bytes).value().fields;
        Json fields;
        for (const auto &[key, value] : toml::parse(bytes.toStdString()))
            fields[std::string(key.str())] = value.value_or(std::string());
        return fields;
    }

private slots:
    void writesEachToolsFormat_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        const auto row = [](const char *tool, const char *path, const char *pointer, const char *value) {
            QTest::addRow("%s %s", tool, pointer) << tool << path << pointer << value;
        };
        row("agents-md", ".agents/skills/tdd-loop/SKILL.md", "/name", "tdd-loop");
        row("codex", ".codex/agents/reviewer.toml", "/sandbox_mode", "read-only");
        row("codex", ".codex/agents/junior.toml", "/model_reasoning_effort", "low");
        row("gemini", ".gemini/agents/scout.md", "/tools/0", "replace");
        row("gemini", ".gemini/commands/muster/team.toml", "/prompt", "{{args}}");
        row("cursor", ".cursor/agents/reviewer.md", "/readonly", "true");
        row("opencode", ".opencode/agents/scout.md", "/permission/bash", "deny");
        row("opencode", ".opencode/agents/reviewer.md", "/permission/edit/*", "deny");
        row("copilot", ".github/agents/mid.agent.md", "/tools/0", "execute");
        row("windsurf", ".windsurf/rules/qa.md", "/trigger", "model_decision");
        row("plugin", "claude-plugin/agents/junior.md", "/model", "haiku");
    }

    void writesEachToolsFormat()
    {
        QFETCH(QString, tool);
        QFETCH(QString, path);
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        const Sandbox box;
        QCOMPARE(box.staffWith().status, 0);
        const auto before = box.snapshot();
        const Output exported = box.muster({"export", "--to", tool});
        QCOMPARE(exported.status, 0);
        QVERIFY(exported.out.contains("enforce") || exported.out.contains("bind only"));
        VERIFY_CONTAINS(toJsonText(fieldsOf(box, path)[Json::json_pointer(pointer.toStdString())]), value);

        const auto after = box.snapshot();
        QCOMPARE(box.muster({"export", "--to", tool}).status, 0);
        QVERIFY(box.snapshot() == after);
        QCOMPARE(box.muster({"undo"}).status, 0);
        QVERIFY(box.snapshot() == before);
    }

    void editsAndAgentsWrittenByHandGoAlong()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith().status, 0);
        const QByteArray edit = "Quote with ''' or \"\"\", never \\u0041.";
        box.append(".claude/agents/cli-developer.md", edit);
        box.write(".claude/agents/mine.md",
                  "---\nname: My ../Helper\ndescription: Helps: a lot\ntools: Read\n---\nHelp.\n");
        QCOMPARE(box.muster({"export", "--to", "codex"}).status, 0);
        VERIFY_CONTAINS(textAt(fieldsOf(box, ".codex/agents/cli-developer.toml"), "developer_instructions"), edit);
        const Json helper = fieldsOf(box, ".codex/agents/my-helper.toml");
        QCOMPARE(textAt(helper, "description") + ' ' + textAt(helper, "sandbox_mode"), "Helps: a lot read-only");
    }

    void nothingOfTheUsersIsReplaced()
    {
        const Sandbox box;
        QCOMPARE(box.staffWith().status, 0);
        box.write("AGENTS.md", "# Ours\r\n\r\nUse tabs.\r\n");
        box.write(".codex/agents/qa.toml", "name = 'qa'\n");
        QCOMPARE(box.muster({"export", "--to", "codex"}).status, 0);
        box.append(".codex/agents/mid.toml", "model = 'mine'\n");

        QCOMPARE(box.staffWith({{"name", "strainer"}}).status, 0);
        VERIFY_CONTAINS(box.muster({"export", "--to", "codex"}).out, "out of date: .codex/agents/mid.toml");
        QVERIFY(box.read("AGENTS.md").startsWith("# Ours\r\n\r\nUse tabs.\r\n"));
        QCOMPARE(box.read(".codex/agents/qa.toml"), "name = 'qa'\n");
        QVERIFY(box.read(".codex/agents/mid.toml").endsWith("model = 'mine'\n"));
        VERIFY_CONTAINS(box.read(".codex/agents/senior.toml"), "strainer");
    }

    void anOddNameStaysText()
    {
        const Sandbox box;
        const QString name = "a: \"b\" {{x}} --- #";
        QCOMPARE(box.staffWith({{"name", name}}).status, 0);
        QCOMPARE(box.muster({"export", "--to", "plugin,gemini"}).status, 0);
        const Json manifest = parseJson(box.read("claude-plugin/.claude-plugin/plugin.json")).value();
        QCOMPARE(textAt(manifest, "name"), "a-b-x-team");
        QCOMPARE(textAt(manifest["author"], "name"), name);
        VERIFY_CONTAINS(textAt(fieldsOf(box, ".gemini/agents/mid.md"), "description"), name);
    }

    void saysWhatIsWrong()
    {
        const Sandbox box;
        QCOMPARE(box.muster({"export", "--to", "codex"}).status, 1);
        VERIFY_CONTAINS(box.muster({"export", "--to", "codx"}).err, "codex");
        VERIFY_CONTAINS(box.muster({"export"}).err, "windsurf");
        QVERIFY(box.snapshot().isEmpty());
    }
};

MUSTER_TEST(ExportTest)

} // namespace muster::test

#include "exporttest.moc"
