#pragma once

#include "core/blueprint/edit/existing.h"
#include "core/blueprint/edit/vocabulary.h"

// What the designer learns from a cloud.

namespace cyano::secrets {
class Keychain;
}

namespace cyano::cloud {

struct Inventory
{
    /// `demo at keystone.example`.
    QString place;
    edit::Holdings holdings;
    /// Why some of it could not be listed.
    QStringList problems;
};

struct InventoryRequest
{
    const dsl::Blueprint &blueprint;
    /// One of `configuredClouds()`, or empty for the cloud that the blueprint would be deployed to.
    QString cloud;
    const secrets::Keychain &keychain;
    /// Asked several times a second.
    std::function<bool()> isCancelled;
};

/// A plugin's way to list what exists in its kind of cloud. It is called from several threads.
class InventorySource
{
public:
    virtual ~InventorySource() = default;

    /// The kind of cloud, as people say it.
    virtual QString name() const = 0;
    /// Whether the blueprint has a node in this kind of cloud.
    virtual bool isUsedBy(const dsl::Blueprint &blueprint) const = 0;
    /// The clouds that the user's own settings name. It may block.
    virtual QStringList configuredClouds() const = 0;
    /// Lists all that a node could borrow. It blocks.
    virtual Result<Inventory> takeInventory(const InventoryRequest &request) const = 0;
    /// What the cloud has for the place in a node's properties that these keys lead to.
    virtual edit::Terms suggestionsFor(const Inventory &inventory, const dsl::Node &node,
                                       const QStringList &keys) const = 0;
};

} // namespace cyano::cloud
