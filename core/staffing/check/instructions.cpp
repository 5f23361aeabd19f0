#include "core/staffing/check/instructions.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/claude/settings.h"
#include "core/files/paths.h"
#include "core/guard/health.h"
#include "core/markdown/document.h"
#include "core/markdown/words.h"
#include "core/project/layout.h"
#include "core/staffing/generation/generatedfile.h"
#include "core/staffing/generation/staffing.h"
#include "core/team/roster.h"
#include "core/team/teamblock.h"

#include <QDir>
#include <QRegularExpression>

namespace muster::check {
namespace {

const QString kAgentsFile = u"AGENTS.md"_s;

int lineAt(const QString &text, qsizetype offset)
{
    return int(QStringView(text).left(std::max<qsizetype>(0, offset)).count(u'\n')) + 1;
}

Problems checkBlockRows(const Survey &survey, const QString &path, const markdown::MarkedBlock &block)
{
    static const QRegularExpression row(uR"(^- `([^`\n]+)` \(([^;\n]+);)"_s, QRegularExpression::MultilineOption);
    Problems problems;
    for (const QRegularExpressionMatch &match : row.globalMatch(block.content)) {
        const int line = block.line + lineAt(block.content, match.capturedStart());
        const Agent *agent = survey.activeAgent(match.captured(1));
        const QString model = agent && !agent->loaded.model.isEmpty() ? agent->loaded.model : u"inherit"_s;
        if (!agent)
            problems.append(
                {Problem::Warning, u"team-block"_s, path, line,
                 Tr::tr("the Team block lists %1, but no agent of that name loads").arg(match.captured(1))});
        else if (!model.contains(match.captured(2), Qt::CaseInsensitive))
            problems.append({Problem::Warning, u"team-block"_s, path, line,
                             Tr::tr("the Team block says that %1 runs on %2, but its file says %3")
                                 .arg(match.captured(1), match.captured(2), model)});
    }
    return problems;
}

std::optional<Problem> problemOfChange(const Change &change, int blockLine, const QString &root, bool isGuarded)
{
    const auto staffAgain = [&](const QString &code, int line, const QString &message) {
        return Problem{Problem::Warning, code, change.path, line, message, Problem::Remedy::StaffAgain};
    };
    if (generation::isOutOfDate(change))
        return Problem{Problem::Warning, u"out-of-date"_s, change.path, 0,
                       Tr::tr("this file was edited, and the team has changed since; muster --force rewrites it")};
    // The local settings belong to one checkout, so a fresh clone rightly has none.
    if (!change.writes() || change.path.endsWith(kLocalSettingsFile)
        || change.path == resolvePath(root + u'/' + kTeamFile))
        return std::nullopt;
    if (change.path == resolvePath(instructionsPath(root)))
        return staffAgain(u"team-block"_s, blockLine,
                          Tr::tr("Muster's blocks here are out of step with the team file"));
    if (change.path.endsWith(kSharedSettingsFile) && isGuarded && !guard::checkHooks(root).isEmpty())
        return std::nullopt; // The guard's own check says more.
    if (change.path.endsWith(kSharedSettingsFile))
        return staffAgain(u"guard-hooks"_s, 0,
                          Tr::tr("the guard's hooks here are missing, or not as the team file asks"));
    if (change.action == Change::Create)
        return staffAgain(u"missing-file"_s, 0, Tr::tr("the team needs this file, and it is missing"));
    return staffAgain(u"out-of-date"_s, 0, Tr::tr("this file is out of step with the team file"));
}

Problems checkAgainstTeamFile(const Survey &survey, int blockLine)
{
    const QString teamFile = survey.root + u'/' + kTeamFile;
    const Result<Plan> plan = generation::planStaffing(survey.root, *survey.team);
    if (!plan)
        return {{Problem::Warning, u"cannot-staff"_s, teamFile, 0,
                 Tr::tr("the team cannot be staffed again: %1").arg(plan.error().message)}};
    Problems problems;
    for (const Change &change : plan->changes()) {
        if (const std::optional<Problem> problem = problemOfChange(change, blockLine, survey.root, survey.team->guard))
            problems.append(*problem);
    }

    const Roster roster(*survey.team);
    QStringList missing;
    for (const Role &member : roster.bench()) {
        if (!roster.livesInProject(member) && !survey.activeAgent(member.name))
            missing.append(member.name);
    }
    if (!missing.isEmpty())
        problems.append({Problem::Warning, u"bench-missing"_s, teamFile, 0,
                         Tr::tr("the team counts on bench roles that are not installed: %1; run muster init")
                             .arg(missing.join(u", "_s))});

    const QStringList names = roster.names();
    for (const Agent &agent : survey.agents) {
        if (agent.scope == Agent::Scope::Project && agent.origin != Origin::Foreign && !names.contains(agent.name()))
            problems.append({Problem::Warning, u"team-block"_s, agent.path, 1,
                             Tr::tr("%1 has left the team, but Claude Code still loads this file").arg(agent.name())});
    }
    return problems;
}

/// The paths on an agent's "Read first:" line: its code spans, or else its comma-separated items.
QStringList readFirstOf(const Agent &agent)
{
    static const QRegularExpression codeSpan(u"`([^`]+)`"_s);
    const QString line =
        valueLabelled(QStringView(agent.text).sliced(agent.header.bodyOffset()), u"Read first").toString();
    QStringList items;
    for (const QRegularExpressionMatch &match : codeSpan.globalMatch(line))
        items.append(match.captured(1));
    if (items.isEmpty())
        items = splitList(line.endsWith(u'.') ? line.chopped(1) : line);
    // A path with a placeholder, such as docs/<slug>/spec.md, cannot be looked for.
    static const QRegularExpression notLiteral(uR"([^\w./-])"_s);
    items.removeIf([](const QString &item) { return !looksLikePath(item) || item.contains(notLiteral); });
    return items;
}

QStringList importsOf(const QString &path)
{
    // Any word after an "@" is tried as a path, and one that cannot be read imports nothing.
    const Result<QString> source = readText(path);
    const Result<markdown::Document> document = source ? markdown::Document::parse(*source) : fail(source.error());
    static const QRegularExpression import(uR"(`[^`]*`(*SKIP)(*FAIL)|(?:\A|\s)@(\S+))"_s);
    QStringList paths;
    for (int line = 1; document && line <= document->lineCount(); ++line) {
        if (document->isCode(line) || !document->line(line).contains(u'@'))
            continue;
        const QString text = document->line(line).toString();
        for (const QRegularExpressionMatch &match : import.globalMatch(text))
            paths.append(QFileInfo(path).dir().filePath(match.captured(1)));
    }
    return paths;
}

/// Nearest first, and each file once, since documents often import each other.
bool importsAgentsFile(const QString &path, const QString &agentsFile)
{
    constexpr int kMostHops = 4;
    QSet<QString> seen;
    QStringList reached = {path};
    for (int hops = 0; hops <= kMostHops; ++hops) {
        QStringList further;
        for (const QString &file : std::as_const(reached)) {
            const QString real = resolvePath(file);
            if (real == agentsFile)
                return true;
            if (hops < kMostHops && !seen.contains(real))
                further += importsOf(file);
            seen.insert(real);
        }
        reached = further;
    }
    return false;
}

} // namespace

Problems checkInStep(const Survey &survey)
{
    const QString path = instructionsPath(survey.root);
    const Result<std::optional<markdown::MarkedBlock>> block = readBlock(path, kTeamBlock);
    if (!block)
        return {{Problem::Warning, u"team-block"_s, path, 0, block.error().message}};
    Problems problems;
    if (*block)
        problems += checkBlockRows(survey, path, **block);
    if (survey.team)
        problems += checkAgainstTeamFile(survey, *block ? (*block)->line : 0);
    return problems;
}

Problems checkDocuments(const Survey &survey)
{
    Problems problems;
    QSet<QString> seen;
    const auto expect = [&](const QString &document, const QString &path, const QString &text) {
        const bool isOutside = document.contains(u"://") || document.startsWith(u'~') || document.contains(u'*');
        if (isOutside || seen.contains(document) || QDir(survey.root).exists(document))
            return;
        seen.insert(document);
        problems.append({Problem::Warning, u"missing-document"_s, path, lineAt(text, text.indexOf(document)),
                         Tr::tr("agents are told to read %1, which does not exist").arg(document)});
    };
    const QString teamFile = survey.root + u'/' + kTeamFile;
    // The survey reports a team file that cannot be read.
    if (const Result<QString> text = readText(teamFile); text && survey.team) {
        for (const QString &document : survey.team->docs)
            expect(document, teamFile, *text);
    }

    for (const Agent &agent : survey.agents) {
        for (const QString &document : agent.scope == Agent::Scope::Project ? readFirstOf(agent) : QStringList())
            expect(document, agent.path, agent.text);
    }
    return problems;
}

Problems checkAgentsFile(const QString &root)
{
    const QDir folder(root);
    if (!folder.exists(kAgentsFile))
        return {};
    QStringList hiders;
    for (const QString &name : {u"CLAUDE.md"_s, u".claude/CLAUDE.md"_s, u"CLAUDE.local.md"_s}) {
        if (!folder.exists(name))
            continue;
        if (importsAgentsFile(folder.filePath(name), resolvePath(folder.filePath(kAgentsFile))))
            return {};
        hiders.append(folder.filePath(name));
    }
    if (hiders.isEmpty())
        return {};
    const Result<QString> text = readText(folder.filePath(kAgentsFile));
    if (!text)
        return {{Problem::Warning, u"agents-md-unreadable"_s, folder.filePath(kAgentsFile), 0, text.error().message}};
    // What Muster exports there is for other tools, and Claude Code has it in CLAUDE.md already. A block with broken
    // markers stays, as the user's own words.
    QString own = *text;
    for (const QString &name : {kTeamBlock, kExportBlock, kRulesBlock}) {
        if (const Result<QString> rest = markdown::withoutBlock(own, name))
            own = *rest;
    }
    own = own.trimmed();
    if (own.isEmpty() || (own.startsWith(u'#') && !own.contains(u'\n')))
        return {};
    return {{Problem::Warning, u"agents-md-hidden"_s, hiders.first(), 1,
             Tr::tr("while this file exists, Claude Code does not read AGENTS.md; import it with a line \"@%1\"")
                 .arg(QFileInfo(hiders.first()).dir().relativeFilePath(folder.filePath(kAgentsFile))),
             Problem::Remedy::ImportAgentsFile}};
}

Result<> planAgentsFileImport(Plan &plan, const QString &instructionsPath)
{
    MUSTER_LET(text, plan.read(instructionsPath));
    const QString target = QFileInfo(instructionsPath).dir().relativeFilePath(plan.root() + u'/' + kAgentsFile);
    const QString earlier = text.value_or(QString());
    return plan.write(instructionsPath, earlier + (earlier.endsWith(u'\n') ? u"\n@"_s : u"\n\n@"_s) + target + u'\n');
}

} // namespace muster::check
