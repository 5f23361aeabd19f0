#include "core/tickets/reports/roundheading.h"

#include "core/base/strings.h"
#include "core/team/catalog/catalog.h"
#include "core/tickets/reports/verdicts.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kLongestHeading = 200;

QStringView labelOf(QStringView title)
{
    title = title.left(title.indexOf(u" - "));
    return {title.begin(), std::ranges::find_if(title, [](QChar c) { return isOneOf(c, u":(—–,"); })};
}

// "mid" in "Build 2: mid (sonnet)", "mid-level build" and "Level: mid".
QString authorIn(QStringView heading)
{
    if (const qsizetype colon = heading.left(heading.indexOf(u'(')).indexOf(u':'); colon >= 0) {
        if (Words(heading).startsWith({u"build", u"review", u"tests", u"level", u"role", u"attempt"}))
            heading = heading.sliced(colon + 1).trimmed();
    }
    while (heading.startsWith(u'`') || heading.startsWith(u'*'))
        heading = heading.sliced(1);
    const auto end = std::ranges::find_if(heading, [](QChar c) { return !c.isLetterOrNumber() && c != u'-'; });
    QString author = heading.first(end - heading.begin()).toString().toLower();
    return author.endsWith(u"-level") ? author.chopped(u"-level"_s.size()) : author;
}

// In "Build: fix-junior-docs (mid)" the level is the one in parentheses.
std::optional<Level> levelOfHeading(QStringView heading)
{
    const qsizetype open = heading.indexOf(u'(');
    if (const std::optional<Level> level = open < 0 ? std::nullopt : levelIn(Words(heading.sliced(open))))
        return level;
    for (const QStringView token : heading.tokenize(u' ')) {
        const Words words(token);
        if (const std::optional<Level> level =
                words.at(1).isEmpty() || words.at(1) == u"level" ? levelIn(words) : std::nullopt)
            return level;
    }
    return std::nullopt;
}

bool hasOnly(const Words &label, Phrases allowed)
{
    return std::ranges::all_of(QStringView(label.text()).split(u' '), [&](QStringView each) {
        const Words word(each);
        return word.is(allowed) || each.left(1).toInt() > 0 || levelIn(word);
    });
}

bool opensBuild(QStringView title, const Words &label)
{
    if (hasOnly(label, {u"build", u"rebuild", u"rework", u"round", u"level", u"md", u"report", u"by", u"engineer",
                        u"run", u"fix", u"escalation", u"escalated", u"to"}))
        return label.contains({u"build", u"rebuild", u"rework", u"round"}) || levelOfHeading(title);
    if (label.startsWith({u"attempt"}) && levelOfHeading(title))
        return true;
    if (std::ranges::any_of(catalog::presets(),
                            [&](const catalog::Preset *preset) { return label.is({preset->lead}); }))
        return true;
    // "qt-developer (senior)".
    const qsizetype open = title.indexOf(u'(');
    return open > 0 && !title.first(open).trimmed().contains(u' ') && levelIn(Words(Words(title.sliced(open)).at(0)));
}

bool opensReview(const Words &label)
{
    // "Re-review after the fixes" and "Task 4 re-review", but not "Notes for re-review".
    if (label.startsWith({u"re review after", u"re review of"})
        || (label.text().endsWith(u" re review")
            && !label.contains({u"for", u"before", u"needs", u"requires", u"no", u"to", u"on"})))
        return true;
    return hasOnly(label, {u"review", u"re", u"rereview", u"round", u"iteration", u"cycle", u"code", u"of", u"build",
                           u"verdict", u"final", u"second", u"third", u"pass", u"look"})
           && label.contains({u"review", u"rereview", u"round", u"iteration", u"cycle", u"verdict", u"second pass",
                              u"third pass", u"second look"});
}

} // namespace

std::optional<RoundHeading> roundHeadingOf(ReportKind kind, QStringView title)
{
    title = title.left(kLongestHeading);
    const Words label(labelOf(title));
    const bool opensTests =
        kind == ReportKind::Tests && label.startsWith({u"tests"}) && hasOnly(label, {u"tests"}) && title.contains(u':');
    if (Words(title).contains({u"continued", u"cont d"}))
        return std::nullopt;
    if (kind == ReportKind::Build    ? !opensBuild(title, label)
        : kind == ReportKind::Review ? !opensReview(label)
                                     : !opensTests)
        return std::nullopt;

    // What follows the colon may be about anything, but a bracket says which round or build it is.
    const QStringView bracket = title.mid(title.indexOf(u'(') < 0 ? title.size() : title.indexOf(u'('));
    const Words words(label.text() + u' ' + bracket.left(bracket.indexOf(u')')).toString());
    RoundHeading heading{label.text(), authorIn(title), levelOfHeading(title)};
    heading.build = words.numberAfter(u"build");
    heading.number = kind == ReportKind::Build ? heading.build : 0;
    for (const QStringView word : Phrases{u"review", u"round", u"iteration", u"cycle", u"tests"})
        heading.number = heading.number > 0 ? heading.number : words.numberAfter(word);
    heading.isRepeat = words.contains({u"re review", u"rereview", u"second review", u"third review", u"second pass",
                                       u"third pass", u"second look", u"rework", u"rebuild"});
    // A build's heading that names somebody is that one's round.
    heading.isSigned = kind == ReportKind::Build && (heading.level || !label.contains({u"build", u"round"}));
    if (label.contains({u"verdict"}) && !heading.isRepeat && heading.number == 0)
        return std::nullopt;
    return heading;
}

QString headingFor(ReportKind kind, int number, const QString &role, int build)
{
    if (kind == ReportKind::Tests)
        return u"## Tests: "_s + role;
    if (kind == ReportKind::Build)
        return u"## Build %1: %2"_s.arg(QString::number(number), role);
    return u"## Review %1: %2"_s.arg(QString::number(number), role)
           + (build > 0 ? u" (build %1)"_s.arg(build) : QString());
}

} // namespace muster::tickets
