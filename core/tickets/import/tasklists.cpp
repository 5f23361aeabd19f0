#include "core/tickets/import/tasklists.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/markdown/escape.h"
#include "core/markdown/frontmatter.h"
#include "core/markdown/words.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace muster::importing {
namespace {

// Ids and labels come as numbers too.
QString wordOf(const Json &value)
{
    return value.is_number() ? QString::fromStdString(value.dump()) : textOf(value).trimmed();
}

QStringList wordsAt(const Json &object, std::string_view key)
{
    QStringList words;
    for (const Json &each : valueAt(object, key))
        words.append(wordOf(each));
    words.removeAll(QString());
    return words;
}

bool isFinished(const QString &status)
{
    return Words(status).is({u"done", u"closed", u"complete", u"completed", u"cancelled", u"canceled", u"won t do",
                             u"wont do", u"wontfix", u"tombstone"});
}

// A parent is done once its children are.
void makeParentsWait(Work &work, const QMultiHash<QString, QString> &childrenOf)
{
    for (WorkItem &item : work.items) {
        QStringList children = childrenOf.values(item.id);
        std::ranges::reverse(children);
        item.dependsOn += children;
    }
}

// Old files keep a former prefix, so only the number tells tasks apart.
QString backlogIdOf(const QString &written)
{
    static const QRegularExpression padding(uR"((?<!\d)0+(?=\d))"_s);
    const QString number = written.section(u'-', -1).remove(padding).toLower();
    return written.startsWith(u"draft", Qt::CaseInsensitive) ? u"draft-"_s + number : number;
}

Result<markdown::Frontmatter> readBacklogTask(const QString &path)
{
    // It writes people as @name, which is no YAML.
    static const QRegularExpression mention(uR"(^((?:assignee|reporter):.*|\s*- @.*)$)"_s,
                                            QRegularExpression::MultilineOption);
    MUSTER_LET(text, readText(path));
    const qsizetype length = markdown::findFrontmatter(text).length;
    QString head = text.first(length);
    for (const QRegularExpressionMatch &match : mention.globalMatch(text.first(length)))
        head.replace(match.capturedStart(), match.capturedLength(), match.captured().replace(u'@', u' '));
    // Blanks around the opening dashes would hide the whole task.
    if (length > 0)
        head.replace(0, head.indexOf(u'\n', head.indexOf(u'-')), u"---"_s);
    const Result<markdown::Frontmatter> task = markdown::parseFrontmatter(head + text.sliced(length));
    return task ? task : failAt(displayPath(path), task.error());
}

WorkItem backlogItemOf(const markdown::Frontmatter &task, const QString &path)
{
    const QString name = path.section(u'/', -1).chopped(3);
    const QString id = wordOf(valueAt(task.fields, "id"));
    WorkItem item{backlogIdOf(id.isEmpty() ? name.section(u' ', 0, 0) : id), path,
                  wordOf(valueAt(task.fields, "title"))};
    if (item.title.isEmpty())
        item.title = name.section(u" - "_s, -1);
    addMarkdown(item, task.body.trimmed().remove(QRegularExpression(uR"(\A#+ Description\s*\n)"_s)));
    addSection(item, u"Files"_s, markdown::codeSpans(wordsAt(task.fields, "modified_files")));
    item.priority = priorityMeantBy(textAt(task.fields, "priority")).value_or(item.priority);
    item.labels = wordsAt(task.fields, "labels");
    std::ranges::transform(wordsAt(task.fields, "dependencies"), std::back_inserter(item.dependsOn), backlogIdOf);
    return item;
}

// One that is finished needs only its name.
QString subtaskTextOf(const Json &subtask)
{
    const QString status = textAt(subtask, "status");
    if (isFinished(status))
        return (status == u"done" ? u"- [x] %1"_s : u"- ~~%1~~"_s).arg(textAt(subtask, "title").simplified());
    QStringList parts = {textAt(subtask, "title"), textAt(subtask, "description"), textAt(subtask, "details"),
                         textAt(subtask, "testStrategy")};
    parts.removeAll(QString());
    return u"- [ ] "_s + parts.join(u"\n\n"_s).replace(u'\n', u"\n  "_s);
}

WorkItem taskMasterItemOf(const Json &task, const QString &tag, const QString &path)
{
    const auto idOf = [&](const QString &written) { return tag + u'/' + written.section(u'.', 0, 0); };
    WorkItem item{idOf(wordOf(valueAt(task, "id"))), path, textAt(task, "title")};
    addSection(item, {}, textAt(task, "description"));
    addMarkdown(item, textAt(task, "details"));
    addCriteria(item, textAt(task, "acceptanceCriteria") + u'\n' + textAt(task, "testStrategy"));
    QStringList steps;
    std::ranges::transform(valueAt(task, "subtasks"), std::back_inserter(steps), subtaskTextOf);
    addSection(item, u"Subtasks"_s, steps.join(u'\n'));
    item.priority = priorityMeantBy(textAt(task, "priority")).value_or(item.priority);
    if (tag != u"master")
        item.labels.append(tag);
    if (textAt(task, "status") == u"deferred")
        item.labels.append(u"deferred"_s);
    std::ranges::transform(wordsAt(task, "dependencies"), std::back_inserter(item.dependsOn), idOf);
    return item;
}

WorkItem beadsItemOf(const Json &issue, const QString &path)
{
    WorkItem item{textAt(issue, "id"), path, textAt(issue, "title")};
    addMarkdown(item, textAt(issue, "description"));
    addSection(item, u"Design"_s, textAt(issue, "design"));
    addSection(item, u"Notes"_s, textAt(issue, "notes"));
    for (const Json &comment : valueAt(issue, "comments"))
        addSection(item, u"Comment"_s, textAt(comment, "text"));
    addCriteria(item, textAt(issue, "acceptance_criteria"));
    item.priority = priorityMeantBy(u'p' + wordOf(valueAt(issue, "priority"))).value_or(item.priority);
    item.labels = wordsAt(issue, "labels");
    if (const QString type = textAt(issue, "issue_type"); type != u"task")
        item.labels.append(type);
    return item;
}

std::unexpected<Error> noFilesAt(const QString &path)
{
    return fail(Tr::tr("this project has no %1").arg(path), Error::NotFound);
}

} // namespace

