#include "core/targets/manager/publish.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/library/main_file.h"
#include "core/deployment/workflow/workflows.h"
#include "core/system/transport/archive.h"
#include "core/targets/manager/masking.h"
#include "core/targets/manager/readiness.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/stored_items.h"

#include <QRegularExpression>
#include <QUuid>

namespace cyano::manager {

using dsl::BlueprintPtr;
using targets::DeployRequest;
using targets::Launch;

namespace {

using Test = std::function<bool(const Value &)>;

/// How the ids of the blueprints published for a deployment begin. Unlike its own, they must start with a
/// letter.
QString stemFor(const QString &deploymentId)
{
    return QLatin1String(deploymentId.isEmpty() || deploymentId.front().isLetter() ? "" : "for-")
           + deploymentId + ".cyano-";
}

Result<> checkId(const QString &id)
{
    static const QRegularExpression legal(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]{0,199}\z)");
    if (id.contains(legal))
        return {};
    return fail(illegalId(id));
}

/// The item's fields, or null if there is no such item.
Step<Value> lookUp(Client &client, QString collection, QString id, QString fields)
{
    const auto item = co_await attempt(client.send(Request("GET", collection, id).only(fields)));
    if (!item && item.error().isNotFound)
        co_return Value();
    co_return item;
}

bool hasFailed(const Value &blueprint)
{
    return blueprint["state"].string() == u"invalid" || blueprint["state"].string().startsWith(u"failed");
}

/// Gives the cause if the manager accepts the request and then fails.
Step<QString> create(Connection &connection, DeployRequest request, QString blueprintId)
{
    connection.report(Tr::tr("Creating the deployment"), -1);
    Request creation("PUT", "deployments", request.deploymentId);
    creation.with("async_create", "True")
        .sending("blueprint_id", blueprintId)
        .sending("visibility", "tenant");
    creation.sending("inputs", request.inputs);
    ValueList labels;
    for (const Entry &label : request.labels) {
        for (const Value &value : label.value.list())
            labels.append(ValueMap{{label.name, value}});
    }
    if (!labels.isEmpty())
        creation.sending("labels", labels);
    const Test isOurs = [blueprintId](const Value &now) {
        return now["blueprint_id"].string() == blueprintId;
    };
    const Request look =
        Request("GET", "deployments", request.deploymentId).only("id,blueprint_id,create_execution");
    const Value record = co_await sendOnce(connection.client, creation, look, isOurs);
    const model::Execution execution =
        co_await awaitExecution(connection.client, record["create_execution"].string());
    connection.forget(request.deploymentId);
    connection.poller.announce(request.deploymentId);
    if (execution.status == model::Status::Terminated)
        co_return QString();
    // The manager quotes the value that it refuses.
    QString cause = execution.error;
    for (const Entry &input : request.inputs) {
        if (isSecretName(input.name) && input.value.isTruthy())
            cause.replace(input.value.toPythonString(), "<hidden>");
    }
    co_return cause.isEmpty() ? Tr::tr("Its creation was cancelled.") : cause;
}

/// One whose creation failed is an empty shell, which a new one replaces.
Step<> checkFree(Client &client, QString id)
{
    co_await checkId(id);
    const Value existing = co_await lookUp(client, "deployments", id, "id,create_execution");
    if (existing.isNull())
        co_return {};
    const auto creation = co_await attempt(readExecution(client, existing["create_execution"].string()));
    if (creation && creation->status == model::Status::Failed)
        co_return {};
    co_return fault(
        Tr::tr("The deployment '%1' already exists. Choose another id, uninstall it, or go on with "
               "'cyano executions start install -d %1%2'.")
            .arg(id, client.profile().options()));
}

/// Also gives the inputs the types that they declare, which a manager does not do for text.
Step<Diagnostics> checkRequest(Client &client, BlueprintPtr blueprint, DeployRequest &request)
{
    const dsl::TypedValues typed = dsl::typeValues(*blueprint, blueprint->inputs, request.inputs);
    request.inputs = typed.values;
    const auto plan = dsl::makePlan(*blueprint, request.inputs);
    Diagnostics found = (plan ? Diagnostics() : plan.error()) + typed.warnings;
    // The manager may know workflows that the built-in types do not.
    if (const dsl::Workflow *workflow = blueprint->workflows.find(request.workflow)) {
        if (const auto complete =
                workflow::completeParameters(*blueprint, *workflow, request.parameters, false);
            !complete)
            found += complete.error();
    }
    const QList<targets::Secret> secrets = co_await listSecrets(client);
    co_return found
        + checkSecrets(plan ? plan->blueprint : dsl::withKnownInputs(*blueprint, request.inputs), secrets,
                       client.profile());
}

Step<Launch> createAndStart(Connection &connection, DeployRequest request, QString blueprintId,
                            BlueprintPtr blueprint, Diagnostics findings)
{
    Client &client = connection.client;
    const Result<QString, Fault> complaint = co_await attempt(create(connection, request, blueprintId));
    if (!complaint) {
        // The manager keeps a blueprint that is in use.
        if (wasPublishedFor(blueprintId, request.deploymentId) && complaint.error().status != 0)
            std::ignore = co_await attempt(removeItem(client, "blueprints", blueprintId));
        co_return complaint.failure();
    }
    if (!complaint->isEmpty()) {
        std::ignore = co_await attempt(removeDeployment(connection, request.deploymentId, false));
        if (!blueprint)
            co_return fault(*complaint);
        findings.prepend(locateComplaint(*blueprint, *complaint, client.profile().name));
        co_return Launch{findings};
    }
    if (request.workflow.isEmpty())
        co_return Launch{findings};

    connection.report(Tr::tr("Starting the %1 workflow").arg(request.workflow), -1);
    const targets::RunRequest run{request.deploymentId, request.workflow, request.parameters};
    const Result<Launch, Fault> launch = co_await attempt(startRun(connection, run));
    if (launch && !hasErrors(launch->findings))
        co_return Launch{findings, launch->executionId};
    co_return fault(
        Tr::tr("The deployment '%1' was created, but its workflow did not start. %2")
            .arg(request.deploymentId, launch ? launch->findings.first().message() : launch.error().message));
}

Step<Launch> deployStored(Connection &connection, DeployRequest request)
{
    const QString id = request.blueprintPath;
    const Value stored = co_await lookUp(connection.client, "blueprints", id, "id,state");
    if (stored["state"].string() != u"uploaded")
        co_return fault(Tr::tr("'%1' is neither a file nor a blueprint that %2 has accepted.")
                            .arg(id, connection.client.profile().name));
    // One that does not compile here is left to the manager's own checks.
    const auto blueprint = co_await attempt(compileBlueprint(connection, id, std::nullopt));
    Diagnostics findings;
    if (blueprint) {
        findings = co_await checkRequest(connection.client, *blueprint, request);
    } else {
        const Value parsed = co_await lookUp(connection.client, "blueprints", id, "id,plan");
        request.inputs = typedParameters(request.inputs, parsed["plan"]["inputs"]);
    }
    findings += ignoredOptions(request.options);
    if (request.checkOnly || hasErrors(findings))
        co_return Launch{findings};
    const Launch launch = co_await createAndStart(connection, request, id, nullptr, findings);
    co_return launch;
}

} // namespace

