#include "app/cyano/blueprints.h"
#include "app/cyano/commands.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/edit/operations.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/plugin_lock.h"

#include <QFileInfo>

namespace cyano::cli {

namespace {

/// All of the files, or none.
Result<> saveWithChildren(const SourceFile &parent, const QString &path, const QList<SourceFilePtr> &children)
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
    const Result<> saved = edit::saveFile(parent, path);
    if (!saved) {
        for (const SourceFilePtr &file : std::as_const(files))
            QFile::remove(file->path());
    }
    return saved;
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
    const Result<SourceFilePtr> edited = edit::applyOperations(*file, *operations, **imports, &children);
    if (!edited)
        return failed(edited.error());
    if (!arguments.isSet("output") && (*edited)->text() == (*file)->text())
        return Exit::Success;
    const QString output = arguments.isSet("output") ? arguments.value("output") : path;
    if (const Result<> allowed = library::checkNotKeptCopy(output); !allowed)
        return failed(allowed.error());
    const Result<> saved = saveWithChildren(**edited, output, children);
    return saved ? Exit::Success : failed(saved.error());
}

} // namespace

Commands editCommands()
{
    return {{"edit",
             Tr::tr("Change a blueprint by a list of commands, leaving its other lines as they are."),
             {"FILE"},
             {{"ops", Tr::tr("A JSON list of commands."), "OPS.json"},
              {{"o", "output"}, Tr::tr("Write the result here, and leave FILE as it is."), "OUT"}},
             editBlueprint}};
}

} // namespace cyano::cli
