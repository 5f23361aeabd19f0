#include "ui/editor/filebuffer.h"

#include "core/files/encoding.h"
#include "core/files/merge.h"
#include "core/files/paths.h"
#include "core/files/platform.h"
#include "ui/editor/documenttext.h"

#include <QDir>
#include <QTextBlock>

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

} // namespace

FileBuffer::FileBuffer(const QString &projectRoot, const QString &path, SourceEdit &view)
    : m_root(projectRoot)
    , m_path(path)
    , m_view(view)
    , m_recoveryCopy(path)
{
    m_recoveryThread.setMaxThreadCount(1);
    const auto setUp = [this](QTimer &timer, std::chrono::milliseconds delay, const auto &slot) {
        timer.setSingleShot(true);
        timer.setInterval(delay);
        connect(&timer, &QTimer::timeout, this, slot);
    };
    setUp(m_settleTimer, 250ms, [this] { follow(read()); });
    setUp(m_recoveryTimer, 400ms, &FileBuffer::updateRecoveryCopy);
    setUp(m_lateWriteTimer, 2s, [this] {
        forwardLateWrites();
        m_replaced.clear();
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
    if (const std::optional<UnsavedText> unsaved = m_readOnlyReason.isEmpty() ? m_recoveryCopy.adopt() : std::nullopt) {
        finishLoading();
        const QString text = exists() ? mergeLive(unsaved->base, unsaved->text, m_baseText) : unsaved->text;
        applyEdits(*view.document(), lineEdits(m_baseText, text));
        m_recovered = isModified();
        updateRecoveryCopy();
    }
}

FileBuffer::~FileBuffer()
{
    forwardLateWrites();
    if (m_recoveryTimer.isActive())
        updateRecoveryCopy();
    m_recoveryThread.waitForDone();
}

QString FileBuffer::text() const
{
    return textOf(*m_view.document());
}

Result<> FileBuffer::save()
{
    forwardLateWrites();
    Result<> written;
    for (int attempt = 0; attempt < kSaveAttempts; ++attempt) {
        follow(read());
        written = write();
        if (written || written.error().code != Error::Conflict)
            break;
    }
    MUSTER_TRY(written);
    m_view.document()->setModified(false);
    m_recovered = false;
    updateRecoveryCopy();
    emit stateChanged();
    return {};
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
    finishLoading();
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
    if (std::exchange(m_readOnlyReason, reason) != reason || changed) {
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
    const QString merged = mergeLive(std::exchange(m_baseText, diskText), before, diskText);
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

Result<> FileBuffer::write()
{
    const QString current = text();
    if (exists() && current == m_baseText)
        return {};
    if (!m_readOnlyReason.isEmpty())
        return fail(m_readOnlyReason);
    if (findOverlap(current) >= 0)
        return fail(tr("Choose which version of the overlapping lines to keep, then save."));
    const QByteArray bytes = encodeLike(m_lastStored.value_or(QByteArray()), current);
    if (bytes.size() > kMaxFileBytes)
        return fail(tr("The text is larger than %1 MiB, the most that Muster reads. Shorten it to save it.")
                        .arg(kMaxFileBytes / kMebibyte));

    if (!exists()) {
        QDir().mkpath(QFileInfo(m_path).path());
        MUSTER_TRY(replaceFile(m_path, std::nullopt, bytes));
    } else if (platform::hasHardLinks(m_path)) {
        // Stored without its base: after a crash halfway, a merge would take the mixture on disk for somebody's edits.
        m_recoveryThread.waitForDone();
        m_recoveryTimer.start();
        MUSTER_TRY(m_recoveryCopy.store({.text = current}));
        MUSTER_TRY(overwriteFile(m_path, *m_stored, bytes));
    } else {
        std::list<OutgoingFile> outgoing;
        outgoing.emplace_back(m_path, m_stored->size());
        MUSTER_LET(appended, replaceKeepingAppends(m_path, *m_stored, bytes));
        outgoing.back().skip(appended);
        m_replaced.splice(m_replaced.end(), outgoing);
        if (m_replaced.size() > kMostReplacedFiles)
            m_replaced.pop_front();
        m_lateWriteTimer.start();
    }
    m_stored = m_lastStored = bytes;
    m_baseText = current;
    return {};
}

void FileBuffer::forwardLateWrites()
{
    for (OutgoingFile &replaced : m_replaced) {
        if (const Result<> forwarded = replaced.forwardLateWrites(m_path); !forwarded)
            emit failed(forwarded.error().message);
    }
}

void FileBuffer::updateRecoveryCopy()
{
    m_recoveryTimer.stop();
    if (!isModified())
        return m_recoveryThread.start([this] { m_recoveryCopy.discard(); });
    m_recoveryThread.start([this, unsaved = UnsavedText{m_baseText, text()}] {
        if (const Result<> stored = m_recoveryCopy.store(unsaved); !stored)
            emit failed(tr("Unsaved text would not survive a crash: %1").arg(stored.error().message));
    });
}

} // namespace muster::ui
