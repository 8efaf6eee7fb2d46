#include "core/blueprint/layout/topology.h"

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/layout/dependencies.h"
#include "core/blueprint/layout/folding.h"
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

void measure(Box &box, const dsl::Node &node, const dsl::Blueprint &blueprint)
{
    constexpr int importMarkWidth = 22;
    const bool isImported =
        box.component.isEmpty() && node.range.isValid() && node.range.file != blueprint.document().file();
    const bool hasCount = node.instances.initial != 1 || !node.instances.functions.isEmpty();
    const double name =
        estimatedWidth(box.ownName(), 13) + (hasCount ? countWidth : 0) + (isImported ? importMarkWidth : 0);
    const double type = estimatedWidth(shortTypeName(node.type), 10.5);
    box.titleWidth = std::min<double>(textInset + std::max(name, type) + 10, maxNodeWidth);
    // An even number of pitches puts a wire's lane through the middle.
    box.rect = QRectF(0, 0, std::max(minNodeWidth, roundedUp(box.titleWidth, 2 * pitch)), nodeHeight);
}

Box foldBox(const QString &name, const QString &title)
{
    Box box{name};
    box.foldTitle = title;
    box.collapsed = true;
    box.titleWidth = std::min<double>(textInset + estimatedWidth(title, 13) + 10, maxNodeWidth);
    box.rect = QRectF(0, 0, std::max(foldWidth, roundedUp(box.titleWidth, 2 * pitch)), foldHeight);
    return box;
}

class TopologyReader
{
public:
    TopologyReader(Layout &layout, const dsl::Blueprint &blueprint, const Expansion &expansion)
        : m_layout(layout),
          m_blueprint(blueprint),
          m_expansion(expansion),
          m_dependencies(blueprint),
          m_shown(blueprint.nodes.size(), true),
          m_descendants(blueprint.nodes.size()),
          m_boxOf(blueprint.nodes.size(), -1)
    {
        if (!layout.focus.isEmpty())
            m_shown = m_dependencies.around(int(blueprint.nodes.indexOf(layout.focus)), layout.lens.depth);
        std::vector<std::vector<int>> children(m_shown.size());
        for (int i = 0; i < blueprint.nodes.size(); ++i) {
            if (const int container = m_dependencies.containerOf(i); m_shown[i])
                (container < 0 ? m_order : children[container]).push_back(i);
        }
        for (size_t next = 0; next < m_order.size(); ++next)
            m_order.insert(m_order.end(), children[m_order[next]].begin(), children[m_order[next]].end());
        for (auto it = m_order.rbegin(); it != m_order.rend(); ++it) {
            if (const int container = m_dependencies.containerOf(*it); container >= 0)
                m_descendants[container] += m_descendants[*it] + 1;
        }
    }

    void addBoxes(const QSet<QString> &collapsed)
    {
        const bool isFocused = !m_layout.focus.isEmpty();
        const FoldBy by = isFocused ? FoldBy::Nothing : m_layout.foldedBy;
        const QStringList titles = foldTitles(m_blueprint, by);
        QHash<QString, int> foldSizes;
        for (const int index : m_order) {
            if (const QString fold = foldOf(index, titles); !fold.isEmpty())
                foldSizes[fold] += m_descendants[index] + 1;
        }

        m_layout.boxes.reserve(qsizetype(m_order.size()));
        for (const int index : m_order) {
            const dsl::Node &node = m_blueprint.nodes.at(index);
            const int container = m_dependencies.containerOf(index);
            const int parent = container < 0 ? -1 : m_boxOf[container];
            if (parent >= 0 && m_layout.boxes.at(parent).collapsed) {
                hide(index, parent);
                continue;
            }
            if (const QString fold = foldOf(index, titles); foldSizes.value(fold) > 1) {
                if (!m_layout.lens.unfolded.contains(fold)) {
                    if (!m_layout.folds.contains(fold)) {
                        m_layout.folds.insert(fold);
                        add(foldBox(fold, titles.at(index)), parent, foldSizes.value(fold));
                    }
                    hide(index, int(m_layout.boxes.indexOf(fold)));
                    continue;
                }
                m_layout.unfoldedFrom.insert(node.name, fold);
            }
            Box box{node.name};
            box.component = m_expansion.components.value(node.name);
            box.childNodes = m_expansion.childNodes.value(node.name, -1);
            box.showsChild = m_expansion.opened.contains(node.name);
            if (m_descendants[index] > 0) {
                box.collapsed =
                    (!isFocused && collapsed.contains(node.name)) || depthIn(parent) >= maxNesting;
                if (by == FoldBy::Container && !box.collapsed && !box.showsChild && box.component.isEmpty()) {
                    box.collapsed = !m_layout.lens.unfolded.contains(node.name);
                    if (box.collapsed)
                        m_layout.folds.insert(node.name);
                    else
                        m_layout.unfoldedFrom.insert(node.name, node.name);
                }
            }
            measure(box, node, m_blueprint);
            m_boxOf[index] = add(std::move(box), parent, m_descendants[index]);
        }
    }

