#pragma once

#include "core/staffing/detection/rules.h"
#include "core/staffing/detection/tree.h"

namespace muster::detection {

/// Applies the layout table to files that come sorted, looking at each folder once.
class ZoneFinder
{
public:
    /// Sets its zone and depth.
    void place(File &file);

private:
    struct Level
    {
        std::string_view path;
        Zone zone = Zone::Main;
        bool outer = true; ///< Not below a folder of sources.
    };

    void descendTowards(const File &file);

    const Layout &m_layout = rules().layout;
    std::vector<Level> m_levels = {Level()};
};

} // namespace muster::detection
