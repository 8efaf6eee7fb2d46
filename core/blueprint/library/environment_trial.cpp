#include "core/blueprint/library/environment_trial.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/plugin_version.h"
#include "core/blueprint/library/tool_run.h"

#include <QDirIterator>

namespace cyano::library {

namespace {

Result<> unpackAdapter(const QString &folder)
{
    const QString resources = ":/runtime/plugin";
    for (QDirIterator files(resources, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (const Result<> written = writeBytes(folder + file.fileName().mid(resources.size()), bytes);
            !written)
            return written;
    }
    // The adapter finds this beside its own folder.
    QFile aliases(":/runtime/cyano_dialects.py");
    return writeBytes(QDir::cleanPath(folder + "/../cyano_dialects.py"),
                      aliases.open(QIODevice::ReadOnly) ? aliases.readAll() : QByteArray());
}

/// Runs one of the adapter's programs in an empty folder, with the functions for its input.
Result<Value> askPython(const QString &python, const QString &scratch, const QStringList &words,
                        const QStringList &functions, const InstallOptions &options)
{
    QDir().mkpath(scratch + "/work");
    const Result<QByteArray> said =
        ToolRun{.program = python,
                .arguments = QStringList{scratch + "/adapter/" + words.first()} + words.mid(1),
                .folder = scratch + "/work",
                .input = functions.join(u'\n').toUtf8(),
                .reportsProgress = false,
                .deadline = std::chrono::minutes(10)}
            .run(options);
    if (!said)
        return said.failure();
    const Result<Value> answer = fromJson(*said);
    return answer && answer->isMap() ? answer : fail(Tr::tr("It gave no answer."));
}

/// `faults` says of each function why it does not load. One note serves all that share a cause.
QStringList notesOnFaults(const ValueMap &faults)
{
    constexpr qsizetype mostNamed = 3;
    QMap<QString, QStringList> byCause;
    for (const Entry &fault : faults)
        byCause[fault.value.string()].append(fault.name);
    QStringList notes;
    for (const auto &[cause, functions] : byCause.asKeyValueRange()) {
        const QStringList names = functions.mid(0, mostNamed);
        const QString named = functions.size() > mostNamed
                                  ? Tr::tr("%1 and %2 more")
                                        .arg(names.join(u", "), QString::number(functions.size() - mostNamed))
                                  : names.join(u", ");
        notes.append(Tr::tr("Warning: %1 cannot be loaded. %2").arg(named, cause));
    }
    return notes;
}

/// Cloudify's own functions, which a plugin may map too, say nothing about its code.
Result<> checkThatSomeLoad(QStringList functions, const Value &faults)
{
    functions.removeIf([](const QString &function) { return function.startsWith(u"cloudify."); });
    const auto loads = [&](const QString &function) { return !faults.contains(function); };
    if (functions.isEmpty() || std::ranges::any_of(functions, loads))
        return {};
    return fail(Tr::tr("None of the plugin's functions can be loaded. For %1, Python says: %2")
                    .arg(functions.first(), faults[functions.first()].string()));
}

} // namespace

Result<> tryEnvironment(NewEnvironment &environment, const EnvironmentRecipe &recipe, const QString &scratch,
                        const InstallOptions &options)
{
    if (const Result<> unpacked = unpackAdapter(scratch + "/adapter"); !unpacked)
        return unpacked;
    EnvironmentRecord &record = environment.record;
    const QString python = record.python();
    const Result<Value> facts = askPython(python, scratch, {"survey.py", recipe.package}, {}, options);
    if (!facts)
        return fail(Tr::tr("%1 does not run as Python 3. %2").arg(python, facts.error()));

    record.hasCommon = (*facts)["has_common"].toBool();
    if (!record.hasCommon) {
        return fail(
            Tr::tr(
                "%1 cannot import cloudify-common, without which no operation runs. Install version %2 there.")
                .arg(python, commonVersion));
    }
    // Whatever a ready environment has, only the library's copy is known to be the code that was recorded.
    if (!recipe.code.isEmpty() && !record.readyPython.isEmpty())
        record.needsSource = true;
    if (const QString found = (*facts)["plugin_version"].string();
        recipe.code.isEmpty() && !found.isEmpty() && PluginVersion(found) != PluginVersion(recipe.version)) {
        return fail(Tr::tr("%1 has version %2 of the plugin, and not %3. Install that version there, or add "
                           "its code with 'cyano plugins add'.")
                        .arg(python, found, recipe.version));
    }

    if (!recipe.functions.isEmpty())
        options.report(Tr::tr("Loading the plugin's functions"));
    const bool usesCopy = record.needsSource && !recipe.code.isEmpty();
    const QStringList paths = usesCopy ? importPathsIn(recipe.code + "/source") : QStringList();
    // The worker writes no bytecode beside a source, and would compile it in every run.
    if (usesCopy)
        std::ignore = ToolRun{.program = python,
                              .arguments = {"-I", "-m", "compileall", "-qq", "-x", R"(/source/(.*/)?tests/)",
                                            paths.first()},
                              .reportsProgress = false}
                          .run(options);
    const Result<Value> faults =
        askPython(python, scratch, QStringList{"start.py", "check"} + paths, recipe.functions, options);
    if (options.wasCancelled())
        return installCancelled();
    if (!faults)
        return fail(
            Tr::tr("%1 could not load cloudify-common and the plugin. %2").arg(python, faults.error()));
    environment.notes += notesOnFaults(faults->map());
    return checkThatSomeLoad(recipe.functions, *faults);
}

} // namespace cyano::library
