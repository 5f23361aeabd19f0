#include "tests/core/staffing/detection/project.h"
#include "tests/support/suite.h"

namespace muster::test {

class TestCommandTest : public QObject
{
    Q_OBJECT

    const ProjectFiles m_node = {{"package.json", R"({"scripts": {"test": "vitest"}})"}, {"a.test.js", ""}};

private slots:
    void chooses_data()
    {
        QTest::addColumn<ProjectFiles>("files");
        QTest::addColumn<QString>("command");
        const ProjectFiles go = {{"go.mod", ""}, {"a_test.go", ""}, {"Makefile", "test:\n\tgo test ./..."}};

        QTest::newRow("pnpm") << m_node + ProjectFiles{{"pnpm-lock.yaml", ""}} << "pnpm test";
        QTest::newRow("yarn") << m_node + ProjectFiles{{"yarn.lock", ""}} << "yarn test";
        QTest::newRow("bun") << m_node + ProjectFiles{{"bun.lockb", ""}} << "bun run test";
        QTest::newRow("PHP with a package.json") << m_node
                                                        + ProjectFiles{{"composer.json", "{}"},
                                                                       {"phpunit.xml", ""},
                                                                       {"src/%1.php", ""},
                                                                       {"tests/ATest.php", ""}}
                                                 << "vendor/bin/phpunit";
        QTest::newRow("a task runner comes first") << go << "make test";
        QTest::newRow("unless the pipeline passes it by")
            << go + ProjectFiles{{".gitlab-ci.yml", "script: go test -race ./..."}} << "go test ./...";
        QTest::newRow("npm's placeholder")
            << ProjectFiles{{"package.json", R"({"scripts": {"test": "echo 'Error: no test specified' && exit 1"}})"},
                            {"a.js", ""}}
            << "";
        QTest::newRow("a linter is no suite")
            << ProjectFiles{{"package.json", R"({"scripts": {"test": "eslint ."}})"}, {"a.js", ""}} << "";
        QTest::newRow("pyproject.toml without tests")
            << ProjectFiles{{"pyproject.toml", "[tool.pytest.ini_options]"}, {"a.py", ""}, {"tests/__init__.py", ""}}
            << "";
        QTest::newRow("ctest without tests") << ProjectFiles{{"CMakeLists.txt", "enable_testing()\n# add_test(a)"},
                                                             {"a.c", ""},
                                                             {".github/workflows/ci.yml", "run: ctest"}}
                                             << "";
        QTest::newRow("make test without tests") << ProjectFiles{go[0], go[2], {"a.go", ""}} << "";
        QTest::newRow("a folder's name stays one word")
            << ProjectFiles{{"-a $(b)/go.mod", ""}, {"-a $(b)/a.go", ""}, {"-a $(b)/a_test.go", ""}}
            << "cd './-a $(b)' && go test ./...";
    }

    void chooses()
    {
        QFETCH(ProjectFiles, files);
        QTEST(detectIn(files).testCommand, "command");
    }

    void packagesHaveTheirOwn()
    {
        const detection::Facts facts = detectIn({{"pnpm-lock.yaml", ""},
                                                 {"web/package.json", m_node[0].second},
                                                 {"web/a.test.ts", ""},
                                                 {"api/go.mod", ""},
                                                 {"api/%1.go", ""},
                                                 {"api/a_test.go", ""},
                                                 {"untested/Cargo.toml", ""},
                                                 {"examples/a/package.json", m_node[0].second}});
        QCOMPARE(facts.packages, QList<Package>({{"api", "go test ./..."}, {"web", "pnpm test"}}));
        QCOMPARE(facts.testCommand, "cd api && go test ./...");
    }

    void packagesPastTheLimitAreCounted()
    {
        const detection::Facts facts = detectIn({{"a%1/package.json", m_node[0].second},
                                                 {"b%1/package.json", m_node[0].second},
                                                 {"c%1/package.json", m_node[0].second}});
        QCOMPARE(facts.packages.size(), 40);
        VERIFY_CONTAINS(facts.evidence.value("packages").value(0), "20");
    }
};

MUSTER_TEST(TestCommandTest)

} // namespace muster::test

#include "testcommandtest.moc"
