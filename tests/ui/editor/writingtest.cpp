#include "tests/support/suite.h"
#include "tests/ui/editor/openeditor.h"

#include <QMenu>
#include <QScrollBar>

namespace muster::test {

class WritingTest : public QObject
{
    Q_OBJECT

private slots:
    void enterCarriesAListOn_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("text");
        QTest::newRow("bullets") << "* a\nb" << "* a\n* b";
        QTest::newRow("numbers") << "9) a\nb" << "9) a\n10) b";
        QTest::newRow("tasks") << "- [x] a\nb" << "- [x] a\n- [ ] b";
        QTest::newRow("quote") << "> a\nb" << "> a\n> b";
        QTest::newRow("ended") << "- a\n\nb" << "- a\nb";
        QTest::newRow("indented") << "- a\n\tb\nc" << "- a\n  - b\n  - c";
        QTest::newRow("in a fence") << "```diff\n- a\nb" << "```diff\n- a\nb";
    }

    void enterCarriesAListOn()
    {
        QFETCH(const QString, keys);
        const Sandbox box;
        box.write("a.md", "\n\n# Coloured once the language has loaded");
        const OpenEditor editor(box);
        QTRY_VERIFY(!editor.document()->lastBlock().layout()->formats().isEmpty());
        typeText(keys);
        QTEST(editor.text().section("\n\n#", 0, 0), "text");
    }

    void formattingComesAndGoes()
    {
        const Sandbox box;
        box.write("a.md", "one two\nthree");
        const OpenEditor editor(box);
        press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(editor.text(), "**one** two\nthree");
        press(Qt::CTRL | Qt::Key_B);
        press(Qt::CTRL | Qt::Key_L);
        typeText("b.md");
        QCOMPARE(editor.text(), "[one](b.md) two\nthree");
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(editor.text(), "1. [one](b.md) two\n2. three");
        press(Qt::CTRL | Qt::Key_Z);
        press(Qt::CTRL | Qt::Key_End);
        press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(editor.text(), "[one](b.md) two\nthree\n");
    }

    void findsAndReplaces()
    {
        const Sandbox box;
        box.write("a.md", "cat Cat c.t cat");
        const OpenEditor editor(box);
        press(Qt::CTRL | Qt::Key_H);
        typeText("cat\n");
        QCOMPARE(editor.source.textCursor().selectionStart(), 4);
        typeText("\tcats\n");
        QCOMPARE(editor.text(), "cat cats c.t cat");
        QVERIFY(pressButton(editor, "Replace all"));
        QCOMPARE(editor.text(), "cats catss c.t cats");
        press(Qt::Key_Escape);
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.text(), "cat cats c.t cat");
    }

    void tickingInThePreviewChangesOneCharacter()
    {
        const Sandbox box;
        box.write("a.md", "1. [ ] ü [x]\r\n   * [X] b\r\n");
        const OpenEditor editor(box);
        for (const ui::Hotspot &task : editor.preview.visibleHotspots())
            QTest::mouseClick(editor.preview.viewport(), Qt::LeftButton, {}, task.area.center());
        pressSave();
        QCOMPARE(box.read("a.md"), "1. [x] ü [x]\r\n   * [ ] b\r\n");
    }

    void scrollsInStepAndHoldsStillOnAnEdit()
    {
        const Sandbox box;
        box.write("a.md", QByteArray("## Heading\n\nSome words.\n\n- a\n- b\n\n").repeated(100));
        OpenEditor editor(box);
        editor.source.verticalScrollBar()->setValue(350);
        QCOMPARE(editor.preview.topLine(), 351);
        QTest::keyClick(&editor.preview, Qt::Key_PageDown);
        QVERIFY(editor.preview.topLine() > 360);
        QVERIFY(std::abs(editor.source.topLine() - editor.preview.topLine()) <= 1);

        editor.goToLine(500);
        const double top = editor.preview.topLine();
        typeText("more ");
        QTRY_COMPARE(editor.preview.markdown(), editor.text());
        QCOMPARE(editor.preview.topLine(), top);
    }

    void theOutlineLeadsToAHeading()
    {
        const Sandbox box;
        box.write("a.md", "# One\n```\n# code\n```\n## Two\n");
        const OpenEditor editor(box);
        auto *outline = editor.findChild<QMenu *>("outline");
        outline->popup({});
        QCOMPARE(outline->actions().size(), 2);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(editor.source.textCursor().blockNumber(), 4);
    }

    void zooms()
    {
        const Sandbox box;
        const OpenEditor editor(box);
        const qreal usual = editor.source.font().pointSizeF();
        press(Qt::CTRL | Qt::Key_Plus);
        QVERIFY(editor.source.font().pointSizeF() > usual);
        press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(editor.source.font().pointSizeF(), usual);
    }
};

MUSTER_TEST(WritingTest)

} // namespace muster::test

#include "writingtest.moc"
