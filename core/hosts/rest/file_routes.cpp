#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot_folders.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/transport/archive.h"

#include <QTemporaryDir>

namespace cyano::rest {

namespace {

/// From each namespace that has files of its own to the id under which they are served, which is its prefix.
Value namespacesOf(const dsl::Blueprint &blueprint)
{
    ValueMap namespaces;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (file.address.startsWith(u"blueprint:") && !file.prefix.isEmpty())
            namespaces.insert({file.prefix.chopped(2), file.prefix});
    }
    return namespaces;
}

/// What the names of that blueprint's resources begin with.
Result<QString, Refusal> prefixOf(const Context &context, const QString &blueprintId)
{
    if (blueprintId == blueprintIdOf(context.deployment().record))
        return QString();
    const Value namespaces = namespacesOf(*context.revision().blueprint);
    if (std::ranges::count(namespaces.map(), Value(blueprintId), &Entry::value) > 0)
        return blueprintId;
    return notFound(
        Tr::tr("The blueprint '%1' was not found. Only the deployment's own can be read.").arg(blueprintId));
}

Reply getBlueprint(Context &context, Request request)
{
    const QString id = request.arguments.first();
    co_await prefixOf(context, id);
    const dsl::Blueprint &blueprint = *context.revision().blueprint;
    const Value fields =
        ValueMap{{"id", id},
                 {"visibility", "tenant"},
                 {"tenant_name", tenantName},
                 {"state", "uploaded"},
                 {"description", nullIfEmpty(blueprint.description)},
                 {"main_file_name", QFileInfo(blueprint.document().file()->path()).fileName()},
                 {"labels", ValueList()},
                 {"plan", ValueMap{{"namespaces_mapping", namespacesOf(blueprint)}}}};
    co_return item(request, fields);
}

Result<QByteArray> bytesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return file.readAll();
}

bool liesIn(const QString &path, const QString &folder)
{
    return !folder.isEmpty() && QString(path + u'/').startsWith(folder + u'/');
}

/// Whether it is there, and neither its name nor a link leads out of the folder of its blueprint.
bool isOfBlueprint(const model::Revision &revision, const QString &name)
{
    const QString file = QFileInfo(engine::resourceFile(revision, name)).canonicalFilePath();
    const Value namespaces = namespacesOf(*revision.blueprint).with({}, QString());
    return !name.contains(QChar::Null) && std::ranges::any_of(namespaces.map(), [&](const Entry &each) {
        return name.startsWith(each.value.string())
               && liesIn(file,
                         QFileInfo(engine::resourceFile(revision, each.value.string())).canonicalFilePath());
    });
}

Result<Value> indexOfFolder(const model::Revision &revision, const QString &name)
{
    const auto entries = engine::listWholeFolder(revision.folder, revision.blueprint->resourcePath(name));
    if (!entries)
        return fail(Tr::tr("The folder '%1' cannot be given whole. %2").arg(name, entries.error()));
    const QDir folder(engine::resourceFile(revision, name));
    ValueMap files;
    for (const engine::FolderEntry &entry : *entries) {
        if (!entry.isFolder)
            files.insert(
                {entry.path, timeOf(QFileInfo(folder, entry.path).lastModified().toMSecsSinceEpoch())});
    }
    return Value(files);
}

Reply getFile(Context &context, Request request)
{
    const QString prefix = co_await prefixOf(context, request.arguments[1]);
    const QString name = prefix + request.arguments[2];
    const model::Revision &revision = context.revision();
    if (!isOfBlueprint(revision, name))
        co_return notFound(Tr::tr("The deployment's copy of its blueprint has no resource '%1'.").arg(name));
    QString file = engine::resourceFile(revision, name);
    if (QFileInfo(file).isDir()) {
        const Value index = co_await indexOfFolder(revision, name);
        co_return json(index);
    }
    if (context.fileFor)
        file = co_await context.fileFor(file);
    const auto read = [file] { return bytesOf(file); };
    Response response;
    response.body = co_await inBackground(read);
    co_return response;
}

/// The client looks in the deployment's folder before the blueprint's, and last among a manager's own files.
Reply getNoFile(Context &, Request request)
{
    co_return notFound(Tr::tr("The resource '%1' was not found.").arg(request.arguments.first()));
}

Result<QByteArray> archiveOf(const QString &folder, const QString &rootName)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return fail(Tr::tr("No folder can be made in %1: %2.").arg(QDir::tempPath(), scratch.errorString()));
    const QString archive = scratch.filePath("blueprint.tar.gz");
    const Result<> written = transport::writeArchive(archive, folder, rootName);
    return written ? bytesOf(archive) : written.failure();
}

/// What belongs to a tool such as git is not missed.
Result<> checkArchivable(const model::Revision &revision, const QString &prefix)
{
    const Result<Value> record = engine::readFolderRecord(revision.folder);
    if (!record || record->isNull())
        return record ? Result<>() : record.failure();
    const QString folder = QDir::cleanPath(revision.blueprint->resourcePath(prefix));
    if (std::ranges::any_of((*record)["whole"].list(),
                            [&](const Value &top) { return liesIn(folder, top.string()); })
        && std::ranges::none_of((*record)["withheld"].list(),
                                [&](const Value &path) { return liesIn(path.string(), folder); }))
        return {};
    return fail(Tr::tr("The deployment keeps only some of the files in %1.").arg(folder));
}

Reply getArchive(Context &context, Request request)
{
    const QString id = request.arguments.first();
    const QString prefix = co_await prefixOf(context, id);
    co_await checkArchivable(context.revision(), prefix);
    const auto pack = [id, folder = engine::resourceFile(context.revision(), prefix)] {
        return archiveOf(folder, id);
    };
    Response response{.fileName = id + ".tar.gz"};
    response.body = co_await inBackground(pack);
    co_return response;
}

} // namespace

RouteTable fileRoutes()
{
    return {{"GET blueprints/*", getBlueprint, Route::HostsToo},
            {"GET blueprints/*/archive", getArchive},
            {"GET resources/blueprints/*/*/**", getFile, Route::HostsToo},
            {"GET resources/**", getNoFile, Route::HostsToo}};
}

} // namespace cyano::rest
