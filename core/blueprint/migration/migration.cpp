#include "core/blueprint/migration/migration.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/importers.h"
#include "core/blueprint/migration/language.h"
#include "core/blueprint/migration/openstack.h"
#include "core/blueprint/migration/outcome.h"
#include "core/blueprint/migration/strictness.h"

#include <QDir>

namespace cyano::migration {

namespace {

/// An include that is left out would stay in the old language.
Result<> checkIncludesLoaded(const dsl::Blueprint &blueprint)
{
    for (const Diagnostic &problem : blueprint.diagnostics) {
        const dsl::BlueprintFile *importer = blueprint.fileOf(problem.range);
        if (problem.severity != Severity::Error || !importer || !edit::checkFileEditable(*importer))
            continue;
        for (const WrittenImport &line : importsIn(*importer->document)) {
            const auto isItsFile = [&](const dsl::BlueprintFile &file) {
                return file.address == line.address && file.importRange.path() == line.range.path();
            };
            if (problem.range.contains(line.range) && !line.address.contains(u':')
                && std::ranges::none_of(blueprint.files, isItsFile)) {
                return fail(
                    Tr::tr("The import '%1' cannot be read, so it would not be migrated. Mend %2 first. %3")
                        .arg(line.address, dsl::placeOf(line.range), problem.message()));
            }
        }
    }
    return edit::checkImportsReadable(blueprint);
}

Result<> checkMigratable(const dsl::Blueprint &blueprint)
{
    const QString name = QFileInfo(blueprint.document().file()->path()).fileName();
    if (!blueprint.document().isValid())
        return fail(Tr::tr("%1 is not valid YAML. Mend that first.").arg(name));
    if (!blueprint.document().value()["tosca_definitions_version"].isString()) {
        return fail(Tr::tr("%1 has no tosca_definitions_version. If it is an include, migrate the blueprint "
                           "that imports it.")
                        .arg(name));
    }
    return checkIncludesLoaded(blueprint);
}

void noteOtherImporters(Work &work, const QList<edit::FileEdits> &changed)
{
    const QFileInfo main(work.original().document().file()->path());
    for (const edit::FileEdits &each : changed) {
        QStringList others;
        for (const QString &path : library::findImporters(each.file->path(), {}, work.imports())) {
            if (QFileInfo(path) != main)
                others.append(main.dir().relativeFilePath(path));
        }
        if (!others.isEmpty()) {
            work.note(Leftover::Kind::Loss, {each.file},
                      Tr::tr("Other blueprints import this file, and may not be valid until you migrate them "
                             "too: %1.")
                          .arg(others.join(u", ")));
        }
    }
}

} // namespace

bool Migration::has(Leftover::Kind kind) const
{
    return std::ranges::count(leftovers, kind, &Leftover::kind) > 0;
}

QStringList targets()
{
    QStringList names;
    for (const dsl::Language &language : dsl::languages())
        names.append(language.name);
    return names << openStackTarget;
}

Result<Migration> migrate(const dsl::Blueprint &blueprint, const QString &target,
                          const library::ImportOptions &imports)
{
    const dsl::Language *language = dsl::findLanguage(target);
    Q_ASSERT(language || target == openStackTarget);
    if (const Result<> possible = checkMigratable(blueprint); !possible)
        return possible.failure();
    Work work(blueprint, imports);
    if (const Result<> moved = language ? moveToLanguage(work, *language) : moveToOpenStack3(work); !moved)
        return moved.failure();

    const Result<dsl::BlueprintPtr> result = work.compile();
    if (!result)
        return result.failure();
    const edit::Edits edits = *work.edits();
    for (const edit::FileEdits &each : edits.byFile(blueprint)) {
        if (const Result<> allowed = library::checkNotKeptCopy(each.file->path()); !allowed)
            return allowed.failure();
    }
    if (!edits.isEmpty()) {
        noteNewErrors(work, **result);
        if (language)
            notePlanChanges(work, **result);
        if (blueprint.dialect != dsl::Dialect::Cloudify && (*result)->dialect == dsl::Dialect::Cloudify)
            noteStricterRules(work, **result);
        noteOtherImporters(work, edits.byFile(blueprint));
    }
    std::ranges::stable_sort(work.leftovers, {}, [](const Leftover &each) {
        return std::tuple(each.kind, !each.range.isValid(), each.range.path(), each.range.begin);
    });
    return Migration{edits, work.leftovers};
}

QString headingOf(Leftover::Kind kind)
{
    switch (kind) {
    case Leftover::Kind::Error:
        return Tr::tr("Errors that the blueprint would have");
    case Leftover::Kind::Loss:
        return Tr::tr("What would be lost or changed");
    case Leftover::Kind::Task:
        break;
    }
    return Tr::tr("Left as it is, for you to check");
}

} // namespace cyano::migration
