#include "core/blueprint/library/plugin_needs.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/partial_utilities.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/child_compiler.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/locked_imports.h"
#include "core/blueprint/library/plugin_imports.h"

#include <QDir>

namespace cyano::library {

namespace {

/// All of one blueprint's imports of one plugin.
struct PluginUse
{
    QString name;
    QStringList clauses;
    /// Whether the built-in plugin answers them, and has all that the blueprint uses.
    bool isBuiltIn = true;
    /// What the compiler said of an import that the catalogue cannot answer either.
    QString failure;
};

bool isFailedImport(const Diagnostic &problem)
{
    return problem.severity == Severity::Error
           && (problem.code.contains(u"import") || problem.code.endsWith(u"-unavailable"));
}

QString withPlace(const Diagnostic &problem)
{
    return QStringLiteral("%1:%2: %3")
        .arg(problem.range.path(), QString::number(problem.range.start().line), problem.message());
}

QString noteOnCode(const CatalogueRelease &release)
{
    return Tr::tr("The makers of %1 publish no wagon that runs here. You can design with it, and to deploy, "
                  "add its source with 'cyano plugins add'.")
        .arg(release.title());
}

bool hasOtherWagon(const LibraryPlugin &copy, const LockedPlugin &locked)
{
    return !locked.wagon.isEmpty() && !copy.codeSha256.isEmpty() && copy.codeSha256 != locked.wagon;
}

QString noteOnOtherWagon(const LibraryPlugin &copy)
{
    return Tr::tr(
               "Warning: the library's %1 comes from the wagon %2, whose checksum is not the lock file's. To "
               "get the locked one, run 'cyano plugins remove %1' and then 'cyano init'.")
        .arg(copy.subject(), copy.source);
}

QString problemOutsideCatalogue(const LockedPlugin &locked, const QList<LibraryPlugin> &copies)
{
    const QString problem =
        Tr::tr("The lock file has %1, which is not in the catalogue. Add it with 'cyano plugins add %2'.")
            .arg(locked.title(), locked.source.isEmpty() ? QStringLiteral("SOURCE") : locked.source);
    QStringList versions;
    for (const LibraryPlugin &copy : copies)
        versions.append(copy.version);
    if (versions.isEmpty())
        return problem;
    return problem + u' '
           + Tr::tr("The library has only %1. If the locked code states another version than %2, add it with "
                    "'--plugin-version %2'. To lock what the library has, run 'cyano init' with --upgrade.")
                 .arg(versions.join(u", "), locked.version);
}

class NeedsFinder
{
public:
    explicit NeedsFinder(NeedsRequest request) : m_request(std::move(request))
    {
        m_request.imports.ignoresLock = true;
        m_request.imports.fetchMissing = {};
    }

    PluginNeeds find()
    {
        const QString path = QDir::cleanPath(QFileInfo(m_request.blueprintPath).absoluteFilePath());
        const SourceFilePtr unsaved = m_request.imports.unsaved.value(path);
        const Result<SourceFilePtr> file = unsaved ? unsaved : SourceFile::read(path);
        if (!file)
            return {.problems = {path + ": " + file.error()}};
        ImportChain imports(m_request.imports);
        const dsl::BlueprintPtr blueprint = dsl::compile(*file, imports);
        add(*blueprint);
        addChildren(ChildCompiler().compile(*blueprint, m_request.imports));
        m_needs.problems.removeDuplicates();
        m_needs.notes.removeDuplicates();
        return m_needs;
    }

private:
    void addChildren(const dsl::Children &children)
    {
        for (const dsl::Child &child : children) {
            if (child.blueprint)
                add(*child.blueprint);
            else
                m_needs.notes.append(Tr::tr("The plugins of the Component '%1' are not known. %2")
                                         .arg(child.name, child.problem));
            addChildren(child.children);
        }
    }

    void add(const dsl::Blueprint &blueprint)
    {
        const QString path = blueprint.document().file()->path();
        if (std::ranges::count(m_needs.blueprints, path, &BlueprintNeeds::path) > 0)
            return;
        const Result<PluginLock> lock = readLock(path);
        if (!lock)
            return m_needs.problems.append(lock.error());
        if (!blueprint.document().isValid())
            return m_needs.problems.append(withPlace(blueprint.diagnostics.value(0)));

        BlueprintNeeds needs{.path = path, .lock = *lock, .isValid = blueprint.isValid()};
        for (const PluginUse &use : usesIn(blueprint)) {
            if (const std::optional<NeededPlugin> plugin = choose(use, *lock, blueprint.version))
                needs.plugins.append(*plugin);
        }
        const bool deservesLock = m_needs.blueprints.isEmpty() || !needs.plugins.isEmpty();
        needs.writesLock = !keptCopyAt(path)
                           && (QFileInfo::exists(lockPathOf(path)) || (m_request.makesLock && deservesLock));
        for (const NeededPlugin &plugin : std::as_const(needs.plugins))
            planFetch(plugin, needs.writesLock);
        m_needs.blueprints.append(needs);
    }

