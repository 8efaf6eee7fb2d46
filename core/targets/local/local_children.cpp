#include "core/targets/local/local_children.h"

#include "core/base/tr.h"
#include "core/deployment/engine/child_copies.h"
#include "core/targets/local/blueprint_folder.h"

#include <QScopeGuard>

namespace cyano::targets {

using engine::ChildOrder;
using engine::RunOrder;
using engine::ServiceError;
using model::UpdatePreview;

namespace {

constexpr std::chrono::milliseconds waitForAnother{10};

template <typename T>
Result<T, ServiceError> asService(const Result<T> &result)
{
    if (!result)
        return Failure<ServiceError>{result.error()};
    if constexpr (std::is_void_v<T>)
        return {};
    else
        return *result;
}

Result<QString> makeChild(Launcher &launcher, store::Store &store, DeployRequest request, bool addsSuffix)
{
    const QString stem = request.deploymentId;
    for (int number = 0; addsSuffix; ++number) {
        request.deploymentId = stem + u'-' + QString::number(number);
        if (const auto existing = store.findDeployment(request.deploymentId); existing && !*existing)
            break;
        if (number > 100'000)
            return fail(Tr::tr("No number is free for an id that begins with '%1'.").arg(stem));
    }
    const Result<Launch> made = launcher.deploy(request);
    if (made && hasErrors(made->findings))
        return fail(refusalFrom(made->findings).message);
    if (made)
        return request.deploymentId;
    if (const auto existing = store.findDeployment(request.deploymentId); !existing || !*existing)
        return made.failure();
    return fail(Tr::tr("The deployment '%1' already exists, and is not this Component's. Give the Component "
                       "another deployment id, or none, or set auto_inc_suffix.")
                    .arg(request.deploymentId));
}

/// A child that stays as it is disturbs nobody, so its dependants count only once that is known.
Result<UpdatePreview> previewChild(Launcher &launcher, UpdateRequest request)
{
    const bool isForced = std::exchange(request.force, true);
    Result<UpdatePreview> preview = launcher.previewUpdate(request);
    if (!preview)
        return preview;
    preview->deploymentId = request.deploymentId;
    const auto isOfDependant = [](const Diagnostic &finding) { return finding.code == u"deployment-in-use"; };
    if (!engine::changesAnything(*preview))
        preview->findings.removeIf(isOfDependant);
    for (Diagnostic &finding : preview->findings) {
        if (isOfDependant(finding) && !isForced) {
            finding.severity = Severity::Error;
            finding.detail = Tr::tr("To update it all the same, give --force.");
        }
    }
    return preview;
}

Result<Launch> updateChild(Launcher &launcher, UpdateRequest request,
                           const std::optional<QStringList> &mayDestroy)
{
    const Result<UpdatePreview> preview = previewChild(launcher, request);
    if (!preview)
        return preview.failure();
    if (hasErrors(preview->findings) || !engine::changesAnything(*preview))
        return Launch{preview->findings};
    if (mayDestroy) {
        QStringList unlisted = engine::destroyedBy(*preview);
        unlisted.removeIf([&](const QString &name) { return mayDestroy->contains(name); });
        if (!unlisted.isEmpty()) {
            return fail(
                Tr::tr("The update would destroy %1, which its preview did not list. Preview it again.")
                    .arg(unlisted.join(u", ")));
        }
        request.fingerprint = preview->fingerprint;
    }
    return launcher.update(request);
}

} // namespace

Async<Commission> LocalChildren::commissionFor(ChildOrder order, RunOrder turn)
{
    const QString folder = co_await engine::findChildCopy(*order.revision, order.settings.blueprint);
    while (m_copies.contains(folder) && !m_copies[folder])
        co_await delay(waitForAnother);
    if (!m_copies.contains(folder)) {
        m_copies.insert(folder, nullptr);
        auto giveUp = qScopeGuard([&] { m_copies.remove(folder); });
        const Blocking<std::unique_ptr<BlueprintFolder>> read = [folder] {
            return BlueprintFolder::readCopy(folder);
        };
        std::unique_ptr<BlueprintFolder> copy = co_await inBackground(read);
        m_copies.insert(folder, std::move(copy));
        giveUp.dismiss();
    }
    Commission commission = m_runs.commissionFor(turn);
    commission.secretPaths = order.settings.secretPaths;
    commission.source = m_copies[folder];
    commission.parentRevisionFolder = order.revision->folder;
    commission.instanceId = order.instanceId;
    commission.labels =
        mergeLabels(ValueMap{{model::parentLabel, ValueList{commission.callerId}}}, order.settings.labels);
    commission.expected = order.expected;
    co_return commission;
}

Async<QString> LocalChildren::create(ChildOrder order)
{
    const std::optional<model::Deployment> own = co_await m_runs.find(m_runs.run().deploymentId);
    if (const QString existing = own ? own->childOf(order.instanceId) : QString(); !existing.isEmpty())
        co_return existing;
    const RunOrder none;
    const Commission commission = co_await commissionFor(order, none);
    const DeployRequest request{.deploymentId =
                                    order.settings.id.isEmpty() ? order.instanceId : order.settings.id,
                                .inputs = order.settings.inputsFor(*commission.source->blueprint()),
                                .labels = commission.labels,
                                .workflow = {}};
    const CalledRuns::Change<QString> make = [request, addsSuffix = order.settings.addsSuffix,
                                              numbering = m_numbering](Launcher &launcher,
                                                                       store::Store &store) {
        const QMutexLocker locker(addsSuffix ? numbering.get() : nullptr);
        return asService(makeChild(launcher, store, request, addsSuffix));
    };
    const QString id = co_await m_runs.change<QString>(commission, make);
    co_return id;
}

UpdateRequest LocalChildren::requestFor(const ChildOrder &order, const RunOrder &turn,
                                        const Commission &commission) const
{
    UpdateRequest request{.deploymentId = turn.deploymentId,
                          .inputs = order.settings.inputsFor(*commission.source->blueprint()),
                          .flags = order.flags,
                          .force = turn.force,
                          .options = m_runs.inheritedOptions()};
    // Those are the parent's instances.
    request.flags.reinstall.clear();
    return request;
}

CalledRuns::Step<UpdatePreview> LocalChildren::preview(ChildOrder order, RunOrder turn)
{
    const Commission commission = co_await commissionFor(order, turn);
    const CalledRuns::Change<UpdatePreview> look =
        [request = requestFor(order, turn, commission)](Launcher &launcher, store::Store &) {
            return asService(previewChild(launcher, request));
        };
    co_return co_await attempt(m_runs.changeInTurn<UpdatePreview>(turn, commission, look));
}

CalledRuns::Step<UpdatePreview> LocalChildren::compare(ChildOrder order, RunOrder turn)
{
    const QString id = order.instanceId;
    while (m_comparisons.contains(id) && !m_comparisons[id])
        co_await delay(waitForAnother);
    // Only an update asks at one moment, before it changes anything.
    if (!m_comparisons.contains(id) || m_runs.run().workflow != u"update") {
        m_comparisons[id].reset();
        auto giveUp = qScopeGuard([&] { m_comparisons.remove(id); });
        const Comparison found = co_await attempt(preview(order, turn));
        if (!found)
            co_return found;
        m_comparisons[id] = found;
        giveUp.dismiss();
    }
    const UpdatePreview found = **m_comparisons[id];
    if (hasErrors(found.findings)) {
        const QString reason = refusalFrom(found.findings).message;
        co_return fail(Tr::tr("In the deployment '%1': %2").arg(turn.deploymentId, reason));
    }
    co_return found;
}

QMap<QString, UpdatePreview> LocalChildren::comparisons() const
{
    QMap<QString, UpdatePreview> found;
    for (auto each = m_comparisons.cbegin(); each != m_comparisons.cend(); ++each) {
        if (const std::optional<Comparison> &comparison = each.value())
            found.insert(each.key(), **comparison);
    }
    return found;
}

CalledRuns::Step<engine::StartedRun> LocalChildren::update(ChildOrder order, RunOrder turn)
{
    const Commission commission = co_await commissionFor(order, turn);
    const CalledRuns::Begin begin = [request = requestFor(order, turn, commission),
                                     mayDestroy = order.mayDestroy](Launcher &launcher) {
        return updateChild(launcher, request, mayDestroy);
    };
    turn.workflow = "update";
    co_return co_await attempt(m_runs.startOrTakeUp(turn, commission, begin));
}

CalledRuns::Step<QStringList> LocalChildren::remove(RunOrder turn)
{
    return m_runs.changeInTurn<QStringList>(turn, m_runs.commissionFor(turn),
                                            [id = turn.deploymentId](Launcher &launcher, store::Store &) {
                                                return asService(launcher.removeAndTell(id, false));
                                            });
}

CalledRuns::Step<void> LocalChildren::share(QString instanceId, RunOrder turn)
{
    Commission commission = m_runs.commissionFor(turn);
    commission.instanceId = instanceId;
    return m_runs.changeInTurn<void>(turn, commission,
                                     [id = turn.deploymentId](Launcher &launcher, store::Store &) {
                                         return asService(launcher.share(id));
                                     });
}

Async<> LocalChildren::stopSharing(QString instanceId)
{
    const Commission commission{.callerId = m_runs.run().deploymentId, .instanceId = instanceId};
    const CalledRuns::Change<void> leave = [](Launcher &launcher, store::Store &) {
        return asService(launcher.stopSharing());
    };
    co_await m_runs.change<void>(commission, leave);
    co_return {};
}

} // namespace cyano::targets
