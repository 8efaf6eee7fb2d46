// The part of Session that reads Terraform's state, and shows it as runtime properties.

#include "core/plugins/terraform/session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/secrets/keychain.h"
#include "core/terraform/state.h"

#include <QFile>

namespace cyano::plugins::tf {

namespace {

/// Adds each instance as Terraform 0.11 listed it: `aws_instance.web.0: {primary: {attributes}}`.
Value withEarlyForm(Value resources)
{
    const ValueMap objects = terraform::managedObjects(resources);
    for (const Entry &object : objects) {
        const QString name = QString(object.name).replace(u'[', u'.').remove(u']');
        const Value &attributes = object.value["attributes"];
        const Value primary = ValueMap{{"id", attributes["id"]}, {"attributes", attributes}};
        resources = resources.with(name, resources[name].with("primary", primary));
    }
    return resources;
}

} // namespace

Async<Value> Session::state()
{
    if (m_isStateOurs && !m_settings.config["environment_variables"].contains("TF_WORKSPACE")) {
        QFile file(m_workspace.stateFile());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const Result<Value> state = bytes.isEmpty() ? Value() : fromJson(bytes);
        if (state && !state->contains("encrypted_data"))
            co_return *state;
    }
    const transport::Command asked = command({"state", "pull"});
    const Finished pulled = co_await m_processes.insist(asked);
    if (!pulled.succeeded)
        co_return fail(m_progress.takeCause(pulled.errors));
    co_return pulled.output.trimmed().isEmpty() ? Value() : fromJson(pulled.output);
}

Async<ValueMap> Session::objects()
{
    const Value current = co_await state();
    co_return terraform::managedObjects(current["resources"]);
}

Async<> Session::retireOwnState()
{
    QFile file(m_workspace.stateFile());
    if (m_isStateOurs || !file.open(QIODevice::ReadOnly))
        co_return {};
    const Result<Value> own = fromJson(file.readAll());
    const ValueMap moved = co_await objects();
    const auto isMoved = [&](const Entry &object) { return moved.contains(object.name); };
    if (own && std::ranges::all_of(terraform::managedObjects((*own)["resources"]), isMoved)) {
        QFile::remove(file.fileName() + ".backup");
        file.rename(file.fileName() + ".backup");
    }
    co_return {};
}

Async<> Session::publish(bool keepsFailures)
{
    const Value current = co_await state();
    m_objects = terraform::managedObjects(current["resources"]);
    m_progress.showState(m_objects, keepsFailures);
    co_await m_progress.save();
    co_await m_roster.update(m_objects);
    for (const Entry &output : current["outputs"].map()) {
        if (output.value["sensitive"].toBool())
            keepSecret(output.name, output.value["value"]);
    }

    const QString &id = m_call.task().actorId();
    std::optional<Value> resources = Value(terraform::publicResources(current, m_plan.json(), m_secrets));
    // Only the plugin's early definitions have this on a module, and their blueprints read that form.
    if (m_settings.properties.contains("executable_path"))
        resources = withEarlyForm(*resources);
    if (toJson(*resources).size() > m_settings.properties["max_runtime_property_size"].toInteger(1'000'000)) {
        m_call.log(store::Level::Warning,
                   Tr::tr("The runtime property resources is left out, since it would be larger "
                          "than max_runtime_property_size."));
        resources.reset();
    }
    co_await m_call.setRuntimeProperty(id, "resources", resources);
    co_return publishOutputs(current["outputs"]);
}

Result<> Session::publishOutputs(const Value &outputs)
{
    const Value &wanted = m_settings.config["store_output_secrets"];
    ValueMap shown;
    for (const Entry &output : outputs.map()) {
        const bool isSensitive = output.value["sensitive"].toBool();
        const bool isStarred =
            isSensitive
            && (wanted.contains(output.name) || m_settings.config["obfuscate_sensitive"].toBool());
        for (const QString &text :
             isSensitive && !isStarred ? terraform::stringsIn(output.value["value"]) : QStringList()) {
            if (const Result<> concealed = m_call.conceal(output.name, text); !concealed)
                return concealed;
        }
        shown.insert(
            {output.name, isStarred ? Value("**********") : output.value.with("sensitive", isSensitive)});
    }
    if (const Result<> set = m_call.setRuntimeProperty(m_call.task().actorId(), "outputs", Value(shown));
        !set)
        return set;

    for (const Entry &secret : wanted.map()) {
        const Value &value = outputs[secret.name]["value"];
        if (value.isNull()) {
            if (outputs.isTruthy())
                m_call.log(
                    store::Level::Warning,
                    Tr::tr("store_output_secrets names '%1', which is not an output.").arg(secret.name));
            continue;
        }
        const QString name = secret.value.toPythonString();
        const Result<> written =
            secrets::Keychain(m_programFolder)
                .write(name, value.isString() ? value.string() : QString::fromUtf8(toJson(value)));
        if (!written)
            return fail(Tr::tr("The output '%1' cannot be kept as the secret '%2'. %3")
                            .arg(secret.name, name, written.error()));
    }
    return {};
}

} // namespace cyano::plugins::tf
