#include "tests/benchmarks/measure.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace muster::test {

class DetectionBenchmark : public QObject
{
    Q_OBJECT

    // A monorepo in four languages, with 500 files to a package and ten to a folder.
    static void writeMonorepo(const Sandbox &sandbox, int fileCount)
    {
        struct Ecosystem
        {
            QString manifest;
            QByteArray manifestText;
            QString source;
            QString test;
        };
        const QList<Ecosystem> ecosystems = {
            {"package.json", R"({"scripts": {"test": "jest"}, "dependencies": {"react-dom": "1"}})", "view%1.tsx",
             "view%1.test.tsx"},
            {"go.mod", "module example.com/part\n", "handler%1.go", "handler%1_test.go"},
            {"pyproject.toml", "[project]\ndependencies = ['flask']\n", "model%1.py", "test_model%1.py"},
            {"CMakeLists.txt", "add_library(part)\n", "engine%1.cpp", "engine%1.h"},
        };
        const QByteArray code = QByteArray("def test_line(): pass // of code\n").repeated(60);
        sandbox.write("README.md", "# Shop\n\nSells things in the browser.\n");
        sandbox.write(".gitignore", "node_modules/\n*.o\n");
        for (int number = 0; number < fileCount; ++number) {
            const Ecosystem &ecosystem = ecosystems[number / 500 % ecosystems.size()];
            const QString package = QString("packages/part%1/").arg(number / 500);
            const QString name = (number % 5 == 4 ? ecosystem.test : ecosystem.source).arg(number);
            if (number % 500 == 0)
                sandbox.write(package + ecosystem.manifest, ecosystem.manifestText);
            else
                sandbox.write(package + QString("src/area%1/").arg(number / 10) + name, code);
        }
    }

private slots:
    void detectAndPlan_data()
    {
        QTest::addColumn<int>("fileCount");
        QTest::newRow("500") << 500;
        QTest::newRow("50000") << 50'000;
        // Writing and removing these can outlast Qt Test's limit: raise QTEST_FUNCTION_TIMEOUT as well.
        if (qEnvironmentVariableIsSet("MUSTER_HALF_A_MILLION"))
            QTest::newRow("500000") << 500'000;
    }

    void detectAndPlan()
    {
        QFETCH(int, fileCount);
        const Sandbox sandbox;
        writeMonorepo(sandbox, fileCount);
        const QString answers = sandbox.home() + "/answers.json";
        sandbox.write(answers, "{}");
        // The repository lies elsewhere, so that the same files can be timed with it and without.
        const QString repository = sandbox.home() + "/repository";
        sandbox.git({"init", "--separate-git-dir", repository});
        QCOMPARE(sandbox.git({"add", "."}).status, 0);

        const auto staff = [&] { QCOMPARE(sandbox.muster({"--answers", answers, "--dry-run"}).status, 0); };
        const auto list = [&] {
            QCOMPARE(sandbox.git({"--git-dir", repository, "ls-files", "-co", "--exclude-standard"}).status, 0);
        };
        reportRatio(QString("Detect and plan, %L1 files").arg(fileCount), timeSideBySide(staff, list), 0.5);
        for (const char *preset : {"studio", "tiers", "pipeline", "surfaces"}) {
            sandbox.write(answers, toJsonText({{"preset", preset}}).toUtf8());
            reportRatio(QString("Detect and plan, %L1 files, %2").arg(fileCount).arg(preset),
                        timeSideBySide(staff, list), 0.5);
        }
        sandbox.write(answers, "{}");
        QVERIFY(QFile::remove(sandbox.path(".git")));
        reportRatio(QString("Detect and plan, %L1 files, no repository").arg(fileCount), timeSideBySide(staff, list),
                    0.5);
    }
};

MUSTER_TEST(DetectionBenchmark)

} // namespace muster::test

#include "detectionbenchmark.moc"
