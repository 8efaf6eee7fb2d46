#pragma once

#include "core/deployment/engine/evaluator.h"
#include "core/plugins/cloud/records.h"
#include "core/plugins/cloudstack/kinds.h"

namespace cyano::cloudstack {

bool isOfKind(const dsl::Node &node, const Kind &kind);
/// A boolean, or one spelt as text, as a secret or an untyped input gives it.
bool flag(const Value &value, bool otherwise = false);

/// Whether it stands for what only the run can tell. No check refuses such a value.
bool isPending(const Value &value);
bool holdsPending(const Value &value);
/// With each function's call made pending.
Value writtenProperties(const dsl::Node &node);

/// A node instance, as it was when it was read.
struct Member
{
    bool is(const Kind &kind) const { return isOfKind(*node, kind); }
    bool isExternal() const { return flag(properties["use_external_resource"]); }
    /// Of its resource. Empty if it has none yet.
    QString id() const { return cloud::text(runtime["external_id"]); }

    QString instanceId;
    const dsl::Node *node = nullptr;
    Value properties;
    Value runtime;
    /// Whether no operation of a plugin has yet noted anything of it.
    bool isUntouched = false;
};

/// Reads a deployment's instances.
struct Members
{
    Result<Member> read(const QString &instanceId) const;
    /// The CloudStack targets of an instance's relationships, in order.
    Result<QList<Member>> targetsOf(const Member &source) const;
    Result<Value> evaluate(const Value &value, const engine::Scope &scope) const;

    const engine::Deployed &deployment;
    engine::Evaluator &evaluator;
    /// Whether operations are yet to run, so that whatever reads an attribute is pending.
    bool looksAhead = false;
};

} // namespace cyano::cloudstack
