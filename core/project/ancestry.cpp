#include "core/project/ancestry.h"

#include "core/files/encoding.h"
#include "core/project/git.h"

#include <QCryptographicHash>

namespace muster {
namespace {

constexpr qsizetype kSha1Digits = 40;

QByteArray blobId(const QByteArray &contents, qsizetype digits)
{
    const auto algorithm = digits == kSha1Digits ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256;
    return QCryptographicHash::hash("blob " + QByteArray::number(contents.size()) + '\0' + contents, algorithm).toHex();
}

} // namespace

bool Ancestry::Past::knows(const QByteArray &contents) const
{
    // Git may have changed the line ends in checking the file out.
    return !known.isEmpty()
           && (known.contains(blobId(contents, known[0].size()))
               || known.contains(blobId(decodeText(contents).toUtf8(), known[0].size())));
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
        if (!commit.isEmpty() && !heads.contains(commit))
            heads.append(commit);
    }
    if (head.isEmpty() || heads.isEmpty())
        return Past();

    const auto versionIn = [&](const QString &commit) {
        return commit.isEmpty() ? QByteArrayList() : versionsOf(path, {u"ls-tree"_s, u"-rz"_s, commit});
    };
    MUSTER_LET(committed, versionIn(head));
    if (heads.contains(head))
        return Past{committed, committed};

    MUSTER_LET(fork, git(QStringList{u"merge-base"_s, head} + heads));
    MUSTER_LET(forked, versionIn(QString::fromLatin1(fork.trimmed())));
    MUSTER_LET(since, versionsOf(path, QStringList{u"log"_s, u"-z"_s, u"--raw"_s, u"--root"_s, u"--format="_s,
                                                   u"--no-abbrev"_s, u"--no-renames"_s, u"--no-follow"_s,
                                                   u"--no-show-signature"_s, u"--full-history"_s,
                                                   u"--diff-merges=first-parent"_s, u'^' + head}
                                           + heads));
    // A squash or a cherry-pick gives the others this checkout's version without its commit.
    const bool wasTaken = !committed.isEmpty() && since.contains(committed[0]);
    return Past{wasTaken ? forked + committed : forked, forked + since};
}

Result<QString> Ancestry::textOf(const QByteArray &version)
{
    const std::scoped_lock lock(m_mutex);
    MUSTER_LET(bytes, git({u"cat-file"_s, u"blob"_s, QString::fromLatin1(version)}));
    return decodeText(bytes);
}

Result<QByteArray> Ancestry::git(const QStringList &arguments)
{
    // Status 1 is the answer that there is no such commit.
    if (!m_answers.contains(arguments))
        m_answers.insert(arguments, runGit(m_project.own().top, arguments, 1));
    return m_answers[arguments];
}

// Empty before its first commit.
Result<QString> Ancestry::headOf(const Checkout &checkout)
{
    const QString name = checkout.isLinked ? u"worktrees/"_s + checkout.gitDir.section(u'/', -1) : u"main-worktree"_s;
    MUSTER_LET(commit, git({u"rev-parse"_s, u"-q"_s, u"--verify"_s, name + u"/HEAD"_s}));
    return QString::fromLatin1(commit.trimmed());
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
