#include "core/hosts/registry/config.h"

#include "core/base/home.h"
#include "core/blueprint/dsl/functions.h"
#include "core/hosts/registry/made_hosts.h"

#include <QRegularExpression>
#include <QUrl>

namespace cyano::agents {

namespace {

bool isGiven(const Value &value)
{
    return !value.isNull() && !(value.isString() && value.string().isEmpty());
}

QString textOf(const Value &value)
{
    return value.isNull() ? QString() : value.toPythonString();
}

/// Takes the settings from a map that has them under either name.
void overlay(Value &settings, const Value &holder)
{
    for (const Value &layer : {holder["agent_config"], holder["cloudify_agent"]}) {
        for (const Value &part : {layer, layer["extra"]}) {
            for (const Entry &entry : part.map()) {
                if (isGiven(entry.value))
                    settings = settings.with(entry.name == u"remote_execution_port" ? "port" : entry.name,
                                             entry.value);
            }
        }
    }
}

const dsl::Operation *installOperation(const dsl::Node &host)
{
    for (const char *name : {"worker_installer.install", "cloudify_agent.create"}) {
        const dsl::Operation *operation =
            host.operations.find("cloudify.interfaces." + QString::fromLatin1(name));
        if (operation && operation->isImplemented())
            return operation;
    }
    return nullptr;
}

Value onlySettings(const Value &holder)
{
    return ValueMap{{"agent_config", holder["agent_config"]}, {"cloudify_agent", holder["cloudify_agent"]}};
}

/// Whether a port is given by more than the default of the node's type, which must not hide the one in the
/// user's SSH configuration. `others` hold the other layers of settings.
bool isPortGiven(const dsl::Node &host, const ValueList &others)
{
    const Value &written = host.definition["properties"];
    Value settings = ValueMap();
    for (const Value &holder : ValueList{written} + others)
        overlay(settings, holder);
    return settings.contains("port") || dsl::asFunctionCall(written["agent_config"])
           || dsl::asFunctionCall(written["cloudify_agent"]);
}

void fill(transport::Login &login, const Value &settings)
{
    login.port = textOf(settings["port"]).toInt();
    login.user = textOf(settings["user"]);
    login.password = textOf(settings["password"]);
}

transport::SshLogin sshLoginOf(const Value &settings)
{
    transport::SshLogin login;
    fill(login, settings);
    login.key = textOf(settings["key"]);
    login.passphrase = textOf(settings["passphrase"]);
    login.useAgent = settings["use_ssh_agent"].isTruthy();
    return login;
}

} // namespace

Value writtenSettings(const dsl::Node &host)
{
    Value settings = ValueMap();
    overlay(settings, host.properties);
    if (const dsl::Operation *install = installOperation(host))
        overlay(settings, install->inputs);
    return settings;
}

bool isWindowsHost(const dsl::Node &host)
{
    const dsl::Operation *install = installOperation(host);
    return writtenSettings(host)["windows"].toBool(
        host.properties["os_family"].string().compare(u"windows", Qt::CaseInsensitive) == 0
        || (install
            && QString(install->plugin + install->implementation).contains(u"windows_agent_installer")));
}

QString agentName(const QString &wanted, const QString &deploymentKey)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_.-]");
    return QString(wanted).replace(unsafe, "_").left(60) + u'-' + deploymentKey.right(8);
}

Result<AgentConfig> AgentConfig::read(const engine::Deployed &deployment, const model::Instance &host,
                                      engine::Evaluator &evaluator, const Value &inputs)
{
    const dsl::Node &node = deployment.topology.nodeOf(host);
    const dsl::Operation *install = installOperation(node);
    const Result<Value> runtime = evaluator.unseal(host.runtimeProperties);
    const Result<Value> written =
        evaluator.evaluate(ValueList{onlySettings(node.properties)
                                         .with("ip", node.properties["ip"])
                                         .with("password", node.properties["password"]),
                                     onlySettings(install ? Value(install->inputs) : Value())},
                           {host.id});
    if (!runtime || !written)
        return runtime ? written.failure() : runtime.failure();
    const Value &properties = written->list().first();

    Value settings = ValueMap();
    for (const Value &holder : {properties, *runtime, written->list().last(), inputs})
        overlay(settings, holder);
    for (const Value &password : {properties["password"], (*runtime)["password"]}) {
        if (isGiven(password))
            settings = settings.with("password", password);
    }

    if (textOf(settings["port"]) == u"22" && !isPortGiven(node, {*runtime, written->list().last(), inputs}))
        settings = settings.with("port", 0);

    AgentConfig config{deployment.record.key, host.id, workflow::agentInstallMethod(node), {}, settings};
    // This machine is seldom on the hosts' private network, unless it goes through one that is.
    const Value publicAddress = settings["jump_host"].isTruthy() ? Value() : (*runtime)["public_ip_address"];
    for (const Value &address : {properties["ip"], (*runtime)["ip"], publicAddress, settings["ip"]}) {
        if (address.isString() && isGiven(address))
            config.address = address.string();
    }
    config.isStanding = !config.address.isEmpty()
                        && (config.address == node.properties["ip"].string()
                            || config.address == writtenSettings(node)["ip"].string());
    const bool isFromSecret =
        node.properties["ip"].contains("get_secret") && config.address == properties["ip"].string();
    config.isMade =
        !isFromSecret
        && ((isMadeByDeployment(deployment, host, evaluator) && !isSpelledOut(deployment, config.address))
            || isMadeAddress(deployment, config.address, evaluator));
    if (const auto jump = config.sshLogin().jump)
        config.isJumpHostMade = isMadeAddress(deployment, jump->host, evaluator);
    const QString name = textOf(settings["service_name"]);
    config.placement = {isWindowsHost(node),
                        agentName(name.isEmpty() ? host.id : name, deployment.record.key),
                        textOf(settings["basedir"]), textOf(settings["user"]),
                        textOf(settings["process_management"]["name"])};
    return config;
}

