#include "core/tickets/import/github.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/prose.h"

#include <QProcess>
#include <QRegularExpression>

#include <sstream>

namespace muster::importing {
namespace {

constexpr int kPollMilliseconds = 50;
constexpr int kNeedsLoginStatus = 4;

QString explainFailure(const QString &said, int status)
{
    if (said.contains(u"rate limit", Qt::CaseInsensitive) || said.contains(u"HTTP 429"))
        return Tr::tr("GitHub's rate limit is reached, so nothing was imported. Try again later: `gh api rate_limit` "
                      "says when it resets.");
    if (said.contains(u"git remote") || said.contains(u"placeholder") || said.contains(u"not a git repository"))
        return Tr::tr("this project has no remote on GitHub: name the repository as OWNER/NAME (gh: %1)")
            .arg(said.section(u'\n', 0, 0));
    if (status == kNeedsLoginStatus || said.contains(u"gh auth login") || said.contains(u"HTTP 401"))
        return Tr::tr("gh is not logged in to GitHub: run `gh auth login`, then import again");
    if (said.contains(u"HTTP 404"))
        return Tr::tr("GitHub has no such repository, or your login cannot see it");
    return Tr::tr("gh failed: %1").arg(said);
}

struct GitHub
{
    QString root;
    QString host;
    QString repository;
    std::stop_token stop;

    // The objects on all pages of a list.
    [[nodiscard]] Result<QList<Json>> list(const QString &path) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove(u"GH_FORCE_TTY"_s);
        environment.remove(u"CLICOLOR_FORCE"_s);
        environment.insert(u"GH_PROMPT_DISABLED"_s, u"1"_s);
        environment.insert(u"GH_NO_UPDATE_NOTIFIER"_s, u"1"_s);
        QProcess gh;
        gh.setProcessEnvironment(environment);
        gh.setWorkingDirectory(root);
        gh.setStandardInputFile(QProcess::nullDevice());
        gh.start(u"gh"_s, QStringList{u"api"_s, u"--paginate"_s, u"repos/%1/%2"_s.arg(repository, path)}
                              + (host.isEmpty() ? QStringList() : QStringList{u"--hostname"_s, host}));
        while (!gh.waitForFinished(kPollMilliseconds) && gh.state() != QProcess::NotRunning) {
            if (stop.stop_requested())
                gh.kill();
        }
        if (stop.stop_requested())
            return fail(Tr::tr("cancelled"), Error::Cancelled);
        if (gh.error() == QProcess::FailedToStart)
            return fail(
                Tr::tr(
                    "GitHub's command line, gh, is not installed or not on PATH. Install it and run `gh auth login`."),
                Error::System);
        if (gh.exitStatus() != QProcess::NormalExit || gh.exitCode() != 0)
            return fail(explainFailure(QString::fromUtf8(gh.readAllStandardError()).trimmed(), gh.exitCode()),
                        Error::System);
        return objectsIn(gh.readAllStandardOutput());
    }

    // Older releases of gh print one array after the other.
    static Result<QList<Json>> objectsIn(const QByteArray &pages)
    {
        QList<Json> objects;
        std::istringstream stream(pages.toStdString());
        try {
            for (Json page; !(stream >> std::ws).eof() && stream >> page;)
                std::ranges::copy_if(page, std::back_inserter(objects), &Json::is_object);
        } catch (const Json::exception &) {
            return fail(Tr::tr("gh printed something that is no list of issues"), Error::System);
        }
        return objects;
    }
};

// Such as "Blocked by #12 and #14", where that opens a sentence: "no longer depends on #1" is none. `issues` is the URL
// below which the repository's issues are.
QStringList numbersNeededIn(const QString &body, const QString &issues)
{
    static const QRegularExpression phrase(
        uR"((?:\A\W*|[.!;] +)(?:(?:this|it)(?: issue| one)?(?: is)? )?(?:depends on|blocked by|blocked on)[:*\s-]+((?:#\d+(?:[,\s-]|and)*)+))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(uR"(\d+)"_s);
    QStringList said;
    markdown::forEachLine(body, [&](const markdown::ProseLine &line) {
        if (line.place == markdown::ProseLine::Shown || line.text.trimmed().isEmpty())
            return;
        // A list of issues belongs to the line above it.
        const QString text = line.text.sliced(markdown::openingOf(line.text).size()).toString().replace(issues, u"#"_s);
        if (!said.isEmpty() && text.startsWith(u'#') && text.mid(1, 1).toInt() > 0)
            said.last() += u' ' + text.section(u' ', 0, 0);
        else
            said.append(text);
    });
    QStringList numbers;
    for (const QString &line : std::as_const(said)) {
        for (const QRegularExpressionMatch &list : phrase.globalMatch(line)) {
            for (const QRegularExpressionMatch &match : number.globalMatch(list.captured(1)))
                numbers.append(match.captured());
        }
    }
    return numbers;
}

WorkItem issueItemOf(const Json &issue)
{
    const QString url = textAt(issue, "html_url");
    WorkItem item{url, url, textAt(issue, "title")};
    addMarkdown(item, textAt(issue, "body"));
    for (const Json &label : valueAt(issue, "labels")) {
        item.labels.append(label.is_string() ? textOf(label) : textAt(label, "name"));
        item.priority = priorityMeantBy(item.labels.last()).value_or(item.priority);
    }
    const QString issues = url.section(u'/', 0, -2) + u'/';
    for (const QString &number : numbersNeededIn(textAt(issue, "body"), issues))
        item.dependsOn.append(issues + number);
    return item;
}

} // namespace

Result<Work> readGitHub(const QString &root, const QString &repository, const std::stop_token &stop)
{
    static const QRegularExpression spelling(
        uR"(\A(?:(?:https?://)?(\w[\w.:-]*)/)?(\w[\w.-]*/[\w.-]+?)(?:\.git)?/?\z)"_s);
    const QRegularExpressionMatch named = spelling.match(repository.trimmed());
    if (!repository.trimmed().isEmpty() && !named.hasMatch())
        return fail(Tr::tr("\"%1\" is no repository: write OWNER/NAME").arg(repository.left(80)));
    const GitHub github{root, named.captured(1), named.hasMatch() ? named.captured(2) : u"{owner}/{repo}"_s, stop};

    MUSTER_LET(issues, github.list(u"issues?state=open&per_page=100"_s));
    std::ranges::stable_sort(issues, {}, [](const Json &issue) { return valueAt(issue, "number"); });
    Work work;
    for (const Json &issue : std::as_const(issues)) {
        if (issue.contains("pull_request") || !valueAt(issue, "number").is_number())
            continue;
        WorkItem &item = work.items.emplace_back(issueItemOf(issue));
        if (valueAt(valueAt(issue, "issue_dependencies_summary"), "blocked_by") > 0) {
            MUSTER_LET(blockers,
                       github.list(u"issues/%1/dependencies/blocked_by"_s.arg(issue["number"].get<qint64>())));
            for (const Json &blocker : std::as_const(blockers))
                item.dependsOn.append(textAt(blocker, "html_url"));
        }
    }
    return work;
}

} // namespace muster::importing
