#include "ui/canvas/type_catalog.h"

#include "core/base/tr.h"
#include "core/library/plugin_types.h"
#include "ui/document/document.h"
#include "ui/document/workspace.h"

#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

using Kind = TypeEntry::Kind;

Kind kindOf(const theme::Glyph &glyph)
{
    if (glyph.role == Role::Network)
        return Kind::Network;
    if (glyph.role == Role::Function)
        return Kind::Security;
    if (glyph.role == Role::Accent)
        return glyph.icon == u"volume" || glyph.icon == u"storage" ? Kind::Storage : Kind::Compute;
    return glyph.icon == u"generic" ? Kind::Other : Kind::Software;
}

/// "OpenStack" for `cloudify-openstack-plugin`.
QString pluginTitle(QString name)
{
    static const QRegularExpression affixes("^cloudify[-_]|[-_]plugin$");
    name.remove(affixes);
    for (const char *spelling : {"OpenStack", "CloudStack", "AWS", "GCP", "vSphere", "vCloud", "libvirt"}) {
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
    if (file.document->value()["node_types"].contains("cloudify.nodes.Root"))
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
    return {type.name, type.name.section(u'.', -1), source, type.description.trimmed(), glyph, kindOf(glyph)};
}

/// Of one source's types. Those that share a last name get as much more of it as tells them apart.
void sortAndName(QList<TypeEntry> &types)
{
    for (int parts = 2; parts <= 5; ++parts) {
        QHash<QString, int> uses;
        for (const TypeEntry &entry : std::as_const(types))
            ++uses[entry.title];
        for (TypeEntry &entry : types) {
            // The current spelling keeps the short title, and an older alias of it does not.
            const bool plain = parts == 2 && entry.type.startsWith(u"cloudify.nodes.") && entry.type.count(u'.') <= 3;
            if (uses.value(entry.title) > 1 && !plain)
                entry.title = entry.type.section(u'.', -parts);
        }
    }
    std::ranges::stable_sort(types, {}, [](const TypeEntry &entry) { return std::pair(entry.kind, entry.glyph.icon != u"server"); });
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
        sortAndName(types);
        entries += types;
    }
    return entries;
}

} // namespace

QString kindName(Kind kind)
{
    const QString names[] = {Tr::tr("Compute"),  Tr::tr("Network"),  Tr::tr("Storage"),
                             Tr::tr("Security"), Tr::tr("Software"), Tr::tr("Other")};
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
    if (m_libraryVersion != blueprint.version)
        loadLibrary();
}

void TypeCatalog::loadLibrary()
{
    m_libraryVersion = m_document->blueprint()->version;
    m_loading.setFuture(QtConcurrent::run(&TypeCatalog::readLibrary, *m_libraryVersion));
}

QList<TypeCatalog::Plugin> TypeCatalog::readLibrary(dsl::DslVersion version)
{
    // A library that cannot be read offers nothing here; its own dialog says why.
    const auto listed = library::listPlugins();
    QList<Plugin> plugins;
    for (const library::LibraryPlugin &plugin : listed ? *listed : QList<library::LibraryPlugin>()) {
        if (plugin.importAddress.isEmpty() || (!plugins.isEmpty() && plugins.last().name == plugin.name))
            continue;
        const auto definitions = std::make_shared<dsl::Blueprint>();
        QList<TypeEntry> types;
        for (const dsl::NodeType &type : library::nodeTypesOf(plugin, version)) {
            definitions->nodeTypes.insert(type);
            types.append(entryOf(type, pluginTitle(plugin.name)));
            types.last().import = plugin.importAddress;
            types.last().definitions = definitions;
        }
        sortAndName(types);
        plugins.append({plugin.name, types});
    }
    return plugins;
}

void TypeCatalog::rebuild()
{
    const dsl::Blueprint &blueprint = *m_document->blueprint();
    m_entries = importedTypes(blueprint);
    for (const Plugin &plugin : std::as_const(m_library)) {
        // A second version of a plugin would clash with the one that is imported.
        const bool imported =
            std::ranges::any_of(plugin.types, [&](const TypeEntry &entry) { return blueprint.nodeTypes.contains(entry.type); })
            || std::ranges::any_of(blueprint.plugins, [&](const dsl::Plugin &other) { return other.packageName == plugin.name; });
        if (!imported)
            m_entries += plugin.types;
    }
    emit changed();
}

} // namespace cyano::ui
