#include "core/hosts/listener/listener_address.h"
#include "tests/cli/agents_support/hosted.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace cyano::test {

using agents::ListenerAddress;

class AddressTest : public QObject
{
    Q_OBJECT

    static QString freePort()
    {
        QTcpServer finder;
        finder.setProxy(QNetworkProxy::NoProxy);
        finder.listen(QHostAddress::LocalHost);
        return QString::number(finder.serverPort());
    }

    static bool isFree(const QString &address, const QString &port)
    {
        QTcpServer trial;
        trial.setProxy(QNetworkProxy::NoProxy);
        return trial.listen(QHostAddress(address), port.toUShort());
    }

private slots:
    void onlyTheUserWidensIt_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *written, const char *expected) {
            QTest::newRow(written) << written << expected;
        };
        row("localhost:1", "127.0.0.1");
        row("203.0.113.77:1", "this machine does not have the address 203.0.113.77");
        row("203.0.113.77:1@127.0.0.2", "127.0.0.2");
        row("203.0.113.77:1@203.0.113.78", "this machine does not have the address 203.0.113.78");
        row("[2001:db8::77]:1@[::1]", "::1");
        row("cyano.example:1", "is a name");
        row("cyano.example:1@all", "every interface!");
        row("cyano.example:1@", "must be followed by");
        row("cyano.example:1@0.0.0.0", "must be followed by");
        row("cyano.example:1@eth0", "must be followed by");
    }

    void onlyTheUserWidensIt()
    {
        QFETCH(const QString, written);
        QFETCH(const QString, expected);
        const Result<ListenerAddress> address = ListenerAddress::parse(written);
        const Result<QHostAddress> local = address ? address->interface() : address.failure();
        if (local)
            QCOMPARE(*local == QHostAddress::Any ? "every interface!" : local->toString(), expected);
        else
            QVERIFY2(expected.contains(u' ') && local.error().contains(expected), qPrintable(local.error()));
    }

    void missingAddressStopsTheRunBeforeItBegins()
    {
        Hosted host({.method = "provided"});
        VERIFY_FAILS(host.project().run({"agents", "address", "cyano.example:5671"}),
                     "cyano.example:5671@all");
        const Ran set = host.project().run({"agents", "address", "203.0.113.77:5671"});
        VERIFY_EXIT(set, 0);
        QVERIFY(set.err.contains("does not have the address"));
        VERIFY_FAILS(host.project().install(), "does not have the address 203.0.113.77", "Nothing was run");
    }

    void agentMovesOnlyToAnAddressThatItReaches()
    {
        Hosted host({.method = "provided"});
        const Project &project = host.project();
        const QString port = freePort();
        VERIFY_EXIT(project.run({"agents", "address", "127.0.0.1:" + port}), 0);
        VERIFY_EXIT(host.install(), 0);
        QVERIFY(isFree("127.0.0.2", port));

        // Nothing forwards the first to the second.
        QVERIFY(project.run({"agents", "address", "127.0.0.2:" + port + "@127.0.0.3"})
                    .err.contains("cyano agents move"));
        VERIFY_FAILS(project.run({"agents", "move"}), "cannot reach 127.0.0.2");
        VERIFY_EXIT(project.run({"agents", "validate", "-d", "demo"}), 0);

        VERIFY_EXIT(
            project.run({"agents", "address", "127.0.0.2:" + port + "@127.0.0.3", "127.0.0.4:" + port}), 0);
        VERIFY_EXIT(project.run({"agents", "move", "-d", "demo"}), 0);
        QTRY_VERIFY_WITH_TIMEOUT(isFree("127.0.0.1", port), patience);
        QVERIFY(!project.run({"agents", "address"}).err.contains("cyano agents move"));
        VERIFY_EXIT(project.start("execute_operation", {"operation=upkeep.run"}), 0);
        QVERIFY(project.run({"agents", "logs", "-d", "demo"}).out.contains("Connected to 127.0.0.4:"));
        VERIFY_EXIT(host.uninstall(), 0);
        QVERIFY(host.agentFolder().isEmpty());
    }
};

CYANO_TEST(AddressTest)

} // namespace cyano::test

#include "address_test.moc"
