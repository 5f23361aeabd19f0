#include "core/base/strings.h"
#include "core/files/read.h"
#include "core/guard/shell/effects.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void judgesCommands();
    void findsWhatBashWrites();
    void refusesWhatCannotBeFollowed_data();
    void refusesWhatCannotBeFollowed();
};

namespace {

// Commands that write only files with names of their own, in the current folder or in "sub".
class CommandMaker
{
public:
    QString script(int depth, bool inSub = false)
    {
        const QString first = command(depth, inSub);
        return m_random.bounded(2) == 0 ? first
                                        : first + pick({"; ", " && ", "\n", " # > no\n"}) + command(depth, inSub);
    }

private:
    QString pick(const QStringList &choices) { return choices[m_random.bounded(int(choices.size()))]; }

    QString file()
    {
        return pick({"f%1", "'a b%1'", "\"q>%1\"", "e\\ \\;%1", "x'y'\"z\"%1", "./é%1", "$'t\\'%1'", "\"$PWD\"/p%1"})
            .arg(++m_files);
    }

    QString command(int depth, bool inSub)
    {
        const QStringList simple = {"echo a > %1",
                                    "echo a>>%1",
                                    "true 2>%1",
                                    "true &>%1",
                                    "echo a | tee %1 >/dev/null",
                                    "touch -- %1",
                                    "cp /dev/null %1",
                                    "v=%1; touch \"$v\"",
                                    "echo %1 '>' no",
                                    "echo \"> no\" 2>&1 %1",
                                    "[[ b > a ]] && : %1",
                                    "env A=1 timeout 9 touch %1",
                                    "{ cat >%1 <<'E'\n> no $(touch no)\nE\n}"};
        if (depth == 0 || m_random.bounded(3) == 0)
            return pick(simple).arg(file());
        const int form = m_random.bounded(3);
        if (form == 0)
            return pick({"bash -c ", "eval "}) + shellQuote(script(depth - 1, inSub));
        if (form == 1 && !inSub)
            return "(cd sub && " + script(depth - 1, true) + ")";
        const QString inner = script(depth - 1, inSub);
        // Bash 5.2 misreads some here-documents inside a substitution.
        const QString substitution = inner.contains("<<") ? "%1" : ": \"$( %1 )\"";
        return pick({"{ %1; }", "( %1 )", "if true; then %1; fi", "for i in 1; do %1; done", "case a in b|a) %1;; esac",
                     substitution})
            .arg(inner);
    }

    QRandomGenerator m_random{5};
    int m_files = 0;
};

} // namespace

void ShellTest::judgesCommands()
{
    const GuardedProject box;
    QVERIFY(QFile::link("src", box.path("link")));
    std::optional<HookCaller> caller;
    QStringList wrong;
    int judged = 0;
    for (const QString &line : readText(MUSTER_SOURCE_DIR "/tests/core/guard/commands.txt").value().split('\n')) {
        if (line.startsWith('[')) {
            const QString type = line.mid(1).section(']', 0, 0);
            caller.emplace(type.isEmpty() ? HookCaller(box) : HookCaller(box).start(type, line.section(']', 1)));
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            ++judged;
            if (caller->bash(line.section(' ', 1).trimmed().replace("\\n", "\n")) != line.section(' ', 0, 0))
                wrong.append(line + " -> " + caller->answer.section("Muster guard", 1).left(90));
        }
    }
    QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join('\n')));
    QVERIFY(judged > 100);
}

void ShellTest::findsWhatBashWrites()
{
    CommandMaker maker;
    for (int round = 0; round < 150; ++round) {
        const Sandbox box;
        QVERIFY(QDir(box.root()).mkdir("sub"));
        const QString command = maker.script(3);
        const Output ran = box.run("bash", {"-c", command});
        QVERIFY2(ran.status == 0, qUtf8Printable(command + '\n' + ran.err));

        const Result<guard::Effects> effects = guard::effectsOf(command, box.root());
        VERIFY_OK(effects);
        QStringList found;
        for (const guard::Write &write : effects->writes) {
            if (write.path != "/dev/null")
                found.append(QDir(box.root()).relativeFilePath(write.path));
        }
        found.sort();
        QVERIFY2(found == box.snapshot().keys(), qUtf8Printable(command + "\nfound " + found.join(", ")));
    }
}

void ShellTest::refusesWhatCannotBeFollowed_data()
{
    QTest::addColumn<QString>("command");
    QTest::newRow("substitutions") << QString("$( ").repeated(50'000);
    QTest::newRow("defaults") << QString("${a:-").repeated(50'000);
    QTest::newRow("wrappers") << QString("env ").repeated(5'000);
    QTest::newRow("doubling") << "a=x; " + QString("a=$a$a; ").repeated(60);
    QTest::newRow("braces") << "echo " + QString("{a,b}''").repeated(60);
    QTest::newRow("recursion") << "a='eval $a; eval $a'; eval $a";
}

void ShellTest::refusesWhatCannotBeFollowed()
{
    QFETCH(QString, command);
    QVERIFY(!guard::effectsOf(command, "/project"));
}

MUSTER_TEST(ShellTest)

} // namespace muster::test

#include "shelltest.moc"
