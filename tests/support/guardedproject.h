#pragma once

#include "tests/support/sandbox.h"

namespace muster::test {

/// A small repository, staffed and committed, with the tickets "one" (Files: src/a.go and src/new/), "two" (src/b.go)
/// and "draft".
class GuardedProject : public Sandbox
{
public:
    /// `answers` is laid over a ladder team whose bench lives in the project.
    explicit GuardedProject(const Json &answers = Json::object(), const QString &name = "project");

    void writeSpec(const QString &slug, const QByteArrayList &files, const QByteArray &more = {}) const;
};

} // namespace muster::test
