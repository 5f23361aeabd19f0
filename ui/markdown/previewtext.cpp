#include "ui/markdown/previewtext.h"

#include "core/files/read.h"
#include "core/markdown/html.h"
#include "ui/kit/icons.h"

#include <QBuffer>
#include <QImageReader>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace muster::ui {
namespace {

using markdown::Block;

constexpr int kProseLineHeight = 125;
constexpr int kCodeLineHeight = 115;
constexpr qreal kCodeScale = 0.92;

QImage readProjectImage(const QString &path, int widest)
{
    Result<QByteArray> bytes = readBytes(path);
    if (!bytes)
        return {}; // The preview shows an error mark in its place.
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // A drawing can name other files, which Qt would then read wherever they are.
    static const QRegularExpression namesFiles(uR"(<(\w+:)?image\b|<!ENTITY|<\?xml-stylesheet|\x00)"_s);
    if (reader.format() == "svgz" || (reader.format() == "svg" && QString::fromLatin1(*bytes).contains(namesFiles)))
        return {};
    if (const QSize size = reader.size(); size.width() > widest)
        reader.setScaledSize(size.scaled(widest, size.height(), Qt::KeepAspectRatio));
    return reader.read();
}

class PreviewDocument : public QTextDocument
{
protected:
    QVariant loadResource(int /*type*/, const QUrl &name) override
    {
        const QString path = QUrl::fromPercentEncoding(name.toEncoded().mid(markdown::kImageScheme.size()));
        QImage image = readProjectImage(path, int(textWidth()));
        // Given nothing, Qt would try to read the name as a file by itself.
        if (image.isNull())
            image = icon(u"error"_s).pixmap(kPageMargin).toImage();
        addResource(ImageResource, name, image);
        return image;
    }
};

QString previewStyleSheet(const QFont &font)
{
    return uR"(
        a { color: %1; text-decoration: none; }
        code, kbd { font-family: "%2"; font-size: %3pt; background-color: %4; white-space: pre-wrap; }
        table { border-collapse: collapse; }
        th, td { border: 1px solid %5; padding: 5px 10px; }
        .stripe { background-color: %6; }
        .comment { color: %7; }
        .placeholder { color: %7; font-style: italic; }
    )"_s.arg(theme().accent.name(), codeFont().family(), QString::number(font.pointSizeF() * kCodeScale),
             theme().wash(theme().muted).name(), theme().border.name(), theme().window.name(), theme().muted.name());
}

QFont blockFont(const Block &block, const QFont &prose)
{
    if (block.kind == Block::Code || block.kind == Block::Comment) {
        QFont font = codeFont();
        font.setPointSizeF(prose.pointSizeF() * kCodeScale);
        return font;
    }
    QFont font = prose;
    if (block.kind == Block::Heading) {
        constexpr std::array scales = {1.7, 1.35, 1.15, 1.0, 0.92, 0.88};
        font.setPointSizeF(prose.pointSizeF() * scales.at(block.headingLevel - 1));
        font.setWeight(QFont::DemiBold);
    }
    return font;
}

} // namespace

std::unique_ptr<QTextDocument> makePreviewText(const Block &block, const QFont &font, int width)
{
    auto text = std::make_unique<PreviewDocument>();
    text->setLayoutEnabled(false);
    text->setUndoRedoEnabled(false);
    text->setDefaultFont(blockFont(block, font));
    text->setTextWidth(width);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(4 * QFontMetricsF(text->defaultFont()).horizontalAdvance(u' '));
    text->setDefaultTextOption(option);

    const bool verbatim = block.kind == Block::Code || block.kind == Block::Comment;
    if (verbatim) {
        text->setPlainText(block.content);
    } else {
        text->setDefaultStyleSheet(previewStyleSheet(text->defaultFont()));
        // Without a tag around it, Qt would leave "&lt;" as it is in a text that has none.
        text->setHtml(u"<body>%1</body>"_s.arg(block.content));
    }
    text->setDocumentMargin(0);
    if (block.kind != Block::Table && !block.content.contains(u"<img ")) {
        QTextCursor all(text.get());
        all.select(QTextCursor::Document);
        QTextBlockFormat spacing;
        spacing.setLineHeight(verbatim ? kCodeLineHeight : kProseLineHeight, QTextBlockFormat::ProportionalHeight);
        all.mergeBlockFormat(spacing);
    }
    text->setLayoutEnabled(true);
    return text;
}

QString plainTextBetween(QTextDocument &text, int start, int end)
{
    QString words;
    for (QTextBlock line = text.findBlock(start); line.isValid() && line.position() <= end; line = line.next()) {
        const QTextCursor cursor(line);
        if (line.position() > start) {
            const QTextTable *table = cursor.currentTable();
            words += table && table->cellAt(cursor).column() > 0 ? u'\t' : u'\n';
        }
        const int from = std::max(0, start - line.position());
        words += line.text().mid(from, end - line.position() - from);
    }
    return words.replace(QChar::LineSeparator, u'\n').remove(QChar::ObjectReplacementCharacter);
}

} // namespace muster::ui
