#include "core/project/changes.h"
#include "core/project/listing.h"
#include "core/project/recoverycopy.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDir>

namespace muster::test {

class ProjectTest : public QObject
{
    Q_OBJECT

    static QStringList rootsOf(const Project &project)
    {
        QStringList roots;
        std::ranges::transform(project.checkouts(), std::back_inserter(roots), &Checkout::root);
        return roots;
    }

    static void addSubmodule(const Sandbox &box)
    {
        box.write("../library/lib.c", "one\n");
        box.gitIn("../library", {"init"});
        box.gitIn("../library", {"add", "."});
        box.gitIn("../library", {"commit", "-m", "One"});
        box.commitAll();
        box.gitIn(".", {"-c", "protocol.file.allow=always", "submodule", "add", box.path("../library"), "vendor/lib"});
        box.commitAll();
    }

private slots:
    void withoutGitItIsItsFolder()
    {
        const Sandbox box;
        box.write("docs/tickets/one/spec.md", "");
        QCOMPARE(rootsOf(Project::around(box.path("docs/tickets/one/spec.md"))), QStringList{box.root()});
    }

    void everyCheckoutSeesTheSameOnes()
    {
        const Sandbox box;
        box.write("service/src/a.go", "");
        box.commitAll();
        box.write("service/.claude/muster.json", "{}");
        const QStringList roots = {box.path("service"), box.addWorktree("../outside") + "/service",
                                   box.addWorktree(".claude/worktrees/agent") + "/service"};
        for (const QString &root : roots) {
            const Project project = Project::around(root + "/src");
            QCOMPARE(project.root(), root);
            QCOMPARE(project.teamRoot(), roots[0]);
            QCOMPARE(rootsOf(project), roots);
            QCOMPARE(project.relativePath(roots[2] + "/src/a.go"), "src/a.go");
            QCOMPARE(project.relativePath(box.path("README.md")), "");
        }
    }

    void besideABareRepositoryTheDefaultBranchIsHome_data()
    {
        QTest::addColumn<QString>("gitDir");
        for (const char *gitDir : {".bare", ".git"})
            QTest::newRow(gitDir) << gitDir;
    }

    void besideABareRepositoryTheDefaultBranchIsHome()
    {
        QFETCH(const QString, gitDir);
        const Sandbox box;
        box.commitAll();
        box.gitIn(".", {"clone", "--bare", ".", "../all/" + gitDir});
        if (gitDir != ".git")
            box.write("../all/.git", "gitdir: ./.bare\n");
        const QString feature = box.addWorktree("../all/feature", "../all");
        const QString main = box.addWorktree("../all/main", "../all");
        QCOMPARE(rootsOf(Project::around(feature)), (QStringList{main, feature}));
        QCOMPARE(Project::around(box.path("../all")).root(), main);
    }

    void aCopyOfARepositoryLeavesTheOriginalsWorktreesAlone()
    {
        const Sandbox box;
        box.commitAll();
        box.addWorktree("../side");
        QCOMPARE(box.run("cp", {"-r", ".", "../copy"}).status, 0);
        QCOMPARE(Project::at(box.path("../copy")).checkouts().size(), 1);
    }

    void aSubmoduleBelongsToTheTeamAboveButAClonedRepositoryDoesNot()
    {
        const Sandbox box;
        addSubmodule(box);
        QCOMPARE(Project::around(box.path("vendor/lib")).root(), box.path("vendor/lib"));
        box.write(".claude/muster.json", "{}");
        QCOMPARE(Project::around(box.path("vendor/lib")).root(), box.root());
        box.gitIn(".", {"clone", "../library", "other"});
        QCOMPARE(Project::around(box.path("other")).root(), box.path("other"));

        const QString side = box.addWorktree("../side", "vendor/lib");
        QCOMPARE(rootsOf(Project::at(side)), (QStringList{box.path("vendor/lib"), side}));
    }

    void aFileIsOneFileInEveryCheckout()
    {
        const Sandbox box;
        box.commitAll();
        const QString report = box.addWorktree("../side") + "/docs/build.md";
        box.write(report, "");
        QCOMPARE(existingCopyOf(box.path("docs/build.md")), report);
        QCOMPARE(existingCopyOf(box.path("docs/review.md")), "");

        VERIFY_OK(RecoveryCopy(report).store({.text = "typed"}));
        box.gitIn(".", {"worktree", "remove", "--force", "../side"});
        QCOMPARE(RecoveryCopy(box.path("docs/build.md")).adopt().value_or(UnsavedText()).text, "typed");
    }

    void gitsVariablesReachNoOtherRepository()
    {
        const Sandbox box;
        box.initRepository();
        const auto config = box.read(".git/config");
        qputenv("GIT_DIR", box.path(".git").toUtf8());
        qputenv("GIT_INDEX_FILE", box.path("leaked").toUtf8());
        const Result<FileList> files = listFiles(box.root());
        qunsetenv("GIT_DIR");
        qunsetenv("GIT_INDEX_FILE");
        VERIFY_OK(files);
        QCOMPARE(box.read(".git/config"), config);
    }

    void lookingAtChangesRunsNoFilter()
    {
        const Sandbox box;
        box.write("a.txt", "one\n");
        addSubmodule(box);
        for (const QString &folder : QStringList{".", "vendor/lib"}) {
            box.write(folder + "/.gitattributes", "*.txt filter=a=b\n*.c filter=long\n");
            for (const char *key : {"filter.a=b.clean", "filter.long.process"})
                box.gitIn(folder, {"config", key, "touch " + box.home() + "/ran; cat"});
            box.gitIn(folder, {"config", "filter.long.required", "true"});
        }
        box.write("a.txt", "two\n");
        box.write("vendor/lib/lib.c", "two\n");
        QCOMPARE(changedPaths(box.project()).value(),
                 (QStringList{".gitattributes", "a.txt", "vendor/lib/.gitattributes", "vendor/lib/lib.c"}));
        QVERIFY(!box.exists(box.home() + "/ran"));
    }

    void aCommitInASubmoduleIsNamedByItsFiles()
    {
        const Sandbox box;
        addSubmodule(box);
        box.write("vendor/lib/lib.c", "two\n");
        box.gitIn("vendor/lib", {"commit", "-am", "Two"});
        QCOMPARE(changedPaths(box.project()).value(), QStringList{"vendor/lib/lib.c"});
        box.commitAll();
        QCOMPARE(changedPaths(box.project()).value(), QStringList());
        QCOMPARE(changedPaths(box.project(), "HEAD~").value(), QStringList{"vendor/lib/lib.c"});
    }

    void worktreesAndSandboxPlaceholdersAreNoChanges()
    {
        const Sandbox box;
        box.commitAll();
        box.addWorktree("trees/side");
        box.write(".bashrc", "");
        box.write("__init__.py", "");
        QVERIFY(QFile::setPermissions(box.path(".bashrc"), QFile::ReadOwner));
        QCOMPARE(changedPaths(box.project()).value(), QStringList{"__init__.py"});
    }
};

MUSTER_TEST(ProjectTest)

} // namespace muster::test

#include "projecttest.moc"
