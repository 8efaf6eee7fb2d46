#include "core/targets/local/blueprint_folder.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/blueprint/library/main_file.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/snapshot_changes.h"

#include <QDir>

namespace cyano::targets {

namespace {

Diagnostics omissions(const engine::Inventory &inventory, const QString &blueprintPath)
{
    Diagnostics warnings;
    if (inventory.isPartial) {
        warnings.append(
            {.severity = Severity::Warning,
             .code = "large-folder",
             .summary = Tr::tr("%1 holds more than %2 files or %3 MB, so the deployment keeps only the files "
                               "that the blueprint and its scripts name.")
                            .arg(QFileInfo(blueprintPath).path(), QString::number(engine::maxSnapshotEntries),
                                 QString::number(engine::maxSnapshotBytes >> 20)),
             .detail = Tr::tr("Give the blueprint a folder of its own to have all of it kept.")});
    }
    return warnings;
}

} // namespace

Result<std::unique_ptr<BlueprintFolder>> BlueprintFolder::read(const QString &path,
                                                               const ImportResolverFactory &imports)
{
    const Result<std::unique_ptr<dsl::ImportResolver>> resolver = imports();
    if (!resolver)
        return resolver.failure();
    const Result<SourceFilePtr> file = library::readMainFile(path, **resolver);
    if (!file)
        return fail(path + ": " + file.error());
    engine::RecordingResolver recording(**resolver);
    const dsl::BlueprintPtr blueprint = library::withPinnedPlugins(dsl::compile(*file, recording));
    return std::make_unique<BlueprintFolder>(blueprint,
                                             store::Sources{*file, recording.imports(), recording.scripts()});
}

Result<std::unique_ptr<BlueprintFolder>> BlueprintFolder::readCopy(const QString &folder)
{
    const Result<dsl::BlueprintPtr> blueprint = store::compileSources(folder);
    if (!blueprint)
        return blueprint.failure();
    auto copy = std::make_unique<BlueprintFolder>(library::withPinnedPlugins(*blueprint), store::Sources());
    copy->m_copyFolder = folder;
    return copy;
}

Diagnostics BlueprintFolder::takeInventory(const secrets::Vault &vault,
                                           const workflow::Extensions &extensions)
{
    const Result<engine::Inventory> inventory =
        engine::takeInventory(*m_blueprint, m_sources.scripts, vault, extensions);
    if (!inventory)
        return {{.code = "large-folder", .summary = inventory.error()}};
    m_inventory = *inventory;
    return omissions(m_inventory, m_sources.main->path());
}

QStringList BlueprintFolder::changedFiles(const model::Revision &revision) const
{
    return engine::changedFiles(revision, m_inventory.files);
}

engine::WriteFiles BlueprintFolder::writer() const
{
    if (!m_copyFolder.isEmpty())
        return [from = m_copyFolder](const QString &to) { return engine::copySnapshot(from, to); };
    return [sources = m_sources, inventory = m_inventory](const QString &folder) {
        return engine::writeSnapshot(folder, sources, inventory);
    };
}

ValueMap mergeLabels(const ValueMap &declared, const ValueMap &given)
{
    ValueMap labels;
    for (const ValueMap &source : {declared, given}) {
        for (const Entry &label : source) {
            ValueList values = Value(labels)[label.name.toLower()].list();
            for (const Value &value : label.value.list()) {
                if (!values.contains(Value(value.toPythonString())))
                    values.append(value.toPythonString());
            }
            labels.insert({label.name.toLower(), values});
        }
    }
    return labels;
}

ValueMap givenInputs(const ValueMap &given, const dsl::Plan &plan)
{
    ValueMap inputs;
    for (const Entry &input : plan.inputs) {
        if (!given.contains(input.name))
            continue;
        // A default that has been given back its spelling keeps its place, by which an update knows it.
        const dsl::PropertyDefinition *declared = plan.blueprint.inputs.find(input.name);
        const SourceRange place = declared ? declared->defaultValue.value_or(Value()).range() : SourceRange();
        const SourceRange &origin = given.find(input.name)->value.range();
        const bool isDefault = place.isValid() && origin.isValid() && origin.path() == place.path();
        inputs.insert(isDefault ? Entry{input.name, input.value.withRange(place)} : input);
    }
    return inputs;
}

QSet<QString> inputsWithoutPasswords(const dsl::Blueprint &blueprint, const ValueMap &given)
{
    QSet<QString> names = dsl::findSecretNames(blueprint).inputs;
    for (const QString &name : blueprint.inputs.names()) {
        if (!given.contains(name))
            names.insert(name);
    }
    return names;
}

model::Revision draftRevision(const dsl::Plan &plan, const ValueMap &givenInputs)
{
    return {.blueprint = std::make_shared<const dsl::Blueprint>(plan.blueprint),
            .inputs = plan.inputs,
            .givenInputs = givenInputs};
}

} // namespace cyano::targets
