#include "core/detection/survey.h"

#include "core/base/tr.h"
#include "core/detection/readme.h"

namespace muster::detection {
namespace {

constexpr size_t kReadFiles = 40;
constexpr size_t kSearchedFiles = 200;
constexpr qsizetype kSayingSentences = 2;
constexpr qsizetype kLongestWord = 40;

bool isRepeatable(const Quote &quote)
{
    const Layout &layout = rules().layout;
    return !quote.text.isEmpty() && !quote.text.contains(layout.secrets)
           && !quote.text.contains(layout.placeholderDescriptions);
}

QList<Quote> readmeSentences(const Tree &tree, const Part &root)
{
    QList<Quote> quotes;
    if (const File *readme = root.folder().first(rules().layout.readme)) {
        for (const QString &sentence : openingSentences(tree.text(*readme), extensionOf(readme->lowerName())))
            quotes.append({sentence, readme});
    }
    quotes.removeIf(std::not_fn(isRepeatable));
    return quotes;
}

// Only a rule's own group is ever repeated, never the text around it, which could be a secret.
Finding mentionOf(const File &file, const QRegularExpressionMatch &match)
{
    const QString word = match.captured(1).simplified();
    if (word.isEmpty() || word.size() > kLongestWord || word.contains(rules().layout.secrets))
        return {&file, {}, file.displayPath()};
    return {&file, word, Tr::tr("%1 has “%2”").arg(file.displayPath(), word)};
}

std::optional<Finding> findDependency(const Clue &clue, const Part &part)
{
    const std::map<QString, Dependency> &dependencies = part.dependencies(clue.ecosystem);
    for (const QString &name : clue.names) {
        const bool isPrefix = name.endsWith(u'*');
        const QString start = name.chopped(isPrefix ? 1 : 0);
        for (const auto &[found, dependency] :
             std::ranges::subrange(dependencies.lower_bound(start), dependencies.end())) {
            if (isPrefix ? !found.startsWith(start) : found != start)
                break;
            if (dependency.atRuntime || clue.verb == Clue::Develops)
                return Finding{dependency.file, name, Tr::tr("%1 uses %2").arg(dependency.file->displayPath(), name)};
        }
    }
    return {};
}

std::optional<Finding> findTests(const Clue &clue, const Part &part)
{
    QStringList extensions = clue.names;
    if (extensions.removeOne(u"*"_s)) {
        for (const Language &language : rules().languages)
            extensions += language.onlyFor.isEmpty() ? language.extensions : QStringList();
    }
    for (const QString &extension : extensions) {
        const Files &files = part.folder().withExtension(extension.toStdString());
        if (const auto test = std::ranges::find(files, Zone::Tests, &File::zone); test != files.end())
            return Finding{*test, {}, (*test)->displayPath()};
    }
    return {};
}

} // namespace

Survey::Survey(const QString &root, const FileList &files)
    : m_tree(root, files)
    , m_parts(findParts(m_tree))
    , m_languages(measureLanguages(m_tree, this->root()))
{
    for (const Quote &quote : this->root().declared(&Manifest::description))
        m_descriptions.append({sentencesOf(quote.text).value(0), quote.file});
    m_descriptions.removeIf(std::not_fn(isRepeatable));

    const QList<Quote> sentences = readmeSentences(m_tree, this->root());
    m_sayings = m_descriptions + sentences.first(std::min(sentences.size(), kSayingSentences));
    m_descriptions += sentences;
}

std::optional<Finding> Survey::check(const Condition &condition, const Part &part) const
{
    Answer first;
    for (const Clue &clue : condition.all) {
        const Answer answer = ask(clue, part);
        if (!answer)
            return {};
        first = first ? first : answer;
    }
    const auto holds = [&](const Clue &clue) {
        const Answer answer = ask(clue, part);
        first = first ? first : answer;
        return answer.has_value();
    };
    if (!condition.any.empty() && std::ranges::none_of(condition.any, holds))
        return {};
    if (std::ranges::any_of(condition.none, holds))
        return {};
    return first.value_or(Finding());
}

Survey::Answer Survey::ask(const Clue &clue, const Part &part) const
{
    switch (clue.verb) {
    case Clue::File:
        return findFile(clue, part, Zone::Main, kReadFiles);
    case Clue::Anywhere:
        return findFile(clue, part, Zone::Aside, kReadFiles);
    case Clue::Search:
        return findFile(clue, part, Zone::Tests, kSearchedFiles);
    case Clue::Above:
        return findAbove(clue, part);
    case Clue::Field:
        return findField(clue, part);
    case Clue::Uses:
    case Clue::Develops:
        return findDependency(clue, part);
    case Clue::Says:
        return findSaying(clue);
    case Clue::MainLanguage:
    case Clue::Share:
        return findShare(clue);
    case Clue::Tests:
        return findTests(clue, part);
    case Clue::Is:
        return findTrait(clue.names.value(0), part);
    case Clue::Unknown:
        break;
    }
    return {};
}

Survey::Answer Survey::findFile(const Clue &clue, const Part &part, Zone reach, size_t limit) const
{
    const bool readsWhole = clue.verb == Clue::Search;
    for (const File *file : part.folder().find(clue.files, clue.text ? limit : 1, reach)) {
        if (!clue.text)
            return Finding{file, {}, file->displayPath()};
        const QString text = m_tree.text(*file, readsWhole ? Tree::kWholeBytes : Tree::kStartBytes);
        if (const QRegularExpressionMatch match = clue.text->match(text); match.hasMatch())
            return mentionOf(*file, match);
    }
    return {};
}

Survey::Answer Survey::findAbove(const Clue &clue, const Part &part) const
{
    const File *nearest = nullptr;
    for (const Part &outer : m_parts.largest) {
        const File *file =
            part.folder().path().starts_with(outer.folder().path()) ? outer.folder().first(clue.files) : nullptr;
        if (file && (!nearest || file->depth > nearest->depth))
            nearest = file;
    }
    return nearest ? Answer({nearest, {}, nearest->displayPath()}) : Answer();
}

Survey::Answer Survey::findField(const Clue &clue, const Part &part) const
{
    const File *file = part.folder().first(clue.files);
    for (const QString &path : file ? clue.names : QStringList()) {
        for (const Json *value : valuesAt(m_tree.data(*file), path)) {
            if (!clue.text || (value->is_string() ? textOf(*value) : toJsonText(*value)).contains(*clue.text))
                return Finding{file, path.section(u'.', -1), Tr::tr("%1 has “%2”").arg(file->displayPath(), path)};
        }
    }
    return {};
}

Survey::Answer Survey::findSaying(const Clue &clue) const
{
    for (const Quote &quote : m_sayings) {
        if (const QRegularExpressionMatch match = clue.text->match(quote.text); match.hasMatch())
            return mentionOf(*quote.file, match);
    }
    return {};
}

Survey::Answer Survey::findShare(const Clue &clue) const
{
    double total = 0;
    double theirs = 0;
    QString largest;
    for (const LanguageUse &use : clue.verb == Clue::Share ? m_languages : namedLanguages(m_languages, {}).mid(0, 1)) {
        // Prose is weighed against code, but code is not weighed against prose.
        const bool isNamed = clue.names.contains(use.language->name);
        total += isNamed || !use.language->prose ? use.volume : 0;
        theirs += isNamed ? use.volume : 0;
        largest = isNamed && largest.isEmpty() ? use.language->name : largest;
    }
    if (largest.isEmpty() || theirs < clue.share * total)
        return {};
    return Finding{nullptr, largest, Tr::tr("Much of it is %1").arg(largest)};
}

Survey::Answer Survey::findTrait(const QString &name, const Part &part) const
{
    const auto [cached, isNew] = m_traits.try_emplace({&part, name});
    if (isNew)
        cached->second = check(rules().traits.at(name), part);
    return cached->second;
}

} // namespace muster::detection
