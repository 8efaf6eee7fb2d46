#pragma once

#include "core/base/tr.h"
#include "core/plugins/cloudstack/ledger.h"
#include "core/plugins/cloudstack/member.h"

namespace cyano::cloudstack {

/// One attempt at a function of the plugin.
class Operation
{
public:
    Operation(engine::Call &call, Member self, Member target, QList<Member> targets, Client &client,
              cloud::Turns &turns);

    engine::Call &call;
    /// The source, in a relationship.
    Member self;
    /// Has no node outside a relationship.
    const Member target;
    Client &client;
    Ledger ledger;
    /// What the operation returns.
    Value result;

    const Value &property(const QString &name) const { return self.properties[name]; }
    /// `NODE.PROPERTY`, for messages.
    QString pathOf(const QString &property) const { return self.node->name + u'.' + property; }
    /// The name in `settings`, or else `resource_id`, or else one made of the deployment's and the
    /// instance's.
    QString nameFor(const Kind &kind, const Value &settings) const;

    QList<Member> related(const Kind &kind) const;
    /// An external one is found even if no operation has looked for it yet. Fails if there is none.
    Step<Value> resourceOf(const Member &member, const Kind &kind);
    /// Each once, in the order of the relationships.
    Step<QStringList> relatedIds(const Kind &kind);
    /// A related resource comes before any other of the same name.
    Step<Value> find(const Kind &kind, const QString &nameOrId);
    /// The zone that `settings` names, or else that of `neighbour`, the account's or the first.
    Step<QString> zoneId(const Value &settings, const Value &neighbour = Value());

    /// Takes the external resource that `resource_id`, or else `settings`, names.
    Step<Value> borrow(const Kind &kind, const Value &settings = Value());
    Result<> borrowFound(const Kind &kind, const Value &resource);
    /// Makes the instance's own resource, with the further `parameters` in `settings`, and publishes it.
    Step<Value> make(const Kind &kind, const Value &parameters, const QString &likeness,
                     const Value &settings = Value());
    /// Whether it made a resource that is not where the user has said that the cloud has moved to.
    Step<bool> isLostInMove(const Kind &kind);
    /// Destroys it unless it is borrowed, and clears what was published.
    Step<> discard(const Kind &kind);

    /// Sets runtime properties, and removes those that are null.
    Result<> publish(const Value &properties) { return publish(self, properties); }
    Result<> publish(const Member &member, const Value &properties);
    void warn(const QString &message);

private:
    Step<Value> findExternal(const Member &member, const Kind &kind, const Value &settings);

    QList<Member> m_targets;
};

} // namespace cyano::cloudstack
