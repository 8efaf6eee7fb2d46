#pragma once

#include "core/base/tr.h"
#include "core/plugins/openstack/kind.h"
#include "core/plugins/openstack/settings.h"

namespace cyano::model {
struct Instance;
}

namespace cyano::openstack {

/// A node instance that stands for a resource, as it was when it was read.
struct Member
{
    QString instanceId;
    const dsl::Node *node = nullptr;
    /// The relationship that leads to it, if one does.
    const dsl::Relationship *relationship = nullptr;
    Value runtime;

    /// Of its resource. Empty if it has none, or none yet.
    QString id() const { return cloud::text(runtime["id"]); }
    QString type() const { return runtime["type"].string(); }
    bool isBorrowed() const { return runtime.contains("external_resource"); }
    /// `name` is below `cloudify.relationships.openstack`.
    bool isReachedBy(const QString &name) const;
};

/// One attempt at a function of the plugin, for the instance that is its subject. In a relationship that is
/// the end of the function's own kind.
class Operation
{
public:
    Operation(engine::Call &call, const Kind &kind, Member self, Member peer, Settings settings, Api api,
              cloud::Turns &turns);

    engine::Call &call;
    const Kind &kind;
    /// Its runtime properties are kept up to date.
    Member self;
    /// The other end of a relationship.
    Member peer;
    const Settings settings;
    Api api;
    cloud::Turns &turns;
    /// What the operation returns.
    Value result;

    const Value &input(const QString &name) const { return settings.inputs[name]; }
    const Value &property(const QString &name) const { return settings.properties[name]; }
    Collection collection() const;
    /// Of its resource, which must have been created or be there to borrow.
    Step<QString> id();
    /// What `use_external_resource` names.
    Step<Value> findExternal();
    /// Such a relationship is only checked, and never made or undone.
    bool joinsTwoBorrowed() const { return self.isBorrowed() && peer.isBorrowed(); }
    Failure<Fault> notJoined() const;

    /// The targets of its relationships that are of a type, or of any, each resource once and in order.
    QList<Member> related(const QString &type = QString()) const;
    QStringList relatedIds(const QString &type) const;
    /// Fails if the fields give by `key` what relationships give too, which only version 2 allows.
    Result<> checkOneSource(const Value &fields, const QString &key, const QString &type) const;
    /// The fields with the id of the related resource of a type under `key`, if there is one.
    Result<Value> withRelated(const Value &fields, const QString &key, const QString &type) const;
    /// The fields with the name under `key` turned into an id.
    Step<Value> withId(const Value &fields, const QString &key, const Collection &collection);
    /// For a borrowed resource: fails if there are related ones of the type, and `id` is not among theirs.
    Result<> checkHolds(const Value &id, const QString &type) const;

    /// Sets runtime properties.
    Result<> publish(const Value &properties);
    /// Sets those that follow from the resource.
    Result<> publishResource(const Value &resource);
    Result<> unpublish(const QString &name);
    Value note(const QString &name) const;
    /// A blank value removes the note.
    Result<> setNote(const QString &name, const Value &value);
    Result<cloud::Claim> claim(const QString &name = QString("resource")) const;
    /// Clears its runtime properties and notes.
    Result<> forget();

    /// Updates any resource, in a way that is not then taken for drift.
    Step<Value> change(const Collection &collection, const QString &id, const Value &changes);
    /// Adds what is missing to a list in its own resource, and remembers what that was. Gives the resource,
    /// or null if there were no items.
    Step<Value> addItems(const QString &field, const ValueList &items);
    /// Takes out what `addItems` put in, or the chosen part of that, and leaves the rest.
    Step<> removeItems(const QString &field, const std::function<bool(const Value &)> &isChosen = nullptr);
    /// Tells the instances that stand for a resource that these fields are as they should be.
    Result<> expect(const QString &id, const Value &fields);

    void say(const QString &message);
    void warn(const QString &message);

private:
    QString noteName(const QString &name) const { return "openstack." + name; }
};

/// For a Step that ends as something that fails with text does.
template <typename T>
Result<T, Fault> outcomeOf(const Result<T> &result)
{
    if (!result)
        return cloud::fault(result.error());
    if constexpr (std::is_void_v<T>)
        return {};
    else
        return *result;
}

Result<Member> readMember(engine::Call &call, const QString &instanceId);
/// Empty if it has none.
QString resourceIdOf(engine::Call &call, const model::Instance &instance);

} // namespace cyano::openstack
