#include "core/team/teamblock.h"

#include "core/files/encoding.h"
#include "core/files/paths.h"
#include "core/files/read.h"

#include <QFileInfo>

namespace muster {

QString instructionsPath(const QString &root)
{
    const QString atRoot = root + u"/CLAUDE.md"_s;
    const QString tucked = root + u"/.claude/CLAUDE.md"_s;
    if (!QFileInfo::exists(tucked) || resolvePath(tucked) == resolvePath(userInstructionsPath()))
        return atRoot;
    // Broken markers count as a block, so that they are reported rather than doubled elsewhere.
    const auto hasBlock = [](const QString &path) {
        const auto block = readBlock(path, kTeamBlock);
        return !block || block->has_value();
    };
    return QFileInfo::exists(atRoot) && (hasBlock(atRoot) || !hasBlock(tucked)) ? atRoot : tucked;
}

QString userInstructionsPath()
{
    return claudeConfigDir() + u"/CLAUDE.md"_s;
}

Result<std::optional<markdown::MarkedBlock>> readBlock(const QString &path, const QString &name)
{
    MUSTER_LET(contents, readIfExists(path));
    auto block = markdown::findBlock(decodeText(contents.value_or(QByteArray())), name);
    if (!block)
        return failAt(displayPath(path), block.error());
    return block;
}

} // namespace muster
