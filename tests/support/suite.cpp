#include "tests/support/suite.h"

#include "core/base/language.h"
#include "tests/support/sandbox.h"

#include <map>

namespace muster::test {
namespace {

auto &suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char *name, std::function<std::unique_ptr<QObject>()> create) noexcept
{
    return suites().emplace(QString(name).toLower(), std::move(create)).second;
}

int runSuites(const QStringList &arguments)
{
    const Sandbox sandbox;
    installLanguage(kSourceLanguage);
    QStringList forQtTest = arguments;
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = named ? forQtTest.takeAt(1).toLower() : QString();
    if (named && !suites().contains(wanted)) {
        qCritical() << "No such suite:" << wanted;
        return 1;
    }
    bool failed = false;
    for (const auto &[name, create] : suites()) {
        if (!named || name == wanted)
            failed |= QTest::qExec(create().get(), forQtTest) != 0;
    }
    return failed ? 1 : 0;
}

} // namespace muster::test
