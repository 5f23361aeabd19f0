#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"
#include "tests/ui/editor/openeditor.h"

#include <QScrollBar>
#include <QTextBrowser>

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <cmark-gfm.h>

namespace muster::test {

class EditorBenchmark : public QObject
{
    Q_OBJECT

    static constexpr int kKilobyte = 1024;

    static QByteArray report(const QString &shape, qsizetype size);

    static QString stockHtml(const QByteArray &text)
    {
        const std::unique_ptr<char, decltype(&std::free)> html(
            cmark_markdown_to_html(text.constData(), text.size(), CMARK_OPT_DEFAULT), std::free);
        return QString::fromUtf8(html.get());
    }

    static double millisecondsOn(const QElapsedTimer &clock) { return double(clock.nsecsElapsed()) / 1e6; }

    static void paint(QWidget &window)
    {
        window.resize(1000, 600);
        window.show();
        QVERIFY(!window.grab().isNull());
    }

    static void waitForPreview(ui::MarkdownPreview &preview)
    {
        while (preview.isRendering())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    // From when each key is due, so that time for which a timer or a finished job held the window counts too.
    static double slowKeystroke(const QByteArray &text)
    {
        constexpr int keystrokes = 300;
        const Sandbox box;
        box.write("a.md", text);
        OpenEditor editor(box);
        editor.goToLine(editor.document()->blockCount() / 2);
        QTest::qWait(4000);
        QList<double> times;
        for (int key = 0; key < keystrokes; ++key) {
            const int pauseMs = key % 30 == 0 ? 500 : 60;
            QElapsedTimer clock;
            clock.start();
            QEventLoop pause;
            QTimer::singleShot(pauseMs, Qt::PreciseTimer, &pause, &QEventLoop::quit);
            pause.exec();
            typeText(key % 50 == 49 ? "\n" : key % 6 == 5 ? " " : "a");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            times.append(millisecondsOn(clock) - pauseMs);
        }
        std::ranges::sort(times);
        return times[keystrokes * 99 / 100 - 1];
    }

private slots:
    void opening_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<int>("kilobytes");
        QTest::newRow("small") << "mixed" << 100;
        for (const char *shape : {"mixed", "fenced log", "bare log", "table"})
            QTest::newRow(shape) << shape << 1024;
    }

    void opening()
    {
        QFETCH(const QString, shape);
        QFETCH(const int, kilobytes);
        const Sandbox box;
        box.write("a.md", report(shape, kilobytes * kKilobyte));
        const KSyntaxHighlighting::Repository repository;
        QList<double> firstPaint;
        QList<double> complete;
        QList<double> stock;
        for (int round = 0; round < 3; ++round) {
            QElapsedTimer clock;
            clock.start();
            ui::FileEditor editor(box.root(), box.path("a.md"));
            paint(editor);
            firstPaint.append(millisecondsOn(clock));
            auto *preview = editor.findChild<ui::MarkdownPreview *>();
            while (preview->markdown().size() < kilobytes * kKilobyte || preview->isRendering())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            complete.append(millisecondsOn(clock));
            QCoreApplication::processEvents();

            clock.start();
            QSplitter panes;
            auto *source = new QPlainTextEdit(&panes);
            auto *highlighter = new KSyntaxHighlighting::SyntaxHighlighter(source->document());
            highlighter->setTheme(repository.defaultTheme());
            highlighter->setDefinition(repository.definitionForName("Markdown"));
            const QByteArray text = box.read("a.md");
            source->setPlainText(QString::fromUtf8(text));
            (new QTextBrowser(&panes))->setHtml(stockHtml(text));
            // The highlighter does its work from the event loop.
            QCoreApplication::processEvents();
            paint(panes);
            stock.append(millisecondsOn(clock));
        }
        const QString work = QString("Open %1 KB, %2: ").arg(kilobytes).arg(shape);
        reportRatio(work + "first paint", {medianOf(firstPaint), medianOf(stock)}, kilobytes == 1024 ? 20 : 1);
        reportRatio(work + "all loaded and rendered", {medianOf(complete), medianOf(stock)}, 1);
    }

    void typing()
    {
        reportRatio("Keystroke to paint in 1 MB beside 5 KB, 99th percentile",
                    {slowKeystroke(report("mixed", 1024 * kKilobyte)), slowKeystroke(report("mixed", 5 * kKilobyte))},
                    0.5);
    }

    void refreshing_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("frontmatter and footnotes") << QByteArray("---\nname: a\n---\nSee[^1].\n\n[^1]: This.\n\n");
    }

    void refreshing()
    {
        QFETCH(QByteArray, opening);
        QByteArray text = opening + report("mixed", 100 * kKilobyte);
        const qsizetype middle = text.indexOf("The parser", text.size() / 2);
        ui::MarkdownPreview preview;
        QTextBrowser browser;
        activate(preview);
        activate(browser);
        preview.setMarkdown(QString::fromUtf8(text));
        preview.scrollToLine(double(text.first(middle).count('\n')));
        const auto ours = [&] {
            preview.setMarkdown(QString::fromUtf8(text.insert(middle, "a ")));
            waitForPreview(preview);
        };
        const auto stock = [&] {
            browser.setHtml(stockHtml(text));
            browser.verticalScrollBar()->setValue(int(browser.document()->size().height() / 2));
            QCoreApplication::processEvents();
        };
        reportRatio(QString("Preview refresh after an edit in 100 KB, %1").arg(QTest::currentDataTag()),
                    timeSideBySide(ours, stock, 21), 5);
    }
};

QByteArray EditorBenchmark::report(const QString &shape, qsizetype size)
{
    const QString round =
        "## Build %1: mid\n\nVerdict: DONE\n\nThe parser now keeps **quoted** fields whole, as "
        "[the spec](spec.md) asks, and `read_%1()` reports\nthe line where one is left open.\n\n"
        "- [x] `src/reader_%1.py` reads them\n- [ ] the docs say so\n\n"
        "```python\ndef read_%1(path: str) -> list[str]:\n    return open(path).read().split(\",\")\n```\n\n";
    const QString logLine = "tests/test_reader.py::test_case_%1 PASSED [worker 3] in 0.02s\n";
    const QString row = "| 2026-01-05 | ticket-%1 | mid | 0 | PASS |\n";
    QByteArray text = shape == "fenced log" ? "```\n" : shape == "table" ? "| a | b | c | d | e |\n|-|-|-|-|-|\n" : "";
    for (int number = 1; text.size() < size; ++number)
        text += (shape == "mixed" ? round : shape == "table" ? row : logLine).arg(number).toUtf8();
    return text;
}

MUSTER_TEST(EditorBenchmark)

} // namespace muster::test

#include "editorbenchmark.moc"
