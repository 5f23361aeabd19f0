#include "ui/editor/filebuffer.h"

#include "core/files/encoding.h"
#include "core/files/merge.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "core/project/layout.h"
#include "core/tickets/evidence/checks.h"
#include "ui/editor/documenttext.h"

#include <QDir>
#include <QTextBlock>

#include <list>

namespace muster::ui {
namespace {

using namespace std::chrono_literals;

constexpr int kSaveAttempts = 5;
constexpr qsizetype kLongestLoadedAtOnce = 64'000;
constexpr qsizetype kOpeningLength = 12'000;
constexpr size_t kMostReplacedFiles = 64;

// Where a position ends up after the edits. Inside a rewritten stretch, it keeps its distance from the start.
int positionAfter(const QList<TextEdit> &edits, int position, const QString &before)
{
    qsizetype shift = 0;
    for (const TextEdit &edit : edits) {
        if (position < edit.position)
            break;
        if (position < edit.position + edit.length || position == before.size())
            return int(shift + edit.position + std::min(position - edit.position, edit.text.size()));
        shift += edit.text.size() - edit.length;
    }
    return int(position + shift);
}

QList<TextEdit> inverseOf(const QList<TextEdit> &edits, const QString &before)
{
    QList<TextEdit> inverse;
    qsizetype shift = 0;
    for (const TextEdit &edit : edits) {
        inverse.append({edit.position + shift, edit.text.size(), before.sliced(edit.position, edit.length)});
        shift += edit.text.size() - edit.length;
    }
    return inverse;
}

// A project, a ticket and a worktree are made elsewhere, so saving must not make one that has gone by now.
QString homeOf(const QString &root, const QString &path)
{
    const QString folder = QFileInfo(path).path();
    const bool mayCreate =
        isInside(folder, root)
        && !folder.sliced(root.size()).contains(u'/' + Project::at(root).layout().ticketsFolder + u'/');
    return mayCreate ? root : folder;
}

QString nearestFolder(const QString &path)
{
    QFileInfo folder(QFileInfo(path).path());
    while (!folder.isDir() && !folder.isRoot())
        folder.setFile(folder.path());
    return folder.filePath();
}

} // namespace

/// All that waits for the disk. Only writeThread() uses it, and may do so after the buffer has gone.
struct FileBuffer::Writer
{
    QString path;
    RecoveryCopy recoveryCopy{path};
    std::list<OutgoingFile> replaced;

    Result<> replace(const QByteArray &stored, const QByteArray &bytes, const QString &text)
    {
        if (platform::hasHardLinks(path)) {
            // Stored without its base: after a crash halfway, a merge would take the mixture on disk for somebody's
            // edits.
            MUSTER_TRY(recoveryCopy.store({.text = text}));
            return overwriteFile(path, stored, bytes);
        }
        std::list<OutgoingFile> outgoing;
        outgoing.emplace_back(path, stored.size());
        MUSTER_LET(appended, replaceKeepingAppends(path, stored, bytes));
        outgoing.back().skip(appended);
        replaced.splice(replaced.end(), outgoing);
        if (replaced.size() > kMostReplacedFiles)
            replaced.pop_front();
        return {};
    }

