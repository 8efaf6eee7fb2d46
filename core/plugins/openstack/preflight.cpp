#include "core/plugins/openstack/preflight.h"

#include "core/base/tr.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/objections.h"
#include "core/plugins/openstack/places.h"
#include "core/plugins/openstack/quotas.h"
#include "core/plugins/openstack/session.h"
#include "core/plugins/openstack/settings.h"

namespace cyano::openstack {

namespace {

/// The instances of one node that are yet to be made.
struct Need
{
    const Kind *kind;
    const dsl::Node *node;
    Settings settings;
    qint64 count = 0;
    /// The ports that Nova makes for each.
    qint64 cards = 0;
};

struct Account
{
    Credentials credentials;
    QList<Need> needs;
};

Diagnostic finding(Severity severity, const QString &code, const dsl::Node &node, const QString &summary,
                   const QString &detail = {})
{
    return {
        .severity = severity, .code = code, .range = node.nameRange, .summary = summary, .detail = detail};
}

bool readsAttributes(const Value &value)
{
    return value.contains("get_attribute") || std::ranges::any_of(value.list(), readsAttributes)
           || std::ranges::any_of(value.map(), readsAttributes, &Entry::value);
}

/// Whether earlier operations may yet change where, or as whom, the node logs in.
bool isLoginPending(const engine::Site &site)
{
    const QStringList keys = {"client_config", "openstack_config"};
    return readsAttributes(cloud::only(site.node.properties, keys))
           || readsAttributes(cloud::only(site.inputs, keys))
           || std::ranges::any_of(site.node.operations, [](const dsl::Operation &operation) {
                  return operation.isImplemented() && operation.shortName() == u"precreate";
              });
}

/// It errs on the low side, so that nothing is refused that would fit.
qint64 plannedCardsOf(const dsl::Blueprint &blueprint, const dsl::Node &node, const Settings &settings)
{
    const auto related = [&](const QString &type) {
        return std::ranges::count_if(node.relationships, [&](const dsl::Relationship &relationship) {
            return isOfKind(*blueprint.nodes.find(relationship.target), kindOf(type));
        });
    };
    const qint64 listed = std::ranges::count_if(settings.resource["networks"].list(),
                                                [](const Value &card) { return !card.contains("port"); });
    return std::max<qint64>(0, std::max<qint64>(listed, related("network")) - related("port"));
}

Diagnostics findingsOn(const dsl::Blueprint &blueprint, const Need &need, const QString &projectId)
{
    const Objections objections = objectionsTo(blueprint, *need.node, *need.kind, need.settings, projectId);
    Diagnostics findings;
    for (const QString &sentence : objections.refusals)
        findings.append(finding(Severity::Error, "openstack-setting", *need.node, sentence));
    for (const QString &sentence : objections.warnings)
        findings.append(finding(Severity::Warning, "openstack-setting", *need.node, sentence));
    return findings;
}

void addNeed(const engine::Survey &survey, const model::Task &task, QMap<QByteArray, Account> &accounts,
             Diagnostics &findings)
{
    const engine::Site site = engine::Site::of(survey.deployment, task);
    const Result<Binding> binding = bind(site.operation.implementation, site.node);
    const model::Instance &instance = *survey.deployment.topology.find(task.actorId());
    if (!binding || binding->name != u"create" || instance.notes.contains("openstack.resource"))
        return;
    for (Account &account : accounts) {
        if (const auto same = std::ranges::find(account.needs, &site.node, &Need::node);
            same != account.needs.end()) {
            ++same->count;
            return;
        }
    }
    const Result<Value> properties = survey.evaluator.evaluate(site.node.properties, {instance.id});
    const Result<Value> inputs = survey.evaluator.evaluate(site.inputs, engine::Scope::of(task));
    const Result<Value> runtime = survey.evaluator.unseal(instance.runtimeProperties);
    if (!properties || !inputs || !runtime)
        return;
    const Settings settings =
        Settings::of(*binding->kind, binding->name, site.node, *properties, *runtime, *inputs);
    Need need{binding->kind, &site.node, settings, 1};
    if (isLoginPending(site)) {
        need.settings.client = Value();
        findings += findingsOn(survey.deployment.topology.blueprintOf(site.node), need, {});
        return;
    }
    findings += findingsOn(survey.deployment.topology.blueprintOf(site.node), need, {});
    const Result<Credentials> credentials = credentialsFrom(settings.client);
    if (!credentials) {
        findings.append(finding(Severity::Error, "openstack-login", site.node, credentials.error()));
    } else if (!settings.asksToBorrow()) {
        Account &account = accounts[credentials->key];
        account.credentials = *credentials;
        if (binding->kind->type == u"server")
            need.cards =
                plannedCardsOf(survey.deployment.topology.blueprintOf(site.node), site.node, settings);
        account.needs.append(need);
    }
}

Step<Diagnostics> checkService(Api &api, Service service, QList<Need> needs, Severity severity)
{
    Demand total;
    QStringList nodes;
    for (const Need &need : needs) {
        const Demand each = co_await demandOf(api, *need.kind, need.settings);
        for (const auto &[name, amount] : each.asKeyValueRange())
            total[name] += amount * need.count;
        nodes.append(need.node->name);
    }
    const Shortages lacking = co_await shortages(api, service, total);
    Diagnostics findings;
    for (const QString &sentence : lacking.certain) {
        findings.append(finding(
            severity, "openstack-quota", *needs.first().node, sentence,
            Tr::tr(
                "These nodes are counted: %1. Delete resources that you do not need, or ask for a larger quota.")
                .arg(nodes.join(u", "))));
    }
    for (const QString &sentence : lacking.possible)
        findings.append(finding(Severity::Warning, "openstack-quota", *needs.first().node, sentence));
    co_return findings;
}

Step<Diagnostics> checkAccount(const workflow::Topology &topology, Api api, Account account,
                               Severity severity)
{
    QMap<Service, QList<Need>> byService;
    for (const Need &need : account.needs) {
        if (!need.kind->quota.isEmpty())
            byService[need.kind->collection.service].append(need);
        if (need.cards > 0)
            byService[Service::Network].append({&kindOf("port"), need.node, {}, need.count * need.cards});
    }
    std::vector<Step<Diagnostics>> checks;
    checks.reserve(byService.size());
    for (const auto &[service, needs] : byService.asKeyValueRange())
        checks.push_back(checkService(api, service, needs, severity));
    const std::vector<Result<Diagnostics, Fault>> outcomes = co_await together(std::move(checks));

    Diagnostics findings;
    for (const Result<Diagnostics, Fault> &outcome : outcomes) {
        // No error, since the workflow itself may make the user or the project.
        findings += outcome
                        ? *outcome
                        : Diagnostics{finding(
                              Severity::Warning, "openstack-quota-unknown", *account.needs.first().node,
                              Tr::tr("OpenStack's quotas could not be checked."), outcome.error().message)};
    }
    for (const Need &need : account.needs)
        findings += findingsOn(topology.blueprintOf(*need.node), need, api.session().projectId());
    co_return findings;
}

} // namespace

Diagnostics checkAgainstClouds(const engine::Survey &survey)
{
    QMap<QByteArray, Account> accounts;
    Sessions sessions;
    Diagnostics findings = checkPlaces(survey, sessions);
    for (const model::Task &task : survey.tasks)
        addNeed(survey, task, accounts, findings);
    if (hasErrors(findings) || accounts.isEmpty())
        return findings;

    const bool setsQuotas =
        std::ranges::any_of(survey.deployment.blueprint().nodes, [](const dsl::Node &node) {
            return isOfKind(node, kindOf("project")) && node.properties["quota"].isTruthy();
        });
    for (const Account &account : accounts) {
        const Api api(sessions.of(account.credentials), ignoreTrace, preflightPatience);
        findings += *runToEnd(checkAccount(survey.deployment.topology, api, account,
                                           setsQuotas ? Severity::Warning : Severity::Error));
    }
    return findings;
}

} // namespace cyano::openstack
