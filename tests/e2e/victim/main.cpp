// crash_victim FILE
// A window with unsaved edits, for the recovery tests to kill.

#include "tests/e2e/session/session.h"

#include <QApplication>
#include <QTimer>

using namespace cyano;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const test::Session session(QCoreApplication::arguments().mid(1));
    session.document()->run(
        {.arrange = [](layout::Arrangement &positions) { positions.placed["first"] = {{}, {96, 48}}; }});
    if (!session.appendToSource("# precious"))
        return 1;
    QTimer::singleShot(test::patienceMs, &application, [] { QCoreApplication::exit(1); });
    return QApplication::exec();
}
