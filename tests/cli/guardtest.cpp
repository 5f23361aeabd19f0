#include "core/files/paths.h"
#include "core/staffing/generation/hooks.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"

namespace muster::test {

class GuardTest : public QObject
{
    Q_OBJECT

private slots:
    void hooksJoinTheUsersSettingsAndLeaveAgain();
    void badSettingsAreRefusedUntouched_data();
    void badSettingsAreRefusedUntouched();
    void hookAnswersAndTheLogShowsIt();
    void checkSuitsCi();
    void diffGroupsByOwner();
    void diffHoldsABuilderToItsTicket();
};

namespace {

const QString kSettings = ".claude/settings.json";

void writeSurfaces(const Sandbox &box)
{
    box.write("docs/AGENT-SURFACES.md",
              "```roster\napi builder planned proposes\nweb builder planned\naudit reviewer planned\n```\n"
              "```surface:api\napi/**\n```\n```surface:web\nweb/**\n```\n```surface:orchestrator\ndocs/**\n```\n");
    box.write("api/a.go", "package api\n");
    box.write("web/a.js", "export {}\n");
    box.commitAll();
}

} // namespace

void GuardTest::hooksJoinTheUsersSettingsAndLeaveAgain()
{
    const Sandbox box;
    box.initRepository();
    const Json own =
        Json::parse("{\"zebra\": 1, \"hooks\": {\"Stop\": [], \"PreToolUse\": [{\"matcher\": \"Bash\", \"hooks\": "
                    "[{\"type\": \"command\", \"command\": \"lint\"}]}]}, \"apple\": [\"é\"]}");
    const QByteArray original =
        "\xEF\xBB\xBF" + QByteArray::fromStdString(own.dump(1, '\t') + '\n').replace("\n", "\r\n");
    box.write(kSettings, original);
    QCOMPARE(box.staffWith().status, 0);
    const auto staffed = box.snapshot();
    QCOMPARE(box.staff("{}").status, 0);
    QCOMPARE(box.snapshot(), staffed);

    const Json shared = Json::parse(box.read(kSettings).toStdString());
    QCOMPARE(shared.begin().key(), "zebra");
    QCOMPARE(shared["hooks"]["PreToolUse"].size(), 2U);
    QVERIFY(shared["hooks"]["PreToolUse"][0] == own["hooks"]["PreToolUse"][0]);
    QVERIFY(shared["hooks"]["PreToolUse"][1] == generation::guardHooks()["PreToolUse"][0]);
    QVERIFY(!box.read(kSettings).contains(siblingProgram("muster").toUtf8()));
    VERIFY_CONTAINS(box.read(".claude/settings.local.json"), siblingProgram("muster"));
    QCOMPARE(box.git({"check-ignore", ".claude/settings.local.json"}).status, 0);

    QCOMPARE(box.staff("{\"guard\": false}").status, 0);
    QCOMPARE(box.read(kSettings), original);
    QCOMPARE(box.read(".claude/settings.local.json"), "{}\n");
}

void GuardTest::badSettingsAreRefusedUntouched_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("trailing comma") << QByteArray("{\"a\": 1,}");
    QTest::newRow("a list") << QByteArray("[]");
    QTest::newRow("hooks as a list") << QByteArray("{\"hooks\": []}");
    QTest::newRow("an event as an object") << QByteArray("{\"hooks\": {\"PreToolUse\": {}}}");
    QTest::newRow("Latin-1") << QByteArray("{\"a\": \"caf\xE9\"}");
}

void GuardTest::badSettingsAreRefusedUntouched()
{
    QFETCH(QByteArray, text);
    const Sandbox box;
    box.write(kSettings, text);
    const Output staffed = box.staffWith();
    QCOMPARE(staffed.status, 2);
    VERIFY_CONTAINS(staffed.err, kSettings);
    QCOMPARE(box.snapshot().values(), {text});
}

