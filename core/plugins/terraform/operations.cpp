#include "core/plugins/terraform/operations.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/plugins/terraform/binding.h"
#include "core/plugins/terraform/session.h"
#include "core/plugins/terraform/update.h"
#include "core/system/platform/replace_file.h"

#include <QDir>

namespace cyano::plugins::tf {

using model::Level;
using terraform::Phase;
using Origin = Session::Origin;

namespace {

Result<> setProperty(Session &session, const char *name, const std::optional<Value> &value)
{
    return session.call().setRuntimeProperty(session.call().task().actorId(), QString::fromLatin1(name),
                                             value);
}

/// One that `isPending` is what the next apply must do, unless it is forced.
Result<> show(Session &session, const terraform::Plan &plan, bool isPending)
{
    engine::Call &call = session.call();
    const QString text = session.textOf(plan);
    call.log(Level::Info, session.progress().isVerbose ? text : text.section(u'\n', 0, 0));
    session.progress().showPlan(plan, Phase::Planned);
    const Value note =
        ValueMap{{"text", text}, {"digest", isPending && !plan.isEmpty() ? Value(plan.digest()) : Value()}};
    const Result<> saved = session.progress().save();
    return saved ? call.setNote(call.task().actorId(), terraform::planNote, note) : saved;
}

Result<> noteDrift(Session &session, const terraform::Plan &plan)
{
    ValueMap drifts;
    const Value shown = plan.publicJson();
    const ValueMap drifted = plan.drift();
    for (const Value &resource : shown["resource_changes"].list()) {
        if (drifted.contains(resource["address"].string()))
            drifts.insert(
                {(drifts.contains(resource["name"].string()) ? resource["address"] : resource["name"])
                     .string(),
                 resource["change"]});
    }
    const Result<> set = setProperty(session, "drifts", Value(drifts));
    return set ? setProperty(session, "is_drifted", Value(!drifts.isEmpty())) : set;
}

bool adoptsState(Session &session)
{
    // No definition declares it, so it may come as text.
    return session.call().inputs()["adopt_state"].toPythonString().toLower() == u"true";
}

Result<> checkSettings(Session &session, const Value &inputs)
{
    const Result<Settings> settings = session.readSettings(inputs);
    if (!settings)
        return settings.failure();
    const QStringList refusals = settings->refusals(session.call().site().node.name);
    return refusals.isEmpty() ? Result<>() : fail(refusals.join(u'\n'));
}

/// Fails if terraform_plan has shown changes, and this is not that plan. Null stands for a destroy.
Result<> checkReviewed(Session &session, const terraform::Plan *plan)
{
    engine::Call &call = session.call();
    const Result<Value> reviewed = call.note(call.task().actorId(), terraform::planNote);
    if (!reviewed)
        return reviewed.failure();
    const QString &digest = (*reviewed)["digest"].string();
    const QByteArray exact = contentOf(session.driver().workspace().reviewedFile());
    if (digest.isEmpty()
        || (plan && digest == plan->digest() && (exact.isEmpty() || exact == plan->exactDigest())))
        return {};
    return fail(Tr::tr("This is not the plan that terraform_plan showed, so nothing was applied. Run "
                       "terraform_plan again, or set force to true.")
                + (plan ? QString(u'\n' + session.textOf(*plan)) : QString()));
}

/// What an apply's plan is held to: the one that terraform_plan showed, an update's preview, or nothing.
enum class Consent { Reviewed, Previewed, Forced };

Consent forcedIf(bool isForced)
{
    return isForced ? Consent::Forced : Consent::Reviewed;
}

Async<Value> apply(Session &session, Consent consent)
{
    const terraform::Plan plan = co_await session.plan();
    co_await checkReplaced(plan);
    co_await session.machineAgents().check(plan);
    if (consent == Consent::Reviewed)
        co_await checkReviewed(session, &plan);
    if (consent == Consent::Previewed)
        co_await checkListed(session, plan);
    // Another run may have begun to use the state meanwhile.
    const ValueMap before = co_await session.objects();
    co_await session.keep();
    co_await show(session, plan, false);
    for (const char *name : {"plan", "plain_text_plan"})
        co_await setProperty(session, name, std::nullopt);
    co_await session.machineAgents().open(plan, before);
    co_await session.apply();
    co_await noteDrift(session, terraform::Plan());
    co_await session.awaitAgents();
    co_return Value();
}

Async<Value> destroy(Session &session, Origin origin)
{
    co_await session.prepare(origin, Value());
    const bool isTaken = co_await session.driver().isStateTaken();
    if (isTaken) {
        session.call().log(Level::Warning,
                           Tr::tr("This deployment has made nothing of what the backend's state "
                                  "lists, so that is left as it is."));
        co_return Value();
    }
    const terraform::Plan plan = co_await session.plan(QStringList("-destroy"));
    co_await show(session, plan, false);
    co_await session.machineAgents().dismiss();
    co_await session.apply();
    const ValueMap left = co_await session.objects();
    if (!left.isEmpty())
        co_return fail(Tr::tr("Terraform's state still lists %1.").arg(left.names().join(u", ")));
    co_return Value();
}

/// Prepares the module with these inputs, and brings its state along. With `isMeant`, they are kept even if
/// the state is there already.
Async<> moveState(Session &session, Origin origin, Value inputs, bool isMeant)
{
    const Settings settings = co_await session.readSettings(inputs);
    co_await session.prepare(Origin::Kept, Value());
    const bool hasMoved = co_await session.driver().moveState(settings, origin);
    if (hasMoved || isMeant) {
        co_await session.keep();
        co_await session.driver().retireFormerState();
    }
    co_return {};
}

Async<Value> reload(Session &session, bool wasApplied)
{
    const Value inputs = session.call().inputs();
    // Healing restores what was applied.
    const bool isHealing = session.call().task().operation.endsWith(u".heal");
    const Origin origin = isHealing ? Origin::Kept : Origin::Fresh;
    const bool destroysFirst = wasApplied && inputs["destroy_previous"].toBool();
    const Settings settings = co_await session.readSettings(inputs);
    if (!isHealing)
        co_await checkSettings(session, inputs);
    if (destroysFirst && !inputs["force"].toBool())
        co_await checkReviewed(session, nullptr);
    if (wasApplied && !isHealing && !adoptsState(session) && !settings.flagsFor("move").isEmpty())
        co_await moveState(session, origin, inputs, false);
    co_await session.prepare(origin, inputs);
    if (adoptsState(session))
        co_await session.driver().adoptState();
    if (destroysFirst) {
        // Nothing is destroyed for the sake of a source that cannot be planned.
        const terraform::Plan trial = co_await session.plan();
        co_await checkReplaced(trial);
        co_await session.machineAgents().check(trial);
        if (adoptsState(session))
            co_await session.keep();
        co_await destroy(session, Origin::Kept);
        co_await session.prepare(origin, inputs);
    }
    const bool isForced = isHealing || destroysFirst || inputs["force"].toBool();
    co_return co_await attempt(apply(session, forcedIf(isForced)));
}

Async<Value> preview(Session &session)
{
    co_await session.prepare(Origin::Fresh, session.call().inputs());
    const terraform::Plan plan = co_await session.plan();
    co_await checkReplaced(plan);
    co_await platform::replaceFile(session.driver().workspace().reviewedFile(), plan.exactDigest(),
                                   platform::Readers::OwnerOnly);
    co_await show(session, plan, true);
    co_await setProperty(session, "plan", plan.publicJson());
    co_await setProperty(session, "plain_text_plan", Value(session.textOf(plan)));
    co_return Value();
}

Async<Value> inspect(Session &session, Verb verb)
{
    co_await session.prepare(Origin::Kept, Value());
    if (verb == Verb::Refresh) {
        co_await session.plan(QStringList("-refresh-only"));
        co_await session.apply();
    }
    const terraform::Plan plan = co_await session.plan();
    session.progress().showPlan(plan, Phase::Drifted);
    co_await session.progress().save();
    co_await noteDrift(session, plan);
    if (verb != Verb::CheckStatus)
        co_return Value(plan.drift());
    QStringList broken;
    for (const terraform::Change &change : plan.changes()) {
        if (change.action == u"create" || change.action == u"replace")
            broken.append(change.address);
    }
    if (!broken.isEmpty())
        co_return fail(
            Tr::tr("These resources are missing or must be replaced: %1.").arg(broken.join(u", ")));
    co_return Value();
}

Async<Value> importResource(Session &session)
{
    const Value inputs = session.call().inputs();
    if (!inputs["resource_address"].isTruthy() || !inputs["resource_id"].isTruthy())
        co_return fail(Tr::tr("An import needs a resource_address and a resource_id."));
    co_await session.prepare(Origin::Fresh, inputs);
    if (adoptsState(session))
        co_await session.driver().adoptState();
    co_await session.driver().settledState();
    co_await session.keep();
    co_await session.importResource(inputs["resource_address"].toPythonString(),
                                    inputs["resource_id"].toPythonString());
    co_return Value();
}

Async<Value> migrate(Session &session)
{
    const Value &inputs = session.call().inputs();
    if (!inputs["backend"]["name"].isTruthy())
        co_return fail(Tr::tr("To move the state, give a backend with a name."));
    if (inputs["backend"]["options"].isTruthy() && !inputs["backend"]["options"].isMap())
        co_return fail(Tr::tr("The %1 of '%2' must be a mapping.")
                           .arg(QString("backend.options"), session.call().site().node.name));
    // As options they stay off the command line, and are there for every later init.
    Value options = inputs["backend"]["options"];
    for (const Entry &entry : inputs["backend_config"].map())
        options = options.with(entry.name, entry.value);
    if (const QString &path = options["path"].string();
        inputs["backend"]["name"].string() == u"local" && !path.isEmpty() && !QDir::isAbsolutePath(path))
        co_return fail(
            Tr::tr("The path of a local backend must be absolute. With none, the state goes to the "
                   "deployment's folder."));
    const Value changes = Value().with("backend", inputs["backend"].with("options", options));
    if (adoptsState(session)) {
        co_await session.prepare(Origin::Kept, changes);
        co_await session.driver().adoptState();
        co_await session.keep();
    } else {
        co_await moveState(session, Origin::Kept, changes, true);
    }
    co_return Value();
}

Async<Value> performOnModule(Session &session, Verb verb)
{
    const bool wasApplied = co_await session.driver().begin();
    if (verb == Verb::Apply) {
        co_await checkSettings(session, Value());
        co_await session.prepare(Origin::Revised, Value());
        co_return co_await attempt(apply(session, forcedIf(session.call().inputs()["force"].toBool())));
    }
    if (isInUpdate(session.call())) {
        // The plan covers what is missing, and a heal would apply what no preview has shown.
        if (verb == Verb::CheckStatus)
            co_return Value();
        if (verb == Verb::CheckDrift)
            co_return co_await attempt(planForUpdate(session));
        if (verb == Verb::Reload) {
            co_await checkSettings(session, Value());
            co_await session.prepare(Origin::Updated, Value());
            co_return co_await attempt(apply(session, Consent::Previewed));
        }
    }
    if (verb == Verb::Reload)
        co_return co_await attempt(reload(session, wasApplied));
    if (verb == Verb::Plan)
        co_return co_await attempt(preview(session));
    if (verb == Verb::Import)
        co_return co_await attempt(importResource(session));
    if (!wasApplied && verb == Verb::Destroy)
        co_return Value();
    if (!wasApplied)
        co_return fail(Tr::tr("The module has not been applied yet."));
    if (verb == Verb::Migrate)
        co_return co_await attempt(migrate(session));
    if (verb == Verb::Destroy)
        co_return co_await attempt(destroy(session, Origin::Revised));
    co_return co_await attempt(inspect(session, verb));
}

Result<> findInstallation(engine::Call &call)
{
    const Result<Settings> settings = Settings::read(call.deployment(), call.evaluator(), call.task(), {});
    const Result<QString> program = settings ? settings->program() : settings.failure();
    if (!program)
        return program.failure();
    call.log(Level::Info, Tr::tr("Using %1.").arg(*program));
    return call.setRuntimeProperty(call.task().actorId(), "executable_path", Value(*program));
}

} // namespace

std::optional<Verb> verbOf(const engine::Site &site)
{
    using enum Verb;
    const dsl::Operation &operation = site.operation;
    if (isBound(site.node) && operation.implementation == u"cloudify_agent.installer.operations.create")
        return Bind;
    if (isBound(site.node) && operation.implementation == u"cloudify_agent.installer.operations.delete")
        return Unbind;
    const QStringView module = u"cloudify_tf.tasks.";
    if (!operation.implementation.startsWith(module))
        return {};
    static const QHash<QString, Verb> verbs = {{"install", Install},
                                               {"uninstall", Nothing},
                                               {"init", Nothing},
                                               {"set_directory_config", Nothing},
                                               {"setup_linters", Nothing},
                                               {"apply", Apply},
                                               {"state_pull", Refresh},
                                               {"plan", Plan},
                                               {"reload_template", Reload},
                                               {"import_resource", Import},
                                               {"migrate_state", Migrate},
                                               {"check_status", CheckStatus},
                                               {"check_drift", CheckDrift},
                                               {"destroy", Destroy},
                                               {"tfsec", Tool},
                                               {"tflint", Tool},
                                               {"terratag", Tool},
                                               {"infracost", Tool},
                                               {"evaluate_opa_policy", Tool}};
    const auto verb = verbs.find(operation.implementation.mid(module.size()));
    if (verb == verbs.end())
        return {};
    // In an install, the apply beside it reads everything. Early versions of the plugin pull before they
    // apply.
    const bool isInstalling =
        dsl::cloudifyName(operation.name) == u"cloudify.interfaces.lifecycle.start"
        || dsl::cloudifyName(operation.name) == u"cloudify.interfaces.lifecycle.configure";
    return *verb == Refresh && isInstalling ? Nothing : *verb;
}

QString notRun(const QString &operation)
{
    return Tr::tr(
               "This machine does not run %1. Run that tool yourself, or deploy through a Cloudify Manager.")
        .arg(operation);
}

engine::Work perform(Verb verb, engine::Call &call, agents::FleetContext &fleetContext,
                     StopRequest &stopRequest)
{
    if (verb == Verb::Tool)
        co_return fail(notRun(call.task().operation));
    if (verb == Verb::Install)
        co_await findInstallation(call);
    if (verb == Verb::Bind)
        co_await bindHost(call, fleetContext.registry);
    if (verb == Verb::Unbind)
        co_await unbindHost(call, fleetContext.registry);
    if (verb == Verb::Nothing || verb == Verb::Install || verb == Verb::Bind || verb == Verb::Unbind)
        co_return Value();

    Session session(call, fleetContext, stopRequest);
    const Result<Value> result = co_await attempt(performOnModule(session, verb));
    if (!result)
        co_return engine::failOperation(result.error(), Retry::MayHelp);
    co_return *result;
}

} // namespace cyano::plugins::tf
