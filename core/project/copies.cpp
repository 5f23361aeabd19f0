#include "core/project/copies.h"

#include "core/base/tr.h"
#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/project/combination.h"

#include <QFileInfo>

#include <filesystem>

namespace muster {
namespace {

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
        const QString file = checkout.path(path);
        const platform::FileStatus status = platform::statusOf(file);
        if (status.isLink)
            MUSTER_TRY(checkStaysInside(checkout.root, path));
        MUSTER_LET(bytes, readIfExists(file, status));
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

bool agree(const QList<Copy> &copies)
{
    return std::ranges::none_of(copies,
                                [&](const Copy &copy) { return copy.text && copy.text != copies.first().text; });
}

Result<SharedFile> sharedFileOf(const Project &project, const QString &path, const QList<Copy> &copies,
                                const Combined &combined)
{
    const std::optional<QString> &text = combined.text;
    const QList<Checkout> &authors = combined.authors;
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

Result<SharedFile> combine(const Project &project, const QString &path, const QList<Copy> &copies, Ancestry &ancestry)
{
    if (agree(copies))
        return sharedFileOf(project, path, copies, {copies.first().text});
    MUSTER_LET(syncPoint, SyncPoint::latest(project, path));
    MUSTER_LET(combined, combineCopies(path, copies, syncPoint, ancestry));
    return sharedFileOf(project, path, copies, combined);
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
    MUSTER_LET(combined, combineCopies(path, copies, earlier, *m_ancestry));
    const Result<SharedFile> file =
        sharedFileOf(m_project, path, copies, agree(copies) ? Combined{copies.first().text} : combined);
    if (!file)
        return file.error().code == Error::NotFound ? Result<>() : fail(file.error());
    MUSTER_TRY(plan.write(path, file->text));

    SyncPoint now{earlier.number + 1, file->text};
    for (const Copy &copy : std::as_const(copies)) {
        if (copy.checkout == m_project.own() && own != file->text)
            now.setCopyIn(copy.checkout, file->text, false);
        else if (copy.text)
            now.setCopyIn(copy.checkout, *copy.text, combined.authors.contains(copy.checkout));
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