    OrderedMap<PluginUse> usesIn(const dsl::Blueprint &blueprint)
    {
        OrderedMap<PluginUse> uses;
        const auto note = [&](const QString &written, bool isBuiltIn, const QString &failure = {}) {
            const QString address = written.startsWith(u"plugin:") ? written : pluginImportAt(written);
            const QString name = pluginNameIn(address);
            if (!isSafeName(name) || !specifierIn(address))
                return false;
            PluginUse use = uses.contains(name) ? *uses.find(name) : PluginUse{name};
            if (const QString clauses = *versionsIn(address); !clauses.isEmpty())
                use.clauses.append(clauses);
            use.isBuiltIn = use.isBuiltIn && isBuiltIn;
            if (use.failure.isEmpty())
                use.failure = failure;
            uses.insert(use);
            return true;
        };
        const bool outgrows = dsl::outgrowsBuiltInUtilities(blueprint);
        for (const dsl::BlueprintFile &file : blueprint.files) {
            const QString address = libraryAddress(file.address, blueprint.dialect);
            // A mapped address reads the user's own file, which is neither got nor locked.
            if (file.builtIn || keptCopyAt(file.document->file()->path()))
                note(address, file.builtIn && !(outgrows && pluginNameIn(address) == dsl::utilitiesPackage));
        }
        for (const Diagnostic &problem : blueprint.diagnostics) {
            if (!isFailedImport(problem))
                continue;
            const QString failure = withPlace(problem);
            if (problem.code != u"plugin-unavailable"
                || !note(problem.subject, false, catalogueCanMend(problem) ? QString() : failure))
                m_needs.problems.append(failure);
        }
        return uses;
    }

    QList<LibraryPlugin> addedCopies(const QString &name)
    {
        Result<QList<LibraryPlugin>> copies = pluginsNamed(name);
        if (!copies) {
            m_needs.problems.append(copies.error());
            return {};
        }
        copies->removeIf([](const LibraryPlugin &plugin) { return plugin.builtIn; });
        return *copies;
    }

    std::optional<NeededPlugin> choose(const PluginUse &use, const PluginLock &lock,
                                       dsl::DslVersion dslVersion)
    {
        const QString clauses = use.clauses.join(u',');
        const VersionSpecifier specifier = *VersionSpecifier::parse(clauses);
        const LockedPlugin *locked = lock.find(use.name);
        const bool isHeld = locked && specifier.allows(PluginVersion(locked->version));
        if (isHeld && !m_request.upgrades)
            return NeededPlugin{use.name, locked->version, *locked};
        if (use.isBuiltIn && !isHeld)
            return {};

        const QString version = bestVersion(use.name, specifier, dslVersion);
        if (version.isEmpty()) {
            const QString conflict =
                Tr::tr("No version of %1 in the catalogue or the library matches all of its imports: %2. "
                       "Change them, or add such a version with 'cyano plugins add'.");
            m_needs.problems.append(use.failure.isEmpty() ? conflict.arg(use.name, clauses) : use.failure);
            return {};
        }
        const CatalogueRelease *newest = chooseRelease(use.name, specifier);
        if (newest && !newest->suits(dslVersion)
            && PluginVersion(newest->version) >= PluginVersion(version)) {
            m_needs.notes.append(
                newest->version == version
                    ? Tr::tr("%1 needs %2. Raise the blueprint's tosca_definitions_version.")
                          .arg(newest->title(), dsl::versionName(newest->since))
                    : Tr::tr("%1 needs %2, so this blueprint gets %3. For the newer one, raise its "
                             "tosca_definitions_version and run 'cyano init' with --upgrade.")
                          .arg(newest->title(), dsl::versionName(newest->since), version));
        }
        // An upgrade that finds nothing newer must not take other bytes from the network unnoticed.
        const bool staysLocked = isHeld && locked->version == version && !isInLibrary(use.name, version);
        return NeededPlugin{use.name, version, staysLocked ? std::optional(*locked) : std::nullopt};
    }

