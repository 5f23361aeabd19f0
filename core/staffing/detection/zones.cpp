#include "core/staffing/detection/zones.h"

namespace muster::detection {
namespace {

bool endsWithAny(std::string_view text, const ZoneNames::List &endings)
{
    for (const std::string &ending : endings) {
        if (text.size() > ending.size() && text.back() == ending.back() && text.ends_with(ending))
            return true;
    }
    return false;
}

bool namesFile(const ZoneNames &zone, const File &file, std::string_view stem)
{
    const std::string_view lowerStem = file.lowerName().substr(0, stem.size());
    return endsWithAny(stem, zone.endings) || std::ranges::find(zone.names, lowerStem) != zone.names.end()
           || std::ranges::any_of(zone.beginnings, [&](const auto &start) { return lowerStem.starts_with(start); })
           || (file.depth <= 1 && zone.paths.contains(file.path));
}

} // namespace

void ZoneFinder::place(File &file)
{
    while (!file.folder().starts_with(m_levels.back().path))
        m_levels.pop_back();
    while (m_levels.back().path.size() < file.nameStart && m_levels.back().zone != Zone::Foreign)
        descendTowards(file);
    file.depth = quint16(m_levels.size() - 1);
    file.zone = m_levels.back().zone;

    const std::string_view stem = stemOf(file.path.substr(file.nameStart));
    if (file.zone == Zone::Foreign || namesFile(m_layout.foreign, file, stem))
        file.zone = Zone::Foreign;
    else if (file.zone < Zone::Aside && namesFile(m_layout.aside, file, stem))
        file.zone = Zone::Aside;
    else if (file.zone < Zone::Tests && namesFile(m_layout.tests, file, stem))
        file.zone = Zone::Tests;
}

void ZoneFinder::descendTowards(const File &file)
{
    const Level parent = m_levels.back();
    const size_t start = parent.path.size();
    const std::string_view path = file.path.substr(0, file.path.find('/', start) + 1);
    const std::string_view name = path.substr(start, path.size() - start - 1);
    const std::string_view lowerName(file.lowerPath + start, name.size());
    const auto isIn = [&](const ZoneNames &names) {
        return names.folders.contains(lowerName) || (parent.outer && names.outerFolders.contains(lowerName))
               || endsWithAny(name, names.folderEndings) || names.paths.contains(path);
    };

    Zone zone = Zone::Main;
    if (isIn(m_layout.foreign))
        zone = Zone::Foreign;
    else if (name.starts_with('.'))
        zone = Zone::Hidden;
    else if (isIn(m_layout.aside))
        zone = Zone::Aside;
    else if (isIn(m_layout.tests))
        zone = Zone::Tests;
    m_levels.push_back({path, std::max(zone, parent.zone), parent.outer && !isIn(m_layout.sources)});
}

} // namespace muster::detection
