#include "core/base/json.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/plan.h"
#include "core/deployment/engine/revisions.h"
#include "core/hosts/scripts/ctx_session.h"
#include "core/hosts/scripts/script_environment.h"
#include "core/hosts/scripts/script_log.h"
#include "core/targets/local/stored_deployments.h"
#include "tests/fuzz/part_resolver.h"
#include "tests/fuzz/surroundings.h"

#include <QBuffer>
#include <QEventLoop>
#include <QUuid>

using namespace cyano;
using scripts::CtxAnswer;
using test::require;

namespace {

/// The port of `other`. The fuzzer cannot guess it, and so cannot have it sent back.
const QByteArray unrelatedValue = 'x' + QUuid::createUuid().toByteArray(QUuid::Id128);

const QString blueprintText = QStringLiteral(R"(
tosca_definitions_version: cloudify_dsl_1_3
imports: [types.yaml]
node_types:
  App: {derived_from: cloudify.nodes.Root, properties: {port: {default: 80}, net: {default: {names: [a, b]}}}}
node_templates:
  host: {type: cloudify.nodes.Compute}
  other: {type: App, properties: {port: %1}}
  app:
    type: App
    interfaces: {life: {create: create.sh}}
    relationships:
      - type: cloudify.relationships.contained_in
        target: host
        source_interfaces: {life: {create: link.sh}}
workflows:
  install: {mapping: script.flows.install, parameters: {password: {default: ''}}}
)")
                                  .arg(QLatin1StringView(unrelatedValue));

engine::Deployed deploy(store::Store &store)
{
    // The secrets' routes read the state folder.
    qputenv("CYANO_HOME", QFile::encodeName(test::scratchFolder()));
    const QString folder = test::scratchFolder() + "/fuzz";
    require(QDir().mkpath(folder), "the blueprint has a folder");
    test::writeFile(folder + "/create.sh", "true\n");
    test::PartResolver resolver({});
    const dsl::BlueprintPtr blueprint =
        dsl::compile(SourceFile::fromText(folder + "/main.yaml", blueprintText), resolver);
    require(blueprint->isValid(), "the blueprint is valid");
    const dsl::Plan plan = *dsl::makePlan(*blueprint, {});
    engine::Deployed deployment{{.key = "key", .id = "fuzz", .home = test::scratchFolder()},
                                {std::make_shared<const dsl::Blueprint>(plan.blueprint), {}}};
    deployment.record.blueprintPath = folder + "/main.yaml";
    deployment.topology.reshape(plan.instances, {});
    require(bool(engine::addDeployment(store, deployment)), "the deployment is stored");
    return deployment;
}

model::TaskRecord taskOf(const workflow::Topology &topology, bool isOfRelationship)
{
    model::TaskRecord task;
    task.instanceId = topology.instancesOf("app").first();
    task.operation = "life.create";
    if (isOfRelationship) {
        task.side = model::Task::Side::Source;
        task.link = topology.find(task.instanceId)->links.first();
    }
    return task;
}

std::optional<CtxAnswer> send(const scripts::CtxServer &server, QByteArray request)
{
    QBuffer caller(&request);
    caller.open(QIODevice::ReadOnly);
    const std::optional<scripts::CtxReply> reply = server.answer(caller);
    return reply ? std::optional(std::get<CtxAnswer>(*reply)) : std::nullopt;
}

/// Has the event loop run until the route has answered.
rest::Response responseTo(rest::Routes &routes, const QStringList &words)
{
    QEventLoop loop;
    rest::Response response;
    Async<rest::Response> work = routes.answer(words);
    work.start([&](const Result<rest::Response> &answered) {
        require(bool(answered), "a REST call is always answered");
        response = *answered;
        loop.quit();
    });
    loop.exec();
    return response;
}

CtxAnswer answerRoute(rest::Routes &routes, const QStringList &words)
{
    const Result<rest::Request> request = rest::parseCall(words);
    const rest::Response response = responseTo(routes, words);
    require(QList{200, 201, 204, 400, 404, 409}.contains(response.status),
            "no status has Cloudify's client try again");
    const Result<Value> body = fromJson(response.body);
    if (response.status >= 400) {
        require(body && (*body)["message"].isTruthy() && (*body)["error_code"].isTruthy(),
                "a refusal is explained");
    } else if (response.status != 204 && request->path.first() != u"resources"
               && response.fileName.isEmpty()) {
        require(bool(body), "all but a download is JSON");
    }
    if (routes.context().isHost()) {
        require(!response.body.contains(unrelatedValue), "a host learns nothing of an unrelated node");
        require(response.status >= 400 || request->path.first() != u"secrets", "a host gets no secret");
    }
    return {CtxAnswer::Output, response.toWire()};
}

/// As for a script on another host, whose downloads are described and not made.
CtxAnswer answer(scripts::CtxSession &session, const QStringList &words)
{
    if (rest::isCall(words))
        return answerRoute(session.routes(), words);
    const auto answered = session.answerForHost(words);
    const CtxAnswer *plain = std::get_if<CtxAnswer>(&answered);
    if (!plain)
        return {};
    if (plain->status == CtxAnswer::Error)
        require(!plain->text.isEmpty(), "an error is explained");
    else if (plain->status == CtxAnswer::Stop)
        require(session.verdict().has_value(), "a script is stopped only with a verdict");
    else if (words.value(0) == u"-j")
        require(bool(fromJson(plain->text)), "-j gives JSON");
    return *plain;
}

} // namespace

