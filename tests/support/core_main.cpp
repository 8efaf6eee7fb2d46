#include "tests/support/testing.h"

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return cyano::test::runTests(QCoreApplication::arguments());
}
