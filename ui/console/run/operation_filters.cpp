#include "ui/console/run/operation_filters.h"

#include "core/base/tr.h"
#include "ui/console/run/run_words.h"

#include <QMenu>

namespace cyano::ui {

using model::OperationFilter;
using Side = model::Task::Side;

OperationFilters filtersOf(const dsl::Node &node, int relationship)
{
    OperationFilters filters;
    const auto add = [&](const dsl::Operations &operations, int index, std::optional<Side> side) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented())
                filters.append({node.name, index, operation.name, side});
        }
    };
    if (relationship < 0)
        add(node.operations, -1, std::nullopt);
    for (int index = 0; index < node.relationships.size(); ++index) {
        if (relationship < 0 || index == relationship) {
            add(node.relationships[index].sourceOperations, index, Side::Source);
            add(node.relationships[index].targetOperations, index, Side::Target);
        }
    }
    return filters;
}

QString filterText(const OperationFilter &filter, const dsl::Blueprint &blueprint)
{
    const QString name =
        filter.operation.isEmpty() ? Tr::tr("Every Operation") : operationText(filter.operation);
    const dsl::Node *node = blueprint.nodes.find(filter.node);
    if (!node || filter.relationship < 0)
        return name;
    return (filter.side == Side::Target ? Tr::tr("%1 on %2") : QStringLiteral("%1 → %2"))
        .arg(name, node->relationships.value(filter.relationship).target);
}

bool hasFilterAt(const OperationFilters &filters, const QString &node, int relationship)
{
    return std::ranges::any_of(filters, [&](const OperationFilter &filter) {
        return filter.node == node && filter.relationship == relationship;
    });
}

OperationFilters toggledAt(OperationFilters filters, const QString &node, int relationship)
{
    if (!filters.removeIf(
            [&](const OperationFilter &filter) { return hasFilterAt({filter}, node, relationship); }))
        filters.append({node, relationship});
    return filters;
}

void fillFilterMenu(QMenu &menu, const dsl::Blueprint &blueprint, const dsl::Node &node, int relationship,
                    const OperationFilters &ticked,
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
