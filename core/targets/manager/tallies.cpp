#include "core/targets/manager/tallies.h"

namespace cyano::manager {

namespace {

constexpr qsizetype mostToName = 3;

QSet<QString> idsOf(const QList<targets::DeploymentSummary> &summaries)
{
    QSet<QString> ids;
    for (const targets::DeploymentSummary &summary : summaries)
        ids.insert(summary.deployment.id);
    return ids;
}

/// So that the deployment on show is read first.
Step<> afterAPause(Step<> work)
{
    co_await delay(std::chrono::milliseconds(500));
    co_return co_await attempt(std::move(work));
}

void count(targets::DeploymentSummary &summary, const ValueList &groups)
{
    for (const Value &group : groups) {
        const int instances = int(group["node_instances"].toInteger());
        model::Instance sample;
        sample.state = model::stateNamed(group["state"].string());
        summary.instances += instances;
        summary.startedInstances += sample.state == model::State::Started ? instances : 0;
        summary.liveInstances += sample.isLive() ? instances : 0;
    }
}

} // namespace

Tallies::Tallies(Client &client, ActivityPoller &poller) : m_client(client), m_poller(poller)
{
    QObject::connect(&poller, &ActivityPoller::changed, &m_context, [this](const QStringList &ids) {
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
    QHash<QString, ValueList> groups;
    for (const QString &id : std::as_const(ids))
        groups.insert(id, {});
    // A summary's total and offsets count its groups' parts rather than its items.
    for (qint64 offset = 0, total = 1; offset < total; offset += pageSize) {
        const Value page = co_await m_client.send(Request(request).page(offset, pageSize));
        for (const Value &item : page["items"].list())
            groups[item["deployment_id"].string()] += item["by state"].list();
        total = totalOf(page);
    }
    if (ids.isEmpty())
        m_groups.clear();
    m_groups.insert(groups);
    co_return {};
}

Step<> Tallies::refresh(QSet<QString> wanted)
{
    const cloud::Turns::Turn turn = co_await m_turns.take("count");
    if (m_span != 0 && m_span == m_poller.span())
        wanted.intersect(m_moved);
    if (wanted.isEmpty())
        co_return {};
    if (wanted.size() > mostToName) {
        wanted.clear();
        m_moved.clear();
        m_span = m_poller.span();
    }
    m_moved.subtract(wanted);
    const Result<void, Fault> counted = co_await attempt(read(wanted.values()));
    if (!counted)
        m_span = 0;
    co_return counted;
}

Step<> Tallies::addTo(QList<targets::DeploymentSummary> &summaries)
{
    const Result<void, Fault> refreshed = co_await attempt(refresh(idsOf(summaries)));
    for (targets::DeploymentSummary &summary : summaries) {
        summary.isCounted = bool(refreshed);
        if (refreshed)
            count(summary, m_groups.value(summary.deployment.id));
    }
    co_return {};
}

Step<> Tallies::addKnownTo(QList<targets::DeploymentSummary> &summaries)
{
    // With no poller, nobody would hear of the end.
    if (!m_isCounting
        && (m_poller.span() == 0 || m_span == m_poller.span() || summaries.size() <= mostToName))
        co_return co_await attempt(addTo(summaries));
    if (!std::exchange(m_isCounting, true)) {
        m_counting = afterAPause(refresh(idsOf(summaries)));
        m_counting.start([this](const Result<void, Fault> &counted) {
            m_isCounting = false;
            if (counted)
                onCounted();
        });
    }
    for (targets::DeploymentSummary &summary : summaries) {
        summary.isCounted = m_groups.contains(summary.deployment.id);
        count(summary, m_groups.value(summary.deployment.id));
    }
    co_return {};
}

} // namespace cyano::manager
