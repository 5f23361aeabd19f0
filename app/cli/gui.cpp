#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/files/paths.h"

#include <QFileInfo>
#include <QProcess>

namespace muster::cli {
namespace {

Result<Exit> runGui(const Invocation &invocation)
{
    const QString path = invocation.arguments.value(0, invocation.project.root());
    if (existingCopyOf(path).isEmpty())
        return fail(Tr::tr("%1: no such file").arg(path), Error::NotFound);

    QProcess window;
    window.setProgram(siblingProgram(u"muster-gui"_s));
    window.setArguments({QFileInfo(path).absoluteFilePath()});
    // So that a script which reads this command's output does not wait for the window to close.
    window.setStandardInputFile(QProcess::nullDevice());
    window.setStandardOutputFile(QProcess::nullDevice());
    if (!window.startDetached())
        return fail(Tr::tr("cannot start %1: %2").arg(window.program(), window.errorString()), Error::System);
    return Fine;
}

} // namespace

Command guiCommand()
{
    return {.name = u"gui"_s,
            .arguments = {u"[PATH]"_s},
            .help = Tr::tr("Open the window on a project, a ticket or one of its files"),
            .run = runGui};
}

} // namespace muster::cli
