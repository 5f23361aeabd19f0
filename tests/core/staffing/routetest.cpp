#include "core/staffing/roles/route.h"
#include "core/files/read.h"
#include "core/search/likeness.h"
#include "tests/support/suite.h"

namespace muster::test {

class RouteTest : public QObject
{
    Q_OBJECT

    struct Field
    {
        QStringList ids;
        QList<search::Document> documents;
    };

    // The whole catalog at once, which is harder than any one team.
    static Field fieldOf(const QString &kind)
    {
        Field field{kind == "role" ? catalog::roleIds() : catalog::skillIds(), {}};
        for (const QString &id : std::as_const(field.ids))
            field.documents.append(kind == "role" ? routing::documentOf(*catalog::role(id))
                                                  : routing::documentOf(*catalog::skill(id)));
        return field;
    }

    static Team teamOf(const QString &preset)
    {
        return {.testCommand = "make test", .presetId = preset, .roles = {"cli-developer"}};
    }

private slots:
    // Tune on the misses of tuning.tsv, never on those of held-out.tsv. Both are model-labelled.
    void theRightDescriptionRanksFirst_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("tuning") << "tuning.tsv";
        QTest::newRow("held out") << "held-out.tsv";
    }

    void theRightDescriptionRanksFirst()
    {
        QFETCH(QString, file);
        const QString table = readText(MUSTER_SOURCE_DIR "/tests/core/staffing/" + file).value();
        const QStringList rows = table.split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(rows.size() > 100);
        QStringList misses;
        for (const QString &row : rows) {
            const QStringList cells = row.split('\t');
            const Field field = fieldOf(cells[0]);
            const QList<search::Hit> hits = search::rank(field.documents, search::Query(cells[2]));
            const QString first = hits.isEmpty() ? "nothing" : field.ids[hits.first().index];
            if (first != cells[1])
                misses.append(cells[2] + ": " + first + ", not " + cells[1]);
        }
        qInfo("%lld of %lld ranked first", rows.size() - misses.size(), rows.size());
        QVERIFY2(misses.size() * 10 <= rows.size(), qPrintable(misses.join('\n')));
    }

    void noTwoDescriptionsAreAlike()
    {
        for (const Field &field : {fieldOf("role"), fieldOf("skill")}) {
            QStringList texts;
            for (const search::Document &document : field.documents)
                texts.append(document.title + ' ' + document.body);
            QVERIFY(texts.size() > 10);
            for (const search::Likeness &pair : search::alikePairs(texts, 0.5))
                QFAIL(qPrintable(field.ids[pair.first] + " reads like " + field.ids[pair.second]));
        }
    }

    void namesRoleLevelAndWorkflow_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("route");
        QTest::newRow("chore") << "ladder" << "rename filter to sieve" << "junior junior ";
        QTest::newRow("project role") << "ladder" << "add a --since flag" << "cli-developer senior tdd-loop";
        QTest::newRow("no match") << "ladder" << "frobnicate" << "mid mid tdd-loop";
        QTest::newRow("risk") << "ladder" << "add a small field to the login" << "senior senior tdd-loop";
        QTest::newRow("ceiling") << "tiers" << "fix a typo in the password check" << "senior-engineer senior ";
        QTest::newRow("renamed") << "pipeline" << "it crashes with a stack trace"
                                 << "debugger senior systematic-debugging";
        QTest::newRow("git") << "pipeline" << "commit and push" << "gitops mid ";
    }

    void namesRoleLevelAndWorkflow()
    {
        QFETCH(QString, preset);
        QFETCH(QString, request);
        const routing::Route route = routing::routeRequest(request, teamOf(preset));
        QTEST(route.who.role + ' ' + nameOf(route.who.level.value_or(Level::Mid)) + ' ' + route.workflow, "route");
    }

    void withoutTestsChangesGoToTheSenior()
    {
        const routing::Route route = routing::routeRequest("rename filter to sieve", Team());
        QCOMPARE(route.who.role, "senior");
        VERIFY_CONTAINS(route.reason, "no test suite");
    }

    void anAgentWrittenByHandIsRankedToo()
    {
        const Agent agent =
            parseAgent("l10n.md", "---\nname: l10n\ndescription: Translates strings.\nmodel: haiku\n---\n");
        QCOMPARE(routing::routeRequest("translate the menu", teamOf("ladder"), {agent}).who,
                 (tickets::Assignee{"l10n", Level::Junior}));
    }
};

MUSTER_TEST(RouteTest)

} // namespace muster::test

#include "routetest.moc"
