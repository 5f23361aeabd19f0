#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/files/platform.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace muster;
    platform::surviveFileSizeLimit();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"muster"_s);
    QApplication::setApplicationName(u"muster"_s);
    QApplication::setApplicationDisplayName(u"Muster"_s);
    QApplication::setApplicationVersion(u"" MUSTER_VERSION ""_s);
    QApplication::setDesktopFileName(u"org.muster.Muster"_s);
    installLanguage(ui::preferences::language());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({u"theme"_s, Tr::tr("For this run: light, dark or system."), u"NAME"_s});
    parser.addPositionalArgument(u"PATH"_s, Tr::tr("A project, a ticket's folder or a file in one."), u"[PATH]"_s);
    parser.process(application);
    ui::applyTheme(ui::appearanceNamed(parser.value(u"theme"_s)).value_or(ui::preferences::appearance()));

    ui::MainWindow window;
    window.open(parser.positionalArguments().value(0));

    window.show();
    return QApplication::exec();
}
