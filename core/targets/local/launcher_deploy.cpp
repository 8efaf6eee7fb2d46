// How the Launcher makes a deployment from a blueprint file.

#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/deployment/engine/revisions.h"
#include "core/system/secrets/generated.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/deployment_draft.h"
#include "core/targets/local/deployment_ids.h"
#include "core/targets/local/tree_preflight.h"

#include <QScopeGuard>

namespace cyano::targets {

namespace {

/// Has an empty file, named by its key, for each child whose folder is being filled.
QDir unfinishedChildrenOf(const model::Deployment &parent)
{
    return {store::folderOf(parent) + "/new-children"};
}

Result<> checkNewId(store::Store &store, const QString &id)
{
    if (const Result<> legal = checkDeploymentId(id); !legal)
        return legal;
    const auto existing = store.findDeployment(id);
    if (!existing)
        return existing.failure();
    if (*existing) {
        return fail(
            Tr::tr("The deployment '%1' already exists. Choose another id, uninstall it, or go on with "
                   "'cyano executions start install -d %1'.")
                .arg(id));
    }
    return {};
}

} // namespace

Result<Launch> Launcher::deploy(const DeployRequest &request)
{
    if (const Result<> free = checkNewId(m_store, request.deploymentId); !free)
        return free.failure();
    if (m_commission.source)
        return deployChild(request);
    const auto source = BlueprintFolder::read(request.blueprintPath, request.imports);
    if (!source)
        return source.failure();
    const dsl::BlueprintPtr blueprint = (*source)->blueprint();
    if (!blueprint->isValid())
        return Launch{blueprint->diagnostics};

    DeploymentDraft draft = draftDeployment(request, *blueprint, {}, m_environment);
    secrets::Vault vault = m_environment.vault();
    draft.passwords.teach(vault);
    ChildBlueprints children(request.imports, library::Download::Always);
    const ChildPlans plans = planChildren(draft.deployment, children, m_store, vault, m_environment);

    const bool runs = !request.workflow.isEmpty();
    ValueMap parameters;
    const TreePreflight::Check check = [&](engine::Preflight &preflight) {
        if (runs)
            parameters = preflight.needWorkflow(request.workflow, request.parameters, false);
        preflight.warnOfTheRest();
        return Result<>();
    };
    const Result<Diagnostics> found =
        TreePreflight(m_store, m_environment, vault, request.options, m_commission)
            .check(draft.deployment, {request.workflow, request.parameters, check}, &plans);
    if (!found)
        return found.failure();
    Diagnostics findings = forNewRevision(draft.errors + *found + draft.warnings);
    // The input that is missing may be the one that chooses a child.
    const auto isMissingInput = [](const Diagnostic &finding) {
        return finding.code == u"missing-input" || finding.code == u"child-input-missing";
    };
    if (std::ranges::any_of(findings, isMissingInput))
        findings.removeIf([](const Diagnostic &finding) { return finding.code == u"child-unknown"; });
    if (!m_environment.isRehearsal()) {
        const Diagnostics omissions = children.takeInventories(**source, vault, *m_environment.extensions());
        findings = hasErrors(omissions) ? omissions + findings : findings + omissions;
    }
    // What stands in the way among the other deployments keeps it from running, but not from being stored.
    const auto isOwnFault = [this](const Diagnostic &finding) {
        return finding.severity == Severity::Error
               && (!isAboutDeploymentId(finding) || m_environment.isRehearsal());
    };
    if (request.checkOnly || std::ranges::any_of(findings, isOwnFault))
        return Launch{findings};

    if (const Result<> created = create(draft, children.writerWith((*source)->writer()), vault); !created)
        return created.failure();
    std::ignore = expire();
    if (hasErrors(findings)) {
        findings.first().detail =
            Tr::tr("The deployment '%1' is stored, but nothing has run. Go on with 'cyano executions start "
                   "install -d %1', or remove it with 'cyano deployments delete %1'.")
                .arg(request.deploymentId);
    } else if (runs) {
        return launch(draft.deployment.record,
                      {.workflow = request.workflow, .parameters = parameters, .options = request.options},
                      findings);
    }
    announceChange(m_environment.home());
    return Launch{findings};
}

Result<Launch> Launcher::deployChild(const DeployRequest &request)
{
    // The parent's pre-flight has seen all else, and each run of the child has its own.
    const dsl::Blueprint &blueprint = *m_commission.source->blueprint();
    if (!blueprint.isValid())
        return Launch{blueprint.diagnostics};
    DeploymentDraft draft = draftDeployment(request, blueprint, m_commission.secretPaths, m_environment);
    if (hasErrors(draft.errors))
        return Launch{draft.errors};
    draft.deployment.record.parentId = m_commission.callerId;
    draft.deployment.record.parentInstanceId = m_commission.instanceId;
    const Result<model::Deployment> parent = m_store.deployment(m_commission.callerId);
    if (!parent)
        return parent.failure();
    const QDir unfinished = unfinishedChildrenOf(*parent);
    QFile mark(unfinished.filePath(draft.deployment.record.key));
    if (!unfinished.mkpath(".") || !mark.open(QIODevice::WriteOnly))
        return fail(Tr::tr("%1 cannot be written.").arg(mark.fileName()));
    secrets::Vault vault = m_environment.vault();
    const Result<> created =
        create(draft, childWriter(*m_commission.source, m_commission.parentRevisionFolder), vault);
    mark.remove();
    if (!created)
        return created.failure();
    announceChange(m_environment.home());
    return Launch();
}

void Launcher::discardUnfinishedChildren(const model::Deployment &parent)
{
    QDir unfinished = unfinishedChildrenOf(parent);
    for (const QString &key : unfinished.entryList(QDir::Files)) {
        const Result<QList<model::Deployment>> present = m_store.deployments();
        const Result<QList<model::RemovedDeployment>> gone = m_store.removedDeployments();
        if (!present || !gone)
            return;
        const auto keyOf = [](const model::RemovedDeployment &each) { return each.deployment.key; };
        if (std::ranges::count(*present, key, &model::Deployment::key) + std::ranges::count(*gone, key, keyOf)
            == 0) {
            if (!secrets::Generated(m_environment.keychain(), key).discard())
                continue;
            QDir(store::folderOf({.key = key, .home = parent.home})).removeRecursively();
        }
        unfinished.remove(key);
    }
}

Result<> Launcher::create(DeploymentDraft &draft, const engine::WriteFiles &writeFiles, secrets::Vault &vault)
{
    const model::Deployment &record = draft.deployment.record;
    const QString folder = store::folderOf(record);
    auto undo = qScopeGuard([&] {
        std::ignore = secrets::Generated(m_environment.keychain(), record.key).discard();
        QDir(folder).removeRecursively();
    });
    if (const Result<> copied = writeFiles(folder); !copied)
        return copied;
    if (const Result<> kept = draft.passwords.keep(vault); !kept)
        return kept;
    auto lock = platform::RunLock::take(folder);
    if (!lock)
        return lock.failure();
    m_lock = std::move(*lock);
    if (const Result<> added = engine::addDeployment(m_store, draft.deployment); !added) {
        const Result<> stillFree = checkNewId(m_store, record.id);
        return stillFree ? added : stillFree;
    }
    undo.dismiss();
    return {};
}

} // namespace cyano::targets
