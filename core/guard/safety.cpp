#include "core/guard/safety.h"

#include "core/files/paths.h"
#include "core/guard/authorship.h"
#include "core/guard/ignorerules.h"
#include "core/markdown/prose.h"
#include "core/project/fileclass.h"
#include "core/project/layout.h"
#include "core/tickets/evidence/checks.h"

#include <QDir>

namespace muster::guard {
namespace {

QStringList untestedKey(const QString &checkout)
{
    return {u"untested"_s, checkout};
}

// `rm -r dir/*` is as bad as `rm -r dir`.
QString emptiedFolderOf(const QString &path)
{
    static const QStringList everything = {u"*"_s, u"**"_s, u".*"_s, u".[!.]*"_s, u".??*"_s};
    return everything.contains(path.section(u'/', -1)) ? path.section(u'/', 0, -2) + u"/."_s : path;
}

bool isSystemFolder(const QString &path)
{
    static const QStringList system = {u"bin"_s,   u"boot"_s, u"etc"_s, u"home"_s, u"lib"_s,
                                       u"lib64"_s, u"sbin"_s, u"usr"_s, u"var"_s};
    const QStringList segments = path.split(u'/', Qt::SkipEmptyParts);
    return QFileInfo(path).isDir() && (segments.size() < 2 || (segments.size() == 2 && system.contains(segments[0])));
}

bool holdsSecrets(const QString &path)
{
    // A folder called ".env" is a Python environment.
    const QFileInfo info(path);
    return isInClass(info.isDir() ? path + u'/' : path, u"secret"_s)
           || (info.isSymLink() && isInClass(resolvePath(path), u"secret"_s));
}

// What a recursive delete of that place would destroy; empty where it is an ordinary one.
QString lossFrom(const Location &place, const Project &project)
{
    const QString path = place.absolute();
    if (place.area == Location::Unknown)
        return {};
    if (isInside(resolvePath(QDir::homePath()), path))
        return path == u"/" ? u"the whole system"_s : u"the home folder"_s;
    if (isInside(project.root(), path) || isInside(project.home().root, path))
        return u"the project"_s;
    if (!project.commonDir().isEmpty() && isInside(project.commonDir(), path))
        return u"the project's history"_s;
    if (std::ranges::any_of(project.checkouts(),
                            [&](const Checkout &each) { return each.root == path || each.top == path; }))
        return u"a worktree with its uncommitted work"_s;
    if (place.area == Location::Project)
        return place.path == u".git" ? u"the project's history"_s : QString();
    return isSystemFolder(path) ? u"a folder of the system"_s : QString();
}

} // namespace

Safety::Safety(const HookInput &input, const Effects &effects, const Team &team, const Project &project, Memory &memory)
    : m_input(input)
    , m_effects(effects)
    , m_team(team)
    , m_project(project)
    , m_memory(memory)
{}

Objection Safety::objection() const
{
    using Check = Objection (Safety::*)() const;
    // Each of these rules has the name of the practice that switches it on.
    for (const auto &[rule, check] :
         std::initializer_list<std::pair<Rule, Check>>{{Rule::Delete, &Safety::objectToDelete},
                                                       {Rule::ForcePush, &Safety::objectToForcePush},
                                                       {Rule::Secret, &Safety::objectToSecret},
                                                       {Rule::Stale, &Safety::objectToStaleEdit},
                                                       {Rule::TestsFirst, &Safety::objectToUntestedCommit}}) {
        if (Objection found = m_team.follows(nameOf(rule)) ? (this->*check)() : Objection())
            return found;
    }
    return objectToEvidence();
}

Objection Safety::objectToEvidence() const
{
    for (const Write &write : m_effects.writes) {
        if (write.byGit
            || !(write.path.contains(m_project.layout().ticketsFolder) || write.path.endsWith(tickets::kChecksFile)))
            continue;
        for (const QString &path : expandWildcards(write.path)) {
            const Location file = locate(m_project, path, write.kind);
            if (const QStringList parts = m_project.layout().ticketPartsOf(file.path);
                file.area == Location::Project && parts.size() == 2
                && parts[1].compare(tickets::kChecksFile, Qt::CaseInsensitive) == 0
                // Somebody has to finish a merge.
                && markdown::conflictLineIn(readText(path).value_or(QString())) == 0)
                return Denial{
                    Rule::Evidence, file.shown(),
                    u"Only Muster writes %1. `muster verify %2` adds a test run, and a new review renews a stale PASS."_s
                        .arg(file.shown(), parts[0])};
        }
    }
    return {};
}

Objection Safety::objectToDelete() const
{
    for (const Write &write : m_effects.writes) {
        if (write.kind == Write::RemoveTree && write.path == kUnknown + u"/*"_s)
            return Denial{
                Rule::Delete, u"/*"_s,
                u"If the variable before /* is empty, this deletes the whole system. Spell out the folder."_s};
        if (write.kind != Write::RemoveTree || write.isVague())
            continue;
        for (const QString &path : expandWildcards(emptiedFolderOf(write.path))) {
            const Location place = locate(m_project, path, path.endsWith(u"/.") ? Write::Change : write.kind);
            if (const QString loss = lossFrom(place, m_project); !loss.isEmpty())
                return Denial{
                    Rule::Delete, place.absolute(),
                    u"This would delete %1 (%2). Name the files or the subfolder that should go, or ask the user to do it."_s
                        .arg(loss, place.absolute())};
        }
    }
    return {};
}

Objection Safety::objectToForcePush() const
{
    if (std::ranges::none_of(m_effects.gitChanges, &GitChange::forcesPush))
        return {};
    return Denial{
        Rule::ForcePush, u"git push"_s,
        u"A force push overwrites history on the remote. Merge and push normally, or ask the user to do it."_s};
}

Objection Safety::objectToSecret() const
{
    for (const Write &write : m_effects.writes) {
        for (const QString &path : write.kind == Write::ChangeMode ? QStringList() : expandWildcards(write.path)) {
            if (!holdsSecrets(path))
                continue;
            const Location file = locate(m_project, path, write.kind);
            const bool isFixture =
                file.area == Location::Project && isInClass(file.path.section(u'/', 0, -2), u"test"_s);
            if (file.area != Location::Scratch && !isFixture)
                return Denial{
                    Rule::Secret, file.shown(),
                    u"%1 is a file for secrets, which only the user changes. Say what it should hold, or put placeholders in an example file."_s
                        .arg(file.shown())};
        }
    }
    return {};
}

QStringList Safety::seenKey(const QString &path) const
{
    return {u"seen"_s, m_input.agentId, resolvePath(path)};
}

Objection Safety::objectToStaleEdit() const
{
    const QString seen = m_input.editsFile() ? m_memory.recall(seenKey(m_input.file())) : QString();
    if (seen.isEmpty())
        return {};
    if (const QString now = fingerprintOf(m_input.file()); now.isEmpty() || now == seen)
        return {};
    const QString file = locate(m_project, m_input.file()).shown();
    return Denial{Rule::Stale, file,
                  u"%1 has changed since you last read it. Read it again, then make the edit."_s.arg(file)};
}

Objection Safety::objectToUntestedCommit() const
{
    for (const GitChange &change : m_effects.gitChanges) {
        if (change.subcommand != u"commit" || m_team.testCommand.isEmpty())
            continue;
        const QString edited = m_memory.recall(untestedKey(locate(m_project, change.folder).checkout));
        if (!edited.isEmpty()
            && std::ranges::none_of(m_effects.calls.first(change.callsBefore),
                                    [this](const Call &call) { return runsTests(call, m_team); }))
            return Denial{
                Rule::TestsFirst, u"git commit"_s,
                u"The tests have not passed since the last edit. Run `%1`, then commit."_s.arg(m_team.testCommand)};
    }
    return {};
}

QStringList Safety::editedCheckouts() const
{
    QStringList checkouts;
    IgnoreRules ignoreRules(m_project);
    for (const Write &write : m_effects.writes) {
        const Location file = locate(m_project, write.path, write.kind);
        if (file.area == Location::Project && !checkouts.contains(file.checkout)
            && !isInside(file.path, m_project.layout().ticketsFolder) && !isInClass(file.path, u"prose"_s)
            && !isInClass(file.path, u"cache"_s) && !ignoreRules.ignores(file.checkout, file.path))
            checkouts.append(file.checkout);
    }
    return checkouts;
}

void Safety::noteOutcome() const
{
    if (m_team.follows(nameOf(Rule::Stale))) {
        if (m_input.tool == u"Read")
            m_memory.store(seenKey(m_input.file()), fingerprintOf(m_input.file()));
        // An agent knows of its own changes, by whichever tool.
        for (const Write &write : m_effects.writes) {
            if (!write.isVague() && !write.path.startsWith(u"/dev/"))
                m_memory.store(seenKey(write.path), m_input.editsFile() ? fingerprintOf(write.path) : QString());
        }
    }
    if (m_team.follows(nameOf(Rule::TestsFirst))) {
        for (const QString &checkout : editedCheckouts())
            m_memory.store(untestedKey(checkout), u"edited"_s);
        const bool hasPassed = m_input.event == u"PostToolUse" && !m_input.runsInBackground
                               && !leavesRunning(m_input.argument(u"command"));
        for (const Call &call : m_effects.calls) {
            if (hasPassed && runsTests(call, m_team))
                m_memory.store(untestedKey(locate(m_project, call.folder).checkout), {});
        }
    }
}

} // namespace muster::guard
