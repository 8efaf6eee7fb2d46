#include "core/blueprint/library/import_chain.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/locked_imports.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/library/url_imports.h"

#include <QDir>
#include <QUrl>

namespace cyano::library {

namespace {

using Refusal = Failure<dsl::ImportFailure>;

bool isPath(const QString &address)
{
    return !address.contains(u"://") && !address.startsWith(u"plugin:") && !address.startsWith(u"blueprint:")
           && !address.startsWith(u"file:");
}

QString pathBeside(const QString &importerPath, const QString &address)
{
    return QDir::cleanPath(QFileInfo(importerPath).dir().absoluteFilePath(address));
}

/// An address close to this one that does name a file, or an empty string.
QString nearestFile(const dsl::ImportRequest &request)
{
    const QString address = QString(request.address).replace(u'\\', u'/');
    const QFileInfo file(pathBeside(request.importerPath, address));
    if (file.isFile())
        return address;
    QStringList names = file.dir().entryList({"*.yaml", "*.yml"}, QDir::Files);
    names.removeOne(QFileInfo(request.importerPath).fileName());
    const QString near = nearestName(file.fileName(), names);
    return near.isEmpty() ? nearestName(address, {dsl::dialectInfo(request.dialect).baseTypes})
                          : address.left(address.lastIndexOf(u'/') + 1) + near;
}

Refusal notFound(const dsl::ImportRequest &request)
{
    dsl::ImportFailure failure{"import-not-found",
                               Tr::tr("The import '%1' was not found.").arg(request.address)};
    if (!isPath(request.address)) {
        failure.detail =
            Tr::tr("An import is a path, an http, https or file URL, 'plugin:NAME' or 'blueprint:ID'.");
    } else if (const QString near = nearestFile(request); !near.isEmpty()) {
        failure.detail = Tr::tr("Did you mean '%1'?").arg(near);
        failure.alternatives = {near};
    } else {
        failure.detail =
            Tr::tr("There is no file at %1.").arg(pathBeside(request.importerPath, request.address));
    }
    return {failure};
}

Refusal webPage(const QString &address, const QString &rawAddress)
{
    QStringList alternatives{rawAddress};
    const QString plugin = "plugin:" + rawAddress.section(u'/', 4, 4);
    // What is built in is the better fix, since it needs no network.
    if (rawAddress.endsWith(u"/plugin.yaml") && findPlugin(plugin))
        alternatives.insert(pluginImportAt(rawAddress).isEmpty() ? 1 : 0, plugin);
    return {{"import-web-page",
             Tr::tr("The import %1 is a web page that shows the file, not the file.").arg(address),
             Tr::tr("The file itself is at %1.").arg(rawAddress), alternatives}};
}

/// Dell numbers its plugins anew, so Cloudify's plugin of a like name is offered in any version.
dsl::ImportFailure withoutForeignVersions(dsl::ImportFailure failure, const QString &address,
                                          dsl::Dialect dialect)
{
    for (QString &other : failure.alternatives) {
        if (dialect != dsl::Dialect::Cloudify && other.startsWith(u"plugin:cloudify-")
            && !address.startsWith(u"plugin:cloudify-"))
            other = other.section(u'?', 0, 0);
    }
    return failure;
}

dsl::ImportResult notingOldOpenStack(const dsl::ImportResult &result, const QString &address)
{
    if (result || !asksForOldOpenStack(address))
        return result;
    dsl::ImportFailure failure = result.error();
    failure.isOldOpenStack = true;
    return Refusal{failure};
}

} // namespace

QList<dsl::ImportResult> ImportChain::resolve(const QList<dsl::ImportRequest> &requests)
{
    QList<Lead> leads;
    QStringList urls;
    for (const dsl::ImportRequest &request : requests) {
        leads.append(locate(request));
        if (const QString *url = std::get_if<QString>(&leads.last()))
            urls.append(*url);
    }

    QList<dsl::ImportResult> fetched =
        fetchImports(urls, {m_options.offline, m_options.fetchTimeLimit, m_options.isCancelled});
    QList<dsl::ImportResult> results;
    for (const Lead &lead : std::as_const(leads)) {
        const dsl::ImportResult *result = std::get_if<dsl::ImportResult>(&lead);
        const QString &address = requests.at(results.size()).address;
        results.append(notingOldOpenStack(result ? *result : fetched.takeFirst(), address));
    }
    return results;
}

bool ImportChain::fileExists(const QString &path)
{
    return m_options.unsaved.contains(path) || QFileInfo::exists(path);
}

ImportChain::Lead ImportChain::locate(const dsl::ImportRequest &request) const
{
    const QString &address = request.address;
    const bool isFileUrl = address.startsWith(u"file:");
    if (isFileUrl || (isPath(address) && !isInCache(request.importerPath))) {
        const QString path =
            pathBeside(request.importerPath, isFileUrl ? QUrl(address).toLocalFile() : address);
        if (m_options.unsaved.contains(path) || QFileInfo(path).isFile())
            return read(path, address);
    }
    if (m_options.map.files.contains(address))
        return read(m_options.map.files.value(address), address);
    const Result<ImportMap> userMap = userImportMap();
    if (!userMap)
        return Refusal{
            {"import-unreadable", Tr::tr("Your import mappings cannot be read."), userMap.error()}};
    if (userMap->files.contains(address))
        return read(userMap->files.value(address), address);
    if (!m_options.fetchMissing || m_options.offline
        || (!address.startsWith(u"plugin:") && !address.startsWith(u"blueprint:")))
        return locateElsewhere(request);
    const Result<> fetched = m_options.fetchMissing(request);
    const dsl::ImportResult found = std::get<dsl::ImportResult>(locateElsewhere(request));
    if (found || fetched)
        return found;
    dsl::ImportFailure failure = found.error();
    failure.detail.prepend(fetched.error() + u' ');
    return Refusal{failure};
}

ImportChain::Lead ImportChain::locateElsewhere(const dsl::ImportRequest &request) const
{
    if (const QString path = platformDefinitionsAt(request.address, request.dialect); !path.isEmpty())
        return read(path, request.address);
    const QString address = libraryAddress(request.address, request.dialect);
    if (const QString path = builtInFileAt(address); !path.isEmpty())
        return read(path, address);
    if (const QString plugin = address.startsWith(u"plugin:") ? address : pluginImportAt(address);
        !plugin.isEmpty())
        return readPlugin(plugin, request);
    if (address.startsWith(u"blueprint:")) {
        const auto found = findBlueprint(address);
        return found ? read(found->path, address) : found.failure();
    }
    if (const QString raw = rawAddressOf(address); !raw.isEmpty())
        return webPage(address, raw);
    if (isUrl(address))
        return address;
    if (address.startsWith(u"file:"))
        return notFound({QUrl(address).toLocalFile(), request.importerPath});
    if (isPath(address) && isUrl(request.importerAddress)) {
        QUrl relative;
        relative.setPath(address);
        const QString url = QUrl(request.importerAddress).resolved(relative).toString();
        if (isUrl(url))
            return locate({url,
                           request.importerPath,
                           {},
                           request.dslVersion,
                           request.wantsBuiltIn,
                           request.mainPath,
                           request.dialect});
    }
    return notFound(request);
}

dsl::ImportResult ImportChain::readPlugin(const QString &plugin, const dsl::ImportRequest &request) const
{
    if (!m_options.ignoresLock && !request.mainPath.isEmpty()) {
        const auto locked = findLockedPlugin(plugin, request.mainPath);
        if (!locked)
            return locked.failure();
        if (const std::optional<LibraryPlugin> &copy = *locked)
            return read(copy->yamlPath(request.dslVersion), request.address);
    }
    const auto found = findPlugin(plugin, request.dslVersion);
    if (!found)
        return Refusal{withoutForeignVersions(found.error(), plugin, request.dialect)};
    const std::optional<LibraryPlugin> hidden = found->builtIn ? std::nullopt : builtInAlternative(plugin);
    if (hidden && request.wantsBuiltIn)
        return read(hidden->yamlPath(request.dslVersion), request.address);
    dsl::ImportResult result = read(found->yamlPath(request.dslVersion), request.address);
    if (result && hidden)
        (*result).hidingVersion = found->version;
    return result;
}

dsl::ImportResult ImportChain::read(const QString &path, const QString &address) const
{
    SourceFilePtr unsaved = m_options.unsaved.value(path);
    // The file may be open under another path, through a link.
    for (const SourceFilePtr &open : m_options.unsaved) {
        if (!unsaved && !path.startsWith(u':') && QFileInfo(open->path()) == QFileInfo(path)
            && QFileInfo::exists(path))
            unsaved = SourceFile::fromText(path, open->text(), open->hasBom());
    }
    const Result<SourceFilePtr> file = unsaved ? unsaved : SourceFile::read(path);
    if (!file)
        return Refusal{{"import-unreadable",
                        Tr::tr("The import '%1' leads to %2, which is unusable.").arg(address, path),
                        file.error()}};
    return dsl::ImportedFile{.file = *file,
                             .builtIn = path.startsWith(u":/definitions/"),
                             .url = isUrl(address) ? address : QString()};
}

} // namespace cyano::library
