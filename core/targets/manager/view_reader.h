#pragma once

#include "core/targets/manager/task_reader.h"

namespace cyano::manager {

/// Reads the parts of one deployment's view. Each step changes the view all at once or not at all.
class ViewReader
{
public:
    ViewReader(Connection &connection, QString deploymentId, targets::Detail detail);

    /// All that the detail asks for.
    static Step<model::DeploymentView> inspect(Connection &connection, QString deploymentId,
                                               targets::Detail detail);
    /// Of an execution, whether or not it is the last.
    static Step<QList<model::TaskRecord>> tasks(Connection &connection, QString executionId);
    static Step<QList<model::Attempt>> attempts(Connection &connection, QString executionId);

    Step<> readRecord();
    /// Oldest first. They are not put in the view, so that an end can be held back until its effects are in.
    Step<QList<model::Execution>> readRuns();
    /// With their blueprint, and the outputs.
    Step<> readInstances();
    /// Those of the running execution, or else the last.
    Step<> readTasks(QList<model::Execution> runs);
    Step<> readAvailability(QList<model::Execution> runs);
    /// To the last run, if that is an uninstall which has ended.
    Step<> addLeftovers(QList<model::Execution> &runs);

    model::DeploymentView view;
    /// The instances that have changed since this was emptied.
    QSet<QString> changed;

private:
    /// Numbers the view by the updates among its executions. Every instance is of the latest revision.
    void setRevision();
    Step<> readOutline();
    Step<> readBlueprint();
    Step<> readValues();
    Step<> readTasksOf(model::Execution execution);
    Step<QList<model::Instance>> place(ValueList items);

    Connection &m_connection;
    QString m_id;
    targets::Detail m_detail;
    /// What the view's blueprint was read for; it changes with an update of the deployment.
    QString m_edition;
    QString m_blueprintEdition;
    QString m_outlineEdition;
    /// The text, if it compiles here; the manager's nodes; and whichever of them the instances fit.
    dsl::BlueprintPtr m_compiled;
    dsl::BlueprintPtr m_outline;
    dsl::BlueprintPtr m_blueprint;
    QString m_whyNoText;
    QHash<QString, Value> m_items;
    /// Scheduled and housekeeping executions too, oldest first.
    ValueList m_executions;
    std::unique_ptr<TaskReader> m_tasks;
};

} // namespace cyano::manager
