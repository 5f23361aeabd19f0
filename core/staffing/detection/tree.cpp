#include "core/staffing/detection/tree.h"

#include "core/base/parallel.h"
#include "core/base/toml.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/staffing/detection/zones.h"

#include <QFileInfo>

namespace muster::detection {
namespace {

constexpr qsizetype kFilesPerShare = 4096;
constexpr qint64 kManifestBytes = 512 * 1024;

} // namespace

Tree::Tree(const QString &root, const FileList &list)
    : m_root(root)
    , m_list(list)
    , m_lowerPaths(list.storage().toLower())
{
    m_files.resize(m_list.size());
    QList<qsizetype> starts;
    for (qsizetype start = 0; start < m_list.size(); start += kFilesPerShare)
        starts.append(start);
    std::ignore = mapInParallel(starts, [this](qsizetype start) {
        placeFiles(start, std::min(start + kFilesPerShare, m_list.size()));
        return true;
    });
    std::erase_if(m_files, [](const File &file) { return file.zone == Zone::Foreign; });
    for (size_t i = 0; i < m_files.size(); ++i) {
        File &file = m_files[i];
        file.extension =
            m_extensions.try_emplace(extensionOf(file.lowerName()), quint32(m_extensions.size())).first->second;
        if (i > 0)
            file.run = m_files[i - 1].run + (m_files[i - 1].folder() == file.folder() ? 0 : 1);
    }
}

void Tree::placeFiles(qsizetype start, qsizetype end)
{
    ZoneFinder zones;
    for (qsizetype i = start; i < end; ++i) {
        const std::string_view path = m_list.begin()[i];
        File &file = m_files[i];
        file = {.path = path,
                .lowerPath = m_lowerPaths.constData() + (path.data() - m_list.storage().constData()),
                .nameStart = quint32(path.rfind('/') + 1)};
        file.key = NameKey::of(file.lowerName());
        // git names a repository within the project as a folder, and lists nothing in it.
        if (file.lowerName().empty())
            file.zone = Zone::Foreign;
        else
            zones.place(file);
    }
}

std::span<const File> Tree::below(std::string_view folder) const
{
    const auto start = [&](const File &file) { return file.path.substr(0, folder.size()); };
    return std::ranges::equal_range(m_files, folder, {}, start);
}

std::optional<quint32> Tree::extensionNumber(std::string_view extension) const
{
    const auto found = m_extensions.find(extension);
    return found == m_extensions.end() ? std::nullopt : std::optional(found->second);
}

qint64 Tree::sizeOf(const File &file) const
{
    return QFileInfo(absolutePath(file)).size();
}

QString Tree::text(const File &file, qint64 bytes) const
{
    const auto [cached, isNew] = m_texts.try_emplace({&file, bytes});
    if (isNew) {
        // A link could lead to a private file elsewhere, whose words would end up in a prompt.
        const QString path = QFileInfo(absolutePath(file)).canonicalFilePath();
        if (!isInside(path, m_root))
            return {};
        // Detection only makes a guess for the user to correct, so a file that cannot be read is just no clue.
        if (const Result<QByteArray> start = readStart(path, bytes))
            cached->second = decodeText(*start);
    }
    return cached->second;
}

const Json &Tree::data(const File &file) const
{
    const auto [cached, isNew] = m_data.try_emplace(&file);
    if (!isNew)
        return cached->second;
    const QString source = text(file, kManifestBytes);
    Result<Json> parsed = file.lowerName().ends_with(".json") ? parseJson(source.toUtf8()) : parseToml(source);
    if (parsed)
        cached->second = std::move(*parsed);
    else if (!source.isEmpty())
        m_malformed.append(file.displayPath());
    return cached->second;
}

Folder::Folder(const Tree &tree, std::string_view path)
    : m_tree(&tree)
    , m_path(path)
    , m_depth(int(std::ranges::count(path, '/')))
    , m_byExtension(tree.extensionCount())
{
    std::vector<Files> byDepth;
    for (const File &file : tree.below(path)) {
        byDepth.resize(std::max<size_t>(byDepth.size(), file.depth + 1));
        byDepth[file.depth].push_back(&file);
    }
    for (const File *file : byDepth | std::views::join) {
        m_all.push_back(file);
        m_byExtension[file->extension].push_back(file);
    }
}

const Files &Folder::withExtension(std::string_view extension) const
{
    static const Files none;
    const std::optional<quint32> number = m_tree->extensionNumber(extension);
    return number ? m_byExtension[*number] : none;
}

Files Folder::find(const FilePatterns &patterns, size_t limit, Zone reach) const
{
    Files found;
    for (const FilePattern &pattern : patterns) {
        std::span<const File *const> candidates = pattern.extension ? withExtension(*pattern.extension) : m_all;
        if (pattern.depth)
            candidates = std::ranges::equal_range(candidates, m_depth + *pattern.depth, {}, &File::depth);
        std::optional<quint32> hopelessRun;
        for (const File *file : candidates) {
            if (!pattern.key.admits(file->key) || file->run == hopelessRun)
                continue;
            const std::string_view folder(file->lowerPath + m_path.size(), file->nameStart - m_path.size());
            if (!pattern.admitsFolder(folder))
                hopelessRun = file->run;
            else if ((pattern.namesFolder || file->zone <= reach) && pattern.matches(folder, file->lowerName()))
                found.push_back(file);
            if (found.size() == limit)
                return found;
        }
    }
    return found;
}

const File *Folder::first(const FilePatterns &patterns) const
{
    const Files found = find(patterns, 1);
    return found.empty() ? nullptr : found.front();
}

Files sampleOf(const Files &files, size_t count)
{
    Files sample(std::min(count, files.size()));
    for (size_t i = 0; i < sample.size(); ++i)
        sample[i] = files[i * files.size() / sample.size()];
    return sample;
}

std::vector<const Json *> valuesAt(const Json &data, const QString &path)
{
    std::vector<const Json *> values = {&data};
    for (const QString &key : path.split(u'.')) {
        std::vector<const Json *> inner;
        for (const Json *value : values) {
            if (key == u"*" && value->is_object())
                std::ranges::transform(*value, std::back_inserter(inner), [](const Json &item) { return &item; });
            else if (const Json &item = valueAt(*value, key.toStdString()); !item.is_null())
                inner.push_back(&item);
        }
        values = std::move(inner);
    }
    return values;
}

} // namespace muster::detection
