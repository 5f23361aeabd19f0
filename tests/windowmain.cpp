#include "tests/support/suite.h"
#include "ui/kit/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    // Not QT_QPA_PLATFORM itself, which many desktops set.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MUSTER_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    muster::ui::applyTheme(muster::ui::Appearance::Light);
    return muster::test::runSuites(QApplication::arguments());
}
