#include "core/team/surfaces/surfacemap.h"

#include "core/base/tr.h"
#include "core/files/read.h"
#include "core/markdown/document.h"
#include "core/team/catalog/fields.h"

#include <QDir>

#include <ranges>

namespace muster::surfaces {
namespace {

struct FenceLine
{
    QString text;
    int number = 0;
};

QList<FenceLine> linesWithoutComments(cmark_node *fence)
{
    QList<FenceLine> lines;
    int number = cmark_node_get_start_line(fence);
    for (const QString &line : QString::fromUtf8(cmark_node_get_literal(fence)).split(u'\n')) {
        const QString text = line.trimmed();
        ++number;
        if (!text.isEmpty() && !text.startsWith(u'#'))
            lines.append({text, number});
    }
    return lines;
}

Result<RosterRow> parseRosterRow(const FenceLine &line)
{
    const QList<QStringList> choices = {{u"builder"_s, u"reviewer"_s},
                                        {u"installed"_s, u"planned"_s},
                                        {u"autonomous"_s, u"proposes"_s, u"escalates"_s}};
    const QStringList columns = line.text.simplified().split(u' ');
    if (columns.size() < 3 || columns.size() > 4)
        return fail(Tr::tr("a roster row is a name, builder or reviewer, installed or planned, and an optional "
                           "authority; found \"%1\"")
                        .arg(line.text.left(80)));
    for (qsizetype i = 1; i < columns.size(); ++i) {
        if (!choices[i - 1].contains(columns[i].toLower()))
            return fail(columns[0] + u": "_s + unknownValueMessage(columns[i], choices[i - 1]));
    }
    return RosterRow{columns[0], columns[1].toLower() == u"reviewer", columns[2].toLower() == u"installed",
                     columns.value(3, RosterRow().authority).toLower(), line.number};
}

void addSyntaxProblem(SurfaceMap &map, int line, const QString &message)
{
    map.problems.append({Problem::Error, u"map-syntax"_s, map.path, line, message});
}

void readRosterFence(SurfaceMap &map, cmark_node *fence)
{
    for (const FenceLine &line : linesWithoutComments(fence)) {
        const Result<RosterRow> row = parseRosterRow(line);
        if (!row)
            addSyntaxProblem(map, line.number, row.error().message);
        else if (map.row(row->id))
            addSyntaxProblem(map, line.number, Tr::tr("%1 is on the roster twice").arg(row->id));
        else
            map.roster.append(*row);
    }
}

void readSurfaceFence(SurfaceMap &map, cmark_node *fence, const QString &owner)
{
    Surface surface{owner, cmark_node_get_start_line(fence)};
    if (owner.isEmpty())
        return addSyntaxProblem(map, surface.line, Tr::tr("name the owner after \"surface:\""));
    if (map.surface(owner))
        return addSyntaxProblem(map, surface.line, Tr::tr("%1 has a second surface; merge the two").arg(owner));
    for (const FenceLine &line : linesWithoutComments(fence)) {
        const bool excludes = line.text.startsWith(u'!');
        surface.patterns.append(
            {line.text, excludes, Glob(line.text.mid(excludes ? 1 : 0).toStdString()), line.number});
    }
    map.surfaces.append(surface);
}

} // namespace

const Surface::Pattern *Surface::deciding(std::string_view path) const
{
    for (const Pattern &pattern : patterns | std::views::reverse) {
        if (pattern.glob.matches(path))
            return &pattern;
    }
    return nullptr;
}

bool Surface::claims(std::string_view path) const
{
    const Pattern *pattern = deciding(path);
    return pattern && !pattern->excludes;
}

bool Surface::claimsAnything() const
{
    return !std::ranges::all_of(patterns, &Pattern::excludes);
}

const RosterRow *SurfaceMap::row(const QString &id) const
{
    const auto found = std::ranges::find(roster, id, &RosterRow::id);
    return found == roster.end() ? nullptr : &*found;
}

const Surface *SurfaceMap::surface(const QString &id) const
{
    const auto found = std::ranges::find(surfaces, id, &Surface::owner);
    return found == surfaces.end() ? nullptr : &*found;
}

QStringList SurfaceMap::ownersOf(const QString &file) const
{
    const std::string utf8 = file.toStdString();
    QStringList owners;
    for (const Surface &each : surfaces) {
        if (each.claims(utf8))
            owners.append(each.owner);
    }
    return owners;
}

QString surfaceMapPath()
{
    return QDir::cleanPath(qEnvironmentVariable("AGENT_MAP", kSurfaceMapFile));
}

Result<SurfaceMap> parseSurfaceMap(const QString &text, const QString &path)
{
    const Result<markdown::Document> document = markdown::Document::parse(text);
    if (!document)
        return failAt(path, document.error());

    SurfaceMap map{path};
    for (cmark_node *block : markdown::children(document->root())) {
        // The format takes only unindented backtick fences, which leaves the others free for examples.
        if (cmark_node_get_type(block) != CMARK_NODE_CODE_BLOCK
            || !document->line(cmark_node_get_start_line(block)).startsWith(u"```"))
            continue;
        const QString info = QString::fromUtf8(cmark_node_get_fence_info(block));
        const QString kind = info.section(u':', 0, 0).toLower();
        if (kind == u"roster")
            readRosterFence(map, block);
        else if (kind == u"surface" && info.contains(u':'))
            readSurfaceFence(map, block, info.section(u':', 1).trimmed());
    }
    return map;
}

Result<std::optional<SurfaceMap>> loadSurfaceMap(const QString &root)
{
    const QString path = surfaceMapPath();
    const QString file = QDir(root).filePath(path);
    if (!QFileInfo::exists(file))
        return std::nullopt;
    MUSTER_LET(text, readText(file));
    MUSTER_LET(map, parseSurfaceMap(text, path));
    return map;
}

} // namespace muster::surfaces
