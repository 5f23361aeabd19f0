#include "core/guard/ignorerules.h"

#include "core/files/read.h"

#include <QFileInfo>

namespace muster::guard {
namespace {

constexpr qsizetype kMostSpellings = 64;

// Glob has no brackets, so "*.py[co]" becomes "*.pyc" and "*.pyo".
QStringList withoutBrackets(const QString &pattern)
{
    const qsizetype opening = pattern.indexOf(u'[');
    const qsizetype closing = pattern.indexOf(u']', opening + 1);
    if (opening < 0 || closing < 0 || pattern.count(u'[') > kMostSpellings)
        return {pattern};
    const QStringList endings = withoutBrackets(pattern.sliced(closing + 1));
    QStringList spellings;
    // A negated set is too large to spell out, and such a pattern is better missed than matched wrongly.
    if (pattern[opening + 1] == u'!' || pattern[opening + 1] == u'^')
        return {pattern};
    for (qsizetype i = opening + 1; i < closing; ++i) {
        const char16_t first = pattern[i].unicode();
        if (pattern[i + 1] == u'-' && i + 2 < closing)
            i += 2;
        for (int c = first; c <= pattern[i].unicode() && spellings.size() < kMostSpellings; ++c) {
            for (const QString &ending : endings)
                spellings.append(pattern.first(opening) + QChar(c) + ending);
        }
    }
    return spellings;
}

} // namespace

const QList<IgnoreRules::Rule> &IgnoreRules::rulesIn(const QString &folder, bool isTop)
{
    if (m_rules.contains(folder))
        return m_rules[folder];
    QString text;
    for (const QString &file :
         {isTop ? m_project.commonDir() + u"/info/exclude"_s : QString(), folder + u"/.gitignore"_s}) {
        // Git passes over one that it cannot read, too.
        if (const Result<QString> lines = QFileInfo::exists(file) ? readText(file) : QString())
            text += *lines + u'\n';
    }

    QList<Rule> &rules = m_rules[folder];
    for (const QString &line : text.split(u'\n')) {
        const bool keeps = line.startsWith(u'!');
        QString pattern = line.mid(keeps ? 1 : 0).trimmed().remove(u'\\');
        const bool foldersOnly = pattern.endsWith(u'/');
        pattern.chop(foldersOnly ? 1 : 0);
        if (pattern.isEmpty() || line.startsWith(u'#'))
            continue;
        // To git `dir/**` is what is in the folder, and to Glob the folder as well.
        if (pattern.endsWith(u"/**"))
            pattern += u"/*"_s;
        pattern = pattern.contains(u'/') ? pattern.mid(pattern.startsWith(u'/') ? 1 : 0) : u"**/"_s + pattern;
        for (const QString &spelling : withoutBrackets(pattern))
            rules.append({Glob(spelling.toStdString()), keeps, foldersOnly});
    }
    return rules;
}

bool IgnoreRules::ignores(const QString &checkout, const QString &path)
{
    // A project may be one folder of a larger repository.
    const QString top = m_project.checkoutOf(checkout)->top;

    const QString full = checkout + u'/' + path;
    for (qsizetype end = top.size(); end < full.size();) {
        end = full.indexOf(u'/', end + 1);
        end = end < 0 ? full.size() : end;
        const bool isFolder = end < full.size() || !QFileInfo(full).isFile();
        bool ignored = false;
        for (qsizetype base = top.size(); base >= 0 && base < end; base = full.indexOf(u'/', base + 1)) {
            const std::string below = full.first(end).sliced(base + 1).toStdString();
            for (const Rule &rule : rulesIn(full.first(base), base == top.size())) {
                if ((isFolder || !rule.foldersOnly) && rule.glob.matches(below))
                    ignored = !rule.keeps;
            }
        }
        // A project that lies in an ignored folder, as worktrees do, is not ignored for that.
        if (ignored && end > checkout.size())
            return true;
    }
    return false;
}

} // namespace muster::guard
