#include "ui/common/canvas/type_catalog.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/library/plugin_types.h"
#include "ui/common/canvas/blueprint_entries.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

using Kind = TypeEntry::Kind;

Kind kindOf(const theme::Glyph &glyph)
{
    if (glyph.icon == u"component" || glyph.icon == u"shared")
        return Kind::Deployments;
    if (glyph.role == Role::Network)
        return Kind::Network;
    if (glyph.role == Role::Function)
        return Kind::Security;
    if (glyph.role == Role::Accent)
        return QStringList{"volume", "storage", "bucket"}.contains(glyph.icon) ? Kind::Storage
                                                                               : Kind::Compute;
    static const QHash<QString, Kind> byIcon{{"cluster", Kind::Containers}, {"container", Kind::Containers},
                                             {"database", Kind::Databases}, {"queue", Kind::Messaging},
                                             {"monitor", Kind::Monitoring}, {"generic", Kind::Other},
                                             {"tag", Kind::Other},          {"folder", Kind::Other}};
    return byIcon.value(glyph.icon, Kind::Software);
}

/// "OpenStack" for `cloudify-openstack-plugin`.
QString pluginTitle(QString name)
{
    static const QRegularExpression affixes("^(cloudify|nativeedge)[-_]|[-_]plugin$");
    name.remove(affixes);
    for (const char *spelling :
         {"OpenStack", "CloudStack", "AWS", "GCP", "vSphere", "vCloud", "libvirt", "NETCONF", "StarlingX"}) {
        if (name.compare(QLatin1String(spelling), Qt::CaseInsensitive) == 0)
            return QLatin1String(spelling);
    }
    return name.left(1).toUpper() + name.mid(1);
}

struct Source
{
    QString title;
    /// The blueprint's own types come first, then its plugins', then the base types.
    int rank = 1;
};

Source sourceOf(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file)
{
    const SourceFilePtr &text = file.document->file();
    if (file.importer < 0)
        return {Tr::tr("This blueprint"), 0};
    if (file.isBaseTypes)
        return {Tr::tr("Base types"), 2};
    for (const dsl::Plugin &plugin : blueprint.plugins) {
        if (plugin.range.file == text)
            return {pluginTitle(plugin.packageName.isEmpty() ? plugin.name : plugin.packageName)};
    }
    static const QRegularExpression package("cloudify-[a-z0-9-]+-plugin");
    const QString named = package.match(file.address).captured();
    return {named.isEmpty() ? QFileInfo(text->path()).completeBaseName() : pluginTitle(named)};
}

TypeEntry entryOf(const dsl::NodeType &type, const QString &source)
{
    const theme::Glyph glyph = theme::glyphForType(type.hierarchy);
    // The DSL has no abstract types, so a name is the only sign of one.
    static const QRegularExpression abstract(R"(Base$|\.Base[A-Z]\w*$)");
    const Kind kind = type.name.contains(abstract) ? Kind::Other : kindOf(glyph);
    return {type.name, type.name.section(u'.', -1), source, type.description.trimmed(), glyph, kind};
}

