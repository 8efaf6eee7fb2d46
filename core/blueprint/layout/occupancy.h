#pragma once

#include <QHash>
#include <QList>
#include <QRectF>

#include <optional>

namespace cyano::layout {

/// The room that siblings have taken so far.
class Occupancy
{
public:
    enum class Search { AnyWay, RightOrDown };

    void add(const QRectF &rect);
    QRectF bounds() const { return m_bounds; }
    /// The corner nearest to the rectangle's own at which it is clear of the rest, and not before `origin`.
    QPointF nearestFree(const QRectF &rect, Search search, std::optional<QPointF> origin = {}) const;

private:
    std::optional<QRectF> obstacle(const QRectF &rect) const;

    QHash<std::pair<int, int>, QList<QRectF>> m_buckets;
    QRectF m_bounds;
};

} // namespace cyano::layout
