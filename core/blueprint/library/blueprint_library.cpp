#include "core/blueprint/library/blueprint_library.h"

#include "core/base/home.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/library/package.h"
#include "core/system/transport/archive.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::library {

namespace {

/// Low enough to refuse at once when a blueprint lies loose in someone's home folder.
constexpr transport::ArchiveLimits folderLimits{qint64(128) * 1024 * 1024, 10'000};

QString blueprintsFolder()
{
    return homePath() + "/library/blueprints";
}

QString entryFolder(const QString &id)
{
    return blueprintsFolder() + u'/' + id;
}

QStringList ids()
{
    return QDir(blueprintsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

Result<LibraryBlueprint> readBlueprint(const QString &id)
{
    const Result<Value> record = readEntry(entryFolder(id));
    if (!record)
        return record.failure();
    return LibraryBlueprint{id, contentFolder(entryFolder(id)) + u'/' + (*record)["main"].string(),
                            (*record)["source"].string()};
}

Result<QString> mainFileOf(const Package &package, const QString &chosen)
{
    if (!package.fileName().isEmpty())
        return package.fileName();
    if (!chosen.isEmpty())
        return QDir::cleanPath(chosen);
    const QStringList names = QDir(package.folder()).entryList({"*.yaml", "*.yml"}, QDir::Files);
    if (names.isEmpty())
        return fail(Tr::tr("There is no YAML file at the top of %1.").arg(package.source()));
    if (names.contains(u"blueprint.yaml"))
        return QString("blueprint.yaml");
    if (names.size() > 1)
        return fail(Tr::tr("Say which file is the main one: %1.").arg(names.join(u", ")));
    return names.first();
}

QString idFor(const Package &package)
{
    // Nearly every main file is called blueprint.yaml, so its folder's name says more.
    const int part = package.fileName().startsWith(u"blueprint.") ? -2 : -1;
    static const QRegularExpression ending(R"(\.(zip|tgz|tar(\.\w+)?|ya?ml)$)");
    static const QRegularExpression awkward("[^A-Za-z0-9._-]+");
    return package.source().section(u'/', part, part).remove(ending).replace(awkward, "-");
}

Result<Files> filesOf(const Package &package, const QString &mainFile, const QByteArray &mainBytes)
{
    if (package.folder().isEmpty())
        return package.withImports({{mainFile, mainBytes}});
    const Result<QStringList> names = transport::filesToPack(package.folder(), folderLimits);
    if (!names)
        return names.failure();
    if (!names->contains(mainFile))
        return fail(Tr::tr("%1 is outside the blueprint's folder.").arg(mainFile));

    Files files;
    for (const QString &name : *names) {
        QFile file(package.folder() + u'/' + name);
        if (!file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
        files.insert(name, file.readAll());
    }
    return files;
}

} // namespace

QString LibraryBlueprint::importAddress() const
{
    static const QRegularExpression awkward("[^A-Za-z0-9]+");
    return QString(id).replace(awkward, "_") + "--blueprint:" + id;
}

Result<QList<LibraryBlueprint>> listBlueprints()
{
    QList<LibraryBlueprint> blueprints;
    for (const QString &id : ids()) {
        const Result<LibraryBlueprint> blueprint = readBlueprint(id);
        if (!blueprint)
            return blueprint.failure();
        blueprints.append(*blueprint);
    }
    return blueprints;
}

Result<LibraryBlueprint, dsl::ImportFailure> findBlueprint(const QString &address)
{
    const QString id = address.section(u':', 1).trimmed();
    const QStringList known = ids();
    dsl::ImportFailure failure{"blueprint-unavailable"};
    if (known.contains(id)) {
        const Result<LibraryBlueprint> blueprint = readBlueprint(id);
        if (blueprint)
            return *blueprint;
        failure.summary = Tr::tr("The library's blueprint '%1' cannot be read.").arg(id);
        failure.detail = blueprint.error();
    } else {
        failure.summary = Tr::tr("The blueprint '%1' is not in the library.").arg(id);
        failure.detail = Tr::tr("Add it with 'cyano blueprints add FILE -b %1'.").arg(id);
        if (const QString near = nearestName(id, known); !near.isEmpty()) {
            failure.detail = Tr::tr("Did you mean '%1'?").arg(near);
            failure.alternatives = {"blueprint:" + near};
        }
    }
    return Failure<dsl::ImportFailure>{failure};
}

Result<LibraryBlueprint> addBlueprint(const BlueprintSource &source)
{
    const Result<Package> package = Package::open(source.location, {source.offline, source.isCancelled});
    if (!package)
        return package.failure();
    const QString id = source.id.isEmpty() ? idFor(*package) : source.id;
    // In an import, `--` would be taken for the end of a namespace.
    if (!isSafeName(id) || id.contains(u"--"))
        return fail(
            Tr::tr(
                "'%1' cannot be a blueprint's name. Use letters, digits, dots, single dashes and underscores.")
                .arg(id));
    if (!source.replace && ids().contains(id))
        return fail(
            Tr::tr("The library already has a blueprint called '%1'. Remove it, or choose another name.")
                .arg(id));

    const Result<QString> mainFile = mainFileOf(*package, source.mainFile);
    const Result<QByteArray> bytes = mainFile ? package->read(*mainFile) : mainFile.failure();
    const Result<Value> content = bytes ? Package::parse(*mainFile, *bytes) : bytes.failure();
    if (!content)
        return content.failure();
    if (!content->contains("tosca_definitions_version"))
        return fail(Tr::tr("%1 is not a blueprint: it has no 'tosca_definitions_version'.").arg(*mainFile));

    const Result<Files> files = filesOf(*package, *mainFile, *bytes);
    if (!files)
        return files.failure();
    if (source.isCancelled && source.isCancelled())
        return fail(Tr::tr("Adding the blueprint was cancelled."));
    const Result<> written =
        writeEntry(entryFolder(id), ValueMap{{"main", *mainFile}, {"source", package->source()}}, *files);
    return written ? readBlueprint(id) : written.failure();
}

Result<> removeBlueprint(const QString &id)
{
    if (!ids().contains(id))
        return fail(Tr::tr("The blueprint '%1' is not in the library.").arg(id));
    return removeEntry(entryFolder(id));
}

} // namespace cyano::library
