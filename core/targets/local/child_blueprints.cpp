#include "core/targets/local/child_blueprints.h"

#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/deployment/engine/child_copies.h"
#include "core/deployment/engine/components.h"
#include "core/deployment/engine/snapshot_changes.h"

#include <QFileInfo>

namespace cyano::targets {

namespace {

Failure<Diagnostic> noChild(const QString &code, const QString &summary, const QString &detail = {})
{
    return {{.code = code, .summary = summary, .detail = detail}};
}

QString folderOfMainFile(const dsl::Blueprint &blueprint)
{
    return QFileInfo(blueprint.document().file()->path()).path();
}

} // namespace

void ChildBlueprints::offer(const dsl::ChildReference &reference, const dsl::Blueprint &parent)
{
    if (reference.isKnown() && !reference.id.isEmpty() && !reference.archive.isEmpty()
        && !m_offered.contains(reference.id))
        m_offered.insert(reference.id, {reference, folderOfMainFile(parent)});
}

ChildBlueprints::Found ChildBlueprints::find(const dsl::ChildReference &reference,
                                             const dsl::Blueprint &parent)
{
    if (!reference.isKnown()) {
        return noChild("child-unknown",
                       Tr::tr("Which blueprint this is depends on '%1', which is not known before the run.")
                           .arg(reference.unknownKey),
                       Tr::tr("Write it out, or take it from an input."));
    }
    for (const QString &name : engine::namesOfCopies(reference, parent)) {
        if (const auto known = m_found.find(name); known != m_found.end())
            return known->second;
        const QString folder = engine::childCopyIn(m_revisionFolder, name);
        if (m_imports || !QFileInfo::exists(folder))
            continue;
        Result<std::unique_ptr<BlueprintFolder>> copy = BlueprintFolder::readCopy(folder);
        if (!copy)
            return noChild("child-unreadable", copy.error());
        return m_found[name] = std::move(*copy);
    }
    return m_imports ? readOriginal(reference, parent) : noChild("child-not-found", engine::noChildCopy());
}

ChildBlueprints::Found ChildBlueprints::readOriginal(const dsl::ChildReference &reference,
                                                     const dsl::Blueprint &parent)
{
    const Result<std::unique_ptr<dsl::ImportResolver>> resolver = m_imports();
    if (!resolver)
        return noChild("child-unreadable", resolver.error());
    const auto *chain = dynamic_cast<const library::ImportChain *>(resolver->get());
    const library::ImportOptions options = chain ? chain->options() : library::ImportOptions{.offline = true};

    const bool isOffered = reference.archive.isEmpty() && m_offered.contains(reference.id);
    const auto [wanted, folder] =
        isOffered ? m_offered.value(reference.id) : std::pair(reference, folderOfMainFile(parent));
    const auto file = library::findChild(wanted, folder, options, m_download);
    if (!file)
        return noChild(file.error().code, file.error().summary, file.error().detail);
    Result<std::unique_ptr<BlueprintFolder>> read = BlueprintFolder::read(file->path, m_imports);
    if (!read)
        return noChild("child-unreadable", read.error());
    const bool isById = isOffered || file->source == library::ChildFile::Source::Library;
    const QString name =
        isById ? engine::nameOfLibraryCopy(reference.id) : engine::nameOfArchiveCopy(reference, parent);
    return m_found[name] = std::move(*read);
}

Diagnostics ChildBlueprints::takeInventories(const secrets::Vault &vault,
                                             const workflow::Extensions &extensions)
{
    Diagnostics omissions;
    for (const auto &[name, child] : m_found)
        omissions += m_imports ? child->takeInventory(vault, extensions) : Diagnostics();
    return omissions;
}

QStringList ChildBlueprints::changedFiles(const QString &revisionFolder) const
{
    QStringList paths;
    for (const auto &[name, child] : m_found) {
        const QString folder = engine::childCopyIn(revisionFolder, name);
        const Result<store::Sources> kept = store::readSources(folder);
        const SourceFilePtr main = child->sources().main;
        if (!kept || kept->main->text() != main->text() || kept->imports != child->sources().imports)
            paths.append(main->path());
        paths += child->changedFiles({.blueprint = child->blueprint(), .folder = folder});
    }
    return paths;
}

engine::WriteFiles ChildBlueprints::writerWith(engine::WriteFiles own) const
{
    return [own = std::move(own), children = m_found](const QString &folder) {
        Result<> written = own(folder);
        for (const auto &[name, child] : children)
            written = written ? child->writer()(engine::childCopyIn(folder, name)) : written;
        return written;
    };
}

engine::WriteFiles childWriter(const BlueprintFolder &copy, const QString &parentRevisionFolder)
{
    if (std::ranges::none_of(copy.blueprint()->nodes, engine::namesBlueprint))
        return copy.writer();
    return [own = copy.writer(), parentRevisionFolder](const QString &folder) {
        const Result<> written = own(folder);
        return written ? engine::copyChildren(parentRevisionFolder, folder) : written;
    };
}

} // namespace cyano::targets
