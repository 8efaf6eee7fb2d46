// Times agents against a real sshd and real agents on loopback. Each line ends with its target; the exit
// status is 1 if one is missed.

#include "core/deployment/store/store.h"
#include "core/hosts/fleet/link.h"
#include "core/hosts/listener/enrolment.h"
#include "core/system/platform/process.h"
#include "core/targets/local/local_fleet.h"
#include "tests/cli/agents_support/hosted.h"

#include <csignal>
#include <cstdio>

#include <unistd.h>

const bool cyano::test::onWindows = false;

namespace {

using namespace cyano;
using namespace std::chrono_literals;
using agents::Stage;
using test::Hosted;

bool report(const char *what, double figure, const char *unit, double target)
{
    std::printf("%-62s %8.2f %-3s (under %.2f)%s\n", what, figure, unit, target,
                figure < target ? "" : " MISSED");
    std::fflush(stdout);
    return figure < target;
}

QString programFolder()
{
    return QFileInfo(test::programPath("cyano")).path();
}

double secondsUntil(const std::function<bool()> &condition)
{
    QElapsedTimer timer;
    timer.start();
    while (!condition()) {
        if (timer.hasExpired(300'000))
            qFatal("It did not happen.");
        std::ignore = runToEnd(delay(5ms));
    }
    return double(timer.nsecsElapsed()) / 1e9;
}

double secondsFor(const std::function<int()> &command)
{
    QElapsedTimer timer;
    timer.start();
    if (command() != 0)
        qFatal("A command failed.");
    return double(timer.nsecsElapsed()) / 1e9;
}

/// As the window sees a host.
class Watched
{
public:
    explicit Watched(Hosted &host)
    {
        qputenv("CYANO_HOME", host.project().home().toUtf8());
        m_watch = m_fleet->watch("demo");
    }
    agents::AgentStatus agent() const { return m_watch->agents().value(0); }

private:
    std::unique_ptr<targets::Fleet> m_fleet = targets::makeLocalFleet(programFolder());
    std::unique_ptr<targets::FleetWatch> m_watch;
};

bool install()
{
    double slowest = 0;
    for (int round = 0; round < 5; ++round) {
        Hosted host({.extra = "{install_timeout: 120}"});
        host.ssh().stop();
        const auto installing = host.beginInstall();
        secondsUntil([&] { return host.agent()["problem"].isTruthy(); });
        const Watched watched(host);
        host.ssh().start();
        slowest = std::max(slowest, secondsUntil([&] { return watched.agent().stage == Stage::Connected; }));
        test::Project::finish(*installing);
    }
    return report("From an open SSH port to a connected agent, slowest of 5", slowest, "s", 1);
}

bool operation()
{
    constexpr int operations = 100;
    constexpr int logins = 10;
    Hosted host({.config = "{max_workers: 1}", .rest = R"(
  part:
    type: cloudify.nodes.Root
    capabilities: {scalable: {properties: {default_instances: 100}}}
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces: {upkeep: {nothing: true.sh}})"});
    host.project().write("true.sh", "#!/bin/sh\ntrue\n");
    secondsFor([&] { return host.install().status; });
    const double ours =
        secondsFor([&] { return host.project().start("execute_operation", {"operation=nothing"}).status; });
    const double alone =
        secondsFor([&] { return host.project().start("execute_operation", {"operation=run"}).status; });

    // ssh refuses a key that is another user's.
    const QString key = test::writeFile(host.project().path("key"), host.ssh().key().toLatin1() + '\n');
    QFile::setPermissions(key, QFile::ReadOwner);
    double fresh = 0;
    for (int round = 0; round < logins; ++round) {
        fresh += secondsFor([&] {
            return QProcess::execute("ssh",
                                     {"-q", "-F", "none", "-i", key, "-p", QString::number(host.ssh().port()),
                                      "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null",
                                      "-o", "IdentityAgent=none", host.ssh().user() + "@127.0.0.1", "true"});
        });
    }
    std::printf("A whole execution of one operation, with its login, takes %.0f ms.\n", alone * 1000);
    return report("A trivial operation, one at a time, against `ssh host true`", ours * 1000 / operations,
                  "ms", fresh * 1000 / logins);
}

bool loss(const QByteArray &method)
{
    Hosted host({.method = method});
    secondsFor([&] { return host.install().status; });
    const Watched watched(host);
    secondsUntil([&] { return watched.agent().stage == Stage::Connected; });
    // Silence is the slowest way to be lost.
    QList<qint64> silenced = test::processesWith("HOME=" + host.home().toUtf8()).keys();
    if (method == "remote") {
        QProcess finder;
        finder.start("pgrep", {"-P", QString::number(::getpid()), "^sshd"});
        finder.waitForFinished();
        silenced = {finder.readAllStandardOutput().trimmed().toLongLong()};
        // The console holds a session, which a stopped sshd would not end.
        host.ssh().freezeConnections();
    }
    for (const qint64 pid : std::as_const(silenced)) {
        if (pid > 0)
            ::kill(pid_t(pid), SIGSTOP);
    }
    const double seconds = secondsUntil([&] { return watched.agent().stage == Stage::Lost; });
    return report(QByteArray("A silent host shows as lost: " + method).constData(), seconds, "s", 15);
}

QByteArray procFile(qint64 pid, const char *name)
{
    return test::readFile(QString("/proc/%1/%2").arg(QString::number(pid), QString::fromLatin1(name)));
}

double cpuSeconds(qint64 pid)
{
    const QByteArrayList fields = procFile(pid, "stat").split(')').last().split(' ');
    return (fields[12].toDouble() + fields[13].toDouble()) / double(::sysconf(_SC_CLK_TCK));
}

bool crowd()
{
    constexpr int machines = 200;
    const QTemporaryDir folder;
    qputenv("CYANO_HOME", folder.filePath("state").toUtf8());
    QDir().mkpath(store::folderOf({.key = "crowd"}));
    agents::Registry registry;
    const agents::Ticket ticket =
        *agents::standingTicket(registry, {.deploymentKey = "crowd",
                                           .owner = "module",
                                           .block = "many",
                                           .placement = {.name = "many", .service = "detach"}});
    secondsFor([&] { return !openTicket(registry, ticket, machines, 1h, programFolder()); });
    secondsFor([&] { return !runToEnd(agents::checkListener(ticket.dials, programFolder())); });
    const QString mark = "CYANO_TEST_HOST=" + folder.path();
    const QString command = agents::posixDialect().command("install", *dialBackFor(registry, ticket));
    for (int machine = 0; machine < machines; ++machine) {
        secondsFor([&] {
            return QProcess::execute("env", {"-i", "PATH=/usr/bin:/bin", mark,
                                             "HOME=" + folder.filePath(QString::number(machine)), "sh", "-c",
                                             command});
        });
    }
    const auto connected = [&] {
        return std::ranges::count(*registry.agents(), Stage::Connected, &agents::Record::stage);
    };
    secondsUntil([&] { return connected() == machines; });

    const qint64 listener = test::processesWith("CYANO_HOME=" + folder.filePath("state").toUtf8()).firstKey();
    const double before = cpuSeconds(listener);
    int dropped = 0;
    const double seconds = secondsFor([&] {
        for (int second = 0; second < 30; ++second) {
            ::sleep(1);
            dropped += machines - int(connected());
        }
        return 0;
    });
    const double share = (cpuSeconds(listener) - before) / seconds * 100;
    const QByteArray status = procFile(listener, "status");
    const double megabytes =
        status.mid(status.indexOf("VmHWM:") + 6).simplified().split(' ').first().toDouble() / 1024;
    std::ignore = platform::endMarkedProcesses({mark.toUtf8()});
    const bool isSmall = report("The listener of 200 agents: peak memory", megabytes, "MB", 100);
    const bool isIdle = report("The listener of 200 agents: share of a core", share, "%", 5);
    return report("The listener of 200 agents: times that one was not connected", dropped, "", 1) && isSmall
           && isIdle;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir home;
    test::writeFile(home.filePath(".ssh/config"), "IdentitiesOnly yes\n");
    qputenv("HOME", home.path().toUtf8());
    qunsetenv("CYANO_AGENT_ADDRESS");
    const std::array met = {install(), operation(), loss("remote"), loss("provided"), crowd()};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
