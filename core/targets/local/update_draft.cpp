#include "core/targets/local/update_draft.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/child_copies.h"
#include "core/deployment/engine/passed_values.h"
#include "core/deployment/store/revision_files.h"

#include <QFileInfo>

namespace cyano::targets {

namespace {

/// Those that were given to `base` and still count. The others follow the new defaults.
ValueMap keptInputs(const model::Revision &base, const dsl::Blueprint &blueprint, const QStringList &reset)
{
    ValueMap kept;
    for (const Entry &input : base.givenInputs) {
        // A default that YAML would have changed is stored as given, in its own spelling.
        const dsl::PropertyDefinition *declared = base.blueprint->inputs.find(input.name);
        const bool isDefault = declared && declared->defaultValue && input.value.range().isValid()
                               && base.blueprint->fileOf(input.value.range());
        if (blueprint.inputs.contains(input.name) && !reset.contains(input.name) && !isDefault)
            kept.insert(input);
    }
    return kept;
}

/// Of two inputs that exclude each other, the one that is given now prevails over the one that is kept.
void dropExcluded(ValueMap &given, const dsl::Blueprint &blueprint, const ValueMap &requested)
{
    const dsl::Schema &schema = blueprint.inputs;
    const auto yieldsToRequested = [&](const dsl::InputCondition &condition) {
        return condition.excludes && requested.contains(condition.input);
    };
    for (const dsl::PropertyDefinition &input : schema) {
        if (!given.contains(input.name) || requested.contains(input.name)
            || std::ranges::none_of(dsl::conditionsOf(input), yieldsToRequested))
            continue;
        ValueMap without = given;
        without.remove(input.name);
        if (dsl::inapplicableInputs(schema, dsl::typeValues(blueprint, schema, without).values)
                .contains(input.name))
            given = without;
    }
}

/// Fills in the draft's revision, or else its findings.
void planDraft(UpdateDraft &draft, const UpdateRequest &request, const dsl::Blueprint &blueprint,
               const model::Revision &base, secrets::Vault &vault, bool keepsInputs = true)
{
    if (!blueprint.isValid()) {
        draft.findings = blueprint.diagnostics;
        return;
    }
    ValueMap given = keepsInputs ? keptInputs(base, blueprint, request.resetInputs) : ValueMap();
    for (const Entry &input : request.inputs)
        given.insert(input);
    dropExcluded(given, blueprint, request.inputs);
    // Passwords are checked as they were typed, and then planned as the secrets that they become.
    const dsl::TypedValues typed = dsl::typeValues(blueprint, blueprint.inputs, given);
    Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(blueprint, typed.values);
    if (plan) {
        const ValueMap clear = givenInputs(typed.values, *plan);
        given = draft.passwords.replaceChanged(clear, base.givenInputs,
                                               inputsWithoutPasswords(blueprint, given), vault);
        if (Value(given) != Value(clear))
            plan = dsl::makePlan(blueprint, given);
    }
    draft.findings = (plan ? Diagnostics() : plan.error()) + typed.warnings;
    // A kept value whose input no longer applies just goes, as its field does in the form.
    draft.findings.removeIf([&](const Diagnostic &finding) {
        return finding.code == u"input-not-used" && !request.inputs.contains(finding.subject);
    });
    for (const QString &name : request.resetInputs) {
        if (!blueprint.inputs.contains(name)) {
            draft.findings.prepend(
                {.code = "unknown-input",
                 .summary = withSuggestion(Tr::tr("The blueprint has no input '%1'.").arg(name), name,
                                           blueprint.inputs.names())});
        }
    }
    if (plan)
        draft.revision = draftRevision(*plan, given);
    draft.passwords.teach(vault);
}

Result<> draftFromRevision(UpdateDraft &draft, const UpdateRequest &request, const model::Revision &earlier,
                           secrets::Vault &vault)
{
    if (request.inputs.isEmpty() && request.resetInputs.isEmpty()) {
        draft.revision = earlier;
    } else {
        const Result<dsl::BlueprintPtr> blueprint = store::compileSources(earlier.folder);
        if (!blueprint)
            return blueprint.failure();
        planDraft(draft, request, *library::withPinnedPlugins(*blueprint), earlier, vault);
    }
    draft.revision.folder = earlier.folder;
    draft.children = std::make_shared<ChildBlueprints>(earlier.folder);
    draft.writeFiles = [from = earlier.folder](const QString &to) { return engine::copySnapshot(from, to); };
    return {};
}

Diagnostics lockedInputsOf(const model::Revision &present, const model::Revision &wanted)
{
    Diagnostics errors = dsl::checkLockedInputs(present.blueprint->inputs, present.givenInputs,
                                                wanted.blueprint->inputs, wanted.givenInputs);
    // A preview cannot tell what a parent will give its child. The child's own update checks it.
    errors.removeIf([&](const Diagnostic &error) {
        return engine::holdsUnknownCall(Value(wanted.givenInputs)[error.subject]);
    });
    return errors;
}

} // namespace

Result<model::RevisionPtr> readRevision(store::Store &store, const model::Deployment &deployment, int number)
{
    if (number < 1 || number > deployment.revision) {
        return fail(Tr::tr("The deployment '%1' has no revision %2. Its latest is %3.")
                        .arg(deployment.id, QString::number(number), QString::number(deployment.revision)));
    }
    return store.revision(deployment, number);
}

Result<UpdateDraft> draftUpdate(const UpdateRequest &request, const engine::Deployed &deployment,
                                store::Store &store, const RunEnvironment &environment, secrets::Vault &vault,
                                const Commission &commission)
{
    UpdateDraft draft{.passwords = engine::TypedPasswords(deployment.record.key)};
    if (const std::shared_ptr<const BlueprintFolder> &copy = commission.source) {
        draft.passwords.onlyAt(commission.secretPaths);
        planDraft(draft, request, *copy->blueprint(), deployment.topology.revision(), vault, false);
        draft.revision.folder = copy->copyFolder();
        draft.writeFiles = childWriter(*copy, commission.parentRevisionFolder);
        draft.children = std::make_shared<ChildBlueprints>(commission.parentRevisionFolder);
    } else if (request.toRevision != 0) {
        const Result<model::RevisionPtr> earlier = readRevision(store, deployment.record, request.toRevision);
        const Result<> drafted =
            earlier ? draftFromRevision(draft, request, **earlier, vault) : earlier.failure();
        if (!drafted)
            return drafted.failure();
        // A rehearsal keeps no files.
        if (environment.isRehearsal()) {
            draft.writeFiles = [from = (*earlier)->folder](const QString &to) {
                return engine::copyChildSources(from, to);
            };
        }
    } else {
        auto source = BlueprintFolder::read(request.blueprintPath.isEmpty() ? deployment.record.blueprintPath
                                                                            : request.blueprintPath,
                                            request.imports);
        if (!source && request.blueprintPath.isEmpty() && !QFileInfo::exists(deployment.record.blueprintPath))
            return fail(source.error() + u' ' + Tr::tr("Name the blueprint's file with -b FILE."));
        if (!source)
            return source.failure();
        planDraft(draft, request, *(*source)->blueprint(), deployment.topology.revision(), vault);
        draft.folder = std::move(*source);
        draft.children = std::make_shared<ChildBlueprints>(request.imports, library::Download::Always);
    }
    if (draft.revision.blueprint)
        draft.findings = lockedInputsOf(deployment.topology.revision(), draft.revision) + draft.findings;
    draft.revision.number = deployment.record.revision + 1;
    return draft;
}

void chooseFiles(UpdateDraft &draft, const RunEnvironment &environment, const secrets::Vault &vault)
{
    if (!draft.folder)
        return;
    if (!environment.isRehearsal()) {
        draft.findings += draft.children->takeInventories(*draft.folder, vault, *environment.extensions());
    }
    draft.writeFiles = draft.children->writerWith(draft.folder->writer());
    draft.originals = draft.folder->inventory().files;
}

} // namespace cyano::targets
