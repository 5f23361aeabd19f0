#include "core/staffing/check/skills.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/claude/agentheader.h"
#include "core/files/read.h"
#include "core/staffing/generation/workflows.h"

#include <QDir>
#include <QRegularExpression>

namespace muster::check {
namespace {

constexpr qsizetype kMaxSkillName = 64;
constexpr qsizetype kMaxSkillDescription = 1024;

Problems checkSkill(const QString &path, const QString &folder, const AgentHeader &header)
{
    static const QStringList specKeys =
        splitList(u"name, description, license, compatibility, metadata, allowed-tools"_s);
    static const QRegularExpression spelling(uR"(\A[a-z0-9]+(?:-[a-z0-9]+)*\z)"_s);

    Problems problems;
    QStringList otherKeys;
    for (const AgentHeader::Property &entry : header.entries()) {
        if (!specKeys.contains(entry.key))
            otherKeys.append(entry.key);
    }
    if (!otherKeys.isEmpty())
        problems.append({Problem::Warning, u"skill-keys"_s, path, header.lineOf(otherKeys.first()),
                         Tr::tr("keys outside the Agent Skills specification, which other tools may refuse: %1")
                             .arg(otherKeys.join(u", "_s))});

    const Json fields = header.fields();
    const QString name = textAt(fields, "name");
    if (name != folder || name.size() > kMaxSkillName || !spelling.match(name).hasMatch())
        problems.append({Problem::Warning, u"skill-name"_s, path, header.lineOf(u"name"),
                         Tr::tr("the Agent Skills specification wants a name that equals the folder's, in at most 64 "
                                "lowercase letters, digits and hyphens")});
    if (const qsizetype size = textAt(fields, "description").size(); size == 0 || size > kMaxSkillDescription)
        problems.append({Problem::Warning, u"skill-description"_s, path, header.lineOf(u"description"),
                         Tr::tr("the Agent Skills specification wants a description of 1 to 1,024 characters")});
    return problems;
}

} // namespace

Problems checkSkills(const QString &root)
{
    Problems problems;
    const QDir skills(root + u'/' + generation::kSkillsFolder);
    for (const QString &folder : skills.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = skills.filePath(folder + u"/SKILL.md"_s);
        if (const Result<QString> text = readText(path))
            problems += checkSkill(path, folder, AgentHeader(*text));
        else if (text.error().code != Error::NotFound)
            problems.append({Problem::Warning, u"skill-unreadable"_s, path, 0, text.error().message});
    }
    return problems;
}

} // namespace muster::check
