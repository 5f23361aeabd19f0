#pragma once

#include "core/files/plan.h"
#include "core/tickets/records/entry.h"

namespace muster::records {

/// A file of entries, as a plan sees it.
class Log
{
public:
    /// Where the project has no such file, it reads as `templateName` renders.
    [[nodiscard]] static Result<Log> open(Plan &plan, const QString &path, const QString &templateName);

    [[nodiscard]] const markdown::Document &document() const { return m_document; }
    [[nodiscard]] QList<Entry> entries() const { return entriesOf(m_document); }

    /// The highest number that append() has recorded. It outlives the entry that had it.
    [[nodiscard]] int lastNumber() const;
    [[nodiscard]] Result<> append(Plan &plan, int number, const QString &entry) const;
    /// The one entry among `matches`, which all have this id. Fails on none, and on several, as a merge can leave.
    [[nodiscard]] Result<Entry> single(const QList<Entry> &matches, const QString &id) const;

private:
    Log(const QString &path, const markdown::Document &document);

    QString m_path;
    markdown::Document m_document;
};

} // namespace muster::records
