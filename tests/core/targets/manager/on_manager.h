#pragma once

#include "core/targets/manager/manager_target.h"
#include "tests/fixtures/fake_manager.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QEventLoop>

#define VERIFY_SOON(condition) QVERIFY(QTest::qWaitFor([&] { return bool(condition); }, 90000))
#define VERIFY_REFUSED(result, text)                                                                         \
    do {                                                                                                     \
        const auto result_ = (result);                                                                       \
        QVERIFY(!result_);                                                                                   \
        QVERIFY2(result_.error().contains(text), qPrintable(result_.error()));                               \
    } while (false)

namespace cyano::test {

using namespace targets;
using manager::ManagerTarget;
using model::Status;

inline const model::TaskRecord *taskOf(const model::DeploymentView &view, const QString &node,
                                       const QString &operation)
{
    const auto found = std::ranges::find_if(view.tasks, [&](const model::TaskRecord &task) {
        return task.instanceId.startsWith(node + u'_') && task.operation.endsWith(operation);
    });
    return found == view.tasks.end() ? nullptr : &*found;
}

inline Result<std::unique_ptr<dsl::ImportResolver>> offlineImports()
{
    return {std::make_unique<library::ImportChain>(library::ImportOptions{.offline = true})};
}

inline bool hasStatus(const DeploymentWatch &watch, Status status)
{
    return !watch.view().executions.isEmpty() && watch.view().executions.last().status == status;
}

/// A target with a fake manager of its own, for each test function.
class OnManager
{
protected:
    void connectAfresh()
    {
        m_target.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_fake = std::make_unique<FakeManager>();
        m_profile = {.name = "team",
                     .address = m_fake->address(),
                     .username = "admin",
                     .secret = FakeManager::password()};
        m_target = manager::makeManagerTarget(m_profile);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<FakeManager> m_fake;
    std::unique_ptr<ManagerTarget> m_target;
    manager::Profile m_profile;

    Result<Launch> deploy(const QByteArray &nodes = {}, const QByteArray &imports = {},
                          const ValueMap &inputs = {})
    {
        const library::ImportOptions options{.fetchMissing = manager::fetcherFrom(m_profile)};
        const DeployRequest request{
            "demo", FakeManager::writeBlueprint(m_folder->filePath("my café"), nodes, imports),
            [options]() -> Result<std::unique_ptr<dsl::ImportResolver>> {
                return {std::make_unique<library::ImportChain>(options)};
            },
            inputs};
        return runToEnd(m_target->deployments().deploy(request));
    }

    /// The run is held at `db start`.
    std::unique_ptr<DeploymentWatch> deployHeld()
    {
        m_fake->control("hold", "db start");
        const Result<Launch> launch = deploy();
        if (!launch || launch->executionId.isEmpty())
            qFatal("%s", qPrintable(launch ? launch->findings.first().message() : launch.error()));
        auto watch = m_target->deployments().watch("demo", Detail::Everything);
        const auto isHeld = [&] {
            const model::TaskRecord *start = taskOf(watch->view(), "db", "start");
            return start && start->status == model::TaskStatus::Running && start->startedAt != 0;
        };
        if (!QTest::qWaitFor(isHeld, 90000))
            qFatal("The run never reached its hold.");
        return watch;
    }

    Result<QString> checkWith(const std::function<void(manager::Profile &)> &change)
    {
        manager::Profile profile = m_profile;
        change(profile);
        return runToEnd(manager::makeManagerTarget(profile)->manager()->check());
    }

    void say(const QString &text, int count, int secondsLate = 0)
    {
        m_fake->control(
            "say", ValueMap{{"deployment", "demo"}, {"text", text}, {"count", count}, {"ago", secondsLate}});
    }
};

} // namespace cyano::test
