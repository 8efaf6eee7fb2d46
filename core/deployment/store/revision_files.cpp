#include "core/deployment/store/revision_files.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/deployment/store/plan_format.h"
#include "core/system/platform/replace_file.h"

#include <QDir>
#include <QSet>

namespace cyano::store {

namespace {

constexpr int snapshotVersion = 1;

class ReplayingResolver : public dsl::ImportResolver
{
public:
    explicit ReplayingResolver(const Value &snapshot)
    {
        for (const Value &import : snapshot["imports"].list())
            m_imports.insert({import["importer"].string(), import["address"].string()}, import);
        for (const Value &script : snapshot["scripts"].list())
            m_scripts.insert(script.string());
    }

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override
    {
        QList<dsl::ImportResult> results;
        for (const dsl::ImportRequest &request : requests) {
            const Value import = m_imports.value({request.importerPath, request.address});
            if (import.isNull()) {
                results.append(Failure<dsl::ImportFailure>{
                    {"import-not-found", Tr::tr("The import '%1' was not kept.").arg(request.address)}});
            } else {
                results.append(
                    dsl::ImportedFile{SourceFile::fromText(import["path"].string(), import["text"].string()),
                                      import["built_in"].toBool(), import["url"].string()});
            }
        }
        return results;
    }

    bool fileExists(const QString &path) override { return m_scripts.contains(path); }

private:
    QHash<std::pair<QString, QString>, Value> m_imports;
    QSet<QString> m_scripts;
};

template <typename T>
Result<T> readWith(const QString &path, Result<T> (*parse)(const QByteArray &))
{
    QFile file(path);
    Result<T> read = file.open(QIODevice::ReadOnly) ? parse(file.readAll()) : fail(file.errorString() + u'.');
    if (!read)
        return fail(unusableCopy(path, read.error()));
    return read;
}

Result<Value> parseSnapshot(const QByteArray &bytes)
{
    const Result<Value> snapshot = fromJson(bytes);
    if (snapshot && (*snapshot)["version"].toInteger() > snapshotVersion)
        return fail(Tr::tr("It was written by a newer Cyanotype."));
    return snapshot;
}

} // namespace

QString unusableCopy(const QString &path, const QString &cause)
{
    return Tr::tr("The deployment's copy of its blueprint, %1, cannot be used: %2").arg(path, cause);
}

Result<> writePlan(const model::Revision &revision)
{
    Q_ASSERT(!revision.folder.isEmpty());
    QDir().mkpath(revision.folder);
    return platform::replaceFile(revision.folder + "/plan", encodePlan(revision),
                                 platform::Readers::OwnerOnly);
}

Result<model::Revision> readPlan(const QString &folder)
{
    Result<model::Revision> revision = readWith(folder + "/plan", decodePlan);
    if (revision)
        revision->folder = folder;
    return revision;
}

Result<> writeSources(const QString &folder, const Sources &sources)
{
    const ValueMap snapshot = {{"version", snapshotVersion},
                               {"path", sources.main->path()},
                               {"text", sources.main->text()},
                               {"imports", sources.imports},
                               {"scripts", Value::fromStrings(sources.scripts)}};
    QDir().mkpath(folder);
    return platform::replaceFile(folder + "/snapshot.json", toJson(snapshot));
}

Result<Sources> readSources(const QString &folder)
{
    const Result<Value> snapshot = readWith(folder + "/snapshot.json", parseSnapshot);
    if (!snapshot)
        return snapshot.failure();
    Sources sources{SourceFile::fromText((*snapshot)["path"].string(), (*snapshot)["text"].string()),
                    (*snapshot)["imports"].list()};
    for (const Value &script : (*snapshot)["scripts"].list())
        sources.scripts.append(script.string());
    return sources;
}

Result<dsl::BlueprintPtr> compileSources(const QString &folder)
{
    const Result<Value> snapshot = readWith(folder + "/snapshot.json", parseSnapshot);
    if (!snapshot)
        return snapshot.failure();
    ReplayingResolver imports(*snapshot);
    return dsl::compile(SourceFile::fromText((*snapshot)["path"].string(), (*snapshot)["text"].string()),
                        imports);
}

} // namespace cyano::store
