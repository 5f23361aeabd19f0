#include "core/project/combination.h"

#include "core/files/merge.h"
#include "core/project/unite.h"

#include <ranges>

namespace muster {
namespace {

constexpr qsizetype kMostVersionsTried = 20;

qsizetype distance(const QString &from, const QString &to)
{
    qsizetype characters = 0;
    for (const TextEdit &edit : lineEdits(from, to))
        characters += edit.length + edit.text.size();
    return characters;
}

class Combination
{
public:
    Combination(QString path, SyncPoint syncPoint, Ancestry &ancestry)
        : m_path(std::move(path))
        , m_syncPoint(std::move(syncPoint))
        , m_ancestry(ancestry)
    {
        text = m_syncPoint.text;
    }

    std::optional<QString> text;
    QList<Checkout> authors;

    Result<> takeIn(QList<Copy> all)
    {
        const auto isSynced = [this](const Copy &copy) { return m_syncPoint.copyIn(copy.checkout).has_value(); };
        // Those of the sync point are part of the text already, and the others may have grown from them.
        std::stable_partition(all.begin() + 1, all.end(), isSynced);
        MUSTER_LET(copies, withoutStale(all));
        std::ranges::stable_partition(copies, isSynced);
        for (const Copy &copy : copies) {
            if (copy.text && copy.text == m_syncPoint.copyIn(copy.checkout))
                m_taken.append(copy.checkout);
            if (copy.text && m_syncPoint.isAuthor(copy.checkout))
                authors.append(copy.checkout);
        }
        for (const Copy &copy : copies) {
            if (m_taken.contains(copy.checkout))
                continue;
            // A missing copy removes nothing: it may be on another branch, stashed, or cleaned away.
            if (copy.text && copy.text != text)
                MUSTER_TRY(takeChanges(copy));
            m_taken.append(copy.checkout);
        }
        return {};
    }

private:
    // A worktree that was made from another has a version which that one has had, and must not go before it.
    Result<QList<Copy>> withoutStale(QList<Copy> copies)
    {
        for (qsizetype i = copies.size() - 1; i > 0; --i) {
            const Copy &copy = copies[i];
            if (!copy.text || copy.text == copies[0].text || m_syncPoint.isAuthor(copy.checkout)
                || copy.text == m_syncPoint.copyIn(copy.checkout))
                continue;
            QList<Checkout> others = {copies[0].checkout};
            MUSTER_LET(pastAtHome, m_ancestry.pastOf(m_path, copy.checkout, others));
            for (const Copy &other : copies | std::views::drop(1)) {
                if (other.text && &other != &copy)
                    others.append(other.checkout);
            }
            // Most are known at home, and git's answer on that is the same for every file.
            MUSTER_LET(past,
                       pastAtHome.knows(copy.bytes) ? pastAtHome : m_ancestry.pastOf(m_path, copy.checkout, others));
            if (past.knows(copy.bytes))
                copies.removeAt(i);
        }
        return copies;
    }

    Result<> takeChanges(const Copy &copy)
    {
        const std::optional<QString> synced = m_syncPoint.copyIn(copy.checkout);
        // Anyone may reset a copy, so only its author takes a change back by returning to what is committed.
        const bool isAuthor = m_syncPoint.isAuthor(copy.checkout);
        const bool isAlone = !text || text == synced;
        MUSTER_LET(past, isAuthor && isAlone ? Ancestry::Past() : m_ancestry.pastOf(m_path, copy.checkout, m_taken));
        if (!isAuthor && past.knows(copy.bytes))
            return {};

        if (isAlone) {
            text = copy.text;
        } else {
            MUSTER_LET(origins, originsOf(copy, past));
            if (synced)
                origins.prepend(*synced);
            const auto remoteness = [&](const QString &origin) {
                return distance(origin, *text) + distance(origin, *copy.text);
            };
            const QString origin = origins.size() > 1 ? std::ranges::min(origins, {}, remoteness) : origins.value(0);
            if (origin == copy.text)
                return {};
            text = mergeTexts(origin, *text, *copy.text, refereeFor(copy.checkout));
        }
        if (!isAuthor)
            authors.append(copy.checkout);
        return {};
    }

    // The committed versions that a copy shares with the others. A squash or a cherry-pick gives them its changes
    // without its commits, and shows as a version of theirs to which those changes add nothing.
    Result<QStringList> originsOf(const Copy &copy, const Ancestry::Past &past)
    {
        MUSTER_LET(forked, m_ancestry.textOf(past.forked));
        QStringList origins = past.forked.isEmpty() ? QStringList() : QStringList{forked};
        if (past.committed == past.forked || past.committed.isEmpty() || past.since.isEmpty())
            return origins;
        MUSTER_LET(committed, m_ancestry.textOf(past.committed));
        for (const QByteArray &version : past.since.last(std::min(past.since.size(), kMostVersionsTried))) {
            MUSTER_LET(theirs, m_ancestry.textOf(version));
            if (mergeTexts(forked, theirs, committed, refereeFor(copy.checkout)) == theirs)
                return QStringList{committed};
        }
        return origins;
    }

    [[nodiscard]] Referee refereeFor(const Checkout &checkout) const
    {
        const auto other =
            std::find_if(authors.rbegin(), authors.rend(), [&](const Checkout &each) { return each != checkout; });
        const QString otherName = (other == authors.rend() ? m_taken.value(0) : *other).name();
        // A log is a list, in which two versions of a row do no harm. In a ticket somebody has to choose.
        const Disagreement disagreement = [=, this](const QString &ours, const QString &theirs) {
            return checkout.layout.ticketPartsOf(m_path).size() < 2
                       ? ours + theirs
                       : overlapOf(otherName, ours, checkout.name(), theirs);
        };
        return std::bind_front(settle, disagreement);
    }

    QString m_path;
    SyncPoint m_syncPoint;
    Ancestry &m_ancestry;
    QList<Checkout> m_taken;
};

} // namespace

Result<Combined> combineCopies(const QString &path, const QList<Copy> &copies, const SyncPoint &syncPoint,
                               Ancestry &ancestry)
{
    Combination combination(path, syncPoint, ancestry);
    MUSTER_TRY(combination.takeIn(copies));
    return Combined{combination.text, combination.authors};
}

} // namespace muster
