#pragma once

#include "core/markdown/prose.h"
#include "core/tickets/reports/report.h"

namespace muster::tickets {

/// Collects a round's questions and follow-ups: on a line with that label, wrapped below it, or listed under it.
class AsideReader
{
public:
    QList<Aside> asides;

    /// `text` is without its bullet or its number signs. Returns whether the line belongs to one.
    bool read(const markdown::ProseLine &line, QStringView text, bool isHeading);

private:
    void add(int line, QStringView text);

    bool m_isQuestion = false;
    bool m_isList = false; ///< The label stood alone.
    int m_lastLine = -1;   ///< Of the label or the text so far.
    bool m_wraps = false;
};

} // namespace muster::tickets
