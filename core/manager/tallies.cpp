#include "core/manager/tallies.h"

namespace cyano::manager {

namespace {

void count(targets::DeploymentSummary &summary, const ValueList &groups)
{
    for (const Value &group : groups) {
        const int instances = int(group["node_instances"].toInteger());
        workflow::Instance sample;
        sample.state = workflow::stateNamed(group["state"].string());
        summary.instances += instances;
        summary.startedInstances += sample.state == workflow::State::Started ? instances : 0;
        summary.liveInstances += sample.isLive() ? instances : 0;
    }
}

} // namespace

Tallies::Tallies(Client &client, Pulse &pulse) : m_client(client), m_pulse(pulse)
{
    QObject::connect(&pulse, &Pulse::changed, &m_context, [this](const QStringList &ids) {
        m_moved.unite(QSet<QString>(ids.begin(), ids.end()));
        if (ids.isEmpty())
            m_span = 0;
    });
}

Step<> Tallies::read(QStringList ids)
{
    constexpr qint64 pageSize = 10'000;
    Request request("GET", "summary/node_instances");
    request.with("_target_field", "deployment_id").with("_sub_field", "state");
    request.withEach("deployment_id", ids).dispensable();
    if (ids.isEmpty())
        m_groups.clear();
    for (const QString &id : std::as_const(ids))
        m_groups.remove(id);
    // A summary's total and offsets count its groups' parts rather than its items.
    for (qint64 offset = 0, total = 1; offset < total; offset += pageSize) {
        const Value page = co_await m_client.send(Request(request).page(offset, pageSize));
        for (const Value &item : page["items"].list())
            m_groups[item["deployment_id"].string()] += item["by state"].list();
        total = totalOf(page);
    }
    co_return {};
}

Step<> Tallies::refresh(QSet<QString> wanted)
{
    constexpr qsizetype mostToName = 3;
    if (m_span != 0 && m_span == m_pulse.span())
        wanted.intersect(m_moved);
    if (wanted.isEmpty())
        co_return {};
    if (wanted.size() > mostToName) {
        wanted.clear();
        m_moved.clear();
        m_span = m_pulse.span();
    }
    m_moved.subtract(wanted);
    co_await read(wanted.values());
    co_return {};
}

Step<> Tallies::addTo(QList<targets::DeploymentSummary> &summaries)
{
    const cloud::Turns::Turn turn = co_await m_turns.take("count");
    QSet<QString> ids;
    for (const targets::DeploymentSummary &summary : std::as_const(summaries))
        ids.insert(summary.deployment.id);
    const Result<void, Fault> refreshed = co_await attempt(refresh(ids));
    if (!refreshed)
        m_span = 0;
    for (targets::DeploymentSummary &summary : summaries) {
        summary.isCounted = bool(refreshed);
        if (refreshed)
            count(summary, m_groups.value(summary.deployment.id));
    }
    co_return {};
}

} // namespace cyano::manager