Record AgentConfig::blankRecord() const
{
    Record record;
    record.deploymentKey = deploymentKey;
    record.instanceId = instanceId;
    record.method = method;
    record.isWindows = placement.isWindows;
    return record;
}

bool AgentConfig::hasLogin() const
{
    return !address.isEmpty() && settings.contains("user")
           && (!dialsBack() || settings.contains("key") || settings.contains("password")
               || settings["use_ssh_agent"].isTruthy());
}

transport::SshLogin AgentConfig::sshLogin() const
{
    transport::SshLogin login = sshLoginOf(settings);
    login.host = address;
    login.isMadeByDeployment = isMade;
    if (const Value &given = settings["jump_host"]; given.isTruthy()) {
        const QUrl url("ssh://" + given.string());
        Value own = given.isMap() ? given : Value(ValueMap{{"host", url.host()}, {"port", url.port(0)}});
        if (!url.userName().isEmpty())
            own = own.with("user", url.userName());
        // The host's password is not shown to another.
        const bool hasCredentials = own.contains("key") || own.contains("password");
        for (const char *shared : {"key", "passphrase", "use_ssh_agent"}) {
            if (!hasCredentials && !own.contains(QString::fromLatin1(shared)))
                own = own.with(QString::fromLatin1(shared), settings[QString::fromLatin1(shared)]);
        }
        auto jump = std::make_shared<transport::SshLogin>(
            sshLoginOf(own.contains("user") ? own : own.with("user", login.user)));
        jump->host = textOf(own["host"]);
        jump->isMadeByDeployment = isJumpHostMade;
        login.jump = std::move(jump);
    }
    return login;
}

transport::WinRmLogin AgentConfig::winRmLogin() const
{
    using Method = transport::WinRmLogin::Method;
    transport::WinRmLogin login;
    fill(login, settings);
    login.host = address;
    login.https =
        settings.contains("protocol") ? textOf(settings["protocol"]) == u"https" : login.port == 5986;
    // 22 is the default of every compute node, whatever its system.
    if (login.port == 22 || login.port == 0)
        login.port = login.https ? 5986 : 5985;
    // cloudbase-init opens only HTTPS.
    if (login.port == 5985 && !settings.contains("protocol"))
        login.securePort = 5986;
    login.triesFolder = homePath() + "/rejected-logins";
    if (const QString path = textOf(settings["uri"]); !path.isEmpty())
        login.path = path.startsWith(u'/') ? path : QString(u'/' + path);
    const QString scheme = textOf(settings["transport"]);
    login.method = scheme == u"ntlm" ? Method::Ntlm : scheme == u"basic" ? Method::Basic : Method::Automatic;
    return login;
}

QString AgentConfig::endpoint() const
{
    if (!placement.isWindows)
        return sshLogin().endpoint();
    // Only HTTPS has a certificate to keep.
    transport::WinRmLogin login = winRmLogin();
    login.port = login.securePort == 0 ? login.port : login.securePort;
    return login.endpoint();
}

std::chrono::milliseconds AgentConfig::duration(const QString &name, int otherwise) const
{
    const double seconds = textOf(settings[name]).toDouble();
    return std::chrono::milliseconds(qint64(1000 * (seconds > 0 ? std::min(seconds, 1e6) : otherwise)));
}

int AgentConfig::maxWorkers() const
{
    const int given = textOf(settings["max_workers"]).toInt();
    return given > 0 ? given : 5;
}

} // namespace cyano::agents
