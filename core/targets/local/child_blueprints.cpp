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

/// One for each secret, with the files that hold it.
Diagnostics warningsOfSecretsIn(const QStringList &paths, const secrets::Vault &vault)
{
    QStringList values = paths.isEmpty() ? QStringList() : vault.spellings();
    values.removeIf([&](const QString &value) { return !vault.isRevealedBy(value); });
    QMap<QString, QStringList> holders;
    for (const QString &path : paths) {
        QFile file(path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString &value : std::as_const(values)) {
            if (text.contains(value) && !holders[vault.mask(value)].contains(path))
                holders[vault.mask(value)].append(path);
        }
    }
    Diagnostics warnings;
    for (auto secret = holders.cbegin(); secret != holders.cend(); ++secret) {
        warnings.append(
            {.severity = Severity::Warning,
             .code = "secret-in-file",
             .summary = Tr::tr("The deployment keeps no copy of these files, which hold the value of %1: %2")
                            .arg(secret.key(), secret->join(u", ")),
             .detail = Tr::tr(
                 "If a script needs one, take the value out of it, or give the secret another value.")});
    }
    return warnings;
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

Diagnostics ChildBlueprints::takeInventories(BlueprintFolder &parent, const secrets::Vault &vault,
                                             const workflow::Extensions &extensions)
{
    QList<BlueprintFolder *> folders{&parent};
    for (const auto &[name, child] : m_found) {
        if (m_imports)
            folders.append(child.get());
    }
    // A child's folder lies within its parent's, so both may lack the same file.
    Diagnostics omissions;
    QStringList withheld;
    for (BlueprintFolder *folder : std::as_const(folders)) {
        for (const Diagnostic &omission : folder->takeInventory(vault, extensions)) {
            if (std::ranges::count(omissions, omission.summary, &Diagnostic::summary) == 0)
                omissions.append(omission);
        }
        withheld += folder->inventory().withheld;
    }
    withheld.removeDuplicates();
    return omissions + warningsOfSecretsIn(withheld, vault);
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
