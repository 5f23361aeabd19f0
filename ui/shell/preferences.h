#pragma once

#include "ui/kit/theme.h"

#include <QStringList>

/// What the window remembers between runs.
namespace muster::ui::preferences {

[[nodiscard]] Appearance appearance();
void setAppearance(Appearance appearance);

/// A language's code, or empty for the system's.
[[nodiscard]] QString language();
void setLanguage(const QString &code);

/// The latest first, without those whose folder has gone.
[[nodiscard]] QStringList recentProjects();
void rememberProject(const QString &root);

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray &geometry);

} // namespace muster::ui::preferences
