#include "core/base/home.h"
#include "core/hosts/listener/machine_guard.h"
#include "tests/cli/agents_support/hosted.h"

namespace cyano::test {

using namespace agents;

/// A credential serves one machine, however many have a copy of it.
class BindingTest : public QObject
{
    Q_OBJECT

    using Verdict = MachineGuard::Verdict;
    static constexpr char original[] = "boot=1 board=a system=s nic=m1 nic=m2 name=web";

    /// Has this process use another state folder for a while.
    static auto useHome(const QString &folder)
    {
        const QByteArray before = qgetenv("CYANO_HOME");
        qputenv("CYANO_HOME", folder.toUtf8());
        return qScopeGuard([before] { qputenv("CYANO_HOME", before); });
    }

    Record record() const { return m_registry->find(m_id)->value(); }

    Verdict poll(const QByteArray &header, const QString &address = "192.0.2.10", bool isPolling = true) const
    {
        return *m_guard->judge(
            record(),
            {MachineMarks::fromHeader(header), {MachineMarks::nameInHeader(header), address}, isPolling});
    }

    std::unique_ptr<Registry> m_registry;
    std::unique_ptr<MachineGuard> m_guard;
    qint64 m_id = 0;

private slots:
    void init()
    {
        m_registry = std::make_unique<Registry>();
        m_guard = std::make_unique<MachineGuard>(*m_registry);
        Record blank;
        blank.deploymentKey = "binding";
        blank.instanceId = "vm";
        blank.method = "provided";
        m_id = m_registry->ensure(blank)->id;
        QVERIFY(m_registry->bind(m_id, MachineMarks::fromHeader(original), "192.0.2.10"));
    }

    void cleanup() { QVERIFY(m_registry->forget("binding")); }

    void firstCallIsJudged_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<Verdict>("verdict");
        const auto row = [](const char *name, const QByteArray &header, Verdict verdict) {
            QTest::newRow(name) << header << verdict;
        };
        row("restarted agent", original, Verdict::Admit);
        row("renamed", "boot=1 board=A system=s nic=M2 nic=m1 name=db", Verdict::Admit);
        row("card added and removed", "boot=1 board=a system=s nic=m2 nic=m3", Verdict::Admit);
        row("board unreadable", "boot=1 system=s nic=m1", Verdict::Admit);
        row("all cards replaced", "boot=1 board=a system=s nic=m3", Verdict::Wait);
        row("rebooted", "boot=2 board=a system=s nic=m1 nic=m2", Verdict::Wait);
        row("copy", "boot=2 board=b system=t nic=m3", Verdict::Refuse);
        row("copy with the machine id", "boot=2 system=s nic=m3", Verdict::Refuse);
        row("copy with the cards", "boot=2 board=b system=s nic=m1", Verdict::Refuse);
        row("copy before its card is up", "boot=2 system=s", Verdict::Refuse);
        row("copy of version 1", "", Verdict::Refuse);
    }

    void firstCallIsJudged()
    {
        QFETCH(const QByteArray, header);
        QFETCH(const Verdict, verdict);
        // A new guard would take a silence of its own length for the end of a boot.
        m_guard = std::make_unique<MachineGuard>(*m_registry);
        QCOMPARE(poll(header, "192.0.2.11"), verdict);
        QCOMPARE(record().refused.size(), verdict == Verdict::Refuse ? 1 : 0);
        QCOMPARE(record().address, verdict == Verdict::Admit ? "192.0.2.11" : "192.0.2.10");
    }

    void rebootIsAdmittedOnceTheEarlierBootIsSilent()
    {
        const QByteArray rebooted = "boot=2 board=a system=s nic=m1";
        QCOMPARE(poll(rebooted, "192.0.2.11", false), Verdict::Wait);
        QTRY_COMPARE_WITH_TIMEOUT(poll(rebooted, "192.0.2.11"), Verdict::Admit, patience);
        QCOMPARE(record().marks, MachineMarks::fromHeader(rebooted));
        QVERIFY(record().refused.isEmpty());
    }

    void exactCopyIsRefusedWhileTheOriginalIsHeard()
    {
        const QByteArray twin = "boot=2 board=a system=s nic=m1 nic=m2 name=twin";
        QTRY_VERIFY_WITH_TIMEOUT(
            poll(original) == Verdict::Admit && poll(twin, "192.0.2.11") == Verdict::Refuse, patience);
        QCOMPARE(record().refused, QList<RefusedMachine>({{"twin", "192.0.2.11"}}));
        m_guard = std::make_unique<MachineGuard>(*m_registry);
        QCOMPARE(poll(twin, "192.0.2.12", false), Verdict::Refuse);

        QVERIFY(!m_registry->acceptMachine(m_id, "192.0.2.99"));
        QVERIFY(m_registry->acceptMachine(m_id, "192.0.2.11"));
        QVERIFY(record().refused.isEmpty());
        QCOMPARE(poll(twin, "192.0.2.11"), Verdict::Admit);
        QCOMPARE(poll(original), Verdict::Refuse);
    }

