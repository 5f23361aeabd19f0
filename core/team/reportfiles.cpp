#include "core/team/reportfiles.h"

#include <QHash>

namespace muster {

QString nameOf(ReportKind kind)
{
    static const std::array names = {u"scout"_s, u"tests"_s, u"build"_s, u"review"_s};
    return names[size_t(kind)];
}

QString reportFileOf(ReportKind kind)
{
    return nameOf(kind) + u".md"_s;
}

std::optional<ReportKind> reportKindOf(const QString &fileName)
{
    static const QHash<QString, ReportKind> kinds = [] {
        QHash<QString, ReportKind> all;
        for (const ReportKind kind : kReportKinds)
            all.insert(reportFileOf(kind), kind);
        return all;
    }();
    if (const auto found = kinds.find(fileName.toLower()); found != kinds.end())
        return *found;
    return reviewerOfFile(fileName) ? std::optional(ReportKind::Review) : std::nullopt;
}

QString reviewFileOf(const QString &reviewer)
{
    return reviewer.isEmpty() ? reportFileOf(ReportKind::Review) : u"review-%1.md"_s.arg(reviewer);
}

std::optional<QString> reviewerOfFile(const QString &fileName)
{
    const QString name = fileName.toLower();
    if (name != u"review.md" && !(name.startsWith(u"review-") && name.endsWith(u".md")))
        return std::nullopt;
    return name.chopped(u".md"_s.size()).mid(u"review-"_s.size());
}

} // namespace muster
