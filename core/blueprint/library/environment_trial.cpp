#include "core/blueprint/library/environment_trial.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_code.h"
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
    return {};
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

} // namespace

Result<> tryEnvironment(NewEnvironment &environment, const EnvironmentRecipe &recipe, const QString &scratch,
                        const InstallOptions &options)
{
    if (const Result<> unpacked = unpackAdapter(scratch + "/adapter"); !unpacked)
        return unpacked;
    EnvironmentRecord &record = environment.record;
    const QString python = record.python();
    const Result<Value> facts = askPython(python, scratch, {"survey.py"}, recipe.functions, options);
    if (!facts)
        return fail(Tr::tr("%1 does not run as Python 3. %2").arg(python, facts.error()));

    record.hasCommon = (*facts)["has_common"].toBool();
    const bool isReadyMade = !record.readyPython.isEmpty();
    const bool lacksPlugin = !(*facts)["has_plugin"].toBool();
    if (!recipe.code.isEmpty() && isReadyMade) {
        record.needsSource = lacksPlugin;
        if (!lacksPlugin)
            environment.notes.append(
                Tr::tr("The environment has a copy of the plugin, which is the one that will run."));
    }
    if (!record.hasCommon) {
        environment.notes.append(
            Tr::tr(
                "Warning: %1 cannot import cloudify-common, without which no operation runs. Install version %2 there.")
                .arg(python, commonVersion));
    }
    if (recipe.functions.isEmpty() || !record.hasCommon)
        return {};

    options.report(Tr::tr("Loading the plugin's functions"));
    const QStringList paths = record.needsSource ? importPathsIn(recipe.code + "/source") : QStringList();
    // The worker writes no bytecode beside a source, and would compile it in every run.
    if (record.needsSource)
        std::ignore = ToolRun{.program = python,
                              .arguments = {"-I", "-m", "compileall", "-qq", "-x", R"(/source/(.*/)?tests/)",
                                            paths.first()},
                              .reportsProgress = false}
                          .run(options);
    const Result<Value> faults =
        askPython(python, scratch, QStringList{"start.py", "check"} + paths, recipe.functions, options);
    if (options.wasCancelled())
        return installCancelled();
    environment.notes +=
        faults ? notesOnFaults(faults->map())
               : QStringList{
                     Tr::tr("Warning: the plugin's functions could not be tried. %1").arg(faults.error())};
    return {};
}

} // namespace cyano::library
