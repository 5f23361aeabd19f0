#include "core/files/merge.h"

#include "core/base/tr.h"
#include "core/project/git.h"

#include <QFile>
#include <QTemporaryDir>

namespace muster {
namespace {

// git merge-file exits with the number of conflicts, up to this.
constexpr int kMostConflicts = 127;

// Runs git on the texts, saved as files whose names follow the arguments.
Result<QString> gitOnTexts(QStringList arguments, const QList<std::pair<QString, QString>> &files, int worstStatus)
{
    const QTemporaryDir folder;
    for (const auto &[name, text] : files) {
        QFile file(folder.filePath(name));
        if (!folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
            return fail(Tr::tr("cannot write a temporary file: %1").arg(file.errorString()), Error::System);
        arguments.append(name);
    }
    MUSTER_LET(output, runGit(folder.path(), arguments, worstStatus));
    return QString::fromUtf8(output);
}

} // namespace

Result<QString> diffHunks(const QString &before, const QString &after)
{
    // With diff.suppressBlankEmpty, a blank line of context would lose the space that marks it as one.
    const QStringList arguments = {u"-c"_s,
                                   u"diff.suppressBlankEmpty=false"_s,
                                   u"diff"_s,
                                   u"--no-index"_s,
                                   u"--no-ext-diff"_s,
                                   u"--no-textconv"_s,
                                   u"--no-color"_s,
                                   u"--text"_s,
                                   u"-U3"_s};
    MUSTER_LET(diff, gitOnTexts(arguments, {{u"before"_s, before}, {u"after"_s, after}}, 1));
    const qsizetype firstHunk = diff.indexOf(u"\n@@");
    return firstHunk < 0 ? QString() : diff.mid(firstHunk + 1);
}

Result<Merged> mergeTexts(const QString &base, const QString &ours, const QString &theirs)
{
    MUSTER_LET(text, gitOnTexts({u"-c"_s, u"merge.conflictStyle=merge"_s, u"merge-file"_s, u"-p"_s},
                                {{u"yours"_s, ours}, {u"base"_s, base}, {u"theirs"_s, theirs}}, kMostConflicts));
    const auto markers = [](const QString &in) { return int(in.count(u"<<<<<<< yours\n"_s)); };
    return Merged{text, std::max(0, markers(text) - markers(ours))};
}

} // namespace muster
