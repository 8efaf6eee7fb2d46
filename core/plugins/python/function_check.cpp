#include "core/plugins/python/function_check.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_storage.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/hosts/scripts/script_text.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace cyano::python {

namespace {

constexpr std::chrono::milliseconds timeToImport = std::chrono::minutes(3);

QStringList functionsMappedTo(const QString &plugin, const dsl::Blueprint &blueprint)
{
    QStringList functions;
    const auto add = [&](const dsl::Operations &operations) {
        for (const dsl::Operation &operation : operations) {
            if (operation.plugin == plugin)
                functions.append(operation.implementation);
        }
    };
    for (const dsl::Node &node : blueprint.nodes) {
        add(node.operations);
        for (const dsl::Relationship &relationship : node.relationships) {
            add(relationship.sourceOperations);
            add(relationship.targetOperations);
        }
    }
    return functions;
}

/// A map from each function that cannot be loaded to the reason.
Result<Value> tryImporting(const PluginCode &code, const QStringList &functions)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(folder.errorString());
    if (const Result<> copied = scripts::copyRuntime(folder.filePath("runtime")); !copied)
        return copied.failure();
    QDir(folder.path()).mkdir("empty");
    QProcess python;
    python.setProcessEnvironment(code.environment());
    python.setWorkingDirectory(folder.filePath("empty"));
    python.start(code.python,
                 QStringList{folder.filePath("runtime/plugin/start.py"), "check"} + code.importPaths);
    python.write(functions.join(u'\n').toUtf8());
    python.closeWriteChannel();
    if (!python.waitForFinished(int(timeToImport.count())))
        return fail(code.python + ": " + python.errorString());
    if (Result<Value> problems = fromJson(python.readAllStandardOutput()))
        return problems;
    const QString cause = QString::fromUtf8(python.readAllStandardError()).trimmed().section(u'\n', -1);
    return fail(cause.isEmpty() ? Tr::tr("%1 ended while it imported the plugin").arg(code.python) : cause);
}

/// Whether the plugin's package is there, and only lacks the function or its module. The words are Python's.
bool isWrongName(const QString &function, const QString &problem)
{
    static const QRegularExpression missing(R"(\AModuleNotFoundError: No module named '([^']+\.[^']+)')");
    const QRegularExpressionMatch module = missing.match(problem);
    return module.hasMatch() ? function.startsWith(module.captured(1) + u'.')
                             : problem.startsWith(function.section(u'.', 0, -2) + " has no function ");
}

Diagnostic cannotLoad(const engine::Site &site, const QString &problem, bool hasWrongName)
{
    return {
        .code = "unknown-function",
        .summary = Tr::tr("The plugin '%1' cannot run %2: %3.")
                       .arg(site.operation.plugin, site.operation.implementation, problem),
        .detail =
            hasWrongName
                ? Tr::tr("Correct the name in the blueprint, or use a version of the plugin that has this "
                         "function and all that it imports.")
                : Tr::tr("Check that the plugin's environment has this module and all that it imports. To "
                         "mend the plugin's code, add it again with 'cyano plugins add SOURCE --replace'.")};
}

} // namespace

Diagnostics FunctionCheck::check(PluginCode code, const engine::Site &site)
{
    const QString &wanted = site.operation.implementation;
    // A `source` such as `../lib` leads out of `plugins`, and is the blueprint's own code all the same.
    const QString libraryCode = QDir::cleanPath(library::codeFolder({})) + u'/';
    const auto isOwn = [&](const QString &folder) {
        return !QDir::cleanPath(folder).startsWith(libraryCode);
    };
    for (const QString &folder : std::as_const(code.importPaths)) {
        if (!isOwn(folder))
            continue;
        if (const QString file = scripts::moduleFile(folder, site); QFileInfo::exists(file))
            return checkSource(file, site);
    }
    // What is left may be a requirement's module.
    code.importPaths.removeIf(isOwn);

    const auto keyOf = [&](const QString &function) {
        return QStringList{code.python, function} + code.importPaths;
    };
    if (!m_problems.contains(keyOf(wanted))) {
        QStringList functions = functionsMappedTo(site.operation.plugin, *site.revision.blueprint) << wanted;
        functions.removeDuplicates();
        const Result<Value> problems = tryImporting(code, functions);
        for (const QString &function : std::as_const(functions))
            m_problems.insert(keyOf(function), problems ? (*problems)[function].string() : problems.error());
    }
    const QString problem = m_problems.value(keyOf(wanted));
    return problem.isEmpty() ? Diagnostics()
                             : Diagnostics{cannotLoad(site, problem, isWrongName(wanted, problem))};
}

Diagnostics FunctionCheck::checkSource(const QString &file, const engine::Site &site)
{
    static const QRegularExpression makesNames(
        R"(import\s*\*|\b(__getattr__|setattr|globals|locals|vars|exec)\b)");
    const QString text = QString::fromUtf8(scripts::scriptText(file));
    const QString &function = site.operation.implementation;
    const QString name = function.section(u'.', -1);
    if (text.isEmpty() || text.contains(makesNames)
        || text.contains(QRegularExpression("(*UCP)\\b" + QRegularExpression::escape(name) + "\\b")))
        return {};
    return {cannotLoad(site, Tr::tr("%1 has no function %2").arg(function.section(u'.', 0, -2), name), true)};
}

} // namespace cyano::python
