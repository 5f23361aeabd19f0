#include "tests/support/logsieve.h"

namespace muster::test {

void writeLogsieve(const Sandbox &sandbox)
{
    sandbox.write("go.mod", "module example.invalid/logsieve\n\ngo 1.22\n");
    sandbox.write("main.go", "package main\n\nimport \"flag\"\n\nfunc main() { flag.Parse() }\n");
    sandbox.write("filter/filter.go", "package filter\n");
    sandbox.write("filter/filter_test.go", "package filter\n");
    sandbox.write("ops/deploy.sh", "#!/bin/sh\nscp logsieve \"$1\":/usr/local/bin/\n");
    sandbox.write("README.md", "# logsieve\n\nFollows logs on many hosts and raises alerts.\n");
    sandbox.write("docs/design.md", "# Design\n");
    sandbox.write("CLAUDE.md", "# logsieve\n\nKeep functions short.\n");
}

QByteArray logsieveAnswers()
{
    return toJsonText({{"kind", "cli"},
                       {"production", true},
                       {"addons", {"security-reviewer"}},
                       {"custom_roles",
                        {{{"name", "alert-rules-author"},
                          {"description", "writes alert rules and their fixtures"},
                          {"knows", "docs/rules.md, samples/"}}}}})
        .toUtf8();
}

} // namespace muster::test
