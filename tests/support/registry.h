#pragma once

#include <QTest>

#include <memory>

namespace diorama::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, TestFactory make);

/// `PROGRAM [NAME_test [QT TEST OPTIONS...]]` runs the classes of one file, or else of all. Returns the exit code.
int runRegisteredTests(QStringList arguments);

} // namespace diorama::test

/// Goes after a Qt Test class, in a file called NAME_test.cpp that ends by including NAME_test.moc.
#define DIORAMA_TEST(Class)                                                                                       \
    [[maybe_unused]] static const bool isRegistered##Class = ::diorama::test::registerTest(                       \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
