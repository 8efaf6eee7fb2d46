#include "ui/console/run/operation_filters.h"

#include "core/base/tr.h"
#include "ui/console/run/run_words.h"

#include <QMenu>

namespace cyano::ui {

using model::OperationFilter;
using Side = model::Task::Side;

OperationFilters filtersOf(const dsl::Node &node, const dsl::RelationshipKey &relationship)
{
    OperationFilters filters;
    const auto add = [&](const dsl::Operations &operations, const dsl::RelationshipKey &key,
                         std::optional<Side> side) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented())
                filters.append({node.name, key, operation.name, side});
        }
    };
    if (relationship.isNull())
        add(node.operations, {}, std::nullopt);
    for (const dsl::Relationship &each : node.relationships) {
        if (relationship.isNull() || each.key == relationship) {
            add(each.sourceOperations, each.key, Side::Source);
            add(each.targetOperations, each.key, Side::Target);
        }
    }
    return filters;
}

QString filterText(const OperationFilter &filter, const dsl::Blueprint &blueprint)
{
    const QString name =
        filter.operation.isEmpty() ? Tr::tr("Every Operation") : operationText(filter.operation);
    const dsl::Node *node = blueprint.nodes.find(filter.node);
    const dsl::Relationship *relationship = node ? node->findRelationship(filter.relationship) : nullptr;
    if (!relationship)
        return name;
    return (filter.side == Side::Target ? Tr::tr("%1 on %2") : QStringLiteral("%1 → %2"))
        .arg(name, relationship->target);
}

bool hasFilterAt(const OperationFilters &filters, const QString &node,
                 const dsl::RelationshipKey &relationship)
{
    return std::ranges::any_of(filters, [&](const OperationFilter &filter) {
        return filter.node == node && filter.relationship == relationship;
    });
}

OperationFilters toggledAt(OperationFilters filters, const QString &node,
                           const dsl::RelationshipKey &relationship)
{
    if (!filters.removeIf(
            [&](const OperationFilter &filter) { return hasFilterAt({filter}, node, relationship); }))
        filters.append({node, relationship});
    return filters;
}

void fillFilterMenu(QMenu &menu, const dsl::Blueprint &blueprint, const dsl::Node &node,
                    const dsl::RelationshipKey &relationship, const OperationFilters &ticked,
                    const std::function<void(const OperationFilters &)> &changed)
{
    for (const OperationFilter &filter :
         OperationFilters{{node.name, relationship}} + filtersOf(node, relationship)) {
        QAction *action = menu.addAction(filterText(filter, blueprint).replace(u'&', "&&"), &menu, [=] {
            OperationFilters filters = ticked;
            if (!filters.removeOne(filter))
                filters.append(filter);
            changed(filters);
        });
        action->setCheckable(true);
        action->setChecked(ticked.contains(filter));
        if (filter.operation.isEmpty())
            menu.addSeparator();
    }
}

} // namespace cyano::ui
