#pragma once

#include "ui/common/canvas/hit.h"
#include "ui/common/canvas/node_geometry.h"

#include <QGraphicsItem>

namespace cyano::ui {

enum class Emphasis { None, Related, Selected };

class CanvasItem : public QGraphicsItem
{
public:
    Emphasis emphasis() const { return m_emphasis; }
    void setEmphasis(Emphasis emphasis);
    const RunStatus &status() const { return m_status; }
    void setStatus(const RunStatus &status);
    /// Raises it above all that is not being dragged.
    void setLifted(bool lifted);

    /// `reach` is how near counts as on.
    virtual Hit hitAt(QPointF scenePoint, qreal reach) const = 0;
    virtual QString description() const = 0;

protected:
    virtual qreal restingHeight() const = 0;
    void restack();
    /// Fades it while it is dragged, or cannot take what is.
    void applyFade(QPainter &painter) const;
    bool isDimmed() const;
    /// That of its view, or 1 in an export.
    qreal zoom() const;

private:
    Emphasis m_emphasis = Emphasis::None;
    RunStatus m_status;
    bool m_lifted = false;
};

class NodeItem : public CanvasItem
{
public:
    const NodeLook &look() const { return m_look; }
    void setLook(NodeLook look);
    QRectF sceneRect() const { return {pos(), m_look.size}; }
    /// As it is painted at the present zoom.
    NodeGeometry geometry() const { return {m_look, status(), zoom()}; }
    /// Its colour when it is drawn too small for words.
    Role overviewRole() const;

    Hit hitAt(QPointF scenePoint, qreal reach) const override;
    QString description() const override;
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    qreal restingHeight() const override;

    NodeLook m_look;
};

class WireItem : public CanvasItem
{
public:
    explicit WireItem(EdgeId id) : m_id(std::move(id)) {}

    const EdgeId &id() const { return m_id; }
    const WireLook &look() const { return m_look; }
    void setLook(WireLook look);
    Role role() const;
    /// Hides an implied relationship, unless it or one of its nodes is selected, or it has something to say.
    void updateVisibility();

    Hit hitAt(QPointF scenePoint, qreal reach) const override;
    QString description() const override;
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    qreal restingHeight() const override;

    EdgeId m_id;
    WireLook m_look;
    QRectF m_bounds;
};

class GroupItem : public CanvasItem
{
public:
    void setLook(GroupLook look);
    /// The name tag of each part.
    const QList<QRectF> &tags() const { return m_tags; }
    /// Moves its tags along until they are clear of these, and adds them.
    void placeTags(QList<QRectF> &taken);

    Hit hitAt(QPointF scenePoint, qreal reach) const override;
    QString description() const override;
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    qreal restingHeight() const override;
    /// Less its namespace, if the tag would be wider than this.
    QString titleWithin(qreal width) const;

    GroupLook m_look;
    QList<QRectF> m_tags;
    QRectF m_bounds;
};

} // namespace cyano::ui
