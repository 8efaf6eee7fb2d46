// The part of Session that shows Terraform's state as runtime properties.

#include "core/plugins/terraform/session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"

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

Async<> Session::publish(Value state, bool keepsFailures)
{
    m_objects = terraform::managedObjects(state["resources"]);
    m_progress.showState(m_objects, keepsFailures);
    co_await m_progress.save();
    co_await m_machineAgents.update(m_objects);
    for (const Entry &output : state["outputs"].map()) {
        if (output.value["sensitive"].toBool())
            keepSecret(output.name, output.value["value"]);
    }
    const Result<> published = co_await attempt(publishResources(state));
    co_await publishOutputs(state["outputs"]);
    co_return published;
}

Async<> Session::publishResources(Value state)
{
    Value shown = m_plan.json()["prior_state"];
    if (state["resources"].isTruthy() && (m_unsavedPlan || !terraform::planMarksAll(state, m_plan.json()))) {
        const QStringList showing = {"show", "-json"};
        const QByteArray text = co_await m_driver.insist(showing);
        shown = co_await fromJson(text);
    }
    for (const QString &text : terraform::sensitiveData(shown))
        m_call.maskAlso("sensitive value", text);

    const Value &properties = m_driver.settings().properties;
    std::optional<Value> resources =
        Value(terraform::publicResources(state, shown, m_plan.json(), m_secrets));
    // Only the plugin's early definitions have this on a module, and their blueprints read that form.
    if (properties.contains("executable_path"))
        resources = withEarlyForm(*resources);
    if (toJson(*resources).size() > properties["max_runtime_property_size"].toInteger(1'000'000)) {
        m_call.log(model::Level::Warning,
                   Tr::tr("The runtime property resources is left out, since it would be larger "
                          "than max_runtime_property_size."));
        resources.reset();
    }
    co_return m_call.setRuntimeProperty(m_call.task().actorId(), "resources", resources);
}

Async<> Session::publishOutputs(Value outputs)
{
    const Value &config = m_driver.settings().config;
    const Value &wanted = config["store_output_secrets"];
    ValueMap shown;
    for (const Entry &output : outputs.map()) {
        const bool isSensitive = output.value["sensitive"].toBool();
        const bool isStarred =
            isSensitive && (wanted.contains(output.name) || config["obfuscate_sensitive"].toBool());
        const QStringList texts =
            isSensitive && !isStarred ? terraform::stringsIn(output.value["value"]) : QStringList();
        for (const QString &text : texts)
            co_await m_call.conceal(output.name, text);
        shown.insert(
            {output.name, isStarred ? Value("**********") : output.value.with("sensitive", isSensitive)});
    }
    co_await m_call.setRuntimeProperty(m_call.task().actorId(), "outputs", Value(shown));

    for (const Entry &secret : wanted.map()) {
        const Value &value = outputs[secret.name]["value"];
        if (value.isNull()) {
            if (outputs.isTruthy())
                m_call.log(
                    model::Level::Warning,
                    Tr::tr("store_output_secrets names '%1', which is not an output.").arg(secret.name));
            continue;
        }
        const QString name = secret.value.toPythonString();
        const Value text = value.isString() ? value.string() : QString::fromUtf8(toJson(value));
        const Result<> written = co_await attempt(m_call.services().secrets.write(name, text));
        if (!written)
            co_return fail(Tr::tr("The output '%1' cannot be kept as the secret '%2'. %3")
                               .arg(secret.name, name, written.error()));
    }
    co_return {};
}

} // namespace cyano::plugins::tf
