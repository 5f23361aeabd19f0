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
        const QStringList pieces = {"# A\n",      "## A\n",      "## B\n",       "\n",          "\n",
                                    "words\n",    "more *words", "- [ ] task\n", "  - inner\n", "> # quoted\n",
                                    "```\n",      "===\n",       "<!-- ",        "-->\n",       "|a|\n|-|\n",
                                    "    code\n", "#x\n",        "[a]",          "f[a]:\n"};
        QRandomGenerator random(3);
        const auto piece = [&] { return pieces[random.bounded(pieces.size())]; };
        int patches = 0;
        for (int round = 0; round < 5000; ++round) {
            QString before;
            for (int count = 0; count < 25; ++count)
                before += piece();
            if (round % 10 == 0)
                before += "\n\n> [a]: /address\n";
            const QString after =
                QString(before).replace(random.bounded(before.size() + 1), random.bounded(4), piece());
            const auto patched = markdown::patchBlocks(*markdown::renderBlocks(before, {}), before, after, {});
            patches += patched ? 1 : 0;
            QVERIFY2(!patched || *patched == *markdown::renderBlocks(after, {}),
                     qUtf8Printable(before + "\nbecame\n" + after));
        }
        QVERIFY(patches > 1000);
    }
};

MUSTER_TEST(PatchBlocksTest)

} // namespace muster::test

#include "patchblockstest.moc"
