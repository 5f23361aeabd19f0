#pragma once

#include <QString>

namespace muster::markdown {

/// Where a document lives: relative addresses start at `folder`, those with a leading slash at `root`.
struct LinkScope
{
    QString root;
    QString folder;
};

/// What the address of a link or an image stands for.
struct LinkTarget
{
    enum Kind {
        Refused, ///< Another scheme, or a path that leads out of the project.
        Web,
        Anchor, ///< A place in the same document.
        File,   ///< Inside the project. It may not exist.
    };

    Kind kind = Refused;
    QString path;
    QString fragment;
};

[[nodiscard]] LinkTarget resolveLink(const QString &address, const LinkScope &scope);

/// The fragment that leads to a heading, as GitHub makes it: "Done means" gives "done-means".
[[nodiscard]] QString headingAnchor(const QString &title);

} // namespace muster::markdown
