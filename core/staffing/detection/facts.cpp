#include "core/staffing/detection/facts.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/staffing/detection/scores.h"
#include "core/staffing/detection/testcommand.h"

#include <QFileInfo>

#include <thread>

namespace muster::detection {
namespace {

constexpr qsizetype kLongestDescription = 200;
constexpr size_t kMostDocuments = 5;

constexpr double kLeastKindPoints = 2;
constexpr qsizetype kMostRunnersUp = 3;
constexpr double kLeastAlsoPoints = 6;
constexpr double kLeastAlsoRatio = 0.5;
constexpr double kLeastRiskPoints = 5;

void findName(const Survey &survey, Facts &facts)
{
    const Layout &layout = rules().layout;
    facts.name = QFileInfo(survey.tree().root()).fileName().simplified();
    facts.evidence[u"name"_s] = {Tr::tr("The folder's name")};
    const QString folder = slugify(facts.name);
    for (const Quote &quote : survey.declared(survey.root(), &Manifest::name)) {
        const QString name = quote.text.section(u'/', -1).simplified();
        const QString slug = slugify(name);
        if (slug.isEmpty() || name.contains(layout.placeholderNames) || name.contains(layout.secrets))
            continue;
        // "shop" in a folder "Shop", or "shop-monorepo" in "shop", adds nothing.
        if (slug != folder && !slug.startsWith(folder + u'-')) {
            facts.name = name;
            facts.evidence[u"name"_s] = {quote.file->displayPath()};
        }
        return;
    }
}

void findDescription(const Survey &survey, Facts &facts)
{
    if (survey.descriptions().isEmpty())
        return;
    const Quote &quote = survey.descriptions().first();
    facts.description = quote.text.chopped(quote.text.endsWith(u':') ? 1 : 0);
    if (quote.text.size() > kLongestDescription) {
        const qsizetype space = quote.text.lastIndexOf(u' ', kLongestDescription - 1);
        const qsizetype anywhere = kLongestDescription - (quote.text[kLongestDescription - 1].isLowSurrogate() ? 2 : 1);
        facts.description = quote.text.first(space > 0 ? space : anywhere) + u'…';
    }
    facts.evidence[u"description"_s] = {quote.file->displayPath()};
}

void chooseKinds(const Scores &scores, Facts &facts)
{
    const auto pointsOf = [&](const QString &kind) { return scores.byName.value(kind).points; };
    QStringList ranked = rules().kinds;
    ranked.removeIf([&](const QString &kind) { return pointsOf(kind) < kLeastKindPoints; });
    std::ranges::stable_sort(ranked, std::greater(), pointsOf);
    if (ranked.isEmpty()) {
        facts.kind = rules().fallbackKind;
        facts.evidence[u"kind"_s] = {Tr::tr("Nothing here points to one kind of project")};
        return;
    }

    facts.kind = ranked.takeFirst();
    facts.evidence[u"kind"_s] = scores.byName.value(facts.kind).evidence;
    facts.otherKinds = ranked.first(std::min(ranked.size(), kMostRunnersUp));
    const double least = std::max(kLeastAlsoPoints, kLeastAlsoRatio * pointsOf(facts.kind));
    for (const QString &kind : facts.otherKinds) {
        const QString evidence = kind + u": "_s + scores.byName.value(kind).evidence.value(0);
        facts.evidence[u"other_kinds"_s].append(evidence);
        if (pointsOf(kind) >= least && rules().also.value(facts.kind).contains(kind)) {
            facts.alsoKinds.append(kind);
            facts.evidence[u"also_kinds"_s].append(evidence);
        }
    }
}

bool hasRisk(const Scores &scores, const QString &risk, const QString &otherwise, Facts &facts)
{
    const Score score = scores.byName.value(risk);
    const bool found = score.points >= kLeastRiskPoints;
    facts.evidence[risk] = found ? score.evidence : QStringList(otherwise);
    return found;
}

Files findDocuments(const Survey &survey, Facts &facts)
{
    Files documents;
    for (const FilePatterns &patterns : rules().layout.documents) {
        for (const File *file : survey.root().folder().find(patterns, kMostDocuments)) {
            if (documents.size() == kMostDocuments || survey.tree().text(*file).isEmpty())
                continue;
            documents.push_back(file);
            facts.docs.append(file->displayPath());
            facts.evidence[u"docs"_s].append(Tr::tr("%1 is written for contributors").arg(file->displayPath()));
        }
    }
    return documents;
}

Facts factsOf(const Survey &survey, const std::stop_token &stop)
{
    Facts facts;
    findName(survey, facts);
    findDescription(survey, facts);

    const Scores scores = scoreRules(survey, stop);
    chooseKinds(scores, facts);
    facts.frameworks = scores.frameworks;
    facts.evidence[u"frameworks"_s] = scores.frameworkEvidence;
    facts.production = hasRisk(scores, u"production"_s, Tr::tr("No sign of servers or deployments"), facts);
    facts.sensitive = hasRisk(scores, u"sensitive"_s, Tr::tr("No sign of logins, credentials or payments"), facts);

    for (const LanguageUse &use : namedLanguages(survey.languages(), facts.kind)) {
        facts.languages.append(use.language->name);
        facts.evidence[u"languages"_s].append(
            Tr::tr("%1: %n file(s)", nullptr, int(use.files)).arg(use.language->name));
    }

    const TestCommands tests = findTestCommands(survey, facts.languages.value(0), findDocuments(survey, facts), stop);
    facts.testCommand = tests.command;
    facts.evidence[u"test_command"_s] = tests.evidence;
    facts.packages = tests.packages;
    if (const size_t leftOut = survey.parts().leftOut)
        facts.evidence[u"packages"_s] = {Tr::tr("%n smaller package(s) left out", nullptr, int(leftOut))};

    // Without the parser's message, which quotes the file.
    for (const QString &path : survey.tree().malformed())
        facts.warnings.append(Tr::tr("%1 is malformed or too large, so it was not read").arg(path));
    facts.evidence[u"test_command"_s] += facts.warnings;
    return facts;
}

} // namespace

Result<Facts> detect(const QString &root, const std::stop_token &stop)
{
    if (!QFileInfo(root).isDir())
        return fail(Tr::tr("%1 is not a folder").arg(displayPath(root)), Error::NotFound);
    const std::jthread readRulesMeanwhile([] { std::ignore = rules(); });
    MUSTER_LET(files, listFiles(root, stop));
    Facts facts = factsOf(Survey(resolvePath(root), files), stop);
    facts.files = files;
    if (stop.stop_requested())
        return fail(Tr::tr("cancelled"), Error::Cancelled);
    return facts;
}

} // namespace muster::detection
