#include "core/base/tr.h"
#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/import_lines.h"
#include "core/blueprint/dsl/merger.h"
#include "core/blueprint/dsl/namespaces.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/versions.h"

namespace cyano::dsl {

namespace {

constexpr qsizetype maxImports = 1000;

bool looksLikeBaseTypes(const Blueprint &blueprint, const Value &root)
{
    const QString name = QStringLiteral("cloudify.nodes.Root");
    return root["node_types"].contains(name) || root["node_types"].contains(blueprint.spelled(name));
}

bool isOldOpenStackPlugin(const Value &root)
{
    return root["plugins"].contains("openstack")
           && root["node_types"].contains("cloudify.openstack.nodes.Server")
           && !root["node_types"].contains("cloudify.nodes.openstack.Server");
}

class ImportLoader
{
public:
    ImportLoader(Context &context, yaml::DocumentCache *cache)
        : m_context(context),
          m_files(context.blueprint.files),
          m_cache(cache ? cache : &m_ownCache),
          m_urls{QString()},
          m_values(context.blueprint.document().valueCount()),
          m_characters(context.blueprint.document().file()->text().size())
    {
    }

    /// A file merged with all that it imports, breadth first, in the file's own namespace.
    Value load(int root)
    {
        Scope scope{m_files.at(root).prefix, Merger(m_context), {pathOf(root)}, {}};
        scope.merger.add(m_files.at(root).document->value());
        for (QList<int> level{root}; !level.isEmpty() && !m_stopped;) {
            QList<ImportLine> lines;
            for (const int file : std::as_const(level))
                lines += readImportLines(m_context, file);
            level.clear();
            const QList<ImportResult> results = resolve(lines);
            for (qsizetype i = 0; i < results.size() && !m_stopped; ++i) {
                if (!results[i])
                    reportFailure(lines[i], results[i].error());
                else if (const auto added = merge(scope, lines[i], *results[i]);
                         added && !lines[i].isBlueprint())
                    level.append(*added);
            }
        }
        return scope.merger.result();
    }

private:
    /// The main file, or a `blueprint:` import, with its own imports.
    struct Scope
    {
        QString prefix;
        Merger merger;
        /// Each file's prefix and path.
        QSet<QString> imported;
        QSet<QString> blueprintPrefixes;
    };

    QString pathOf(int file) const { return m_files.at(file).document->file()->path(); }

    QList<ImportResult> resolve(const QList<ImportLine> &lines)
    {
        QList<ImportRequest> requests;
        for (const ImportLine &line : lines) {
            if (++m_importCount > maxImports) {
                stop(line, Tr::tr("There are more imports than the limit of %L1.").arg(maxImports));
                return {};
            }
            const QString &url = m_urls.at(line.importer);
            requests.append({line.address, pathOf(line.importer),
                             url.isEmpty() ? m_files.at(line.importer).address : url,
                             m_context.blueprint.version, m_context.passedOverPlugins.contains(line.address),
                             pathOf(0), m_context.blueprint.dialect});
        }
        return requests.isEmpty() ? QList<ImportResult>() : m_context.resolver.resolve(requests);
    }

    /// Returns the file's index, unless it was imported already or cannot be used.
    std::optional<int> merge(Scope &scope, const ImportLine &line, const ImportedFile &found)
    {
        const BlueprintFile importer = m_files.at(line.importer);
        if (!found.hidingVersion.isEmpty())
            m_context.hidingPlugins.insert(line.address, found.hidingVersion);
        const yaml::DocumentPtr document =
            parse(line, found.builtIn ? builtInFileIn(m_context.blueprint.dialect, found.file) : found.file);
        if (!document)
            return {};
        BlueprintFile file{document,      line.address, importer.prefix + line.prefix,
                           line.importer, line.range,   found.builtIn};
        file.isBaseTypes = !line.isBlueprint() && looksLikeBaseTypes(m_context.blueprint, document->value());
        file.isOwn = importer.isOwn && !found.builtIn && !file.isBaseTypes && !line.address.contains(u':');
        if (!checkNamespace(scope, line, file))
            return {};
        if (file.isBaseTypes)
            file.prefix = scope.prefix;

        const QString prefix = file.prefix.mid(scope.prefix.size());
        const QString identity = prefix + found.file->path();
        if (scope.imported.contains(identity) || importsItself(line, found.file->path())
            || !fitsLimit(line, *document))
            return {};
        scope.imported.insert(identity);
        m_files.append(file);
        m_urls.append(found.url);
        const int index = int(m_files.size()) - 1;

        for (const Diagnostic &warning : file.isOwn ? document->diagnostics() : Diagnostics())
            m_context.reporter.add(warning);
        if (!found.warning.isEmpty())
            m_context.reporter.warning("import-stale", line.range, found.warning).subject = line.address;
        notePluginChoice(line, found);
        checkImportedVersion(m_context, file);
        const Value sections = line.isBlueprint() ? load(index) : document->value();
        scope.merger.add(
            applyNamespace(m_context.blueprint, applyPluginProperties(m_context, line, sections), prefix));
        return index;
    }

    void notePluginChoice(const ImportLine &line, const ImportedFile &found)
    {
        Reporter &reporter = m_context.reporter;
        if (const QString version = m_context.passedOverPlugins.value(line.address); !version.isEmpty()) {
            reporter.report(
                Severity::Info, "built-in-plugin-used", line.range,
                Tr::tr(
                    "The built-in plugin is used, since the added version %1 does not suit this blueprint.")
                    .arg(version),
                Tr::tr("To use the added version anyway, import it with '?version=%1'.").arg(version));
        } else if (!found.builtIn && isOldOpenStackPlugin(m_files.last().document->value())) {
            offerCompat(
                reporter.report(
                    Severity::Info, "old-openstack-plugin", line.range,
                    Tr::tr("This is version 1 or 2 of the OpenStack plugin, and Cyanotype runs version 3.")),
                line);
        }
    }

