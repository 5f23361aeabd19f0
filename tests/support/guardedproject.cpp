#include "tests/support/guardedproject.h"

#include "tests/support/tickets.h"

namespace muster::test {

GuardedProject::GuardedProject(const Json &answers, const QString &name)
    : Sandbox(name)
{
    for (const char *file : {"src/a.go", "src/b.go", "src/c d.go", "src/old/e.go", "tests/a_test.go", "README.md"})
        write(file, "original\n");
    write(".gitignore", "/build/\n*.py[co]\n");
    write("check.sh", "true\n");
    writeSpec("one", {"src/a.go", "src/new/"});
    writeSpec("two", {"src/b.go"});
    write("docs/tickets/draft/spec.md", "# draft\n\n## What\n\nAn idea.\n");
    initRepository();
    // For the commits that agents make.
    append(".git/config", "[user]\nname = Test\nemail = test@example.invalid\n");

    Json all = {{"test_command", "sh check.sh"}, {"bench", "project"}};
    all.update(answers);
    if (const Output staffed = staffWith(all); staffed.status != 0)
        qFatal("Cannot staff the project: %s", qUtf8Printable(staffed.err));
    commitAll();
}

void GuardedProject::writeSpec(const QString &slug, const QByteArrayList &files, const QByteArray &more) const
{
    write("docs/tickets/" + slug + "/spec.md", specOf(slug.toUtf8(), files, more));
}

} // namespace muster::test
