#include "core/guard/shell/patch.h"

#include "core/files/read.h"

#include <QFileInfo>

namespace muster::guard::shell {

QList<Write> writesOfPatch(const Call &call, const QStringList &patchFiles, const QString &folder)
{
    QString patch = call.input;
    bool isWhole = true;
    for (const QString &file : patchFiles + QStringList{call.inputFile}) {
        if (file.isEmpty() || file == u"-")
            continue;
        if (const Result<QString> text = readText(call.absolute(file)))
            patch += *text;
        else
            isWhole = false;
    }
    QList<Write> writes;
    const QList<QStringView> lines = QStringView(patch).split(u'\n');
    for (qsizetype i = 1; i < lines.size(); ++i) {
        if (!lines[i - 1].startsWith(u"--- ") || !lines[i].startsWith(u"+++ "))
            continue;
        const QStringView header = lines[i].startsWith(u"+++ /dev/null") ? lines[i - 1] : lines[i];
        QString file = header.sliced(4).toString().section(u'\t', 0, 0).trimmed();
        if (file.startsWith(u"a/") || file.startsWith(u"b/"))
            file.remove(0, 2);
        writes.append({Write::Change, Call{.folder = folder}.absolute(file)});
    }
    // A patch that cannot be read may change any file.
    if (writes.isEmpty() || !isWhole)
        writes.append({Write::Change, folder + u'/' + kUnknown});
    return writes;
}

} // namespace muster::guard::shell
