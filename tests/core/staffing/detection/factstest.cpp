#include "tests/core/staffing/detection/project.h"
#include "tests/support/suite.h"

#include <thread>

namespace muster::test {

class FactsTest : public QObject
{
    Q_OBJECT

    const ProjectFiles m_goTool = {
        {"go.mod", "module example.com/logsieve\n"},
        {"main.go", "package main\n"},
        {"main_test.go", "package main\n"},
        {"README.md", "# logsieve\n\nTails and filters logs from several hosts over SSH.\n"}};

private slots:
    void readsASmallTool()
    {
        const detection::Facts facts = detectIn(
            m_goTool
            + ProjectFiles{{"ops/deploy.sh", "ssh root@box"}, {"docs/design.md", "x"}, {"docs/rules.md", "x"}});
        QCOMPARE(facts.name, "logsieve");
        QCOMPARE(facts.description, "Tails and filters logs from several hosts over SSH.");
        QCOMPARE(facts.kind, "cli");
        QCOMPARE(facts.languages, QStringList({"Go", "Shell"}));
        QCOMPARE(facts.docs, QStringList({"README.md", "docs/design.md"}));
        QVERIFY(facts.production);
        QVERIFY(facts.sensitive);
    }

    void ignoredAndGeneratedFilesChangeNothing_data()
    {
        QTest::addColumn<bool>("inGit");
        QTest::newRow("in git") << true;
        QTest::newRow("without git") << false;
    }

    void ignoredAndGeneratedFilesChangeNothing()
    {
        QFETCH(bool, inGit);
        const Sandbox sandbox;
        if (inGit)
            sandbox.git({"init"});
        writeProject(sandbox, m_goTool + ProjectFiles{{".gitignore", "/target\nLibrary/\n"}});
        const QString before = allText(detectIn(sandbox));
        writeProject(sandbox, {{"target/%1.rs", ""},
                               {"Library/%1.cs", ""},
                               {"Library/project.godot", ""},
                               {"node_modules/x/%1.js", ""},
                               {".claude/worktrees/a/%1.py", ""},
                               {"docs/tickets/%1/spec.md", QByteArray(9000, 'x')},
                               {"CLAUDE.md", QByteArray(90000, 'x')},
                               {".github/agents/%1.md", QByteArray(9000, 'x')}});
        QCOMPARE(allText(detectIn(sandbox)), before);
    }

    void oneFileDoesNotMakeAKind_data()
    {
        QTest::addColumn<ProjectFiles>("extra");
        QTest::newRow("Dockerfile") << ProjectFiles{{"Dockerfile", "FROM scratch"}};
        QTest::newRow("compose") << ProjectFiles{{"docker-compose.yml", "services:\n  db:\n"}};
        QTest::newRow("data") << ProjectFiles{{"data/%1.csv", "a,b"}};
        QTest::newRow("games") << ProjectFiles{{"games/list.go", "package games"}};
    }

    void oneFileDoesNotMakeAKind()
    {
        QFETCH(ProjectFiles, extra);
        QCOMPARE(detectIn(m_goTool + extra).kind, "cli");
    }

