#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>

namespace muster {

/// How much judgement a task needs. It picks the model.
enum class Level { Junior, Mid, Senior };

/// In the order of Level.
[[nodiscard]] const QStringList &levelNames();
[[nodiscard]] QString nameOf(Level level);
[[nodiscard]] std::optional<Level> levelNamed(const QString &name);
[[nodiscard]] QString modelOf(Level level);
/// The level of an alias such as "opus", or of a full model id.
[[nodiscard]] std::optional<Level> levelOfModel(const QString &model);

} // namespace muster
