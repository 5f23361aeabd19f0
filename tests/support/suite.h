#pragma once

#include "core/base/result.h"

#include <QFloat16> // Completes a type that QCOMPARE asks about for a Json, which converts to anything.
#include <QTest>

#include <functional>
#include <memory>

namespace muster::test {

bool registerSuite(const char *name, std::function<std::unique_ptr<QObject>()> create) noexcept;

/// Runs the suite that the first argument names, in any letter case, or all of them, in a throwaway home.
/// Further arguments go to Qt Test.
int runSuites(const QStringList &arguments);

template<typename T>
QByteArray errorOf(const Result<T> &result)
{
    return result ? QByteArray() : result.error().message.toUtf8();
}

} // namespace muster::test

/// Stands after a suite's class.
#define MUSTER_TEST(Suite)                                                                                             \
    const bool k##Suite##Registered = ::muster::test::registerSuite(#Suite, [] { return std::make_unique<Suite>(); });

/// Fails the test, with the message, unless `expression` is a Result with a value.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto &checked = (expression);                                                                            \
        QVERIFY2(checked.has_value(), ::muster::test::errorOf(checked).constData());                                   \
    } while (false)

/// Fails the test, showing `text`, unless it contains `part`.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString &whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qUtf8Printable(whole));                                                         \
    } while (false)
