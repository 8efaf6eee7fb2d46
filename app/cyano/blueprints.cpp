#include "app/cyano/blueprints.h"

#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "core/blueprint/dsl/input_sources.h"

#include <QFileInfo>

namespace cyano::cli {

namespace {

Diagnostic unreadable(const QString &path, const QString &reason)
{
    return {Severity::Error,
            "unreadable-file",
            {SourceFile::fromText(QFileInfo(path).absoluteFilePath(), {}), 0, 0},
            reason};
}

} // namespace

Result<std::unique_ptr<dsl::ImportResolver>> importResolverFor(const QCommandLineParser &arguments)
{
    const Result<library::ImportOptions> options = importOptionsFor(arguments);
    if (!options)
        return options.failure();
    return std::unique_ptr<dsl::ImportResolver>(std::make_unique<library::ImportChain>(*options));
}

dsl::BlueprintPtr compileFile(const QString &path, dsl::ImportResolver &imports,
                              const dsl::CompileOptions &options)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (file)
        return dsl::compile(*file, imports, options);
    const Diagnostic error = unreadable(path, file.error());
    return std::make_shared<const dsl::Blueprint>(dsl::Blueprint{
        .files = {{.document = yaml::Document::parse(error.range.file)}}, .diagnostics = {error}});
}

Result<ValueMap, Diagnostics> readValues(const QStringList &arguments)
{
    const dsl::GivenValues given = dsl::readValueArguments(arguments);
    if (hasErrors(given.diagnostics))
        return Failure{given.diagnostics};
    printDiagnostics(given.diagnostics);
    return given.values;
}

void printDiagnostics(const Diagnostics &diagnostics)
{
    if (!diagnostics.isEmpty())
        printProgress(textReport(diagnostics, wantsColour(stderr)));
}

} // namespace cyano::cli