    void agentOfVersion1IsKnownByItsAddress()
    {
        QVERIFY(m_registry->bind(m_id, {}, "192.0.2.10"));
        QTRY_VERIFY_WITH_TIMEOUT(poll("") == Verdict::Admit && poll("", "192.0.2.11") == Verdict::Refuse,
                                 patience);
        QCOMPARE(poll(original), Verdict::Admit);
        QCOMPARE(record().marks, MachineMarks::fromHeader(original));
        // Its jobs go on, and its copy's do not.
        QCOMPARE(poll("", "192.0.2.10", false), Verdict::Admit);
        QCOMPARE(poll("", "192.0.2.11", false), Verdict::Refuse);
    }

    /// The file is a release's, without the listener's private key.
    void databaseOfVersion1OpensWhole()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("agents.db"), readFile(sourcePath("tests/cli/agents/version-1/agents.db")));
        const auto restore = useHome(folder.path());
        for (int opening = 0; opening < 2; ++opening) {
            Registry registry;
            const Record agent =
                registry.findByCredential("5d0a05f4e5f9476f4981aaaeefe15bd42d42c4cba830fec25e850ebffc9675a9")
                    ->value();
            QCOMPARE(QStringList({agent.instanceId, agent.method, agent.address, agent.version, agent.dials,
                                  agent.hostName}),
                     QStringList({"vm_bue24j", "provided", "127.0.0.1", "1", "127.0.0.1:15671", "vm"}));
            QVERIFY(agent.stage == Stage::Connected && agent.marks.isEmpty() && !agent.isRejected);
            QCOMPARE(registry.ticket(agent.deploymentKey, agent.owner, {})->value().placement.name,
                     "vm_bue24j-9ed3c50a");
            QCOMPARE(*registry.setting("address"), "127.0.0.1:15671");
            QVERIFY(registry.setHeard(agent.id, "1 Linux\tuser\t/home/zoë/a b"));
            QVERIFY(registry.setHeard(agent.id, "1 Linux"));
            QCOMPARE(registry.find(agent.id)->value().service, "user");
            QCOMPARE(registry.find(agent.id)->value().folder, "/home/zoë/a b");
        }
    }

    void agentOfVersion1BecomesBound()
    {
        Hosted host({.method = "provided"});
        VERIFY_EXIT(host.install(), 0);
        const QString script = host.agentFolder() + "/agent.sh";
        QCOMPARE(host.runOnHost("sh " + script + " stop && cat > " + script + " && sh " + script + " prepare",
                                readFile(sourcePath("tests/cli/agents/version-1/agent.sh")))
                     .status,
                 0);
        const auto restore = useHome(host.project().home());
        Registry registry;
        const qint64 id = registry.agents()->first().id;
        QVERIFY(registry.bind(id, {}, "127.0.0.1"));
        QCOMPARE(host.runOnHost("sh " + script + " start").status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!registry.find(id)->value().marks.isEmpty(), patience);
        VERIFY_EXIT(host.project().start("execute_operation", {"operation=upkeep.run"}), 0);
        QCOMPARE(readFile(host.home("trace")), "ran\nran\n");
    }

    void copyIsReportedAndCanBeAccepted()
    {
        Hosted host({.method = "provided"});
        host.setScript("pwd > ~/trace", {});
        VERIFY_EXIT(host.install(), 0);
        const Project &project = host.project();
        VERIFY_FAILS(project.run({"agents", "accept", "-d", "demo"}), "No other machine");
        // The copy believes that it has booted by itself.
        QCOMPARE(
            host.runOnHost(
                    "cp -R " + host.agentFolder()
                    + " copy && echo other > boot && "
                      "sed -i \"s|/proc/sys/kernel/random/boot_id|$HOME/boot|\" copy/agent.sh && sh ~/copy/agent.sh start")
                .status,
            0);
        QTRY_COMPARE_WITH_TIMEOUT(host.agent()["refused_machines"].list().size(), 1, patience);
        QVERIFY(project.run({"agents", "list"}).err.contains("cyano agents accept"));
        const Ran ran = project.start("execute_operation", {"operation=upkeep.run"});
        VERIFY_EXIT(ran, 0);
        QVERIFY(project.log().contains("Another machine has this agent's credential"));
        QVERIFY(readFile(host.home("trace")).contains("/.cyanotype/"));

        VERIFY_EXIT(project.run({"agents", "accept", "-d", "demo"}), 0);
        VERIFY_EXIT(project.start("execute_operation", {"operation=upkeep.run"}), 0);
        QVERIFY(readFile(host.home("trace")).contains("/copy/"));
    }
};

CYANO_TEST(BindingTest)

} // namespace cyano::test

#include "binding_test.moc"
