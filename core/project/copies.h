#pragma once

#include "core/files/plan.h"
#include "core/project/ancestry.h"

#include <QMap>
#include <memory>

namespace muster {

/// One file as the person sees it, however many checkouts have a copy.
struct SharedFile
{
    /// What the copies say together. A copy counts only where it was changed in its checkout. Where two changed the
    /// same lines of a ticket's file, both stand as an overlap (merge.h).
    QString text;
    /// The checkout whose copy is all of `text`, by preference the project's own. Where there is none, those that
    /// have a part in it.
    QList<Checkout> holders;
    bool isWhole = true; ///< The first holder has all of it.
    qint64 modified = 0; ///< When a holder last wrote it, in milliseconds since the epoch. It decides nothing.
};

/// Reads tickets and logs across a project's checkouts. It starts git only where copies differ. Safe to share between
/// threads; make a new one for each reading.
class Copies
{
public:
    /// Git is asked about all of the folder `scope` at once, and about any other file by itself.
    explicit Copies(const Project &project, const QString &scope = {});

    [[nodiscard]] const Project &project() const { return m_project; }

    /// The folders in `folder`, in any checkout, sorted. Only read() tells whether what is in them still counts.
    [[nodiscard]] QStringList foldersIn(const QString &folder) const;
    /// The files directly in `folder` whose names pass `isWanted`, by name. Fails where a link leads out of the
    /// project.
    [[nodiscard]] Result<QMap<QString, Result<SharedFile>>> readFolder(const QString &folder,
                                                                       bool (*isWanted)(const QString &name)) const;
    /// Fails where a link leads out of the project, and with Error::NotFound where there is no such file.
    [[nodiscard]] Result<SharedFile> read(const QString &path) const;
    /// Empty where there is no such file.
    [[nodiscard]] Result<QString> textOf(const QString &path) const;

    /// Each copy as it is, stale or not, from home on.
    [[nodiscard]] Result<QList<std::pair<Checkout, QString>>> textsOf(const QString &path) const;

    /// Where `plan` should change a part of the file: in a copy that `holds` that part, by preference the project's
    /// own. A second copy of the part would be in the way when git merges the first. Only where none can be written, as
    /// in a sandbox, is the own copy brought up to date.
    [[nodiscard]] Result<QString> pathToEdit(Plan &plan, const QString &path,
                                             const std::function<bool(const QString &)> &holds) const;
    /// Has `plan` bring the copy in the project's own checkout up to date. Nothing that it holds is lost, since what
    /// was changed in it is part of what it gets.
    [[nodiscard]] Result<> catchUp(Plan &plan, const QString &path) const;

    /// What can be known of a folder's copies without reading them.
    struct Stamp
    {
        QStringList paths; ///< Absolute: the folders, and the files in them.
        size_t hash = 0;   ///< Of their names, sizes and times, so it can miss a quick rewrite.
    };
    [[nodiscard]] Stamp stampOf(const QString &folder) const;

private:
    Project m_project;

    std::unique_ptr<Ancestry> m_ancestry;
};

} // namespace muster
