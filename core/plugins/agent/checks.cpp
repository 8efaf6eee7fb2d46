#include "core/plugins/agent/checks.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/hosts/listener/listener_address.h"
#include "core/hosts/scripts/real_library.h"
#include "core/hosts/scripts/script_arguments.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_text.h"
#include "core/plugins/agent/operations.h"
#include "core/system/transport/crypto.h"

#include <QFileInfo>

namespace cyano::plugins {

namespace {

/// Whether one of the operations that come before its agent's passes the test.
bool anyStep(const dsl::Node &host, const std::function<bool(const dsl::Operation &)> &test)
{
    return std::ranges::any_of(host.operations, [&](const dsl::Operation &operation) {
        return operation.isImplemented()
               && dsl::cloudifyName(operation.name).startsWith(u"cloudify.interfaces.lifecycle.")
               && test(operation);
    });
}

SourceRange rangeOf(const dsl::Node &host)
{
    const Entry *written = host.definition["properties"].map().find("agent_config");
    return written ? written->keyRange : host.nameRange;
}

Diagnostic finding(Severity severity, const char *code, const SourceRange &range, const QString &summary,
                   const QString &detail)
{
    Diagnostic diagnostic{
        .severity = severity, .code = QString::fromLatin1(code), .summary = summary, .detail = detail};
    diagnostic.range = range;
    return diagnostic;
}

Diagnostics checkLogin(const engine::Site &site)
{
    const dsl::Node &host = site.node;
    const Value settings = agents::writtenSettings(host);
    const bool isMade = anyStep(host, [](const dsl::Operation &) { return true; });
    // Its own code may supply anything, as runtime properties.
    const bool hasOwnCode = anyStep(host, [&](const dsl::Operation &operation) {
        return operation.implementation == dsl::names::runScript
               || !scripts::pluginFolder({site.deployment, host, operation, {}, site.revision}).isEmpty();
    });
    const bool hasPassword = settings.contains("password") || host.properties["password"].isTruthy();
    const bool hasCredentials = agents::isWindowsHost(host)
                                    ? hasPassword || isMade
                                    : hasPassword || settings.contains("key") || transport::hasSshKeys();
    QStringList missing;
    if (!isMade && !host.properties["ip"].isTruthy() && !settings.contains("ip")
        && host.relationships.isEmpty())
        missing.append(Tr::tr("an ip"));
    if (!settings.contains("user") && (agents::isWindowsHost(host) || !transport::hasSshConfig()))
        missing.append(Tr::tr("a user"));
    if (!hasCredentials)
        missing.append(agents::isWindowsHost(host) ? Tr::tr("a password") : Tr::tr("a key or a password"));

    Diagnostics findings;
    if (!missing.isEmpty()) {
        findings.append(finding(hasOwnCode ? Severity::Warning : Severity::Error, "agent-login",
                                rangeOf(host),
                                Tr::tr("To install an agent on '%1' by logging in, it needs %2.")
                                    .arg(host.name, missing.join(u", ")),
                                Tr::tr("Give them under agent_config, or choose another method there. With "
                                       "install_method: none, its operations run on this machine.")));
        const auto keyPair = std::ranges::find_if(host.relationships, [](const dsl::Relationship &each) {
            return each.derivesFrom("cloudify.relationships.openstack.server_connected_to_keypair");
        });
        if (!hasCredentials && keyPair != host.relationships.end()) {
            findings.last().detail +=
                u' '
                + Tr::tr("If '%1' generates its key, write key: { get_attribute: [%1, private_key] }.")
                      .arg(keyPair->target);
        }
    }
    if (const Value &key = settings["key"]; key.isString()) {
        // An earlier operation may yet write it.
        if (const Result<QByteArray> text = transport::readPrivateKey(key.string()); !text)
            findings.append(finding(Severity::Warning, "agent-login", rangeOf(host), text.error(), {}));
    }
    return findings;
}

} // namespace

Diagnostics checkAgentSettings(const engine::Site &site)
{
    const QStringList methods = {"remote", "init_script", "plugin", "provided", "none"};
    const QString method = workflow::agentInstallMethod(site.node);
    if (!methods.contains(method)) {
        return {finding(
            Severity::Error, "agent-method", rangeOf(site.node),
            Tr::tr("'%1' has the install_method '%2', which does not exist.").arg(site.node.name, method),
            Tr::tr("It must be one of: %1.").arg(methods.join(u", ")))};
    }
    return method == u"remote" ? checkLogin(site) : Diagnostics();
}

Diagnostics checkHostScript(const engine::Site &site, scripts::PythonCheck &python)
{
    const Value &path = site.inputs["script_path"];
    QString problem;
    if (path.isNull() && site.inputs["script_source"].isNull()) {
        problem =
            Tr::tr("The operation %1 of '%2' has no script_path.").arg(site.operation.name, site.node.name);
    } else if (path.isString() && !scripts::isUrl(path.string())
               && !scripts::isOutsideBlueprint(path.string())) {
        const QString file = site.resourceFile(path.string());
        problem = QFileInfo(file).isFile()
                      ? scripts::encodingProblemOfFile(file)
                      : Tr::tr("The script %1 does not exist, or cannot be read.").arg(path.string());
        const Value &process = site.inputs["process"];
        const bool canHide = agents::isWindowsHost(*site.agentHost())
                                 ? QStringList{"", "ps1"}.contains(QFileInfo(file).suffix().toLower())
                                 : scripts::isShell(scripts::interpreterOf(file));
        if (problem.isEmpty() && scripts::hasSecretArguments(site.inputs)
            && !scripts::runsAsPython(file, process) && (!canHide || process["command_prefix"].isTruthy()))
            return {scripts::secretArgumentsFinding(path.string(), site.operation.mapping.range())};
        if (problem.isEmpty() && scripts::runsAsPython(file, process))
            return python.checkFileForHost(path.string(), file);
    }
    if (problem.isEmpty())
        return {};
    return {finding(Severity::Error, "script-unusable", site.operation.mapping.range(), problem, {})};
}

Diagnostics checkHostFunction(const engine::Site &site, scripts::PythonCheck &python)
{
    const QString folder = scripts::pluginFolder(site);
    if (folder.isEmpty())
        return {};
    const QString file = scripts::moduleFile(folder, site);
    // Only Cloudify's modules are the same here and there.
    for (const Diagnostic &finding : python.checkFile(QDir(folder).relativeFilePath(file), file, folder)) {
        if (scripts::isAboutRealLibrary(finding)) {
            Diagnostic refusal = scripts::notOnAgent(site);
            refusal.detail = finding.summary + u' ' + refusal.detail;
            return {refusal};
        }
    }
    return {};
}

Diagnostics checkDialling(const engine::Survey &survey)
{
    const dsl::Node *first = nullptr;
    QStringList elsewhere;
    for (const model::Task &task : survey.tasks) {
        const engine::Site site = engine::Site::of(survey.deployment, task);
        const QString method = workflow::agentInstallMethod(site.node);
        if (agentVerbOf(site.operation) != AgentVerb::Install || method == u"remote" || method == u"none")
            continue;
        first = first ? first : &site.node;
        if (!agents::ListenerAddress{site.node.properties["ip"].string()}.isLoopback()
            && !elsewhere.contains(site.node.name))
            elsewhere.append(site.node.name);
    }
    if (!first)
        return {};

    agents::Registry registry;
    const QString advice =
        Tr::tr("Set CYANO_AGENT_ADDRESS, or run 'cyano agents address', with a HOST:PORT at which "
               "hosts reach this machine; or use the install_method remote, which needs no way back.");
    const auto setting = agents::readListenerSetting(registry);
    if (!setting)
        return {finding(Severity::Error, "agent-address", {}, setting.error(), {})};
    if (const QString problem = agents::whyUnusable(setting->text); !problem.isEmpty())
        return {finding(Severity::Error, "agent-address", rangeOf(*first), problem, advice)};
    if (elsewhere.isEmpty() || !agents::isLoopbackOnly(setting->text))
        return {};
    return {
        finding(Severity::Warning, "agent-address", rangeOf(*first),
                Tr::tr("The agents of '%1' are to dial back to loopback, which no other machine can reach.")
                    .arg(elsewhere.join(u"', '")),
                advice)};
}

} // namespace cyano::plugins
