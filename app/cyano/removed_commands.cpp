#include "app/cyano/removed_commands.h"

#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"

namespace cyano::cli {

using model::RemovedDeployment;

namespace {

Result<QList<RemovedDeployment>> removedWithId(Session &session, const QString &id)
{
    auto all = waitFor(session.deployments().removed());
    if (all)
        all->removeIf([&](const RemovedDeployment &removed) { return removed.deployment.id != id; });
    return all && all->isEmpty() ? fail(Tr::tr("There is no removed deployment '%1'.").arg(id)) : all;
}

Value describeRemoved(const RemovedDeployment &removed)
{
    ValueList instances;
    for (const model::Instance &instance : removed.instances) {
        instances.append(ValueMap{{"id", instance.id},
                                  {"node_id", instance.node},
                                  {"state", model::stateName(instance.state)},
                                  {"runtime_properties", instance.runtimeProperties}});
    }
    return ValueMap{{"id", removed.deployment.id},
                    {"blueprint", removed.deployment.blueprintPath},
                    {"created_at", timestamp(removed.deployment.createdAt)},
                    {"removed_at", timestamp(removed.removedAt)},
                    {"kept_until", timestamp(removed.expiresAt)},
                    {"work_folder", removed.workFolder.isEmpty() ? Value() : Value(removed.workFolder)},
                    {"leftovers", Value::fromStrings(removed.leftovers)},
                    {"node_instances", instances}};
}

} // namespace

Exit listRemoved(const QCommandLineParser &arguments)
{
    const auto all = waitFor(Session().deployments().removed());
    if (!all)
        return failed(all.error());
    ValueList records;
    for (const RemovedDeployment &removed : *all)
        records.append(describeRemoved(removed));
    printRecords(arguments, records, {"id", "removed_at", "kept_until", "work_folder"});
    for (const RemovedDeployment &removed : *all) {
        if (!arguments.isSet("json") && !removed.leftovers.isEmpty()) {
            printResult(u'\n' + Tr::tr("Something may remain of '%1':").arg(removed.deployment.id) + "\n  "
                        + printable(removed.leftovers.join(u"\n  ")));
        }
    }
    return Exit::Success;
}

Result<QStringList> removedKeys(Session &session, const QString &id)
{
    const auto found = removedWithId(session, id);
    if (!found)
        return found.failure();
    QStringList keys;
    for (const RemovedDeployment &removed : *found)
        keys.prepend(removed.deployment.key);
    return keys;
}

Exit purgeRemoved(const QCommandLineParser &arguments)
{
    if (arguments.isSet("all") != arguments.positionalArguments().isEmpty())
        return usageError(Tr::tr("Name one removed deployment, or give --all."));
    Session session;
    const auto chosen = arguments.isSet("all")
                            ? waitFor(session.deployments().removed())
                            : removedWithId(session, arguments.positionalArguments().first());
    if (!chosen)
        return failed(chosen.error());
    for (const RemovedDeployment &removed : *chosen) {
        if (!removed.leftovers.isEmpty() && !arguments.isSet("force")) {
            return failed(
                Tr::tr("Something may remain of '%1', and this is the only record of it. See 'cyano "
                       "deployments list --removed%2', and add --force once it is dealt with.")
                    .arg(removed.deployment.id, targetOptions()));
        }
    }
    for (const RemovedDeployment &removed : *chosen) {
        if (const Result<> purged = waitFor(session.deployments().purge(removed.deployment.key)); !purged)
            return failed(purged.error());
    }
    return Exit::Success;
}

} // namespace cyano::cli
