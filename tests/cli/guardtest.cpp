#include "core/files/paths.h"
#include "core/guard/installation.h"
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
    void checkSaysWhetherTheGuardIsAlive();
    void checkSaysWhyTheGuardIsOff_data();
    void checkSaysWhyTheGuardIsOff();
    void hooksOfTheLastReleaseAreReplaced();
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
    const Json own = Json::parse(
        "{\"zebra\": 1, \"hooks\": {\"Notification\": [], \"PreToolUse\": [{\"matcher\": \"Bash\", \"hooks\": "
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
    QVERIFY(shared["hooks"]["PreToolUse"][1] == guard::guardHooks()["PreToolUse"][0]);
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

void GuardTest::checkSaysWhetherTheGuardIsAlive()
{
    const GuardedProject box;
    QVERIFY(box.muster({"check", "--json"}).json()["guard"] == Json({{"on", true}, {"last_ran", nullptr}}));

    QTest::qSleep(20);
    box.write(box.transcriptFolder() + "/s.jsonl", "");
    if (QFileInfo(box.transcriptFolder() + "/s.jsonl").birthTime().isValid())
        VERIFY_CONTAINS(box.muster({"check"}).out, "[guard-silent]");

    HookCaller(box).call({}, {}, "SessionStart");
    VERIFY_CONTAINS(box.muster({"check"}).out, "The guard is on. Claude Code last ran it");
}

void GuardTest::checkSaysWhyTheGuardIsOff_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("key");
    QTest::addColumn<QString>("value");
    QTest::addColumn<QString>("code");
    const QString local = ".claude/settings.local.json";
    QTest::newRow("a missing program") << local << "/env/MUSTER" << "/nowhere/muster" << "guard-off";
    QTest::newRow("another program") << local << "/env/MUSTER" << "/bin/true" << "guard-off";
    QTest::newRow("a wrong type") << kSettings << "/cleanupPeriodDays" << "many" << "settings-ignored";
}

void GuardTest::checkSaysWhyTheGuardIsOff()
{
    QFETCH(const QString, file);
    QFETCH(const QString, key);
    QFETCH(const QString, value);
    QFETCH(const QString, code);
    const GuardedProject box;
    Json settings = Json::parse(box.read(file).toStdString());
    settings[Json::json_pointer(key.toStdString())] = value;
    box.write(file, toJsonText(settings).toUtf8());
    // Where a Muster is on PATH, the hooks fall back on it.
    const Output checked = box.run("env", {"PATH=/nowhere", siblingProgram("muster"), "check", "--json"});
    QCOMPARE(checked.status, 1);
    VERIFY_CONTAINS(checked.out, '"' + code + '"');
    QVERIFY(checked.json()["guard"]["on"] == false);

    const Output staffed = box.staff("{}");
    const bool isOn = box.muster({"check", "--json"}).json()["guard"]["on"] == true;
    QCOMPARE((staffed.out + staffed.err).contains("The guard is off"), !isOn);
    QCOMPARE(isOn, code == "guard-off");
}

void GuardTest::hooksOfTheLastReleaseAreReplaced()
{
    const GuardedProject box;
    const QByteArray current = box.read(kSettings);
    const Json hook = {
        {"type", "command"},
        {"command", R"(for m in "$MUSTER" muster; do command -v "$m" >/dev/null && exec "$m" hook; done; exit 0)"}};
    box.write(kSettings,
              toJsonText({{"hooks", {{"PreToolUse", Json::array({{{"hooks", Json::array({hook})}}})}}}}).toUtf8());
    VERIFY_CONTAINS(box.muster({"check"}).out, "staff the project again");
    HookCaller lead(box);
    QCOMPARE(lead.call({}, {}, "SessionStart"), "warned");
    VERIFY_CONTAINS(lead.answer, "staff the project again");
    QCOMPARE(box.staff("{}").status, 0);
    QCOMPARE(box.read(kSettings), current);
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
