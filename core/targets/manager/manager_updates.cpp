#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/update.h"
#include "core/targets/manager/manager_parts.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/readiness.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/stored_items.h"
#include "core/targets/manager/update_draft.h"

#include <QCryptographicHash>

namespace cyano::manager {

using model::UpdatePreview;
using targets::UpdateRequest;

namespace {

ValueMap optionsOf(const UpdateRequest &request)
{
    const model::UpdateFlags &flags = request.flags;
    ValueList reinstall;
    for (const QString &id : flags.reinstall)
        reinstall.append(id);
    ValueMap options{{"skip_install", flags.skipInstall},        {"skip_uninstall", flags.skipUninstall},
                     {"skip_reinstall", flags.skipReinstall},    {"force_reinstall", flags.forceReinstall},
                     {"skip_drift_check", flags.skipDriftCheck}, {"skip_heal", flags.skipHeal},
                     {"ignore_failure", flags.ignoreFailure},    {"reinstall_list", reinstall}};
    if (request.force)
        options.insert({"force", true});
    return options;
}

/// One preview or start of an update. A blueprint that it uploads stays only if the update has begun.
class Updater
{
public:
    Updater(Connection &connection, UpdateRequest request)
        : m_connection(connection), m_client(connection.client), m_request(std::move(request))
    {
    }

    static Step<UpdatePreview> preview(Connection &connection, UpdateRequest request)
    {
        Updater updater(connection, request);
        const Result<void, Fault> done = co_await attempt(updater.forecast());
        co_await updater.finish(done);
        co_return updater.m_preview;
    }

    static Step<targets::Launch> start(Connection &connection, UpdateRequest request)
    {
        Updater updater(connection, request);
        const Result<void, Fault> done = co_await attempt(updater.forecastAndStart());
        co_await updater.finish(done);
        Diagnostics findings = updater.m_preview.findings;
        // Whoever has a fingerprint has seen these.
        if (!request.fingerprint.isEmpty() && !hasErrors(findings))
            findings.clear();
        co_return targets::Launch{findings, updater.m_executionId};
    }

private:
    Step<> finish(Result<void, Fault> outcome)
    {
        if (m_ownsUpload)
            std::ignore = co_await attempt(removeItem(m_client, "blueprints", m_draft.blueprintId));
        if (!outcome)
            co_return fault(m_draft.passwords.hide(outcome.error().message));
        m_draft.passwords.hideIn(m_preview.findings);
        std::ranges::stable_sort(m_preview.findings, {}, &Diagnostic::severity);
        co_return {};
    }

    /// Gives the execution's id.
    Step<QString> initiate(bool isPreview)
    {
        Request newest("GET", "executions");
        newest.with("deployment_id", m_request.deploymentId).with("workflow_id", "update");
        newest.with("_sort", "-created_at").only("id,parameters").page(0, 1);
        const Value before = co_await m_client.send(newest);
        const std::function<bool(const Value &)> isOurs = [before, isPreview,
                                                           id = m_draft.blueprintId](const Value &now) {
            const Value parameters = now["items"].list().value(0)["parameters"];
            return totalOf(now) > totalOf(before) && parameters["blueprint_id"].string() == id
                   && parameters["preview"].toBool() == isPreview;
        };
        Request request("POST", "deployment-updates", m_request.deploymentId, "update/initiate");
        request.sending("blueprint_id", m_draft.blueprintId)
            .sending("inputs", m_draft.inputs)
            .sending("preview", isPreview);
        for (const Entry &option : optionsOf(m_request))
            request.sending(qPrintable(option.name), option.value);
        const Result<Value, Fault> reply = co_await attempt(sendOnce(m_client, request, newest, isOurs));
        // Unless the manager itself has refused it, the update may be running on that blueprint.
        if (!isPreview && (reply || reply.error().status == 0 || reply.error().status >= 500))
            m_ownsUpload = false;
        if (!reply && reply.error().message.contains(u"existing installations depend"))
            co_return fault(reply.error().message + u' '
                            + Tr::tr("To update it all the same, give --force."));
        if (!reply)
            co_return reply.failure();
        co_return reply->contains("items") ? (*reply)["items"].list().first()["id"].string()
                                           : (*reply)["execution_id"].string();
    }

    /// The error of a preview that failed names only a task. The cause is in its log.
    Step<Diagnostic> complaintOf(model::Execution execution)
    {
        Request request("GET", "events");
        request.with("execution_id", execution.id)
            .with("type", "cloudify_event")
            .with("type", "cloudify_log");
        const ValueList items = co_await m_client.readAll(request);
        QStringList causes;
        for (const Value &item : items) {
            const model::Event event = toEvent(item);
            if (event.level == model::Level::Error && item["event_type"].string() != u"workflow_failed")
                causes.append(failureIn(event));
        }
        if (causes.isEmpty())
            causes.append(execution.error.isEmpty() ? model::statusName(execution.status) : execution.error);
        co_return locateComplaint(*m_draft.blueprint, causes.join(u"; "), m_client.profile().name);
    }

