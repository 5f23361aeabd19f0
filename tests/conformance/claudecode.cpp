#include "tests/conformance/claudecode.h"

#include "core/base/strings.h"
#include "tests/conformance/apiserver.h"

#include <QEventLoop>
#include <QProcess>
#include <QTimer>

namespace muster::test::conformance {
namespace {

constexpr std::chrono::minutes kLongestRun(2);
constexpr std::chrono::milliseconds kPollInterval(200);

// Links to the system's programs, less an installed Muster, which the shell would find before the one under test.
QString linkSystemPrograms(const Sandbox &box)
{
    const QDir links(box.path("../programs"));
    links.mkpath(".");
    for (const QDir &folder : {QDir("/usr/bin"), QDir("/bin")}) {
        for (const QString &name : folder.entryList(QDir::Files | QDir::Executable)) {
            if (!name.startsWith("muster") && !links.exists(name)
                && !QFile::link(folder.filePath(name), links.filePath(name)))
                qFatal("Cannot link to %s", qUtf8Printable(folder.filePath(name)));
        }
    }
    return links.path();
}

QProcessEnvironment environmentFor(const ClaudeCode &claude, const ApiServer &server)
{
    const QString home = claude.box.home();
    const QString temporary = claude.box.path("../tmp");
    QDir().mkpath(temporary);
    QMap<QString, QString> variables = {{"PATH", linkSystemPrograms(claude.box)},
                                        {"SHELL", "/bin/bash"},
                                        {"LANG", "C.UTF-8"},
                                        {"HOME", home},
                                        {"GIT_CONFIG_NOSYSTEM", "1"},
                                        {"CLAUDE_CONFIG_DIR", home + "/.claude"},
                                        {"TMPDIR", temporary},
                                        {"CLAUDE_CODE_TMPDIR", temporary},
                                        {"XDG_RUNTIME_DIR", temporary},
                                        {"ANTHROPIC_API_KEY", "dummy"},
                                        {"ANTHROPIC_BASE_URL", server.url()},
                                        {"HTTP_PROXY", server.url()},
                                        {"HTTPS_PROXY", server.url()},
                                        {"NO_PROXY", "127.0.0.1"},
                                        {"CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL", "1"},
                                        {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"}};
    variables.insert(claude.environment);
    QProcessEnvironment environment;
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

// Waits in an event loop, since the server answers on this thread.
Output runClaude(const ClaudeCode &claude, const QStringList &arguments, const ApiServer &server)
{
    const Json projects = {{claude.box.root().toStdString(), {{"hasTrustDialogAccepted", claude.trusted}}}};
    claude.box.write(claude.box.home() + "/.claude/.claude.json",
                     toJsonText({{"projects", projects},
                                 {"hasCompletedOnboarding", true},
                                 {"theme", "dark"},
                                 {"customApiKeyResponses", {{"approved", Json::array({"dummy"})}}}})
                         .toUtf8());

    QProcess process;
    process.setProcessEnvironment(environmentFor(claude, server));
    process.setWorkingDirectory(claude.box.path(claude.folder));
    if (claude.isOver) {
        QStringList words = {"exec", shellQuote(qEnvironmentVariable("MUSTER_CLAUDE"))};
        std::ranges::transform(arguments, std::back_inserter(words), shellQuote);
        process.start("script", {"--quiet", "--command", words.join(' '), "/dev/null"});
    } else {
        process.setStandardInputFile(QProcess::nullDevice());
        process.start(qEnvironmentVariable("MUSTER_CLAUDE"), arguments);
    }
    if (!process.waitForStarted())
        return {.err = "MUSTER_CLAUDE: " + process.errorString()};

    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(kLongestRun, &process, &QProcess::kill);
    QTimer watch;
    watch.callOnTimeout([&] {
        if (claude.isOver && claude.isOver())
            process.terminate();
    });
    watch.start(kPollInterval);
    loop.exec();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

Conversation Run::of(const QString &agent) const
{
    return conversations.value(std::ranges::find(conversations, agent, &Conversation::agent) - conversations.begin());
}

Run ClaudeCode::play(const Steps &steps) const
{
    ScriptedModel model(steps);
    ApiServer server(model, contextTokens);
    QStringList words = {ScriptedModel::tagged(prompt), "--allowedTools=" + allowedTools.join(',')};
    if (isOver)
        words += {"--permission-mode", "default"};
    else
        words += {"-p", "--output-format", "stream-json", "--verbose"};
    const Output output = runClaude(*this, words + arguments, server);

    Run run{.surprises = model.surprises(), .conversations = model.conversations()};
    if (isOver ? !isOver() : output.status != 0)
        run.surprises.prepend(
            QString("Claude Code exited with %1: %2").arg(output.status).arg(output.err + output.out.right(400)));
    for (const QString &host : server.refusedHosts())
        run.surprises.append("Claude Code tried to reach " + host);
    for (const QString &line : output.out.split('\n')) {
        const Json event = parseJson(line.toUtf8()).value_or(Json());
        if (textAt(event, "subtype") == "init")
            run.init = event;
        else if (textAt(event, "type") == "result")
            run.result = event;
    }
    return run;
}

Output ClaudeCode::command(const QStringList &words) const
{
    ScriptedModel model({});
    ApiServer server(model, contextTokens);
    return runClaude(*this, words, server);
}

} // namespace muster::test::conformance
