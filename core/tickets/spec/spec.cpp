#include "core/tickets/spec/spec.h"

#include "core/base/tr.h"
#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"
#include "core/tickets/spec/filelist.h"

namespace muster::tickets {
namespace {

using markdown::Document;

std::optional<Part> partNamed(const QString &heading)
{
    QStringView name = QStringView(heading).left(heading.indexOf(u'('));
    while (!name.isEmpty() && !name.front().isLetter())
        name = name.sliced(1);
    const Words words(name);
    if (words.is({u"what", u"goal", u"summary", u"what and why"}))
        return Part::What;
    if (words.is({u"files", u"file", u"files to touch", u"files to change", u"files to modify", u"files in scope"}))
        return Part::Files;
    if (words.is({u"constraints", u"constraint"}))
        return Part::Constraints;
    if (words.is(
            {u"done means", u"done", u"done when", u"what done means", u"definition of done", u"acceptance criteria"}))
        return Part::DoneMeans;
    if (words.is({u"tests that must pass", u"tests", u"tests to pass", u"test", u"verification", u"how to verify"}))
        return Part::Tests;
    if (words.is({u"routing"}))
        return Part::Routing;
    if (words.is({u"notes"}))
        return Part::Notes;
    return std::nullopt;
}

bool isOneParenthesis(QStringView text)
{
    if (!text.startsWith(u'('))
        return false;
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        depth += int(text[i] == u'(') - int(text[i] == u')');
        if (depth == 0)
            return i == text.size() - 1;
    }
    return false;
}

bool isPlaceholder(const QString &text)
{
    const Words opening(QStringView(text).left(24));
    if (isOneParenthesis(text))
        return !opening.is({u"none", u"n a", u"no constraints"});
    return (opening.isEmpty() && Words(text).isEmpty()) || opening.is({u"todo", u"to do", u"x"})
           || opening.startsWith({u"tbd", u"tbc", u"to be decided"});
}

Item itemOf(const Document &document, cmark_node *node, Item::Kind kind, int limit)
{
    Item item{kind, markdown::plainText(node).trimmed().replace(u'\n', u' '), markdown::firstLineOf(node),
              std::min(markdown::lastLineOf(node), limit)};
    while (item.lastLine > item.firstLine && document.line(item.lastLine).trimmed().isEmpty())
        --item.lastLine;
    item.placeholder = isPlaceholder(item.text);
    return item;
}

QList<cmark_node *> blocksOf(const markdown::Section &section)
{
    QList<cmark_node *> blocks;
    for (cmark_node *node = cmark_node_next(section.heading); node && markdown::firstLineOf(node) <= section.lastLine;
         node = cmark_node_next(node)) {
        // The parser moves footnotes to the end, wherever they were written.
        if (cmark_node_get_type(node) != CMARK_NODE_FOOTNOTE_DEFINITION)
            blocks.append(node);
    }
    return blocks;
}

QList<Item> itemsOf(const Document &document, const QList<cmark_node *> &blocks, int lastLine)
{
    QList<Item> items;
    for (cmark_node *block : blocks) {
        const cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_LIST) {
            for (cmark_node *bullet : markdown::children(block))
                items.append(itemOf(document, bullet, Item::Bullet, lastLine));
        } else if (type != CMARK_NODE_HEADING && type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_THEMATIC_BREAK) {
            items.append(
                itemOf(document, block, type == CMARK_NODE_PARAGRAPH ? Item::Paragraph : Item::Other, lastLine));
        }
    }
    return items;
}

void readRouting(const Document &document, const SpecSection &section, Spec &spec)
{
    for (const Item &item : section.items) {
        for (const RoutingField &field : item.placeholder ? QList<RoutingField>() : routingFieldsOf(document, item)) {
            if (const QString problem = readRoutingField(field.key, field.value, spec.routing); !problem.isEmpty())
                spec.problems.append({field.firstLine, problem});
        }
    }
}

void readFiles(const Document &document, const QList<cmark_node *> &blocks, Spec &spec)
{
    const SpecSection &section = spec.sections.last();
    const FileListing listing = readFileList(document, blocks);
    spec.files += listing.paths;
    for (const int line : listing.pathlessLines) {
        const auto isHint = [line](const Item &item) { return item.placeholder && item.firstLine == line; };
        if (std::ranges::none_of(section.items, isHint))
            spec.problems.append(
                {line, Tr::tr("this line of Files names no path: add one in backticks, or move the line "
                              "to Notes")});
    }
}

QStringView vaguePhraseIn(const QString &text)
{
    return Words(text).find({u"clean up", u"cleanup", u"cleaned up", u"cleaner", u"improve", u"improved",
                             u"improvements", u"tidy", u"polish", u"better", u"nicer", u"optimise", u"optimize",
                             u"enhance", u"modernise", u"modernize"});
}

