#include "core/tickets/evidence/checks.h"

#include "core/base/strings.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QUrl>

namespace muster::tickets {
namespace {

constexpr int kVersion = 1;
constexpr int kHex = 16;
const QString kVersionMark = u"<!-- muster:checks "_s;
const QStringList kEvents = {u"started"_s, u"ended"_s, u"ran the tests"_s};
const QStringList kAnswers = {u"no"_s, u"yes"_s};

// In a code span, and without the characters that part fields and their items.
QString quoted(const QString &text)
{
    QString escaped;
    for (const QChar c : text)
        escaped += c < u' ' || isOneOf(c, u"%`;,") ? QString::fromLatin1(QUrl::toPercentEncoding(c)) : c;
    return text.isEmpty() ? text : u'`' + escaped + u'`';
}

QString unquoted(QStringView text)
{
    const QStringView inside = text.left(text.lastIndexOf(u'`')).mid(text.indexOf(u'`') + 1);
    return inside.contains(u'%') ? QUrl::fromPercentEncoding(inside.toUtf8()) : inside.toString();
}

QString hexOf(Digest digest)
{
    return QString::number(digest, kHex);
}

QString listOf(QStringList paths)
{
    std::ranges::transform(paths, paths.begin(), quoted);
    return paths.mid(0, kMostFilesInCheck).join(u", "_s);
}

QString listOf(const Digests &digests)
{
    QStringList items;
    for (const auto &[path, digest] : digests.asKeyValueRange())
        items.append(quoted(path) + u' ' + hexOf(digest));
    return items.join(u", "_s);
}

QString listOf(const QList<FileChange> &changes, bool areOutside)
{
    QStringList items;
    for (const FileChange &change : changes) {
        if (change.isOutside == areOutside)
            items.append(u"%1 %2 to %3"_s.arg(quoted(change.path), hexOf(change.before), hexOf(change.after)));
    }
    return items.join(u", "_s);
}

QString lineOf(const Check &check)
{
    const auto count = [](int number) { return number > 0 ? QString::number(number) : QString(); };
    const TestOutcome &tests = check.tests;
    const std::initializer_list<std::pair<QStringView, QString>> fields = {
        {u"command", quoted(tests.command)},
        {u"exit", check.event == Check::Tested ? QString::number(tests.exitCode) : QString()},
        {u"timed out", tests.timedOut ? kAnswers[1] : QString()},
        {u"fails without the change", kAnswers.value(tests.failsWithoutChange ? int(*tests.failsWithoutChange) : -1)},
        {u"model", quoted(check.model)},
        {u"report", quoted(check.report)},
        {u"round", count(check.round)},
        {u"builds", count(check.builds)},
        {u"outside the scope", listOf(check.changes, true)},
        {u"changed", listOf(check.changes, false)},
        {u"author unknown", listOf(check.unclaimed)},
        {u"worktree", quoted(check.worktree)},
        {u"base", check.base},
        {u"spec", hexOf(check.spec)},
        {u"files", listOf(check.files)},
        {u"uncommitted", listOf(check.uncommitted)},
        {u"turn", check.turn},
    };
    QString line = u"- %1 %2 %3"_s.arg(QDateTime::fromMSecsSinceEpoch(check.time, Qt::UTC).toString(Qt::ISODateWithMs),
                                       quoted(check.role), kEvents[check.event]);
    for (const auto &[key, value] : fields) {
        if (!value.isEmpty())
            line += u"; %1: %2"_s.arg(key, value);
    }
    return line + u'\n';
}

void readFiles(Check &check, QStringView key, QStringView value)
{
    for (const QStringView item : value.tokenize(u", ")) {
        const QList<QStringView> digests = item.sliced(item.lastIndexOf(u'`') + 1).split(u' ', Qt::SkipEmptyParts);
        const Digest first = digests.value(0).toULongLong(nullptr, kHex);
        if (key == u"files" || key == u"uncommitted")
            (key == u"files" ? check.files : check.uncommitted).insert(unquoted(item), first);
        else if (key == u"author unknown")
            check.unclaimed.append(unquoted(item));
        else if (key == u"changed" || key == u"outside the scope")
            check.changes.append(
                {unquoted(item), first, digests.value(2).toULongLong(nullptr, kHex), key != u"changed"});
    }
}

void readField(Check &check, QStringView key, QStringView value)
{
    if (key == u"command")
        check.tests.command = unquoted(value);
    else if (key == u"exit")
        check.tests.exitCode = value.toInt();
    else if (key == u"timed out")
        check.tests.timedOut = value == kAnswers[1];
    else if (key == u"fails without the change")
        check.tests.failsWithoutChange = value == kAnswers[1];
    else if (key == u"model")
        check.model = unquoted(value);
    else if (key == u"report")
        check.report = unquoted(value);
    else if (key == u"round")
        check.round = value.toInt();
    else if (key == u"builds")
        check.builds = value.toInt();
    else if (key == u"worktree")
        check.worktree = unquoted(value);
    else if (key == u"base") // It is passed to git, so it can be nothing but a commit.
        check.base = QString::fromLatin1(QByteArray::fromHex(value.toLatin1()).toHex());
    else if (key == u"spec")
        check.spec = value.toULongLong(nullptr, kHex);
    else if (key == u"turn")
        check.turn = value.toString();
    else
        readFiles(check, key, value);
}

std::optional<Check> checkOf(QStringView entry)
{
    const QList<QStringView> fields = entry.split(u"; ");
    const QStringView opening = fields.first();
    const QDateTime time = QDateTime::fromString(opening.left(opening.indexOf(u' ')), Qt::ISODateWithMs);
    const qsizetype event = kEvents.indexOf(opening.sliced(opening.lastIndexOf(u'`') + 1).trimmed());
    if (!time.isValid() || event < 0)
        return std::nullopt;
    Check check{.event = Check::Event(event), .role = unquoted(opening), .time = time.toMSecsSinceEpoch()};
    check.tests.exitCode = -1;
    for (const QStringView field : fields.sliced(1)) {
        const QStringView key = field.left(field.indexOf(u": "));
        readField(check, key, field.mid(key.size() + 2));
    }
    return check.spec == 0 ? std::nullopt : std::optional(check);
}

// A member that was sent back ends twice, and the second entry says all.
QList<Check> withoutReplacedEnds(const QList<Check> &checks)
{
    QList<Check> kept;
    QHash<QString, int> roundOfLaterEnd;
    for (const Check &check : checks | std::views::reverse) {
        if (check.event != Check::Ended || check.turn.isEmpty())
            roundOfLaterEnd.remove(check.turn);
        else if (roundOfLaterEnd.contains(check.turn)
                 && (check.round == 0 || check.round == roundOfLaterEnd[check.turn]))
            continue;
        else
            roundOfLaterEnd.insert(check.turn, check.round);
        kept.prepend(check);
    }
    return kept;
}

} // namespace

// An entry is one line, so that a merge cannot tear it. Other lines, conflict markers among them, are passed over.
Result<QList<Check>> parseChecks(const QString &text)
{
    QList<Check> checks;
    int number = 0;
    for (QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        line = line.trimmed();
        if (line.startsWith(kVersionMark) && line.sliced(kVersionMark.size()).split(u' ')[0].toInt() > kVersion)
            return fail(Tr::tr("%1 was written by a later Muster; upgrade to read it").arg(kChecksFile));
        if (!line.startsWith(u"- ") && !line.startsWith(u"* "))
            continue;
        const std::optional<Check> check = checkOf(line.sliced(2));
        if (!check)
            return fail(Tr::tr("%1:%2: this entry is damaged. Restore it from git, or delete the line.")
                            .arg(kChecksFile, QString::number(number)));
        checks.emplace_back(*check).line = number;
    }
    std::ranges::stable_sort(checks, {}, &Check::time);
    return withoutReplacedEnds(checks);
}

QString withCheck(const QString &text, const Check &check)
{
    return withChecksLine(text, lineOf(check));
}

QString withChecksLine(const QString &text, const QString &line)
{
    if (text.trimmed().isEmpty())
        return u"# Checks\n\n%1%2 -->\n\nWhat Muster saw while this ticket was worked on. Only Muster writes here.\n\n"_s
                   .arg(kVersionMark, QString::number(kVersion))
               + line;
    return (text.endsWith(u'\n') ? text : text + u'\n') + line;
}

QList<Turn> turnsOf(const QList<Check> &checks)
{
    QList<Turn> turns;
    QHash<QString, qsizetype> open;
    for (const Check &check : checks) {
        if (check.event == Check::Started) {
            open.insert(check.turn, turns.size());
            turns.append({&check});
        } else if (check.event == Check::Ended && open.contains(check.turn)) {
            turns[open.take(check.turn)].end = &check;
        } else if (check.event == Check::Ended) {
            turns.append({nullptr, &check});
        }
    }
    return turns;
}

} // namespace muster::tickets