void GuardTest::hookAnswersAndTheLogShowsIt()
{
    const GuardedProject box;
    const HookCaller reviewer = HookCaller(box).start("reviewer", "docs/tickets/one");
    const auto ask = [&](const char *command) {
        return box.muster({"hook"},
                          toJsonText(reviewer.inputFor("PreToolUse", "Bash", {{"command", command}})).toUtf8());
    };
    const Output allowed = ask("ls");
    QCOMPARE(allowed.status, 0);
    QCOMPARE(allowed.out + allowed.err, "");
    QCOMPARE(textAt(ask("rm src/a.go").json()["hookSpecificOutput"], "permissionDecision"), "deny");

    VERIFY_CONTAINS(box.muster({"guard", "log"}).out, "src/a.go");
    QCOMPARE(textAt(box.muster({"guard", "log", "--json"}).json()["denials"][0], "ticket"), "one");
}

void GuardTest::checkSuitsCi()
{
    const Sandbox box;
    QCOMPARE(box.muster({"guard", "check"}).status, 2);
    writeSurfaces(box);
    const Output sound = box.muster({"guard", "check"});
    QCOMPARE(sound.status, 0);
    VERIFY_CONTAINS(sound.out, "Agent surfaces passed.");

    box.write("Makefile", "");
    const Output failed = box.muster({"guard", "check"});
    QCOMPARE(failed.status, 1);
    VERIFY_CONTAINS(failed.err, "✗ unowned:");
    QCOMPARE(listAt(box.muster({"guard", "check", "--json"}).json()["problems"][0], "files"), {"Makefile"});
}

void GuardTest::diffGroupsByOwner()
{
    const Sandbox box;
    writeSurfaces(box);
    box.write("api/new é/b.go", "");
    box.write("docs/tickets/one/build.md", "");
    const Output clean = box.muster({"guard", "diff", "api"});
    QCOMPARE(clean.status, 0);
    VERIFY_CONTAINS(clean.out, "!!");
    QCOMPARE(box.muster({"guard", "diff", "audit"}).status, 1);

    QCOMPARE(box.git({"mv", "web/a.js", "api/a.js"}).status, 0);
    box.write("new/folder/c", "");
    const Output strayed = box.muster({"guard", "diff", "api"});
    QCOMPARE(strayed.status, 1);
    VERIFY_CONTAINS(strayed.err, "belongs to web — HANDOFF:\n      web/a.js\n");
    VERIFY_CONTAINS(strayed.err, "belongs to (unowned) — HANDOFF:\n      new/folder/c\n");

    box.commitAll();
    QCOMPARE(box.muster({"guard", "diff", "api"}).status, 0);
    QCOMPARE(box.muster({"guard", "diff", "api", "--base", "HEAD~", "--json"}).json()["violations"].size(), 2U);
    for (const QStringList &words :
         QList<QStringList>{{"orchestrator"}, {"mid"}, {"api", "--base", "nowhere"}, {"api", "--ticket", "none"}})
        QCOMPARE(box.muster(QStringList{"guard", "diff"} + words).status, 2);
}

void GuardTest::diffHoldsABuilderToItsTicket()
{
    const GuardedProject box;
    const QStringList diff = {"guard", "diff", "mid", "--ticket", "one"};
    box.append("src/a.go", "more\n");
    box.write("src/new/x.go", "");
    QCOMPARE(box.muster(diff).status, 0);
    box.append("tests/a_test.go", "more\n");
    QCOMPARE(box.muster(diff).status, 1);
    box.write("docs/tickets/one/tests.md", "## Tests: qa\nVerdict: WRITTEN\n");
    QCOMPARE(box.muster(diff).status, 0);
    QVERIFY(QFile::remove(box.path("src/b.go")));
    VERIFY_CONTAINS(box.muster(diff).err, "src/b.go");
}

MUSTER_TEST(GuardTest)

} // namespace muster::test

#include "guardtest.moc"
