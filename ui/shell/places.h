#pragma once

#include "ui/kit/page.h"
#include "ui/project/openproject.h"

#include <functional>

namespace muster::ui {

/// An entry of the sidebar.
struct Place
{
    QString title;
    QString iconName;
    std::function<Page *(OpenProject &)> createPage;
    /// Whether its page is the one to open this path. The first place takes what no other claims.
    std::function<bool(const QString &path)> claims;
    /// Where given, the place is shown only while the project has this file.
    QString file;
};

[[nodiscard]] QList<Place> places();

} // namespace muster::ui
