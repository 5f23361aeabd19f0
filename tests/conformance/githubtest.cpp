#include "core/files/paths.h"
#include "tests/support/suite.h"
#include "tests/support/tickets.h"

#include <QEventLoop>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

namespace muster::test::conformance {

class GitHubTest : public QObject
{
    Q_OBJECT

    static Json issue(int number, const Json &more = Json::object())
    {
        Json json = {{"number", number},
                     {"title", QString("Issue %1").arg(number)},
                     {"body", nullptr},
                     {"html_url", QString("https://github.example/o/r/issues/%1").arg(number)}};
        json.update(more);
        return json;
    }

    static QByteArray response(const QByteArray &status, const Json &body, const QByteArray &header = {})
    {
        const QByteArray text = toJsonText(body).toUtf8();
        return "HTTP/1.1 " + status + "\r\nContent-Type: application/json\r\nConnection: close\r\n" + header
               + "Content-Length: " + QByteArray::number(text.size()) + "\r\n\r\n" + text;
    }

    // The stand-in is gh's proxy, and forwards nothing.
    static Output import(const Sandbox &box, const std::function<QByteArray(const QByteArray &)> &respond,
                         const QStringList &environment = {"GH_TOKEN=dummy"})
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [&respond, socket] {
                if (socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                    socket->write(respond(socket->readAll().split(' ').value(1)));
            });
        });
        const QString proxy = QString("=http://127.0.0.1:%1").arg(server.serverPort());
        QProcess muster;
        QEventLoop loop;
        connect(&muster, &QProcess::finished, &loop, &QEventLoop::quit);
        muster.setWorkingDirectory(box.root());
        muster.start("env", QStringList{"-i", "HOME=" + box.home(), "PATH=" + qEnvironmentVariable("PATH"),
                                        "GH_HOST=github.localhost", "HTTP_PROXY" + proxy, "HTTPS_PROXY" + proxy}
                                + environment
                                + QStringList{siblingProgram("muster"), "import", "--from", "github", "--json"});
        loop.exec();
        return {muster.exitCode(), muster.readAllStandardOutput(), muster.readAllStandardError()};
    }

    std::unique_ptr<Sandbox> m_box;

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("gh").isEmpty())
            QSKIP("Needs GitHub's command line, gh");
    }

    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->initRepository();
        m_box->git({"remote", "add", "origin", "http://github.localhost/o/r.git"});
    }

    void cleanup() { m_box.reset(); }

    void takesAllPagesButNoPullRequests()
    {
        const auto respond = [](const QByteArray &url) {
            if (url.contains("/issues/3/dependencies/blocked_by"))
                return response("200 OK", Json::array({issue(2)}));
            if (url.contains("page=2"))
                return response(
                    "200 OK",
                    Json::array(
                        {issue(2,
                               {{"body", "No longer depends on #1.\n<!-- Blocked by #3 -->\n```\nBlocked by #3\n```"}}),
                         issue(1)}));
            const Json third = issue(3, {{"body", "Depends on #1.\r\n### Acceptance criteria\r\n- [ ] Fast"},
                                         {"issue_dependencies_summary", {{"blocked_by", 1}}},
                                         {"labels", Json::array({{{"name", "priority: high"}}})}});
            return url.contains("/repos/o/r/issues?")
                       ? response("200 OK", Json::array({issue(4, {{"pull_request", Json::object()}}), third}),
                                  "Link: <" + url + "&page=2>; rel=\"next\"\r\n")
                       : response("404 Not Found", Json::object());
        };
        const Output first = import(*m_box, respond);
        QVERIFY2(first.status == 0, qUtf8Printable(first.err));
        QCOMPARE(first.json()["imported"].size(), 3U);
        VERIFY_CONTAINS(m_box->read("docs/tickets/issue-3/spec.md"), "- [ ] Fast\n");
        VERIFY_CONTAINS(m_box->read("docs/tickets/issue-3/spec.md"),
                        "- Priority: high\n- Depends on: issue-1, issue-2\n- Labels: priority: high\n- Source: "
                        "https://github.example/o/r/issues/3\n");
        QVERIFY(!m_box->read("docs/tickets/issue-2/spec.md").contains("- Depends on"));
        QCOMPARE(import(*m_box, respond).json()["already_imported"], 3);
    }

    void eachFailureIsExplainedAndWritesNothing()
    {
        const auto limited = [](const QByteArray &url) {
            return url.contains("page=2")
                       ? response("403 Forbidden", {{"message", "API rate limit exceeded for user ID 1."}})
                       : response("200 OK", Json::array({issue(1)}), "Link: <" + url + "&page=2>; rel=\"next\"\r\n");
        };
        const auto refusing = [](const QByteArray &) {
            return response("401 Unauthorized", {{"message", "Bad credentials"}});
        };
        VERIFY_CONTAINS(import(*m_box, limited).err, "rate limit is reached");
        VERIFY_CONTAINS(import(*m_box, refusing).err, "not logged in");
        VERIFY_CONTAINS(import(*m_box, refusing, {}).err, "not logged in");
        VERIFY_CONTAINS(import(*m_box, refusing, {"PATH=/nowhere"}).err, "not installed");
        m_box->git({"remote", "remove", "origin"});
        VERIFY_CONTAINS(import(*m_box, refusing).err, "no remote on GitHub");
        QVERIFY(!m_box->exists("docs"));
    }
};

MUSTER_TEST(GitHubTest)

} // namespace muster::test::conformance

#include "githubtest.moc"
