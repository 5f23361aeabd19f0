#include "core/tickets/import/features.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/read.h"
#include "core/markdown/frontmatter.h"
#include "core/markdown/prose.h"
#include "core/markdown/words.h"

#include <QDir>
#include <QRegularExpression>

namespace muster::importing {
namespace {

using markdown::ProseLine;

struct Tasks
{
    QStringList open;
    bool hasAny = false;
    /// The most urgent that a heading above an open one names.
    std::optional<tickets::Priority> priority;
};

Tasks tasksIn(const QString &text)
{
    static const QRegularExpression task(uR"(\A\s*(?:[-*+]|\d+[.)])\s+\[([ xX~/-])\]\*?\s)"_s);
    static const QRegularExpression priority(uR"(Priority:\s*(P\d))"_s);
    Tasks tasks;
    std::optional<tickets::Priority> ofPhase;
    markdown::forEachLine(text, [&](const ProseLine &line) {
        const QString written = line.place == ProseLine::Shown && line.isFenced ? QString() : line.text.toString();
        if (written.startsWith(u"## "))
            ofPhase = priorityMeantBy(priority.match(written).captured(1));
        const QString box = task.match(written).captured(1);
        tasks.hasAny = tasks.hasAny || !box.isEmpty();
        if (box.isEmpty() || box.toLower() == u"x")
            return;
        tasks.open.append(written.trimmed());
        if (ofPhase && (!tasks.priority || ofPhase < tasks.priority))
            tasks.priority = ofPhase;
    });
    return tasks;
}

// Takes the opening heading off `text`. Empty where that only says what kind of document it is.
QString takeTitle(QString &text)
{
    text = text.sliced(markdown::findFrontmatter(text).length).trimmed();
    if (!text.startsWith(u"# "))
        return {};
    QString title = text.section(u'\n', 0, 0).sliced(2).trimmed();
    text = text.section(u'\n', 1);
    const Phrases kinds = {u"feature specification",
                           u"specification",
                           u"spec",
                           u"change",
                           u"proposal",
                           u"change proposal",
                           u"requirements",
                           u"requirements document",
                           u"bugfix requirements document",
                           u"implementation plan",
                           u"tasks",
                           u"design",
                           u"design document"};
    if (const auto [label, rest] = splitAtLabel(title, LabelEnd::ColonOrDash);
        !label.isEmpty() && Words(label).is(kinds))
        return rest.toString();
    return Words(title).is(kinds) ? QString() : title;
}

// `documents` are the names that a feature's description can have.
Result<Work> readFeatures(const QString &root, const QString &parent, const QStringList &documents,
                          const QString &namePattern = u"*"_s)
{
    Work work;
    bool hasFeatures = false;
    for (const QString &name : QDir(root + u'/' + parent).entryList({namePattern}, QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = parent + u'/' + name + u'/';
        const auto document = std::ranges::find_if(
            documents, [&](const QString &each) { return QFileInfo::exists(root + u'/' + folder + each); });
        if (document == documents.end())
            continue;
        hasFeatures = true;
        Result<QString> text = readText(root + u'/' + folder + *document);
        const Result<QString> taskList = readTextOrEmpty(root + u'/' + folder + u"tasks.md"_s);
        if (!text || !taskList) {
            work.problems.append((text ? taskList : text).error().message);
            continue;
        }
        const Tasks tasks = tasksIn(*taskList);
        if (tasks.hasAny && tasks.open.isEmpty())
            continue;
        WorkItem &item = work.items.emplace_back(WorkItem{name, folder + *document, takeTitle(*text), name});
        if (item.title.isEmpty())
            item.title = capitalized(QString(name).replace(u'-', u' ').replace(u'_', u' '));
        if (*document != u"tasks.md")
            addMarkdown(item, *text);
        addSection(item, u"Open tasks"_s, tasks.open.join(u'\n'));
        item.priority = tasks.priority.value_or(item.priority);
    }
    if (!hasFeatures)
        return fail(Tr::tr("this project has no %1").arg(parent + u"/*/"_s + documents[0]), Error::NotFound);
    return work;
}

// A requirement is a heading, and the paragraph below it says what must hold.
void addRequirements(WorkItem &item, const QString &text)
{
    bool isRemoved = false;
    bool isInRequirement = false;
    markdown::forEachLine(text, [&](const ProseLine &line) {
        const auto [rank, title] = markdown::headingOf(line.isFenced ? QStringView() : line.text);
        if (rank == 2)
            isRemoved = title.startsWith(u"REMOVED");
        if (rank > 0)
            isInRequirement = title.startsWith(u"Requirement:");
        if (rank > 0 && isInRequirement)
            item.criteria.append((isRemoved ? u"Removed: "_s : QString()) + splitAtLabel(title).value.toString()
                                 + u':');
        else if (isInRequirement && !line.isFenced)
            item.criteria.last() += u' ' + line.text.toString();
    });
}

} // namespace

Result<Work> readOpenSpec(const QString &root)
{
    MUSTER_LET(work, readFeatures(root, u"openspec/changes"_s, {u"proposal.md"_s, u"tasks.md"_s}));
    for (WorkItem &item : work.items) {
        const QDir capabilities(root + u"/openspec/changes/"_s + item.id + u"/specs"_s);
        for (const QString &name : capabilities.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            item.labels.append(name);
            if (const Result<QString> text = readTextOrEmpty(capabilities.filePath(name + u"/spec.md"_s)))
                addRequirements(item, *text);
            else
                work.problems.append(text.error().message);
        }
    }
    return work;
}

Result<Work> readSpecKit(const QString &root)
{
    return readFeatures(root, u"specs"_s, {u"spec.md"_s, u"tasks.md"_s}, u"[0-9]*-*"_s);
}

Result<Work> readKiro(const QString &root)
{
    return readFeatures(root, u".kiro/specs"_s, {u"requirements.md"_s, u"bugfix.md"_s, u"design.md"_s, u"tasks.md"_s});
}

} // namespace muster::importing