Step<BlueprintPtr> compileStrictly(const QString &path, const targets::ImportResolverFactory &makeImports)
{
    const Blocking<BlueprintPtr> work = [=]() -> Result<BlueprintPtr> {
        const auto imports = makeImports();
        const Result<SourceFilePtr> file =
            imports ? library::readMainFile(path, **imports) : imports.failure();
        if (!file)
            return file.failure();
        return dsl::compile(*file, **imports, {.strict = true});
    };
    co_return co_await inBackground(work);
}

Step<Diagnostics> checkNeeds(Client &client, BlueprintPtr blueprint)
{
    // Advice to upload plugins would be of no use.
    if (const Diagnostics foreign = checkDialect(*blueprint); !foreign.isEmpty())
        co_return foreign;
    const QString name = client.profile().name;
    const QList<targets::StoredPlugin> plugins = co_await listPlugins(client);
    Diagnostics found = checkPortability(*blueprint) + checkPlugins(*blueprint, plugins, client.profile());
    for (const dsl::BlueprintFile &file : blueprint->files) {
        if (!file.address.startsWith(u"blueprint:"))
            continue;
        const QString id = file.address.section(u':', 1).trimmed();
        const Value imported = co_await lookUp(client, "blueprints", id, "id,state");
        if (imported["state"].string() != u"uploaded")
            found.append({Severity::Error, "missing-blueprint", file.importRange,
                          Tr::tr("%1 does not have the blueprint '%2'.").arg(name, id),
                          Tr::tr("Upload it with 'cyano blueprints upload FILE -b %1'.")
                              .arg(id + client.profile().options())});
    }
    co_return found;
}

