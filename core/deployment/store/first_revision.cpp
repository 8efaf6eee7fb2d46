#include "core/deployment/store/first_revision.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/plan.h"
#include "core/deployment/store/revision_files.h"
#include "core/deployment/store/rows.h"
#include "core/deployment/store/store.h"

namespace cyano::store {

namespace {

/// Whether every file, type and mapping was understood. Then its errors are only stricter rules than those
/// that it was deployed under. Otherwise an uninstall might pass over operations, and report success.
bool isUnderstood(const dsl::Blueprint &blueprint)
{
    const auto areMapped = [](const dsl::Operations &operations) {
        return std::ranges::all_of(operations, [](const dsl::Operation &operation) {
            return operation.isImplemented() || !operation.mapping.isTruthy();
        });
    };
    const auto isWhole = [&](const dsl::Node &node) {
        return !node.typeHierarchy.isEmpty() && areMapped(node.operations)
               && std::ranges::all_of(node.relationships, [&](const dsl::Relationship &relationship) {
                      return !relationship.typeHierarchy.isEmpty()
                             && blueprint.nodes.contains(relationship.target)
                             && areMapped(relationship.sourceOperations)
                             && areMapped(relationship.targetOperations);
                  });
    };
    const auto losesDefinitions = [](const Diagnostic &diagnostic) {
        return diagnostic.severity == Severity::Error
               && (diagnostic.code == u"import-not-found" || diagnostic.code == u"unknown-type"
                   || diagnostic.code == u"limit-exceeded");
    };
    return !blueprint.nodes.isEmpty() && std::ranges::all_of(blueprint.nodes, isWhole)
           && std::ranges::none_of(blueprint.diagnostics, losesDefinitions)
           && std::ranges::all_of(blueprint.files, [](const auto &file) { return file.document->isValid(); });
}

Result<model::Revision> planFromSources(const model::Deployment &deployment)
{
    const QString folder = folderOf(deployment, 1);
    const Result<dsl::BlueprintPtr> compiled = compileSources(folder);
    if (!compiled)
        return compiled.failure();
    const dsl::Blueprint &blueprint = **compiled;
    if (!blueprint.isValid() && !isUnderstood(blueprint)) {
        const auto error = std::ranges::find(blueprint.diagnostics, Severity::Error, &Diagnostic::severity);
        return fail(unusableCopy(folder + "/snapshot.json", error->message()));
    }
    dsl::Plan plan = dsl::applyAcceptedInputs(blueprint, deployment.inputs);
    plan.blueprint.diagnostics.removeIf(
        [](const Diagnostic &each) { return each.severity == Severity::Error; });
    return model::Revision{1, std::make_shared<const dsl::Blueprint>(std::move(plan.blueprint)), plan.inputs,
                           deployment.inputs, folder};
}

/// Rewrites one deployment's rows. A value that is damaged stays as it is, for readers to report.
class KeyConverter
{
public:
    KeyConverter(Database &database, qint64 deployment, const dsl::Blueprint &blueprint)
        : m_database(database), m_deployment(deployment), m_blueprint(blueprint)
    {
    }

    Result<> run()
    {
        Result<> done = rewrite("SELECT rowid, id, shape FROM instances WHERE deployment = ?",
                                "UPDATE instances SET shape = ? WHERE rowid = ?", &KeyConverter::shape);
        if (done)
            done = rewrite("SELECT rowid, source, relationship FROM links WHERE deployment = ?",
                           "UPDATE links SET relationship = ? WHERE rowid = ?", &KeyConverter::key);
        if (done)
            done = rewrite(R"(SELECT k.rowid, instance, definition FROM tasks k JOIN executions x
                              ON k.execution = x.serial WHERE x.deployment = ? AND definition LIKE '%"link"%')",
                           "UPDATE tasks SET definition = ? WHERE rowid = ?", &KeyConverter::task);
        if (done)
            done = rewrite("SELECT rowid, '', options FROM executions WHERE deployment = ?",
                           "UPDATE executions SET options = ? WHERE rowid = ?", &KeyConverter::withDebugging);
        if (done)
            done =
                rewrite(R"(SELECT i.rowid, '', request FROM interventions i JOIN executions x
                              ON i.execution = x.serial WHERE x.deployment = ?)",
                        "UPDATE interventions SET request = ? WHERE rowid = ?", &KeyConverter::withDebugging);
        return done;
    }

private:
    using Convert = Value (KeyConverter::*)(const QString &node, const Value &) const;

