#include "core/project/copies.h"

#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/merge.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/project/syncpoint.h"
#include "core/project/unite.h"

#include <QFileInfo>

#include <filesystem>

namespace muster {
namespace {

using Text = std::optional<QString>;

struct Copy
{
    Checkout checkout;
    QByteArray bytes;
    Text text; ///< Nothing where the checkout has no such file.
    qint64 modified = 0;
};

// Hidden ones aside. QDir would cost as much again as reading the files does.
QStringList namesIn(const QString &folder, bool foldersOnly = false)
{
    QStringList names;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const std::string &path = entry->path().native();
        const QString name = QString::fromUtf8(path.c_str() + path.rfind('/') + 1);
        if (std::error_code dangling; !name.startsWith(u'.') && (!foldersOnly || entry->is_directory(dangling)))
            names.append(name);
    }
    return names;
}

// The checkouts in which `folder` does not lead out of the project. That it does in the project's own is an error.
Result<QList<Checkout>> checkoutsKeeping(const Project &project, const QString &folder)
{
    MUSTER_TRY(checkStaysInside(project.root(), folder));
    QList<Checkout> checkouts = project.checkouts();
    checkouts.removeIf(
        [&](const Checkout &each) { return each != project.own() && !checkStaysInside(each.root, folder); });
    return checkouts;
}

// One for each of the checkouts, in their order.
Result<QList<Copy>> readCopies(const QList<Checkout> &checkouts, const QString &path)
{
    QList<Copy> copies;
    for (const Checkout &checkout : checkouts) {
        const platform::FileStatus status = platform::statusOf(checkout.path(path));
        if (status.isLink)
            MUSTER_TRY(checkStaysInside(checkout.root, path));
        const bool exists = status.type != std::filesystem::file_type::not_found;
        MUSTER_LET(bytes, exists ? readIfExists(checkout.path(path)) : Contents());
        const bool isAsFirst = !copies.isEmpty() && copies[0].text && copies[0].bytes == bytes;
        copies.append(bytes ? Copy{checkout, *bytes, isAsFirst ? copies[0].text : decodeText(*bytes), status.modified}
                            : Copy{checkout});
    }
    return copies;
}

Result<QList<Copy>> readCopies(const Project &project, const QString &path)
{
    MUSTER_LET(checkouts, checkoutsKeeping(project, path));
    return readCopies(checkouts, path);
}

qsizetype distance(const QString &from, const QString &to)
{
    qsizetype characters = 0;
    for (const TextEdit &edit : lineEdits(from, to))
        characters += edit.length + edit.text.size();
    return characters;
}

// Takes in one copy after the other, each by how it differs from what it grew from.
class Combination
{
public:
    Combination(QString path, SyncPoint syncPoint, Ancestry &ancestry)
        : m_path(std::move(path))
        , m_syncPoint(std::move(syncPoint))
        , m_ancestry(ancestry)
    {
        text = m_syncPoint.text;
    }

    Text text;
    QList<Checkout> authors;

    Result<> takeIn(const QList<Copy> &all)
    {
        MUSTER_LET(copies, withoutStale(all));
        // Those of the sync point are part of the text already, and the others may have grown from them.
        std::ranges::stable_partition(
            copies, [this](const Copy &copy) { return m_syncPoint.copyIn(copy.checkout).has_value(); });
        for (const Copy &copy : copies) {
            if (copy.text && copy.text == m_syncPoint.copyIn(copy.checkout))
                m_taken.append(copy.checkout);
            if (copy.text && m_syncPoint.isAuthor(copy.checkout))
                authors.append(copy.checkout);
        }
        for (const Copy &copy : copies) {
            if (m_taken.contains(copy.checkout))
                continue;
            // A missing copy removes nothing: it may be on another branch, stashed, or cleaned away.
            if (copy.text && copy.text != text)
                MUSTER_TRY(takeChanges(copy));
            m_taken.append(copy.checkout);
        }
        return {};
    }

private:
    // A worktree that was made from another has a version which that one has had, and must not go before it.
    Result<QList<Copy>> withoutStale(QList<Copy> copies)
    {
        for (qsizetype i = copies.size() - 1; i > 0; --i) {
            const Copy &copy = copies[i];
            if (!copy.text || copy.text == copies[0].text || m_syncPoint.isAuthor(copy.checkout)
                || copy.text == m_syncPoint.copyIn(copy.checkout))
                continue;
            QList<Checkout> others = {copies[0].checkout};
            MUSTER_LET(pastAtHome, m_ancestry.pastOf(m_path, copy.checkout, others));
            for (const Copy &other : copies | std::views::drop(1)) {
                if (other.text && &other != &copy)
                    others.append(other.checkout);
            }
            // Most are known at home, and git's answer on that is the same for every file.
            MUSTER_LET(past,
                       pastAtHome.knows(copy.bytes) ? pastAtHome : m_ancestry.pastOf(m_path, copy.checkout, others));
            if (past.knows(copy.bytes))
                copies.removeAt(i);
        }
        return copies;
    }

