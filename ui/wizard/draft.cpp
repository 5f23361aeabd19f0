#include "ui/wizard/draft.h"

namespace muster::ui {

QString Draft::evidence(const QString &field) const
{
    constexpr qsizetype kLinesShown = 3;
    const QStringList lines = start.facts.evidence.value(field);
    if (lines.isEmpty())
        return {};
    const QString found = lines.mid(0, kLinesShown).join(u" · "_s);
    return start.source == StartingPoint::Detected ? tr("Evidence: %1").arg(found)
                                                   : tr("In the folder now: %1").arg(found);
}

} // namespace muster::ui
