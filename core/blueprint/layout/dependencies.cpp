#include "core/blueprint/layout/dependencies.h"

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::layout {

Dependencies::Dependencies(const dsl::Blueprint &blueprint)
    : m_needs(blueprint.nodes.size()), m_neededBy(blueprint.nodes.size())
{
    for (int source = 0; source < blueprint.nodes.size(); ++source) {
        const auto add = [&](const QString &name) {
            const int target = name.isEmpty() ? -1 : int(blueprint.nodes.indexOf(name));
            if (target >= 0 && target != source) {
                m_needs[source].push_back(target);
                m_neededBy[target].push_back(source);
            }
            return target;
        };
        const dsl::Node &node = blueprint.nodes.at(source);
        m_containers.push_back(add(node.container));
        for (const dsl::Relationship &relationship : node.relationships) {
            if (relationship.target != node.container)
                add(relationship.target);
        }
    }
}

std::vector<bool> Dependencies::around(int node, int depth) const
{
    std::vector<bool> shown(m_needs.size());
    for (const auto *neighbours : {&m_needs, &m_neededBy}) {
        std::vector<int> steps(m_needs.size(), -1);
        std::vector<int> reached{node};
        steps[node] = 0;
        for (size_t next = 0; next < reached.size() && steps[reached[next]] < depth; ++next) {
            for (const int other : (*neighbours)[reached[next]]) {
                if (steps[other] < 0) {
                    steps[other] = steps[reached[next]] + 1;
                    reached.push_back(other);
                }
            }
        }
        for (int each : reached) {
            for (; each >= 0 && !shown[each]; each = m_containers[each])
                shown[each] = true;
        }
    }
    return shown;
}

QSet<std::pair<int, int>> Dependencies::implied(const std::vector<bool> &shown) const
{
    // Each node comes after all that it needs.
    std::vector<int> order;
    std::vector<size_t> unmet(m_needs.size());
    for (size_t node = 0; node < m_needs.size(); ++node) {
        unmet[node] = m_needs[node].size();
        if (unmet[node] == 0)
            order.push_back(int(node));
    }
    for (size_t next = 0; next < order.size(); ++next) {
        for (const int source : m_neededBy[order[next]]) {
            if (--unmet[source] == 0)
                order.push_back(source);
        }
    }
    std::erase_if(order, [&](int node) { return !shown[node]; });

    // Only a node that is needed twice can be reached in two ways. Such targets are followed 64 at a time.
    std::vector<int> ranks(m_needs.size(), -1);
    std::vector<size_t> starts;
    int targets = 0;
    for (size_t i = 0; i < order.size(); ++i) {
        if (m_neededBy[order[i]].size() < 2)
            continue;
        if (targets % 64 == 0)
            starts.push_back(i);
        ranks[order[i]] = targets++;
    }
    QSet<std::pair<int, int>> found;
    for (int batch = 0; batch < int(starts.size()); ++batch) {
        const auto bitOf = [&](int node) {
            return ranks[node] >= 0 && ranks[node] / 64 == batch ? quint64(1) << ranks[node] % 64 : 0;
        };
        std::vector<quint64> reaches(m_needs.size());
        for (size_t i = starts[batch]; i < order.size(); ++i) {
            const int source = order[i];
            quint64 further = 0;
            for (const int target : m_needs[source])
                further |= reaches[target];
            reaches[source] = further;
            for (const int target : m_needs[source]) {
                if (further & bitOf(target))
                    found.insert({source, target});
                reaches[source] |= bitOf(target);
            }
        }
    }
    return found;
}

} // namespace cyano::layout
