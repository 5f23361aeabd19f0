#include "tests/support/suite.h"
#include "ui/kit/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    muster::ui::applyTheme(muster::ui::Appearance::Light);
    return muster::test::runSuites(QApplication::arguments());
}
