#pragma once

#include "core/files/read.h"

#include <QFileDevice>
#include <QHash>
#include <QList>

namespace muster {

/// What a plan does with one file.
struct Change
{
    enum Action {
        Create,
        Update,  ///< Part of a file that is the user's.
        Rewrite, ///< The whole of a file that Muster generated.
        Remove,
        Unchanged, ///< It is already as it should be.
        Keep,      ///< Generated, then edited: left as it is.
        NotOurs,   ///< Somebody else's file is in the way: left as it is.
    };

    QString path; ///< Absolute, with links resolved.
    Action action = Unchanged;
    Contents before;
    Contents after; ///< For Keep and NotOurs, what Muster would have written.
    QString note;
    bool isStarter = false;               ///< Made by Plan::start().
    QFileDevice::Permissions permissions; ///< For Create. None leaves the usual ones.

    [[nodiscard]] bool writes() const { return action <= Remove; }
};

/// Changes to files, gathered without touching the disk, for applyPlan(). Paths are relative to the project's root,
/// or absolute. One whose links lead out of the project is refused; links in the user's Claude folder are followed.
class Plan
{
public:
    Plan() = default;
    /// `title` says what an undo would take back, such as "Staff logsieve".
    Plan(const QString &root, const QString &title);

    /// The file's text as the plan so far would leave it; nothing where there would be no file.
    [[nodiscard]] Result<std::optional<QString>> read(const QString &path);

    /// Makes the file read as `text`, saved the way it is now (encodeLike). `action` applies if it exists and differs.
    [[nodiscard]] Result<> write(const QString &path, const QString &text, Change::Action action = Change::Update,
                                 const QString &note = {});
    /// Writes the file only where there is none.
    [[nodiscard]] Result<> create(const QString &path, const QString &text);
    /// As create(), for a log that others will fill. Once they have, an undo leaves it in place.
    [[nodiscard]] Result<> start(const QString &path, const QString &text);
    /// Lists the file as Change::Keep, with nothing to change in it.
    [[nodiscard]] Result<> keep(const QString &path);
    [[nodiscard]] Result<> remove(const QString &path);
    /// Makes the file hold exactly these bytes.
    [[nodiscard]] Result<> writeBytes(const QString &path, const QByteArray &bytes);
    /// Moves all that is in a folder, byte for byte. Fails where a file is in the way, or where the folder holds a
    /// link.
    [[nodiscard]] Result<> moveFolder(const QString &from, const QString &to);
    /// Lets it write in another checkout of the project too.
    void allow(const QString &root) { m_otherRoots.append(root); }

    void add(const Change &change);
    /// A change to Muster's own notes, which is applied and undone with the rest but shown to nobody.
    void addBookkeeping(const Change &change) { m_bookkeeping.append(change); }
    /// Something the user should know that is not about one change.
    void addNotice(const QString &notice) { m_notices.append(notice); }

    [[nodiscard]] const QString &root() const { return m_root; }
    [[nodiscard]] const QString &title() const { return m_title; }
    [[nodiscard]] const QList<Change> &changes() const { return m_changes; }
    [[nodiscard]] const QList<Change> &bookkeeping() const { return m_bookkeeping; }
    [[nodiscard]] const QStringList &notices() const { return m_notices; }
    /// Those that moveFolder() leaves empty, parents first.
    [[nodiscard]] const QStringList &emptiedFolders() const { return m_emptiedFolders; }
    [[nodiscard]] bool writesAnything() const;

private:
    [[nodiscard]] Result<Change> changeFor(const QString &path);
    void record(const Change &change);

    QString m_root;
    QStringList m_otherRoots;
    QString m_title;
    QList<Change> m_changes;
    QHash<QString, qsizetype> m_indexOfPath;
    QList<Change> m_bookkeeping;
    QStringList m_emptiedFolders;
    QStringList m_notices;
    /// Each file is read once, so that a later write to it is judged against what the planner saw.
    QHash<QString, Contents> m_seen;
};

/// The change as a unified diff, with paths shown from `root`. Empty where nothing differs.
[[nodiscard]] QString diffOf(const Change &change, const QString &root);

} // namespace muster
