#include "core/guard/surfacecheck.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class SurfaceTest : public QObject
{
    Q_OBJECT

private slots:
    void lastMatchWins();
    void soundMapPasses_data();
    void soundMapPasses();
    void findsFault_data();
    void findsFault();
    void idlePatternIsOnlyANote();
};

namespace {

const char *const kSoundMap = "# Surfaces\n"
                              "```roster\n"
                              "# name class status\n"
                              "api builder installed proposes\n"
                              "web builder planned\n"
                              "audit reviewer installed\n"
                              "```\n"
                              "```surface:api\n"
                              "src/**\n"
                              "!src/web/**\n"
                              "```\n"
                              "```surface:web\n"
                              "src/web/**\n"
                              "```\n"
                              "```surface:orchestrator\n"
                              "docs/*.md\n"
                              ".claude/agents/**\n"
                              "```\n";

guard::SurfaceReport checkProjectWith(const QByteArray &map, const QString &file = {}, const QByteArray &bytes = {})
{
    const Sandbox box;
    for (const char *path : {"src/a.go", "src/web/a b.js", ".claude/agents/api.md", ".claude/agents/audit.md",
                             ".claude/muster.json", "docs/tickets/one/spec.md"})
        box.write(path, "x\n");
    box.write(surfaces::kSurfaceMapFile, map);
    if (!file.isEmpty())
        box.write(file, bytes);
    return guard::checkSurfaces(box.root(), surfaces::loadSurfaceMap(box.root()).value().value(),
                                listFiles(box.root()).value());
}

} // namespace

void SurfaceTest::lastMatchWins()
{
    const Result<surfaces::SurfaceMap> map = surfaces::parseSurfaceMap(kSoundMap);
    VERIFY_OK(map);
    QCOMPARE(map->ownersOf("src/a.go"), QStringList{"api"});
    QCOMPARE(map->ownersOf("src/web/a.js"), QStringList{"web"});
    QCOMPARE(map->ownersOf("Makefile"), QStringList());
    QVERIFY(map->row("api")->isGated());
    QCOMPARE(map->row("audit")->line, 6);
}

void SurfaceTest::soundMapPasses_data()
{
    const QByteArray map = kSoundMap;
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("plain") << map;
    QTest::newRow("CRLF and a mark") << "\xEF\xBB\xBF" + QByteArray(map).replace("\n", "\r\n");
    QTest::newRow("tabs and blank rows") << QByteArray(map).replace(" builder ", "\tBuilder\t").replace("\n", " \n\n");
    QTest::newRow("an example") << map + "````\n```surface:api\n**\n```\n````\n\n  ```surface:web\n  **\n  ```\n";
}

void SurfaceTest::soundMapPasses()
{
    QFETCH(QByteArray, text);
    const guard::SurfaceReport report =
        checkProjectWith(text, "docs/DECISION-LOG.md", "## D1\n```\n## D1\n```\n## D10");
    QVERIFY2(report.problems.isEmpty(), qUtf8Printable(report.problems.value(0).message));
    QCOMPARE(report.fileCounts["api"], 1);
    QCOMPARE(report.fileCounts["orchestrator"], 4);
}

void SurfaceTest::findsFault_data()
{
    QTest::addColumn<QByteArray>("map");
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("code");
    QTest::addColumn<int>("line");
    const QByteArray sound = kSoundMap;
    const auto edited = [&](const char *from, const char *to) { return QByteArray(sound).replace(from, to); };
    QTest::newRow("overlap") << edited("!src/web/**", "#") << "" << "overlap" << 13;
    QTest::newRow("unowned") << sound << "Makefile" << "unowned" << 0;
    QTest::newRow("charter without a row") << sound << ".claude/agents/new.md" << "charter" << 0;
    QTest::newRow("planned with a charter") << sound << ".claude/agents/web.md" << "charter" << 5;
    QTest::newRow("installed without one") << edited("planned", "installed") << "" << "charter" << 5;
    QTest::newRow("reviewer's surface") << sound + "```surface:audit\nx\n```\n" << "" << "reviewer-surface" << 19;
    QTest::newRow("gated reviewer") << edited("reviewer installed", "reviewer installed escalates") << ""
                                    << "authority" << 6;
    QTest::newRow("gated, no surface") << edited("# name class status", "idle builder planned proposes") << ""
                                       << "authority" << 3;
    QTest::newRow("decision") << sound << "docs/DECISION-LOG.md" << "decision" << 3;
    QTest::newRow("class") << edited("web builder", "web bulder") << "" << "map-syntax" << 5;
    QTest::newRow("short row") << edited("builder planned", "builder") << "" << "map-syntax" << 5;
    QTest::newRow("row twice") << edited("web builder", "api builder") << "" << "map-syntax" << 5;
    QTest::newRow("surface twice") << sound + "```surface:web\nx\n```\n" << "" << "map-syntax" << 19;
}

void SurfaceTest::findsFault()
{
    QFETCH(QByteArray, map);
    QFETCH(QString, file);
    const guard::SurfaceReport report = checkProjectWith(map, file, "## D1: a\n## D2: b\n### D1: c\n");
    QCOMPARE(report.failures(), 1);
    QTEST(report.problems.first().code, "code");
    QTEST(report.problems.first().line, "line");
}

void SurfaceTest::idlePatternIsOnlyANote()
{
    const guard::SurfaceReport report = checkProjectWith(QByteArray(kSoundMap).replace("docs/*.md", "docs/*\nci/**"));
    QCOMPARE(report.failures(), 0);
    QCOMPARE(report.problems.size(), 1);
    QCOMPARE(report.problems.first().line, 17);
}

MUSTER_TEST(SurfaceTest)

} // namespace muster::test

#include "surfacetest.moc"
