#pragma once

#include "core/tickets/recall/corpus.h"

namespace muster::ui {

/// Somewhere that Ctrl+K can jump to.
struct Destination
{
    QString iconName;
    QString kind; ///< "Ticket", "Role": for people.
    QString title;
    search::Snippet detail;
    QString path; ///< Absolute; empty for a page.
    int line = 0;
    int place = -1; ///< A page's index in the sidebar.
};

/// The window's pages, the team's roles and all that the project remembers. Slow to read, so do that off the window's
/// thread.
class Destinations
{
public:
    Destinations(const Project &project, const QList<Destination> &pages, const std::stop_token &stop);

    /// Pages and roles by name, then the project's memory, then roles by what they do. For no text, the pages.
    [[nodiscard]] QList<Destination> find(const QString &text) const;

private:
    QString m_root;
    QList<Destination> m_pages;
    QList<Destination> m_roles;
    recall::Corpus m_corpus;
};

} // namespace muster::ui
