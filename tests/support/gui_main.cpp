#include "tests/support/testing.h"

#include <QApplication>
#include <QThreadPool>

int main(int argc, char *argv[])
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const int status = cyano::test::runTests(QCoreApplication::arguments());
    QThreadPool::globalInstance()->waitForDone();
    return status;
}
