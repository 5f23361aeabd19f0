#pragma once

#include "core/team/catalog/role.h"

namespace muster::tickets {

/// The most urgent first.
enum class Priority { High, Normal, Low };
inline constexpr std::array kPriorities = {Priority::High, Priority::Normal, Priority::Low};

/// As a spec and JSON have it: "high".
[[nodiscard]] QString nameOf(Priority priority);
[[nodiscard]] QString labelOf(Priority priority);
[[nodiscard]] Result<Priority> priorityNamed(const QString &name);

inline const QString kPriorityKey = u"Priority"_s;
inline const QString kDependsKey = u"Depends on"_s;
inline const QString kLabelsKey = u"Labels"_s;
inline const QString kSourceKey = u"Source"_s;

/// What the spec's Routing section fixes. suggestLevel() fills in the rest.
struct Routing
{
    std::optional<Level> level;
    QString role;
    int attempts = 0; ///< 0 where it names none.
    std::optional<bool> chore;
    Priority priority = Priority::Normal;
    QStringList dependsOn;
    QStringList labels;
    QString source; ///< Where it was imported from, as written.
};

/// Takes in one key and its value. Returns what is wrong with them, if anything.
[[nodiscard]] QString readRoutingField(QStringView key, const QString &value, Routing &routing);

/// The slugs in a list such as "`a`, b (for the schema) and [c](../c/spec.md)".
[[nodiscard]] QStringList slugsListedIn(const QString &list);
/// The same for what is typed into a field or an option, where an entry may be a title.
[[nodiscard]] QStringList slugsTypedIn(const QString &list);
[[nodiscard]] QStringList labelsListedIn(const QString &list);
/// The value of a Labels line that reads as these.
[[nodiscard]] QString labelsText(const QStringList &labels);

} // namespace muster::tickets
