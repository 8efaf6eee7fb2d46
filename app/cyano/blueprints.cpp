#include "app/cyano/blueprints.h"

#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::cli {

namespace {

Diagnostic unreadable(const QString &path, const QString &reason)
{
    return {Severity::Error,
            "unreadable-file",
            {SourceFile::fromText(QFileInfo(path).absoluteFilePath(), {}), 0, 0},
            reason};
}

Result<ValueMap, Diagnostics> parseValues(const SourceFilePtr &file)
{
    // JSON is nearly YAML, but for tabs and numbers such as 1e3.
    if (file->path().endsWith(u".json", Qt::CaseInsensitive)) {
        const Result<Value> json = fromJson(file->text().toUtf8());
        if (json && json->isMap())
            return json->map();
    }
    const yaml::DocumentPtr document = yaml::Document::parse(file);
    if (!document->isValid())
        return Failure{document->diagnostics()};
    const Value values = document->value();
    if (!values.isMap() && !values.isNull()) {
        return Failure{Diagnostics{{Severity::Error,
                                    "wrong-kind",
                                    {file, 0, 0},
                                    Tr::tr("This must be a mapping, with one 'name: value' on each line.")}}};
    }
    printDiagnostics(document->diagnostics());
    return values.map();
}

Result<ValueMap, Diagnostics> readArgument(const QString &argument)
{
    const QFileInfo info(argument);
    if (info.isDir()) {
        QStringList paths;
        for (const QFileInfo &file :
             QDir(argument).entryInfoList({"*.yaml", "*.yml", "*.json"}, QDir::Files, QDir::Name))
            paths.append(file.absoluteFilePath());
        return readValues(paths);
    }
    if (!info.exists() && argument.trimmed().startsWith(u'{'))
        return parseValues(SourceFile::fromText(Tr::tr("(command line)"), argument));
    if (info.exists() || !argument.contains(u'=')) {
        const Result<SourceFilePtr> file = SourceFile::read(argument);
        return file ? parseValues(*file) : Failure{Diagnostics{unreadable(argument, file.error())}};
    }
    // A semicolon starts another pair only where a name and '=' follow it.
    static const QRegularExpression separator(R"(;\s*(?=[\w.-]+\s*=))");
    ValueMap values;
    for (const QString &pair : argument.split(separator))
        values.insert({pair.section(u'=', 0, 0).trimmed(), pair.section(u'=', 1)});
    return values;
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
    ValueMap values;
    for (const QString &argument : arguments) {
        const auto more = readArgument(argument);
        if (!more)
            return more;
        for (const Entry &entry : *more)
            values.insert(entry);
    }
    return values;
}

void printDiagnostics(const Diagnostics &diagnostics)
{
    if (!diagnostics.isEmpty())
        printProgress(textReport(diagnostics, wantsColour(stderr)));
}

} // namespace cyano::cli
