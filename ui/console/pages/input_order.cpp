#include "ui/console/pages/input_order.h"

#include "core/blueprint/dsl/input_rules.h"

#include <limits>

namespace cyano::ui {

bool needsAnswer(const dsl::PropertyDefinition &input)
{
    return input.required && !input.defaultValue;
}

QList<dsl::InputGroup> arrangeInputs(const dsl::Schema &inputs, const OrderedMap<dsl::InputGroup> &declared)
{
    constexpr qint64 last = std::numeric_limits<qint64>::max();
    OrderedMap<dsl::InputGroup> groups{{.index = std::numeric_limits<qint64>::min()}};
    QHash<QString, qint64> listedAt;
    for (dsl::InputGroup group : declared) {
        for (const QString &name : std::exchange(group.inputs, {})) {
            if (inputs.contains(name) && !listedAt.contains(name)) {
                listedAt.insert(name, listedAt.size());
                group.inputs.append(name);
            }
        }
        groups.insert(group);
    }
    for (const dsl::PropertyDefinition &input : inputs) {
        if (listedAt.contains(input.name))
            continue;
        const QString &name = input.declaration["display"]["group"].string();
        if (!groups.contains(name))
            groups.insert({.name = name, .isCollapsible = true});
        groups.edit(groups.indexOf(name)).inputs.append(input.name);
    }

    // Where the blueprint gives no order, what must be answered comes first and what is hidden last.
    const auto placeOf = [&](const QString &name) {
        const dsl::PropertyDefinition &input = *inputs.find(name);
        const int urgency = needsAnswer(input) && dsl::conditionsOf(input).isEmpty() ? 0
                            : input.declaration["hidden"].toBool()                   ? 2
                                                                                     : 1;
        return std::tuple(input.declaration["display"]["index"].toDouble(qInf()), listedAt.value(name, last),
                          urgency);
    };
    QList<dsl::InputGroup> arranged;
    for (dsl::InputGroup group : groups) {
        std::ranges::stable_sort(group.inputs, {}, placeOf);
        if (group.label.isEmpty())
            group.label = group.name;
        if (arranged.isEmpty() || !group.inputs.isEmpty())
            arranged.append(group);
    }
    std::ranges::stable_sort(arranged, {},
                             [&](const dsl::InputGroup &group) { return group.index.value_or(last); });
    return arranged;
}

} // namespace cyano::ui
