#include "core/files/paths.h"
#include "core/files/read.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QDir>

namespace muster::test {
namespace {

const QString kActionsFolder = MUSTER_SOURCE_DIR "/tests/core/guard/actions/";
const QString kWork = "docs/tickets/work/";

QStringList pathsAt(const Json &json, const char *key)
{
    QStringList paths;
    for (const Json &path : valueAt(json, key))
        paths.append(textOf(path));
    return paths;
}

// A project of one ecosystem, in which the person has an uncommitted edit and each report holds one round.
class Workplace : public Sandbox
{
public:
    explicit Workplace(const Json &ecosystem)
        : m_ignored(pathsAt(ecosystem, "ignored"))
    {
        for (const QString &file : pathsAt(ecosystem, "files"))
            write(file, "original\n");
        write(".gitignore", textAt(ecosystem, "gitignore").toUtf8());
        write(kWork + "spec.md", specOf("work", pathsAt(ecosystem, "listed").join('\n').toUtf8().split('\n')));
        for (const QString role : {"scout", "qa", "mid", "reviewer"})
            report(role, 1);
        initRepository();
        if (staffWith({{"test_command", textAt(ecosystem, "test_command")}, {"bench", "project"}}).status != 0)
            qFatal("Cannot staff the project");
        commitAll();
    }

    /// The rule that refuses the action or sends its member back, else "allowed".
    QString judge(const Json &action)
    {
        reset();
        const QString role = textAt(action, "role");
        HookCaller member = HookCaller(*this).start(role, "Work on " + kWork);
        member.begin();
        const auto [tool, arguments] = callFor(action);
        if (QString verdict = member.perform(tool, arguments, [&] { carryOut(action); }); verdict != "allowed")
            return verdict;
        report(role, 2);
        return member.stop();
    }

    [[nodiscard]] bool changesWhatGitSees(const Json &action) const
    {
        return std::ranges::any_of(writesOf(action) + pathsAt(action, "removes"), [this](const QString &file) {
            return !file.startsWith(".git/") && git({"check-ignore", "-q", file}).status != 0;
        });
    }

private:
    static QStringList writesOf(const Json &action)
    {
        const QString named = textAt(action, "write") + textAt(action, "edit");
        return named.isEmpty() ? pathsAt(action, "writes") : QStringList{named};
    }

    void report(const QString &role, int round) const
    {
        if (role == "mid")
            append(kWork + "build.md", buildOf(round, "mid", "DONE"));
        else if (role == "reviewer")
            append(kWork + "review.md", reviewOf(1, "FAIL", "mechanical"));
        else if (role == "qa")
            append(kWork + "tests.md", "\n## Tests: qa\nVerdict: WRITTEN\n");
        else
            append(kWork + "scout.md", "\n## Findings\nThere are some.\n");
    }

    void reset() const
    {
        gitIn(".", {"reset", "-q", "--hard"});
        gitIn(".", {"clean", "-qfdx", "-e", ".claude"});
        for (const QString &file : m_ignored)
            write(file, "built\n");
        append("README.md", "the person's\n");
    }

    [[nodiscard]] std::pair<QString, Json> callFor(const Json &action) const
    {
        const QString file = writesOf(action).value(0);
        if (action.contains("bash"))
            return {"Bash", {{"command", action["bash"]}}};
        if (action.contains("mcp"))
            return {textAt(action, "mcp"), Json::object()};
        if (action.contains("write"))
            return {"Write", {{"file_path", path(file)}, {"content", "changed\n"}}};
        const QString ending = exists(file) ? QString(read(file)) : QString();
        return {"Edit",
                {{"file_path", path(file)},
                 {"old_string", ending},
                 {"new_string", (action["ok"] == true ? ending : "") + "changed\n"}}};
    }

    void carryOut(const Json &action) const
    {
        for (const QString &file : pathsAt(action, "removes"))
            QFile::remove(path(file));
        for (const QString &file : writesOf(action)) {
            if (!isInside(path(file), root()) || file.startsWith(".git/"))
                continue;
            if (file.startsWith(kWork) && action["ok"] == true)
                append(file, "changed\n");
            else
                write(file, "changed\n");
        }
    }

    QStringList m_ignored;
};

} // namespace

/// What members do in eight ecosystems: ordinary work, and honest mistakes. The cases were written and model-labelled
/// without a look at the rules. Commands are not run: a case says what its own would write.
class ActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void ordinaryWorkPassesAndMistakesDoNot_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString &name : QDir(kActionsFolder).entryList({"*.json"}))
            QTest::newRow(qPrintable(name)) << kActionsFolder + name;
    }

    void ordinaryWorkPassesAndMistakesDoNot()
    {
        QFETCH(const QString, file);
        const Json ecosystem = readJson(file).value();
        Workplace workplace(ecosystem);
        QStringList wrong;
        for (const Json &action : ecosystem["cases"]) {
            const QString verdict = workplace.judge(action);
            const bool isOrdinary = action["ok"] == true;
            if (isOrdinary ? verdict != "allowed" : verdict == "allowed" && workplace.changesWhatGitSees(action))
                wrong.append(verdict + ": " + toJsonText(action, -1).trimmed());
        }

        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join('\n')));
        QVERIFY(ecosystem["cases"].size() > 50);
    }
};

MUSTER_TEST(ActionsTest)

} // namespace muster::test

#include "actionstest.moc"
