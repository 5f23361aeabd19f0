#include "core/tickets/spec/routing.h"

#include "core/base/strings.h"
#include "core/base/tr.h"
#include "core/markdown/escape.h"
#include "core/markdown/words.h"

namespace muster::tickets {
namespace {

bool saysNothing(QStringView value)
{
    return Words(value).is({u"", u"none", u"nothing", u"n a", u"no"});
}

// Such as "csv-export" in "docs/tickets/csv-export/spec.md".
QString slugInWord(const QString &word)
{
    QStringList parts = word.split(u'/', Qt::SkipEmptyParts);
    if (parts.size() > 1 && parts.last().endsWith(u".md"))
        parts.removeLast();
    QString slug = parts.value(parts.size() - 1);
    while (!slug.isEmpty() && !slug.front().isLetterOrNumber())
        slug.remove(0, 1);
    while (!slug.isEmpty() && !slug.back().isLetterOrNumber())
        slug.chop(1);
    return slug.toLower();
}

QString withoutRemarks(const QString &list)
{
    QString kept;
    int depth = 0;
    for (const QChar c : list) {
        depth += c == u'(' ? 1 : 0;
        kept += depth == 0 ? c : QChar(u' ');
        depth -= c == u')' && depth > 0 ? 1 : 0;
    }
    return kept;
}

QString unknownKeyMessage(QStringView key)
{
    const QStringList keys = {u"Level"_s,   u"Role"_s,   u"Attempts"_s, u"Chore"_s,
                              kPriorityKey, kDependsKey, kLabelsKey,    kSourceKey};
    const Words words(key);
    QString meant = words.is({u"blocked by", u"needs", u"after", u"requires", u"deps"}) ? kDependsKey
                    : words.is({u"tag", u"tags"})                                       ? kLabelsKey
                                                                                        : nearest(words.text(), keys);
    for (const QString &known : keys) {
        if (meant.isEmpty() && words.text().startsWith(known.left(4), Qt::CaseInsensitive))
            meant = known;
    }
    return meant.isEmpty() ? Tr::tr("Routing has no \"%1\": its keys are %2. Other text belongs under Notes")
                                 .arg(key.left(40), keys.join(u", "_s))
                           : Tr::tr("Routing has no \"%1\": did you mean \"%2:\"?").arg(key.left(40), meant);
}

QString readBuilderField(const Words &label, const QString &value, Routing &routing)
{
    const Words words(value);
    if (words.is({u"", u"auto", u"any"}))
        return {};
    const QString first = words.at(0).toString();
    if (label.is({u"level"})) {
        routing.level = levelNamed(first) ? levelNamed(first) : levelOfModel(first);
        if (!routing.level)
            return Tr::tr("\"%1\" is not a level: write junior, mid or senior").arg(value);
    } else if (label.is({u"role"})) {
        routing.role = Words(value.left(value.indexOf(u' '))).text();
        routing.role.replace(u' ', u'-');
    } else if (label.is({u"attempts"})) {
        routing.attempts = value.startsWith(u'-') ? 0 : first.toInt();
        if (routing.attempts == 0)
            return Tr::tr("\"%1\" is not a number of attempts: write 1 or more").arg(value);
    } else {
        if (!words.startsWith({u"yes", u"true", u"no", u"false"}))
            return Tr::tr("Chore takes yes or no, not \"%1\"").arg(value);
        routing.chore = words.startsWith({u"yes", u"true"});
    }
    return {};
}

} // namespace

QString nameOf(Priority priority)
{
    static const std::array names = {u"high"_s, u"normal"_s, u"low"_s};
    return names[size_t(priority)];
}

QString labelOf(Priority priority)
{
    return priority == Priority::High ? Tr::tr("High") : priority == Priority::Low ? Tr::tr("Low") : Tr::tr("Normal");
}

Result<Priority> priorityNamed(const QString &name)
{
    const Words words(name);
    for (const Priority priority : kPriorities) {
        if (words.at(0) == nameOf(priority) || (priority == Priority::Normal && words.at(0) == u"medium"))
            return priority;
    }
    return fail(Tr::tr("\"%1\" is not a priority: write high, normal or low").arg(name.left(40)));
}

QString readRoutingField(QStringView key, const QString &value, Routing &routing)
{
    const Words label(key);
    const QString given = value.startsWith(u'(') && value.endsWith(u')') ? QString() : value;
    if (label.is({u"level", u"role", u"attempts", u"chore"}))
        return readBuilderField(label, given, routing);
    if (label.is({u"depends on"})) {
        routing.dependsOn += slugsListedIn(given);
        routing.dependsOn.removeDuplicates();
    } else if (label.is({u"labels", u"label"})) {
        routing.labels += labelsListedIn(given);
        routing.labels.removeDuplicates();
    } else if (label.is({u"source"})) {
        routing.source = given;
    } else if (!label.is({u"priority"})) {
        return unknownKeyMessage(key);
    } else if (const Result<Priority> priority = priorityNamed(given)) {
        routing.priority = *priority;
    } else if (!Words(given).isEmpty()) {
        return priority.error().message;
    }
    return {};
}

QStringList slugsListedIn(const QString &list)
{
    QStringList slugs;
    const QString plain = withoutRemarks(list).replace(u" and "_s, u","_s, Qt::CaseInsensitive).replace(u';', u',');
    for (const QString &part : saysNothing(plain) ? QStringList() : splitList(plain)) {
        const QStringList words = part.simplified().split(u' ');
        const auto opensRemark = [](const QString &word) {
            return Words(word).is({u"",     u"a",     u"an",      u"the",   u"for",  u"to",   u"of",
                                   u"on",   u"in",    u"if",      u"is",    u"as",   u"so",   u"first",
                                   u"only", u"which", u"because", u"since", u"must", u"being"});
        };
        qsizetype count = std::find_if(words.begin() + 1, words.end(), opensRemark) - words.begin();
        // "aa: the schema", and a sentence.
        if (words[0].endsWith(u':') || opensRemark(words[0])
            || (words[0].startsWith(u'`') && !words.value(1).startsWith(u'`')))
            count = 1;
        std::ranges::transform(words.first(count), std::back_inserter(slugs), slugInWord);
    }
    slugs.removeAll(QString());
    slugs.removeDuplicates();
    return slugs;
}

QStringList slugsTypedIn(const QString &list)
{
    QStringList slugs;
    for (const QString &entry : splitList(list))
        slugs += entry.contains(u' ') && !entry.contains(u'-') ? QStringList{slugify(entry)} : slugsListedIn(entry);
    slugs.removeAll(QString());
    slugs.removeDuplicates();
    return slugs;
}

QStringList labelsListedIn(const QString &list)
{
    return list == u"-" || Words(list).is({u"none"}) ? QStringList()
                                                     : splitList(markdown::unescaped(list).remove(u'`'));
}

QString labelsText(const QStringList &labels)
{
    QStringList written;
    for (QString label : labels)
        written.append(markdown::inlineText(label.remove(u'`').replace(u',', u' ')));
    written.removeAll(QString());
    written.removeDuplicates();
    return written.join(u", "_s);
}

} // namespace muster::tickets
