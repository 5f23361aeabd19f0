// usage: fault-saver FILE [TEXT]
// Opens FILE as the editor does. With TEXT it types that at the top and saves; without, it prints what it shows.

#include "ui/editor/filebuffer.h"

#include <QApplication>
#include <QDir>
#include <QTextStream>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    muster::ui::SourceEdit view;
    muster::ui::FileBuffer buffer(QDir::currentPath(), QDir::current().filePath(arguments.value(1)), view);
    buffer.finishLoading();
    // Takes in what an earlier run left unsaved.
    muster::ui::writeThread().waitForDone();
    QApplication::sendPostedEvents();
    if (arguments.size() < 3) {
        QTextStream(stdout) << buffer.text();
        return 0;
    }
    QTextCursor(view.document()).insertText(arguments[2]);
    QObject::connect(&buffer, &muster::ui::FileBuffer::saved, &buffer, [] { QApplication::exit(0); });
    QObject::connect(&buffer, &muster::ui::FileBuffer::saveFailed, &buffer, [] { QApplication::exit(2); });
    QTimer::singleShot(0, &buffer, &muster::ui::FileBuffer::save);
    return QApplication::exec();
}
