// What a manager keeps besides deployments: secrets, blueprints and plugins.

#include "core/targets/manager/listing.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/stored_items.h"

namespace cyano::manager {

namespace {

class RestSecrets : public targets::Secrets
{
public:
    explicit RestSecrets(Worker &worker) : m_worker(worker) {}

    Async<QList<targets::Secret>> list() override { return m_worker.ask(listSecrets); }
    Async<> set(const QString &name, const QString &value) override
    {
        return m_worker.ask(setSecret, name, value);
    }
    Async<> remove(const QString &name) override
    {
        return m_worker.ask(removeItem, QString("secrets"), name);
    }

private:
    Worker &m_worker;
};

Step<QString> prove(Client &client)
{
    // Only a listing shows that the tenant may be used.
    co_await client.send(Request("GET", "blueprints").only("id").page(0, 1));
    const Value version = co_await client.send(Request("GET", "version"));
    co_return version["version"].string();
}

class RestManager : public targets::Manager
{
public:
    explicit RestManager(Worker &worker) : m_worker(worker) {}

    Async<QString> check() override { return m_worker.ask(prove); }
    Async<QList<model::DeploymentView>> allInstances() override
    {
        return m_worker.ask(manager::allInstances);
    }
    Async<QList<model::Execution>> allExecutions() override { return m_worker.ask(allRuns); }
    Async<QString> deploymentOf(const QString &instanceId) override
    {
        return m_worker.ask(deploymentOfInstance, instanceId);
    }

    Async<targets::BlueprintPage> blueprints(const targets::DeploymentQuery &query) override
    {
        return m_worker.ask(findBlueprints, query);
    }
    Async<Diagnostics> uploadBlueprint(const QString &id, const QString &path) override
    {
        return m_worker.ask(manager::uploadBlueprint, id, path);
    }
    Async<QString> downloadBlueprint(const QString &id, const QString &folder) override
    {
        return m_worker.ask(manager::downloadBlueprint, id, folder);
    }
    Async<> removeBlueprint(const QString &id) override
    {
        return m_worker.ask(removeItem, QString("blueprints"), id);
    }
    Async<QList<targets::StoredPlugin>> plugins() override { return m_worker.ask(listPlugins); }
    Async<targets::StoredPlugin> uploadPlugin(const QString &wagonPath, const QString &yamlPath) override
    {
        return m_worker.ask(manager::uploadPlugin, wagonPath, yamlPath);
    }
    Async<targets::StoredPlugin> removePlugin(const QString &name, const QString &version) override
    {
        return m_worker.ask(manager::removePlugin, name, version);
    }

private:
    Worker &m_worker;
};

} // namespace

std::unique_ptr<targets::Secrets> makeSecrets(Worker &worker)
{
    return std::make_unique<RestSecrets>(worker);
}

std::unique_ptr<targets::Manager> makeManager(Worker &worker)
{
    return std::make_unique<RestManager>(worker);
}

} // namespace cyano::manager
