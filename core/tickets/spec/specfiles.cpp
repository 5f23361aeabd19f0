#include "core/tickets/spec/specfiles.h"

#include "core/base/glob.h"
#include "core/files/paths.h"
#include "core/markdown/words.h"

namespace muster::tickets {
namespace {

QString tidyPath(QString path)
{
    path = path.trimmed();
    if (const qsizetype colon = path.indexOf(u':'); colon > 1 && colon + 1 < path.size() && path[colon + 1].isDigit())
        path.truncate(colon);
    return path.startsWith(u"./") && path.size() > 2 ? path.sliced(2) : path;
}

// "src/a.go, src/b.go: why", without code spans.
QStringList barePathsIn(QStringView text)
{
    QStringList paths;
    for (QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const bool more = word.endsWith(u',');
        while (!word.isEmpty() && QStringView(u",:;.").contains(word.back()))
            word.chop(1);
        if (!looksLikePath(word))
            break;
        paths.append(tidyPath(word.toString()));
        if (!more)
            break;
    }
    return paths;
}

bool rulesOut(const Words &words)
{
    return words.startsWith({u"not", u"do not", u"don t", u"never", u"nothing", u"leave", u"out of scope", u"excluded",
                             u"untouched", u"unchanged", u"read only", u"for reference", u"off limits"});
}

// What follows a path can take it back, as in "`api.md` stays untouched".
bool takesBack(const Words &words)
{
    return words.startsWith({u"stays untouched", u"stays unchanged", u"must not change", u"is not to be", u"untouched",
                             u"for reference only"})
           || words.is(
               {u"do not touch", u"do not edit", u"do not change", u"do not modify", u"read only", u"unchanged"});
}

// The text and code nodes of a paragraph, out of any emphasis or link.
void collectLeaves(cmark_node *node, QList<cmark_node *> &leaves)
{
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        if (cmark_node_first_child(child))
            collectLeaves(child, leaves);
        else if (cmark_node_get_literal(child))
            leaves.append(child);
    }
}

QStringList pathsOpening(cmark_node *paragraph)
{
    QList<cmark_node *> leaves;
    collectLeaves(paragraph, leaves);
    QStringList paths;
    for (cmark_node *leaf : std::as_const(leaves)) {
        const QString literal = QString::fromUtf8(cmark_node_get_literal(leaf));
        if (cmark_node_get_type(leaf) == CMARK_NODE_CODE) {
            if (!paths.isEmpty() && !looksLikePath(literal))
                break;
            paths.append(tidyPath(literal));
            continue;
        }
        const Words words(literal);
        if (paths.isEmpty()) {
            if (!words.is({u"", u"new", u"new file", u"create", u"add", u"modify", u"edit", u"change", u"update",
                           u"delete", u"remove", u"rename", u"move"}))
                return barePathsIn(markdown::plainText(paragraph));
        } else if (takesBack(words)) {
            return {};
        } else if (!words.is({u"", u"and", u"to", u"becomes", u"new", u"new and"}) || literal.contains(u':')
                   || literal.trimmed().endsWith(u'(') || literal.contains(u" - ") || literal.contains(u'—')) {
            break;
        }
    }
    paths.removeAll(QString());
    return paths;
}

QStringList pathsInBlock(cmark_node *block)
{
    const cmark_node_type type = cmark_node_get_type(block);
    QStringList paths;
    if (type == CMARK_NODE_PARAGRAPH)
        return pathsOpening(block);
    if (type == CMARK_NODE_CODE_BLOCK) {
        for (const QString &line : markdown::plainText(block).split(u'\n'))
            paths += barePathsIn(line);
    } else if (type == CMARK_NODE_LIST) {
        for (cmark_node *bullet : markdown::children(block)) {
            cmark_node *opening = cmark_node_first_child(bullet);
            const QStringList own = opening ? pathsInBlock(opening) : QStringList();
            // Bullets below a path are about that file; those below a label such as "New:" are paths.
            paths += own.isEmpty() ? pathsListedIn(markdown::children(bullet)) : own;
        }
    } else if (qstrcmp(cmark_node_get_type_string(block), "table") == 0) {
        for (cmark_node *row : markdown::children(block).mid(1))
            paths += pathsOpening(cmark_node_first_child(row));
    }
    return paths;
}

qsizetype firstWildcard(const QString &path)
{
    const auto found = std::ranges::find_if(path, [](QChar c) { return c == u'*' || c == u'?'; });
    return found == path.end() ? -1 : found - path.begin();
}

} // namespace

QStringList pathsListedIn(const QList<cmark_node *> &blocks)
{
    QStringList paths;
    bool headingRulesOut = false;
    bool labelRulesOut = false;
    for (cmark_node *block : blocks) {
        const cmark_node_type type = cmark_node_get_type(block);
        if (type == CMARK_NODE_HEADING || type == CMARK_NODE_PARAGRAPH) {
            const QString text = markdown::plainText(block);
            labelRulesOut = text.endsWith(u':') && rulesOut(Words(text));
            if (type == CMARK_NODE_HEADING)
                headingRulesOut = rulesOut(Words(text));
        }
        if (!headingRulesOut && !labelRulesOut)
            paths += pathsInBlock(block);
    }
    return paths;
}

bool covers(const QString &listed, const QString &path)
{
    if (listed == u"." || listed == u"./" || isInside(path, listed) || listed == path + u'/')
        return true;
    return firstWildcard(listed) >= 0 && Glob(listed.toStdString()).matches(path.toStdString());
}

QString fixedStartOf(const QString &listed)
{
    return listed == u"." || listed == u"./" ? QString() : listed.left(firstWildcard(listed));
}

bool overlap(const QString &first, const QString &second)
{
    if (covers(first, second) || covers(second, first))
        return true;
    const qsizetype firstStem = firstWildcard(first);
    const qsizetype secondStem = firstWildcard(second);
    if (firstStem < 0 && secondStem < 0)
        return false;
    if (firstStem < 0 || secondStem < 0) {
        // Only a glob that crosses folders can reach into a folder that it does not match.
        const QString &glob = firstStem < 0 ? second : first;
        const QString &plain = firstStem < 0 ? first : second;
        return plain.endsWith(u'/') && glob.contains(u"**") && plain.startsWith(glob.left(firstWildcard(glob)));
    }
    const auto ending = [](const QString &glob) { return glob.sliced(glob.lastIndexOf(u'*') + 1); };
    return (first.startsWith(second.left(secondStem)) || second.startsWith(first.left(firstStem)))
           && (first.endsWith(ending(second)) || second.endsWith(ending(first)));
}

} // namespace muster::tickets
