#include "ui/markdown/markdownpreview.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QSignalSpy>
#include <span>

namespace muster::test {

class MarkdownPreviewTest : public QObject
{
    Q_OBJECT

    struct Shown : ui::MarkdownPreview
    {
        explicit Shown(const QString &text)
        {
            resize(500, 400);
            show();
            display(text);
        }

        void display(const QString &text)
        {
            setMarkdown(text);
            QTRY_VERIFY_WITH_TIMEOUT(!isRendering(), 60'000);
        }

        void click(int hotspot)
        {
            QTest::mouseClick(viewport(), Qt::LeftButton, {}, visibleHotspots().at(hotspot).area.center());
        }

        bool shows(const QColor &color)
        {
            const QImage image = viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
            return std::ranges::count(std::span(pixels, image.width() * image.height()), color.rgb()) > 0;
        }
    };

    static QString paragraphs(const QString &word, int count)
    {
        QString text;
        for (int number = 1; number <= count; ++number)
            text += QString("%1 %2\n\n").arg(word).arg(number);
        return text;
    }

    QList<QUrl> m_openedUrls;

public slots:
    void recordUrl(const QUrl &url) { m_openedUrls.append(url); }

private slots:
    void showsTheWords_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("words");
        QTest::newRow("angle brackets") << "docs/<slug>/ & a < b" << "docs/<slug>/ & a < b";
        QTest::newRow("only an entity") << "a &lt; b" << "a < b";
        QTest::newRow("script") << "<script>alert(1)</script>" << "<script>alert(1)</script>";
        QTest::newRow("inline image tag") << "x <img src=a.png>" << "x <img src=a.png>";
        QTest::newRow("emphasis") << "*a* **b** ~~c~~ `d  e`" << "a b c d  e";
        QTest::newRow("table") << "| a | b |\n|-|-|\n| 1 | 2<br>3 |" << "a\tb\n1\t2\n3";
        QTest::newRow("footnote") << "a[^n]\n\n[^n]: note\n\nb" << "a[1]\nb\n\nnote";
        QTest::newRow("frontmatter") << "---\nname: x\n---\nbody" << "name: x\nbody";
        QTest::newRow("code") << "```c\n  <a>\n\n\tb\n```" << "  <a>\n\n\tb";
    }

    void showsTheWords()
    {
        QFETCH(const QString, markdown);
        QTEST(Shown(markdown).toPlainText(), "words");
    }

    void longBlocksLoseNothingWhereTheyAreCut()
    {
        QStringList words;
        for (int number = 0; number < 4000; ++number)
            words.append(QString("w%1").arg(number));
        const QStringList texts = {words.join(' '), "**" + words.join('\n') + "**", "```\n" + words.join('\n'),
                                   "|" + words.first() + "|\n|-|\n|" + words.mid(1).join("|\n|") + "|"};
        for (const QString &text : texts)
            QCOMPARE(Shown(text).toPlainText().simplified(), words.join(' '));
    }

    void explainsNestingPastTheLimit() { VERIFY_CONTAINS(Shown(QString(300, '>') + " x").toPlainText(), "nested"); }

    void showsOnlyTheProjectsImages()
    {
        const Sandbox box;
        const QColor ink(255, 0, 255);
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(ink);
        const QString outside = box.home() + "/private.png";
        QVERIFY(image.save(box.path("in side.png")) && image.save(outside));
        QVERIFY(QFile::link(outside, box.path("link.png")));
        box.write("frame.svg",
                  QString("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                          "width='40' height='40'><image xlink:href='%1' width='40' height='40'/></svg>")
                      .arg(outside)
                      .toUtf8());
        Shown preview("![](../in%20side.png)");
        preview.setLocation(box.root(), box.path("docs"));
        QVERIFY(preview.shows(ink));

        for (const QString &address :
             {outside, "file://" + outside, QDir(box.path("docs")).relativeFilePath(outside), QString("../link.png")}) {
            preview.display("![](" + address + ")");
            QVERIFY2(!preview.shows(ink), qUtf8Printable(address));
            VERIFY_CONTAINS(preview.toPlainText(), address);
        }
        box.write("plain.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><rect width='40' height='40' fill='"
                      + ink.name().toUtf8() + "'/></svg>");
        preview.display("![](/plain.svg)");
        QVERIFY(preview.shows(ink));
        preview.display("![](/frame.svg)");
        QVERIFY(!preview.shows(ink));
        preview.display("![badge](https://example.invalid/b.png)");
        QCOMPARE(preview.toPlainText(), "[Remote image, not loaded: badge (https://example.invalid/b.png)]");
    }

    void followsLinksOnlyWhenAsked()
    {
        const Sandbox box;
        QDesktopServices::setUrlHandler("https", this, "recordUrl");
        Shown preview("https://example.invalid/a [b](b.md#top) [c](file:///bin/sh) [d](../out.md) [e](#the-end)\n\n"
                      + paragraphs("line", 100) + "# The end\n" + paragraphs("line", 100));
        preview.setLocation(box.root(), box.root());
        const QSignalSpy files(&preview, &ui::MarkdownPreview::fileRequested);
        const QSignalSpy refusals(&preview, &ui::MarkdownPreview::linkRefused);
        QVERIFY(m_openedUrls.isEmpty());
        for (int link = 0; link < 5; ++link)
            preview.click(link);
        QDesktopServices::unsetUrlHandler("https");

        QCOMPARE(m_openedUrls, {QUrl("https://example.invalid/a")});
        QCOMPARE(QList<QVariantList>(files), (QList<QVariantList>{{box.path("b.md"), "top"}}));
        QCOMPARE(refusals.size(), 2);
        QCOMPARE(preview.topLine(), 203);
    }

    void tasksWorkFromTheKeyboard()
    {
        Shown preview("- [ ] says [x] later\n" + paragraphs("\nline", 60) + "- [x] far below\n");
        const QSignalSpy toggled(&preview, &ui::MarkdownPreview::taskToggled);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&preview, key);
        QCOMPARE(QList<QVariantList>(toggled), (QList<QVariantList>{{1}, {182}}));
    }

    void holdsItsPlaceThroughEdits()
    {
        const QString body = paragraphs("line", 3000);
        Shown preview(body);
        preview.scrollToLine(2001);
        const QImage before = preview.viewport()->grab().toImage();
        preview.display(paragraphs("above", 50) + body + paragraphs("below", 50));
        QCOMPARE(preview.topLine(), 2101);
        QCOMPARE(preview.viewport()->grab().toImage(), before);
    }

    void copiesAcrossBlocks()
    {
        Shown preview("# One\n\ntwo\n\n```\nthree\n```");
        QTest::keySequence(&preview, QKeySequence::SelectAll);
        QTest::keySequence(&preview, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), "One\ntwo\nthree");
    }
};

MUSTER_TEST(MarkdownPreviewTest)

} // namespace muster::test

#include "markdownpreviewtest.moc"
