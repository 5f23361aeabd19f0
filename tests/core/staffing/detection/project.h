#pragma once

#include "core/staffing/detection/facts.h"
#include "tests/support/sandbox.h"

namespace muster::test {

/// Contents by path. A path that holds "%1" stands for twenty files.
using ProjectFiles = QList<std::pair<QString, QByteArray>>;

void writeProject(const Sandbox &sandbox, const ProjectFiles &files);

/// A failure fails the running test.
[[nodiscard]] detection::Facts detectIn(const Sandbox &sandbox);
[[nodiscard]] detection::Facts detectIn(const ProjectFiles &files);

/// Every word of the facts and their evidence.
[[nodiscard]] QString allText(const detection::Facts &facts);

} // namespace muster::test