    Result<> forwardLateWrites()
    {
        Result<> outcome;
        for (OutgoingFile &file : replaced) {
            if (const Result<> forwarded = file.forwardLateWrites(path); !forwarded)
                outcome = forwarded;
        }
        return outcome;
    }
};

FileBuffer::FileBuffer(const QString &projectRoot, const QString &path, SourceEdit &view)
    : m_root(projectRoot)
    , m_path(path)
    , m_home(homeOf(projectRoot, path))
    , m_view(view)
    , m_writer(std::make_shared<Writer>(path))
{
    const auto setUp = [this](QTimer &timer, std::chrono::milliseconds delay, const auto &slot) {
        timer.setSingleShot(true);
        timer.setInterval(delay);
        connect(&timer, &QTimer::timeout, this, slot);
    };
    setUp(m_settleTimer, 250ms, [this] { follow(read()); });
    setUp(m_recoveryTimer, 400ms, &FileBuffer::updateRecoveryCopy);
    setUp(m_lateWriteTimer, 2s, [this] {
        forwardLateWrites();
        writeThread().start([writer = m_writer] { writer->replaced.clear(); });
    });
    connect(&m_watch, &FileWatch::changed, this, &FileBuffer::onDiskChanged);
    connect(view.document(), &QTextDocument::contentsChanged, this, [this] {
        if (!m_recoveryTimer.isActive())
            m_recoveryTimer.start();
    });

    m_watch.setPaths({path});
    follow(read(), Loading::OpeningFirst);
    if (m_unloaded) {
        connect(&view, &SourceEdit::painted, this, &FileBuffer::finishLoading,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        m_settleTimer.start();
    }
    if (!m_readOnlyReason.isEmpty())
        return;
    m_recovering = true;
    writeThen(
        this, [writer = m_writer] { return writer->recoveryCopy.adopt(); },
        [this](const std::optional<UnsavedText> &unsaved) {
            if (unsaved)
                recover(*unsaved);
            m_recovering = false;
            updateRecoveryCopy();
        });
}

FileBuffer::~FileBuffer()
{
    const auto releaseCopy = [writer = m_writer] { writer->recoveryCopy.release(); };
    forwardLateWrites();
    // An adopted copy that was never shown must not be overwritten.
    const bool wasRecovering = std::exchange(m_recovering, false);
    if (wasRecovering)
        writeThread().start(releaseCopy);
    if (wasRecovering || m_recoveryTimer.isActive())
        updateRecoveryCopy();
    writeThread().start(releaseCopy);
}

QString FileBuffer::text() const
{
    return textOf(*m_view.document());
}

void FileBuffer::save()
{
    m_saveAgain = isSaving();
    if (!isSaving())
        trySave(kSaveAttempts);
}

void FileBuffer::saveCopy(const QString &path)
{
    m_copying.start([path, bytes = encoded(text())] { return bytes ? saveState(path, *bytes) : fail(bytes.error()); },
                    [this, path](const Result<> &written) {
                        if (written)
                            emit copySaved(path);
                        else
                            emit failed(written.error().message);
                    });
}

void FileBuffer::finishLoading()
{
    if (const std::optional<QString> whole = std::exchange(m_unloaded, std::nullopt))
        takeIn(*whole);
}

void FileBuffer::discardEdits()
{
    applyEdits(*m_view.document(), lineEdits(text(), m_baseText));
    m_view.document()->setModified(false);
    m_recovered = false;
    updateRecoveryCopy();
    emit stateChanged();
}

Result<Contents> FileBuffer::read() const
{
    if (const QString target = resolvePath(m_path); isInside(m_path, m_root) && !isInside(target, resolvePath(m_root)))
        return fail(tr("%1 is a link to %2, outside the project, so it is not opened.")
                        .arg(displayPath(m_path, m_root), target));
    return readIfExists(m_path);
}

QString FileBuffer::whyReadOnly(const Contents &contents, const QString &decoded) const
{
    const QString name = QFileInfo(m_path).fileName();
    if (name == tickets::kChecksFile
        && m_path.section(u'/', 0, -3).endsWith(Project::around(m_path).layout().ticketsFolder))
        return tr("Only Muster writes %1, so it is read-only here.").arg(name);
    if (contents && !decodesCleanly(*contents))
        return tr("%1 is not valid UTF-8 or UTF-16 text, so it is read-only here: an edit could damage it. "
                  "Convert it to UTF-8 to edit it.")
            .arg(name);
    if (!survivesEditing(decoded))
        return tr("%1 holds Unicode noncharacters that an edit would lose, so it is read-only here.").arg(name);
    if (contents && !isWritable(m_path))
        return tr("%1 is read-only. Change its permissions to edit it.").arg(name);
    return {};
}

QString FileBuffer::whyFolderIsLost() const
{
    const QString nearest = nearestFolder(m_path);
    if (isInside(nearest, m_home))
        return {};
    const QString lost = m_path.left(m_path.indexOf(u'/', nearest.size() + 1));
    return tr("%1 cannot be saved, because the folder %2 has been deleted or moved. Put it back, or save a copy.")
        .arg(QFileInfo(m_path).fileName(), displayPath(lost, QFileInfo(m_root).path()));
}

void FileBuffer::onDiskChanged()
{
    const Result<Contents> contents = read();
    // A program that rewrites a file first empties or removes it.
    const bool mayBeHalfway = contents && contents->value_or(QByteArray()).isEmpty() && !m_baseText.isEmpty();
    if (!mayBeHalfway)
        follow(contents);
    else if (!m_settleTimer.isActive())
        m_settleTimer.start();
}

void FileBuffer::follow(const Result<Contents> &contents, Loading loading)
{
    m_settleTimer.stop();
    // The disk may already hold the text being saved, which would pass for another program's. It is read afterwards.
    if (isSaving())
        return;
    finishLoading();
    if (const QString nearest = nearestFolder(m_path); isInside(nearest, m_home))
        m_home = nearest;
    const QString wasLost = std::exchange(m_lostFolderReason, whyFolderIsLost());
    // The old watches have moved away with the folder, and would not see it come back.
    m_watch.setPaths(m_lostFolderReason.isEmpty() ? QStringList{m_path} : QStringList{m_path, m_home});
    const bool changed = contents && *contents != m_stored;
    const QString diskText = changed && *contents ? decodeText(**contents) : m_baseText;
    const QString reason = contents ? whyReadOnly(*contents, diskText) : contents.error().message;
    if (changed) {
        // Qt takes a tenth of a second to load a megabyte, so a long file's opening is shown first. The rest arrives
        // like any other append.
        if (loading == Loading::OpeningFirst && diskText.size() > kLongestLoadedAtOnce)
            m_unloaded = diskText;
        m_stored = *contents;
        m_lastStored = exists() ? m_stored : m_lastStored;
        takeIn(m_unloaded ? diskText.first(diskText.lastIndexOf(u'\n', kOpeningLength) + 1) : diskText);
    }
    if (std::exchange(m_readOnlyReason, reason) != reason || changed || wasLost != m_lostFolderReason) {
        m_view.setReadOnly(!reason.isEmpty());
        if (m_view.isReadOnly())
            m_view.setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        emit stateChanged();
    }
}

void FileBuffer::takeIn(const QString &diskText)
{
    if (diskText == m_baseText)
        return;
    emit aboutToFollowDisk();
    QTextDocument &document = *m_view.document();
    const QString before = text();
    const QString merged = mergeTexts(std::exchange(m_baseText, diskText), before, diskText);
    const QList<TextEdit> arrivals = lineEdits(before, merged);
    const int anchor = positionAfter(arrivals, m_view.textCursor().anchor(), before);
    const int position = positionAfter(arrivals, m_view.textCursor().position(), before);
    const double topLine = m_view.topLine();
    const int top = positionAfter(arrivals, document.findBlockByNumber(int(topLine) - 1).position(), before);

    // The history starts again from the disk's text, or Undo would take back another program's work unnoticed.
    const QList<TextEdit> unsaved = lineEdits(diskText, merged);
    document.setUndoRedoEnabled(false);
    applyEdits(document, arrivals);
    applyEdits(document, inverseOf(unsaved, diskText));
    document.setUndoRedoEnabled(true);
    document.setModified(false);
    applyEdits(document, unsaved);

    QTextCursor cursor(&document);
    cursor.setPosition(anchor);
    cursor.setPosition(position, QTextCursor::KeepAnchor);
    m_view.setTextCursor(cursor);
    m_view.scrollToLine(document.findBlock(top).blockNumber() + 1 + std::fmod(topLine, 1));
    emit followedDisk();
}

void FileBuffer::recover(const UnsavedText &unsaved)
{
    finishLoading();
    const QString recovered = exists() ? mergeTexts(unsaved.base, unsaved.text, m_baseText) : unsaved.text;
    // Something may have been typed while the copy was fetched.
    applyEdits(*m_view.document(), lineEdits(text(), mergeTexts(m_baseText, text(), recovered)));
    m_recovered = recovered != m_baseText;
    emit stateChanged();
}

Result<QByteArray> FileBuffer::encoded(const QString &text) const
{
    const QByteArray bytes = encodeLike(m_lastStored.value_or(QByteArray()), text);
    if (bytes.size() > kMaxFileBytes)
        return fail(tr("The text is larger than %1 MiB, the most that Muster reads. Shorten it to save it.")
                        .arg(kMaxFileBytes / kMebibyte));
    return bytes;
}

void FileBuffer::trySave(int attemptsLeft)
{
    forwardLateWrites();
    follow(read());
    const QString current = text();
    if (exists() && current == m_baseText)
        return endSave({});
    if (!m_lostFolderReason.isEmpty())
        return endSave(fail(m_lostFolderReason, Error::NotFound));
    if (!m_readOnlyReason.isEmpty())
        return endSave(fail(m_readOnlyReason));
    if (findOverlap(current) >= 0)
        return endSave(fail(tr("Choose which version of the overlapping lines to keep, then save.")));
    const Result<QByteArray> bytes = encoded(current);
    if (!bytes)
        return endSave(fail(bytes.error()));

    const auto write = [writer = m_writer, home = m_home, stored = m_stored, bytes = *bytes, current] {
        return stored ? writer->replace(*stored, bytes, current) : createFile(home, writer->path, bytes);
    };
    m_lateWriteTimer.stop();
    m_saving.start(write, [this, bytes = *bytes, current, attemptsLeft](const Result<> &written) {
        m_lateWriteTimer.start();
        if (written) {
            m_stored = m_lastStored = bytes;
            m_baseText = current;
        } else if (written.error().code == Error::Conflict && attemptsLeft > 1) {
            return trySave(attemptsLeft - 1);
        }
        endSave(written);
    });
}

void FileBuffer::endSave(const Result<> &outcome)
{
    if (outcome) {
        // Cleared first even where more was typed, or Undo would lead back to an older text that counts as saved.
        m_view.document()->setModified(false);
        m_view.document()->setModified(text() != m_baseText);
        m_recovered = false;
        updateRecoveryCopy();
    } else {
        // A write in place has left a copy without its base.
        m_recoveryTimer.start();
    }
    if (std::exchange(m_saveAgain, false) && outcome)
        return trySave(kSaveAttempts);
    onDiskChanged();
    emit stateChanged();
    if (outcome)
        emit saved();
    else
        emit saveFailed(outcome.error().message);
}

void FileBuffer::forwardLateWrites()
{
    writeThen(
        this, [writer = m_writer] { return writer->forwardLateWrites(); },
        [this](const Result<> &forwarded) {
            if (!forwarded)
                emit failed(forwarded.error().message);
        });
}

void FileBuffer::updateRecoveryCopy()
{
    m_recoveryTimer.stop();
    if (m_recovering)
        return;
    if (!isModified())
        return writeThread().start([writer = m_writer] { writer->recoveryCopy.discard(); });
    writeThen(
        this,
        [writer = m_writer, unsaved = UnsavedText{m_baseText, text()}] { return writer->recoveryCopy.store(unsaved); },
        [this](const Result<> &stored) {
            if (!stored)
                emit failed(tr("Unsaved text would not survive a crash: %1").arg(stored.error().message));
        });
}

} // namespace muster::ui
