#include "ui/common/canvas/far_labels.h"

#include "core/blueprint/layout/metrics.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"
#include "ui/common/canvas/screen_painter.h"
#include "ui/common/canvas/small_text.h"

#include <QPainter>

namespace cyano::ui {

namespace {

/// More names than this would be no help, and would slow a frame down.
constexpr size_t mostNames = 240;
constexpr size_t mostCauses = 4;

bool isClear(const QRectF &rect, const std::vector<QRectF> &taken)
{
    return std::ranges::none_of(taken, [&](const QRectF &other) { return other.intersects(rect); });
}

/// The nearest to `node` that is free, or else just under it.
QRectF placeBeside(const QRectF &node, QSizeF size, const QRectF &area, const std::vector<QRectF> &taken)
{
    const auto inArea = [&](qreal x, qreal y) {
        return QRectF(QPointF(std::max(area.left(), std::min(x, area.right() - size.width())),
                              std::max(area.top(), std::min(y, area.bottom() - size.height()))),
                      size);
    };
    const qreal centred = node.center().x() - size.width() / 2;
    const qreal below = node.bottom() + 3;
    // In a crowd there is no room nearby, and a long search would slow every frame down.
    const qreal reach = taken.size() > mostNames ? 60 : area.height();
    for (int step = 0; step * 6 < reach; ++step) {
        for (const qreal y : {below + 6 * step, below - 6 * step}) {
            for (const qreal x : {centred, node.right() + 12, node.left() - 12 - size.width()}) {
                if (const QRectF rect = inArea(x, y); isClear(rect, taken))
                    return rect;
            }
        }
    }
    return inArea(centred, below);
}

} // namespace

std::vector<QRectF> paintOverviewNames(QPainter &painter, const CanvasScene &scene, const QRect &viewport)
{
    const QTransform toView = painter.worldTransform();
    const bool namesSelection = scene.selection().nodes.size() <= 8;
    std::vector<std::pair<const NodeItem *, QRectF>> named;
    for (const NodeItem *item : scene.nodeItems()) {
        const bool isSelected = namesSelection && item->emphasis() == Emphasis::Selected;
        if (!isSelected && (item->look().depth > 0 || item->look().size.width() * toView.m11() < 24))
            continue;
        if (const QRectF rect = toView.mapRect(item->sceneRect()); rect.intersects(viewport))
            named.emplace(isSelected ? named.begin() : named.end(), item, rect);
    }
    if (named.size() > mostNames) {
        std::erase_if(named, [](const auto &entry) {
            return entry.first->look().descendants == 0 && entry.first->emphasis() != Emphasis::Selected;
        });
        named.resize(std::min(named.size(), mostNames));
    }

    painter.setWorldTransform({});
    std::vector<QRectF> taken;
    for (const auto &[item, rect] : named) {
        const bool isSelected = item->emphasis() == Emphasis::Selected;
        const TextStyle style;
        const QString label = item->look().label();
        const qreal room = isSelected ? 240 : rect.width() + layout::columnGap * toView.m11() - 8;
        const QString text = style.elided(
            style.widthOf(label) <= room ? label : label.mid(namespaceLength(label)), room, Qt::ElideMiddle);
        const QRectF chip(rect.topLeft().toPoint(), QSizeF(std::ceil(style.widthOf(text)) + 6, 13));
        if (!isClear(chip, taken))
            continue;
        taken.push_back(chip);
        ScreenPainter screen(painter);
        screen.drawRoundedRect(chip, 3, theme::color(Role::Node),
                               theme::color(isSelected ? Role::Accent : Role::Hairline));
        screen.drawLine({chip.left() + 3, chip.center().y()}, text, style, theme::color(Role::Text));
    }
    painter.setWorldTransform(toView);
    return taken;
}

void paintCauses(QPainter &painter, const CanvasScene &scene, const QRect &viewport,
                 std::vector<QRectF> taken)
{
    const QTransform toView = painter.worldTransform();
    std::vector<NodeItem *> troubled;
    for (NodeItem *item : scene.nodeItems()) {
        if (!item->status().detail.isEmpty() && toView.mapRect(item->sceneRect()).intersects(viewport))
            troubled.push_back(item);
    }
    if (troubled.empty())
        return;
    std::ranges::stable_partition(
        troubled, [](const NodeItem *item) { return item->status().state == RunState::Failed; });
    troubled.resize(std::min(troubled.size(), mostCauses));

    const auto headerOf = [&](const NodeItem *item) {
        QRectF rect = item->geometry().body.translated(item->pos());
        if (item->look().isOpen())
            rect.setHeight(layout::nodeHeight);
        return toView.mapRect(rect);
    };
    for (const NodeItem *item : scene.isOverview() ? troubled : scene.nodeItems()) {
        if (toView.mapRect(item->sceneRect()).intersects(viewport))
            taken.push_back(headerOf(item).adjusted(-4, -4, 4, 2));
    }
    for (const QRectF &label : scene.annotations().labelRects())
        taken.push_back(toView.mapRect(label));

    // The bars at the bottom keep their strip.
    const QRectF area = QRectF(viewport).adjusted(6.5, 4.5, -6.5, -theme::controlHeight - 14.5);
    painter.setWorldTransform({});
    for (const NodeItem *item : troubled) {
        const Role role = glyphOf(item->status().state).role;
        const qreal widest = std::min(area.width(), 380.0);
        // The cause in a fold names its own node.
        const QString lead = item->look().isFold() ? QString() : QString(item->look().label() + ": ");
        const QString text =
            lead
            + causeWithin(item->status().detail.section(u'\n', 0, 0), widest - pillSize(lead).width() + 20);
        const QRectF node = headerOf(item);
        const QRectF rect = placeBeside(node, pillSize(text).boundedTo({widest, 20}), area, taken);
        taken.push_back(rect.adjusted(-2, -2, 2, 2));
        const auto nearest = [](const QRectF &to, QPointF from) {
            return QPointF(std::max(to.left(), std::min(from.x(), to.right())),
                           std::max(to.top(), std::min(from.y(), to.bottom())));
        };
        const QPointF end = nearest(rect.adjusted(10, 0, -10, 0), node.center());
        painter.setPen(QPen(theme::color(role), 1.2));
        painter.drawLine(nearest(node, end), end);
        paintPill(painter, rect, text, role, true);
    }
    painter.setWorldTransform(toView);
}

} // namespace cyano::ui
