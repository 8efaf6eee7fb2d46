#include "core/blueprint/layout/occupancy.h"

#include "core/blueprint/layout/metrics.h"

#include <QSet>

#include <map>

namespace cyano::layout {

namespace {

/// Nodes nearer than this leave no room for a wire.
constexpr double clearance = 23;

QRect bucketsOf(const QRectF &rect)
{
    const auto bucket = [](double coordinate) { return int(std::floor(coordinate / 1024)); };
    return {QPoint(bucket(rect.left()), bucket(rect.top())),
            QPoint(bucket(rect.right()), bucket(rect.bottom()))};
}

} // namespace

void Occupancy::add(const QRectF &rect)
{
    const QRect buckets = bucketsOf(rect);
    for (int y = buckets.top(); y <= buckets.bottom(); ++y) {
        for (int x = buckets.left(); x <= buckets.right(); ++x)
            m_buckets[{x, y}].append(rect);
    }
    m_bounds |= rect;
}

std::optional<QRectF> Occupancy::obstacle(const QRectF &rect) const
{
    const QRectF wanted = rect.adjusted(-clearance, -clearance, clearance, clearance);
    const QRect buckets = bucketsOf(wanted);
    for (int y = buckets.top(); y <= buckets.bottom(); ++y) {
        for (int x = buckets.left(); x <= buckets.right(); ++x) {
            const QList<QRectF> taken = m_buckets.value({x, y});
            for (const QRectF &other : taken) {
                if (other.intersects(wanted))
                    return other;
            }
        }
    }
    return {};
}

QPointF Occupancy::nearestFree(const QRectF &rect, Search search, std::optional<QPointF> origin) const
{
    if (!obstacle(rect))
        return rect.topLeft();
    std::multimap<double, QPointF> candidates{{0, rect.topLeft()}};
    QSet<std::pair<int, int>> tried;
    const auto offer = [&](int x, int y) {
        if ((origin && (x < origin->x() || y < origin->y())) || tried.contains({x, y}))
            return;
        tried.insert({x, y});
        candidates.emplace(std::hypot(x - rect.x(), (y - rect.y()) * windowAspect), QPointF(x, y));
    };
    // Right of an obstacle is always on offer, so the candidates never run out.
    for (;;) {
        const QPointF corner = candidates.extract(candidates.begin()).mapped();
        const std::optional<QRectF> other = obstacle(QRectF(corner, rect.size()));
        if (!other)
            return corner;
        offer(snapped(other->right() + columnGap), int(corner.y()));
        offer(int(corner.x()), snapped(other->bottom() + rowGap));
        if (search == Search::AnyWay) {
            offer(snapped(other->left() - columnGap - rect.width()), int(corner.y()));
            offer(int(corner.x()), snapped(other->top() - rowGap - rect.height()));
        }
    }
}

} // namespace cyano::layout
