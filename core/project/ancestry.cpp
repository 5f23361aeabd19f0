#include "core/project/ancestry.h"

#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/project/changes.h"
#include "core/project/git.h"

#include <QCryptographicHash>
#include <QDir>

namespace muster {
namespace {

constexpr qsizetype kSha1Digits = 40;
constexpr int kNoSuchCommit = 1; ///< As git's exit status.
constexpr qsizetype kMostAnswers = 500;
constexpr QByteArrayView kEndOfAnswer = "\n-- end of answer --";

QByteArray blobId(const QByteArray &contents, qsizetype digits)
{
    const auto algorithm = digits == kSha1Digits ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256;
    return QCryptographicHash::hash("blob " + QByteArray::number(contents.size()) + '\0' + contents, algorithm).toHex();
}

// `arguments` name commits and contents by their ids. Where the answer cannot be kept, git is asked again next time.
Result<QByteArray> recallOrAsk(const Project &project, const QStringList &arguments)
{
    const Result<QString> folder = projectStateDir(project.home().root, u"git"_s);
    const QString file =
        folder ? *folder + u'/' + QLatin1StringView(blobId(arguments.join(QChar::Null).toUtf8(), kSha1Digits))
               : QString();
    // The mark at the end shows that all of it was written.
    if (const Result<QByteArray> kept = readBytes(file); kept && kept->endsWith(kEndOfAnswer))
        return kept->chopped(kEndOfAnswer.size());

    MUSTER_LET(answer, runGit(project.own().top, arguments, kNoSuchCommit));
    if (QFile kept(file); folder && kept.open(QIODevice::WriteOnly)) {
        kept.write(answer + kEndOfAnswer.toByteArray());
        if (QDir(*folder).count() > kMostAnswers)
            QDir(*folder).removeRecursively();
    }
    return answer;
}

} // namespace

bool Ancestry::Past::knows(const QByteArray &contents) const
{
    const qsizetype digits = since.value(0, forked).size();
    const auto has = [&](const QByteArray &id) { return id == forked || since.contains(id); };
    // Git may have changed the line ends in checking the file out.
    return digits > 0 && (has(blobId(contents, digits)) || has(blobId(decodeText(contents).toUtf8(), digits)));
}

Ancestry::Ancestry(Project project, QString scope)
    : m_project(std::move(project))
    , m_scope(std::move(scope))
{}

Result<Ancestry::Past> Ancestry::pastOf(const QString &path, const Checkout &checkout, const QList<Checkout> &others)
{
    const std::scoped_lock lock(m_mutex);
    MUSTER_LET(head, headOf(checkout));
    QStringList heads;
    for (const Checkout &other : others) {
        MUSTER_LET(commit, headOf(other));
        heads.append(commit);
    }
    // Git has moved on from a commit that was amended at home, but a worktree that began with it has changed nothing.
    // What the worktree committed itself stays its own, also where home merged that and took it back.
    if (!m_rewrites.contains(checkout.gitDir))
        m_rewrites.insert(checkout.gitDir, rewritesSince(checkout, m_project.home(), m_project.commonDir()));
    if (const Rewrites &rewrites = m_rewrites[checkout.gitDir];
        !rewrites.withdrawn.isEmpty() && others.contains(m_project.home())) {
        // Git prunes commits that nothing leads to, and one that is gone can no longer be shared.
        if (const Result<QByteArray> received = git(QStringList{u"merge-base"_s, rewrites.start} + rewrites.withdrawn))
            heads.append(QString::fromLatin1(received->trimmed()));
    }
    heads.removeAll(QString());
    heads.removeDuplicates();
    if (head.isEmpty() || heads.isEmpty())
        return Past();

    const auto versionIn = [&](const QString &commit) {
        return commit.isEmpty() ? QByteArrayList() : versionsOf(path, {u"ls-tree"_s, u"-rz"_s, commit});
    };
    MUSTER_LET(committed, versionIn(head));
    if (heads.contains(head))
        return Past{committed.value(0), committed.value(0)};

    MUSTER_LET(fork, git(QStringList{u"merge-base"_s, head} + heads));
    MUSTER_LET(forked, versionIn(QString::fromLatin1(fork.trimmed())));
    MUSTER_LET(since, versionsOf(path, QStringList{u"log"_s, u"-z"_s, u"--raw"_s, u"--root"_s, u"--format="_s,
                                                   u"--no-abbrev"_s, u"--no-renames"_s, u"--no-follow"_s,
                                                   u"--no-show-signature"_s, u"--full-history"_s,
                                                   u"--diff-merges=first-parent"_s, u'^' + head}
                                           + heads));
    // Git gives a file that was removed an id of zeros.
    since.removeIf([](const QByteArray &id) { return id.count('0') == id.size(); });
    return Past{forked.value(0), committed.value(0), since};
}

Result<QString> Ancestry::textOf(const QByteArray &version)
{
    const std::scoped_lock lock(m_mutex);
    MUSTER_LET(bytes, version.isEmpty() ? QByteArray() : git({u"cat-file"_s, u"blob"_s, QString::fromLatin1(version)}));
    return decodeText(bytes);
}

Result<QByteArray> Ancestry::git(const QStringList &arguments)
{
    if (!m_answers.contains(arguments))
        m_answers.insert(arguments, recallOrAsk(m_project, arguments));
    return m_answers[arguments];
}

// Empty before its first commit.
Result<QString> Ancestry::headOf(const Checkout &checkout)
{
    if (m_heads.contains(checkout.gitDir))
        return m_heads[checkout.gitDir];
    const QString inFiles = headInFiles(checkout, m_project.commonDir());
    MUSTER_LET(head, inFiles.isEmpty() ? commitNamed(checkout.top, u"HEAD"_s) : inFiles);
    return m_heads[checkout.gitDir] = head;
}

// `listing` is a command that prints "mode type id<tab>path" or ":mode mode id id status", then the path.
Result<QByteArrayList> Ancestry::versionsOf(const QString &path, QStringList listing)
{
    const auto fromTop = [this](const QString &file) {
        return m_project.path(file).sliced(m_project.own().top.size() + 1);
    };
    listing << u"--"_s << fromTop(path.startsWith(m_scope + u'/') ? m_scope : path);
    if (!m_versions.contains(listing)) {
        MUSTER_LET(output, git(listing));
        Versions &versions = m_versions[listing];
        const QByteArrayList parts = output.split('\0');
        for (qsizetype i = 0; i + 1 < parts.size(); ++i) {
            const qsizetype tab = parts[i].indexOf('\t');
            const QByteArray id = parts[i].left(tab < 0 ? parts[i].size() : tab).split(' ').value(tab < 0 ? 3 : 2);
            versions[QString::fromUtf8(tab < 0 ? parts[++i] : parts[i].mid(tab + 1))].append(id);
        }
    }
    return m_versions[listing].value(fromTop(path));
}

} // namespace muster
