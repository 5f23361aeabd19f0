#include "core/tickets/evidence/baseline.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/markdown/words.h"
#include "core/project/changes.h"
#include "core/project/fileclass.h"
#include "core/project/git.h"
#include "core/tickets/evidence/keptfiles.h"
#include "core/tickets/evidence/ticketcode.h"
#include "core/tickets/spec/specfiles.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <ranges>

namespace muster::tickets {
namespace {

namespace fs = std::filesystem;

const QString kCopyName = u"muster-verify-"_s;
constexpr qint64 kMostBytesCopied = 4096 * kMebibyte;

// What the ticket's files held before it.
using Originals = QMap<QString, Contents>;

const Check *firstStartOf(const Ticket &ticket)
{
    const auto start = std::ranges::find_if(ticket.checks, [](const Check &check) {
        return check.event == Check::Started
               && (reportKindOf(check.report) == ReportKind::Tests || reportKindOf(check.report) == ReportKind::Build);
    });
    return start == ticket.checks.end() ? nullptr : &*start;
}

// The commits that its work may have started from, most likely first.
QStringList basesOf(const Project &project, const Ticket &ticket, const Checkout &code)
{
    const auto answerOf = [&](const QStringList &arguments) {
        return QString::fromLatin1(runGit(code.root, arguments).value_or(QByteArray()).trimmed());
    };
    const QString home = commitNamed(project.home().root, u"HEAD"_s).value_or(QString());
    QStringList bases = {firstStartOf(ticket) ? firstStartOf(ticket)->base : QString(),
                         answerOf({u"merge-base"_s, u"HEAD"_s, home}),
                         answerOf({u"log"_s, u"-1"_s, u"--format=%H"_s, u"--diff-filter=A"_s, u"--"_s,
                                   project.layout().ticketPath(ticket.slug, kSpecFile)})};
    bases.removeAll(QString());
    return bases;
}

// A listed file goes back to how the ticket found it. Of any other, which tickets may share, only its own lines go.
Contents originalOf(const QString &path, const Contents &committed, const Ticket &ticket, const Checkout &code,
                    const KeptFiles &kept)
{
    if (const Check *start = firstStartOf(ticket); start && start->uncommitted.contains(path))
        return kept.find(start->uncommitted[path]).value_or(committed);
    Result<Contents> text = fail(QString());
    for (const Check &check : std::views::reverse(ticket.checks)) {
        const auto change = std::ranges::find(check.changes, path, &FileChange::path);
        if (change == check.changes.end() || coversAny(ticket.spec.files, path))
            continue;
        text = kept.undo(*change, text ? *text : readIfExists(code.path(path)).value_or(Contents()));
        if (!text)
            break;
    }
    return text.value_or(committed);
}

Result<Originals> originalsOf(const Project &project, const Ticket &ticket, const Checkout &code)
{
    const QStringList entries = entriesOfCode(project, ticket);
    const auto isNamed = namingOf(project, ticket.slug);
    const FileClass tests(u"test"_s);
    for (const QString &base : basesOf(project, ticket, code)) {
        // A commit may be gone, after a squash or in a shallow clone.
        QStringList paths = changedFrom(Project::at(code.root), base).value_or(QStringList());
        paths.removeIf([&](const QString &path) {
            return isBookkeeping(project.layout(), path)
                   || !(coversAny(entries, path) || ticket.evidence.strays.contains(path)
                        || (tests.holds(path) && isNamed(path)));
        });
        MUSTER_LET(files, filesAt(code.root, base, paths));
        Originals originals;
        for (qsizetype i = 0; i < paths.size(); ++i)
            originals.insert(paths[i], originalOf(paths[i], files[i], ticket, code, KeptFiles(project)));
        if (!originals.isEmpty())
            return originals;
    }
    return fail(Tr::tr("git shows no change to the ticket's files"));
}

// With what git ignores, since the tests need their dependencies. Built files would carry the change along.
Result<> copyWorkTree(const Checkout &code, const QString &copy, const std::stop_token &stop)
{
    MUSTER_LET(ignored,
               runGit(code.top, {u"ls-files"_s, u"-oiz"_s, u"--exclude-standard"_s, u"--directory"_s}, 0, stop));
    QSet<QString> built;
    const FileClass output(u"output"_s);
    for (const QString &path : recordsOf(ignored)) {
        if (output.holds(path))
            built.insert(QDir::cleanPath(path));
    }
    qint64 bytes = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(code.top.toStdString(), fs::directory_options::skip_permission_denied, error),
         end;
         entry != end && !error; entry.increment(error)) {
        const QString source = QString::fromStdString(entry->path());
        const QString path = source.sliced(code.top.size() + 1);
        const platform::FileStatus status = platform::statusOf(source);
        bytes += status.isLink ? 0 : status.size;
        if (stop.stop_requested())
            return fail(Tr::tr("cancelled"), Error::Cancelled);
        if (bytes > kMostBytesCopied)
            return fail(Tr::tr("the work tree is too large to copy"));
        if (built.contains(path) || entry->path().filename() == ".git" || path == kWorktreesFolder || source == copy)
            entry.disable_recursion_pending();
        else if (status.type == fs::file_type::directory && !status.isLink)
            fs::create_directory((copy + u'/' + path).toStdString(), error);
        else if (const QString target = status.isLink ? resolvePath(source) : QString(); isInside(target, code.top))
            QFile::link(copy + target.sliced(code.top.size()), copy + u'/' + path);
        else if (status.isLink || status.type == fs::file_type::regular)
            fs::copy(entry->path(), (copy + u'/' + path).toStdString(), fs::copy_options::copy_symlinks, error);
        if (error)
            return fail(Tr::tr("cannot copy %1: %2").arg(path, QString::fromStdString(error.message())), Error::System);
    }
    return {};
}

Result<> putBack(const QString &root, const Originals &originals)
{
    for (const auto &[path, bytes] : originals.asKeyValueRange()) {
        MUSTER_TRY(checkStaysInside(root, path));
        QFile file(root + u'/' + path);
        if (!bytes)
            file.remove();
        else if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QFile::WriteOnly) || file.write(*bytes) < 0)
            return fail(Tr::tr("cannot copy %1: %2").arg(path, file.errorString()), Error::System);
    }
    return {};
}

