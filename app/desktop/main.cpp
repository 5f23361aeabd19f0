#include "core/files/paths.h"
#include "ui/kit/theme.h"
#include "ui/shell/projectview.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace muster;
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOption({u"theme"_s, u"light or dark"_s, u"NAME"_s});
    parser.process(application);
    ui::applyTheme(parser.value(u"theme"_s) == u"dark" ? ui::Appearance::Dark : ui::Appearance::Light);

    const QString path = resolvePath(parser.positionalArguments().value(0, u"."_s));
    QMenu projectMenu(u"Project"_s);
    QMenu settingsMenu(u"Settings"_s);
    ui::ProjectView view(findProject(path), &projectMenu, &settingsMenu);
    view.resize(1280, 800);
    view.open(path);
    view.show();
    return QApplication::exec();
}