bool isObservable(const Item &item)
{
    return !item.placeholder && (vaguePhraseIn(item.text).isEmpty() || std::ranges::any_of(item.text, [](QChar c) {
                                     return c.isDigit();
                                 }));
}

} // namespace

QList<RoutingField> routingFieldsOf(const Document &document, const Item &item)
{
    QList<RoutingField> fields;
    for (int number = item.firstLine; item.kind != Item::Other && number <= item.lastLine; ++number) {
        const markdown::LineOpening opening = markdown::openingOf(document.line(number));
        const QStringView line = document.line(number).sliced(opening.size());
        const LabelledLine labelled = splitAtLabel(line, LabelEnd::ColonOrDash);
        const bool opensField = !labelled.label.isEmpty() && !labelled.value.startsWith(u"//");
        const bool isBelowList =
            !fields.isEmpty() && !opening.marker.isEmpty() && Words(fields.last().key).is({u"depends on", u"labels"});
        if (fields.isEmpty() || (opensField && !isBelowList)) {
            fields.append({opensField ? labelled.label.toString() : line.toString(),
                           opensField ? fieldOf(line).second.toString() : QString(), number, number});
        } else if (!line.trimmed().isEmpty()) {
            QString &value = fields.last().value;
            value += (value.isEmpty() ? u""_s : isBelowList ? u", "_s : u" "_s) + line.toString();
            fields.last().lastLine = number;
        }
    }
    return fields;
}

bool SpecSection::isFilled() const
{
    return !std::ranges::all_of(items, &Item::placeholder);
}

const SpecSection *Spec::section(Part part) const
{
    const auto found = std::ranges::find(sections, part, &SpecSection::part);
    return found == sections.end() ? nullptr : &*found;
}

QString Spec::textOf(Part part) const
{
    QStringList lines;
    for (const SpecSection &each : sections) {
        for (const Item &item : each.items) {
            if (each.part == part && !item.placeholder)
                lines.append(item.text);
        }
    }
    return lines.join(u'\n');
}

Spec parseSpec(const Document &document)
{
    Spec spec;
    const QList<markdown::Section> sections = document.sections();
    for (qsizetype i = 0; i < sections.size(); ++i) {
        const markdown::Section &section = sections[i];
        if (!spec.sections.isEmpty() && section.headingLine <= spec.sections.last().lastLine)
            continue;
        const std::optional<Part> part = partNamed(section.title);
        // A ticket may be called "tests": its title is told from a section by the sections below it.
        const bool holdsSections = i + 1 < sections.size() && sections[i + 1].level > 1;
        if (section.level == 1 && spec.title.isEmpty() && spec.sections.isEmpty() && (!part || holdsSections)) {
            spec.title = section.title;
        } else if (part) {
            const QList<cmark_node *> blocks = blocksOf(section);
            spec.sections.append({*part, section.headingLine, section.firstLine, section.lastLine,
                                  itemsOf(document, blocks, section.lastLine)});
            if (part == Part::Files)
                readFiles(document, blocks, spec);
            else if (part == Part::Routing)
                readRouting(document, spec.sections.last(), spec);
        }
    }
    spec.files.removeDuplicates();
    for (const Part part : {Part::Files, Part::Constraints, Part::DoneMeans, Part::Tests}) {
        const auto fills = [part](const SpecSection &section) { return section.part == part && section.isFilled(); };
        if (part == Part::Files ? spec.files.isEmpty() : std::ranges::none_of(spec.sections, fills))
            spec.missing.append(part);
    }
    return spec;
}

Result<Spec> parseSpec(const QString &text)
{
    MUSTER_LET(document, parseLeniently(text));
    return parseSpec(document);
}

QString headingOf(Part part)
{
    static const std::array headings = {
        u"What"_s, u"Files"_s, u"Constraints"_s, u"Done means"_s, u"Tests that must pass"_s, u"Routing"_s, u"Notes"_s};
    return headings[size_t(part)];
}

QStringList headingsOf(const QList<Part> &parts)
{
    QStringList headings;
    for (const Part part : parts)
        headings.append(headingOf(part));
    return headings;
}

QString describeGaps(const Spec &spec)
{
    return Tr::tr("The spec still lacks: %1.").arg(headingsOf(spec.missing).join(u", "_s));
}

QList<Remark> vagueWording(const Spec &spec)
{
    const SpecSection *done = spec.section(Part::DoneMeans);
    if (done && std::ranges::any_of(done->items, isObservable))
        return {};
    QList<Remark> remarks;
    for (const SpecSection *section : {spec.section(Part::What), done}) {
        for (const Item &item : section ? section->items : QList<Item>()) {
            if (const QStringView phrase = vaguePhraseIn(item.text); !phrase.isEmpty() && !item.placeholder)
                remarks.append({item.firstLine,
                                Tr::tr("\"%1\" has no observable result: say under Done means what will be different")
                                    .arg(phrase)});
        }
    }
    return remarks;
}

} // namespace muster::tickets
