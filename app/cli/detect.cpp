#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/staffing/detection/facts.h"

namespace muster::cli {
namespace {

Json factsToJson(const detection::Facts &facts)
{
    Json packages = Json::array();
    for (const Package &package : facts.packages)
        packages.push_back({{"path", package.path}, {"test_command", package.testCommand}});
    Json evidence = Json::object();
    for (const auto &[field, lines] : facts.evidence.asKeyValueRange())
        evidence[field.toStdString()] = lines;
    return {{"name", facts.name},
            {"description", facts.description},
            {"kind", facts.kind},
            {"other_kinds", facts.otherKinds},
            {"also_kinds", facts.alsoKinds},
            {"languages", facts.languages},
            {"frameworks", facts.frameworks},
            {"test_command", textOrNull(facts.testCommand)},
            {"production", facts.production},
            {"sensitive", facts.sensitive},
            {"docs", facts.docs},
            {"packages", packages},
            {"warnings", facts.warnings},
            {"evidence", evidence}};
}

QString factsText(const detection::Facts &facts)
{
    QList<QStringList> rows;
    const auto add = [&](const QString &label, const QStringList &values, const QString &field = {}) {
        if (values.value(0).isEmpty())
            return;
        rows.append({label, values.join(u", ")});
        for (const QString &line : facts.evidence.value(field))
            rows.append({{}, u"  · "_s + line});
    };
    const auto yesOrNo = [](bool value) { return value ? Tr::tr("yes") : Tr::tr("no"); };

    add(Tr::tr("Name"), {facts.name}, u"name"_s);
    add(Tr::tr("Description"), {facts.description}, u"description"_s);
    add(Tr::tr("Kind"), {facts.kind}, u"kind"_s);
    add(Tr::tr("Also"), facts.alsoKinds, u"also_kinds"_s);
    add(Tr::tr("Runners-up"), facts.otherKinds);
    add(Tr::tr("Languages"), facts.languages, u"languages"_s);
    add(Tr::tr("Frameworks"), facts.frameworks, u"frameworks"_s);
    add(Tr::tr("Test command"), {facts.testCommand.isEmpty() ? Tr::tr("none") : facts.testCommand}, u"test_command"_s);
    for (const Package &package : facts.packages)
        add(package == facts.packages.first() ? Tr::tr("Packages") : QString(),
            {package.path + u": "_s + package.testCommand});
    add({}, facts.evidence.value(u"packages"_s));
    add(Tr::tr("Production"), {yesOrNo(facts.production)}, u"production"_s);
    add(Tr::tr("Sensitive"), {yesOrNo(facts.sensitive)}, u"sensitive"_s);
    add(Tr::tr("Read first"), facts.docs);
    return tableText(rows);
}

Result<Exit> runDetect(const Invocation &invocation)
{
    MUSTER_LET(facts, detection::detect(invocation.project.root()));
    if (invocation.json())
        printJson(factsToJson(facts));
    else
        print(factsText(facts));
    return Fine;
}

} // namespace

Command detectCommand()
{
    return {.name = u"detect"_s, .help = Tr::tr("Show what Muster makes of this project, and why"), .run = runDetect};
}

} // namespace muster::cli
