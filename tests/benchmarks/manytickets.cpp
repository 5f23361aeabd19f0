#include "tests/benchmarks/manytickets.h"

#include "tests/support/tickets.h"

#include <QRandomGenerator>

namespace muster::test {

QByteArray proseOf(qsizetype bytes, quint32 seed)
{
    static const QByteArrayList words =
        QByteArray(
            "the the the a a of to and and in is when with for each reader parser flag host line rule alert "
            "timeout retries rotated buffer `config.Load` `--since` connection filters output error returns keeps "
            "must cache index stream window **never** schema token session queue worker limit report")
            .split(' ');
    QRandomGenerator random(seed);
    QByteArray prose;
    for (int count = 1; prose.size() < bytes; ++count)
        prose += words[random.bounded(words.size())] + (count % 48 == 0 ? ".\n\n" : count % 12 == 0 ? ".\n" : " ");
    return prose.trimmed() + "\n\n";
}

QByteArrayList writeManyTickets(const Sandbox &sandbox, int count)
{
    QByteArrayList texts;
    QByteArray log = "| date | slug | built by | escalations | verdicts |\n|---|---|---|---|---|\n";
    for (int n = 1; n <= count; ++n) {
        const QByteArray slug = "ticket-" + QByteArray::number(n);
        const auto prose = [&](qsizetype bytes) { return proseOf(bytes, n * 1000 + bytes); };
        const QByteArray source = "src/part" + QByteArray::number(n % 700);
        const QList<std::pair<QString, QByteArray>> files = {
            {"spec.md", specOf("Change " + prose(30).simplified(), {source + ".go", source + "_test.go"},
                               "## Notes\n\n" + prose(600))},
            {"tests.md", "## Tests: qa\nVerdict: WRITTEN\n\n" + prose(300) + "```\n--- FAIL: TestPart\n```\n"},
            {"build.md", buildOf(1, "mid", n % 7 == 0 ? "FAILED" : "DONE") + prose(500)},
            {"review.md", reviewOf(1, n % 11 == 0 ? "FAIL" : "PASS") + prose(400)}};
        QByteArray &text = texts.emplace_back();
        for (const auto &[name, content] : files.mid(0, 1 + n % 5)) {
            addToTicket(sandbox, slug, name, content);
            text += content;
        }
        if (n % 5 == 4)
            log += "| 2026-10-10 | " + slug + " | mid | none | reviewer PASS |\n";
    }
    sandbox.write("docs/tickets/LOG.md", log);
    return texts;
}

} // namespace muster::test
