#include "core/files/paths.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace muster::test {

class GuardBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void hook_data();
    void hook();
    void check_data();
    void check();
};

namespace {

constexpr int kSurfaceCount = 25;
constexpr int kHookRounds = 41;

// With an empty environment but for the home, since Node's start depends much on its variables.
QString runBare(const Sandbox &box, const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcessEnvironment environment;
    environment.insert("HOME", box.home());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0
               ? process.readAllStandardOutput()
               : "failed";
}

void writeSurfacedFiles(const Sandbox &box, int fileCount)
{
    QString roster;
    QString surfaces;
    for (int i = 0; i < kSurfaceCount; ++i) {
        roster += QString("team%1 builder planned\n").arg(i);
        surfaces +=
            QString("```surface:team%1\npackages/part%1/**\ntools/*/part%1-*.sh\n!**/*.md\n!**/generated/**\n```\n")
                .arg(i);
    }
    box.write("docs/AGENT-SURFACES.md",
              ("```roster\n" + roster + "```\n" + surfaces + "```surface:orchestrator\n**/*.md\n**/generated/**\n```\n")
                  .toUtf8());
    for (int i = 0; i < fileCount; ++i)
        box.write(QString("packages/part%1/%2/area%3/file%4.%5")
                      .arg(i / 10 % kSurfaceCount)
                      .arg(i % 50 == 0 ? "generated" : "src")
                      .arg(i / 10)
                      .arg(i)
                      .arg(i % 20 == 1 ? "md" : "ts"),
                  "");
}

} // namespace

void GuardBenchmark::hook_data()
{
    QTest::addColumn<QString>("preset");
    QTest::addColumn<QString>("builder");
    QTest::addColumn<QString>("reviewer");
    QTest::addColumn<int>("ticketCount");
    QTest::addColumn<int>("worktreeCount");
    QTest::newRow("ladder") << "ladder" << "mid" << "reviewer" << 0 << 0;
    QTest::newRow("ladder, 5,000 tickets and 50,000 files") << "ladder" << "mid" << "reviewer" << 5000 << 0;
    QTest::newRow("ladder, five worktrees with older specs") << "ladder" << "mid" << "reviewer" << 0 << 5;
    QTest::newRow("studio") << "studio" << "engineer" << "coordinator" << 0 << 0;
    QTest::newRow("tiers") << "tiers" << "intern-engineer" << "code-reviewer" << 0 << 0;
    QTest::newRow("pipeline") << "pipeline" << "developer" << "reviewer" << 0 << 0;
    QTest::newRow("surfaces") << "surfaces" << "core-builder" << "auditor" << 0 << 0;
}

void GuardBenchmark::hook()
{
    QFETCH(QString, preset);
    QFETCH(QString, builder);
    QFETCH(QString, reviewer);
    QFETCH(int, ticketCount);
    QFETCH(int, worktreeCount);
    const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty())
        QSKIP("Needs node on PATH");
    const GuardedProject box(Json{{"preset", preset}, {"roles", Json::array()}});
    for (int i = 0; i < ticketCount; ++i) {
        box.writeSpec(QString("ticket-%1").arg(i), {"src/a.go"});
        box.append("docs/tickets/LOG.md", QString("| 2026-01-01 | ticket-%1 | mid | none | PASS |\n").arg(i).toUtf8());
    }
    if (ticketCount > 0)
        writeSurfacedFiles(box, 10 * ticketCount);
    for (int i = 0; i < worktreeCount; ++i) {
        box.addWorktree(QString("../tree-%1").arg(i));
        box.append("docs/tickets/one/spec.md", "More.\n");
        box.commitAll();
    }
    const QString parser = box.home() + "/parse.js";
    box.write(parser, "JSON.parse(require('fs').readFileSync(0, 'utf8'));");

    const auto measure = [&](const QString &work, const HookCaller &caller, const QString &tool, const Json &arguments,
                             bool denied) {
        const QByteArray input = toJsonText(caller.inputFor("PreToolUse", tool, arguments), -1).toUtf8();
        const auto ours = [&] {
            const QString answer = runBare(box, siblingProgram("muster"), {"hook"}, input);
            QVERIFY2(denied ? answer.contains(R"("deny")") : answer.isEmpty(), qPrintable(answer));
        };
        const auto baseline = [&] { QCOMPARE(runBare(box, node, {parser}, input), ""); };
        reportRatio(QString("Hook, %1: %2").arg(QTest::currentDataTag(), work),
                    timeSideBySide(ours, baseline, kHookRounds), 3);
    };
    const QString prompt = "See docs/tickets/one/.";
    const HookCaller building = HookCaller(box).start(builder, prompt);
    const HookCaller reviewing = HookCaller(box).start(reviewer, prompt);
    measure("a builder's write", building, "Write", {{"file_path", "src/a.go"}, {"content", QString(4000, 'x')}},
            false);
    measure("a reviewer's tests", reviewing, "Bash", {{"command", "go test ./... 2>&1 | tail -20"}}, false);
    measure("a denied command", reviewing, "Bash", {{"command", "cd src && sed -i s/a/b/ a.go"}}, true);
    measure("a spawn", HookCaller(box), "Agent", {{"subagent_type", builder}, {"prompt", prompt}}, false);
}

void GuardBenchmark::check_data()
{
    QTest::addColumn<int>("fileCount");
    for (const int fileCount : {5'000, 50'000})
        QTest::addRow("%d", fileCount) << fileCount;
}

void GuardBenchmark::check()
{
    QFETCH(int, fileCount);
    const Sandbox box;
    writeSurfacedFiles(box, fileCount);
    box.git({"init"});
    QCOMPARE(box.git({"add", "."}).status, 0);
    const auto ours = [&] { QCOMPARE(box.muster({"guard", "check"}).status, 0); };
    const auto list = [&] { QCOMPARE(box.git({"ls-files", "-co", "--exclude-standard"}).status, 0); };
    reportRatio(QString("guard check, %L1 files and %2 surfaces").arg(fileCount).arg(kSurfaceCount),
                timeSideBySide(ours, list), 1.0 / 3);
}

MUSTER_TEST(GuardBenchmark)

} // namespace muster::test

#include "guardbenchmark.moc"
