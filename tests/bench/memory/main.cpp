// bench_memory [ROUNDS]
// In one window, each round opens a new blueprint, deploys it, watches the run to its end and closes both.
// The exit status is 1 if memory grows by 5% between the 20th round and the last.

#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/shop.h"
#include "tests/support/files.h"

#include <QApplication>

#include <unistd.h>

using namespace cyano::test;

namespace {

double residentMb()
{
    return readFile("/proc/self/statm").split(' ').value(1).toDouble() * double(getpagesize()) / (1 << 20);
}

bool openDeployAndClose(ConsoleUser &user, const QString &folder)
{
    user.window()->open(writeShop(folder));
    const QString id = QDir(folder).dirName();
    const bool ran = user.deploy() && eventually([&] { return user.deployment().deployment.id == id; })
                     && user.waitForRun(1) && user.logShows("succeeded");
    if (!ran)
        return false;
    user.console()->showOverview();
    return user.chooseMenu("View", "Design") && user.chooseMenu("File", "Close Blueprint")
           && eventually([&] { return !user.document(); });
}

} // namespace

int main(int argc, char *argv[])
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int rounds = QCoreApplication::arguments().value(1, "200").toInt();
    const FreshUser home;
    ConsoleUser user;
    double settled = 0;
    for (int round = 1; round <= rounds; ++round) {
        if (!openDeployAndClose(user, home.path(QString("shop-%1").arg(round))))
            qFatal("Round %d did not end", round);
        // Outside exec() nothing else does this.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (round == 20)
            settled = residentMb();
        if (round % 20 == 0)
            std::printf("after %3d blueprints and runs: %6.1f MB\n", round, residentMb());
        std::fflush(stdout);
    }
    const double growth = 100 * (residentMb() / settled - 1);
    std::printf("growth since the 20th: %.1f%% (under 5%%)\n", growth);
    return growth < 5 ? 0 : 1;
}
