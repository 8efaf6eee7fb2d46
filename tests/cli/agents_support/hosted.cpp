#include "tests/cli/agents_support/hosted.h"

#include "core/base/json.h"

#include <csignal>

namespace cyano::test {

namespace {

QString scriptName()
{
    return QString::fromLatin1(onWindows ? "app.ps1" : "app.sh");
}

Value laidOver(Value base, const QString &yaml)
{
    const Value more = yamlValue(yaml);
    for (const Entry &entry : more.map())
        base = base.with(entry.name, entry.value);
    return base;
}

QByteArray readIfThere(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QMap<qint64, QByteArray> processesWith(const QByteArray &variable)
{
    QMap<qint64, QByteArray> found;
    for (const QString &pid : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::NoSort)) {
        if (readIfThere("/proc/" + pid + "/environ").split('\0').contains(variable))
            found.insert(pid.toLongLong(), readIfThere("/proc/" + pid + "/cmdline").replace('\0', ' '));
    }
    return found;
}

void addMethods()
{
    QTest::addColumn<QByteArray>("method");
    QTest::newRow("remote") << QByteArray("remote");
    QTest::newRow("provided") << QByteArray("provided");
}

Hosted::Hosted(const Options &options) : m_method(options.method)
{
    Value config = ValueMap{{"install_method", m_method.constData()},
                            {"process_management", ValueMap{{"name", "detach"}}},
                            {"env", ValueMap{{"CYANO_PYTHON", "/usr/bin/python3"}}},
                            {"extra", yamlValue(options.extra)}};
    if (onWindows) {
        m_winRm = std::make_unique<WinRmServer>(options.serverOptions);
        config = config.with("user", m_winRm->user())
                     .with("port", m_winRm->port())
                     .with("password", yamlValue("{get_secret: password}"));
    } else {
        m_ssh = std::make_unique<SshServer>(options.serverOptions);
        config = config.with("user", m_ssh->user()).with("port", m_ssh->port()).with("key", m_ssh->keyPath());
    }
    const QByteArray operation = "{implementation: " + scriptName().toUtf8() + options.operation + '}';
    m_project = std::make_unique<Project>(
        "\n  vm:\n    type: cloudify.nodes.Compute\n    properties: {ip: 127.0.0.1, os_family: "
        + QByteArray(onWindows ? "windows" : "linux")
        + ", agent_config: " + toJson(laidOver(config, options.config)) + "}\n    " + options.vm + R"(
  app:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.contained_in, target: vm}]
    interfaces:
      cloudify.interfaces.lifecycle: {create: )"
        + operation + "}\n      upkeep: {run: " + operation + "}\n" + options.rest);
    m_project->environment.insert("CYANO_SECRET_password",
                                  onWindows ? m_winRm->password() : m_ssh->password());
    for (const char *name : {"CYANO_AGENT_ADDRESS", "SSH_AUTH_SOCK"})
        m_project->environment.remove(QString::fromLatin1(name));
    setScript("echo ran >> ~/trace", "Add-Content $HOME/trace ran");
}

Hosted::~Hosted()
{
    for (const qint64 pid : processesWith("CYANO_HOME=" + m_project->home().toUtf8()).keys())
        ::kill(pid_t(pid), SIGKILL);
}

QString Hosted::home(const QString &relative) const
{
    return QDir(onWindows ? m_winRm->home() : m_ssh->home()).filePath(relative);
}

void Hosted::setScript(const QByteArray &sh, const QByteArray &powerShell)
{
    m_project->write(scriptName(), onWindows ? powerShell : sh);
}

void Hosted::setWaitingScript()
{
    setScript(R"sh(ctx returns kept; echo before; echo $$ > ~/script-pid; echo ran >> ~/trace
until [ -e ~/go ]; do sleep 0.05; done
echo after; ctx instance runtime-properties done yes)sh",
              R"ps(ctx returns kept; 'before'; Set-Content $HOME/script-pid $PID; Add-Content $HOME/trace ran
while (-not (Test-Path $HOME/go)) { Start-Sleep -Milliseconds 100 }
'after'; ctx instance runtime-properties done yes)ps");
}

std::unique_ptr<QProcess> Hosted::beginInstall()
{
    std::unique_ptr<QProcess> install = m_project->launch(Project::installation);
    if (m_method != "provided")
        return install;
    static const QRegularExpression command(R"(((?:curl|powershell)\S* -.*)\n)");
    install->setReadChannel(QProcess::StandardError);
    QString line;
    while (line.isEmpty() && install->waitForReadyRead(patience))
        line = command.match(QString::fromUtf8(install->peek(100'000))).captured(1);
    if (const transport::RemoteOutput ran = runOnHost(line); ran.status != 0 || !ran.errors.isEmpty())
        qWarning("The installer said: %s", ran.errors.constData());
    return install;
}

transport::RemoteOutput Hosted::runOnHost(const QString &line, const QByteArray &input)
{
    const auto shell = runToEnd(onWindows ? transport::connectWinRm(m_winRm->login())
                                          : transport::connectSsh(m_ssh->login()));
    const auto ran = shell ? runToEnd((*shell)->run(line, input)) : shell.failure();
    return ran ? *ran : transport::RemoteOutput{.errors = ran.error().message.toUtf8()};
}

Value Hosted::agent() const
{
    return m_project->query({"agents", "list", "-d", "demo"}).list().value(0);
}

QString Hosted::agentFolder() const
{
    return QDir(home(".cyanotype")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).value(0).filePath();
}

qint64 Hosted::agentProcess() const
{
    return readIfThere(agentFolder() + "/pid").trimmed().toLongLong();
}

qint64 Hosted::listenerProcess() const
{
    const QMap<qint64, QByteArray> all = processesWith("CYANO_HOME=" + m_project->home().toUtf8());
    const auto found =
        std::ranges::find_if(all, [](const QByteArray &line) { return line.contains("serve-agents"); });
    return found == all.end() ? 0 : found.key();
}

QByteArrayList Hosted::hostProcesses() const
{
    QByteArrayList lines = processesWith("HOME=" + home().toUtf8()).values();
    lines.removeIf([](const QByteArray &line) { return line.contains("server.py"); });
    return lines;
}

} // namespace cyano::test
