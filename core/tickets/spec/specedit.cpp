#include "core/tickets/spec/specedit.h"

#include "core/files/read.h"
#include "core/markdown/frontmatter.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"
#include "core/tickets/spec/pathwords.h"

#include <QRegularExpression>

namespace muster::tickets {
namespace {

constexpr int kUsualSectionRank = 2;

using markdown::LineOpening;
using markdown::openingOf;

// An empty item may end at its marker or its box, which count only with a space after them.
QString spaced(const QString &opening)
{
    return opening.isEmpty() || opening.back().isSpace() ? opening : opening + u' ';
}

QStringList typedLines(const QString &text)
{
    QStringList lines = text.split(u'\n');
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
        lines.removeLast();
    while (!lines.isEmpty() && lines.first().trimmed().isEmpty())
        lines.removeFirst();
    return lines;
}

qsizetype leadingSpaceOf(QStringView line)
{
    return std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
}

// A line that would end a section of that rank, or open a block that swallows the sections below; else -1.
qsizetype lineThatBreaksOut(const QStringList &lines, int rank)
{
    const Result<markdown::Document> probe = markdown::Document::parse(lines.join(u'\n') + u"\n\n# next\n"_s);
    if (!probe)
        return -1;
    for (const markdown::Section &section : probe->sections()) {
        // The line before its first is the heading itself, or its underline.
        if (section.level <= rank)
            return section.headingLine > lines.size() ? -1 : section.firstLine - 2;
    }
    return cmark_node_get_start_line(cmark_node_last_child(probe->root())) - 1;
}

QStringList confined(QStringList lines, int rank)
{
    for (qsizetype tries = lines.size(); tries > 0; --tries) {
        const qsizetype index = lineThatBreaksOut(lines, rank);
        if (index < 0 || index >= lines.size())
            break;
        lines[index].insert(leadingSpaceOf(lines[index]), u'\\');
    }
    return lines;
}

QString withBarePath(const QString &entry)
{
    static const QRegularExpression quoted(uR"(^`([^`\s]*[^`\s,;:])`(?=[,;:]?(?:\s|$)))"_s);
    return QString(entry).replace(quoted, u"\\1"_s);
}

// Any first word is a path where the entry had one, or where it is the only word.
QString withQuotedPath(const QString &entry, bool hadPath)
{
    static const QRegularExpression firstWord(uR"(^([^`\s]*[^`\s,;:])(?=[,;:]?(?:\s|$)))"_s);
    // "src/new file.rs" is one name, not a folder and a remark.
    static const QRegularExpression spacedName(uR"(^[^`\s]*/[^`\s.,;:/]+ [^`\s/]+\.\w+$)"_s);
    if (spacedName.match(entry).hasMatch())
        return u'`' + entry + u'`';
    const QString word = firstWord.match(entry).captured(1);
    const bool isMarkup =
        word.startsWith(u'[') || word.startsWith(u'(') || (word.startsWith(u"**") && word.endsWith(u"**"));
    const bool isPath = hadPath || (!isMarkup && (looksLikePath(word) || word == entry.trimmed()));
    return word.isEmpty() || !isPath ? entry : u'`' + word + u'`' + entry.sliced(word.size());
}

QStringList withoutOpening(QStringList lines)
{
    const QString first = spaced(lines.first());
    const LineOpening opening = openingOf(first);
    lines.first().remove(0, opening.size());
    for (QString &line : lines | std::views::drop(1))
        line.remove(0, std::min(leadingSpaceOf(line), opening.size() - opening.box.size()));
    return lines;
}

// As a list item that opens like the line `model`.
QStringList withOpening(QStringList lines, const QString &model)
{
    QString start = spaced(model);
    const qsizetype indent = openingOf(start).size() - openingOf(start).box.size();
    start.truncate(openingOf(start).size());
    for (QString &line : lines | std::views::drop(1)) {
        if (!line.isEmpty())
            line.prepend(start.first(indent).replace(QRegularExpression(u"\\S"_s), u" "_s));
    }
    lines.first() = start + lines.first().sliced(leadingSpaceOf(lines.first()));
    return lines;
}

// Of lines that were pasted into one entry, each that opens with a path gets a bullet of its own.
QStringList withPathsApart(QStringList written, const QStringList &typed)
{
    QString model = written.first();
    for (qsizetype i = 1; i < typed.size(); ++i) {
        const QString entry = withQuotedPath(typed[i].sliced(openingOf(typed[i]).size()), false);
        if (typed[i].startsWith(u' ') || !entry.startsWith(u'`'))
            continue;
        model = openingOf(spaced(model)).following();
        written[i] = model + entry;
    }
    return written;
}

// Only the template's own hints and empty bullets are hidden and written over. What someone typed is theirs, even
// "TBD".
bool isUntouched(const SpecSection &section)
{
    static const QString blankSpec = readResource(u"templates/ticket/spec.md"_s);
    return std::ranges::all_of(section.items, [](const Item &item) {
        const bool isEmptyBullet = item.kind == Item::Bullet && (item.text.isEmpty() || item.text == u"[ ]");
        return isEmptyBullet || (item.placeholder && item.text.startsWith(u'(') && blankSpec.contains(item.text));
    });
}

} // namespace

Result<EditableSpec> EditableSpec::parse(const QString &text)
{
    MUSTER_LET(document, markdown::Document::parse(text));
    return EditableSpec(document);
}

EditableSpec::EditableSpec(const markdown::Document &document)
    : m_document(document)
    , m_spec(parseSpec(document))
{}

QString EditableSpec::title() const
{
    static const QRegularExpression hashes(uR"(^\s*#(\s+|$)|\s+#+\s*$)"_s);
    return titleLine() == 0 ? QString() : m_document.line(titleLine()).toString().remove(hashes);
}

QString EditableSpec::withTitle(const QString &title) const
{
    const QString wanted = title.trimmed();
    const int line = titleLine();
    if (wanted.isEmpty() || wanted == this->title().trimmed())
        return text();
    if (line == 0) {
        const bool staysBelow = !m_spec.sections.isEmpty() && markdown::findFrontmatter(text()).length > 0;
        return insertingApart(staysBelow ? m_spec.sections[0].headingLine : 1, {u"# "_s + wanted});
    }
    const bool underlined = !m_document.line(line).trimmed().startsWith(u'#');
    if (underlined && wanted.front().isLetter())
        return replacing(line, line, {wanted});
    return replacing(line, underlined ? line + 1 : line, {u"# "_s + wanted});
}

QString EditableSpec::prose(Part part) const
{
    const auto [first, last] = proseLines(part);
    return lines(first, last).join(u'\n');
}

QString EditableSpec::withProse(Part part, const QString &prose) const
{
    const auto [first, last] = proseLines(part);
    const QStringList typed = confined(typedLines(prose), sectionRank(part));
    if (first > last)
        return typed.isEmpty() ? text() : withFirstContent(part, typed);
    return typed.isEmpty() ? removing(first, last) : replacing(first, last, typed);
}

QList<FormEntry> EditableSpec::entries(Part part) const
{
    QList<FormEntry> entries;
    for (const Item &item : realItems(part)) {
        const QStringList source = lines(item.firstLine, item.lastLine);
        if (item.kind != Item::Bullet) {
            entries.append({.text = source.join(u'\n'), .isBullet = false});
            continue;
        }
        const QString shown = withoutOpening(source).join(u'\n');
        entries.append({.text = part == Part::Files ? withBarePath(shown) : shown,
                        .checked = openingOf(spaced(source.first())).isTicked()});
    }
    return entries;
}

QString EditableSpec::withEntry(Part part, qsizetype index, const QString &entry) const
{
    const Item item = realItems(part).at(index);
    QStringList typed = typedLines(entry);
    if (typed.isEmpty())
        return removing(item.firstLine, item.lastLine);
    if (item.kind != Item::Bullet)
        return replacing(item.firstLine, item.lastLine, confined(typed, sectionRank(part)));

    const QStringList source = lines(item.firstLine, item.lastLine);
    const QStringList shown = withoutOpening(source);
    // A path that was written bare stays bare.
    if (part == Part::Files && withBarePath(shown.first()) != shown.first())
        typed.first() = withQuotedPath(typed.first(), true);
    QStringList written = withOpening(typed, source.first());
    // A line that reads as before keeps its own indent.
    for (qsizetype i = 1, from = 1; i < typed.size(); ++i) {
        if (const qsizetype same = shown.indexOf(typed[i], from); same > 0) {
            written[i] = source[same];
            from = same + 1;
        }
    }
    if (part == Part::Files && typed.size() > shown.size())
        written = withPathsApart(written, typed);
    return replacing(item.firstLine, item.lastLine,
                     typed.first() == shown.first() ? QStringList{source.first()} + written.mid(1) : written);
}

QString EditableSpec::withNewEntry(Part part, const QString &entry) const
{
    if (entry.trimmed().isEmpty())
        return text();
    return withBullet(part, part == Part::Files ? withQuotedPath(entry.trimmed(), false) : entry);
}

QString EditableSpec::withChecked(Part part, qsizetype index, bool checked) const
{
    const Item item = realItems(part).at(index);
    QString line = m_document.line(item.firstLine).toString();
    const QString whole = spaced(line);
    const LineOpening opening = openingOf(whole);
    if (item.kind != Item::Bullet || (!opening.isTask() && !checked))
        return text();
    if (opening.isTask())
        line[opening.tickColumn()] = checked ? u'x' : u' ';
    else
        line.replace(0, opening.size(), whole.first(opening.size()) + u"[x] "_s);
    return replacing(item.firstLine, item.firstLine, {line});
}

QString EditableSpec::withRouting(const QString &label, const QString &value) const
{
    QList<RoutingField> fields;
    for (const Item &item : realItems(Part::Routing))
        fields += routingFieldsOf(m_document, item);
    fields.removeIf([&](const RoutingField &field) {
        const QString key = Words(field.key).text();
        return key != label.toLower() && key + u's' != label.toLower();
    });
    if (fields.isEmpty())
        return value.isEmpty() ? text() : withBullet(Part::Routing, u"%1: %2"_s.arg(label, value));

    const RoutingField &field = fields.last();
    const bool isList = label == kDependsKey || label == kLabelsKey;
    // A list may be spread over several lines, which all count.
    if (value.isEmpty() || (isList && fields.size() > 1)) {
        const Result<EditableSpec> rest = parse(removing(field.firstLine, field.lastLine));
        return !rest ? text() : fields.size() > 1 ? rest->withRouting(label, value) : rest->text();
    }
    const QStringView line = m_document.line(field.firstLine);
    const QStringView written = fieldOf(line.sliced(openingOf(line).size())).second;
    if (written.isEmpty())
        return replacing(field.firstLine, field.lastLine, {spaced(line.toString()) + value});
    const qsizetype column = written.data() - line.data();
    if (isList)
        return replacing(field.firstLine, field.lastLine, {line.first(column).toString() + value});
    // What follows the value, such as a reason, stays.
    static const QRegularExpression oldValue(uR"(^(\(.*\)|`[^`]*`|[\w-]+)?)"_s);
    const qsizetype length = oldValue.match(written.toString()).capturedLength();
    return replacing(field.firstLine, field.firstLine,
                     {line.toString().replace(column, length, length == 0 ? value + u' ' : value)});
}

QList<Item> EditableSpec::realItems(Part part) const
{
    QList<Item> items;
    for (const SpecSection &section : m_spec.sections) {
        if (section.part == part && !isUntouched(section))
            items += section.items;
    }
    return items;
}

int EditableSpec::titleLine() const
{
    const QList<markdown::Section> sections = m_document.sections();
    const auto found = std::ranges::find(sections, 1, &markdown::Section::level);
    return m_spec.title.isEmpty() || found == sections.end() ? 0 : found->headingLine;
}

int EditableSpec::sectionRank(Part part) const
{
    if (m_spec.sections.isEmpty())
        return kUsualSectionRank;
    const SpecSection *section = m_spec.section(part) ? m_spec.section(part) : &m_spec.sections.first();
    const QList<markdown::Section> sections = m_document.sections();
    return std::ranges::find(sections, section->headingLine, &markdown::Section::headingLine)->level;
}

// The first and the last line of the part's text. An empty part has the empty range from 1 to 0.
std::pair<int, int> EditableSpec::proseLines(Part part) const
{
    const SpecSection *section = m_spec.section(part);
    if (!section || isUntouched(*section))
        return {1, 0};
    int first = section->items.first().firstLine;
    for (const markdown::Section &subsection : m_document.sections()) {
        if (subsection.headingLine >= section->firstLine)
            first = std::min(first, subsection.headingLine);
    }
    return {first, section->items.last().lastLine};
}

QStringList EditableSpec::lines(int first, int last) const
{
    QStringList lines;
    for (int number = first; number <= last; ++number)
        lines.append(m_document.line(number).toString());
    return lines;
}

bool EditableSpec::isBlank(int line) const
{
    return line < 1 || line > m_document.lineCount() || m_document.line(line).trimmed().isEmpty();
}

QString EditableSpec::replacing(int first, int last, const QStringList &replacement) const
{
    const QStringList all = lines(1, first - 1) + replacement + lines(last + 1, m_document.lineCount());
    const bool endsLine = text().isEmpty() || text().endsWith(u'\n');
    return all.join(u'\n') + (endsLine && !all.isEmpty() ? u"\n"_s : QString());
}

// Takes a blank line along where two would meet.
QString EditableSpec::removing(int first, int last) const
{
    if (!isBlank(first - 1) || !isBlank(last + 1))
        return replacing(first, last, {});
    return last < m_document.lineCount() ? replacing(first, last + 1, {}) : replacing(first - 1, last, {});
}

QString EditableSpec::insertingApart(int before, QStringList block) const
{
    if (!isBlank(before - 1))
        block.prepend(QString());
    if (!isBlank(before))
        block.append(QString());
    return replacing(before, before - 1, block);
}

QString EditableSpec::withFirstContent(Part part, const QStringList &content) const
{
    const SpecSection *section = m_spec.section(part);
    if (section && !section->items.isEmpty())
        return replacing(section->items.first().firstLine, section->items.first().lastLine, content);
    if (section) {
        int last = section->lastLine;
        while (last >= section->firstLine && isBlank(last))
            --last;
        return insertingApart(last + 1, content);
    }
    const auto later =
        std::ranges::find_if(m_spec.sections, [part](const SpecSection &each) { return each.part > part; });
    const int before = later != m_spec.sections.end() ? later->headingLine
                       : m_spec.sections.isEmpty()    ? m_document.lineCount() + 1
                                                      : m_spec.sections.last().lastLine + 1;
    return insertingApart(before,
                          QStringList{QString(sectionRank(part), u'#') + u' ' + headingOf(part), QString()} + content);
}

QString EditableSpec::withBullet(Part part, const QString &entry) const
{
    const QList<Item> items = realItems(part);
    const auto bulleted = [&](const QString &model) {
        const QStringList typed = typedLines(entry);
        return part == Part::Files ? withPathsApart(withOpening(typed, model), typed) : withOpening(typed, model);
    };
    const QString opening = part == Part::DoneMeans ? u"- [ ] "_s : u"- "_s;
    if (items.isEmpty())
        return withFirstContent(part, bulleted(opening));
    const Item &last = items.last();
    if (last.kind != Item::Bullet)
        return insertingApart(last.lastLine + 1, bulleted(opening));

    const QString next = openingOf(spaced(m_document.line(last.firstLine).toString())).following();
    return replacing(last.lastLine + 1, last.lastLine, bulleted(next));
}

QStringList pathsOfEntry(const QString &entry)
{
    return pathsIn(withQuotedPath(entry, false), {}, true).paths;
}

} // namespace muster::tickets
