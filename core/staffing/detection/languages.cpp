#include "core/staffing/detection/languages.h"

namespace muster::detection {
namespace {

constexpr size_t kSizedFiles = 48;
constexpr size_t kSniffedFiles = 10;
constexpr size_t kSniffedScripts = 60;
constexpr qint64 kSniffBytes = 2048;

// Within these bounds a file counts by its size: neither stubs nor one generated table should decide.
constexpr qint64 kLeastCodeBytes = 1000;
constexpr qint64 kLeastProseBytes = 100;
constexpr qint64 kMostBytes = 150'000;

constexpr double kDeclaredFactor = 1.6;
constexpr double kLeastNamedShare = 0.04;
constexpr qsizetype kMostNamed = 5;

double zoneWeight(Zone zone, const Language &language)
{
    const double aside = language.prose ? 1 : 0.01;
    return zone == Zone::Main ? 1 : zone == Zone::Tests ? 0.25 : zone == Zone::Aside ? aside : 0;
}

// The part of `files` that really is in the language.
double genuineShare(const Tree &tree, const Files &files, const Language &language)
{
    if (!language.unless)
        return 1;
    const Files sample = sampleOf(files, kSniffedFiles);
    const auto isGenuine = [&](const File *file) { return !tree.text(*file, kSniffBytes).contains(*language.unless); };
    return double(std::ranges::count_if(sample, isGenuine)) / double(sample.size());
}

void addFiles(LanguageUse &use, const Tree &tree, const Files &files)
{
    const Language &language = *use.language;
    const qint64 least = language.onlyFor.isEmpty() ? kLeastCodeBytes : kLeastProseBytes;
    for (const Zone zone : {Zone::Main, Zone::Tests, Zone::Aside}) {
        Files inZone;
        std::ranges::copy_if(files, std::back_inserter(inZone), [&](const File *file) { return file->zone == zone; });
        if (inZone.empty())
            continue;
        const Files sample = sampleOf(inZone, zone == Zone::Main ? kSizedFiles : kSizedFiles / 4);
        qint64 bytes = 0;
        for (const File *file : sample)
            bytes += std::clamp(tree.sizeOf(*file), least, kMostBytes);
        const double count = double(inZone.size()) * genuineShare(tree, inZone, language);
        use.files += qRound(count);
        use.volume += count * double(bytes) / double(sample.size()) * zoneWeight(zone, language) * language.weight;
    }
}

// Files without an extension, by the interpreter on their #! line.
std::map<QString, Files> scriptsOf(const Tree &tree, const Folder &root)
{
    static const QRegularExpression shebang(uR"(\A#!\s*\S*/(?:env\s+(?:-\S+\s+)*)?([a-z]+))"_s);
    std::map<QString, Files> scripts;
    // Names in capitals are LICENSE, Makefile and their like. Dotfiles may hold credentials, and are left unread.
    const auto mayBeScript = [](const File *file) {
        return file->zone == Zone::Main && QChar::isLower(uchar(file->path[file->nameStart]));
    };
    for (const File *file :
         root.withExtension("") | std::views::filter(mayBeScript) | std::views::take(kSniffedScripts))
        scripts[shebang.match(tree.text(*file, kSniffBytes)).captured(1)].push_back(file);
    return scripts;
}

} // namespace

QList<LanguageUse> measureLanguages(const Tree &tree, const Part &root)
{
    const QStringList declared = root.languages();
    std::map<QString, Files> scripts = scriptsOf(tree, root.folder());
    QList<LanguageUse> uses;
    for (const Language &language : rules().languages) {
        LanguageUse use{.language = &language, .declared = declared.contains(language.name)};
        for (const QString &extension : language.extensions)
            addFiles(use, tree, root.folder().withExtension(extension.toStdString()));
        for (const QString &interpreter : language.interpreters)
            addFiles(use, tree, scripts[interpreter]);
        if (use.volume > 0)
            uses.append(use);
    }

    std::ranges::stable_sort(uses, std::greater(), &LanguageUse::volume);
    QStringList claimed;
    for (LanguageUse &use : uses) {
        for (const QString &header : use.language->headers) {
            if (!claimed.contains(header))
                addFiles(use, tree, root.folder().withExtension(header.toStdString()));
            claimed.append(header);
        }
    }
    for (LanguageUse &use : uses)
        use.volume *= use.declared ? kDeclaredFactor : 1;
    std::ranges::stable_sort(uses, std::greater(), &LanguageUse::volume);
    return uses;
}

QList<LanguageUse> namedLanguages(const QList<LanguageUse> &uses, const QString &kind)
{
    QList<LanguageUse> named = uses;
    named.removeIf(
        [&](const LanguageUse &use) { return !use.language->onlyFor.isEmpty() && use.language->onlyFor != kind; });
    if (std::ranges::any_of(named, &LanguageUse::declared)) {
        std::ranges::stable_partition(named, [&](const LanguageUse &use) {
            return use.language->leadsFor.isEmpty() || use.language->leadsFor == kind;
        });
    }
    const double least = named.value(0).volume * kLeastNamedShare;
    named.removeIf([&](const LanguageUse &use) { return use.volume < least; });
    return named.first(std::min(named.size(), kMostNamed));
}

} // namespace muster::detection
