#include "core/tickets/records/entry.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"

#include <ranges>
#include <span>

namespace muster::records {
namespace {

bool isSameName(QStringView one, QStringView other)
{
    const auto keyOf = [](QStringView name) {
        return std::span(name.data(), name.size()) | std::views::filter([](QChar c) { return c.isLetterOrNumber(); })
               | std::views::transform([](QChar c) { return c.toLower(); });
    };
    return std::ranges::equal(keyOf(one), keyOf(other));
}

int lastFilledLine(const markdown::Document &document, int first, int last)
{
    while (last > first && document.line(last).trimmed().isEmpty())
        --last;
    return last;
}

// Values come from the source, since a path such as src/__init__.py would lose its underscores as Markdown.
std::optional<Field> fieldIn(const markdown::Document &document, cmark_node *item)
{
    const int line = cmark_node_get_start_line(item);
    const markdown::LineOpening opening = markdown::openingOf(document.line(line));
    const auto [name, value] = splitAtLabel(document.line(line).sliced(opening.size()));
    const auto fitsName = [](QChar c) { return c.isLetterOrNumber() || isOneOf(c, u" _/-"); };
    if (opening.isNumbered() || opening.isTask() || name.isEmpty() || !std::ranges::all_of(name, fitsName))
        return std::nullopt;

    Field field{name.toString(), value.toString(), line, lastFilledLine(document, line, cmark_node_get_end_line(item))};
    for (int next = line + 1; next <= field.lastLine; ++next)
        field.value += u' ' + document.line(next).trimmed().toString();
    field.value = field.value.trimmed();
    return field;
}

} // namespace

const Field *Entry::field(QStringView name) const
{
    for (const Field &each : std::views::reverse(fields)) {
        if (isSameName(each.name, name))
            return &each;
    }
    return nullptr;
}

QString Entry::value(QStringView name) const
{
    const Field *found = field(name);
    return found ? found->value : QString();
}

QList<Entry> entriesOf(const markdown::Document &document)
{
    // A no-break space after "##" or "-" would join two entries.
    if (document.text().contains(QChar::Nbsp)) {
        if (const auto spaced = parseLeniently(document.text(), markdown::Document::Full))
            return entriesOf(*spaced);
    }
    QList<Entry> entries;
    for (const markdown::Section &section : document.sections()) {
        Entry entry{section.title, section.headingLine, {}};
        for (cmark_node *block = cmark_node_next(section.heading);
             block && cmark_node_get_type(block) != CMARK_NODE_HEADING; block = cmark_node_next(block)) {
            if (cmark_node_get_type(block) != CMARK_NODE_LIST)
                continue;
            for (cmark_node *item : markdown::children(block)) {
                if (const std::optional<Field> field = fieldIn(document, item))
                    entry.fields.append(*field);
            }
        }
        entries.append(entry);
    }
    return entries;
}

QString fieldLine(const QString &name, const QString &value)
{
    return value.isEmpty() ? QString() : u"- %1: %2\n"_s.arg(name, value);
}

QString withStatus(const markdown::Document &document, const Entry &entry, const QString &lines)
{
    const Field *status = entry.field(u"status");
    const bool replaces = status && !status->value.contains(u' ');
    const int lastField = entry.fields.isEmpty() ? entry.line : entry.fields.last().lastLine;
    const int last = replaces ? status->lastLine : lastField;
    QString head = document.text().left(document.offsetOf(replaces ? status->line : last + 1));
    if (!head.endsWith(u'\n'))
        head += u'\n';
    return head + lines + document.text().mid(document.offsetOf(last + 1));
}

Result<QString> withEntry(const QString &text, const QString &entry)
{
    QString head = text;
    while (!head.isEmpty() && !head.endsWith(u"\n\n"_s))
        head += u'\n';
    MUSTER_LET(document, markdown::Document::parse(head + entry));
    const QList<markdown::Section> sections = document.sections();
    if (!std::ranges::count(sections, int(head.count(u'\n')) + 1, &markdown::Section::headingLine))
        return fail(Tr::tr("it ends inside a code fence or a comment; close that first"));
    return document.text();
}

Result<int> numberOf(const QString &id, QChar prefix)
{
    const int number = id.mid(id.startsWith(prefix, Qt::CaseInsensitive) ? 1 : 0).toInt();
    if (number <= 0)
        return fail(Tr::tr("\"%1\" is not an id; write it like %2").arg(id, prefix + u"3"_s));
    return number;
}

} // namespace muster::records
