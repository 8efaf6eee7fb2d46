#include "app/cyano/blueprints.h"
#include "app/cyano/commands.h"
#include "app/cyano/installing.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "app/cyano/targets.h"
#include "core/base/tr.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/migration/migration.h"
#include "core/blueprint/migration/patch.h"
#include "core/system/platform/terminal.h"

#include <QDir>

namespace cyano::cli {

namespace {

using migration::Leftover;

QString patchOf(const QList<edit::FileEdits> &files)
{
    QString patch;
    for (const edit::FileEdits &each : files)
        patch += migration::unifiedDiff(each, QDir::current().relativeFilePath(each.file->path()));
    return patch;
}

QString leftoversAsText(const QList<Leftover> &leftovers)
{
    QStringList lines;
    for (qsizetype i = 0; i < leftovers.size(); ++i) {
        const Leftover &each = leftovers[i];
        if (i == 0 || leftovers[i - 1].kind != each.kind)
            lines += {{}, migration::headingOf(each.kind) + u':'};
        lines.append("  " + (each.range.isValid() ? locationOf(each.range) + ": " + each.text : each.text));
    }
    return lines.join(u'\n');
}

Value migrationAsJson(const QList<edit::FileEdits> &files, const QList<Leftover> &leftovers, bool isWritten)
{
    ValueList paths;
    for (const edit::FileEdits &each : files)
        paths.append(each.file->path());
    ValueList items;
    for (const Leftover &each : leftovers) {
        items.append(ValueMap{{"kind", QStringList{"error", "loss", "task"}.at(int(each.kind))},
                              {"message", each.text},
                              {"file", textOrNull(each.range.path())},
                              {"line", each.range.isValid() ? Value(each.range.start().line) : Value()},
                              {"plan_paths", each.planPaths}});
    }
    return ValueMap{{"written", isWritten}, {"files", paths}, {"diff", patchOf(files)}, {"leftovers", items}};
}

Result<> checkAgreed(const migration::Migration &migration, const QCommandLineParser &arguments)
{
    if (migration.has(Leftover::Kind::Error) && !arguments.isSet("force"))
        return fail(
            Tr::tr("Nothing was written, since the blueprint would have new errors. To write it anyway "
                   "and mend them afterwards, add --force."));
    if (arguments.isSet("yes") || arguments.isSet("force"))
        return {};
    if (platform::isTerminal(stdin) && !arguments.isSet("json"))
        return userAgrees(Tr::tr("Type 'yes' to write these changes:"))
                   ? Result<>()
                   : fail(Tr::tr("Nothing was written."));
    if (migration.has(Leftover::Kind::Loss))
        return fail(Tr::tr(
            "Nothing was written, since something would be lost or changed. To accept that, add --yes."));
    return {};
}

/// All of the files, or none. The main file comes last, so that it is unchanged after a crash.
Result<> writeMigrated(const QList<edit::FileEdits> &files)
{
    QList<SourceFilePtr> results;
    for (const edit::FileEdits &each : files) {
        if (!edit::isOnDisk(*each.file, each.file->path()))
            return fail(Tr::tr("Nothing was written, since %1 has changed meanwhile. Run the command again.")
                            .arg(each.file->path()));
        const Result<SourceFilePtr> edited = each.result();
        if (!edited)
            return edited.failure();
        results.prepend(*edited);
    }
    return edit::saveFiles(results);
}

Exit migrateBlueprint(const QCommandLineParser &arguments)
{
    const QString target = arguments.value("to");
    if (!migration::targets().contains(target))
        return usageError(Tr::tr("--to must be one of: %1.").arg(migration::targets().join(u", ")));
    const Result<library::ImportOptions> imports = importOptionsFor(arguments);
    if (!imports)
        return usageError(imports.error());
    const Result<SourceFilePtr> file = SourceFile::read(operand(arguments));
    if (!file)
        return failed(operand(arguments) + ": " + file.error());
    library::ImportChain chain(*imports);
    const dsl::BlueprintPtr blueprint = dsl::compile(*file, chain);
    const Result<migration::Migration> migration = migration::migrate(*blueprint, target, *imports);
    if (!migration) {
        printDiagnostics(blueprint->document().isValid() ? Diagnostics() : blueprint->diagnostics);
        return failed(migration.error());
    }

    const QList<edit::FileEdits> files = migration->edits.byFile(*blueprint);
    if (!arguments.isSet("json")) {
        // A terminal must not obey the file's text, and `patch` needs it as it is.
        const QString patch = patchOf(files);
        writeBytes(stdout, (platform::isTerminal(stdout)
                                ? printable(QString(patch).remove(u'\r').remove(QChar::ByteOrderMark))
                                : patch)
                               .toUtf8());
        if (!migration->leftovers.isEmpty())
            printResult(printable(leftoversAsText(migration->leftovers)));
    }
    const bool isWanted = !files.isEmpty() && !arguments.isSet("dry-run");
    Result<> outcome = isWanted ? checkAgreed(*migration, arguments) : Result<>();
    if (isWanted && outcome)
        outcome = writeMigrated(files);
    if (arguments.isSet("json"))
        printJson(migrationAsJson(files, migration->leftovers, isWanted && outcome));
    if (!outcome)
        return failed(outcome.error());
    printProgress(files.isEmpty() ? Tr::tr("There is nothing to change.")
                  : isWanted      ? Tr::tr("Migrated to %1. Files changed: %2.").arg(target).arg(files.size())
                                  : Tr::tr("Nothing was written."));
    return Exit::Success;
}

} // namespace

Commands migrationCommands()
{
    return {
        {"migrate",
         Tr::tr("Move a blueprint to another version or dialect of the language, or of OpenStack's names."),
         {"FILE"},
         {{"to", Tr::tr("One of: %1.").arg(migration::targets().join(u", ")), "VERSION"},
          {"dry-run", Tr::tr("Show the changes, and write nothing.")},
          {{"y", "yes"}, Tr::tr("Write without asking, even if something would be lost.")},
          {"force", Tr::tr("Write without asking, even if the blueprint would have new errors.")},
          {"json", Tr::tr("Print the result as JSON.")}},
         migrateBlueprint}};
}

} // namespace cyano::cli
