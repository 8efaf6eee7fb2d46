// How the Launcher previews and starts an update.

#include "core/targets/local/launcher.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/deployment/engine/shown_changes.h"
#include "core/deployment/engine/snapshot_changes.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"
#include "core/deployment/workflow/update_verdicts.h"
#include "core/targets/local/drift_preview.h"
#include "core/targets/local/tree_preflight.h"
#include "core/targets/local/update_draft.h"
#include "core/targets/revision_origins.h"

#include <QCryptographicHash>
#include <QScopeGuard>

namespace cyano::targets {

namespace {

/// An update that has been checked, and has changed nothing yet.
struct PreparedUpdate
{
    UpdateDraft draft;
    engine::Deployed present;
    /// The same with the draft in force.
    engine::Deployed next;
    workflow::UpdateParameters parameters;
    model::RunOptions options;
    ChildPlans children;
};

/// An update that was cut short may have taken everything down, and must still bring it up again.
Result<bool> isInstalled(store::Store &store, const engine::Deployed &deployment)
{
    if (std::ranges::any_of(deployment.topology.instances(), &model::Instance::isLive))
        return true;
    const Result<QList<model::Execution>> executions = store.executions(deployment.record);
    if (!executions)
        return executions.failure();
    for (auto execution = executions->crbegin(); execution != executions->crend(); ++execution) {
        if (workflow::definitionOf(deployment.blueprint(), *execution) == &workflow::updateWorkflow())
            return workflow::UpdateParameters::fromValue(execution->parameters).isInstalled;
        if (execution->workflow == u"uninstall")
            break;
    }
    return false;
}

engine::Deployed withDraft(engine::Deployed deployment, const model::Revision &draft)
{
    workflow::Topology &topology = deployment.topology;
    deployment.record.scaling = workflow::scalingAfterUpdate(topology, *draft.blueprint);
    deployment.record.labels = mergeLabels(deployment.record.labels, draft.blueprint->labels.map());
    topology.reshape({topology.instances().begin(), topology.instances().end()}, deployment.record.scaling);
    topology.putInForce(std::make_shared<const model::Revision>(draft));
    return deployment;
}

Result<PreparedUpdate> prepareUpdate(const UpdateRequest &request, store::Store &store,
                                     const RunEnvironment &environment, secrets::Vault &vault,
                                     const Commission &commission)
{
    const Result<engine::Deployed> present = environment.load(store, request.deploymentId);
    if (!present)
        return present.failure();
    engine::openSecrets(vault, *present);
    const Result<UpdateDraft> draft = draftUpdate(request, *present, store, environment, vault, commission);
    if (!draft)
        return draft.failure();
    PreparedUpdate update{*draft, *present};
    Diagnostics &findings = update.draft.findings;
    if (hasErrors(findings))
        return update;
    const Result<bool> installed = isInstalled(store, *present);
    if (!installed)
        return installed.failure();

    update.next = withDraft(*present, draft->revision);
    update.parameters = {
        .flags = request.flags, .isInstalled = *installed, .ignoresDrift = environment.isRehearsal()};
    update.next.record.labels = mergeLabels(update.next.record.labels, commission.labels);
    update.options = request.options;
    update.options.isForced = request.force;
    update.children = planChildren(update.next, *draft->children, store, vault, environment);
    chooseFiles(update.draft, environment, vault);

    const ValueMap parameters = update.parameters.toValue();
    const TreePreflight::Check check = [&](engine::Preflight &preflight) {
        preflight.needUpdate(parameters);
        preflight.warnOfTheRest();
        return Result<>();
    };
    // Storing a revision of what is not installed disturbs nobody.
    const QString workflow = *installed ? workflow::updateWorkflow().name : QString();
    const Result<Diagnostics> found =
        TreePreflight(store, environment, vault, update.options, commission)
            .check(update.next, {workflow, parameters, check}, &update.children);
    if (!found)
        return found.failure();
    findings = forNewRevision(findings + *found);
    return update;
}

diff::Difference shownDifference(const PreparedUpdate &update, const secrets::Vault &vault)
{
    diff::Difference difference = diff::compare(update.present.blueprint(), update.next.blueprint());
    engine::hideSecrets(difference, vault);
    return difference;
}

/// Of the deployment as it is, and of what is asked. A fingerprint is this, a dash, and the digest of the
/// changes, which only the drift check can settle.
QString digestOfRequest(const PreparedUpdate &update, const diff::Difference &difference)
{
    const model::Deployment &record = update.present.record;
    ValueList facts{record.key, record.revision, record.scaling.toValue(), update.parameters.toValue(),
                    diff::toValue(difference)};
    facts << QString::fromLatin1(engine::digestOfChangedFiles(update.present.topology.revision(),
                                                              update.draft.revision, update.draft.originals)
                                     .toHex());
    for (const model::Instance &instance : update.present.topology.instances())
        facts << instance.id << int(instance.state) << instance.generation << instance.revision;
    return QString::fromLatin1(
        QCryptographicHash::hash(toJson(facts), QCryptographicHash::Sha256).toHex().left(16));
}

/// The instances with what `check_drift` finds, which runs from a passing copy of the draft's files.
Result<workflow::Topology> checkDrift(const PreparedUpdate &update, RunEnvironment &environment,
                                      secrets::Vault &vault, Comparisons &comparisons)
{
    model::Revision revision = update.draft.revision;
    QDir copy(store::folderOf(update.present.record) + "/preview");
    const auto tidy = qScopeGuard([&] { copy.removeRecursively(); });
    // Only a stored revision has a plan, and may be run from.
    if (revision.folder.isEmpty() || !QFileInfo::exists(revision.folder + "/plan")) {
        revision.folder = copy.path();
        if (!copy.removeRecursively() || !QDir().mkpath(copy.path()))
            return fail(Tr::tr("%1 cannot be written.").arg(copy.path()));
        if (const Result<> written = update.draft.writeFiles(copy.path()); !written)
            return written.failure();
    }
    return previewDrift(environment, withDraft(update.present, revision), update.parameters, update.options,
                        vault, comparisons);
}

/// For a parent, which updates its child only if something differs.
Diagnostics noteOnInputs(const PreparedUpdate &update)
{
    if (Value(update.present.topology.revision().givenInputs) == Value(update.draft.revision.givenInputs)
        && Value(update.present.record.labels) == Value(update.next.record.labels))
        return {};
    return {{.severity = Severity::Info,
             .code = "changed-inputs",
             .summary = Tr::tr("Its inputs or labels change.")}};
}

Diagnostics noteOnFiles(const PreparedUpdate &update, const secrets::Vault &vault)
{
    constexpr qsizetype most = 20;
    const QStringList names = engine::filesThatDiffer(update.present.topology.revision(),
                                                      update.draft.revision, update.draft.originals);
    if (names.isEmpty())
        return {};
    const QString list =
        names.mid(0, most).join(u", ") + (names.size() > most ? QStringLiteral(", …") : QString());
    return {{.severity = Severity::Info,
             .code = "changed-files",
             .summary = vault.mask(Tr::tr("Changed files: %1").arg(list))}};
}

} // namespace

Result<model::UpdatePreview> Launcher::previewUpdate(const UpdateRequest &request)
{
    if (const Result<model::Deployment> claimed = claim(request.deploymentId); !claimed)
        return claimed.failure();
    secrets::Vault vault = m_environment.vault();
    const Result<PreparedUpdate> update = prepareUpdate(request, m_store, m_environment, vault, m_commission);
    if (!update)
        return update.failure();
    model::UpdatePreview preview{.findings = update->draft.findings,
                                 .before = update->present.topology.blueprint()};
    if (!update->next.topology.blueprint())
        return preview;
    preview.after = update->next.topology.blueprint();
    preview.difference = shownDifference(*update, vault);
    preview.isInstalled = update->parameters.isInstalled;
    if (hasErrors(preview.findings))
        return preview;

    if (!m_environment.isRehearsal())
        preview.findings += noteOnFiles(*update, vault);
    if (m_commission.source)
        preview.findings += noteOnInputs(*update);
    if (preview.isInstalled) {
        model::UpdateFlags flags = request.flags;
        flags.skipDriftCheck = !update->parameters.usesDrift();
        const bool runsChecks = workflow::hasDriftCheck(update->next.topology, flags);
        const bool checks = runsChecks && update->parameters.usesDrift();
        Comparisons comparisons;
        const Result<workflow::Topology> topology =
            runsChecks ? checkDrift(*update, m_environment, vault, comparisons) : update->next.topology;
        preview.findings = forNewRevision(preview.findings + findingsOf(comparisons, update->present));
        if (hasErrors(preview.findings))
            return preview;
        const Result<workflow::UpdatePlan> plan =
            topology ? workflow::planUpdate(*topology, request.flags, checks) : topology.failure();
        if (!plan) {
            preview.findings.prepend({.code = "workflow-refused", .summary = plan.error()});
            return preview;
        }
        if (checks)
            preview.findings += workflow::warnOfUnappliedValues(*topology, *plan);
        preview.children =
            previewChildren(plan->changes, update->present, update->children, comparisons, m_store);
        preview.changes = plan->changes;
        preview.postponed = plan->postponed;
        engine::hideSecrets(preview.changes, vault);
        engine::hideSecrets(preview.postponed, vault);
    }
    preview.fingerprint =
        digestOfRequest(*update, preview.difference) + u'-' + workflow::digestOf(preview.changes);
    return preview;
}

Result<Launch> Launcher::update(const UpdateRequest &request)
{
    if (const Result<model::Deployment> claimed = claim(request.deploymentId); !claimed)
        return claimed.failure();
    secrets::Vault vault = m_environment.vault();
    Result<PreparedUpdate> update = prepareUpdate(request, m_store, m_environment, vault, m_commission);
    if (!update)
        return update.failure();
    const UpdateDraft &draft = update->draft;
    if (hasErrors(draft.findings))
        return Launch{draft.findings};
    if (!request.fingerprint.isEmpty()) {
        const QStringList digests = request.fingerprint.split(u'-', Qt::SkipEmptyParts);
        if (digests.size() != 2 || digests[0] != digestOfRequest(*update, shownDifference(*update, vault))) {
            return fail(
                Tr::tr("The deployment, its blueprint or the options have changed since the preview, so "
                       "nothing was changed. Preview the update again."));
        }
        update->parameters.approvedChanges = digests[1];
    }

    if (const Result<> kept = draft.passwords.keep(vault); !kept)
        return kept.failure();
    engine::Deployed &deployment = update->next;
    ValueMap parameters = update->parameters.toValue();
    if (request.toRevision != 0 && request.toRevision != update->present.record.revision)
        parameters.insert(
            {returnParameter, ValueMap{{"revision", draft.revision.number}, {"to", request.toRevision}}});
    // It is stored together with its execution.
    if (const Result<> added =
            engine::addRevision(m_store, deployment, draft.revision, draft.writeFiles, engine::Commit::Later);
        !added)
        return added.failure();
    return launch(
        deployment.record,
        {.workflow = workflow::updateWorkflow().name, .parameters = parameters, .options = update->options},
        draft.findings);
}

} // namespace cyano::targets