Result<Work> readBacklogMd(const QString &root)
{
    const QString home = QFileInfo::exists(root + u"/.backlog/tasks"_s) ? u".backlog/"_s : u"backlog/"_s;
    if (!QFileInfo(root + u'/' + home + u"tasks"_s).isDir())
        return noFilesAt(home + u"tasks/"_s);
    const Json config = parseYaml(readText(root + u'/' + home + u"config.yml"_s).value_or(QString())).value_or(Json());
    const QStringList statuses = wordsAt(config, "statuses");
    // The last column is the finished one, unless another is plainly that.
    const QString lastStatus =
        std::ranges::any_of(statuses, isFinished) ? QString() : statuses.value(statuses.size() - 1);
    Work work;
    QMultiHash<QString, QString> childrenOf;
    for (const QString &folder : {home + u"tasks/"_s, home + u"drafts/"_s}) {
        QStringList names = QDir(root + u'/' + folder).entryList({u"*.md"_s}, QDir::Files);
        std::ranges::stable_sort(names, {}, [](const QString &name) {
            return QVersionNumber::fromString(name.section(u' ', 0, 0).section(u'-', -1));
        });
        for (const QString &name : std::as_const(names)) {
            const Result<markdown::Frontmatter> task = readBacklogTask(root + u'/' + folder + name);
            if (!task)
                work.problems.append(task.error().message);
            if (!task || task->fields.empty())
                continue;
            const QString status = textAt(task->fields, "status");
            if (isFinished(status) || (!status.isEmpty() && status.compare(lastStatus, Qt::CaseInsensitive) == 0))
                continue;
            work.items.append(backlogItemOf(*task, folder + name));
            childrenOf.insert(backlogIdOf(wordOf(valueAt(task->fields, "parent_task_id"))), work.items.last().id);
        }
    }
    makeParentsWait(work, childrenOf);
    return work;
}

Result<Work> readTaskMaster(const QString &root)
{
    const QString path = u".taskmaster/tasks/tasks.json"_s;
    if (!QFileInfo::exists(root + u'/' + path))
        return noFilesAt(path);
    MUSTER_LET(file, readJson(root + u'/' + path));
    // Before tags, the file was one list.
    const Json tags = valueAt(file, "tasks").is_array() ? Json{{"master", file}} : file;
    if (std::ranges::none_of(tags, [](const Json &tag) { return valueAt(tag, "tasks").is_array(); }))
        return fail(Tr::tr("%1 holds no list of tasks").arg(path));
    Work work;
    for (const auto &[tag, content] : tags.items()) {
        for (const Json &task : valueAt(content, "tasks")) {
            if (task.is_object() && !isFinished(textAt(task, "status")))
                work.items.append(taskMasterItemOf(task, QString::fromStdString(tag), path));
        }
    }
    return work;
}

Result<Work> readBeads(const QString &root)
{
    const QString path = u".beads/issues.jsonl"_s;
    if (!QFileInfo::exists(root + u'/' + path))
        return noFilesAt(path);
    MUSTER_LET(text, readText(root + u'/' + path));
    Work work;
    QList<Json> issues;
    QHash<QString, qsizetype> indexOfId;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const Json issue = parseJson(line.toUtf8()).value_or(Json());
        if (const QString id = textAt(issue, "id"); indexOfId.contains(id)) {
            issues[indexOfId[id]] = issue; // A merge can leave two lines for one issue.
        } else if (!id.isEmpty()) {
            indexOfId.insert(id, issues.size());
            issues.append(issue);
        } else if (!line.trimmed().isEmpty()) {
            work.problems.append(Tr::tr("%1:%2: this line is no issue").arg(path, QString::number(number)));
        }
    }
    QMultiHash<QString, QString> childrenOf;
    for (const Json &issue : std::as_const(issues)) {
        if (isFinished(textAt(issue, "status")))
            continue;
        WorkItem &item = work.items.emplace_back(beadsItemOf(issue, path));
        for (const Json &link : valueAt(issue, "dependencies")) {
            if (textAt(link, "type") == u"blocks")
                item.dependsOn.append(textAt(link, "depends_on_id"));
            else if (textAt(link, "type") == u"parent-child")
                childrenOf.insert(textAt(link, "depends_on_id"), item.id);
        }
    }
    // What blocks an epic blocks all that is in it.
    QHash<QString, QStringList> inherited;
    for (const WorkItem &parent : std::as_const(work.items)) {
        QStringList blockers = parent.dependsOn;
        blockers.removeIf([&](const QString &id) { return childrenOf.contains(parent.id, id); });
        for (const QString &child : childrenOf.values(parent.id))
            inherited[child] += blockers;
    }
    for (WorkItem &item : work.items)
        item.dependsOn += inherited.value(item.id);
    makeParentsWait(work, childrenOf);
    return work;
}

} // namespace muster::importing
