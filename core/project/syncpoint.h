#pragma once

#include "core/files/plan.h"
#include "core/project/project.h"

#include <QHash>

namespace muster {

/// What a file's copies held when Muster last brought one up to date. Git cannot say what a copy grew from where that
/// was never committed. It is noted in the git folder of the checkout that was brought up to date, and goes with it.
struct SyncPoint
{
    qint64 number = 0;           ///< The highest that any has had.
    std::optional<QString> text; ///< What the copies said together.
    QHash<QString, QString> copies;
    /// The checkouts whose copies were written there, not put there by git or by Muster.
    QStringList authors;

    /// Of those whose checkout still has the file. Without a text where there is none.
    [[nodiscard]] static Result<SyncPoint> latest(const Project &project, const QString &path);
    /// Nothing where the checkout had no copy, or was not there yet.
    [[nodiscard]] std::optional<QString> copyIn(const Checkout &checkout) const;
    [[nodiscard]] bool isAuthor(const Checkout &checkout) const;
    void setCopyIn(const Checkout &checkout, const QString &copy, bool isAuthor);
    /// For the project's own checkout.
    [[nodiscard]] Result<> addTo(Plan &plan, const Project &project, const QString &path) const;
};

} // namespace muster