    Result<> takeChanges(const Copy &copy)
    {
        const Text synced = m_syncPoint.copyIn(copy.checkout);
        // Anyone may reset a copy, so only its author takes a change back by returning to what is committed.
        const bool isAuthor = m_syncPoint.isAuthor(copy.checkout);
        const bool isAlone = !text || text == synced;
        MUSTER_LET(past, isAuthor && isAlone ? Ancestry::Past() : m_ancestry.pastOf(m_path, copy.checkout, m_taken));
        if (!isAuthor && past.knows(copy.bytes))
            return {};

        QStringList origins = synced ? QStringList{*synced} : QStringList();
        for (const QByteArray &version : isAlone ? QByteArrayList() : past.origins) {
            MUSTER_LET(origin, m_ancestry.textOf(version));
            origins.append(origin);
        }
        const auto remoteness = [&](const QString &origin) {
            return distance(origin, *text) + distance(origin, *copy.text);
        };
        const QString origin = origins.size() > 1 ? std::ranges::min(origins, {}, remoteness) : origins.value(0);
        text = isAlone ? copy.text : mergeTexts(origin, *text, *copy.text, refereeFor(copy.checkout));
        if (!isAuthor)
            authors.append(copy.checkout);
        return {};
    }

    [[nodiscard]] Referee refereeFor(const Checkout &checkout) const
    {
        const auto other =
            std::find_if(authors.rbegin(), authors.rend(), [&](const Checkout &each) { return each != checkout; });
        const QString otherName = (other == authors.rend() ? m_taken.value(0) : *other).name();
        // A log is a list, in which two versions of a row do no harm. In a ticket somebody has to choose.
        const Disagreement disagreement = [=, this](const QString &ours, const QString &theirs) {
            return ticketPartsOf(m_path).size() < 2 ? ours + theirs
                                                    : overlapOf(otherName, ours, checkout.name(), theirs);
        };
        return std::bind_front(settle, disagreement);
    }

    QString m_path;
    SyncPoint m_syncPoint;
    Ancestry &m_ancestry;
    QList<Checkout> m_taken;
};

Result<SharedFile> combine(const Project &project, const QString &path, const QList<Copy> &copies, Ancestry &ancestry)
{
    Text text = copies.first().text;
    QList<Checkout> authors;
    if (std::ranges::any_of(copies, [&](const Copy &copy) { return copy.text && copy.text != text; })) {
        MUSTER_LET(syncPoint, SyncPoint::latest(project, path));
        Combination combination(path, syncPoint, ancestry);
        MUSTER_TRY(combination.takeIn(copies));
        text = combination.text;
        authors = combination.authors;
    }
    if (!text)
        return fail(Tr::tr("%1: no such file").arg(displayPath(project.path(path))), Error::NotFound);

    // The project's own, or else where it was written: an edit should not go to a copy that Muster made for an agent.
    const auto fitness = [&](const Copy &copy) {
        return std::tuple(copy.text == text, copy.checkout == project.own(), authors.contains(copy.checkout));
    };
    const Copy &best = *std::ranges::max_element(copies, {}, fitness);
    if (best.text == text)
        return SharedFile{*text, {best.checkout}, true, best.modified};

    SharedFile file{.text = *text, .isWhole = false};
    for (const Copy &copy : copies) {
        if (copy.text && (authors.isEmpty() || authors.contains(copy.checkout))) {
            file.holders.append(copy.checkout);
            file.modified = std::max(file.modified, copy.modified);
        }
    }
    return file;
}

} // namespace

Copies::Copies(const Project &project, const QString &scope)
    : m_project(project)
    , m_ancestry(std::make_unique<Ancestry>(project, scope))
{}

