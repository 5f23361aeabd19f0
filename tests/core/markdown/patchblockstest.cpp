#include "core/markdown/blocks.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace muster::test {

class PatchBlocksTest : public QObject
{
    Q_OBJECT

private slots:
    void givesWhatAFullRenderingGives()
    {
        const QStringList pieces = {"# A\n",       "## A\n",       "## B\n",      "\n",           "\n",    "words\n",
                                    "more *words", "- [ ] task\n", "  - inner\n", "> # quoted\n", "```\n", "===\n",
                                    "<!-- ",       "-->\n",        "|a|\n|-|\n",  "    code\n",   "#x\n",  "[a]",
                                    "f[a]:\n",     "[^n]",         "[ A\n]",      "[b](c)",       "---\n"};
        const QStringList farReaching = {"", "\n\n> [a]: /address\n", "\n\n[^n]: A note\n    - [ ] in it\n",
                                         "---\nkey: a\n---\n", "---\nkey: a\n"};
        QRandomGenerator random(3);
        const auto piece = [&] { return pieces[random.bounded(pieces.size())]; };
        QMap<QString, int> patches;
        for (int round = 0; round < 20000; ++round) {
            QString before;
            for (int count = 0; count < 25; ++count)
                before += piece();
            const QString &far = farReaching[round % farReaching.size()];
            before.insert(far.startsWith("---") ? 0 : random.bounded(before.size()), far);
            const QString after =
                QString(before).replace(random.bounded(before.size() + 1), random.bounded(4), piece());
            const auto patched = markdown::patchBlocks(*markdown::renderBlocks(before, {}), before, after, {});
            patches[far] += patched ? 1 : 0;
            QVERIFY2(!patched || *patched == *markdown::renderBlocks(after, {}),
                     qUtf8Printable(before + "\nbecame\n" + after));
        }
        for (const QString &far : farReaching)
            QVERIFY2(patches[far] > 20, qPrintable(far));
    }
};

MUSTER_TEST(PatchBlocksTest)

} // namespace muster::test

#include "patchblockstest.moc"