    /// `select` gives a row's number, the id of the instance that it is about, and the value.
    Result<> rewrite(const char *select, const char *update, Convert convert)
    {
        QList<std::pair<QString, qint64>> changes;
        const Result<> read = m_database.read(select, {m_deployment}, [&](const QSqlQuery &row) {
            // An instance that scaling has removed is known only by its id.
            const QString node = row.value(1).toString().section(u'_', 0, -2);
            const Value old = decode(row.value(2)).value_or(Value());
            if (const Value fresh = (this->*convert)(node, old); fresh != old)
                changes.append(
                    {fresh.isString() ? fresh.string() : encode(fresh), row.value(0).toLongLong()});
        });
        for (const auto &[text, row] : std::as_const(changes))
            m_database.write(update, {text, row});
        return read;
    }

    Value key(const QString &node, const Value &index) const
    {
        const dsl::Node *source = m_blueprint.nodes.find(node);
        const dsl::RelationshipKey found =
            source ? source->keyAt(int(index.toInteger(-1))) : dsl::RelationshipKey();
        return found.isNull() ? index : Value(found.text());
    }

    Value link(const QString &node, const Value &pair) const
    {
        return pair.list().size() == 2 ? Value(ValueList{key(node, pair.list()[0]), pair.list()[1]}) : pair;
    }

    Value shape(const QString &node, const Value &old) const
    {
        ValueList links;
        for (const Value &pair : old["links"].list())
            links.append(link(node, pair));
        return links.isEmpty() ? old : old.with("links", links);
    }

    Value task(const QString &node, const Value &old) const
    {
        return old.contains("link") ? old.with("link", link(node, old["link"])) : old;
    }

    Value withDebugging(const QString &, const Value &old) const
    {
        Value debugging = old["debugging"];
        for (const QString &name : {QStringLiteral("breakpoints"), QStringLiteral("failures")}) {
            ValueList filters;
            for (const Value &filter : debugging[name].list()) {
                const Value &index = filter["relationship"];
                filters.append(filter.with(
                    "relationship", index == Value(-1) ? Value("") : key(filter["node"].string(), index)));
            }
            if (!filters.isEmpty())
                debugging = debugging.with(name, filters);
        }
        return debugging.isNull() ? old : old.with("debugging", debugging);
    }

    Database &m_database;
    qint64 m_deployment;
    const dsl::Blueprint &m_blueprint;
};

} // namespace

Result<> makeFirstRevision(const QString &storePath, const model::Deployment &deployment)
{
    const Result<model::Revision> revision = planFromSources(deployment);
    if (!revision)
        return revision.failure();
    // Closing it undoes whatever was not committed.
    Database database(storePath);
    if (const Result<> opened = database.open(); !opened)
        return opened;
    database.begin();
    const Result<qint64> isDue =
        database.number(R"(SELECT count(*) FROM deployments WHERE serial = ? AND id NOT NULL
                           AND serial NOT IN (SELECT deployment FROM revisions))",
                        {deployment.serial});
    if (!isDue || *isDue == 0)
        return isDue ? database.commit() : isDue.failure();
    if (const Result<> written = writePlan(*revision); !written)
        return written;
    if (const Result<> converted = KeyConverter(database, deployment.serial, *revision->blueprint).run();
        !converted)
        return converted;
    database.write("INSERT INTO revisions VALUES (?, 1, ?, ?)",
                   {deployment.serial, deployment.createdAt, deployment.blueprintPath});
    return database.commit();
}

} // namespace cyano::store
