#include "ui/editor/pasting.h"

#include "core/base/strings.h"
#include "core/files/save.h"
#include "core/markdown/escape.h"
#include "ui/kit/writejob.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QUrl>

namespace muster::ui {
namespace {

bool takesBlocks(const QWidget &field)
{
    return field.inputMethodHints().testFlag(Qt::ImhMultiLine);
}

// Empty unless all of them are images.
QStringList imageFilesIn(const QMimeData &data)
{
    QStringList files;
    for (const QUrl &url : data.urls()) {
        if (!QImageReader::supportedImageFormats().contains(QFileInfo(url.toLocalFile()).suffix().toLower().toUtf8()))
            return {};
        files.append(url.toLocalFile());
    }
    return files;
}

// Returns its link. Another file of that name stays, and the same image is not saved twice.
Result<QString> saveImage(const QString &folder, const QString &stem, const QString &suffix, const QByteArray &bytes)
{
    for (int number = 1;; ++number) {
        const QString name = (number == 1 ? stem : u"%1-%2"_s.arg(stem).arg(number)) + u'.' + suffix;
        MUSTER_LET(existing, readIfExists(folder + u'/' + name));
        if (!existing)
            MUSTER_TRY(replaceFile(folder + u'/' + name, std::nullopt, bytes));
        if (!existing || existing == bytes)
            return u"![%1](%2)"_s.arg(QString(stem).replace(u'-', u' '), name);
    }
}

Result<QString> saveImages(const QString &folder, const QStringList &files, const QImage &image)
{
    if (files.isEmpty()) {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return saveImage(folder, u"image"_s, u"png"_s, buffer.data());
    }
    QStringList links;
    for (const QString &file : files) {
        MUSTER_LET(bytes, readBytes(file));
        const QString stem = slugify(QFileInfo(file).completeBaseName());
        MUSTER_LET(link,
                   saveImage(folder, stem.isEmpty() ? u"image"_s : stem, QFileInfo(file).suffix().toLower(), bytes));
        links.append(link);
    }
    return links.join(u' ');
}

} // namespace

ImagePaster::ImagePaster(QString folder, QWidget *editor)
    : QObject(editor)
    , m_folder(std::move(folder))
{}

ImagePaster *ImagePaster::forField(const QWidget *field, const QMimeData &data)
{
    // A spreadsheet offers its cells as a picture too, and a browser an image's address as text.
    const bool isPicture = data.hasImage() && (!data.hasText() || data.hasUrls() || data.text().trimmed().isEmpty());
    if (!takesBlocks(*field) || (!isPicture && imageFilesIn(data).isEmpty()))
        return nullptr;
    for (; field; field = field->parentWidget()) {
        if (auto *paster = field->findChild<ImagePaster *>(QString(), Qt::FindDirectChildrenOnly))
            return paster;
    }
    return nullptr;
}

void ImagePaster::paste(QPlainTextEdit *field, const QMimeData &data)
{
    writeThen(
        field,
        [folder = m_folder, files = imageFilesIn(data), image = qvariant_cast<QImage>(data.imageData())] {
            return saveImages(folder, files, image);
        },
        [this, place = field->textCursor()](const Result<QString> &links) {
            if (links)
                QTextCursor(place).insertText(*links);
            else
                emit failed(links.error().message);
        });
}

void pasteAsCode(QPlainTextEdit &field)
{
    static const QRegularExpression colour(uR"(\x1b\[[0-9;?]*[A-Za-z])"_s);
    const QString text =
        QGuiApplication::clipboard()->text().remove(colour).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    if (text.trimmed().isEmpty() || field.isReadOnly() || !takesBlocks(field))
        return;
    QTextCursor cursor = field.textCursor();
    const bool opensLine = cursor.selectionStart() == field.document()->findBlock(cursor.selectionStart()).position();
    cursor.insertText((opensLine ? QString() : u"\n"_s) + markdown::codeBlock(text) + u'\n');
    field.setTextCursor(cursor);
}

void showEditMenu(QPlainTextEdit &field, const QPoint &globalPosition)
{
    QMenu *menu = field.createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(ImagePaster::tr("Paste as a code block"), &field, [&field] { pasteAsCode(field); })
        ->setEnabled(!field.isReadOnly() && takesBlocks(field));
    menu->popup(globalPosition);
}

} // namespace muster::ui
