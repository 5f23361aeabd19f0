#pragma once

#include "core/markdown/document.h"

/// Handoffs, decisions and packets are all entries: a heading with a list of `- name: value` fields under it.
namespace muster::records {

struct Field
{
    QString name; ///< As written, without markup.
    QString value;
    int line = 0;
    int lastLine = 0;
};

struct Entry
{
    QString title;
    int line = 0;
    QList<Field> fields;

    /// The last field of that name, going by its letters and digits alone.
    [[nodiscard]] const Field *field(QStringView name) const;
    [[nodiscard]] QString value(QStringView name) const;
};

/// An entry for each heading. Its fields end at the next heading of any rank; text in code is never a field.
[[nodiscard]] QList<Entry> entriesOf(const markdown::Document &document);

/// "- name: value\n", or nothing for an empty value. `value` is Markdown on one line.
[[nodiscard]] QString fieldLine(const QString &name, const QString &value);

/// The document's text with `lines` as the entry's status. They replace a status that is one word, and follow any
/// other, whose words are somebody's.
[[nodiscard]] QString withStatus(const markdown::Document &document, const Entry &entry, const QString &lines);

/// `text` with `entry` after a blank line. Fails where an unclosed fence or comment would swallow it.
[[nodiscard]] Result<QString> withEntry(const QString &text, const QString &entry);

/// The number in an id such as "H12", "h12" or "12".
[[nodiscard]] Result<int> numberOf(const QString &id, QChar prefix);

} // namespace muster::records
