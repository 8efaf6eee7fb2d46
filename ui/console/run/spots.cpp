#include "ui/console/run/spots.h"

#include "core/base/tr.h"
#include "ui/console/run/run_words.h"

#include <QMenu>

namespace cyano::ui {

using model::Spot;
using Side = model::Task::Side;

Spots spotsOf(const dsl::Node &node, int relationship)
{
    Spots spots;
    const auto add = [&](const dsl::Operations &operations, int index, std::optional<Side> side) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented())
                spots.append({node.name, index, operation.name, side});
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
    return spots;
}

QString spotText(const Spot &spot, const dsl::Blueprint &blueprint)
{
    const QString name = spot.operation.isEmpty() ? Tr::tr("Every Operation") : operationText(spot.operation);
    const dsl::Node *node = blueprint.nodes.find(spot.node);
    if (!node || spot.relationship < 0)
        return name;
    return (spot.side == Side::Target ? Tr::tr("%1 on %2") : QStringLiteral("%1 → %2"))
        .arg(name, node->relationships.value(spot.relationship).target);
}

bool hasSpotAt(const Spots &spots, const QString &node, int relationship)
{
    return std::ranges::any_of(
        spots, [&](const Spot &spot) { return spot.node == node && spot.relationship == relationship; });
}

Spots toggledAt(Spots spots, const QString &node, int relationship)
{
    if (!spots.removeIf([&](const Spot &spot) { return hasSpotAt({spot}, node, relationship); }))
        spots.append({node, relationship});
    return spots;
}

void fillSpotMenu(QMenu &menu, const dsl::Blueprint &blueprint, const dsl::Node &node, int relationship,
                  const Spots &ticked, const std::function<void(const Spots &)> &changed)
{
    for (const Spot &spot : Spots{{node.name, relationship}} + spotsOf(node, relationship)) {
        QAction *action = menu.addAction(spotText(spot, blueprint).replace(u'&', "&&"), &menu, [=] {
            Spots spots = ticked;
            if (!spots.removeOne(spot))
                spots.append(spot);
            changed(spots);
        });
        action->setCheckable(true);
        action->setChecked(ticked.contains(spot));
        if (spot.operation.isEmpty())
            menu.addSeparator();
    }
}

} // namespace cyano::ui
