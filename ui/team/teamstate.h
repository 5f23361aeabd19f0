#pragma once

#include "core/staffing/check/check.h"

namespace muster::ui {

/// All that the Team page shows, read from disk in one go.
struct TeamState
{
    check::Survey survey;
    Problems problems;
    QString instructionsPath;
    QString teamBlock;  ///< Empty where there is none.
    QString blockError; ///< Why it or a routing rule cannot be read, and so is not counted.
    int blockLine = 0;
    /// What the team adds to every turn of the main conversation.
    int blockTokens = 0;
    int ruleTokens = 0;
    int descriptionTokens = 0;
    /// The files and folders whose change would change any of this.
    QStringList sources;

    [[nodiscard]] static TeamState read(const QString &root);
};

} // namespace muster::ui
