#include "core/staffing/detection/testcommand.h"

#include "core/base/strings.h"
#include "core/base/tr.h"

#include <QDir>

namespace muster::detection {
namespace {

constexpr size_t kPipelineFiles = 30;
constexpr double kPipelineBonus = 2;
constexpr double kDocumentBonus = 1;
constexpr double kMainLanguageBonus = 3;
// A package's command stands for the project only where the root has nothing as good.
constexpr double kPackagePenalty = 3;
constexpr double kLeastPackageWeight = 0.35;
constexpr double kLeastScore = 3.5;

struct Candidate
{
    QString command;
    double score = 0;
    QStringList evidence;
};

// One word of a command, which cannot be taken for an option.
QString pathArgument(const QString &path)
{
    return shellQuote(path.startsWith(u'-') ? u"./"_s + path : path);
}

class CommandChooser
{
public:
    CommandChooser(const Survey &survey, const QString &mainLanguage, const Files &documents)
        : m_survey(survey)
        , m_mainLanguage(mainLanguage)
        , m_pipelines(survey.root().folder().find(rules().layout.pipelines, kPipelineFiles))
        , m_documents(documents)
    {}

    [[nodiscard]] Candidate bestFor(const Part &part)
    {
        Candidate best;
        for (const CommandRule &rule : rules().commands) {
            const std::optional<Finding> finding = m_survey.check(rule.condition, part);
            if (!finding)
                continue;
            const Candidate &support = supportFor(rule);
            if (support.score > best.score)
                best = {filledIn(rule.run, *finding, part), support.score,
                        QStringList(finding->evidence) + support.evidence};
        }
        return best;
    }

private:
    // What speaks for a rule, whichever part it is asked about.
    const Candidate &supportFor(const CommandRule &rule)
    {
        const auto [cached, isNew] = m_support.try_emplace(&rule);
        Candidate &support = cached->second;
        if (!isNew)
            return support;
        const bool testsMainLanguage = rule.languages.isEmpty() || rule.languages.contains(m_mainLanguage);
        support.score = rule.weight + (testsMainLanguage ? kMainLanguageBonus : 0);
        const auto shows = [&](const File *file) { return m_survey.tree().text(*file).contains(rule.seen); };
        if (const auto pipeline = std::ranges::find_if(m_pipelines, shows); pipeline != m_pipelines.end()) {
            support.score += kPipelineBonus;
            support.evidence.append(Tr::tr("%1 runs it").arg((*pipeline)->displayPath()));
        }
        if (const auto document = std::ranges::find_if(m_documents, shows); document != m_documents.end()) {
            support.score += kDocumentBonus;
            support.evidence.append(Tr::tr("%1 mentions it").arg((*document)->displayPath()));
        }
        return support;
    }

    [[nodiscard]] QString filledIn(const QString &pattern, const Finding &finding, const Part &part) const
    {
        static const QRegularExpression placeholder(uR"(\{([a-z ]+)\})"_s);
        QString text;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(pattern)) {
            text += pattern.sliced(done, match.capturedStart() - done) + valueOf(match.captured(1), finding, part);
            done = match.capturedEnd();
        }
        return text + pattern.sliced(done);
    }

    [[nodiscard]] QString valueOf(const QString &name, const Finding &finding, const Part &part) const
    {
        if (const auto word = rules().words.find(name); word != rules().words.end()) {
            for (const WordChoice &choice : word->second) {
                if (const std::optional<Finding> own = m_survey.check(choice.condition, part))
                    return filledIn(choice.text, *own, part);
            }
            return {};
        }
        if (name == u"word")
            return shellQuote(finding.word);
        const QFileInfo file(QDir(u'/' + part.path()).relativeFilePath(u'/' + finding.file->displayPath()));
        if (name == u"file")
            return pathArgument(file.filePath());
        return pathArgument(name == u"folder" ? file.path() : QFileInfo(file.path()).completeBaseName());
    }

    const Survey &m_survey;
    QString m_mainLanguage;
    Files m_pipelines;
    Files m_documents;
    std::map<const CommandRule *, Candidate> m_support;
};

} // namespace

TestCommands findTestCommands(const Survey &survey, const QString &mainLanguage, const Files &documents,
                              const std::stop_token &stop)
{
    CommandChooser chooser(survey, mainLanguage, documents);
    Candidate best{.score = kLeastScore, .evidence = {Tr::tr("No tests were found that a known runner would run")}};
    QList<Package> packages;
    for (const Part &part : survey.parts().largest) {
        if (stop.stop_requested())
            break;
        Candidate candidate = chooser.bestFor(part);
        if (!part.isRoot() && !candidate.command.isEmpty()) {
            packages.append({part.path(), candidate.command});
            candidate.command = u"cd %1 && %2"_s.arg(pathArgument(part.path()), candidate.command);
            candidate.score += part.weight() - kPackagePenalty;
        }
        if (candidate.score > best.score && part.weight() >= kLeastPackageWeight)
            best = candidate;
    }
    std::ranges::sort(packages, {}, &Package::path);
    return {best.command, best.evidence, packages};
}

} // namespace muster::detection
