#include "core/base/language.h"
#include "tests/ui/tour.h"
#include "ui/kit/theme.h"

#include <QApplication>

namespace muster::test {

/// `packaging/bootstrap screenshots` takes the pictures in docs/images.
class Screenshots : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setFont(QFont("Inter", 10)); }

    void forTheManual()
    {
        const QMap<ui::Appearance, QMap<QString, QString>> pictures = {
            {ui::Appearance::Light,
             {{"wizard-2", "wizard"}, {"place-0", "board"}, {"place-1", "team"}, {"dependencies", "dependencies"}}},
            {ui::Appearance::Dark, {{"ticket", "ticket"}}}};
        for (const ui::Appearance appearance : pictures.keys()) {
            ui::applyTheme(appearance);
            QMap<QString, QString> untaken = pictures[appearance];
            Tour({1280, 760}, [&](const QString &screen, QWidget &window) {
                if (const QString name = untaken.take(screen); !name.isEmpty())
                    QVERIFY(window.grab().save(MUSTER_SOURCE_DIR "/docs/images/" + name + ".png"));
            }).run();
            QVERIFY2(untaken.isEmpty(), qUtf8Printable("The tour never reached " + untaken.keys().join(", ")));
        }
    }

    /// For looking over a translation: every screen at the smallest size, into the folder that SCREENS names.
    void everyScreen()
    {
        const QDir folder(qEnvironmentVariable("SCREENS"));
        if (qEnvironmentVariableIsEmpty("SCREENS"))
            QSKIP("SCREENS names no folder");
        for (const QString &language : languages()) {
            installLanguage(language);
            Tour({1024, 700}, [&](const QString &screen, QWidget &window) {
                QVERIFY(window.grab().save(folder.filePath(language + '-' + screen + ".png")));
            }).run();
        }
    }
};

MUSTER_TEST(Screenshots)

} // namespace muster::test

#include "screenshots.moc"
