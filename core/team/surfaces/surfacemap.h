#pragma once

#include "core/base/glob.h"
#include "core/base/problem.h"

#include <QStringList>

#include <optional>

namespace muster::surfaces {

inline const QString kSurfaceMapFile = u"docs/AGENT-SURFACES.md"_s;
/// The main conversation, in a map. It may have a surface without a roster row.
inline const QString kOrchestrator = u"orchestrator"_s;

struct RosterRow
{
    QString id;
    bool reviewer = false;
    bool installed = true;
    QString authority = u"autonomous"_s;
    int line = 0;

    /// Whether its work waits for a decision.
    [[nodiscard]] bool isGated() const { return authority != u"autonomous"; }
};

/// The paths that one owner may write.
struct Surface
{
    struct Pattern
    {
        QString text; ///< As written, with any "!".
        bool excludes = false;
        Glob glob;
        int line = 0;
    };

    QString owner;
    int line = 0;
    QList<Pattern> patterns;

    /// The last pattern that matches `path`, which decides; null where none does.
    [[nodiscard]] const Pattern *deciding(std::string_view path) const;
    [[nodiscard]] bool claims(std::string_view path) const;
    [[nodiscard]] bool claimsAnything() const;
};

/// Who owns which paths: the `roster` and `surface:<id>` fences of a Markdown file.
struct SurfaceMap
{
    QString path = kSurfaceMapFile;
    QList<RosterRow> roster;
    QList<Surface> surfaces;
    /// Lines that could not be read. The rest of the map still counts.
    Problems problems;

    [[nodiscard]] const RosterRow *row(const QString &id) const;
    [[nodiscard]] const Surface *surface(const QString &id) const;
    /// `file` is from the project's root. A sound map gives every file one owner.
    [[nodiscard]] QStringList ownersOf(const QString &file) const;
};

/// kSurfaceMapFile, unless AGENT_MAP names another.
[[nodiscard]] QString surfaceMapPath();

[[nodiscard]] Result<SurfaceMap> parseSurfaceMap(const QString &text, const QString &path = kSurfaceMapFile);

/// The project's map, or nothing where it has none.
[[nodiscard]] Result<std::optional<SurfaceMap>> loadSurfaceMap(const QString &root);

} // namespace muster::surfaces
