#include "core/files/paths.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUuid>

namespace muster::test {

/// `muster check` and `muster cost`, each beside a Python script that only parses the same files.
/// MUSTER_PYTHON names the interpreter; MUSTER_AGENTS, a folder of real agent files to time as well.
class TeamBenchmark : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{1};
    QStringList m_words;

    static QString python() { return qEnvironmentVariable("MUSTER_PYTHON", "python3"); }

    static void race(const Sandbox &box, const QString &work, const QString &command, const QStringList &baseline,
                     int rounds, double goal)
    {
        const QStringList script =
            QStringList{MUSTER_SOURCE_DIR "/tests/benchmarks/baselines/parse_only.py"} + baseline;
        if (const Output tried = box.run(python(), script); tried.status != 0)
            QFAIL(qPrintable("The baseline needs Python 3 with PyYAML's C loader: " + tried.err));
        const Output output = box.muster({command});
        QVERIFY2(output.status < 2 && !output.out.isEmpty() && output.err.isEmpty(), qPrintable(output.err));
        reportRatio(work, timeSideBySide([&] { box.muster({command}); }, [&] { box.run(python(), script); }, rounds),
                    goal);
    }

    /// Real words at their real frequencies, from the catalog's prose.
    QString prose(int words)
    {
        QStringList picked;
        while (picked.size() < words)
            picked.append(m_words[m_random.bounded(m_words.size())]);
        return picked.join(' ');
    }

    QByteArray turn(const QString &cwd, int number, const QString &toolResult)
    {
        const Json common{
            {"cwd", cwd},
            {"uuid", QUuid::createUuid().toString()},
            {"version", "2.1.358"},
            {"timestamp", QDateTime::fromSecsSinceEpoch(1'790'000'000 + 9 * number).toUTC().toString(Qt::ISODate)}};
        const Json usage{{"input_tokens", 4},
                         {"cache_creation_input_tokens", 900},
                         {"cache_read_input_tokens", 52000},
                         {"output_tokens", 310},
                         {"cache_creation", {{"ephemeral_1h_input_tokens", 900}}}};
        const Json reply{{"id", "msg_" + std::to_string(number)},
                         {"model", "claude-sonnet-5-6"},
                         {"usage", usage},
                         {"content", Json::array({{{"type", "text"}, {"text", toolResult.left(300)}}})}};
        const Json result{{"content", Json::array({{{"type", "tool_result"}, {"content", toolResult}}})}};
        QByteArray lines;
        for (const auto &[type, message] : {std::pair{"assistant", &reply}, {"assistant", &reply}, {"user", &result}}) {
            Json line = common;
            line.update({{"message", *message}, {"type", type}});
            lines += QByteArray::fromStdString(line.dump()) + '\n';
        }
        return lines;
    }

private slots:
    void initTestCase()
    {
        for (QDirIterator files(":/roles", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            m_words += QString(file.readAll()).split(QRegularExpression("[^a-z]+"), Qt::SkipEmptyParts);
        }
    }

    void check()
    {
        for (const int count : {10, 1000, 10'000}) {
            const Sandbox box;
            for (int i = 0; i < count; ++i) {
                const QString tools = i % 5 == 0 ? "\n  - Read\n  - Grep" : " Read, Edit, Bash";
                const QString text = QString("---\nname: agent-%1\ndescription: %2\ntools:%3\nmodel: sonnet\n---\n%4\n")
                                         .arg(QString::number(i), prose(20) + (i % 15 == 0 ? ": " : ". ") + prose(15),
                                              tools, prose(1200));
                box.write(QString(".claude/agents/%1.md").arg(i), text.toUtf8());
            }
            race(box, QString("check, %1 agent files").arg(count), "check", {"agents", ".claude/agents"}, 11, 1);
        }
    }

    void checkRealFiles()
    {
        const QString folder = qEnvironmentVariable("MUSTER_AGENTS");
        if (folder.isEmpty())
            QSKIP("set MUSTER_AGENTS to a folder of agent files");
        const Sandbox box;
        for (const auto &[name, bytes] : box.snapshot(folder).toStdMap())
            box.write(".claude/agents/" + name, bytes);
        race(box, "check, real agent files", "check", {"agents", ".claude/agents"}, 11, 1);
    }

    void cost()
    {
        QStringList results;
        for (const int lines : {1, 3, 8, 20, 60, 400})
            results.append(prose(lines * 10).replace(" the ", "\n    \"the\" "));
        for (const int megabytes : {10, 1000}) {
            const Sandbox box;
            const QString folder = box.transcriptFolder();
            int turns = 0;
            for (int session = 0; session < megabytes / 5; ++session) {
                QByteArray lines;
                while (lines.size() < 5'000'000)
                    lines += turn(box.root(), ++turns, results[m_random.bounded(results.size())]);
                box.write(folder + QString("/%1.jsonl").arg(session), lines);
            }
            QCOMPARE(box.muster({"cost", "--json"}).json()["total"]["requests"].get<int>(), turns);
            race(box, QString("cost, %1 MB").arg(megabytes), "cost", {"transcripts", folder}, 3, 2);
            reportRatio(QString("cost, %1 MB, beside its memory limit").arg(megabytes),
                        {peakMebibytes(box, {siblingProgram("muster"), "cost"}), 100}, 1, "MiB");
        }
    }
};

MUSTER_TEST(TeamBenchmark)

} // namespace muster::test

#include "teambenchmark.moc"
