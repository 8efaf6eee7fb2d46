#pragma once

#include "core/deployment/model/records.h"

#include <QVariant>

// How records are spelt in the store's columns. None of it may change without a new schema version.

namespace cyano::store {

/// JSON, with tags for what that cannot hold, so that every value reads back as it was.
QString encode(const Value &value);
/// Empty if it is damaged.
std::optional<Value> decode(const QVariant &column);
QStringList toStrings(const Value &list);

Status statusNamed(const QString &name);
Level levelNamed(const QString &name);
TaskStatus taskStatusNamed(const QString &name);
QString changeKindName(Change::Kind kind);
Change::Kind changeKindNamed(const QString &name);
QString linkStateName(workflow::LinkState state);
workflow::LinkState linkStateNamed(const QString &name);

/// Both readers say whether it was sound.
Value shapeOf(const dsl::NodeInstance &instance);
bool readShape(const Value &shape, dsl::NodeInstance &instance);
Value definitionOf(const workflow::Task &task);
bool readDefinition(const Value &definition, workflow::Task &task);
Value optionsToValue(const RunOptions &options);
RunOptions optionsFromValue(const Value &value);
Value interventionToValue(const Intervention &intervention);
Intervention interventionFromValue(const Value &value);

} // namespace cyano::store
