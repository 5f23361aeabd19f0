#include "core/staffing/detection/rules.h"
#include "tests/support/suite.h"

namespace muster::test {

/// A slip in resources/detection/ fails here, where it would otherwise make a rule silently never hold.
class RuleTablesTest : public QObject
{
    Q_OBJECT

    const detection::Rules &m_rules = detection::rules();

    [[nodiscard]] QList<detection::Clue> allClues() const
    {
        QList<detection::Clue> clues;
        const auto add = [&](const detection::Condition &condition) {
            for (const auto &list : {condition.all, condition.any, condition.none})
                std::ranges::copy(list, std::back_inserter(clues));
        };
        std::ranges::for_each(m_rules.rules, add, &detection::Rule::condition);
        std::ranges::for_each(m_rules.commands, add, &detection::CommandRule::condition);
        std::ranges::for_each(m_rules.traits | std::views::values, add);
        std::ranges::for_each(m_rules.words | std::views::values | std::views::join, add,
                              &detection::WordChoice::condition);
        return clues;
    }

    void verifyLanguages(const QStringList &names) const
    {
        for (const QString &name : names)
            QVERIFY2(std::ranges::count(m_rules.languages, name, &detection::Language::name) == 1, qPrintable(name));
    }

    static void verifyPattern(const QRegularExpression &pattern)
    {
        QVERIFY2(pattern.isValid(), qPrintable(pattern.pattern()));
    }

private slots:
    void cluesNameWhatExists()
    {
        using detection::Clue;
        for (const Clue &clue : allClues()) {
            QVERIFY2(clue.verb != Clue::Unknown, qPrintable(clue.names.join(' ')));

            verifyPattern(clue.text.value_or(QRegularExpression()));
            if (clue.verb == Clue::Is)
                QVERIFY2(m_rules.traits.contains(clue.names.value(0)), qPrintable(clue.names.value(0)));
            if (clue.verb == Clue::Share || clue.verb == Clue::MainLanguage)
                verifyLanguages(clue.names);
            if (clue.verb == Clue::Uses || clue.verb == Clue::Develops) {
                QVERIFY2(std::ranges::count(m_rules.manifests, clue.ecosystem, &detection::Manifest::ecosystem) > 0,
                         qPrintable(clue.ecosystem));
                QCOMPARE(clue.names, clue.names.join(' ').toLower().replace('_', '-').split(' '));
            }
        }
    }

    void weightsAreForKindsAndRisks()
    {
        const QStringList known = m_rules.kinds + QStringList{"production", "sensitive"};
        for (const detection::Rule &rule : m_rules.rules) {
            QVERIFY(!rule.condition.all.empty() || !rule.condition.any.empty());
            for (const QString &name : rule.weights.keys())
                QVERIFY2(known.contains(name), qPrintable(name));
        }
    }

    void commandsCanBeFilledIn()
    {
        const QStringList builtIn = {"file", "folder", "stem", "word"};
        for (const detection::CommandRule &command : m_rules.commands) {
            verifyPattern(command.seen);
            verifyLanguages(command.languages);
            for (const QRegularExpressionMatch &match : QRegularExpression(R"(\{(.*?)\})").globalMatch(command.run))
                QVERIFY2(builtIn.contains(match.captured(1)) || m_rules.words.contains(match.captured(1)),
                         qPrintable(command.run));
        }
    }

    void manifestsCanBeRead()
    {
        for (const detection::Manifest &manifest : m_rules.manifests) {
            verifyLanguages(manifest.languages);
            const QStringList places = manifest.name + manifest.description + manifest.uses + manifest.develops;
            for (const QString &place : manifest.structured ? QStringList() : places)
                QVERIFY2(QRegularExpression(place).captureCount() == 1, qPrintable(place));
        }
    }

    void bracesNest() { QCOMPARE(detection::expandBraces("a{b,c{d,}}{1,2}").join(' '), "ab1 ab2 acd1 acd2 ac1 ac2"); }
};

MUSTER_TEST(RuleTablesTest)

} // namespace muster::test

#include "ruletablestest.moc"
