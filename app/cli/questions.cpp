#include "app/cli/questions.h"

#include "app/cli/output.h"
#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/files/platform.h"

namespace muster::cli {

Questions::Questions(bool quietly)
    : m_quietly(quietly)
{}

void Questions::say(const QString &line)
{
    print(line + u'\n', m_quietly ? stderr : stdout);
}

QString Questions::readAnswer(const QString &prompt)
{
    print(prompt, m_quietly ? stderr : stdout);
    std::fflush(stdout);
    QString line;
    m_inputEnded = m_inputEnded || !m_input.readLineInto(&line);
    // A terminal has echoed the line end that the user typed.
    if (m_inputEnded || !platform::isTerminal(stdin))
        say({});
    return line.trimmed();
}

QString Questions::ask(const QString &question, const QString &fallback)
{
    const QString answer = readAnswer(fallback.isEmpty() ? question + u": "_s : u"%1 [%2]: "_s.arg(question, fallback));
    return answer.isEmpty() ? fallback : answer;
}

QString Questions::ask(const QString &question, const QString &fallback,
                       const std::function<Result<>(const QString &)> &check)
{
    while (true) {
        QString answer = ask(question, fallback);
        const Result<> checked = check(answer);
        if (checked || m_inputEnded)
            return answer;
        say(u"  "_s + checked.error().message);
    }
}

QStringList Questions::askList(const QString &question, const QStringList &fallback)
{
    const QString shown = fallback.join(u", "_s);
    const QString answer = ask(question, shown);
    if (answer.compare(u"none", Qt::CaseInsensitive) == 0)
        return {};
    return answer == shown ? fallback : splitList(answer);
}

bool Questions::confirm(const QString &question, bool fallback)
{
    while (true) {
        const QString answer = readAnswer(question + (fallback ? u" [Y/n] "_s : u" [y/N] "_s)).toLower();
        if (answer.isEmpty())
            return fallback;
        if (u"yes"_s.startsWith(answer) || u"no"_s.startsWith(answer))
            return answer.startsWith(u'y');
        say(u"  "_s + Tr::tr("Answer y or n."));
    }
}

} // namespace muster::cli
