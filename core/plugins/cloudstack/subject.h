#pragma once

#include "core/plugins/cloudstack/client.h"
#include "core/plugins/cloudstack/member.h"

namespace cyano::cloudstack {

/// A node whose settings are being checked: in the pre-flight, and again when its resource is made. Whatever
/// cannot be honoured is refused by name, since CloudStack would ignore it.
struct Subject
{
    const QString &name() const { return self.node->name; }
    const Value &property(const QString &property) const { return self.properties[property]; }
    /// False also while `use_external_resource` is pending.
    bool isMadeHere() const;
    /// Each once, in the order of the relationships.
    QList<const dsl::Node *> related(const Kind &kind) const;

    /// `cloudstack_config` and `use_external_resource`.
    Result<> checkCommon() const;
    /// That the property is a map with no keys but these, which have spaces between.
    Result<> checkKeys(const QString &property, const QString &known) const;
    /// That each is true, false or absent. They are `PROPERTY` or `PROPERTY.KEY`, with spaces between.
    Result<> checkFlags(const QString &paths) const;
    /// That the `parameters` in the property are ones that the kind's command takes, and not among `taken`.
    Step<> checkParameters(QString property, const Kind &kind, QStringList taken = {}) const;
    /// A zone or an offering. Null if it is not named, or cannot be looked up yet.
    Step<Value> lookUp(const Kind &kind, Value nameOrId) const;
    /// The zones that the settings and the login name.
    Step<> checkZone(Value settings) const;

    const dsl::Blueprint &blueprint;
    Member self;
    /// Null if CloudStack cannot be asked yet.
    Client *client = nullptr;
};

/// `where` is for the message, and `known` has spaces between its keys.
Result<> checkKnownKeys(const Value &map, const QString &where, const QString &known);
Result<> checkFlag(const Value &value, const QString &where);

/// The targets of the relationships that run one of the plugin's functions whose name begins so.
QList<const dsl::Node *> connectedBy(const dsl::Blueprint &blueprint, const dsl::Node &source,
                                     const QString &function);
/// As far as the blueprint's text says.
bool isWrittenExternal(const dsl::Node &node);

} // namespace cyano::cloudstack
