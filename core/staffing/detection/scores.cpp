#include "core/staffing/detection/scores.h"

namespace muster::detection {
namespace {

constexpr size_t kWeighedParts = 8;
constexpr qsizetype kMostEvidence = 4;
constexpr qsizetype kMostFrameworks = 8;
// Clues for one kind tend to come together, so each further one counts for less.
constexpr double kFurtherClueFactor = 0.6;

struct Vote
{
    double weight = 0;
    QString evidence;
};

Score tally(QList<Vote> votes)
{
    std::ranges::stable_sort(votes, std::greater(), &Vote::weight);
    Score score;
    double factor = 1;
    for (const Vote &vote : votes) {
        score.points += vote.weight * (vote.weight > 0 ? factor : 1);
        factor *= kFurtherClueFactor;
        if (vote.weight > 0 && score.evidence.size() < kMostEvidence && !score.evidence.contains(vote.evidence))
            score.evidence.append(vote.evidence);
    }
    return score;
}

} // namespace

Scores scoreRules(const Survey &survey, const std::stop_token &stop)
{
    Scores scores;
    QHash<QString, QList<Vote>> votes;
    for (const Rule &rule : rules().rules) {
        // The parts come weightiest first, and a rule counts once.
        for (const Part &part : survey.parts().largest | std::views::take(stop.stop_requested() ? 0 : kWeighedParts)) {
            const std::optional<Finding> finding = survey.check(rule.condition, part);
            if (!finding)
                continue;
            const bool isFramework = !rule.framework.isEmpty();
            const QString evidence = isFramework ? rule.framework + u": "_s + finding->evidence : finding->evidence;
            for (const auto &[name, weight] : rule.weights.asKeyValueRange())
                votes[name].append({weight * (rules().kinds.contains(name) ? part.weight() : 1), evidence});
            if (isFramework && !scores.frameworks.contains(rule.framework)
                && scores.frameworks.size() < kMostFrameworks) {
                scores.frameworks.append(rule.framework);
                scores.frameworkEvidence.append(evidence);
            }
            break;
        }
    }
    for (const auto &[name, cast] : votes.asKeyValueRange())
        scores.byName.insert(name, tally(cast));
    return scores;
}

} // namespace muster::detection
