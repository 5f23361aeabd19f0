#pragma once

#include "core/base/result.h"

#include <QLockFile>

#include <memory>
#include <optional>

namespace muster {

struct UnsavedText
{
    QString base; ///< What the file held when the text was last in step with it.
    QString text;
};

/// An editor's unsaved text for one file, kept in the user's state folder. A copy that outlives its editor is offered
/// to the next one; the copy of an editor that is still open is not. For one thread at a time.
class RecoveryCopy
{
public:
    explicit RecoveryCopy(const QString &path);

    /// Takes over a copy that was left behind, if there is one, and clears away any half-done save.
    [[nodiscard]] std::optional<UnsavedText> adopt();
    [[nodiscard]] Result<> store(const UnsavedText &unsaved);
    void discard();
    /// Leaves the copy as it is for the next editor.
    void release() { m_lock.reset(); }

private:
    bool claim(const QString &file);

    QString m_path;
    QString m_prefix;
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
};

/// Whether some editor, open or gone, has unsaved text for the file.
[[nodiscard]] bool hasRecoveryCopy(const QString &path);

} // namespace muster