/// Of one source's types.
void sortAndQualify(QList<TypeEntry> &types)
{
    const auto isCurrent = [](const TypeEntry &entry) {
        return dsl::cloudifyName(entry.type).startsWith(u"cloudify.nodes.");
    };
    // `configuration_loader` became `ConfigurationLoader`.
    const auto plainTitle = [](const TypeEntry &entry) { return entry.title.toLower().remove(u'_'); };
    QSet<QString> currentTitles;
    for (const TypeEntry &entry : std::as_const(types)) {
        if (isCurrent(entry))
            currentTitles.insert(plainTitle(entry));
    }
    QMap<std::pair<QString, Kind>, int> uses;
    for (TypeEntry &entry : types) {
        // Plugins keep the spellings from before `cloudify.nodes.PLUGIN` for old blueprints.
        if (!isCurrent(entry) && dsl::cloudifyName(entry.type).startsWith(u"cloudify.")
            && currentTitles.contains(plainTitle(entry)))
            entry.kind = Kind::Older;
        ++uses[{entry.title, entry.kind}];
    }
    for (TypeEntry &entry : types) {
        // A name such as Rule or Table means little without its service.
        const bool hasService = dsl::cloudifyName(entry.type).startsWith(u"cloudify.nodes.aws.")
                                && !entry.type.contains(u".ec2.");
        if (entry.kind == Kind::Older || hasService || uses.value({entry.title, entry.kind}) > 1)
            entry.qualifier = dsl::cloudifyName(entry.type)
                                  .section(u'.', 0, -2)
                                  .remove(u"cloudify."_qs)
                                  .remove(u".nodes"_qs)
                                  .section(u'.', -2);
    }

    // What most blueprints start with leads its kind.
    static const QStringList leading{"server",      "network",  "subnet", "router", "port",
                                     "floating-ip", "volume",   "shield", "key",    "application",
                                     "web-server",  "database", "cluster"};
    std::ranges::stable_sort(types, {}, [](const TypeEntry &entry) {
        return std::tuple(entry.kind, size_t(leading.indexOf(entry.glyph.icon)), entry.title.size());
    });
}

QList<TypeEntry> importedTypes(const dsl::Blueprint &blueprint)
{
    QHash<const SourceFile *, Source> sources;
    for (const dsl::BlueprintFile &file : blueprint.files)
        sources.insert(file.document->file().get(), sourceOf(blueprint, file));
    QMap<std::pair<int, QString>, QList<TypeEntry>> bySource;
    for (const dsl::NodeType &type : blueprint.nodeTypes) {
        const Source source = sources.value(type.range.file.get());
        bySource[{source.rank, source.title}].append(entryOf(type, source.title));
    }
    QList<TypeEntry> entries;
    for (QList<TypeEntry> &types : bySource) {
        sortAndQualify(types);
        entries += types;
    }
    return entries;
}

/// The types of a built-in file that the library does not list: the base types, or the edge plugin.
QList<dsl::NodeType> builtInTypes(dsl::Dialect dialect, const QString &address)
{
    library::ImportChain imports({.offline = true});
    const QString text = u"tosca_definitions_version: %1\nimports: ['%2', '%3']"_qs.arg(
        dsl::newestLanguage(dialect).name, dsl::dialectInfo(dialect).baseTypes, address);
    const dsl::BlueprintPtr blueprint = dsl::compile(SourceFile::fromText(":/base.yaml", text), imports);
    QList<dsl::NodeType> types;
    for (const dsl::NodeType &type : blueprint->nodeTypes) {
        if (type.range.file == blueprint->files.last().document->file())
            types.append(type);
    }
    return types;
}

QList<TypeEntry> offered(const QList<dsl::NodeType> &types, const QString &source, const QString &import,
                         dsl::Dialect dialect)
{
    const auto definitions = std::make_shared<dsl::Blueprint>();
    definitions->dialect = dialect;
    QList<TypeEntry> entries;
    for (const dsl::NodeType &type : types) {
        definitions->nodeTypes.insert(type);
        entries.append(entryOf(type, source));
        entries.last().import = import;
        entries.last().definitions = definitions;
    }
    sortAndQualify(entries);
    return entries;
}

} // namespace

QString kindName(Kind kind)
{
    const QString names[] = {Tr::tr("Compute"),     Tr::tr("Network"),    Tr::tr("Storage"),
                             Tr::tr("Security"),    Tr::tr("Containers"), Tr::tr("Databases"),
                             Tr::tr("Messaging"),   Tr::tr("Monitoring"), Tr::tr("Software"),
                             Tr::tr("Deployments"), Tr::tr("Other"),      Tr::tr("Older names")};
    return names[int(kind)];
}

