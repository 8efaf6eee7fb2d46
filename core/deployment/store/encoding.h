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

QString changeKindName(model::Change::Kind kind);
model::Change::Kind changeKindNamed(const QString &name);
QString linkStateName(model::LinkState state);
model::LinkState linkStateNamed(const QString &name);

/// Both readers say whether it was sound.
Value shapeOf(const dsl::NodeInstance &instance);
bool readShape(const Value &shape, dsl::NodeInstance &instance);
Value definitionOf(const model::TaskRecord &task);
bool readDefinition(const Value &definition, model::TaskRecord &task);
Value optionsToValue(const model::RunOptions &options);
model::RunOptions optionsFromValue(const Value &value);
Value interventionToValue(const model::Intervention &intervention);
model::Intervention interventionFromValue(const Value &value);

/// Without the values of `csys-consumer-id` that reading takes from its dependencies.
QString encodeLabels(const model::Deployment &deployment);

} // namespace cyano::store
