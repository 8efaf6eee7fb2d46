#include "core/blueprint/edit/sharers.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/uses.h"

#include <QFileInfo>
#include <QSet>

namespace cyano::edit {

namespace {

/// The names that a file defines, and those that it needs from others.
QSet<QString> namesAtBorder(const yaml::Document &document)
{
    QSet<QString> names;
    const Value root = document.value();
    for (const Entry &section : root.map()) {
        for (const Entry &definition : section.value.map()) {
            names << section.name + u' ' + definition.name;
            for (const Entry &property :
                 section.name == u"node_templates" ? ValueMap() : definition.value["properties"].map())
                names << section.name + u' ' + definition.name + u' ' + property.name;
        }
    }
    for (const Reference &reference : findReferences(document))
        names << QString::number(int(reference.kind)) + u' ' + reference.name;
    return names;
}

/// Keyed so that a fault is known again after lines have moved. The compiler is silent about unknown names
/// while an import is missing, so those of nodes, groups and inputs are looked up here.
QMap<QString, QString> faultsOf(const dsl::Blueprint &blueprint)
{
    const QString main = blueprint.document().file()->path();
    QMap<QString, QString> faults;
    for (const Use &use : findUses(blueprint)) {
        const QString &name = use.definition.last().string();
        if (QStringList{"node_templates", "groups", "inputs"}.contains(use.definition.first().string())
            && homesOf(blueprint, use.definition).isEmpty()
            && !dsl::isNodeKeyword(use.range.text().toString()))
            faults.insert(
                "1 " + name,
                use.range.path() == main
                    ? Tr::tr("%1 would use '%2', which it does not define.")
                          .arg(main + u':' + use.place().section(u':', -1), name)
                    : Tr::tr("%1 would not define '%2', which %3 uses.").arg(main, name, use.place()));
    }
    for (const Diagnostic &problem : blueprint.diagnostics) {
        if (problem.severity == Severity::Error)
            faults.insert("2 " + problem.summary,
                          Tr::tr("%1 would have this error: %2").arg(main, problem.summary));
    }
    return faults;
}

} // namespace

SourceFilePtr EditedImports::edited(const SourceFilePtr &file) const
{
    for (const SourceFilePtr &each : files) {
        if (each->path() == file->path())
            return each;
        if (QFileInfo::exists(each->path()) && QFileInfo(each->path()) == QFileInfo(file->path()))
            return SourceFile::fromText(file->path(), each->text(), each->hasBom());
    }
    return file;
}

QList<dsl::ImportResult> EditedImports::resolve(const QList<dsl::ImportRequest> &requests)
{
    QList<dsl::ImportResult> results = m_resolver.resolve(requests);
    for (dsl::ImportResult &result : results) {
        if (result)
            result->file = edited(result->file);
    }
    return results;
}

bool concernsImporters(const yaml::Document &before, const yaml::Document &after)
{
    return before.value()["imports"] != after.value()["imports"]
           || namesAtBorder(before) != namesAtBorder(after);
}

QStringList breakagesOf(const QList<SourceFilePtr> &blueprints, const QList<SourceFilePtr> &edited,
                        dsl::ImportResolver &resolver)
{
    EditedImports afterwards(resolver);
    afterwards.files = edited;
    yaml::DocumentCache cache;
    QStringList sentences;
    for (const SourceFilePtr &main : blueprints) {
        const QMap<QString, QString> before = faultsOf(*dsl::compile(main, resolver, {.cache = &cache}));
        QMap<QString, QString> after =
            faultsOf(*dsl::compile(afterwards.edited(main), afterwards, {.cache = &cache}));
        for (const QString &known : before.keys())
            after.remove(known);
        if (!after.isEmpty())
            sentences.append(after.first());
    }
    return sentences;
}

} // namespace cyano::edit
