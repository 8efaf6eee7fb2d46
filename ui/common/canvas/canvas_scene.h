#pragma once

#include "ui/common/canvas/items.h"

#include <QGraphicsScene>

namespace cyano::ui {

class Annotations;

/// The items of one picture. A new picture changes only the items that differ.
class CanvasScene : public QGraphicsScene
{
    Q_OBJECT

public:
    explicit CanvasScene(QObject *parent = nullptr);

    /// A design shows problems, offers handles and dims what the selection has nothing to do with.
    void setDesigning(bool designing) { m_designing = designing; }
    bool isDesigning() const { return m_designing; }

    void setPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout);
    const dsl::BlueprintPtr &blueprint() const { return m_blueprint; }
    /// With the nodes of the opened children.
    const dsl::Blueprint &drawn() const { return m_layout->drawn(*m_blueprint); }
    const layout::LayoutPtr &layout() const { return m_layout; }
    Annotations &annotations() const { return *m_annotations; }

    /// That of its view. Labels and hits depend on it.
    qreal zoom() const { return m_zoom; }
    void setZoom(qreal zoom);
    /// Whether nodes are too small to hold a word, and are drawn as plain boxes.
    bool isOverview() const { return m_zoom < (m_nodeItems.size() > 150 ? 0.29 : 0.19); }
    QList<QRectF> groupTags() const;

    /// Each is null for what is not drawn.
    NodeItem *node(const QString &name) const { return m_nodes.value(name); }
    WireItem *wire(const EdgeId &edge) const { return m_wires.value({edge.source, edge.index}); }
    GroupItem *group(const QString &name) const { return m_groups.value(name); }
    /// In the order of the layout's boxes and wires.
    const std::vector<NodeItem *> &nodeItems() const { return m_nodeItems; }
    const std::vector<WireItem *> &wireItems() const { return m_wireItems; }

    void setNodeStatus(const QString &name, const RunStatus &status);
    void setEdgeStatus(const EdgeId &edge, const RunStatus &status);
    void clearStatuses();

    /// They outlast changes of picture.
    void setMarks(const ChangeMarks &marks);
    const ChangeMarks &marks() const { return m_marks; }

    const Selection &selection() const { return m_selection; }
    void setSelection(const Selection &selection);
    QRectF selectionBounds() const;
    const Hit &hover() const { return m_hover; }
    void setHover(const Hit &hover);
    /// Fades all but these nodes, until it is called with nothing.
    void setCandidates(std::optional<QStringList> nodes);
    bool hasCandidates() const { return m_candidates.has_value(); }
    /// Whether the selection has wires, so that what they do not reach should step back.
    bool dimsUnrelated() const { return m_dimsUnrelated; }

    /// Shows nodes, with their contents and wires, away from their places until the next picture.
    void displace(const QStringList &nodes, QPointF distance);
    void endDisplacement();
    /// Whether a drag is under way, so that handles and labels would be in the way.
    bool isBusy() const { return m_displaced || m_candidates; }

    Hit hitAt(QPointF point) const;
    const CanvasItem *itemFor(const Hit &hit) const;
    /// The innermost node at a point that is neither one of these nor in one of them, nor a child's.
    /// A fold is no node.
    QString nodeAt(QPointF point, const QStringList &except = {}) const;

    void paintOverview(QPainter &painter, const QRectF &area, bool withWires) const;

signals:
    /// A node's colour in an overview has changed.
    void statusChanged();

protected:
    void drawForeground(QPainter *painter, const QRectF &area) override;

private:
    using EdgeKey = std::pair<QString, int>;

    void updateItems();
    /// For a picture whose boxes and wires are those of the last.
    void updateLooks();
    void placeTags();
    void updateEmphasis();

    dsl::BlueprintPtr m_blueprint;
    layout::LayoutPtr m_layout;
    Annotations *m_annotations;
    QHash<QString, NodeItem *> m_nodes;
    QHash<EdgeKey, WireItem *> m_wires;
    QHash<QString, GroupItem *> m_groups;
    std::vector<NodeItem *> m_nodeItems;
    std::vector<WireItem *> m_wireItems;
    QHash<QString, RunStatus> m_nodeStatuses;
    QHash<EdgeKey, RunStatus> m_edgeStatuses;
    ChangeMarks m_marks;
    Selection m_selection;
    Hit m_hover;
    std::optional<QStringList> m_candidates;
    qreal m_zoom = 1;
    bool m_dimsUnrelated = false;
    bool m_designing = false;
    bool m_displaced = false;
};

/// For each box, whether it is one of these nodes or lies in one.
std::vector<bool> withinAny(const layout::Layout &layout, const QStringList &nodes);

} // namespace cyano::ui
