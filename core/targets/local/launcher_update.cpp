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
#include "core/targets/local/child_files.h"
#include "core/targets/local/dependants.h"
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
    /// Those that it takes from the children, in place of a stored revision's copies.
    NewerFiles newerFiles;
    /// The present children, at any depth.
    QList<model::Deployment> descendants;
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
    update.descendants = descendantsOf(store, present->record);
    if (request.toRevision != 0 && !environment.isRehearsal()) {
        update.newerFiles = findNewerChildFiles(store, *present, update.children.children);
        update.draft.writeFiles = withNewerFiles(update.draft.writeFiles, update.newerFiles);
    }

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
    facts << QString::fromLatin1(digestOfChildFiles(update.children.children).toHex());
    for (const model::Deployment &child : update.descendants)
        facts << child.key << child.revision;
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
    if (revision.folder.isEmpty() || !QFileInfo::exists(revision.folder + "/plan")
        || !update.newerFiles.isEmpty()) {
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

Disturbance disturbanceBy(const PreparedUpdate &update, store::Store &store)
{
    return {.partakers = {topOfTree(store, update.present.record.id)}, .isForced = update.options.isForced};
}

/// Adds those who rely on a child that goes, as the drift check may have decided.
void addDependantsOfDepartures(Diagnostics &findings, const model::PlannedChanges &changes,
                               const PreparedUpdate &update, store::Store &store)
{
    using enum model::PlannedChange::Action;
    for (const model::PlannedChange &change : changes) {
        const QString childId = update.present.record.childOf(change.instanceId);
        if (childId.isEmpty() || !change.destroys || (change.action != Remove && change.action != Replace))
            continue;
        for (const Diagnostic &finding :
             checkDependantsOfTree(store, childId, disturbanceBy(update, store))) {
            if (std::ranges::count(findings, finding.summary, &Diagnostic::summary) == 0)
                findings.append(finding);
        }
    }
    findings = forNewRevision(findings);
}

bool othersRelyOnAChild(const PreparedUpdate &update, store::Store &store)
{
    return std::ranges::any_of(update.descendants, [&](const model::Deployment &child) {
        return hasErrors(checkDependants(store, child, disturbanceBy(update, store)));
    });
}

model::UpdatePreview previewOf(const PreparedUpdate &update, store::Store &store, RunEnvironment &environment,
                               secrets::Vault &vault, const Commission &commission)
{
    model::UpdatePreview preview{.findings = update.draft.findings,
                                 .before = update.present.topology.blueprint()};
    if (!update.next.topology.blueprint())
        return preview;
    preview.after = update.next.topology.blueprint();
    preview.difference = shownDifference(update, vault);
    preview.isInstalled = update.parameters.isInstalled;
    if (hasErrors(preview.findings))
        return preview;

    if (!environment.isRehearsal())
        preview.findings += noteOnFiles(update, vault);
    if (commission.source)
        preview.findings += noteOnInputs(update);
    if (preview.isInstalled) {
        model::UpdateFlags flags = update.parameters.flags;
        flags.skipDriftCheck = !update.parameters.usesDrift();
        const bool runsChecks = workflow::hasDriftCheck(update.next.topology, flags);
        const bool checks = runsChecks && update.parameters.usesDrift();
        Comparisons comparisons;
        const Result<workflow::Topology> topology =
            runsChecks ? checkDrift(update, environment, vault, comparisons) : update.next.topology;
        preview.findings = forNewRevision(preview.findings + findingsOf(comparisons, update.present));
        if (hasErrors(preview.findings))
            return preview;
        const Result<workflow::UpdatePlan> plan =
            topology ? workflow::planUpdate(*topology, update.parameters.flags, checks) : topology.failure();
        if (!plan) {
            preview.findings.prepend({.code = "workflow-refused", .summary = plan.error()});
            return preview;
        }
        addDependantsOfDepartures(preview.findings, plan->changes, update, store);
        if (hasErrors(preview.findings))
            return preview;
        if (checks)
            preview.findings += workflow::warnOfUnappliedValues(*topology, *plan);
        preview.children =
            previewChildren(plan->changes, update.present, update.children, comparisons, store);
        preview.changes = plan->changes;
        preview.postponed = plan->postponed;
        engine::hideSecrets(preview.changes, vault);
        engine::hideSecrets(preview.postponed, vault);
    }
    preview.fingerprint =
        digestOfRequest(update, preview.difference) + u'-' + workflow::digestOf(preview.changes);
    return preview;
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
    return previewOf(*update, m_store, m_environment, vault, m_commission);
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
    // Only the drift check tells which children the update reaches. A parent has previewed its child already.
    if (!m_commission.source && othersRelyOnAChild(*update, m_store)) {
        const model::UpdatePreview preview = previewOf(*update, m_store, m_environment, vault, m_commission);
        if (hasErrors(preview.findings))
            return Launch{preview.findings};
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