    void addWires()
    {
        const QSet<std::pair<int, int>> implied = m_dependencies.implied(m_shown);
        QHash<std::pair<int, int>, qsizetype> standIns;
        for (int source = 0; source < m_blueprint.nodes.size(); ++source) {
            const dsl::Node &node = m_blueprint.nodes.at(source);
            const int from = m_boxOf[source];
            bool nested = false;
            for (int i = 0; i < node.relationships.size(); ++i) {
                const dsl::Relationship &relationship = node.relationships.at(i);
                if (relationship.target == node.container && relationship.isContainment()
                    && !std::exchange(nested, true)) {
                    continue;
                }
                const int target = int(m_blueprint.nodes.indexOf(relationship.target));
                const int to = target < 0 ? -1 : m_boxOf[target];
                if (from < 0 || to < 0 || from == to)
                    continue;
                Wire wire{node.name, i, from, to};
                // A connection says more than which node comes first, and nothing else says it.
                wire.isImplied =
                    implied.contains({source, target}) && !relationship.derivesFrom(dsl::names::connectedTo);
                if (m_layout.hidden.contains(node.name) || m_layout.hidden.contains(relationship.target)) {
                    if (const qsizetype known = standIns.value({from, to}, -1); known >= 0) {
                        if (m_layout.wires.at(known).isImplied && !wire.isImplied)
                            m_layout.wires[known] = wire;
                        continue;
                    }
                    standIns.insert({from, to}, m_layout.wires.size());
                }
                m_layout.wires.append(wire);
            }
        }
    }

private:
    int depthIn(int parent) const { return parent < 0 ? 0 : m_layout.boxes.at(parent).depth + 1; }

    int add(Box box, int parent, int descendants)
    {
        box.parent = parent;
        box.depth = depthIn(parent);
        box.descendants = descendants;
        m_layout.boxes.insert(std::move(box));
        return int(m_layout.boxes.size()) - 1;
    }

    void hide(int node, int box)
    {
        m_boxOf[node] = box;
        m_layout.hidden.insert(m_blueprint.nodes.at(node).name, box);
    }

    /// The name of the node's fold, or empty. Folds are made of siblings, so that nesting stays true.
    QString foldOf(int index, const QStringList &titles) const
    {
        const dsl::Node &node = m_blueprint.nodes.at(index);
        const int container = m_dependencies.containerOf(index);
        if (titles.at(index).isEmpty() || (container >= 0 && titles.at(container) == titles.at(index))
            || m_expansion.components.contains(node.name))
            return {};
        // A run keeps its name as it grows.
        const QString &title = titles.at(index);
        QString name = u'[' + innerName(node.container, title.left(title.indexOf(u" … "))) + u']';
        while (m_blueprint.nodes.contains(name))
            name += u'\'';
        return name;
    }

    Layout &m_layout;
    const dsl::Blueprint &m_blueprint;
    const Expansion &m_expansion;
    Dependencies m_dependencies;
    std::vector<bool> m_shown;
    /// The shown nodes, each container before what it holds.
    std::vector<int> m_order;
    std::vector<int> m_descendants;
    /// The box that shows or hides each node, or -1.
    std::vector<int> m_boxOf;
};

} // namespace

QString shortTypeName(const QString &type)
{
    // Every node of every snapshot asks, and there are few types.
    thread_local QCache<QString, QString> known(1000);
    if (const QString *name = known.object(type))
        return *name;
    QStringList parts = type.split(u'.');
    if (parts.size() > 1 && (parts.first().endsWith(u"cloudify") || dsl::dialectOf(type.section("--", -1))))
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
                    const Expansion &expansion, const Lens &lens)
{
    Layout layout;
    layout.expanded = expansion.blueprint;
    layout.lens = lens;
    layout.foldedBy = lens.foldBy == FoldBy::Automatic ? FoldBy::Nothing : lens.foldBy;
    if (!lens.focus.isEmpty() && layout.drawn(blueprint).nodes.contains(lens.focus))
        layout.focus = lens.focus;
    TopologyReader reader(layout, layout.drawn(blueprint), expansion);
    reader.addBoxes(collapsed);
    reader.addWires();
    return layout;
}

} // namespace cyano::layout
