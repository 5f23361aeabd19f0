#include "core/staffing/detection/survey.h"

#include "core/base/tr.h"
#include "core/staffing/detection/readme.h"

namespace muster::detection {
namespace {

constexpr size_t kReadFiles = 40;
constexpr size_t kSearchedFiles = 200;
constexpr qsizetype kSayingSentences = 2;

bool isRepeatable(const Quote &quote)
{
    const Layout &layout = rules().layout;
    return !quote.text.isEmpty() && !quote.text.contains(layout.secrets)
           && !quote.text.contains(layout.placeholderDescriptions);
}

Finding mentionOf(const File &file, const QString &word)
{
    return {&file, word, word.isEmpty() ? file.displayPath() : Tr::tr("%1 has “%2”").arg(file.displayPath(), word)};
}

// Only a keyword that the rule captures is repeated. Whatever else a file holds could be a secret.
QString keywordOf(const QRegularExpressionMatch &match)
{
    static const QRegularExpression oneWord(uR"(\A[\w.-]{1,30}\z)"_s);
    const QString word = match.captured(1).trimmed();
    const bool isSpeltInRule = match.regularExpression().pattern().contains(word);
    return isSpeltInRule || word.contains(oneWord) ? word : QString();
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
                return Finding{dependency.file, found, Tr::tr("%1 uses %2").arg(dependency.file->displayPath(), found)};
        }
    }
    return {};
}

std::optional<Finding> findSaying(const Clue &clue, const QList<Quote> &quotes)
{
    for (const Quote &quote : quotes) {
        if (const QRegularExpressionMatch match = clue.text->match(quote.text); match.hasMatch())
            return mentionOf(*quote.file, match.captured(1));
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
    addDeclaredDescriptions(this->root());
    m_sayings = m_descriptions + declared(this->root(), &Manifest::name).mid(0, 1);
    if (const File *readme = this->root().folder().first(rules().layout.readme))
        readReadme(*readme);
    if (m_descriptions.isEmpty() && m_parts.largest.size() > 1)
        addDeclaredDescriptions(m_parts.largest[1]);
    m_descriptions.removeIf(std::not_fn(isRepeatable));
    m_sayings.removeIf(std::not_fn(isRepeatable));
}

QList<Quote> Survey::declared(const Part &part, QStringList Manifest::*field) const
{
    // The package.json beside a PHP application or a firmware describes its build scripts.
    const Language *main = namedLanguages(m_languages, {}).value(0).language;
    QList<Quote> quotes;
    for (const Manifest &manifest : rules().manifests) {
        if (!main || !main->leadsFor.isEmpty() || manifest.languages.isEmpty()
            || manifest.languages.contains(main->name))
            quotes += part.read(manifest, manifest.*field);
    }
    return quotes;
}

void Survey::addDeclaredDescriptions(const Part &part)
{
    for (const Quote &quote : declared(part, &Manifest::description))
        m_descriptions.append({sentencesOf(quote.text).value(0), quote.file});
}

void Survey::readReadme(const File &readme)
{
    static const QRegularExpression definition(uR"(^\S+(?: \S+){0,4} is (?:an?|the) )"_s);
    const Opening opening = readOpening(m_tree.text(readme), extensionOf(readme.lowerName()));
    for (const QString &sentence : opening.sentences)
        m_descriptions.append({sentence, &readme});
    if (opening.title.count(u' ') >= 2)
        m_descriptions.append({opening.title, &readme});

    const QStringList defining = opening.sentences.filter(definition).mid(0, 1);
    for (const QString &text : opening.sentences.mid(0, kSayingSentences) + defining + QStringList(opening.title))
        m_sayings.append({text, &readme});
}

std::optional<Finding> Survey::check(const Condition &condition, const Part &part) const
{
    Answer telling;
    const auto holds = [&](const Clue &clue) {
        const Answer answer = ask(clue, part);
        if (answer && (!telling || (!telling->file && answer->file)))
            telling = answer;
        return answer.has_value();
    };
    if (!std::ranges::all_of(condition.all, holds))
        return {};
    if (!condition.any.empty() && std::ranges::none_of(condition.any, holds))
        return {};
    if (std::ranges::any_of(condition.none, holds))
        return {};
    return telling.value_or(Finding());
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
        return findSaying(clue, m_sayings);
    case Clue::Headline:
        return findSaying(clue, m_descriptions.mid(0, 1));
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
    for (const File *file : part.folder().find(clue.files, clue.text ? part.readingLimit(limit) : 1, reach)) {
        if (!clue.text)
            return Finding{file, {}, file->displayPath()};
        const QString text = m_tree.text(*file, readsWhole ? Tree::kWholeBytes : Tree::kStartBytes);
        if (const QRegularExpressionMatch match = clue.text->match(text); match.hasMatch())
            return mentionOf(*file, keywordOf(match));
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
