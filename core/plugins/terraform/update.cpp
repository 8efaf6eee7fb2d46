#include "core/plugins/terraform/update.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/update.h"

namespace cyano::plugins::tf {

namespace {

QStringList addressesWith(const terraform::Plan &plan, const QStringList &actions)
{
    QStringList addresses;
    for (const terraform::Change &change : plan.changes()) {
        if (actions.contains(change.action))
            addresses.append(change.address);
    }
    return addresses;
}

QStringList doomedBy(const terraform::Plan &plan)
{
    return addressesWith(plan, {"delete", "replace"});
}

/// Whether its settings read an attribute of a node that the update has yet to install.
bool awaitsAttribute(const engine::Call &call)
{
    const workflow::Topology &topology = call.deployment().topology;
    bool awaits = false;
    dsl::forEachFunctionCall(call.site().node.properties, [&](const dsl::FunctionCall &function) {
        if (!dsl::functionName(function.function).startsWith(u"get_attribute"))
            return;
        for (const QString &id : topology.instancesOf(function.arguments.list().value(0).string()))
            awaits = awaits || topology.find(id)->state != model::State::Started;
    });
    return awaits;
}

dsl::Operation impliedTask(const char *name, const QString &function)
{
    return {.name = workflow::standardOperation(name),
            .plugin = "tf",
            .implementation = "cloudify_tf.tasks." + function,
            .executor = "central_deployment_agent",
            .inputs = ValueMap()};
}

} // namespace

bool isInUpdate(const engine::Call &call)
{
    return workflow::definitionOf(call.deployment().blueprint(), call.execution())
           == &workflow::updateWorkflow();
}

Async<Value> planForUpdate(Session &session)
{
    engine::Call &call = session.call();
    if (awaitsAttribute(call))
        co_return Value().with("waits", true);
    Driver &driver = session.driver();
    if (!driver.unsavedState().isEmpty()) {
        co_return fail(
            Tr::tr("The backend lacks the state that an earlier run left in %1. Resume that run, or "
                   "run refresh_terraform_resources, and then update.")
                .arg(driver.unsavedState()));
    }
    co_await driver.workspace().setAside();
    co_await session.prepare(Session::Origin::Updated, Value());
    const terraform::Plan plan = co_await session.plan();
    co_await checkReplaced(plan);
    if (plan.isEmpty() && !driver.hasNewSource())
        co_return Value();
    QString text = session.textOf(plan);
    if (const QStringList kept = driver.settings().changes.map().names(); !kept.isEmpty())
        text += "\n\n"
                + Tr::tr("These settings keep the values that an earlier workflow gave them: %1.")
                      .arg(kept.join(u", "));
    co_return Value()
        .with("execution", call.execution().id)
        .with("plan", text)
        .with("destroys", Value::fromStrings(doomedBy(plan)))
        .with("creates", Value::fromStrings(addressesWith(plan, QStringList("create"))));
}

Result<> checkListed(Session &session, const terraform::Plan &plan)
{
    const engine::Call &call = session.call();
    const model::Instance &instance = *call.deployment().topology.find(call.task().actorId());
    const Value found = Value(instance.systemProperties)["configuration_drift"]["result"];
    // What this update has begun to create may be tainted, and is made again when it resumes.
    const ValueList listed = found["execution"].string() == call.execution().id
                                 ? found["destroys"].list() + found["creates"].list()
                                 : ValueList();
    QStringList unlisted = doomedBy(plan);
    unlisted.removeIf([&](const QString &address) { return listed.contains(Value(call.mask(address))); });
    if (unlisted.isEmpty())
        return {};
    return fail(Tr::tr("Terraform would destroy %1, which the preview did not list, so nothing was applied. "
                       "Update again, without --skip-drift-check, to see the whole plan.")
                    .arg(unlisted.join(u", ")));
}

workflow::UpdateAdvice adviseUpdate(const workflow::InstanceUpdate &update)
{
    using Way = workflow::UpdateAdvice::Way;
    const Value found = update.drift.value_or(Value());
    const workflow::TargetChange *target = update.renewedTargetIn(update.after.properties);
    if (update.values.isEmpty() && !found.isTruthy() && !target)
        return {Way::Nothing};
    workflow::UpdateAdvice advice{.way = Way::InPlace, .detail = found["plan"].string()};
    if (update.after.derivesFrom(installationType))
        return advice;
    if (update.values.isEmpty())
        advice.reason = target ? target->describe() : Tr::tr("Its module's files or resources have changed.");
    for (const Value &address : found["destroys"].list())
        advice.destroyed.append(address.string());
    if (!advice.destroyed.isEmpty()) {
        advice.warning = Tr::tr("Terraform destroys or replaces %1, and the data in them is lost.")
                             .arg(advice.destroyed.join(u", "));
    }
    if (!update.drift || target || found.contains("waits")) {
        advice.detail +=
            QLatin1String(advice.detail.isEmpty() ? "" : "\n\n")
            + Tr::tr("Its whole plan is known only when its turn comes. The update stops if that "
                     "would destroy anything that is not listed here.");
    } else if (!found.isTruthy()) {
        advice.detail = terraform::Plan().text();
    }
    return advice;
}

const dsl::Operation *impliedOperation(const dsl::Operation &create, const model::Task &task)
{
    static const dsl::Operations ofInstallation = {impliedTask("lifecycle.update", "install")};
    // The plugin's early definitions lack these.
    static const dsl::Operations ofModule = {impliedTask("lifecycle.update", "reload_template"),
                                             impliedTask("lifecycle.check_drift", "check_drift")};
    return (create.implementation.endsWith(u".install") ? ofInstallation : ofModule).find(task.operation);
}

} // namespace cyano::plugins::tf
