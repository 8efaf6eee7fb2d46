#pragma once

#include "core/plugins/python/plugin_process.h"
#include "core/plugins/python/workflow_routes.h"

namespace cyano::python {

/// Runs a custom workflow in a process of its plugin, with Cloudify's own graph and handlers. That process
/// decides what runs when, and the runner runs it. Its side is `cyano_plugin/workflow.py`, which calls the
/// routes under `workflow/`.
class WorkflowDriver : public workflow::Driver
{
public:
    WorkflowDriver(engine::WorkflowCall &call, std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment,
                   PluginCode code);
    ~WorkflowDriver() override;
    Q_DISABLE_COPY_MOVE(WorkflowDriver)

    workflow::Decision next(const workflow::Situation &situation) override;
    void windDown(bool kill) override;
    bool isWindingDown() const override { return m_isRunning; }

private:
    /// What the process is told, besides outcomes. A later one overrules an earlier.
    enum class Order { None, Cancel, Kill, Explain };

    Result<> start(const QList<model::TaskRecord> &tasks);
    void addOwnRoutes();
    scripts::CtxReply answer(const QStringList &words);
    rest::Reply getLaunch(rest::Request request);
    rest::Reply getNews(rest::Request request);
    Result<> noteBeginning(bool isResumable);

    /// The process has this long to obey, and is then stopped.
    void give(Order order, std::chrono::milliseconds time);
    void noteSilence();
    void conclude(const Result<> &exit);
    workflow::Decision verdict(const workflow::Situation &situation) const;

    engine::WorkflowCall &m_call;
    PluginCode m_code;
    Workers m_workers;
    std::optional<WorkflowRoutes> m_served;
    QByteArray m_address;
    Wakeup m_news;
    bool m_isAskedForNews = false;
    Order m_order = Order::None;
    Order m_orderTold = Order::None;
    QTimer m_timeToObey;
    /// Since it last did anything, or an operation ended.
    QTimer m_silence;
    bool m_isResumable = false;
    bool m_isRunning = false;
    /// What it has said of its end, and how its process has ended.
    Value m_ending;
    std::optional<Result<>> m_exit;
    PluginProcess m_process;
};

} // namespace cyano::python
