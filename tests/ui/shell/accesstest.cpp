#include "core/base/language.h"
#include "tests/ui/tour.h"
#include "ui/kit/taborder.h"

#include <QAccessible>
#include <QFontDatabase>
#include <QScrollArea>
#include <QScrollBar>

namespace muster::test {

/// Every screen, in every language, in the smallest window that Muster supports.
class AccessTest : public QObject
{
    Q_OBJECT

    static QString describe(QWidget *widget)
    {
        return QString("%1 \"%2\" in %3")
            .arg(widget->metaObject()->className(), widget->property("text").toString().left(40),
                 widget->parentWidget()->metaObject()->className());
    }

    static bool hasName(QWidget *control)
    {
        // A combo box and a tab bar announce their current entry, which says nothing of what they are for.
        const auto *button = qobject_cast<QAbstractButton *>(control);
        return !control->accessibleName().isEmpty() || (button && !button->text().isEmpty());
    }

    static bool isClipped(QWidget *widget)
    {
        if (const auto *area = qobject_cast<QScrollArea *>(widget))
            return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff
                   && area->horizontalScrollBar()->maximum() > 0;
        if (const auto *label = qobject_cast<QLabel *>(widget); label && label->wordWrap())
            return !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height();
        const bool showsText = qobject_cast<QLabel *>(widget) || qobject_cast<QAbstractButton *>(widget);
        return showsText && !widget->property("text").toString().isEmpty()
               && widget->width() < widget->minimumSizeHint().width();
    }

private slots:
    void cleanup() { installLanguage(kSourceLanguage); }

    void screensAreNamedAndFit_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : languages())
            QTest::newRow(qPrintable(code)) << code;
    }

    void screensAreNamedAndFit()
    {
        QFETCH(QString, language);
        installLanguage(language);
        QVERIFY2(language != "ja" || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty(),
                 "Without a Japanese font, such as fonts-noto-cjk, this would measure empty boxes.");
        constexpr QSize smallest(1024, 700);
        QStringList faults;
        int screens = 0;
        Tour(smallest, [&](const QString &screen, QWidget &window) {
            ++screens;
            if (window.size() != smallest)
                faults << QString("%1: needs %2x%3").arg(screen).arg(window.width()).arg(window.height());
            for (QWidget *control : ui::tabStops(&window)) {
                if (!hasName(control))
                    faults << screen + ": no name on " + describe(control);
            }
            for (QWidget *widget : window.findChildren<QWidget *>()) {
                if (widget->isVisible() && isClipped(widget))
                    faults << screen + ": clipped " + describe(widget);
            }
        }).run();
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
        QVERIFY(screens > 15);
    }

    void tabFollowsTheLayout()
    {
        const Sandbox box;
        box.staff("{\"kind\": \"service\"}");
        ui::MainWindow window;
        window.open(box.root());
        window.show();
        emit window.projectView()->project().wizardRequested();
        QWizard *wizard = window.wizardView()->wizard();
        QTRY_VERIFY_WITH_TIMEOUT(wizard->currentPage()->isComplete(), 60'000);
        wizard->next();
        wizard->next();
        QTest::qWait(0);

        QStringList reached;
        for (int presses = 0; presses < 5; ++presses) {
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
            reached << QAccessible::queryAccessibleInterface(window.focusWidget())->text(QAccessible::Name);
        }
        QCOMPARE(reached.value(0), "backend-developer");
        QCOMPARE(reached.value(2), "db-engineer");
    }
};

MUSTER_TEST(AccessTest)

} // namespace muster::test

#include "accesstest.moc"
