#pragma once

#include "core/files/save.h"
#include "core/project/recoverycopy.h"
#include "ui/kit/filewatch.h"
#include "ui/kit/writejob.h"
#include "ui/markdown/sourceedit.h"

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
    /// Also true until a save has ended, since it may yet fail.
    [[nodiscard]] bool isModified() const { return m_view.document()->isModified() || isSaving(); }
    [[nodiscard]] bool isSaving() const { return m_saving.isRunning(); }
    [[nodiscard]] bool exists() const { return m_stored.has_value(); }
    /// Whether the file was there, and has gone.
    [[nodiscard]] bool wasDeleted() const { return !exists() && m_lastStored; }
    /// Whether the text started as what an earlier editor left unsaved, and has not been saved since.
    [[nodiscard]] bool wasRecovered() const { return m_recovered; }
    /// Says which folder above the file has gone, so that it cannot be saved; empty where none has.
    [[nodiscard]] const QString &lostFolderReason() const { return m_lostFolderReason; }
    /// Why the file cannot be edited; empty where it can.
    [[nodiscard]] const QString &readOnlyReason() const { return m_readOnlyReason; }

    /// Of a long file, the view has only the opening until it has been painted or this is called.
    void finishLoading();
    /// Takes in what is on disk first, and refuses where that overlaps with an edit. saved() or saveFailed() follows,
    /// perhaps at once. Called during a save, it saves again after that one.
    void save();
    /// Writes the text to another file, whatever that held. This one stays unsaved.
    void saveCopy(const QString &path);
    /// Back to what is on disk. It can be undone.
    void discardEdits();

signals:
    /// The file was read again or saved, and something about it is different.
    void stateChanged();
    void aboutToFollowDisk();
    void followedDisk();
    void saved();
    void saveFailed(const QString &message);
    void copySaved(const QString &path);
    void failed(const QString &message);

private:
    enum class Loading { AllAtOnce, OpeningFirst };
    struct Writer;

    [[nodiscard]] Result<Contents> read() const;
    [[nodiscard]] QString whyReadOnly(const Contents &contents, const QString &decoded) const;
    [[nodiscard]] QString whyFolderIsLost() const;
    void onDiskChanged();
    void follow(const Result<Contents> &contents, Loading loading = Loading::AllAtOnce);
    void takeIn(const QString &diskText);
    void recover(const UnsavedText &unsaved);
    [[nodiscard]] Result<QByteArray> encoded(const QString &text) const;
    void trySave(int attemptsLeft);
    void endSave(const Result<> &outcome);
    void forwardLateWrites();
    void updateRecoveryCopy();

    QString m_root;
    QString m_path;
    /// The deepest folder above the file that has existed, or should have. A save creates only those below it.
    QString m_home;
    SourceEdit &m_view;
    Contents m_stored;
    /// Outlasts a deletion, so that saving brings the file back with its line ends and encoding.
    Contents m_lastStored;
    QString m_baseText;
    /// The whole text, while the view has only its opening.
    std::optional<QString> m_unloaded;
    QString m_readOnlyReason;
    QString m_lostFolderReason;
    bool m_recovering = false;
    bool m_recovered = false;
    bool m_saveAgain = false;

    FileWatch m_watch;
    QTimer m_settleTimer;
    QTimer m_lateWriteTimer;
    QTimer m_recoveryTimer;
    std::shared_ptr<Writer> m_writer;
    /// Children of the view, where a window that is closing finds them.
    WriteJob m_saving{&m_view};
    WriteJob m_copying{&m_view};
};

} // namespace muster::ui