    void offerCompat(Diagnostic &diagnostic, const ImportLine &line)
    {
        diagnostic.detail =
            (Tr::tr(
                 "The built-in version 3 has the types of versions 1 and 2 if compat.yaml is imported with it.")
             + u' ' + diagnostic.detail)
                .trimmed();
        offerImportsInstead(
            m_context, diagnostic, Tr::tr("Import the built-in plugin and compat.yaml instead"), line.range,
            {line.prefix + "plugin:cloudify-openstack-plugin?version=>=3", line.prefix + compatAddress});
    }

    yaml::DocumentPtr parse(const ImportLine &line, const SourceFilePtr &file)
    {
        // A file that imports the main one must meet the text being compiled, not the one on disk.
        if (file->path() == pathOf(0))
            return m_files.first().document;
        const yaml::DocumentPtr document = m_cache->parse(file);
        const Value root = document->value();
        if (document->isValid() && (root.isMap() || root.isNull()))
            return document;
        markImportLost(m_context, line.address);
        if (document->isValid()) {
            m_context.reporter
                .error("invalid-import", line.range,
                       Tr::tr("'%1' is not a blueprint file: it holds %2.")
                           .arg(line.address, describe(root.kind())))
                .subject = line.address;
        }
        for (Diagnostic fault : document->diagnostics()) {
            fault.detail =
                (fault.detail + u' ' + Tr::tr("This file is imported at %1.").arg(placeOf(line.range)))
                    .trimmed();
            fault.related.append(line.range);
            if (fault.severity == Severity::Error)
                m_context.reporter.add(fault);
        }
        return nullptr;
    }

    bool checkNamespace(Scope &scope, const ImportLine &line, const BlueprintFile &file)
    {
        Reporter &reporter = m_context.reporter;
        if (file.isBaseTypes && !line.prefix.isEmpty()) {
            offerText(reporter.error("invalid-namespace", line.range,
                                     Tr::tr("The base types cannot have a namespace.")),
                      Tr::tr("Remove the namespace"), line.range, line.address, true);
        }
        if (!line.isBlueprint()
            || scope.imported.contains(file.prefix.mid(scope.prefix.size()) + file.document->file()->path()))
            return true;
        if (file.prefix == scope.prefix) {
            const QString named = line.address.section(u':', 1) + "--" + line.address;
            offerText(reporter.error("invalid-namespace", line.range,
                                     Tr::tr("A 'blueprint:' import needs a namespace.")),
                      Tr::tr("Replace with '%1'").arg(named), line.range, named);
        } else if (scope.blueprintPrefixes.contains(file.prefix)) {
            reporter.error(
                "invalid-namespace", line.range,
                Tr::tr("Another blueprint already has the namespace '%1'.").arg(file.prefix.chopped(2)));
        } else {
            scope.blueprintPrefixes.insert(file.prefix);
            return true;
        }
        markImportLost(m_context, line.address);
        return false;
    }

    /// A cycle is harmless, unless each turn of it adds a namespace.
    bool importsItself(const ImportLine &line, const QString &path)
    {
        for (int file = line.importer; file >= 0; file = m_files.at(file).importer) {
            if (pathOf(file) != path)
                continue;
            m_context.reporter.error(
                "import-cycle", line.range,
                Tr::tr("'%1' imports itself under a namespace, which would never end.").arg(line.address));
            markImportLost(m_context, line.address);
            return true;
        }
        return false;
    }

    bool fitsLimit(const ImportLine &line, const yaml::Document &document)
    {
        m_values += document.valueCount();
        m_characters += document.file()->text().size();
        if (m_values > yaml::maxValues || m_characters > 2 * maxFileBytes) {
            stop(line, Tr::tr("With its imports, the blueprint is past the limit of %L1 values or %2 MB.")
                           .arg(yaml::maxValues)
                           .arg(2 * maxFileBytes >> 20));
        }
        return !m_stopped;
    }

    void stop(const ImportLine &line, const QString &reason)
    {
        m_context.reporter.error("limit-exceeded", line.range, reason);
        markImportLost(m_context, {});
        m_stopped = true;
    }

    void reportFailure(const ImportLine &line, const ImportFailure &failure)
    {
        // Each of a blueprint's files may import the plugins that it uses.
        if (line.address.startsWith(u"plugin:") && !m_context.isFirst("lost " + line.address))
            return;
        Diagnostic error{Severity::Error, failure.code, line.range, failure.summary, failure.detail};
        error.subject = line.address;
        if (failure.isOldOpenStack)
            offerCompat(error, line);
        for (const QString &address : failure.alternatives) {
            const int at = int(line.range.text().lastIndexOf(line.address));
            const SourceRange written{line.range.file, line.range.begin + at,
                                      line.range.begin + at + int(line.address.size())};
            if (at >= 0)
                offerText(error, Tr::tr("Replace with '%1'").arg(address), written, address);
        }
        m_context.reporter.add(error);
        markImportLost(m_context, line.address);
    }

    Context &m_context;
    QList<BlueprintFile> &m_files;
    yaml::DocumentCache m_ownCache;
    yaml::DocumentCache *m_cache;
    /// For each file, where it was fetched from.
    QStringList m_urls;
    qint64 m_values;
    qint64 m_characters;
    qsizetype m_importCount = 0;
    bool m_stopped = false;
};

} // namespace

void loadImports(Context &context, yaml::DocumentCache *cache)
{
    context.sections = ImportLoader(context, cache).load(0);
}

} // namespace cyano::dsl
