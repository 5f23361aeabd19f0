#include "core/tickets/parsecache.h"
#include "core/files/paths.h"
#include "tests/support/guardedproject.h"
#include "tests/support/hookcaller.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

namespace muster::test {

class ParseCacheTest : public QObject
{
    Q_OBJECT

    static QString listingOf(const Sandbox &box) { return box.muster({"tickets", "--json"}).out; }

    static QString listingWithoutCache(const Sandbox &box)
    {
        return box.run("env", {"XDG_STATE_HOME=/dev/null", siblingProgram("muster"), "tickets", "--json"}).out;
    }

private slots:
    void aListingIsTheSameWithItWhateverChanges()
    {
        const GuardedProject box;
        HookCaller builder = HookCaller(box).start("mid", "docs/tickets/one/");
        builder.begin();
        box.append("README.md", "stray\n");
        addToTicket(box, "one", "build.md", buildOf(1, "mid", "DONE") + "Question: Why?\n");
        builder.stop();
        for (int n = 0; n < tickets::ParseCache::kFewestTickets; ++n) {
            const QByteArray slug = "t" + QByteArray::number(n);
            box.writeSpec(slug, {slug + ".go"}, "\n## Routing\n- Labels: a\n- Priority: low\n");
            addToTicket(box, slug, "build.md", buildOf(1, "mid", "DONE"));
            addToTicket(box, slug, "review.md", reviewOf(1, "PASS"));
        }
        QTest::qSleep(100); // What was only just written is not kept.
        const QString first = listingOf(box);
        VERIFY_CONTAINS(first, "outside its limits: README.md");
        const QString cache = projectStateDir(box.root(), "tickets").value() + "/parsed";
        QVERIFY(box.exists(cache));
        QCOMPARE(listingOf(box), first);

        // The same size and the same time, in place.
        const QString review = box.path("docs/tickets/t1/review.md");
        box.run("sh",
                {"-c", "cp -p \"$0\" ../old && sed s/PASS/FAIL/ ../old > \"$0\" && touch -r ../old \"$0\"", review});
        addToTicket(box, "t2", "review-security.md", reviewOf(1, "FAIL"));
        QVERIFY(QFile::remove(box.path("docs/tickets/t3/review.md")));
        box.write("README.md", "original\n");
        const QString changed = listingOf(box);
        QCOMPARE(changed.count("\"rework\""), 2);
        QCOMPARE(changed, listingWithoutCache(box));

        QByteArray bytes = box.read(cache);
        for (qsizetype at = bytes.size() / 2; at < bytes.size(); at += 97)
            bytes[at] = char(~bytes[at]);
        box.write(cache, bytes.chopped(100));
        QCOMPARE(listingOf(box), changed);
    }
};

MUSTER_TEST(ParseCacheTest)

} // namespace muster::test

#include "parsecachetest.moc"
