#include "core/plugins/terraform/session.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/remote_plan.h"
#include "core/plugins/terraform/formats/state.h"

#include <QUrl>

namespace cyano::plugins::tf {

using model::Level;

Result<> checkReplaced(const terraform::Plan &plan)
{
    const QStringList addresses = terraform::unreplacedIn(plan.json());
    if (addresses.isEmpty())
        return {};
    return fail(
        Tr::tr("%1 would get a placeholder that has not been replaced, so nothing was applied. Put it in "
               "the source's own .tf files, in a variable, or in a template that they name by a plain path.")
            .arg(addresses.join(u", ")));
}

Session::Session(engine::Call &call, agents::FleetContext &fleetContext, StopRequest &stopRequest)
    : m_call(call),
      m_stopRequest(stopRequest),
      m_progress(call),
      m_machineAgents(call, fleetContext),
      m_driver(call.deployment(), call.task().actorId(), stopRequest, hooks())
{
    m_progress.originalOf = [this](const QString &file) { return m_driver.originalOf(file); };
    m_progress.onDestroyed = [this](const QString &address) { m_machineAgents.forget(address); };
}

Driver::Hooks Session::hooks()
{
    return {
        .log = [this](Level level, const QString &message) { m_call.log(level, message); },
        .keepSecret = [this](const QString &label, const Value &value) { keepSecret(label, value); },
        .mask = [this](const QString &text) { return m_call.mask(text); },
        .render =
            [this](const terraform::Slipstream &slipstream) { return m_machineAgents.render(slipstream); },
        .causeOf = [this](const QString &errors) { return m_progress.takeCause(errors); }};
}

void Session::keepSecret(const QString &label, const Value &value)
{
    for (const QString &text : terraform::stringsIn(value)) {
        m_call.maskAlso(label, text);
        m_secrets.append(text);
    }
    m_secrets.removeDuplicates();
}

Result<Settings> Session::readSettings(const Value &inputs) const
{
    return Settings::read(m_call.deployment(), m_call.evaluator(), m_call.task(), inputs);
}

Async<> Session::prepare(Origin origin, Value inputs)
{
    const Settings settings = co_await readSettings(inputs);
    m_progress.isVerbose = settings.config["log_stdout"].toBool(true);
    co_return co_await attempt(m_driver.prepare(settings, origin));
}

QString Session::textOf(const terraform::Plan &plan) const
{
    return plan.text([this](const QString &text) { return m_call.mask(text); });
}

Result<> Session::keep()
{
    const Settings &settings = m_driver.settings();
    const QString &id = m_call.task().actorId();
    for (const QString &name : m_driver.sensitiveVariables()) {
        for (const QString &text : terraform::stringsIn(settings.changes["variables"][name])) {
            if (const Result<> concealed = m_call.conceal(name, text); !concealed)
                return concealed;
        }
    }
    Result<> done = m_driver.keep();
    if (const QString password = QUrl(settings.location()).password(); done && !password.isEmpty())
        done = m_call.conceal("password", password);
    ValueMap written;
    for (const QString &name : settings.changes.map().names())
        written.insert({name, m_call.site().node.properties["resource_config"][name]});
    const auto note = [&](const QString &name, const Value &value) {
        return m_call.setNote(id, name, written.isEmpty() ? std::nullopt : std::optional(value));
    };
    if (done)
        done = note(settingsNote, settings.changes);
    if (done)
        done = note(overriddenNote, written);
    return done ? m_call.setRuntimeProperty(id, "last_source_location",
                                            Value(withoutPassword(settings.location())))
                : done;
}

Async<Value> Session::makePlan(QStringList flags)
{
    const QString &file = m_driver.workspace().planFile();
    if (!m_unsavedPlan) {
        bool cannotSave = false;
        const LineReader reader = [&](const QByteArrayList &lines) {
            cannotSave =
                cannotSave || lines.join().contains("Saving a generated plan is currently not supported");
            if (!cannotSave)
                m_progress.read(lines);
        };
        const QStringList planning = QStringList{"plan", "-input=false", "-json", "-out=" + file} + flags;
        const Result<QByteArray> planned = co_await attempt(m_driver.run(planning, reader));
        if (!cannotSave) {
            co_await planned;
            const QStringList showing = {"show", "-json", file};
            const QByteArray text = co_await m_driver.run(showing);
            co_return fromJson(text);
        }
    }
    m_unsavedPlan = flags;
    const QStringList planning = QStringList{"plan", "-input=false", "-no-color"} + flags;
    QByteArray log;
    const LineReader reader = [&](const QByteArrayList &lines) {
        log += lines.join('\n') + '\n';
        m_progress.readServerLog(lines);
    };
    co_await m_driver.run(planning, reader);
    co_return terraform::planFromLog(terraform::plainText(log));
}

Async<terraform::Plan> Session::plan(QStringList flags)
{
    co_await m_driver.settledState();
    QStringList own = m_driver.settings().flagsFor("plan");
    // Only an ordinary plan takes these, and a destroy must leave nothing.
    if (!flags.isEmpty())
        own.removeIf([](const QString &flag) {
            return flag.startsWith(u"-re") || flag.startsWith(u"-target") || flag.startsWith(u"-exclude");
        });
    own += flags;
    const Value json = co_await makePlan(own);
    for (const QString &name : m_driver.sensitiveVariables())
        keepSecret(name, json["variables"][name]["value"]);
    for (const Entry &output : json["output_changes"].map()) {
        if (output.value["before_sensitive"].toBool() || output.value["after_sensitive"].toBool())
            keepSecret(output.name, ValueList{output.value["before"], output.value["after"]});
    }
    // A provisioner or a provider may print what a data source has read.
    for (const QString &text : terraform::sensitiveData(json["prior_state"]))
        m_call.maskAlso("sensitive value", text);
    co_await m_driver.checkPlace(json);
    m_plan = terraform::Plan(json, m_secrets);
    co_return m_plan;
}

Async<> Session::apply()
{
    QStringList words = {"apply", "-input=false"};
    if (m_unsavedPlan)
        words << "-no-color" << "-auto-approve" << *m_unsavedPlan;
    else
        words << "-json" << m_driver.settings().flagsFor("apply") << m_driver.workspace().planFile();
    bool hasBegun = m_unsavedPlan.has_value();
    const LineReader reader = [&](const QByteArrayList &lines) {
        hasBegun = hasBegun || lines.join().contains(R"("type":"apply_start")");
        if (m_unsavedPlan)
            m_progress.readServerLog(lines);
        else
            m_progress.read(lines);
    };

    co_await m_driver.beginWriting();
    const Result<QByteArray> applied = co_await attempt(m_driver.run(words, reader));
    const bool isUnsaved = !m_driver.unsavedState().isEmpty();
    const bool mayHaveWritten = bool(applied) || hasBegun;
    const Result<Value> state = co_await attempt(m_driver.endWriting(mayHaveWritten));
    Result<> published = state ? Result<>() : state.failure();
    if (state)
        published = co_await attempt(publish(*state, !applied));
    if (!applied && isUnsaved) {
        co_return fail(
            Tr::tr("The backend did not take the new state. It is kept here, and the next operation "
                   "stores it before it plans. Mend the backend, and resume.")
            + u'\n' + applied.error());
    }
    co_return applied ? published : applied.failure();
}

Async<> Session::importResource(QString address, QString id)
{
    const QStringList words =
        QStringList{"import", "-input=false", "-no-color"} + m_driver.settings().flagsFor("import")
        << "--" << address << id;
    co_await m_driver.beginWriting();
    const Result<QByteArray> imported = co_await attempt(m_driver.run(words));
    const Result<Value> state = co_await attempt(m_driver.endWriting(bool(imported)));
    co_await imported;
    co_await state;
    co_await plan();
    co_return co_await attempt(publish(*state, false));
}

Async<ValueMap> Session::objects()
{
    const Value current = co_await m_driver.ownState();
    co_return terraform::managedObjects(current["resources"]);
}

Async<> Session::awaitAgents()
{
    return m_machineAgents.awaitAgents(m_objects, m_driver.settings().agentTimeout(), m_progress,
                                       m_stopRequest);
}

} // namespace cyano::plugins::tf
