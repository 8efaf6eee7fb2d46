#include "core/plugins/cloudstack/preflight.h"

#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/places.h"

namespace cyano::cloudstack {

namespace {

constexpr std::chrono::seconds patience{5};

class WorkflowCheck
{
public:
    explicit WorkflowCheck(const engine::Survey &survey)
        : m_survey(survey),
          m_now{survey.deployment, survey.evaluator},
          m_ahead{survey.deployment, survey.evaluator, true}
    {
    }

    Step<Diagnostics> run()
    {
        for (const model::Task &task : m_survey.tasks)
            addTask(task);
        addBystanders();
        co_await checkSettings(false);
        if (m_findings.isEmpty())
            m_findings = co_await checkPlaces(m_survey, m_visits);
        if (m_findings.isEmpty())
            co_await checkSettings(true);
        if (m_findings.isEmpty())
            co_await checkReplacements();
        co_return m_findings;
    }

private:
    struct Making
    {
        Function function;
        Member member;
        /// Null if its login is pending.
        Client *client = nullptr;
    };

    const workflow::Topology &topology() const { return m_survey.deployment.topology; }

    void report(const QString &code, const dsl::Node &node, const QString &summary)
    {
        m_findings.append({.code = code, .range = node.nameRange, .summary = summary});
    }

    /// Null if only the run can tell. A function that cannot be evaluated is for the operation to report.
    Client *clientFor(const model::Task &task, const model::Instance &instance)
    {
        const Result<Value> config = configFor(holdsAnything(instance) ? m_now : m_ahead, task);
        if (!config || holdsPending(*config))
            return nullptr;
        const Result<Client *> client = m_clients.withConfig(*config);
        if (!client)
            report("cloudstack-login", topology().nodeOf(instance), client.error());
        return client ? *client : nullptr;
    }

    void addTask(const model::Task &task)
    {
        const Result<Function> function = functionFor(*topology().operationOf(task));
        const model::Instance &instance = *topology().find(task.instanceId);
        if (!function || (function->undoes() && !holdsAnything(instance)))
            return;
        m_concerned.insert(instance.id);
        Client *client = clientFor(task, instance);
        if (client)
            m_visits.append({instance.id, client});
        if (qstrcmp(function->name, "virtual_machine.delete") == 0)
            m_destroyed.insert(instance.id);
        else if (qstrcmp(function->name, "virtual_machine.create") == 0 && client
                 && m_destroyed.contains(instance.id))
            m_replaced.append({instance.id, client});
        if (!function->check || m_nodesChecked.contains(instance.node))
            return;
        m_nodesChecked.insert(instance.node);
        if (const Result<Member> member = m_ahead.read(instance.id))
            m_makings.append({*function, *member, client});
    }

    /// Otherwise a scale-out under another login would spread the deployment over two places.
    void addBystanders()
    {
        for (const model::Instance &instance : topology().instances()) {
            if (m_concerned.contains(instance.id) || !holdsAnything(instance))
                continue;
            if (Client *client = usualClient(m_now, m_clients, instance))
                m_visits.append({instance.id, client});
        }
    }

    Step<> checkSettings(bool asksCloud)
    {
        for (const Making &making : std::as_const(m_makings)) {
            const Subject subject{m_survey.deployment.topology.blueprintOf(*making.member.node),
                                  making.member, asksCloud ? making.client : nullptr};
            const Result<void, Fault> checked = co_await attempt(making.function.check(subject));
            if (!checked)
                report("cloudstack-setting", *making.member.node, checked.error().message);
        }
        co_return {};
    }

    Step<> checkReplacements()
    {
        for (const Visit &visit : std::as_const(m_replaced)) {
            const Result<Member> machine = m_now.read(visit.instanceId);
            if (!machine)
                continue;
            const Result<void, Fault> checked = co_await attempt(checkReplaceable(*visit.client, *machine));
            if (!checked)
                report("cloudstack-setting", *machine->node, checked.error().message);
        }
        co_return {};
    }

    const engine::Survey &m_survey;
    const Members m_now;
    const Members m_ahead;
    Clients m_clients{patience};
    QSet<QString> m_concerned;
    QSet<QString> m_nodesChecked;
    QSet<QString> m_destroyed;
    QList<Visit> m_replaced;
    QList<Visit> m_visits;
    QList<Making> m_makings;
    Diagnostics m_findings;
};

} // namespace

Diagnostics checkWorkflow(const engine::Survey &survey)
{
    WorkflowCheck check(survey);
    return *runToEnd(check.run());
}

} // namespace cyano::cloudstack
