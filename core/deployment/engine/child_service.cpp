#include "core/deployment/engine/child_service.h"

namespace cyano::engine {

bool changesAnything(const model::UpdatePreview &preview)
{
    const auto isChange = [](const Diagnostic &finding) {
        return finding.code == u"changed-files" || finding.code == u"changed-inputs";
    };
    return !preview.changes.isEmpty() || !preview.difference.isEmpty()
           || std::ranges::any_of(preview.findings, isChange);
}

QStringList destroyedBy(const model::UpdatePreview &preview)
{
    QStringList names;
    for (const model::PlannedChange &change : preview.changes) {
        // Letting go of a shared deployment destroys nothing of it.
        const dsl::Node *node = preview.before ? preview.before->nodes.find(change.node) : nullptr;
        const bool onlyRejoins = node && node->derivesFrom(dsl::names::sharedResource)
                                 && change.action == model::PlannedChange::Action::Replace;
        if (change.destroys && !change.isOfLink() && !onlyRejoins)
            names.append(preview.deploymentId + u'/' + change.instanceId);
    }
    for (const model::UpdatePreview &child : preview.children)
        names += destroyedBy(child);
    names.removeDuplicates();
    return names;
}

} // namespace cyano::engine