// The lines that tell of a failure, without the times, counts and paths that differ from run to run.
QStringList complaintsIn(const QString &output)
{
    QStringList complaints;
    for (const QStringView line : QStringView(output).tokenize(u'\n')) {
        QStringList words = line.toString().simplified().split(u' ');
        words.removeIf([](const QString &word) {
            return word.startsWith(u'/') || word.contains(u"0x") || (!word.isEmpty() && word[0].isDigit());
        });
        QString complaint = Words(words.join(u' ')).text();
        complaint.removeIf([](QChar c) { return c.isDigit(); });
        if (complaint.contains(u"fail") || complaint.contains(u"error") || complaint.contains(u"not ok")
            || complaint.contains(u"not found") || complaint.contains(u"no such") || complaint.contains(u"no module"))
            complaints.append(complaint);
    }
    return complaints;
}

// A copy can fail for want of something that only the real work tree has. That must not excuse the ticket.
bool failsAlike(const ShellRun &without, const ShellRun &with)
{
    const QStringList earlier = complaintsIn(without.ending);
    const QStringList all = complaintsIn(with.ending);
    const QSet<QString> later(all.begin(), all.end());
    if (earlier.isEmpty() || without.timedOut)
        return without.exitCode == with.exitCode && (later.isEmpty() || without.timedOut);
    return !with.timedOut && later.contains(earlier.first())
           && 2 * std::ranges::count_if(earlier, [&](const QString &line) { return later.contains(line); })
                  >= earlier.size();
}

// A Muster that was killed leaves its copy behind.
void removeOldCopies()
{
    for (const QFileInfo &copy : QDir::temp().entryInfoList({kCopyName + u"??????"_s}, QDir::Dirs | QDir::NoSymLinks)) {
        if (copy.lastModified().addDays(1) < QDateTime::currentDateTime())
            QDir(copy.filePath()).removeRecursively();
    }
}

} // namespace

QProcessEnvironment environmentIn(const QString &folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"PYTHONPATH"_s, u"%1/src:%1:%2"_s.arg(folder, environment.value(u"PYTHONPATH"_s)));
    return environment;
}

Result<Baseline> runBaseline(const Project &project, const Ticket &ticket, const Checkout &code, const Package &suite,
                             const ShellRun &failure, const RunControl &control)
{
    if (code.gitDir.isEmpty())
        return fail(Tr::tr("the project is not in git"));
    if (suite.testCommand.contains(code.root))
        return fail(Tr::tr("the test command names this folder, so it cannot run in a copy"));
    const Result<Originals> originals = originalsOf(project, ticket, code);
    if (!originals)
        return ticket.steps.isEmpty() ? Result<Baseline>(Baseline{true}) : fail(originals.error());
    removeOldCopies();
    const QTemporaryDir copy(QDir::temp().filePath(kCopyName + u"XXXXXX"_s));
    if (!copy.isValid())
        return fail(Tr::tr("cannot write a temporary file: %1").arg(copy.errorString()), Error::System);
    const QString top = resolvePath(copy.path());
    const QString root = top + code.root.sliced(code.top.size());
    MUSTER_TRY(copyWorkTree(code, top, control.stop));
    MUSTER_TRY(putBack(root, *originals));

    const QString folder = QDir(root).filePath(suite.path);
    MUSTER_LET(run, runShell(suite.testCommand, folder, {control.limit, [](const QString &) {}, control.stop},
                             environmentIn(folder)));
    if (run.exitCode == 0)
        return Baseline{false};
    run.ending.replace(top, code.top);
    if (!failsAlike(run, failure))
        return fail(Tr::tr("without it they fail in another way, with exit status %1. %2")
                        .arg(run.exitCode)
                        .arg(run.ending.trimmed().section(u'\n', -1).left(200))
                        .trimmed());
    const QStringList earlier = complaintsIn(run.ending);
    const QSet<QString> known(earlier.begin(), earlier.end());
    return Baseline{true, std::ranges::count_if(complaintsIn(failure.ending),
                                                [&](const QString &line) { return !known.contains(line); })};
}

} // namespace muster::tickets
