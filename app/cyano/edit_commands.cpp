#include "app/cyano/blueprints.h"
#include "app/cyano/commands.h"
#include "app/cyano/output.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/edit/operations.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/edit/sharers.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/importers.h"
#include "core/blueprint/library/plugin_lock.h"

#include <QFileInfo>

namespace cyano::cli {

namespace {

/// All of the files, or none.
Result<> saveWithChildren(const SourceFile &parent, const QString &path, const QList<SourceFilePtr> &children,
                          QList<SourceFilePtr> changed)
{
    QList<SourceFilePtr> files;
    for (const SourceFilePtr &child : children) {
        const QFileInfo beside(QFileInfo(path).path() + u'/' + QFileInfo(child->path()).fileName());
        if (beside.absoluteFilePath() == QFileInfo(path).absoluteFilePath())
            return fail(Tr::tr("%1 cannot be both the parent and its child.").arg(path));
        const Result<SourceFilePtr> lock = library::lockCopyFor(parent.path(), beside.filePath());
        if (!lock)
            return lock.failure();
        files << SourceFile::fromText(beside.filePath(), child->text(), child->hasBom()) << *lock;
    }
    files.removeAll(nullptr);
    if (const Result<> made = edit::createFiles(files); !made)
        return made;
    if (!edit::isOnDisk(parent, path))
        changed.prepend(SourceFile::fromText(path, parent.text(), parent.hasBom()));
    const Result<> saved = edit::saveFiles(changed);
    if (!saved && !edit::isOnDisk(parent, path)) {
        for (const SourceFilePtr &file : std::as_const(files))
            QFile::remove(file->path());
    }
    return saved;
}

/// Fails if the edited imports would break other blueprints that import them.
Result<> checkOtherImporters(const SourceFilePtr &main, const QList<edit::FileEdits> &imported,
                             dsl::ImportResolver &imports)
{
    QStringList shared;
    QList<SourceFilePtr> edited{main};
    for (const edit::FileEdits &each : imported) {
        edited.append(*each.result());
        if (edit::concernsImporters(*yaml::Document::parse(each.file), *yaml::Document::parse(edited.last())))
            shared.append(each.file->path());
    }
    const QStringList breakages =
        edit::breakagesOf(library::otherImportersOf(shared, main->path()), edited, imports);
    if (breakages.isEmpty())
        return {};
    return fail(
        Tr::tr(
            "Nothing was written, since other blueprints import a file that would change, and would break. "
            "Pass --force to change it all the same.")
        + "\n  " + breakages.join("\n  "));
}

Exit editBlueprint(const QCommandLineParser &arguments)
{
    if (!arguments.isSet("ops"))
        return usageError(Tr::tr("--ops is missing. See 'cyano edit --help'."));
    const QString path = arguments.positionalArguments().constFirst();
    const QString opsPath = arguments.value("ops");

    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return failed(path + ": " + file.error());
    const Result<SourceFilePtr> opsFile = SourceFile::read(opsPath);
    if (!opsFile)
        return failed(opsPath + ": " + opsFile.error());
    const Result<Value> operations = fromJson((*opsFile)->text().toUtf8());
    if (!operations)
        return failed(opsPath + ": " + operations.error());
    const auto imports = importResolverFor(arguments);
    if (!imports)
        return failed(imports.error());

    QList<SourceFilePtr> children;
    QStringList notes;
    QList<edit::FileEdits> imported;
    const QString output = arguments.isSet("output") ? arguments.value("output") : path;
    const bool isInPlace = QFileInfo(output) == QFileInfo(path);
    const Result<SourceFilePtr> edited = edit::applyOperations(*file, *operations, **imports, &children,
                                                               isInPlace ? &imported : nullptr, &notes);
    if (!edited)
        return failed(edited.error());
    if (isInPlace && imported.isEmpty() && (*edited)->text() == (*file)->text())
        return Exit::Success;
    if (const Result<> allowed = library::checkNotKeptCopy(output); !allowed)
        return failed(allowed.error());
    if (const Result<> harmless =
            arguments.isSet("force") ? Result<>() : checkOtherImporters(*edited, imported, **imports);
        !harmless)
        return failed(harmless.error());
    QList<SourceFilePtr> changed;
    for (const edit::FileEdits &each : std::as_const(imported)) {
        if (const Result<> allowed = library::checkNotKeptCopy(each.file->path()); !allowed)
            return failed(allowed.error());
        if (!edit::isOnDisk(*each.file, each.file->path()))
            return failed(
                Tr::tr("%1 has changed on disk meanwhile, so nothing was written. Run the command again.")
                    .arg(each.file->path()));
        changed.append(*each.result());
    }
    const Result<> saved = saveWithChildren(**edited, output, children, changed);
    if (!saved)
        return failed(saved.error());
    for (const QString &note : std::as_const(notes))
        printProgress(note);
    return Exit::Success;
}

} // namespace

Commands editCommands()
{
    return {{"edit",
             Tr::tr("Change a blueprint by a list of commands, leaving its other lines as they are."),
             {"FILE"},
             {{"ops", Tr::tr("A JSON list of commands."), "OPS.json"},
              {{"o", "output"}, Tr::tr("Write the result here, and leave FILE as it is."), "OUT"},
              {"force",
               Tr::tr("Change an imported file even if that breaks another blueprint that imports it.")}},
             editBlueprint}};
}

} // namespace cyano::cli
