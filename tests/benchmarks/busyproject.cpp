#include "tests/benchmarks/busyproject.h"

#include "tests/benchmarks/manytickets.h"

#include <QTextStream>

namespace muster::test {
namespace {

QString sourcePath(int number)
{
    return QString("src/area%1/part%2/file%3.go").arg(number / 1000).arg(number / 20).arg(number);
}

QString sentenceOf(int seed)
{
    return proseOf(70, seed).simplified().replace("**", "").replace('.', "");
}

} // namespace

BusyProject::BusyProject(int tickets)
{
    for (int number = 0; number < 10 * tickets; ++number)
        write(sourcePath(number), "package part\n");
    write("go.mod", "module example.com/busy\n");
    for (int number = 0; number < tickets / 10; ++number)
        write(QString(".claude/agents/helper-%1.md").arg(number),
              QString("---\nname: helper-%1\ndescription: Use for area%1 topic%2, %3\ntools: Read, Grep\n---\n%4")
                  .arg(QString::number(number), QString::number(number % 37), sentenceOf(number), proseOf(3000, number))
                  .toUtf8());
    writeManyTickets(*this, tickets);
    const Json practices{{"surfaces", true}, {"handoff-log", true}, {"decision-log", true}};
    if (const Output staffed = staffWith({{"bench", "project"}, {"practices", practices}}); staffed.status != 0)
        qFatal("Cannot staff the project: %s", qUtf8Printable(staffed.err));
    writeRecords(tickets);
    writeTranscripts(tickets);
    commitAll();
    for (int number = 0; number < tickets / 10; ++number)
        append(sourcePath(100 * number), "// Changed.\n");
}

void BusyProject::writeRecords(int tickets) const
{
    QString handoffs;
    for (int n = 1; n <= tickets; ++n) {
        const bool isOpen = n % 10 == 0;
        handoffs += QString("\n## 2026-10-10 09:00  mid -> %1  %2\n- id: H%3\n- files: `%4`\n- ask: %5\n- status: %6\n")
                        .arg(n % 20 == 0 ? "owner" : "qa", sentenceOf(n), QString::number(n), sourcePath(n),
                             sentenceOf(-n), isOpen ? "OPEN" : "DONE 2026-10-11 09:00\n- result proof: `go.mod`");
    }
    write("docs/HANDOFFS.md", ("# Handoffs\n" + handoffs).toUtf8());

    QString decisions = "# Decision log\n";
    QString facts = "# Facts\n\n";
    QString backlog = "# Pending\n\n";
    for (int n = 1; n <= tickets / 10; ++n) {
        decisions +=
            QString("\n## D%1: %2\n\n- Raised: 2026-10-10\n- A: Keep it\n- B: Drop it\n- Status: %3\n")
                .arg(QString::number(n), sentenceOf(n), n % 5 == 1 ? "open" : "resolved 2026-10-11\n- Resolution: A");
        facts += "- " + sentenceOf(2 * n) + '\n';
        backlog += "- [ ] " + sentenceOf(3 * n) + '\n';
    }
    write("docs/DECISION-LOG.md", decisions.toUtf8());
    write("docs/tickets/FACTS.md", facts.toUtf8());
    write("PENDING.md", backlog.toUtf8());
}

void BusyProject::writeTranscripts(int tickets) const
{
    const auto lineOf = [&](const char *type, const Json &message, int day) {
        const QString time = QDate(2026, 1, 1).addDays(day).toString(Qt::ISODate) + "T09:00:00Z";
        return toJsonText({{"type", type}, {"cwd", root()}, {"timestamp", time}, {"message", message}}, -1).toUtf8();
    };
    for (int n = 1; n <= tickets; ++n) {
        const QString session = QString("%1/session-%2").arg(transcriptFolder()).arg(n / 10);
        QByteArray lines = lineOf("user", {{"content", QString("Build docs/tickets/ticket-%1/.").arg(n)}}, 0);
        write(session + ".jsonl", lineOf("user", {{"content", "Go on."}}, 0));
        for (int turn = 0; turn < 8; ++turn)
            lines += lineOf("assistant",
                            {{"id", QString("msg-%1-%2").arg(n).arg(turn)},
                             {"model", "claude-sonnet-5-6"},
                             {"usage", {{"input_tokens", 900}, {"output_tokens", 300}}},
                             {"content", QString(proseOf(1000, turn))}},
                            n % 365);
        write(QString("%1/subagents/agent-%2.jsonl").arg(session).arg(n), lines);
        write(QString("%1/subagents/agent-%2.meta.json").arg(session).arg(n), R"({"agentType": "mid"})");
    }
}

void reportGrowth(const QList<std::pair<QString, double>> &figures)
{
    QStringList works;
    QHash<QString, QList<double>> rows;
    for (const auto &[work, figure] : figures) {
        works.append(work);
        rows[work].append(figure);
    }
    works.removeDuplicates();
    for (const QString &work : std::as_const(works)) {
        const QList<double> &row = rows[work];
        QStringList cells{work};
        for (const double figure : row)
            cells.append(QString::number(figure, 'f', 0));
        if (row.size() > 1)
            cells.append(QString::number(row.last() / row[row.size() - 2], 'f', 1) + 'x');
        QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
    }
}

} // namespace muster::test