QStringList Copies::foldersIn(const QString &folder) const
{
    QStringList names;
    for (const Checkout &checkout : m_project.checkouts()) {
        if (checkStaysInside(checkout.root, folder))
            names += namesIn(checkout.path(folder), true);
    }
    names.sort();
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Result<QMap<QString, Result<SharedFile>>> Copies::readFolder(const QString &folder,
                                                             bool (*isWanted)(const QString &name)) const
{
    MUSTER_LET(checkouts, checkoutsKeeping(m_project, folder));
    QMap<QString, Result<SharedFile>> files;
    for (const Checkout &checkout : std::as_const(checkouts)) {
        for (const QString &name : namesIn(checkout.path(folder))) {
            if (files.contains(name) || !isWanted(name))
                continue;
            const QString path = folder + u'/' + name;
            const Result<QList<Copy>> copies = readCopies(checkouts, path);
            files.insert(name, copies ? combine(m_project, path, *copies, *m_ancestry) : fail(copies.error()));
        }
    }
    files.removeIf([](const auto &file) { return !file.value() && file.value().error().code == Error::NotFound; });
    return files;
}

Result<SharedFile> Copies::read(const QString &path) const
{
    MUSTER_LET(copies, readCopies(m_project, path));
    return combine(m_project, path, copies, *m_ancestry);
}

Result<QString> Copies::textOf(const QString &path) const
{
    const Result<SharedFile> file = read(path);
    if (!file && file.error().code != Error::NotFound)
        return fail(file.error());
    return file ? file->text : QString();
}

Result<> Copies::catchUp(Plan &plan, const QString &path) const
{
    if (m_project.checkouts().size() == 1)
        return {};
    // Read first, so that a write from here on makes the plan fail, where it would otherwise be overwritten.
    MUSTER_LET(own, plan.read(path));
    MUSTER_LET(copies, readCopies(m_project, path));
    MUSTER_LET(earlier, SyncPoint::latest(m_project, path));
    Combination combination(path, earlier, *m_ancestry);
    MUSTER_TRY(combination.takeIn(copies));
    const Result<SharedFile> file = combine(m_project, path, copies, *m_ancestry);
    if (!file)
        return file.error().code == Error::NotFound ? Result<>() : fail(file.error());
    MUSTER_TRY(plan.write(path, file->text));

    SyncPoint now{earlier.number + 1, file->text};
    for (const Copy &copy : std::as_const(copies)) {
        if (copy.checkout == m_project.own() && own != file->text)
            now.setCopyIn(copy.checkout, file->text, false);
        else if (copy.text)
            now.setCopyIn(copy.checkout, *copy.text, combination.authors.contains(copy.checkout));
    }
    // In Claude Code's sandbox, a team in a subfolder cannot reach the git folder. Both copies then count as changed.
    const bool isNews = now.text != earlier.text || now.copies != earlier.copies;
    return isNews && QFileInfo(m_project.own().gitDir).isWritable() ? now.addTo(plan, m_project, path) : Result<>();
}

Result<QList<std::pair<Checkout, QString>>> Copies::textsOf(const QString &path) const
{
    MUSTER_LET(copies, readCopies(m_project, path));
    QList<std::pair<Checkout, QString>> texts;
    for (const Copy &copy : std::as_const(copies)) {
        if (copy.text)
            texts.append({copy.checkout, *copy.text});
    }
    return texts;
}

Result<QString> Copies::pathToEdit(Plan &plan, const QString &path,
                                   const std::function<bool(const QString &)> &holds) const
{
    if (m_project.checkouts().size() == 1)
        return path;
    MUSTER_LET(texts, textsOf(path));
    std::ranges::stable_partition(texts, [this](const auto &copy) { return copy.first == m_project.own(); });
    for (const auto &[checkout, text] : std::as_const(texts)) {
        if (holds(text) && (checkout == m_project.own() || QFileInfo(checkout.path(path)).isWritable())) {
            plan.allow(checkout.root);
            return checkout.path(path);
        }
    }
    MUSTER_TRY(catchUp(plan, path));
    return path;
}

Copies::Stamp Copies::stampOf(const QString &folder) const
{
    Stamp stamp;
    for (const Checkout &checkout : m_project.checkouts()) {
        if (!QFileInfo::exists(checkout.path(folder)))
            continue;
        stamp.paths.append(checkout.path(folder));
        for (const QString &name : namesIn(checkout.path(folder))) {
            const platform::FileStatus status =
                platform::statusOf(stamp.paths.emplace_back(checkout.path(folder + u'/' + name)));
            stamp.hash = qHashMulti(stamp.hash, stamp.paths.last(), status.size, status.modified);
        }
    }
    return stamp;
}

} // namespace muster
