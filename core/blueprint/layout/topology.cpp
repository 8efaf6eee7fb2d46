#include "core/blueprint/layout/topology.h"

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/metrics.h"

#include <QCache>

namespace cyano::layout {

namespace {

// Layout knows no fonts, so that it is the same on every machine. The canvas elides what does not fit.
double estimatedWidth(const QString &text, double fontSize)
{
    double ems = 0;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        if (code > 0x2e7f || code == u'm' || code == u'w' || code == u'M' || code == u'W')
            ems += 0.95;
        else if (code == u'i' || code == u'l' || code == u'j' || code == u'.' || code == u'I')
            ems += 0.3;
        else if (code == u'r' || code == u't' || code == u'f')
            ems += 0.42;
        else
            ems += code < u'[' ? 0.7 : 0.61;
    }
    return ems * fontSize;
}

void measure(Box &box, const dsl::Node &node)
{
    const bool hasCount = node.instances.initial != 1 || !node.instances.functions.isEmpty();
    const double name = estimatedWidth(box.ownName(), 13) + (hasCount ? countWidth : 0);
    const double type = estimatedWidth(shortTypeName(node.type), 10.5);
    box.titleWidth = std::min<double>(textInset + std::max(name, type) + 10, maxNodeWidth);
    // An even number of pitches puts a wire's lane through the middle.
    box.rect = QRectF(0, 0, std::max(minNodeWidth, roundedUp(box.titleWidth, 2 * pitch)), nodeHeight);
}

void addBoxes(Layout &layout, const dsl::Blueprint &blueprint, const QSet<QString> &collapsed,
              const Expansion &expansion)
{
    const int count = int(blueprint.nodes.size());
    std::vector<int> containers(count);
    std::vector<std::vector<int>> children(count);
    std::vector<int> order;
    for (int i = 0; i < count; ++i) {
        const QString &container = blueprint.nodes.at(i).container;
        containers[i] = container.isEmpty() ? -1 : int(blueprint.nodes.indexOf(container));
        (containers[i] < 0 ? order : children[containers[i]]).push_back(i);
    }
    for (size_t next = 0; next < order.size(); ++next)
        order.insert(order.end(), children[order[next]].begin(), children[order[next]].end());

    std::vector<int> descendants(count);
    for (auto it = order.rbegin(); it != order.rend(); ++it) {
        if (containers[*it] >= 0)
            descendants[containers[*it]] += descendants[*it] + 1;
    }

    std::vector<int> boxOf(count);
    layout.boxes.reserve(count);
    for (const int index : order) {
        const dsl::Node &node = blueprint.nodes.at(index);
        const int parent = containers[index] < 0 ? -1 : boxOf[containers[index]];
        if (parent >= 0 && layout.boxes.at(parent).collapsed) {
            boxOf[index] = parent;
            layout.hidden.insert(node.name, parent);
            continue;
        }
        Box box{node.name, parent, parent < 0 ? 0 : layout.boxes.at(parent).depth + 1};
        box.descendants = descendants[index];
        box.collapsed = box.descendants > 0 && (collapsed.contains(node.name) || box.depth >= maxNesting);
        box.component = expansion.components.value(node.name);
        box.childNodes = expansion.childNodes.value(node.name, -1);
        box.showsChild = expansion.opened.contains(node.name);
        measure(box, node);
        boxOf[index] = int(layout.boxes.size());
        layout.boxes.insert(std::move(box));
    }
}

void addWires(Layout &layout, const dsl::Blueprint &blueprint)
{
    QSet<std::pair<int, int>> standIns;
    for (const dsl::Node &node : blueprint.nodes) {
        const int from = layout.indexOf(node.name);
        bool nested = false;
        for (int i = 0; i < node.relationships.size(); ++i) {
            const dsl::Relationship &relationship = node.relationships.at(i);
            if (relationship.target == node.container && relationship.isContainment()
                && !std::exchange(nested, true)) {
                continue;
            }
            const int to = layout.indexOf(relationship.target);
            if (from < 0 || to < 0 || from == to)
                continue;
            if (layout.hidden.contains(node.name) || layout.hidden.contains(relationship.target)) {
                if (standIns.contains({from, to}))
                    continue;
                standIns.insert({from, to});
            }
            layout.wires.append({node.name, i, from, to});
        }
    }
}

} // namespace

QString shortTypeName(const QString &type)
{
    // Every node of every snapshot asks, and there are few types.
    thread_local QCache<QString, QString> known(1000);
    if (const QString *name = known.object(type))
        return *name;
    QStringList parts = type.split(u'.');
    if (parts.size() > 1 && parts.first().endsWith(u"cloudify"))
        parts.removeFirst();
    if (parts.size() > 1 && parts.last() != u"nodes")
        parts.removeOne("nodes");
    constexpr int comfortableLength = 24;
    while (parts.size() > 1 && parts.join(u'.').size() > comfortableLength)
        parts.removeFirst();
    known.insert(type, new QString(parts.join(u'.')));
    return parts.join(u'.');
}

Layout readTopology(const dsl::Blueprint &blueprint, const QSet<QString> &collapsed,
                    const Expansion &expansion)
{
    Layout layout;
    layout.expanded = expansion.blueprint;
    addBoxes(layout, layout.drawn(blueprint), collapsed, expansion);
    addWires(layout, layout.drawn(blueprint));
    return layout;
}

} // namespace cyano::layout
