#include "core/claude/level.h"

namespace muster {
namespace {

// In the order of Level.
const QStringList kLevelModels = {u"haiku"_s, u"sonnet"_s, u"opus"_s};

} // namespace

const QStringList &levelNames()
{
    static const QStringList names = {u"junior"_s, u"mid"_s, u"senior"_s};
    return names;
}

QString nameOf(Level level)
{
    return levelNames()[int(level)];
}

std::optional<Level> levelNamed(const QString &name)
{
    const qsizetype index = levelNames().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(Level(index));
}

QString modelOf(Level level)
{
    return kLevelModels[int(level)];
}

std::optional<Level> levelOfModel(const QString &model)
{
    for (qsizetype i = 0; i < kLevelModels.size(); ++i) {
        if (model.contains(kLevelModels[i], Qt::CaseInsensitive))
            return Level(i);
    }
    return std::nullopt;
}

} // namespace muster
