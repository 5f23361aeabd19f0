#include "tests/core/staffing/detection/project.h"

#include "tests/support/suite.h"

namespace muster::test {

void writeProject(const Sandbox &sandbox, const ProjectFiles &files)
{
    for (const auto &[path, bytes] : files) {
        const bool isMany = path.contains("%1");
        for (int number = 0; number < (isMany ? 20 : 1); ++number)
            sandbox.write(isMany ? path.arg(number) : path, bytes);
    }
}

detection::Facts detectIn(const Sandbox &sandbox)
{
    const Result<detection::Facts> facts = detection::detect(sandbox.root());
    [&] { VERIFY_OK(facts); }();
    return facts.value_or(detection::Facts());
}

detection::Facts detectIn(const ProjectFiles &files)
{
    const Sandbox sandbox;
    writeProject(sandbox, files);
    return detectIn(sandbox);
}

QString allText(const detection::Facts &facts)
{
    QStringList lines = {facts.name, facts.description, facts.kind, facts.testCommand};
    lines << facts.otherKinds << facts.alsoKinds << facts.languages << facts.frameworks << facts.docs;
    for (const Package &package : facts.packages)
        lines << package.path << package.testCommand;
    for (const QStringList &evidence : facts.evidence)
        lines << evidence;
    return lines.join('\n');
}

} // namespace muster::test
