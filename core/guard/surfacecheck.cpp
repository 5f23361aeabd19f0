#include "core/guard/surfacecheck.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/markdown/document.h"
#include "core/tickets/records/decisions.h"

#include <QDir>

namespace muster::guard {
namespace {

constexpr int kExampleCount = 3;

// Muster adds these to a project, and a map that was sound before it came stays sound.
bool isMustersOwn(const Layout &layout, const QString &file)
{
    return isInside(file, layout.ticketsFolder) || file == kTeamFile || file == u".claude/settings.json"
           || file == u".claude/.gitignore";
}

QString examplesOf(const QStringList &files)
{
    return files.mid(0, kExampleCount).join(u", "_s) + (files.size() > kExampleCount ? u", …"_s : QString());
}

class SurfaceChecker
{
public:
    SurfaceChecker(const QString &root, const surfaces::SurfaceMap &map)
        : m_root(root)
        , m_map(map)
        , m_report{map.problems}
    {}

    SurfaceReport run(const FileList &files)
    {
        checkOwnership(files);
        checkCharters();
        checkClasses();
        checkDecisionNumbers();
        std::ranges::sort(m_report.problems, {}, [](const Problem &problem) {
            return std::tie(problem.severity, problem.path, problem.line, problem.message);
        });
        return m_report;
    }

private:
    void addFailure(const QString &code, int line, const QString &message, const QStringList &files = {})
    {
        m_report.problems.append({Problem::Error, code, m_map.path, line, message, Problem::Remedy::None, files});
    }

    void checkOwnership(const FileList &files)
    {
        struct Overlap
        {
            int line = 0;
            QStringList files;
        };
        QMap<QStringList, Overlap> overlaps;
        QStringList unowned;
        const Layout layout = Layout::of(m_root.path());
        std::vector<int> counts(m_map.surfaces.size());
        for (const std::string_view file : files) {
            int owners = 0;
            int line = 0;
            for (qsizetype i = 0; i < m_map.surfaces.size(); ++i) {
                if (const surfaces::Surface::Pattern *pattern = m_map.surfaces[i].deciding(file);
                    pattern && !pattern->excludes) {
                    ++counts[i];
                    ++owners;
                    line = pattern->line;
                }
            }
            if (owners == 1)
                continue;
            const QString path = QString::fromUtf8(file.data(), qsizetype(file.size()));
            if (owners > 1) {
                Overlap &overlap = overlaps[m_map.ownersOf(path)];
                overlap.line = line;
                overlap.files.append(path);
            } else if (!isMustersOwn(layout, path)) {
                unowned.append(path);
            }
        }

        for (const auto &[owners, overlap] : overlaps.asKeyValueRange())
            addFailure(u"overlap"_s, overlap.line,
                       Tr::tr("%1 each claim the same %n file(s): %2", nullptr, int(overlap.files.size()))
                           .arg(owners.join(u" + "_s), examplesOf(overlap.files)),
                       overlap.files);
        if (!unowned.isEmpty())
            addFailure(
                u"unowned"_s, 0,
                Tr::tr("no surface claims %n file(s): %1", nullptr, int(unowned.size())).arg(examplesOf(unowned)),
                unowned);
        for (qsizetype i = 0; i < m_map.surfaces.size(); ++i) {
            m_report.fileCounts.insert(m_map.surfaces[i].owner, counts[i]);
            noteIdlePatterns(m_map.surfaces[i], files);
        }
    }

    void noteIdlePatterns(const surfaces::Surface &surface, const FileList &files)
    {
        for (const surfaces::Surface::Pattern &pattern : surface.patterns) {
            if (std::ranges::none_of(files, [&](std::string_view file) { return pattern.glob.matches(file); }))
                m_report.problems.append(
                    {Problem::Warning, u"unmatched"_s, m_map.path, pattern.line,
                     Tr::tr("%1, in the surface of %2, matches no file yet").arg(pattern.text, surface.owner)});
        }
    }

    void checkCharters()
    {
        const QString folder = qEnvironmentVariable("AGENT_DIR", kAgentsFolder);
        const auto charterOf = [&](const QString &id) { return folder + u'/' + id + u".md"_s; };
        for (const QString &file : QDir(m_root.filePath(folder)).entryList({u"*.md"_s}, QDir::Files)) {
            const QString id = QFileInfo(file).completeBaseName();
            if (!m_map.row(id) && id != surfaces::kOrchestrator)
                addFailure(u"charter"_s, 0, Tr::tr("%1 has no roster row; add one for %2").arg(charterOf(id), id));
        }
        for (const surfaces::RosterRow &row : m_map.roster) {
            const bool exists = m_root.exists(charterOf(row.id));
            if (row.installed && !exists)
                addFailure(u"charter"_s, row.line,
                           Tr::tr("%1 is marked installed, but there is no %2").arg(row.id, charterOf(row.id)));
            else if (!row.installed && exists)
                addFailure(u"charter"_s, row.line,
                           Tr::tr("%1 is marked planned, but %2 exists").arg(row.id, charterOf(row.id)));
        }
    }

    void checkClasses()
    {
        for (const surfaces::RosterRow &row : m_map.roster) {
            const surfaces::Surface *surface = m_map.surface(row.id);
            const bool writes = surface && surface->claimsAnything();
            if (row.reviewer && writes)
                addFailure(u"reviewer-surface"_s, surface->line,
                           Tr::tr("%1 is a reviewer, and a reviewer has no surface").arg(row.id));
            if (row.isGated() && (row.reviewer || !writes))
                addFailure(
                    u"authority"_s, row.line,
                    Tr::tr("%1 may write nothing, so the authority \"%2\" governs nothing").arg(row.id, row.authority));
        }
        for (const surfaces::Surface &surface : m_map.surfaces) {
            if (!m_map.row(surface.owner) && surface.owner != surfaces::kOrchestrator)
                m_report.problems.append({Problem::Warning, u"no-row"_s, m_map.path, surface.line,
                                          Tr::tr("%1 has a surface but no roster row").arg(surface.owner)});
        }
    }

    void checkDecisionNumbers()
    {
        const QString log = qEnvironmentVariable("AGENT_DECISIONS", records::kDecisionLog);
        if (!m_root.exists(log))
            return;
        const Result<QString> text = readText(m_root.filePath(log));
        const Result<markdown::Document> document = text ? markdown::Document::parse(*text) : fail(text.error());
        if (!document) {
            m_report.problems.append({Problem::Error, u"decision"_s, log, 0, document.error().message});
            return;
        }
        QHash<int, int> firstLines;
        for (const records::Entry &entry : records::entriesOf(*document)) {
            const std::optional<records::Decision> decision = records::decisionOf(entry);
            if (decision && firstLines.contains(decision->number))
                m_report.problems.append({Problem::Error, u"decision"_s, log, entry.line,
                                          Tr::tr("D%1 is a duplicate of line %2; give the later one a new number")
                                              .arg(decision->number)
                                              .arg(firstLines[decision->number])});
            else if (decision)
                firstLines.insert(decision->number, entry.line);
        }
    }

    QDir m_root;
    const surfaces::SurfaceMap &m_map;
    SurfaceReport m_report;
};

} // namespace

SurfaceReport checkSurfaces(const QString &root, const surfaces::SurfaceMap &map, const FileList &files)
{
    return SurfaceChecker(root, map).run(files);
}

} // namespace muster::guard
