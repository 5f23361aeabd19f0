#include "core/staffing/detection/part.h"

namespace muster::detection {
namespace {

constexpr size_t kMaxPackages = 40;
constexpr size_t kFilesPerManifest = 30;
constexpr qint64 kImportBytes = 4096;
constexpr double kLeastWeight = 0.3;

// A table stands for its keys, a list for its strings.
QStringList stringsOf(const Json &value)
{
    if (value.is_string())
        return {textOf(value)};
    QStringList strings;
    for (const auto &[key, item] : value.items()) {
        if (value.is_object() || item.is_string())
            strings.append(value.is_object() ? QString::fromStdString(key) : textOf(item));
    }
    return strings;
}

const QRegularExpression &compiled(const QString &pattern)
{
    thread_local std::map<QString, QRegularExpression> cache;
    return cache.try_emplace(pattern, pattern).first->second;
}

// "Django_Ninja[extra] >= 1.0" gives "django-ninja".
QString dependencyName(const QString &requirement)
{
    const auto end = std::ranges::find_if(requirement, [](QChar c) { return u" [<>=!~;("_s.contains(c); });
    return requirement.first(end - requirement.begin()).toLower().replace(u'_', u'-');
}

std::set<std::string_view> packageFolders(const Folder &root)
{
    std::set<std::string_view> folders;
    for (const Manifest &manifest : rules().manifests) {
        std::set<std::string_view> marked;
        for (const File *file : root.find(manifest.marksAtAnyDepth, SIZE_MAX))
            marked.insert(file->folder());

        std::optional<std::string_view> outer;
        for (const std::string_view folder : marked) {
            if (manifest.outermost && outer && folder.starts_with(*outer))
                continue;
            outer = folder;
            folders.insert(folder);
        }
    }
    folders.erase("");
    return folders;
}

class SourceCounter
{
public:
    explicit SourceCounter(const Tree &tree)
        : m_tree(tree)
        , m_isSource(tree.extensionCount())
    {
        for (const Language &language : rules().languages) {
            for (const QString &extension : language.onlyFor.isEmpty() ? language.extensions : QStringList()) {
                if (const std::optional<quint32> number = tree.extensionNumber(extension.toStdString()))
                    m_isSource[*number] = true;
            }
        }
    }

    [[nodiscard]] qsizetype below(std::string_view folder) const
    {
        return std::ranges::count_if(m_tree.below(folder), [&](const File &file) {
            return file.zone == Zone::Main && m_isSource[file.extension];
        });
    }

private:
    const Tree &m_tree;
    std::vector<bool> m_isSource;
};

} // namespace

Part::Part(const Tree &tree, std::string_view path, double weight)
    : m_tree(&tree)
    , m_folder(tree, path)
    , m_weight(weight)
{}

QString Part::path() const
{
    return QString::fromUtf8(m_folder.path()).chopped(isRoot() ? 0 : 1);
}

QList<Quote> Part::read(const Manifest &manifest, const QStringList &places) const
{
    if (places.isEmpty())
        return {};
    // Where a pattern reaches to any depth it means source files, whose imports stand at the top.
    const bool readsImports = !manifest.files.front().depth;
    const Files files = m_folder.find(manifest.files, 10 * kFilesPerManifest);

    QList<Quote> quotes;
    for (const File *file : sampleOf(files, readingLimit(kFilesPerManifest))) {

        for (const QString &place : places) {
            if (manifest.structured) {
                for (const Json *value : valuesAt(m_tree->data(*file), place)) {
                    for (const QString &text : stringsOf(*value))
                        quotes.append({text, file});
                }
                continue;
            }
            const QString text = m_tree->text(*file, readsImports ? kImportBytes : Tree::kStartBytes);
            for (const QRegularExpressionMatch &match : compiled(place).globalMatch(text))
                quotes.append({match.captured(1), file});
        }
    }
    return quotes;
}

QStringList Part::languages() const
{
    QStringList names;
    for (const Manifest &manifest : rules().manifests) {
        if (m_folder.first(manifest.marks))
            names += manifest.languages;
    }
    return names;
}

const std::map<QString, Dependency> &Part::dependencies(const QString &ecosystem) const
{
    const auto [cached, isNew] = m_dependencies.try_emplace(ecosystem);
    std::map<QString, Dependency> &found = cached->second;
    if (!isNew)
        return found;
    const auto isUsed = [](const auto &entry) { return entry.second.atRuntime; };
    for (const Manifest &manifest : rules().manifests) {
        if (manifest.ecosystem != ecosystem || (manifest.fallback && std::ranges::any_of(found, isUsed)))
            continue;
        for (const Quote &quote : read(manifest, manifest.uses))
            found.insert_or_assign(dependencyName(quote.text), Dependency{quote.file, true});
        for (const Quote &quote : read(manifest, manifest.develops))
            found.try_emplace(dependencyName(quote.text), Dependency{quote.file, false});
    }
    return found;
}

Parts findParts(const Tree &tree)
{
    Parts parts;
    parts.largest.emplace_back(tree, "", 1);

    const SourceCounter sources(tree);
    qsizetype rootsOwn = sources.below("");
    std::vector<std::pair<qsizetype, std::string_view>> packages;
    std::optional<std::string_view> outer;
    for (const std::string_view folder : packageFolders(parts.largest.front().folder())) {
        packages.emplace_back(sources.below(folder), folder);
        if (!outer || !folder.starts_with(*outer)) {
            outer = folder;
            rootsOwn -= packages.back().first;
        }
    }
    std::ranges::stable_sort(packages, std::greater(), [](const auto &package) { return package.first; });
    parts.leftOut = packages.size() - std::min(packages.size(), kMaxPackages);

    const auto most = double(std::max({qsizetype(1), rootsOwn, packages.empty() ? 0 : packages.front().first}));
    for (const auto &[size, folder] : packages | std::views::take(kMaxPackages))
        parts.largest.emplace_back(tree, folder, kLeastWeight + (1 - kLeastWeight) * double(size) / most);
    return parts;
}

} // namespace muster::detection
