#pragma once

#include "core/tickets/evidence/digests.h"

namespace muster::tickets {

/// What uncommitted files held when a member started or ended, by their digests. With them, one ticket's change can be
/// told from other people's in the same file. They stay on this machine, in the git folder, for a month.
class KeptFiles
{
public:
    explicit KeptFiles(const Project &project);

    /// Large files are not kept, and nothing is where the folder cannot be written.
    void keep(const Contents &bytes) const;
    void keep(const Checkout &checkout, const QStringList &paths) const;
    void forgetOld() const;

    /// Fails where it is not kept.
    [[nodiscard]] Result<Contents> find(Digest digest) const;
    /// `now` without that change. Fails where that cannot be known, as when the same lines were changed again.
    [[nodiscard]] Result<Contents> undo(const FileChange &change, const Contents &now) const;

    [[nodiscard]] QString pathOf(Digest digest) const { return m_folder + u'/' + QString::number(digest, 16); }

private:
    QString m_folder;
};

} // namespace muster::tickets
