#include "app/cyano/update_commands.h"

#include "app/cyano/follower.h"
#include "app/cyano/installing.h"
#include "app/cyano/output.h"
#include "app/cyano/rehearsing.h"
#include "app/cyano/run_arguments.h"
#include "app/cyano/update_report.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/deployment/engine/snapshot_changes.h"
#include "core/system/platform/terminal.h"
#include "core/targets/revision_origins.h"

#include <QFile>

namespace cyano::cli {

namespace {

std::optional<Exit> readUpdate(const QCommandLineParser &arguments, targets::UpdateRequest &request)
{
    request.deploymentId = operand(arguments);
    request.blueprintPath = arguments.value("b");
    if (arguments.isSet("b") && request.blueprintPath.isEmpty())
        return usageError(Tr::tr("Name the blueprint's file with -b FILE."));
    if (arguments.isSet("to-revision")) {
        request.toRevision = arguments.value("to-revision").toInt();
        if (request.toRevision < 1)
            return usageError(Tr::tr("A revision is a whole number from 1 up."));
        if (arguments.isSet("b"))
            return usageError(Tr::tr("Give either -b or --to-revision, not both."));
    }
    if (arguments.isSet("preview") && arguments.isSet("dry-run"))
        return usageError(Tr::tr("Give either --preview or --dry-run, not both."));
    request.fingerprint = arguments.value("fingerprint");
    if (arguments.isSet("fingerprint") && request.fingerprint.isEmpty())
        return usageError(Tr::tr("--fingerprint needs the fingerprint that --preview printed."));
    request.flags = {.skipInstall = arguments.isSet("skip-install"),
                     .skipUninstall = arguments.isSet("skip-uninstall"),
                     .skipReinstall = arguments.isSet("skip-reinstall"),
                     .forceReinstall = arguments.isSet("force-reinstall"),
                     .skipDriftCheck = arguments.isSet("skip-drift-check"),
                     .skipHeal = arguments.isSet("skip-heal"),
                     .ignoreFailure = arguments.isSet("ignore-failure"),
                     .reinstall = arguments.values("reinstall-list")};
    request.force = arguments.isSet("force");
    request.resetInputs = arguments.values("reset-input");
    if (const std::optional<Exit> refusal = readRunOptions(arguments, request.options))
        return refusal;
    request.options.acceptsMovedCloud = arguments.isSet("accept-moved-cloud");
    return readInputs(arguments, request.inputs, request.imports);
}

/// Prints its findings, and gives nothing if the update would be refused.
std::optional<model::UpdatePreview> fetchPreview(Session &session, const QCommandLineParser &arguments,
                                                 const targets::UpdateRequest &request, bool showsWarnings)
{
    const Result<model::UpdatePreview> preview =
        withCodeInstalled(arguments, [&] { return session.target().updates().preview(request); });
    if (!preview) {
        failed(preview.error());
        return {};
    }
    Diagnostics findings = preview->findings;
    findings.removeIf(isPartOfPreview);
    if ((showsWarnings || hasErrors(findings)) && !report(targets::Launch{findings}))
        return {};
    return *preview;
}

/// Empty if the update may go ahead unasked.
QString questionOn(const model::UpdatePreview &preview)
{
    const auto finds = [&](const QString &code) {
        return std::ranges::count(preview.findings, code, &Diagnostic::code) > 0;
    };
    if (preview.destroys())
        return Tr::tr("This update destroys what is listed above. Type 'yes' to go on:");
    if (finds("manager-fault"))
        return Tr::tr("The manager may do what the warnings above say. Type 'yes' to go on:");
    if (finds("update-not-applied"))
        return Tr::tr("A later uninstall may miss what the warnings above name. Type 'yes' to go on:");
    return {};
}

Exit updateDeployment(const QCommandLineParser &arguments)
{
    targets::UpdateRequest request;
    if (const std::optional<Exit> refusal = readUpdate(arguments, request))
        return *refusal;
    if (arguments.isSet("dry-run"))
        return rehearse(arguments, request);
    Session session;
    if (arguments.isSet("preview")) {
        const std::optional<model::UpdatePreview> preview = fetchPreview(session, arguments, request, true);
        if (preview && arguments.isSet("json"))
            printJson(previewJson(*preview));
        else if (preview)
            printResult(previewText(*preview) + u'\n' + Tr::tr("Fingerprint: %1").arg(preview->fingerprint));
        return preview ? Exit::Success : Exit::Failed;
    }
    if (platform::isTerminal(stdin) && !arguments.isSet("yes") && request.fingerprint.isEmpty()) {
        // On this machine, warnings come with the update's own pre-flight.
        const std::optional<model::UpdatePreview> preview =
            fetchPreview(session, arguments, request, session.target().manager() != nullptr);
        if (!preview)
            return Exit::Failed;
        printProgress(previewText(*preview));
        if (const QString question = questionOn(*preview); !question.isEmpty() && !userAgrees(question))
            return failed(Tr::tr("Nothing was changed."));
        request.fingerprint = preview->fingerprint;
    }
    return attend(session, arguments, request.deploymentId,
                  withCodeInstalled(arguments, [&] { return session.target().updates().start(request); }));
}

Result<QStringList> filesBetween(targets::Updates &updates, const QString &deploymentId, int before,
                                 int after)
{
    const Result<model::RevisionPtr> one = waitFor(updates.revision(deploymentId, before));
    const Result<model::RevisionPtr> other = one ? waitFor(updates.revision(deploymentId, after)) : one;
    if (!other)
        return other.failure();
    return engine::filesThatDiffer(**one, **other);
}

Exit compareRevisions(const QCommandLineParser &arguments, targets::Target &target, int latest)
{
    targets::Updates &updates = target.updates();
    const int before = operand(arguments, 1).toInt();
    const int after = arguments.positionalArguments().size() > 2 ? operand(arguments, 2).toInt() : latest;
    if (before < 1 || after < 1)
        return usageError(Tr::tr("A revision is a whole number from 1 up."));
    const Result<diff::Difference> difference = waitFor(updates.compare(operand(arguments), before, after));
    if (!difference)
        return failed(difference.error());
    const Result<QStringList> files =
        target.manager() ? QStringList() : filesBetween(updates, operand(arguments), before, after);
    if (!files)
        return failed(files.error());
    if (arguments.isSet("json")) {
        ValueMap record = Value(diff::toValue(*difference)).map();
        if (!target.manager())
            record.insert({"changed_files", Value::fromStrings(*files)});
        printJson(record);
        return Exit::Success;
    }
    QStringList paragraphs;
    if (!difference->isEmpty() || files->isEmpty())
        paragraphs.append(diff::toText(*difference).trimmed());
    if (!files->isEmpty())
        paragraphs.append(Tr::tr("Changed files: %1").arg(files->join(u", ")));
    printResult(printable(paragraphs.join(u"\n\n")));
    return Exit::Success;
}

Exit listRevisions(const QCommandLineParser &arguments)
{
    Session session;
    const auto revisions = waitFor(session.target().updates().revisions(operand(arguments)));
    if (!revisions)
        return failed(revisions.error());
    if (arguments.positionalArguments().size() > 1)
        return compareRevisions(arguments, session.target(), revisions->last().number);
    const auto origins = waitFor(targets::findRevisionOrigins(session.target(), operand(arguments)));
    if (!origins)
        return failed(origins.error());
    const auto numberOrNull = [](int number) { return number > 0 ? Value(number) : Value(); };
    ValueList records;
    for (const model::RevisionSummary &revision : *revisions) {
        records.append(ValueMap{{"revision", revision.number},
                                {"created_at", timestamp(revision.createdAt)},
                                {"in_force", revision.number == revisions->last().number},
                                {"reload_of", numberOrNull(origins->reloads.value(revision.number))},
                                {"return_to", numberOrNull(origins->returns.value(revision.number))},
                                {"blueprint_path", revision.blueprintPath}});
    }
    return printRecords(arguments, records,
                        {"revision", "in_force", "reload_of", "return_to", "created_at", "blueprint_path"});
}

QList<QCommandLineOption> updateOptions()
{
    const QList<QCommandLineOption> own = {
        {QStringList{"b", "blueprint"},
         Tr::tr("The new blueprint's file. Default: the one that the latest revision came from."), "FILE"},
        inputsOption(),
        {"reset-input", Tr::tr("Let an input that was given go back to its default."), "NAME"},
        {"to-revision", Tr::tr("Return to the blueprint, files and inputs of an earlier revision."), "N"},
        {"preview", Tr::tr("Show what would happen. Run only check_drift, and change nothing.")},
        {"fingerprint",
         Tr::tr("Go ahead only if it does just what the preview with this fingerprint listed."), "TEXT"},
        {QStringList{"y", "yes"}, Tr::tr("On a terminal, do not ask before destroying anything.")},
        {"skip-install", Tr::tr("Leave new instances and links for a later install or update.")},
        {"skip-uninstall", Tr::tr("Forget what is removed, without uninstalling it.")},
        {"skip-reinstall", Tr::tr("Leave what would be replaced as it is, for a later update.")},
        {QStringList{"r", "reinstall-list"}, Tr::tr("Replace this instance, changed or not."), "INSTANCE"},
        {"force-reinstall", Tr::tr("Replace what would be updated in place.")},
        {"skip-drift-check", Tr::tr("Do not check for drift; compare only the blueprints.")},
        {"skip-heal", Tr::tr("Run no check_status or heal before an update in place.")},
        {"ignore-failure", Tr::tr("Go on even if uninstalling an instance fails.")},
        {QStringList{"f", "force"}, Tr::tr("Update it even if other deployments rely on it.")},
        {"accept-moved-cloud",
         Tr::tr("Confirm that the cloud has moved: look for the resources where the login now leads.")}};
    QList<QCommandLineOption> ofRuns = runOptions();
    ofRuns.removeIf([](const QCommandLineOption &option) { return option.names().contains(u"parameters"); });
    return own + ofRuns;
}

} // namespace

Commands updateCommands()
{
    return {
        {"deployments update",
         Tr::tr("Bring a deployment in line with a changed blueprint or changed inputs."),
         {"ID"},
         updateOptions(),
         updateDeployment},
        {"deployments revisions",
         Tr::tr("List a deployment's revisions, or compare one with another or with the latest."),
         {"ID", "[OLD]", "[NEW]"},
         {jsonOption()},
         listRevisions},
    };
}

} // namespace cyano::cli
