#pragma once

#include "core/staffing/detection/facts.h"
#include "core/staffing/detection/survey.h"

namespace muster::detection {

struct TestCommands
{
    QString command; ///< For the whole project, from its root. Empty where there is no suite.
    QStringList evidence;
    QList<Package> packages;
};

/// `documents` are searched for the commands that contributors are told to run. Gives up early on `stop`.
[[nodiscard]] TestCommands findTestCommands(const Survey &survey, const QString &mainLanguage, const Files &documents,
                                            const std::stop_token &stop);

} // namespace muster::detection
