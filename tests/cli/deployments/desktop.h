#pragma once

#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// A session bus of its own, with a real gnome-keyring on it once that is started.
class Desktop
{
public:
    Desktop()
    {
        const QString configuration =
            writeFile(m_home.filePath("bus.conf"),
                      "<busconfig><type>session</type><listen>unix:path=" + m_home.filePath("bus").toUtf8()
                          + R"(</listen><policy context="default"><allow send_destination="*"/>
            <allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
        m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", configuration});
        m_bus.waitForReadyRead(patience);
        m_address = QString::fromUtf8(m_bus.readLine().trimmed());
    }

    ~Desktop()
    {
        stop(m_keyring);
        stop(m_bus);
    }

    const QString &address() const { return m_address; }

    bool startKeyring(bool unlocked)
    {
        stop(m_keyring);
        QProcessEnvironment environment;
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", m_address);
        m_keyring.setProcessEnvironment(environment);
        m_keyring.start("gnome-keyring-daemon", QStringList{"--foreground", "--components=secrets"}
                                                    + QStringList(unlocked ? 1 : 0, "--unlock"));
        m_keyring.write("test");
        m_keyring.closeWriteChannel();
        const auto answers = [&] {
            QProcess probe;
            probe.start("dbus-send", {"--bus=" + m_address, "--print-reply", "--dest=org.freedesktop.secrets",
                                      "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.ReadAlias",
                                      "string:default"});
            return probe.waitForFinished(patience) && probe.readAll().contains("collection/login");
        };
        return QTest::qWaitFor(answers, patience);
    }

private:
    static void stop(QProcess &process)
    {
        process.terminate();
        process.waitForFinished(patience);
    }

    QTemporaryDir m_home;
    QProcess m_bus;
    QProcess m_keyring;
    QString m_address;
};

} // namespace cyano::test