/// Each line is a request, with spaces between its words and `$NODE` for an instance's id. It is also sent as
/// it stands, header and all.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    test::startApplication();
    static store::Store &store = *(*store::Store::open(test::scratchFolder())).release();
    static const engine::Deployed fresh = deploy(store);
    static model::Execution execution{.id = "run", .deploymentId = "fuzz", .workflow = "install"};
    if (execution.serial == 0)
        store.addExecution(fresh.record, execution);

    engine::Deployed deployment = fresh;
    for (const model::Instance &instance : fresh.topology.instances())
        store.saveProperties(fresh.record, instance);
    secrets::Vault vault(secrets::Keychain(QString()), secrets::Vault::Reach::Nothing);
    engine::Journal journal(store, deployment, execution, vault);
    engine::Evaluator evaluator(deployment, store, &vault);
    targets::StoredDeployments deployments(store);
    engine::SecretService secretService(vault);
    const engine::Services services{deployments, secretService};
    engine::Call call(journal, evaluator, services, taskOf(deployment.topology, size % 4 == 0), [] {}, false);
    // Never opened, so it has no socket and no folder.
    scripts::ScriptEnvironment scriptEnvironment;
    scripts::ScriptLog log(call);
    scripts::CtxSession session(call, scriptEnvironment, log,
                                size % 3 == 0 ? rest::Client::Host : rest::Client::Script);

    scripts::CtxServer &server = scriptEnvironment.server();
    const QByteArray address = server.open([&](const QStringList &words) { return answer(session, words); });
    const QByteArray token = address.split('/').last() + ' ';
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const std::optional<CtxAnswer> toStranger = send(server, bytes);
    require(!toStranger || toStranger->status == CtxAnswer::Error, "a caller without the token gets nothing");
    send(server, token + bytes);
    for (QByteArray line : bytes.split('\n')) {
        for (const model::Instance &instance : fresh.topology.instances())
            line.replace('$' + instance.node.toUtf8(), instance.id.toUtf8());
        line.replace(' ', '\0').append('\0');
        const QByteArray request = token + QByteArray::number(line.size()) + '\n' + line;
        require(!send(server, request.chopped(1)), "a request is not answered before its end");
        require(send(server, request).has_value(), "a whole request is answered");
    }
    if (const auto &verdict = session.verdict(); verdict && verdict->retry.pause)
        require(verdict->retry.pause->count() >= 0 && std::isfinite(verdict->retry.pause->count()),
                "a retry has a time");

    require(bool(store.commit()), "the store takes what was written");
    const auto stored = store.instances(fresh.record);
    require(bool(stored), "the store can be read");
    for (const model::Instance &instance : stored->records) {
        const model::Instance &live = *deployment.topology.find(instance.id);
        require(toJson(instance.runtimeProperties) == toJson(live.runtimeProperties),
                "runtime properties read back the same");
        require(bool(call.runtimeProperties(instance)), "runtime properties can be given to a script");
    }
    return 0;
}
