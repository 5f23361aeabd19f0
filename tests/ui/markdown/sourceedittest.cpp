#include "ui/markdown/sourceedit.h"
#include "tests/support/suite.h"
#include "ui/kit/theme.h"

#include <QTextBlock>

namespace muster::test {

class SourceEditTest : public QObject
{
    Q_OBJECT

    static QColor colorOfLine(const ui::SourceEdit &edit, int line)
    {
        const auto formats = edit.document()->findBlockByNumber(line - 1).layout()->formats();
        return formats.isEmpty() ? QColor() : formats.first().format.foreground().color();
    }

private slots:
    void colorsFencedCodeInEitherTheme()
    {
        ui::SourceEdit edit;
        edit.setLanguage("Markdown");
        edit.setPlainText("```diff\n+added\n```\n+plain\n");
        edit.show();
        for (const ui::Appearance appearance : {ui::Appearance::Dark, ui::Appearance::Light}) {
            ui::applyTheme(appearance);
            QTRY_COMPARE(colorOfLine(edit, 2), ui::theme().success);
            QCOMPARE(colorOfLine(edit, 4), QColor());
        }
        QVERIFY(!edit.document()->isModified());
    }

    void colorsOnlyWhatIsInViewButKnowsWhatIsAbove()
    {
        ui::SourceEdit edit;
        edit.setLanguage("Markdown");
        edit.setPlainText("```diff\n" + QString("-removed\n").repeated(5000));
        edit.show();
        edit.goToLine(4000);
        QTRY_COMPARE(colorOfLine(edit, 4000), ui::theme().danger);
        QCOMPARE(colorOfLine(edit, 2000), QColor());
        QTextCursor(edit.document()).deleteChar();
        QTRY_COMPARE(colorOfLine(edit, 4000), QColor());
    }
};

MUSTER_TEST(SourceEditTest)

} // namespace muster::test

#include "sourceedittest.moc"
