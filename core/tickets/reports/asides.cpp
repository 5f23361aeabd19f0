#include "core/tickets/reports/asides.h"

#include "core/markdown/lineopening.h"
#include "core/markdown/words.h"

namespace muster::tickets {
namespace {

constexpr qsizetype kLongestAside = 1000;
constexpr qsizetype kMostAsides = 50;
constexpr qsizetype kLabelReach = 40;

} // namespace

bool AsideReader::read(const markdown::ProseLine &line, QStringView text, bool isHeading)
{
    const auto [label, value] = splitAtLabel(text);
    const Words name(isHeading && label.isEmpty() ? text.left(kLabelReach) : label);
    const bool isQuestion = name.startsWith({u"question", u"questions"});
    if ((isQuestion || name.startsWith({u"follow up", u"follow ups", u"followup", u"followups"}))
        && (!label.isEmpty() || name.is({u"question", u"questions", u"follow ups"}))) {
        m_isQuestion = isQuestion;
        m_isList = label.isEmpty() || value.isEmpty();
        m_lastLine = line.number;
        m_wraps = false;
        if (!m_isList)
            add(line.number, value);
        return true;
    }

    const bool isBullet = !markdown::openingOf(line.text).marker.isEmpty();
    const bool isNext = line.number == m_lastLine + 1;
    if (!isHeading && m_isList && (isBullet ? line.number <= m_lastLine + 2 : isNext && !m_wraps)) {
        add(line.number, text);
    } else if (!isHeading && m_wraps && isNext && !isBullet && label.isEmpty() && !asides.last().text.endsWith(u'?')
               && !asides.last().text.endsWith(u'.')) {
        asides.last().text =
            (asides.last().text + u' ' + text.trimmed().left(kLongestAside).toString()).left(kLongestAside);
    } else {
        m_isList = m_wraps = false;
        return false;
    }
    m_lastLine = line.number;
    return true;
}

void AsideReader::add(int line, QStringView text)
{
    const Words words(text.left(kLabelReach));
    m_wraps = asides.size() < kMostAsides && !words.is({u"", u"no", u"nothing"})
              && (!words.startsWith({u"none", u"n a"}) || text.endsWith(u'?')) && !text.startsWith(u'<');
    if (m_wraps)
        asides.append({m_isQuestion, line, text.trimmed().left(kLongestAside).toString()});
}

} // namespace muster::tickets
