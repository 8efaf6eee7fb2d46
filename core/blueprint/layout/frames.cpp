#include "core/blueprint/layout/frames.h"

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/metrics.h"

namespace cyano::layout {

namespace {

/// The boxes of a group's members and of its groups' members, less those that lie in another of them.
std::vector<int> outermostMembers(const dsl::Blueprint &blueprint, const Layout &layout, const QString &name)
{
    QSet<int> boxes;
    QSet<QString> seen;
    QStringList pending{name};
    while (!pending.isEmpty()) {
        const dsl::Group *group = blueprint.groups.find(pending.takeLast());
        if (!group || seen.contains(group->name))
            continue;
        seen.insert(group->name);
        for (const QString &member : group->members) {
            if (const qsizetype box = layout.boxes.indexOf(member); box >= 0)
                boxes.insert(int(box));
            else
                pending.append(member);
        }
    }
    std::vector<int> members;
    for (const int box : std::as_const(boxes)) {
        int container = layout.boxes.at(box).parent;
        while (container >= 0 && !boxes.contains(container))
            container = layout.boxes.at(container).parent;
        if (container < 0)
            members.push_back(box);
    }
    std::ranges::sort(members);
    return members;
}

struct FramePart
{
    int container = -1;
    QRectF rect;
    int rings = 0;
};

} // namespace

QList<GroupFrame> frameGroups(const dsl::Blueprint &blueprint, const Layout &layout)
{
    std::vector<std::pair<QString, std::vector<int>>> groups;
    for (const dsl::Group &group : blueprint.groups)
        groups.emplace_back(group.name, outermostMembers(blueprint, layout, group.name));
    std::ranges::stable_sort(groups, {}, [](const auto &group) { return group.second.size(); });

    QList<GroupFrame> frames;
    // How many outlines each box already has. The next goes outside them.
    std::vector<int> rings(layout.boxes.size());
    for (const auto &[name, members] : groups) {
        const auto isClear = [&, &members = members](int container, const QRectF &area) {
            for (int i = 0; i < layout.boxes.size(); ++i) {
                const Box &box = layout.boxes.at(i);
                if (box.parent == container && box.rect.intersects(area)
                    && !std::ranges::binary_search(members, i))
                    return false;
            }
            return true;
        };
        std::vector<FramePart> parts;
        for (const int member : members) {
            FramePart part{layout.boxes.at(member).parent, layout.boxes.at(member).rect, rings[member]++};
            std::erase_if(parts, [&](const FramePart &other) {
                const QRectF both = part.rect | other.rect;
                if (other.container != part.container
                    || !isClear(part.container, both.adjusted(-12, -12, 12, 12)))
                    return false;
                part = {part.container, both, std::max(part.rings, other.rings)};
                return true;
            });
            parts.push_back(part);
        }
        GroupFrame frame{name};
        for (const FramePart &part : parts) {
            const qreal margin = 8 + 5 * std::min(part.rings, 2);
            const QRectF outline = part.rect.adjusted(-margin, -margin, margin, margin);
            const bool underHeader =
                part.container >= 0
                && outline.top() < layout.boxes.at(part.container).rect.top() + nodeHeight + pitch;
            frame.parts.append(outline);
            frame.tags.append(underHeader ? outline.bottomLeft() + QPointF(12, 3)
                                          : outline.topLeft() + QPointF(12, -3));
        }
        frames.append(frame);
    }
    return frames;
}

} // namespace cyano::layout
