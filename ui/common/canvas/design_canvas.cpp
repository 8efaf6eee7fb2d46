#include "ui/common/canvas/design_canvas.h"

#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_input.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/commands.h"
#include "ui/common/canvas/drop_gesture.h"
#include "ui/common/canvas/lens_bar.h"
#include "ui/common/canvas/move_gesture.h"
#include "ui/common/canvas/prompts.h"
#include "ui/common/canvas/view_gestures.h"
#include "ui/common/canvas/wire_gesture.h"

namespace cyano::ui {

namespace {

/// The selected nodes, and those of the selected groups at any depth.
QStringList nodesOf(const dsl::Blueprint &blueprint, const Selection &selection)
{
    QStringList names = selection.nodes + selection.groups;
    for (qsizetype i = selection.nodes.size(); i < names.size(); ++i) {
        if (const dsl::Group *group = blueprint.groups.find(names.at(i))) {
            names += group->members;
            names.removeDuplicates();
        }
    }
    names.removeIf([&](const QString &name) { return !blueprint.nodes.contains(name); });
    return names;
}

} // namespace

DesignCanvas::DesignCanvas(Document *document, QWidget *parent)
    : CanvasView(parent),
      m_document(document),
      m_catalog(new TypeCatalog(document, this)),
      m_commands(
          std::make_unique<CanvasCommands>(document, this, [this] { canvasScene().endDisplacement(); })),
      m_prompts(std::make_unique<CanvasPrompts>(*this, *m_commands))
{
    canvasScene().setDesigning(true);
    connect(offerLens(), &LensBar::changed, this, [this] { m_document->setLens(lensBar()->lens()); });
    addNodeCommands();
    addEdgeCommands();
    addArrangeCommands();
    addGroupCommands();
    addComponentCommands();
    setAcceptDrops(true);

    connect(document, &Document::snapshotChanged, this, &DesignCanvas::showSnapshot);
    connect(document, &Document::selectionChanged, this, [this] {
        setSelection(m_document->selection());
        updateCommands();
    });
    connect(this, &CanvasView::selectionChanged, this, [this] { m_document->select(selection(), this); });
    connect(this, &CanvasView::activated, this, &DesignCanvas::showInSource);
    setSelection(document->selection());
    showSnapshot();
}

DesignCanvas::~DesignCanvas()
{
    input().cancel();
}

QStringList DesignCanvas::selectedNodes() const
{
    return nodesOf(blueprint(), selection());
}

void DesignCanvas::showSnapshot()
{
    const layout::LayoutPtr before = canvasScene().layout();
    setPicture(m_document->blueprint(), m_document->layout());
    // A selected fold that is gone hands the selection to its first node.
    if (const QString name = selection().nodes.value(0);
        before->folds.contains(name) && picture().indexOf(name) < 0) {
        const auto first = std::ranges::find_if(blueprint().nodes, [&](const dsl::Node &node) {
            return before->indexOf(node.name) == before->indexOf(name);
        });
        select(first == blueprint().nodes.end() ? Selection() : Selection{{first->name}});
    }
    canvasScene().endDisplacement();
    updateCommands();
    viewport()->update();
}

QString DesignCanvas::notice() const
{
    if (m_document->isBroken()) {
        return picture().boxes.isEmpty() ? tr("The YAML has a syntax error, so there is nothing to draw yet.")
                                         : tr("The YAML has a syntax error. This is the last good picture.");
    }
    const bool isEmpty = picture().boxes.isEmpty() && m_document->isCurrent();
    return isEmpty ? tr("Drag a type here from the palette, or double-click to search for one.") : QString();
}

void DesignCanvas::showInSource()
{
    const Selection &selected = selection();
    const QString name = selected.nodes.value(0, selected.edges.value(0).source);
    const dsl::Node *node = blueprint().nodes.find(name);
    if (picture().isInner(name))
        m_document->goToChild(name);
    else if (node && !selected.nodes.isEmpty())
        m_document->reveal(node->nameRange);
    else if (node && selected.edges.first().index < node->relationships.size())
        m_document->reveal(node->relationships.at(selected.edges.first().index).definition.range());
    else if (const dsl::Group *group = blueprint().groups.find(selected.groups.value(0)))
        m_document->reveal(group->range);
}

std::optional<QPointF> DesignCanvas::pointedPlace() const
{
    const std::optional<QPoint> pointer = input().pointer();
    return pointer && viewport()->rect().contains(*pointer) ? std::optional(mapToScene(*pointer))
                                                            : std::nullopt;
}

void DesignCanvas::addNode(const QString &type)
{
    if (const TypeEntry *entry = m_catalog->find(type))
        m_commands->addNode(*entry, {});
}

void DesignCanvas::addWith(const NodeAdder &adder, const QString &title)
{
    m_commands->addWith(adder, title, {});
}

void DesignCanvas::dragType(const TypeEntry &type, QPoint globalPoint, const NodeAdder &adder)
{
    const QPoint point = viewport()->mapFromGlobal(globalPoint);
    if (!isVisible() || !viewport()->rect().contains(point)) {
        cancelDrag();
        return;
    }
    if (!input().gesture())
        input().begin(std::make_unique<DropGesture>(canvasScene(), *m_commands, type, adder));
    input().moveTo(point, QGuiApplication::keyboardModifiers());
}

void DesignCanvas::dropType()
{
    if (!input().gesture())
        return;
    holdStill();
    input().finish();
    setFocus(Qt::MouseFocusReason);
}

void DesignCanvas::cancelDrag()
{
    input().cancel();
}

std::unique_ptr<Gesture> DesignCanvas::gestureFor(const Hit &hit, QPointF start,
                                                  Qt::KeyboardModifiers modifiers)
{
    if (modifiers & (Qt::ShiftModifier | Qt::ControlModifier))
        return CanvasView::gestureFor(hit, start, modifiers);
    if (hit.kind == Hit::Kind::Nothing || (hit.isEdge() && zoom() < handleZoom))
        return std::make_unique<BandGesture>(*this, start, false);
    if (const layout::Box *box = hit.isNode() ? picture().boxes.find(hit.name) : nullptr;
        box && box->isFold())
        return CanvasView::gestureFor(hit, start, modifiers);
    if (hit.kind == Hit::Kind::Handle)
        return std::make_unique<WireGesture>(*this, *m_commands, *m_prompts, hit.name);
    // A child's picture is arranged in its own file, so here it moves with its Component.
    if (QString held = hit.isEdge() ? hit.edge.source : hit.name; picture().isInner(held)) {
        while (picture().isInner(held))
            held = picture().boxes.find(held)->component;
        select({{held}});
        return std::make_unique<MoveGesture>(canvasScene(), *m_commands, QStringList{held}, held, start);
    }
    if (hit.isEdge())
        return std::make_unique<WireGesture>(*this, *m_commands, *m_prompts, hit.edge.source, hit.edge);
    return std::make_unique<MoveGesture>(canvasScene(), *m_commands, nodesOf(blueprint(), selection()),
                                         hit.isNode() ? hit.name : QString(), start);
}

void DesignCanvas::clicked(const Hit &hit)
{
    if (hit.kind == Hit::Kind::Chevron)
        m_commands->toggleCollapsed({hit.name});
    else if (hit.kind == Hit::Kind::ImportMark
             || (hit.kind == Hit::Kind::Badge && picture().isInner(hit.name)))
        showInSource();
    else if (hit.kind == Hit::Kind::Badge)
        m_document->reveal(firstProblemOf(blueprint(), picture(), hit.name));
}

void DesignCanvas::doubleClicked(const Hit &hit)
{
    const NodeItem *node = hit.kind == Hit::Kind::Node ? canvasScene().node(hit.name) : nullptr;
    if (hit.kind == Hit::Kind::Nothing)
        action("quickAdd")->trigger();
    else if (node && (node->look().childNodes >= 0 || picture().isInner(hit.name)))
        m_document->goToChild(hit.name);
    else if (hit.isEdge() && !picture().isInner(hit.edge.source))
        m_prompts->retype();
    else if (hit.isEdge() || (node && node->look().isReadOnly))
        showInSource();
    else if (node || hit.kind == Hit::Kind::Group)
        action("rename")->trigger();
}

void DesignCanvas::keyPressEvent(QKeyEvent *event)
{
    const QPoint direction = directionOf(event->key());
    const QStringList nodes = nodesOf(blueprint(), selection());
    if (direction.isNull() || !(event->modifiers() & Qt::ShiftModifier) || nodes.isEmpty()) {
        CanvasView::keyPressEvent(event);
        return;
    }
    holdStill();
    m_commands->place(placementsAfterNudge(picture(), m_document->arrangement(), nodes, direction), {},
                      "nudge " + nodes.join(u' '));
}

} // namespace cyano::ui
