#include "core/plugins/fabric/fabric_login.h"

#include "core/base/tr.h"
#include "core/hosts/registry/config.h"
#include "core/hosts/registry/made_hosts.h"

namespace cyano::plugins::fabric {

using transport::SshLogin;

namespace {

QString firstOf(const ValueList &values)
{
    for (const Value &value : values) {
        if (value.isTruthy())
            return textOf(value.list().value(0, value));
    }
    return {};
}

/// Puts what the settings give in place of what the login has.
void apply(SshLogin &login, const Value &settings)
{
    const Value &more = settings["connect_kwargs"];
    const QString key =
        firstOf({more["pkey"], settings["key"], more["key_filename"], settings["key_filename"]});
    const QString password = firstOf({more["password"], settings["password"]});
    const QString passphrase = firstOf({more["passphrase"], settings["passphrase"]});
    if (!key.isEmpty() || !password.isEmpty()) {
        login.key = key;
        login.password = password;
        // Fabric tries the password as the passphrase.
        login.passphrase = passphrase.isEmpty() ? password : passphrase;
        login.useAgent = more["allow_agent"].isTruthy();
    }
    if (settings["user"].isTruthy())
        login.user = textOf(settings["user"]);
    if (settings["port"].isTruthy())
        login.port = textOf(settings["port"]).toInt() ? textOf(settings["port"]).toInt() : -1;
    if (const double seconds =
            firstOf({settings["connect_timeout"], settings["timeouts"]["connect"], settings["timeout"]})
                .toDouble();
        seconds > 0)
        login.timeout = std::chrono::milliseconds(qint64(1000 * std::min(seconds, 3600.0)));

    // user@host:port, where the user may have an @ of its own, and an IPv6 address needs no brackets.
    const QString address = firstOf({settings["host_string"], settings["host"]}).trimmed();
    const QString place = address.section(u'@', -1);
    const bool hasPort = place.startsWith(u'[') ? place.contains("]:") : place.count(u':') == 1;
    if (address.contains(u'@'))
        login.user = address.section(u'@', 0, -2);
    if (hasPort)
        login.port = place.section(u':', -1).toInt() ? place.section(u':', -1).toInt() : -1;
    if (!place.isEmpty())
        login.host = place.section(u':', 0, hasPort ? -2 : -1).remove(u'[').remove(u']');
}

} // namespace

QString textOf(const Value &value)
{
    return value.isNull() ? QString() : value.toPythonString();
}

Result<SshLogin> loginOf(engine::Call &call)
{
    const Value &settings = call.inputs()["fabric_env"];
    const Value &written = call.site().inputs["fabric_env"];
    const bool namesHost = written["host_string"].isTruthy() || written["host"].isTruthy();
    SshLogin login;
    const workflow::Topology &topology = call.deployment().topology;
    if (const model::Instance *host = topology.find(topology.find(call.task().actorId())->hostId)) {
        const auto config = agents::AgentConfig::read(call.deployment(), *host, call.evaluator());
        if (!config)
            return config.failure();
        login = config->sshLogin();
        const bool isAnother = !firstOf({settings["host_string"], settings["host"]}).isEmpty();
        // An address that has come out empty must not mean some other machine.
        if (namesHost || isAnother) {
            login.host.clear();
            login.port = 0;
            login.password.clear();
            login.jump.reset();
            login.isMadeByDeployment = false;
        }
    }
    apply(login, settings);
    if (login.host.isEmpty())
        return fail(
            namesHost
                ? Tr::tr(
                      "The host in fabric_env is empty. Does this node wait for the one that gives the address?")
                : Tr::tr(
                      "fabric_env names no host, and this node is in no compute node that has an address."));
    if (login.user.isEmpty() && !transport::hasSshConfig())
        return fail(Tr::tr("fabric_env names no user."));
    const auto isMade = [&](const QString &address) {
        return agents::isMadeAddress(call.deployment(), address, call.evaluator());
    };
    login.isMadeByDeployment = login.isMadeByDeployment || isMade(login.host);

    if (const Value &gateway = settings["gateway"]; gateway.isTruthy()) {
        SshLogin jump = login;
        jump.port = 0;
        jump.jump.reset();
        // The host's password is not shown to another.
        jump.password.clear();
        apply(jump, gateway.isMap() ? gateway : Value(ValueMap{{"host", gateway}}));
        jump.isMadeByDeployment = isMade(jump.host);
        login.jump = std::make_shared<SshLogin>(jump);
    }
    return login;
}

} // namespace cyano::plugins::fabric
