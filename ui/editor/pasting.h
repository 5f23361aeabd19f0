#pragma once

#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

namespace muster::ui {

/// Saves the images that are pasted or dropped into any field of its parent in a folder, and links them.
class ImagePaster : public QObject
{
    Q_OBJECT

public:
    ImagePaster(QString folder, QWidget *editor);

    /// The one that would take `data` for this field, or nullptr.
    [[nodiscard]] static ImagePaster *forField(const QWidget *field, const QMimeData &data);
    /// Returns at once. The link is put in once the image is on disk.
    void paste(QPlainTextEdit *field, const QMimeData &data);

signals:
    void failed(const QString &message);

private:
    QString m_folder;
};

/// Pastes the clipboard's text between fences, on lines of its own and without a terminal's colour codes.
void pasteAsCode(QPlainTextEdit &field);
void showEditMenu(QPlainTextEdit &field, const QPoint &globalPosition);

/// A field of Markdown that takes images where an ImagePaster stands above it, and offers pasteAsCode(). One
/// without the hint Qt::ImhMultiLine does neither.
template<typename Edit>
class Pasting : public Edit
{
public:
    using Edit::Edit;

protected:
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData *data) const override
    {
        return ImagePaster::forField(this, *data) || Edit::canInsertFromMimeData(data);
    }

    void insertFromMimeData(const QMimeData *data) override
    {
        if (ImagePaster *paster = this->isReadOnly() ? nullptr : ImagePaster::forField(this, *data))
            paster->paste(this, *data);
        else
            Edit::insertFromMimeData(data);
    }

    void contextMenuEvent(QContextMenuEvent *event) override { showEditMenu(*this, event->globalPos()); }
};

} // namespace muster::ui
