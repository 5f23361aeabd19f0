#pragma once

#include "core/files/recoverycopy.h"
#include "core/files/save.h"
#include "ui/kit/filewatch.h"
#include "ui/markdown/sourceedit.h"

#include <QThreadPool>

#include <list>

namespace muster::ui {

/// Keeps a view's text in step with a file that other programs write to as well, and loses nothing from either side.
class FileBuffer : public QObject
{
    Q_OBJECT

public:
    /// `path` need not exist. `view` must outlive this.
    FileBuffer(const QString &projectRoot, const QString &path, SourceEdit &view);
    /// Unsaved text stays behind for the next editor of the file.
    ~FileBuffer() override;

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isModified() const { return m_view.document()->isModified(); }
    [[nodiscard]] bool exists() const { return m_stored.has_value(); }
    /// Whether the file was there, and has gone.
    [[nodiscard]] bool wasDeleted() const { return !exists() && m_lastStored; }
    /// Whether the text started as what an earlier editor left unsaved, and has not been saved since.
    [[nodiscard]] bool wasRecovered() const { return m_recovered; }
    /// Why the file cannot be edited; empty where it can.
    [[nodiscard]] const QString &readOnlyReason() const { return m_readOnlyReason; }

    /// Of a long file, the view has only the opening until it has been painted or this is called.
    void finishLoading();
    /// Takes in what is on disk first, and refuses where that overlaps with an edit.
    [[nodiscard]] Result<> save();
    /// Back to what is on disk. It can be undone.
    void discardEdits();

signals:
    /// The file was read again or saved, and something about it is different.
    void stateChanged();
    void aboutToFollowDisk();
    void followedDisk();
    void failed(const QString &message);

private:
    enum class Loading { AllAtOnce, OpeningFirst };

    [[nodiscard]] Result<Contents> read() const;
    [[nodiscard]] QString whyReadOnly(const Contents &contents, const QString &decoded) const;
    void onDiskChanged();
    void follow(const Result<Contents> &contents, Loading loading = Loading::AllAtOnce);
    void takeIn(const QString &diskText);
    [[nodiscard]] Result<> write();
    void forwardLateWrites();
    void updateRecoveryCopy();

    QString m_root;
    QString m_path;
    SourceEdit &m_view;
    Contents m_stored;
    /// Outlasts a deletion, so that saving brings the file back with its line ends and encoding.
    Contents m_lastStored;
    QString m_baseText;
    /// The whole text, while the view has only its opening.
    std::optional<QString> m_unloaded;
    QString m_readOnlyReason;
    bool m_recovered = false;

    FileWatch m_watch;
    QTimer m_settleTimer;
    std::list<OutgoingFile> m_replaced;
    QTimer m_lateWriteTimer;
    QTimer m_recoveryTimer;
    RecoveryCopy m_recoveryCopy;
    /// One thread, so that the copy is written and removed in order.
    QThreadPool m_recoveryThread;
};

} // namespace muster::ui
