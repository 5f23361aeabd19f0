#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"
#include "core/tickets/records/entry.h"

#include <QSet>

namespace muster::records {

/// A file of numbered entries.
struct LogFile
{
    QString path;
    QString templateName; ///< What it starts as.
};

/// A log, read.
class Log
{
public:
    /// With the entries of every checkout, and of both sides of a merge conflict.
    [[nodiscard]] static Result<Log> read(const Project &project, const LogFile &file);

    [[nodiscard]] const markdown::Document &document() const { return m_document; }
    [[nodiscard]] QList<Entry> entries() const { return entriesOf(m_document); }
    /// The highest number that append() has recorded. It outlives the entry that had it.
    [[nodiscard]] int lastNumber() const;
    /// Adds to the copy in the plan's own checkout, which gets nobody else's entries.
    [[nodiscard]] Result<> append(Plan &plan, int number, const QString &entry) const;
    /// Gives the entry `lines` as its status, in a checkout that has it.
    [[nodiscard]] Result<> setStatus(Plan &plan, const Entry &entry, const QString &lines) const;
    /// Where the entry was written: at home if it is there, else in the first worktree that has it.
    [[nodiscard]] const Checkout &originOf(const Entry &entry) const;
    /// The one entry among `matches`, which all have this id. Fails on none, and on several, as a merge can leave.
    [[nodiscard]] Result<Entry> single(const QList<Entry> &matches, const QString &id) const;

private:
    Log(Project project, LogFile file, markdown::Document document);

    Project m_project;
    LogFile m_file;
    markdown::Document m_document;
    QHash<QString, Checkout> m_origins; ///< By the line of a heading.
};

[[nodiscard]] QString repeatedNumber(const QString &path, int line, const QString &id);

/// A sentence for each of the handoffs or decisions whose number an earlier one has.
template<typename Numbered>
[[nodiscard]] QStringList repeatedNumbers(const QString &path, const QList<Numbered> &entries)
{
    QStringList problems;
    QSet<int> seen;
    for (const Numbered &entry : entries) {
        if (seen.contains(entry.number))
            problems.append(repeatedNumber(path, entry.line, entry.id()));
        seen.insert(entry.number);
    }
    return problems;
}

} // namespace muster::records
