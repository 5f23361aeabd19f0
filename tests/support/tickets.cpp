#include "tests/support/tickets.h"

namespace muster::test {
namespace {

QByteArray verdictLines(const QByteArray &verdict, const QByteArray &cause)
{
    return "Verdict: " + verdict + '\n' + (cause.isEmpty() ? QByteArray() : "Cause: " + cause + '\n') + '\n';
}

} // namespace

QByteArray specOf(const QByteArray &title, const QByteArrayList &files, const QByteArray &more)
{
    return "# " + title + "\n\n## What\n\n" + title + ".\n\n## Files\n\n- `" + files.join("`\n- `")
           + "`\n\n## Constraints\n\n- No new dependency.\n\n## Done means\n\n- It prints the result.\n\n"
             "## Tests that must pass\n\n- `go test ./...`\n\n"
           + more;
}

QByteArray buildOf(int number, const QByteArray &level, const QByteArray &verdict, const QByteArray &cause)
{
    return "## Build " + QByteArray::number(number) + ": " + level + '\n' + verdictLines(verdict, cause);
}

QByteArray reviewOf(int build, const QByteArray &verdict, const QByteArray &cause)
{
    return "## Review (build " + QByteArray::number(build) + ")\n" + verdictLines(verdict, cause);
}

void addToTicket(const Sandbox &sandbox, const QString &slug, const QString &file, const QByteArray &text)
{
    sandbox.append("docs/tickets/" + slug + '/' + file, text);
}

} // namespace muster::test
