#include "core/guard/inlinetests.h"

#include "core/base/result.h"

#include <QRegularExpression>

namespace muster::guard {

QStringList linesOutsideTests(const QString &source)
{
    static const QRegularExpression opening(
        uR"(^(#\[(cfg\((all\()?test|(\w+::)*(test|rstest|bench))\b|test\b.*\{|(@\w+ )*unittest\b|version ?\(unittest\)))"_s);
    QStringList lines;
    qsizetype depthOfTest = -1;
    for (const QString &line : source.split(u'\n')) {
        const QString code = line.trimmed();
        const qsizetype depth = line.indexOf(code);
        if (code.isEmpty() || code.startsWith(u"//"))
            continue;
        if (depthOfTest < 0 && code.contains(opening))
            depthOfTest = depth;
        if (depthOfTest < 0)
            lines.append(code);
        else if (depth == depthOfTest
                 && (code.startsWith(u'}')
                     || (code.front().isLetter() && (code.endsWith(u';') || code.endsWith(u'}')))))
            depthOfTest = -1;
    }
    return lines;
}

} // namespace muster::guard
