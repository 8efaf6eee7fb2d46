#include "core/base/tr.h"
#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/lifecycle.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/request.h"
#include "core/deployment/workflow/update.h"

// Stages: check_status, heal for instances that have such an operation, then uninstall and install for the
// rest. The memo holds the instances in hand, and those already found to need reinstalling.

namespace cyano::workflow {

using namespace model;

namespace {

Value memoOf(const InstanceIds &inHand, const InstanceIds &toReinstall)
{
    return ValueMap{{"instances", idsToValue(inHand)}, {"reinstall", idsToValue(toReinstall)}};
}

QString firstFew(const InstanceIds &ids)
{
    constexpr qsizetype named = 5;
    QStringList sorted = ids.values();
    sorted.sort();
    return sorted.mid(0, named).join(u", ") + (sorted.size() > named ? QString(", ...") : QString());
}

NextStage refuseReinstall(const InstanceIds &ids)
{
    return fail(Tr::tr("allow_reinstall is false, but only reinstalling can heal %1.").arg(firstFew(ids)));
}

Result<InstanceIds> suspectsOf(const Request &request)
{
    const Value &named = request.parameters["node_instance_id"];
    if (!named.isTruthy())
        return request.chosen();
    const Instance *failing = request.topology.find(named.toPythonString());
    if (!failing)
        return fail(Tr::tr("This deployment has no node instance '%1'.").arg(named.toPythonString()));
    return request.topology.withContents({failing->hostId.isEmpty() ? failing->id : failing->hostId});
}

/// Passing every check, or having none, does not make an instance started.
NextStage conclude(const Request &request)
{
    const Topology &topology = request.topology;
    Result<InstanceIds> unwell = suspectsOf(request);
    if (!unwell)
        return unwell.failure();
    unwell->removeIf([&](const QString &id) {
        const Instance &instance = *topology.find(id);
        return instance.state == State::Started
               && std::ranges::none_of(instance.links, [&](const dsl::InstanceLink &link) {
                      return isUnmade(topology, instance, link);
                  });
    });
    // What can be healed is worth healing first, so the pre-flight does not refuse.
    if (unwell->isEmpty() || request.progress.isForecast)
        return complete();
    // Where install would be refused, the way on is the update.
    InstanceIds unfinished = *unwell;
    for (const Instance &instance : topology.instances()) {
        if (instance.state != State::Started)
            unfinished.insert(instance.id);
    }
    if (const Result<> current = checkNoneIsBehind(topology, unfinished); !current)
        return current.failure();
    return fail(Tr::tr("These instances are still not started and linked: %1. Run the install workflow to "
                       "finish them.")
                    .arg(firstFew(*unwell)));
}

NextStage reinstall(const Request &request, const InstanceIds &ids)
{
    if (ids.isEmpty())
        return conclude(request);
    if (!request.flag("allow_reinstall", true) && !request.flag("force_reinstall"))
        return refuseReinstall(ids);
    // One that still stands is built again as it was, but not one that an update has begun to take down.
    InstanceIds unstarted = ids;
    unstarted.removeIf([&](const QString &id) { return request.topology.find(id)->state == State::Started; });
    if (const Result<> current = checkNoneIsBehind(request.topology, unstarted); !current)
        return current.failure();
    Tasks tasks = uninstallTasks(request.topology, ids, request.flag("ignore_failure", true));
    // A sick instance may well fail to stop. To make it again while it still exists has to be asked for.
    if (!request.parameters.contains("ignore_failure"))
        tasks = withDeletesThatMustSucceed(request.topology, tasks, ids);
    return stage({StageKind::Uninstall, tasks, memoOf({}, ids)});
}

NextStage mend(const Request &request, const InstanceIds &toHeal, const InstanceIds &toReinstall)
{
    if (toHeal.isEmpty())
        return reinstall(request, toReinstall);
    if (!toReinstall.isEmpty() && !request.flag("allow_reinstall", true))
        return refuseReinstall(toReinstall);
    return stage({StageKind::Heal, healTasks(request.topology, toHeal), memoOf(toHeal, toReinstall)});
}

/// Such a check says that a resource is there, not that all is well with it.
bool hasOnlyImpliedCheck(const Topology &topology, const QString &id)
{
    const Task check{.instanceId = id, .operation = standardOperation("validation.check_status")};
    const dsl::Operation *implied = topology.impliedOperation(check);
    return implied && implied == topology.operationOf(check);
}

NextStage triage(const Request &request, const InstanceIds &suspects)
{
    // Naming an instance says that something is wrong there. Otherwise, no news is good news.
    const bool presumedHealthy = !request.parameters["node_instance_id"].isTruthy();
    const Topology &topology = request.topology;
    InstanceIds toHeal;
    InstanceIds hopeless;
    for (const QString &id : suspects) {
        const bool passed =
            Value(topology.find(id)->systemProperties)["status"]["ok"].toBool(presumedHealthy);
        if (passed && (presumedHealthy || !hasOnlyImpliedCheck(topology, id)))
            continue;
        const bool canHeal =
            topology.operationOf({.instanceId = id, .operation = standardOperation("lifecycle.heal")});
        (canHeal ? toHeal : hopeless).insert(id);
    }
    const InstanceIds toReinstall = topology.withContents(hopeless);
    return mend(request, toHeal - toReinstall, toReinstall);
}

bool holdsManyResources(const Topology &topology, const QString &id)
{
    const dsl::Operation *operation =
        topology.operationOf({.instanceId = id, .operation = standardOperation("lifecycle.delete")});
    return topology.extensionOf(operation).holdsManyResources;
}

NextStage afterHealing(const Request &request, const InstanceIds &inHand, const InstanceIds &toReinstall)
{
    const Progress &progress = request.progress;
    InstanceIds modules = progress.failed;
    modules.removeIf([&](const QString &id) { return !holdsManyResources(request.topology, id); });
    if (!modules.isEmpty()) {
        return fail(
            Tr::tr("%1 could not be healed, and was left as it is. Mend the cause and heal again, or set "
                   "force_reinstall to true to destroy all of its resources and make them again.")
                .arg(firstFew(modules)));
    }
    return mend(request, (progress.blocked & inHand) - progress.failed, toReinstall + progress.failed);
}

NextStage beginHealing(const Request &request)
{
    const Topology &topology = request.topology;
    const Result<InstanceIds> found = suspectsOf(request);
    if (!found)
        return found.failure();
    const InstanceIds &suspects = *found;
    if (request.flag("force_reinstall"))
        return reinstall(request, suspects);
    if (request.flag("check_status", true))
        return stage({StageKind::CheckStatus, checkStatusTasks(topology, suspects, false, true),
                      memoOf(suspects, {})});
    return triage(request, suspects);
}

} // namespace

NextStage heal(const Request &request)
{
    const Progress &progress = request.progress;
    const InstanceIds inHand = idsFromValue(progress.memo["instances"]);
    const InstanceIds toReinstall = idsFromValue(progress.memo["reinstall"]);
    if (progress.stage == StageKind::None)
        return beginHealing(request);
    if (progress.stage == StageKind::CheckStatus)
        return triage(request, inHand);
    if (progress.stage == StageKind::Heal)
        return afterHealing(request, inHand, toReinstall);
    if (!progress.failed.isEmpty())
        return fail({});
    if (progress.stage == StageKind::Uninstall)
        return stage({StageKind::Install, installTasks(request.topology, toReinstall)});
    return conclude(request);
}

} // namespace cyano::workflow
