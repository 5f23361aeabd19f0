#include "core/team/surfaces/mapedit.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <ranges>

namespace muster::surfaces {
namespace {

const QString kFence = u"```"_s;

/// The index of the line that closes the fence around or at `line`, which counts from 1.
qsizetype fenceEnd(const QStringList &lines, int line)
{
    qsizetype index = line;
    while (index < lines.size() && !lines[index].trimmed().startsWith(kFence))
        ++index;
    return index;
}

QString withFence(const QString &text, const QString &info, const QString &line)
{
    const QString gap = text.isEmpty() || text.endsWith(u"\n\n") ? QString()
                        : text.endsWith(u'\n')                   ? u"\n"_s
                                                                 : u"\n\n"_s;
    return text + gap + QStringList{kFence + info, line, kFence}.join(u'\n') + u'\n';
}

std::vector<std::string_view> filesMatching(const QString &pattern, const FileList &files)
{
    const Glob glob(pattern.toStdString());
    std::vector<std::string_view> paths;
    std::ranges::copy_if(files, std::back_inserter(paths), [&](std::string_view file) { return glob.matches(file); });
    return paths;
}

/// Makes one surface claim all of `paths`, or none, with as few lines as it takes.
void setClaim(QStringList &lines, Surface surface, const QString &pattern, const std::vector<std::string_view> &paths,
              bool claims)
{
    const QString folder = pattern.endsWith(u"/**") ? pattern.chopped(2) : QString();
    const auto isSuperseded = [&](const Surface::Pattern &earlier) {
        const QString text = earlier.text.mid(earlier.excludes ? 1 : 0);
        return earlier.excludes == claims && (text == pattern || (!folder.isEmpty() && text.startsWith(folder)));
    };
    qsizetype end = fenceEnd(lines, surface.line);
    for (qsizetype i = surface.patterns.size() - 1; i >= 0; --i) {
        if (isSuperseded(surface.patterns[i])) {
            lines.removeAt(surface.patterns.takeAt(i).line - 1);
            --end;
        }
    }
    if (std::ranges::any_of(paths, [&](std::string_view path) { return surface.claims(path) != claims; }))
        lines.insert(end, claims ? pattern : u'!' + pattern);
}

QString rosterLine(const RosterRow &row)
{
    const QStringList columns{row.id.leftJustified(24), row.reviewer ? u"reviewer"_s : u"builder "_s,
                              row.installed ? u"installed"_s : u"planned  "_s,
                              row.isGated() ? row.authority : QString()};
    return columns.join(u' ').trimmed();
}

Result<> validateOwnerName(const QString &name)
{
    static const QRegularExpression oneWord(uR"(\A[^\s`#][^\s`]*\z)"_s);
    if (!oneWord.match(name).hasMatch())
        return fail(Tr::tr("\"%1\" cannot stand in a surface map; rename the agent to one word").arg(name));
    return {};
}

} // namespace

QString patternFor(const QString &path, bool isFolder)
{
    // The format has no escapes, so a character that would mean something else is matched by a wildcard.
    static const QRegularExpression special(uR"(\A[#!`\s]|[*\r\n]|\s\z)"_s);
    return QString(path).replace(special, u"?"_s) + (isFolder ? u"/**"_s : QString());
}

Result<QString> withOwner(const QString &text, const QString &pattern, const QString &owner, const FileList &files)
{
    MUSTER_TRY(validateOwnerName(owner));
    MUSTER_LET(map, parseSurfaceMap(text));
    if (const RosterRow *row = map.row(owner); row && row->reviewer)
        return fail(Tr::tr("%1 is a reviewer, and a reviewer has no surface").arg(owner));

    // With a file that the pattern might match, so that files made later have the same owner.
    const std::string future = QString(pattern).replace(u"**"_s, u"x/x"_s).replace(u'*', u'x').toStdString();
    std::vector<std::string_view> paths = filesMatching(pattern, files);
    paths.insert(paths.begin(), future);
    QStringList lines = text.split(u'\n');
    // From the last, so that the line numbers of the others hold.
    for (const Surface &surface : map.surfaces | std::views::reverse)
        setClaim(lines, surface, pattern, paths, surface.owner == owner);
    return map.surface(owner) ? lines.join(u'\n') : withFence(lines.join(u'\n'), u"surface:"_s + owner, pattern);
}

Result<QString> withRosterRow(const QString &text, const RosterRow &row)
{
    MUSTER_TRY(validateOwnerName(row.id));
    MUSTER_LET(map, parseSurfaceMap(text));
    if (map.roster.isEmpty())
        return withFence(text, u"roster"_s, rosterLine(row));
    QStringList lines = text.split(u'\n');
    const RosterRow *earlier = map.row(row.id);
    if (!earlier)
        lines.insert(fenceEnd(lines, map.roster.last().line), rosterLine(row));
    else if (rosterLine(*earlier) != rosterLine(row))
        lines[earlier->line - 1] = rosterLine(row);
    return lines.join(u'\n');
}

Result<QString> withoutOwner(const QString &text, const QString &id)
{
    MUSTER_LET(map, parseSurfaceMap(text));
    const RosterRow *row = map.row(id);
    const Surface *surface = map.surface(id);
    const QStringList lines = text.split(u'\n');
    const qsizetype lastOfSurface = surface ? fenceEnd(lines, surface->line) + 1 : 0;
    QStringList kept;
    for (qsizetype line = 1; line <= lines.size(); ++line) {
        const bool isRow = row && line == row->line;
        const bool isSurface = surface && line >= surface->line && line <= lastOfSurface;
        if (!isRow && !isSurface)
            kept.append(lines[line - 1]);
    }
    return kept.join(u'\n');
}

RosterRow rosterRowOf(const Role &member, bool installed, const SurfaceMap &map)
{
    RosterRow row{.id = member.name, .reviewer = member.duty == Duty::Reviewer, .installed = installed};
    const Surface *surface = map.surface(member.name);
    if (surface && surface->claimsAnything() && !member.authority.isEmpty())
        row.authority = member.authority;
    return row;
}

} // namespace muster::surfaces
