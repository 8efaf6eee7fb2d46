#include "core/deployment/engine/shown_changes.h"

#include "core/deployment/engine/typed_passwords.h"

namespace cyano::engine {

namespace {

void hideInValues(diff::ValueChanges &values, const secrets::Vault &vault)
{
    for (diff::ValueChange &change : values) {
        for (std::optional<Value> *side : {&change.before, &change.after}) {
            if (*side)
                *side = vault.maskValue(hideTypedPasswords(**side));
        }
    }
}

} // namespace

void hideSecrets(diff::Difference &difference, const secrets::Vault &vault)
{
    for (qsizetype index = 0; index < difference.nodes.size(); ++index) {
        diff::NodeChange &node = difference.nodes.edit(index);
        hideInValues(node.values, vault);
        for (diff::RelationshipChange &relationship : node.relationships)
            hideInValues(relationship.values, vault);
    }
    for (QList<diff::ItemChange> *items :
         {&difference.inputs, &difference.outputs, &difference.capabilities, &difference.groups,
          &difference.workflows, &difference.plugins, &difference.settings}) {
        for (diff::ItemChange &item : *items)
            hideInValues(item.values, vault);
    }
}

void hideSecrets(model::PlannedChanges &changes, const secrets::Vault &vault)
{
    for (model::PlannedChange &change : changes) {
        hideInValues(change.values, vault);
        for (QString *text : {&change.reason, &change.warning, &change.detail})
            *text = vault.mask(*text);
    }
}

} // namespace cyano::engine
