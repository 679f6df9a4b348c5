#include "tests/support/registry.h"

#include <QCoreApplication>

// Like the commands, these tests run with no GUI application.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return diorama::test::runRegisteredTests(QCoreApplication::arguments());
}
