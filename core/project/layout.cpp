#include "core/project/layout.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/read.h"

#include <QDir>

namespace muster {

Layout Layout::of(const QString &root)
{
    const QString path = root + u'/' + kTeamFile;
    // Most teams have no such key, and the hook has no time to parse the file twice.
    if (!readText(path).value_or(QString()).contains(u"\"tickets_folder\""))
        return {};
    return withTicketsIn(textAt(readJson(path).value_or(Json()), "tickets_folder")).value_or(Layout());
}

Result<Layout> Layout::withTicketsIn(const QString &typed)
{
    if (typed.trimmed().isEmpty())
        return Layout();
    const QString folder = QDir::cleanPath(typed.trimmed().replace(u'\\', u'/'));
    const QString top = folder.section(u'/', 0, 0).toLower();
    // Prompts, globs and shell commands all take it as it stands.
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || isOneOf(c, u"/._-"); };
    if (QStringList{{}, u"."_s, u".."_s, u".git"_s, u".claude"_s}.contains(top)
        || !std::ranges::all_of(folder, isPlain))
        return fail(Tr::tr("\"%1\" cannot hold the tickets: name a folder inside the project, outside .git and "
                           ".claude, with letters, digits, dots, hyphens and underscores")
                        .arg(typed.left(80)));
    return Layout{folder};
}

QString Layout::ticketPath(const QString &slug, const QString &name) const
{
    return ticketsFolder + u'/' + slug + (name.isEmpty() ? name : u'/' + name);
}

QStringList Layout::ticketPartsOf(const QString &path) const
{
    return path.startsWith(ticketsFolder + u'/') ? path.sliced(ticketsFolder.size()).split(u'/', Qt::SkipEmptyParts)
                                                 : QStringList();
}

} // namespace muster
