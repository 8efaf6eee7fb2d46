#pragma once

#include "core/deployment/model/records.h"

// A manager's JSON as the records that every target gives.

namespace cyano::manager {

inline constexpr const char *executionFields =
    "id,deployment_id,workflow_id,status,created_at,ended_at,finished_operations,total_operations,error,"
    "parameters";
inline constexpr const char *deploymentFields = "id,display_name,blueprint_id,created_at,labels";
inline constexpr const char *eventFields =
    "_storage_id,type,timestamp,reported_timestamp,execution_id,event_type,"
    "level,message,operation,node_instance_id,source_id,target_id";
inline constexpr const char *instanceFields =
    "id,node_id,host_id,index,state,relationships,scaling_groups,runtime_properties,system_properties";

/// Milliseconds since 1970; 0 for null.
qint64 timeOf(const Value &timestamp);
/// What went wrong, without the stack trace that comes with it.
QString causeOf(const QString &error);
/// What an event says of an attempt that failed, without its task's name and its count of retries.
QString failureIn(const model::Event &event);

model::Deployment toDeployment(const Value &item);
model::Execution toExecution(const Value &item);
/// Whether it only worked out what an update would do.
bool isPreview(const Value &execution);
/// Whether it is an update that has got, or may yet get, as far as storing its blueprint and inputs.
bool makesRevision(const Value &execution);
/// What a user must know after an update has stopped halfway.
QString adviceAfterFailedUpdate();
/// Whether a user would call it a run: not a preview, merely scheduled, or the manager's own housekeeping.
bool isRun(const Value &execution);
/// Takes the resume from each run after which another has changed the deployment's states.
void markOvertaken(QList<model::Execution> &runs);
/// Its id and task are not set.
model::Event toEvent(const Value &item);
/// In the order of their nodes. Empty if the blueprint lacks one of their nodes or relationships.
std::optional<QList<model::Instance>> toInstances(const ValueList &items, const dsl::Blueprint &blueprint);

/// A blueprint with only the nodes' types and relationships, and the workflows. It has no text.
dsl::BlueprintPtr outlineOf(const QString &name, const ValueList &nodes, const ValueList &workflows);

/// Text from a command line as the kind of value that each parameter declares or has as its default.
ValueMap typedParameters(const ValueMap &given, const Value &declarations);

} // namespace cyano::manager