    bool isInLibrary(const QString &name, const QString &version)
    {
        return std::ranges::count(addedCopies(name), version, &LibraryPlugin::version) > 0;
    }

    /// What the library has comes first, unless this is an upgrade or only the catalogue's suits the DSL.
    QString bestVersion(const QString &name, const VersionSpecifier &specifier, dsl::DslVersion dslVersion)
    {
        QList<LibraryPlugin> copies = addedCopies(name);
        copies.removeIf(
            [&](const LibraryPlugin &copy) { return !specifier.allows(PluginVersion(copy.version)); });
        std::ranges::stable_partition(copies,
                                      [&](const LibraryPlugin &copy) { return suits(copy, dslVersion); });
        const CatalogueRelease *release = chooseRelease(name, specifier, dslVersion);
        if (!release || copies.isEmpty())
            return release ? release->version : copies.value(0).version;
        const LibraryPlugin &copy = copies.constFirst();
        if (release->suits(dslVersion) != suits(copy, dslVersion))
            return release->suits(dslVersion) ? release->version : copy.version;
        const bool isNewer = PluginVersion(release->version) > PluginVersion(copy.version);
        return m_request.upgrades && isNewer ? release->version : copy.version;
    }

    void planFetch(const NeededPlugin &plugin, bool writesLock)
    {
        const CatalogueRelease *release = findRelease(plugin.name, plugin.version);
        const bool lacksChecksum = writesLock && (!plugin.locked || plugin.locked->wagon.isEmpty());
        const QList<LibraryPlugin> copies = addedCopies(plugin.name);
        if (const auto copy = std::ranges::find(copies, plugin.version, &LibraryPlugin::version);
            copy != copies.end()) {
            if (const Result<> same = plugin.locked ? checkAgainstLock(*copy, *plugin.locked) : Result<>();
                !same)
                m_needs.problems.append(same.error());
            else if (lacksChecksum && usesMakersWagon(*copy) && copy->codeSha256.isEmpty())
                m_needs.want({.release = release, .wantsWagon = true});
            else if (plugin.locked && hasOtherWagon(*copy, *plugin.locked))
                m_needs.notes.append(noteOnOtherWagon(*copy));
        } else if (release) {
            m_needs.want({release, true, lacksChecksum && !release->wagonFile.isEmpty(), plugin.locked});
            if (release->wagonFile.isEmpty())
                m_needs.notes.append(noteOnCode(*release));
        } else if (plugin.locked) {
            m_needs.problems.append(problemOutsideCatalogue(*plugin.locked, copies));
        }
    }

    NeedsRequest m_request;
    PluginNeeds m_needs;
};

} // namespace

QString Fetch::describe() const
{
    const QString text = wantsYaml && wantsWagon ? Tr::tr("%1: its YAML and its wagon, from %2")
                         : wantsYaml             ? Tr::tr("%1: its YAML, from %2")
                                                 : Tr::tr("%1: its wagon, from %2");
    return text.arg(release->title(), release->address());
}

void PluginNeeds::want(const Fetch &fetch)
{
    const auto same = std::ranges::find(fetches, fetch.release, &Fetch::release);
    if (same == fetches.end())
        return fetches.append(fetch);
    same->wantsYaml = same->wantsYaml || fetch.wantsYaml;
    same->wantsWagon = same->wantsWagon || fetch.wantsWagon;
    if (!same->locked)
        same->locked = fetch.locked;
}

PluginNeeds findNeeds(const NeedsRequest &request)
{
    if (const Result<> mirror = checkMirror(); !mirror)
        return {.problems = {mirror.error()}};
    return NeedsFinder(request).find();
}

PluginNeeds needsOf(const CatalogueRelease &release)
{
    if (const Result<> mirror = checkMirror(); !mirror)
        return {.problems = {mirror.error()}};
    const Result<QList<LibraryPlugin>> copies = pluginsNamed(release.name);
    if (!copies)
        return {.problems = {copies.error()}};
    if (std::ranges::any_of(*copies, [&](const LibraryPlugin &copy) {
            return !copy.builtIn && copy.version == release.version;
        }))
        return {.notes = {Tr::tr("%1 is in the library already.").arg(release.title())}};
    return {.fetches = {{.release = &release, .wantsYaml = true}},
            .notes = release.wagonFile.isEmpty() ? QStringList{noteOnCode(release)} : QStringList()};
}

} // namespace cyano::library