    void bulkIsNotTheMainLanguage_data()
    {
        QTest::addColumn<ProjectFiles>("extra");
        const QByteArray filler(20'000, '\n');
        QTest::newRow("Qt translations") << ProjectFiles{{"i18n/%1.ts", "<?xml?>\n<!DOCTYPE TS>" + filler}};
        QTest::newRow("migrations") << ProjectFiles{{"db/migrations/%1.sql", filler}};
        QTest::newRow("SQL elsewhere") << ProjectFiles{{"schema/%1.sql", filler}};
        QTest::newRow("generated HTML") << ProjectFiles{{"html/%1.html", "<meta name=\"generator\">" + filler}};
        QTest::newRow("HTML in docs") << ProjectFiles{{"docs/%1.html", filler}};
        QTest::newRow("Gemfile for the docs") << ProjectFiles{{"Gemfile", "gem 'jekyll'"}, {"_config.yml", ""}};
    }

    void bulkIsNotTheMainLanguage()
    {
        QFETCH(ProjectFiles, extra);
        const detection::Facts facts = detectIn(m_goTool + extra);
        QCOMPARE(facts.languages.value(0), "Go");
        QCOMPARE(facts.kind, "cli");
    }

    void cronIsAWholeWord()
    {
        QVERIFY(!detectIn({{"measure.sh", "echo 5 microns"}}).production);
        QVERIFY(detectIn({{"install.sh", "crontab jobs"}}).production);
    }

    void aProjectCanBeTwoThings()
    {
        const detection::Facts facts = detectIn({{"package.json", "{}"},
                                                 {"apps/web/package.json", R"({"dependencies": {"next": "1"}})"},
                                                 {"apps/web/%1.tsx", ""},
                                                 {"apps/phone/package.json", R"({"dependencies": {"expo": "1"}})"},
                                                 {"apps/phone/%1.tsx", ""}});
        QCOMPARE(facts.kind, "web");
        QCOMPARE(facts.alsoKinds, QStringList{"mobile"});
        QCOMPARE(facts.otherKinds.value(0), "mobile");
    }

    void aTemplatesNameAndDescriptionAreNotTaken()
    {
        const detection::Facts facts =
            detectIn({{"pyproject.toml", "[project]\nname = 'my-app'\ndescription = 'Add your description here'"},
                      {"README.md", "Sorts the mail."}});
        QCOMPARE(facts.name, "project");
        QCOMPARE(facts.description, "Sorts the mail.");
    }

    void manifestsReadAlikeHoweverSaved()
    {
        const QByteArray manifest =
            "[package]\nname = \"mole\"\ndescription = \"Digs.\"\n[dependencies]\naxum = \"1\"\n";
        const detection::Facts clean = detectIn({{"Cargo.toml", manifest}});
        QCOMPARE(clean.frameworks, QStringList{"Axum"});
        QCOMPARE(allText(detectIn({{"Cargo.toml", "\xEF\xBB\xBF" + QByteArray(manifest).replace("\n", "\r\n")}})),
                 allText(clean));
    }

    void secretsAreNeverRepeated()
    {
        const Sandbox sandbox;
        sandbox.write(sandbox.home() + "/notes.md", "The code word is hunter2 for now.");
        QVERIFY(QFile::link(sandbox.home() + "/notes.md", sandbox.path("README.md")));
        writeProject(sandbox, {{".env.production", "PASSWORD=hunter2"},
                               {"package.json", "{\"description\": \"Reads postgres://me:hunter2@db/x daily.\", "
                                                R"("scripts": {"test": "KEY=hunter2 jest"}})"},
                               {".github/workflows/ci.yml", "run: TOKEN=hunter2 npm test --token hunter2"},
                               {"deploy.sh", "rsync --password hunter2 a box:b"}});
        const detection::Facts facts = detectIn(sandbox);
        QCOMPARE(facts.testCommand, "npm test");
        QVERIFY(facts.production);
        QVERIFY2(!allText(facts).contains("hunter2"), qPrintable(allText(facts)));
    }

    void runsNothingThatTheRepositoryNames()
    {
        const Sandbox sandbox;
        writeProject(sandbox, m_goTool);
        sandbox.git({"init"});
        sandbox.git({"add", "."});
        sandbox.git({"config", "core.fsmonitor", "touch " + sandbox.path("ran")});
        QCOMPARE(detectIn(sandbox).kind, "cli");
        QVERIFY(!sandbox.exists("ran"));
    }

    void badFilesHideNoOthers()
    {
        const Sandbox sandbox;
        writeProject(sandbox, m_goTool
                                  + ProjectFiles{{"package.json", "{\"name\": "},
                                                 {"composer.json", QByteArray(100'000, '[')},
                                                 {"Cargo.toml", QByteArray("a.").repeated(100'000) + "a = 1"},
                                                 {"pyproject.toml", "project = 3"},
                                                 {"Makefile", ""}});
        sandbox.git({"init"});
        sandbox.git({"add", "."});
        QVERIFY(QFile::remove(sandbox.path("Makefile")));
        QCOMPARE(sandbox.run("mkfifo", {"Makefile"}).status, 0);
        QVERIFY(QFile::link("setup.py", sandbox.path("setup.py")));
        QVERIFY(QFile::link(".", sandbox.path("loop")));
        const detection::Facts facts = detectIn(sandbox);
        QCOMPARE(facts.kind, "cli");
        QCOMPARE(facts.testCommand, "go test ./...");
        QCOMPARE(facts.warnings.size(), 3);
        VERIFY_CONTAINS(facts.warnings.join('\n'), "package.json");
    }

    void theLastOf200000FilesCounts()
    {
        // Entries in git's index alone: the test need not fill the disk.
        const Sandbox sandbox;
        sandbox.git({"init"});
        QByteArray entries;
        for (int number = 0; number < 200'000; ++number)
            entries += "100644 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391\ta/" + QByteArray::number(1'000'000 + number)
                       + ".go\n";
        entries += "100644 e69de29bb2d1d6434b8b29ae775ad8c2e48c5391\tz/z_test.go\n";
        QCOMPARE(sandbox.run("git", {"update-index", "--index-info"}, entries).status, 0);
        sandbox.write("go.mod", "module x");
        const detection::Facts facts = detectIn(sandbox);
        QCOMPARE(facts.testCommand, "go test ./...");
        VERIFY_CONTAINS(facts.evidence.value("languages").value(0), "200001");
    }

    void aFolderThatItsRepositoryIgnoresIsStillRead()
    {
        const Sandbox sandbox;
        sandbox.git({"init"});
        writeProject(sandbox, {{".gitignore", "*"}, {"inner/project.godot", ""}});
        const Result<detection::Facts> facts = detection::detect(sandbox.path("inner"));
        VERIFY_OK(facts);
        QCOMPARE(facts->kind, "game");
    }

    void canBeCancelled()
    {
        const Sandbox sandbox;
        // A git that would list files for an hour.
        sandbox.write("bin/git", "#!/bin/sh\ntouch \"$0.started\"\nexec sleep 3600\n");
        QVERIFY(QFile::setPermissions(sandbox.path("bin/git"), QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray path = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(sandbox.path("bin")) + ':' + path);

        std::stop_source stop;
        const std::jthread canceller([&](const std::stop_token &done) {
            while (!done.stop_requested() && !sandbox.exists("bin/git.started"))
                std::this_thread::yield();
            stop.request_stop();
        });
        const Result<detection::Facts> facts = detection::detect(sandbox.root(), stop.get_token());
        QVERIFY(!facts);
        QCOMPARE(facts.error().code, Error::Cancelled);
    }

    void namesAFolderThatIsNotThere()
    {
        const Sandbox sandbox;
        VERIFY_CONTAINS(errorOf(detection::detect(sandbox.path("nowhere"))), "nowhere");
    }
};

MUSTER_TEST(FactsTest)

} // namespace muster::test

#include "factstest.moc"
