#include "core/plugins/openstack/openstack_plugin.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/async_job.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/hosts/scripts/real_library.h"
#include "core/plugins/openstack/advice.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/in_place.h"
#include "core/plugins/openstack/logging.h"
#include "core/plugins/openstack/operation.h"
#include "core/plugins/openstack/places.h"
#include "core/plugins/openstack/preflight.h"
#include "core/plugins/openstack/session.h"

namespace cyano::openstack {

namespace {

bool standsFor(const Member &member, const Kind &kind)
{
    return member.node && (member.type() == kind.type || isOfKind(*member.node, kind));
}

dsl::Operation unmappedOperation(const char *name, const QString &function)
{
    return {.name = workflow::standardOperation(name),
            .plugin = "openstack",
            .implementation = modulePrefix.toString() + function,
            .executor = "central_deployment_agent",
            .inputs = ValueMap()};
}

const dsl::Operation *impliedOperation(const dsl::Operation &create, const model::Task &task)
{
    static const dsl::Operation start = unmappedOperation("lifecycle.start", "compute.server.start");
    // A server that is being installed starts by itself.
    if (task.operation == start.name && !task.stateBefore
        && create.implementation.endsWith(u".server.create"))
        return &start;
    static const dsl::Operations common = {unmappedOperation("validation.check_status", "check_status"),
                                           unmappedOperation("lifecycle.check_drift", "check_drift"),
                                           unmappedOperation(inPlaceOperation, "change_in_place")};
    return common.find(task.operation);
}

class OpenStackPlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        const dsl::Operation &operation = site.operation;
        if (!operation.implementation.startsWith(modulePrefix))
            return false;
        // The real plugin serves the rest, but makes nothing: the extension's promises would not hold for
        // that.
        return dsl::cloudifyName(operation.name) == u"cloudify.interfaces.lifecycle.create"
               || bind(operation.implementation, site.node) || !scripts::hasRealCode(site);
    }

    Diagnostics check(const engine::Site &site) override
    {
        const Result<Binding> binding = bind(site.operation.implementation, site.node);
        if (binding)
            return {};
        return {{.code = "unknown-function",
                 .range = site.operation.mapping.range(),
                 .summary = binding.error()}};
    }

    Diagnostics checkTogether(const engine::Survey &survey) override { return checkAgainstClouds(survey); }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        return engine::startJob(call, run(call));
    }

private:
    engine::Work run(engine::Call &call)
    {
        const Binding binding = co_await bind(call.site().operation.implementation, call.site().node);
        const model::Task &task = call.task();
        Member self = co_await readMember(call, task.actorId());
        Member peer;
        if (task.side != model::Task::Side::Node) {
            const QString &other =
                task.side == model::Task::Side::Source ? task.link.targetId : task.instanceId;
            peer = co_await readMember(call, other);
        }
        if (!standsFor(self, *binding.kind) && standsFor(peer, *binding.kind))
            std::swap(self, peer);

        const Value properties =
            co_await call.nodeProperties(*call.deployment().topology.find(self.instanceId));
        // An update goes by what `create` would be given.
        const bool isUpdating =
            isInUpdate(call) && (binding.name == u"change_in_place" || binding.name == u"check_drift");
        const dsl::Operation *create = self.node->operations.find("cloudify.interfaces.lifecycle.create");
        Value inputs = call.inputs();
        if (isUpdating && create)
            inputs = co_await call.evaluator().evaluate(create->inputs, engine::Scope::of(task));
        Settings settings = Settings::of(*binding.kind, isUpdating ? QString("create") : binding.name,
                                         *self.node, properties, self.runtime, inputs);
        settings.client = loginIn(call.deployment().topology, settings.client);
        const Credentials credentials = co_await credentialsFrom(settings.client);
        // Services quote a value that they find fault with.
        for (const Value &fields : {settings.resource, settings.inputs["args"]}) {
            if (const QString password = cloud::text(fields["password"]) + cloud::text(fields["adminPass"]);
                !password.isEmpty())
                call.maskAlso("password", password);
        }

        Operation operation(call, *binding.kind, self, peer, settings,
                            Api(m_sessions.of(credentials), traceTo(call, settings.client["logging"])),
                            m_turns);
        const bool makesResource =
            binding.name == u"create"
            || dsl::cloudifyName(call.site().operation.name) == u"cloudify.interfaces.lifecycle.create";
        co_await m_places.enter(operation, makesResource);
        co_await binding.function(operation);
        if (isUpdating && binding.name == u"check_drift")
            co_await checkBeforeUpdate(operation);
        co_return operation.result;
    }

    Sessions m_sessions;
    Places m_places;
    cloud::Turns m_turns;
};

} // namespace

} // namespace cyano::openstack

cyano::workflow::Extension cyano::plugins::openStackExtension()
{
    return {.modulePrefix = openstack::modulePrefix.toString(),
            .findsWhatItMade = true,
            .impliedOperation = openstack::impliedOperation,
            .adviseUpdate = openstack::adviseUpdate,
            .holdsData = openstack::holdsData};
}

std::unique_ptr<cyano::engine::Plugin> cyano::plugins::makeOpenStackPlugin(const QString &)
{
    return std::make_unique<openstack::OpenStackPlugin>();
}