TypeCatalog::TypeCatalog(Document *document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(document, &Document::snapshotChanged, this, &TypeCatalog::takeSnapshot);
    connect(document->workspace(), &Workspace::libraryChanged, this, &TypeCatalog::loadLibrary);
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        m_library = m_loading.result();
        rebuild();
    });
    connect(document, &Document::pathChanged, this, &TypeCatalog::findBlueprints);
    connect(document->workspace(), &Workspace::libraryChanged, this, &TypeCatalog::findBlueprints);
    connect(document->workspace(), &Workspace::diskChanged, this, &TypeCatalog::findBlueprints);
    connect(&m_finding, &QFutureWatcherBase::finished, this, [this] {
        const QList<TypeEntry> before = std::exchange(m_blueprints, m_finding.result());
        if (!std::ranges::equal(before, m_blueprints, {}, &TypeEntry::type, &TypeEntry::type))
            rebuild();
    });
    findBlueprints();
    if (document->isCurrent())
        takeSnapshot();
}

const TypeEntry *TypeCatalog::find(const QString &type) const
{
    const auto entry = std::ranges::find(m_entries, type, &TypeEntry::type);
    return entry == m_entries.end() ? nullptr : &*entry;
}

void TypeCatalog::takeSnapshot()
{
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    size_t fingerprint = 1;
    for (const dsl::NodeType &type : blueprint.nodeTypes)
        fingerprint = qHashMulti(fingerprint, type.name, type.hierarchy, type.description);
    if (std::exchange(m_fingerprint, fingerprint) != fingerprint)
        rebuild();
    if (m_libraryLanguage != blueprint.language)
        loadLibrary();
}

void TypeCatalog::loadLibrary()
{
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    m_libraryLanguage = blueprint.language;
    m_loading.setFuture(QtConcurrent::run(&TypeCatalog::readLibrary, blueprint.version, blueprint.dialect));
}

void TypeCatalog::findBlueprints()
{
    m_finding.setFuture(QtConcurrent::run(&blueprintEntries, m_document->path()));
}

QList<TypeCatalog::Plugin> TypeCatalog::readLibrary(dsl::DslVersion version, dsl::Dialect dialect)
{
    const QString &base = dsl::dialectInfo(dialect).baseTypes;
    QList<Plugin> plugins{{base, offered(builtInTypes(dialect, base), Tr::tr("Base types"), base, dialect)}};
    for (const QString &name : dsl::platformPlugins()) {
        const QString package = dsl::dialectInfo(dialect).pluginPattern.arg(name);
        if (const QString address = "plugin:" + package;
            !library::platformDefinitionsAt(address, dialect).isEmpty())
            plugins.append(
                {package, offered(builtInTypes(dialect, address), pluginTitle(package), address, dialect)});
    }
    // A library that cannot be read offers nothing here; its own dialog says why.
    const auto listed = library::listPlugins();
    for (const library::LibraryPlugin &plugin : listed ? *listed : QList<library::LibraryPlugin>()) {
        if (!plugin.importAddress.isEmpty() && plugins.last().name != plugin.name) {
            plugins.append({plugin.name,
                            offered(library::nodeTypesOf(plugin, version, dialect), pluginTitle(plugin.name),
                                    dsl::importIn(dialect, plugin.importAddress), dialect)});
        }
    }
    return plugins;
}

void TypeCatalog::rebuild()
{
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    m_entries = importedTypes(blueprint) + m_blueprints;
    for (const Plugin &plugin : std::as_const(m_library)) {
        // A second version of a plugin would clash with the one that is imported.
        const bool imported = std::ranges::any_of(plugin.types,
                                                  [&](const TypeEntry &entry) {
                                                      return blueprint.nodeTypes.contains(entry.type);
                                                  })
                              || std::ranges::any_of(blueprint.plugins, [&](const dsl::Plugin &other) {
                                     return other.packageName == plugin.name;
                                 });
        if (!imported)
            m_entries += plugin.types;
    }
    emit changed();
}

} // namespace cyano::ui
