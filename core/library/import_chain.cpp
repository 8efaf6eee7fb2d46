#include "core/library/import_chain.h"

#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::library {

namespace {

dsl::ImportResult readImport(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return Failure<dsl::ImportFailure>{{"import-unreadable", file.error()}};
    return dsl::ImportedFile{*file, path.startsWith(u':')};
}

QString builtInPath(const QString &address)
{
    if (address == u"cloudify/types/types.yaml" || address.contains(QRegularExpression("/spec/cloudify/[^/]+/types.yaml$")))
        return ":/definitions/cloudify/types.yaml";
    if (address.startsWith(u"plugin:cloudify-openstack-plugin"))
        return ":/definitions/openstack/plugin.yaml";
    if (address.contains(QRegularExpression("/cloudify-openstack-plugin/[^/]+/compat.yaml$")))
        return ":/definitions/openstack/compat.yaml";
    return {};
}

} // namespace

QList<dsl::ImportResult> ImportChain::resolve(const QList<dsl::ImportRequest> &requests)
{
    QList<dsl::ImportResult> results;
    for (const dsl::ImportRequest &request : requests) {
        QString path = QDir::cleanPath(QFileInfo(request.importerPath).dir().absoluteFilePath(request.address));
        if (!QFileInfo(path).isFile())
            path = m_options.map.files.value(request.address, builtInPath(request.address));
        if (path.isEmpty()) {
            results.append(Failure<dsl::ImportFailure>{
                {"import-not-found", Tr::tr("The import '%1' was not found.").arg(request.address)}});
        } else if (m_options.unsaved.contains(path)) {
            results.append(dsl::ImportedFile{m_options.unsaved.value(path)});
        } else {
            results.append(readImport(path));
        }
    }
    return results;
}

bool ImportChain::fileExists(const QString &path)
{
    return QFileInfo::exists(path);
}

} // namespace cyano::library
