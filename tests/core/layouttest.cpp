#include "core/files/read.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace muster::test {

class LayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderUsesOnlyThoseBeforeIt()
    {
        const QStringList order =
            QString("core/base core/files core/search core/markdown core/project core/claude core/team "
                    "core/tickets core/guard core/usage core/staffing "
                    "ui/kit ui/project ui/markdown ui/editor ui/plan ui/tickets ui/team ui/insights ui/wizard ui/shell "
                    "app/mcp app/cli app/desktop")
                .split(' ');
        const QDir source(MUSTER_SOURCE_DIR);
        const QRegularExpression include("#include .((?:core|ui|app)/[\\w/.]+)");
        QStringList faults;
        QSet<QString> seen;
        for (const char *top : {"core", "ui", "app"}) {
            for (QDirIterator files(source.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = source.relativeFilePath(files.next());
                const qsizetype place = order.indexOf(file.section('/', 0, 1));
                seen.insert(file.section('/', 0, 1));
                for (const QRegularExpressionMatch &match : include.globalMatch(readText(files.filePath()).value())) {
                    if (order.indexOf(match.captured(1).section('/', 0, 1)) > place)
                        faults.append(file + " uses " + match.captured(1));
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
        QCOMPARE(seen, QSet(order.begin(), order.end()));
    }
};

MUSTER_TEST(LayoutTest)

} // namespace muster::test

#include "layouttest.moc"
