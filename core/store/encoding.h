#pragma once

#include "core/store/records.h"

#include <QVariant>

// How records are spelt in the store's columns. None of it may change without a new schema version.

namespace cyano::store {

QString encode(const Value &value);
Value decode(const QVariant &column);
QStringList toStrings(const Value &list);

Status statusNamed(const QString &name);
Level levelNamed(const QString &name);
TaskStatus taskStatusNamed(const QString &name);
QString changeKindName(Change::Kind kind);
Change::Kind changeKindNamed(const QString &name);

Value shapeOf(const dsl::NodeInstance &instance);
void readShape(const Value &shape, dsl::NodeInstance &instance);
Value definitionOf(const workflow::Task &task);
void readDefinition(const Value &definition, workflow::Task &task);
Value optionsToValue(const RunOptions &options);
RunOptions optionsFromValue(const Value &value);
Value interventionToValue(const Intervention &intervention);
Intervention interventionFromValue(const Value &value);

} // namespace cyano::store