    /// Fills in the manager's record of its preview, or else the findings.
    Step<> askManager()
    {
        if (m_draft.blueprintId.isEmpty()) {
            m_draft.blueprintId = newBlueprintId(m_request.deploymentId);
            m_ownsUpload = true;
            const Diagnostics complaints =
                co_await upload(m_connection, m_draft.blueprintId, m_draft.blueprint);
            m_preview.findings += complaints;
            if (!complaints.isEmpty())
                co_return {};
        }
        m_connection.report(Tr::tr("The manager is previewing the update"), -1);
        const QString executionId = co_await initiate(true);
        const model::Execution execution = co_await awaitExecution(m_client, executionId);
        if (execution.status != model::Status::Terminated) {
            const Diagnostic complaint = co_await complaintOf(execution);
            m_preview.findings.append(complaint);
            co_return {};
        }
        Request request("GET", "deployment-updates", Value(execution.parameters)["update_id"].string());
        request.only("id,steps,deployment_update_node_instances");
        m_draft.facts.record = co_await m_client.readPatiently(request);
        co_return {};
    }

    Step<> forecast()
    {
        m_draft = co_await draftUpdate(m_connection, m_request);
        const UpdateFacts &facts = m_draft.facts;
        m_preview = {.findings = m_draft.findings,
                     .before = facts.present.blueprint(),
                     .after = facts.after,
                     .difference = facts.difference};
        if (!hasErrors(m_preview.findings))
            co_await askManager();
        if (hasErrors(m_preview.findings))
            co_return {};
        const Forecast made = forecastUpdate(facts);
        m_preview.changes = made.changes;
        m_preview.postponed = made.postponed;
        m_preview.findings += findUpdateFaults(facts, made);
        if (!made.otherSteps.isEmpty())
            m_preview.findings.append(
                {Severity::Info,
                 "manager-steps",
                 {},
                 Tr::tr("The manager's other steps: %1").arg(made.otherSteps.join(u"; "))});
        const ValueList asked{m_draft.state, m_draft.inputs, optionsOf(m_request),
                              workflow::digestOf(made.changes), textsOf(*m_draft.blueprint)};
        m_preview.fingerprint = QString::fromLatin1(
            QCryptographicHash::hash(toJson(asked), QCryptographicHash::Sha256).toHex().left(32));
        co_return {};
    }

    static ValueList textsOf(const dsl::Blueprint &blueprint)
    {
        ValueList texts;
        for (const dsl::BlueprintFile &file : blueprint.files)
            texts.append(file.document->file()->text());
        return texts;
    }

    Step<> forecastAndStart()
    {
        co_await forecast();
        if (hasErrors(m_preview.findings))
            co_return {};
        // The upload and the preview have taken a while.
        const QString state = co_await readUpdateState(m_client, m_request.deploymentId);
        if (state != m_draft.state
            || (!m_request.fingerprint.isEmpty() && m_request.fingerprint != m_preview.fingerprint))
            co_return fault(
                Tr::tr("The deployment, its blueprint or the options have changed since the preview, so "
                       "nothing was changed. Preview the update again."));
        m_connection.report(Tr::tr("Starting the %1 workflow").arg("update"), -1);
        m_executionId = co_await initiate(false);
        m_connection.poller.announce(m_request.deploymentId);
        co_return {};
    }

    Connection &m_connection;
    Client &m_client;
    const UpdateRequest m_request;
    UpdateDraft m_draft;
    UpdatePreview m_preview;
    bool m_ownsUpload = false;
    QString m_executionId;
};

class ManagerUpdates : public targets::Updates
{
public:
    explicit ManagerUpdates(Worker &worker) : m_worker(worker) {}

    Async<UpdatePreview> preview(const UpdateRequest &request) override
    {
        return m_worker.ask(Updater::preview, request);
    }

    Async<targets::Launch> start(const UpdateRequest &request) override
    {
        return m_worker.ask(Updater::start, request);
    }

    Async<QList<model::RevisionSummary>> revisions(const QString &deploymentId) override
    {
        return m_worker.ask(listRevisions, deploymentId);
    }

    Async<model::RevisionPtr> revision(const QString &deploymentId, int number) override
    {
        return m_worker.ask(readRevision, deploymentId, number);
    }

    Async<diff::Difference> compare(const QString &deploymentId, int before, int after) override
    {
        return m_worker.ask(compareRevisions, deploymentId, before, after);
    }

private:
    Worker &m_worker;
};

} // namespace

std::unique_ptr<targets::Updates> makeUpdates(Worker &worker)
{
    return std::make_unique<ManagerUpdates>(worker);
}

} // namespace cyano::manager