Step<Diagnostics> upload(Connection &connection, QString id, BlueprintPtr blueprint)
{
    Client &client = connection.client;
    const QFileInfo main(blueprint->document().file()->path());
    const auto scratch = std::make_shared<QTemporaryDir>();
    const QString archive = scratch->filePath("blueprint.tar.gz");
    connection.report(Tr::tr("Packing the blueprint"), -1);
    const Blocking<> pack = [scratch, archive, folder = main.path()] {
        return transport::writeArchive(archive, folder, "blueprint");
    };
    co_await inBackground(pack);

    Request request("PUT", "blueprints", id);
    request.with("application_file_name", main.fileName())
        .with("visibility", "tenant")
        .with("async_upload", "true");
    request.uploading(archive, progressOf(connection, Tr::tr("Uploading the blueprint")));
    const Request look = Request("GET", "blueprints", id).only("id,state,error");
    const Test isThere = [](const Value &) { return true; };
    Value record = co_await sendOnce(client, request, look, isThere);
    connection.report(Tr::tr("The manager is reading the blueprint"), -1);
    for (cloud::Poll poll; record["state"].string() != u"uploaded" && !hasFailed(record);) {
        co_await poll.again(Tr::tr("The blueprint is still %1.").arg(record["state"].string()));
        record = co_await client.readPatiently(look);
    }
    if (!hasFailed(record))
        co_return Diagnostics();
    std::ignore = co_await attempt(removeItem(client, "blueprints", id));
    co_return Diagnostics{locateComplaint(*blueprint, record["error"].string(), client.profile().name)};
}

QString newBlueprintId(const QString &deploymentId)
{
    return stemFor(deploymentId) + QUuid::createUuid().toString(QUuid::Id128).left(8);
}

bool wasPublishedFor(const QString &blueprintId, const QString &deploymentId)
{
    return blueprintId.startsWith(stemFor(deploymentId));
}

Step<Launch> publish(Connection &connection, DeployRequest request)
{
    Client &client = connection.client;
    if (!request.checkOnly)
        connection.report(Tr::tr("Checking the blueprint"), -1);
    co_await checkFree(client, request.deploymentId);
    if (checkId(request.blueprintPath) && !QFileInfo(request.blueprintPath).isFile()) {
        const Launch launch = co_await deployStored(connection, request);
        co_return launch;
    }
    const BlueprintPtr blueprint = co_await compileStrictly(request.blueprintPath, request.imports);
    if (!blueprint->isValid())
        co_return Launch{blueprint->diagnostics};
    // Nothing else is worth asking the user for.
    if (const Diagnostics foreign = checkDialect(*blueprint); !foreign.isEmpty())
        co_return Launch{foreign};
    Diagnostics findings = co_await checkRequest(client, blueprint, request);
    const Diagnostics needs = co_await checkNeeds(client, blueprint);
    findings += needs + ignoredOptions(request.options);
    std::ranges::stable_sort(findings, {}, &Diagnostic::severity);
    if (request.checkOnly || hasErrors(findings))
        co_return Launch{findings};

    const QString blueprintId = newBlueprintId(request.deploymentId);
    const Diagnostics complaints = co_await upload(connection, blueprintId, blueprint);
    if (!complaints.isEmpty())
        co_return Launch{complaints + findings};
    const Launch launch = co_await createAndStart(connection, request, blueprintId, blueprint, findings);
    co_return launch;
}

Step<Diagnostics> uploadBlueprint(Connection &connection, QString id, QString path)
{
    Client &client = connection.client;
    co_await checkId(id);
    const Value existing = co_await lookUp(client, "blueprints", id, "id,state");
    if (!existing.isNull() && !hasFailed(existing))
        co_return fault(Tr::tr("%1 already has a blueprint called '%2'. Remove it, or choose another name.")
                            .arg(client.profile().name, id));
    const BlueprintPtr blueprint = co_await compileStrictly(path, connection.imports);
    if (!blueprint->isValid())
        co_return blueprint->diagnostics;
    const Diagnostics needs = co_await checkNeeds(client, blueprint);
    if (hasErrors(needs))
        co_return needs;
    const Diagnostics complaints = co_await upload(connection, id, blueprint);
    co_return complaints + needs;
}

} // namespace cyano::manager
