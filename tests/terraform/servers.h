#pragma once

#include "core/base/json.h"
#include "core/plugins/terraform/formats/state.h"
#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// One of this folder's Python servers.
class PythonServer
{
public:
    PythonServer(const QString &script, const QString &argument)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("/usr/bin/python3", {"-B", sourcePath("tests/terraform/" + script), argument});
        while (!m_process.canReadLine() && m_process.waitForReadyRead(patience)) {
        }
        m_port = m_process.readLine().trimmed();
    }

    ~PythonServer()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    QByteArray port() const { return m_port; }

private:
    QProcess m_process;
    QByteArray m_port;
};

/// See backends.py.
class Backends
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    QByteArray url(const QByteArray &path) const { return "http://127.0.0.1:" + m_server.port() + path; }

    /// The value of `backend`. `more` continues its options.
    QByteArray http(const QByteArray &name, const QByteArray &more = {}) const
    {
        const QByteArray address = '\'' + url("/state/" + name) + '\'';
        return "{name: http, options: {retry_max: 0, address: " + address + ", lock_address: " + address
               + ", unlock_address: " + address + more + "}}";
    }

    QStringList listed(const QString &name) const
    {
        const Result<Value> state = QFileInfo::exists(path(name)) ? fromJson(readFile(path(name))) : Value();
        return terraform::managedObjects((*state)["resources"]).names();
    }

private:
    QTemporaryDir m_folder;
    PythonServer m_server{"backends.py", m_folder.path()};
};

} // namespace cyano::test
