#pragma once

#include "core/blueprint/edit/existing.h"
#include "core/blueprint/edit/vocabulary.h"

// What the designer learns from a cloud.

namespace cyano::secrets {
class Keychain;
}

namespace cyano::openstack {

struct Inventory
{
    /// `demo at keystone.example`.
    QString place;
    edit::Holdings holdings;
    /// Why some of it could not be listed.
    QStringList problems;
};

/// The `client_config` of the blueprint's first OpenStack node, with secrets and the defaults of inputs
/// filled in. It blocks on the keychain.
Result<Value> clientConfigOf(const dsl::Blueprint &blueprint, const secrets::Keychain &keychain);

/// Lists all that a node could borrow. It blocks, and asks `isCancelled` several times a second.
Result<Inventory> takeInventory(const Value &clientConfig, const std::function<bool()> &isCancelled);

/// What the cloud has for the place in a node's properties that these keys lead to.
edit::Terms suggestionsFor(const Inventory &inventory, const dsl::Node &node, const QStringList &keys);

} // namespace cyano::openstack
