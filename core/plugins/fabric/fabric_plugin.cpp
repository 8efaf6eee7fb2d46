#include "core/plugins/fabric/fabric_plugin.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/agentless.h"
#include "core/hosts/fleet/host_plugin.h"
#include "core/hosts/scripts/python_check.h"
#include "core/hosts/scripts/real_library.h"
#include "core/hosts/scripts/script_arguments.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_text.h"
#include "core/plugins/fabric/fabric_login.h"
#include "core/plugins/fabric/known_hosts.h"

#include <QFileInfo>

namespace cyano::plugins {
namespace {

using engine::Call;
using engine::Site;
using fabric::textOf;
using transport::RemoteError;

constexpr QStringView runsScript = u"fabric_plugin.tasks.run_script";
constexpr QStringView runsCommands = u"fabric_plugin.tasks.run_commands";

/// Each runs in a shell of its own, bash where there is one, as under Fabric. None is on a command line,
/// where others on the host could read its secrets.
QString sourceOf(const ValueList &commands, bool goesOn)
{
    QString source =
        "#!/bin/sh\n"
        "if [ -z \"$BASH\" ] || [ \"${BASH##*/}\" != bash ]; then ! command -v bash >/dev/null || exec bash \"$0\"; fi\n";
    for (const Value &command : commands) {
        const QString text = transport::shellQuoted(textOf(command));
        source +=
            QString("printf 'Running command: %s\\n' %1\n(eval %1) || %2\n")
                .arg(text, goesOn ? QString("echo \"It failed with status $?.\" >&2") : QString("exit"));
    }
    return source;
}

/// In Cloudify's own language, `proxy_settings` is an input like any other.
bool hasProxySettings(const Site &site)
{
    return site.revision.blueprint->dialect != dsl::Dialect::Cloudify;
}

/// Why the host cannot be reached directly, or an empty string. Behind a named device, its address could be
/// that of another machine here.
QString proxyProblem(const Site &site, const Value &inputs)
{
    const Value &proxy = inputs["proxy_settings"];
    if (!hasProxySettings(site) || !proxy["target_id"].isTruthy() || proxy["disable"].isTruthy())
        return {};
    return Tr::tr(
               "The proxy_settings of '%1' name a device to connect through, which needs Dell's platform. To "
               "connect directly, set 'disable: true' there.")
        .arg(site.node.name);
}

Result<agents::AgentlessScript> scriptOf(const Call &call, const transport::SshLogin &login)
{
    const Value &inputs = call.inputs();
    if (const QString problem = proxyProblem(call.site(), inputs); !problem.isEmpty())
        return fail(problem);
    const Value &settings = inputs["fabric_env"];
    agents::AgentlessScript script{.variables = settings["shell_env"].map(), .process = inputs["process"]};
    if (call.site().operation.implementation == runsCommands) {
        if (!inputs["commands"].isList())
            return fail(Tr::tr("The input 'commands' must be a list."));
        script.source = sourceOf(inputs["commands"].list(), settings["warn_only"].isTruthy());
    } else {
        script.path = textOf(inputs["script_path"]);
        static const QStringList reserved{"script_path", "fabric_env", "process", "use_sudo", "hide_output"};
        for (const Entry &input : inputs.map()) {
            if (!reserved.contains(input.name)
                && !(input.name == u"proxy_settings" && hasProxySettings(call.site())))
                script.variables.insert(input);
        }
    }

    const Value &hidden = inputs["hide_output"];
    const ValueList groups = hidden.isList() ? hidden.list() : ValueList{hidden};
    for (const QString &stream : QStringList{"stdout", "stderr"}) {
        if (std::ranges::any_of(ValueList{stream, "both", "everything", true},
                                [&](const Value &group) { return groups.contains(group); }))
            script.process = script.process.with("log_" + stream, false);
    }

    if (const int seconds = textOf(settings["reconnect_timeout"]).toInt(); seconds > 0)
        script.reconnectTimeout = std::chrono::seconds(seconds);

    script.sudo = inputs["use_sudo"].isTruthy();
    const Value &sudo = settings["sudo"];
    script.sudoUser = textOf(sudo.contains("user") ? sudo["user"] : settings["sudo_user"]);
    script.sudoPassword = textOf(sudo.contains("password") ? sudo["password"] : settings["sudo_password"]);
    if (script.sudoPassword.isEmpty())
        script.sudoPassword = login.password;
    return script;
}

transport::Remote<std::shared_ptr<transport::RemoteShell>> connect(Call &call, transport::SshPool &pool,
                                                                   transport::SshLogin login)
{
    const fabric::KnownHosts known(call);
    const Value &given = call.inputs()["fabric_env"]["connection_attempts"];
    for (int left = given.isNull() ? 5 : textOf(given).toInt();; --left) {
        login.hostKeys = known.read();
        const auto shell = co_await attempt(pool.connect(login));
        if (shell) {
            const Value &written = call.site().inputs["fabric_env"];
            const Result<> kept = known.keep((*shell)->hostKeys(),
                                             written["host_string"].isString() || written["host"].isString());
            if (!kept)
                co_return Failure<RemoteError>{
                    RemoteError(RemoteError::Stage::Greeting, RemoteError::Cause::BadSettings, kept.error())};
            co_return *shell;
        }
        RemoteError error = shell.error();
        if (error.cause == RemoteError::Cause::HostKeyChanged)
            error.message +=
                u' '
                + Tr::tr(
                      "This is not the machine that the deployment logged in to before, so check where its address leads. "
                      "To trust the new key, remove the host's line from %1.")
                      .arg(known.path());
        // A rejected login is left to the operation's own retries, which are slow enough not to get us
        // banned.
        if (left <= 1 || !error.retry.mayHelp() || error.stage == RemoteError::Stage::LoggingIn)
            co_return Failure<RemoteError>{error};
        std::ignore = co_await attempt(delay(std::chrono::seconds(2)));
    }
}

class FabricPlugin : public agents::HostPlugin
{
public:
    explicit FabricPlugin(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    bool handles(const Site &site) const override
    {
        const QString &task = site.operation.implementation;
        return task == runsScript || task == runsCommands
               || (task.startsWith(u"fabric_plugin.tasks.") && !scripts::hasRealCode(site));
    }

    bool runsOnHost(const Site &) const override { return true; }

    Diagnostics check(const Site &site) override
    {
        const QString &task = site.operation.implementation;
        const auto finding = [&](const QString &code, const QString &summary, const QString &detail = {}) {
            return Diagnostics{{.code = code,
                                .range = site.operation.mapping.range(),
                                .summary = summary,
                                .detail = detail}};
        };
        if (task != runsScript && task != runsCommands) {
            return finding(
                "plugin-unavailable", Tr::tr("This machine cannot run %1.").arg(task),
                Tr::tr(
                    "The built-in Fabric plugin has only run_script and run_commands. Use those, or add the real plugin with 'cyano plugins add'."));
        }
        if (const QString problem = proxyProblem(site, site.inputs);
            !problem.isEmpty() && !dsl::containsFunction(site.inputs["proxy_settings"]["target_id"]))
            return finding("script-unusable", problem);
        const QString needed = task == runsScript ? QString("script_path") : QString("commands");
        if (site.inputs[needed].isNull())
            return finding("script-unusable", Tr::tr("The operation %1 of '%2' has no %3.")
                                                  .arg(site.operation.name, site.node.name, needed));
        const QString &path = site.inputs[needed].string();
        if (task != runsScript || path.isEmpty() || scripts::isUrl(path) || scripts::isOutsideBlueprint(path))
            return {};
        const QString file = scripts::scriptFile(site, path);
        const QString problem = QFileInfo(file).isFile()
                                    ? scripts::encodingProblemOfFile(file)
                                    : Tr::tr("The script %1 does not exist, or cannot be read.").arg(path);
        const Value &process = site.inputs["process"];
        if (problem.isEmpty() && scripts::hasSecretArguments(site.inputs)
            && !scripts::runsAsPython(path, process)
            && (process["command_prefix"].isTruthy() || !scripts::isShell(scripts::interpreterOf(file))))
            return {scripts::secretArgumentsFinding(path, site.operation.mapping.range())};
        if (problem.isEmpty() && scripts::runsAsPython(path, process))
            return m_python.checkFileForHost(path, file);
        return problem.isEmpty() ? Diagnostics() : finding("script-unusable", problem);
    }

    std::unique_ptr<engine::Job> start(Call &call) override
    {
        const Result<transport::SshLogin> login = fabric::loginOf(call);
        const Result<agents::AgentlessScript> script = login ? scriptOf(call, *login) : login.failure();
        if (!script) {
            call.finish(engine::failOperation(script.error()));
            return nullptr;
        }
        if (hasProxySettings(call.site()) && call.inputs()["proxy_settings"]["auto_resolve"].isTruthy()
            && !call.inputs()["proxy_settings"]["disable"].isTruthy())
            call.log(model::Level::Info,
                     Tr::tr("Connecting directly, since only Dell's platform has its proxy."));
        call.maskAlso("password", login->password);
        call.maskAlso("sudo_password", script->sudoPassword);
        return agents::runAgentless(
            call, *script, [this, &call, login = *login] { return connect(call, m_pool, login); },
            m_programFolder);
    }

private:
    QString m_programFolder;
    scripts::PythonCheck m_python;
    transport::SshPool m_pool;
};

} // namespace

std::unique_ptr<engine::Plugin> makeFabricPlugin(const QString &programFolder)
{
    return std::make_unique<FabricPlugin>(programFolder);
}

} // namespace cyano::plugins
