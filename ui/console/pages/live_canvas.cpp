#include "ui/console/pages/live_canvas.h"

#include "core/base/threads.h"
#include "ui/common/canvas/lens_bar.h"
#include "ui/console/pages/live_children.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/operation_filters.h"
#include "ui/console/run/refresher.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/run_statuses.h"
#include "ui/console/terraform/resource_boxes.h"

#include <QMenu>
#include <QPainter>
#include <QResizeEvent>

namespace cyano::ui {

namespace {

constexpr int canvasRefreshMs = 80;

void toggle(QSet<QString> &set, const QString &name)
{
    if (!set.remove(name))
        set.insert(name);
}

/// The node of a fold that most needs attention.
QString pressingNodeIn(const IndexedView &view, const layout::Layout &picture, int fold)
{
    QList<const model::Instance *> instances;
    for (const model::Instance &instance : view.instances) {
        if (picture.indexOf(instance.node) == fold)
            instances.append(&instance);
    }
    const model::Instance *pressing = pressingInstance(view, instances);
    return pressing ? pressing->node : QString();
}

} // namespace

LiveCanvas::LiveCanvas(OpenDeployment *deployment, QWidget *parent)
    : CanvasView(parent),
      m_deployment(deployment),
      m_refresher(new Refresher(this, canvasRefreshMs, [this] { refresh(); }))
{
    connect(offerLens(), &LensBar::changed, this, &LiveCanvas::redraw);
    addCommands();
    m_clock.setSingleShot(true);
    m_clock.setInterval(500);
    connect(&m_clock, &QTimer::timeout, m_refresher, &Refresher::request);
    connect(this, &CanvasView::selectionChanged, this, &LiveCanvas::pickSelection);
    connect(this, &CanvasView::activated, this, [this] {
        action(leadsElsewhere(selection().nodes.value(0)) ? QString("visit") : QString("instances"))
            ->trigger();
    });
    connect(&deployment->relatives(), &Relatives::changed, m_refresher, &Refresher::request);
    connect(deployment, &OpenDeployment::blueprintChanged, this, &LiveCanvas::startAfresh);
    connect(deployment, &OpenDeployment::changed, this, [this] {
        // Only a run under way changes often enough to be worth holding back.
        m_deployment->live().isRunning() ? m_refresher->request() : m_refresher->requestNow();
    });
    connect(deployment, &OpenDeployment::picked, this, [this](const QObject *origin) {
        if (origin != this)
            showPick();
    });
}

void LiveCanvas::addCommands()
{
    addSeparator();
    addCommand("instances", tr("Show or Hide &Instances"), "duplicate", {Qt::Key_I},
               [this] { toggleInstances(m_deployment->pick().node); });
    addCommand("contents", tr("&Collapse or Expand"), "chevron-down", {Qt::Key_C}, [this] {
        const QString box = selection().nodes.value(0);
        if (!lensBar()->toggleFold(box))
            toggleContents(m_children.deployments.contains(box) ? box : m_deployment->pick().node);
    });
    addCommand("visit", tr("G&o to Its Deployment"), "external", {Qt::Key_O}, [this] { visitSelection(); });
    addCommand("explain", tr("&Why Is This Waiting, or Null?"), "question", {Qt::Key_W},
               [this] { m_deployment->selected().explain(m_deployment->selected().pick()); });
    addCommand("source", tr("Show &YAML"), "code", {Qt::Key_Y},
               [this] { emit m_deployment->sourceRequested(); });
}

void LiveCanvas::setNotes(const Notes &notes)
{
    m_notes = notes;
    m_refresher->request();
}

void LiveCanvas::startAfresh()
{
    m_unfolding = {};
    lensBar()->reset();
    setPicture(std::make_shared<dsl::Blueprint>(), std::make_shared<layout::Layout>());
    clearStatuses();
    redraw();
}

QStringList LiveCanvas::instancesToDraw() const
{
    QStringList ids;
    for (const QString &node : m_unfolding.openNodes) {
        for (const model::Instance *instance : m_deployment->view().instancesOf(node))
            ids.append(instance->id);
    }
    if (m_deployment->view().blueprint)
        ids += leavingNodesOf(m_deployment->view());
    return ids + resourceBoxesOf(m_deployment->view()).names();
}

void LiveCanvas::redraw()
{
    const int number = ++m_drawings;
    m_unfolding.lens = lensBar()->lens();
    m_drawnInstances = instancesToDraw();
    m_children = childrenToDraw(*m_deployment, m_unfolding);
    QStringList drawnDeployments;
    for (const QString &box : std::as_const(m_children.opened))
        drawnDeployments.append(m_children.deployments.value(box));
    m_deployment->relatives().setDrawn(drawnDeployments);
    if (!m_deployment->view().blueprint)
        return;
    const bool isFirst = picture().boxes.isEmpty();
    runInBackground(
        this,
        [view = m_deployment->view(), unfolding = m_unfolding, children = m_children,
         previous = isFirst ? nullptr : std::make_shared<layout::Layout>(picture())] {
            return drawDeployment(view, unfolding, children, previous);
        },
        [this, number, isFirst](const LivePicture &drawn) {
            if (number != m_drawings)
                return;
            const QRectF before = picture().bounds;
            const bool wasAllInView = visibleArea().contains(before);
            setPicture(drawn.blueprint, drawn.layout);
            const bool isOutgrown = wasAllInView && !visibleArea().contains(picture().bounds);
            if (isFirst || isOutgrown || (isFitting() && picture().bounds != before))
                fit();
            showNodes();
            showEdges();
            showPick();
        });
}

void LiveCanvas::refresh()
{
    if (!m_deployment->view().blueprint)
        return;
    if (instancesToDraw() != m_drawnInstances
        || childrenToDraw(*m_deployment, m_unfolding).signature != m_children.signature)
        redraw();
    showNodes();
    showEdges();
}

void LiveCanvas::showNodes()
{
    const IndexedView &view = m_deployment->view();
    const model::Debugging &debugging = m_deployment->debugging();
    const qint64 now = m_deployment->now();
    QHash<int, QList<const model::Instance *>> hiddenIn;
    QSet<int> holdsBreakpoint;
    for (const model::Instance &instance : view.instances) {
        if (const int box = picture().hidden.value(instance.node, -1); box >= 0)
            hiddenIn[box].append(&instance);
    }
    for (const model::OperationFilter &filter : debugging.breakpoints)
        holdsBreakpoint.insert(picture().hidden.value(filter.node, -1));
    QSet<std::pair<QString, dsl::RelationshipKey>> wired;
    for (const layout::Wire &wire : picture().wires)
        wired.insert({wire.source, view.keyAt(wire.source, wire.relationship)});
    // A containment has no wire to mark, so its node stands in.
    const auto marks = [&](const OperationFilters &filters, const QString &node) {
        return std::ranges::any_of(filters, [&](const model::OperationFilter &filter) {
            return filter.node == node && !wired.contains({node, filter.relationship});
        });
    };

    const OrderedMap<ResourceBox> resources = resourceBoxesOf(view);
    for (int box = 0; box < picture().boxes.size(); ++box) {
        const QString &name = picture().boxes.at(box).name;
        if (picture().isInner(name)) {
            setNodeStatus(name, innerStatus(picture().boxes.at(box)));
            continue;
        }
        if (const ResourceBox *resource = resources.find(name)) {
            // Only their present state is known.
            setNodeStatus(name, m_deployment->moment() ? RunStatus() : resource->status);
            continue;
        }
        const model::Instance *single = view.node(name) ? nullptr : view.instance(name);
        const QList<const model::Instance *> own = single ? QList{single} : view.instancesOf(name);
        RunStatus status = statusOf(view, own, now);
        if (hiddenIn.contains(box)) {
            const RunStatus within = statusOf(view, own + hiddenIn[box], now);
            status = {within.state, within.text, status.instances, status.instancesDone, within.detail};
            const model::Instance *pressing = pressingInstance(view, own + hiddenIn[box]);
            if (pressing && pressing->node != name && !status.detail.isEmpty())
                status.detail.prepend(pressing->node + QStringLiteral(" · "));
        }
        if (picture().boxes.at(box).isFold())
            status.instances = status.instancesDone = -1;
        if (m_unfolding.openNodes.contains(name) || showsInnerFailure(name))
            status.detail.clear();
        status.hasBreakpoint = marks(debugging.breakpoints, name) || holdsBreakpoint.contains(box);
        for (const model::Instance *instance :
             m_deployment->moment() ? QList<const model::Instance *>() : own) {
            const auto note = m_notes.constFind(instance->id);
            if (note != m_notes.cend() && (status.note.isEmpty() || note->second > status.noteRole))
                std::tie(status.note, status.noteRole) = *note;
        }
        if (!single && !own.isEmpty() && !view.blueprint->nodes.contains(name))
            std::tie(status.note, status.noteRole) =
                std::pair(tr("revision %1").arg(own.first()->revision), Role::Warning);
        if (marks(debugging.failures, name) && status.state != RunState::Failed)
            std::tie(status.note, status.noteRole) = std::pair(tr("fails"), Role::Function);
        if (status.state == RunState::Retrying && !m_deployment->moment() && !m_clock.isActive())
            m_clock.start();
        setNodeStatus(name, status);
    }
    noteHiddenFailure();
}

void LiveCanvas::noteHiddenFailure()
{
    const IndexedView &view = m_deployment->view();
    QString failure;
    for (qsizetype i = 0; !picture().focus.isEmpty() && failure.isEmpty() && i < view.instances.size(); ++i) {
        const model::Instance &instance = view.instances.at(i);
        if (picture().indexOf(instance.node) < 0 && stateOf(view, instance) == RunState::Failed) {
            failure = tr("%1 has failed outside the Focus: %2")
                          .arg(instance.node,
                               statusOf(view, {&instance}, m_deployment->now()).detail.section(u'\n', 0, 0));
        }
    }
    if (std::exchange(m_hiddenFailure, failure) != failure)
        viewport()->update();
}

QString LiveCanvas::notice() const
{
    return m_hiddenFailure;
}

void LiveCanvas::showEdges()
{
    QHash<const OpenDeployment *, QHash<std::pair<QString, int>, RunStatus>> inner;
    const QHash<std::pair<QString, int>, RunStatus> statuses = edgeStatuses(m_deployment->view());
    const model::Debugging &debugging = m_deployment->debugging();
    for (const layout::Wire &wire : picture().wires) {
        if (const auto [owner, source] = ownerOf(wire.source); owner != m_deployment) {
            if (owner && !m_deployment->moment() && !inner.contains(owner))
                inner.insert(owner, edgeStatuses(owner->live()));
            setEdgeStatus({wire.source, wire.relationship},
                          inner.value(owner).value({source, wire.relationship}));
            continue;
        }
        RunStatus status = statuses.value({wire.source, wire.relationship});
        const dsl::RelationshipKey key = m_deployment->view().keyAt(wire.source, wire.relationship);
        status.hasBreakpoint = hasFilterAt(debugging.breakpoints, wire.source, key);
        if (status.text.isEmpty() && hasFilterAt(debugging.failures, wire.source, key))
            status.text = tr("set to fail");
        setEdgeStatus({wire.source, wire.relationship}, status);
    }
}

void LiveCanvas::showPick()
{
    if (const OpenDeployment &selected = m_deployment->selected(); selected.isRelative())
        return setSelection(innerSelection(selected));
    const Pick &pick = m_deployment->pick();
    // A fold stays selected for the node that was picked in its place.
    if (const layout::Box *fold = picture().boxes.find(selection().nodes.value(0));
        fold && fold->isFold() && picture().indexOf(pick.node) == picture().indexOf(fold->name))
        return;
    const bool isWired = std::ranges::any_of(picture().wires, [&](const layout::Wire &wire) {
        return wire.source == pick.node && wire.relationship == pick.relationship;
    });
    if (isWired)
        setSelection({.edges = {{pick.node, pick.relationship}}});
    else if (!pick.node.isEmpty())
        setSelection({.nodes = {picture().boxes.contains(pick.instanceId) ? pick.instanceId : pick.node}});
    else
        setSelection({.groups = pick.group.isEmpty() ? QStringList() : QStringList(pick.group)});
}

void LiveCanvas::pickSelection()
{
    Pick pick{.group = selection().groups.value(0)};
    const QString last = !selection().nodes.isEmpty()   ? selection().nodes.last()
                         : !selection().edges.isEmpty() ? selection().edges.last().source
                                                        : pick.group;
    if (const auto [owner, own] = ownerOf(last); owner != m_deployment) {
        pick = !selection().nodes.isEmpty() ? Pick{.node = own}
               : !selection().edges.isEmpty()
                   ? Pick{.node = own, .relationship = selection().edges.last().index}
                   : Pick{.group = own};
        pick.deploymentId = owner ? owner->id() : QString();
        if (!owner || m_deployment->moment())
            pick = {};
    } else if (!selection().nodes.isEmpty()) {
        const QString name = selection().nodes.last();
        const OrderedMap<ResourceBox> resources = resourceBoxesOf(m_deployment->view());
        if (const layout::Box *box = picture().boxes.find(name); box && box->isFold())
            pick.node = pressingNodeIn(m_deployment->view(), picture(), picture().indexOf(name));
        else if (const ResourceBox *resource = resources.find(name))
            pick = {.instanceId = resource->instanceId, .property = "resources"};
        else
            (m_deployment->view().node(name) ? pick.node : pick.instanceId) = name;
    } else if (!selection().edges.isEmpty()) {
        pick = {.node = selection().edges.last().source, .relationship = selection().edges.last().index};
    }
    m_deployment->select(pick, this);
}

void LiveCanvas::toggleInstances(const QString &node)
{
    if (!m_unfolding.openNodes.contains(node) && m_deployment->view().instancesOf(node).size() < 2)
        return;
    toggle(m_unfolding.openNodes, node);
    redraw();
}

void LiveCanvas::toggleContents(const QString &container)
{
    const layout::Box *box = picture().boxes.find(container);
    if (m_children.deployments.contains(container)) {
        m_unfolding.showsChild.insert(container, !m_children.opened.contains(container));
        return redraw();
    }
    if (!box || box->descendants == 0)
        return;
    if (!m_unfolding.openNodes.remove(container))
        toggle(m_unfolding.toggledContainers, container);
    redraw();
}

void LiveCanvas::doubleClicked(const Hit &hit)
{
    // Opening and closing in quick succession is no wish to leave.
    hit.kind == Hit::Kind::Chevron ? clicked(hit) : CanvasView::doubleClicked(hit);
}

void LiveCanvas::clicked(const Hit &hit)
{
    // The canvas may have had it selected already, for a task or a line that is now no longer meant.
    pickSelection();
    if (hit.kind == Hit::Kind::Count)
        toggleInstances(hit.name);
    else if (hit.kind == Hit::Kind::Chevron)
        toggleContents(hit.name);
    else if (hit.kind == Hit::Kind::EarlyRead)
        action("explain")->trigger();
}

void LiveCanvas::fillMenu(QMenu &menu)
{
    CanvasView::fillMenu(menu);
    if (selection().isEmpty())
        return;
    if (leadsElsewhere(selection().nodes.value(0)))
        menu.addAction(action("visit"));
    if (selection().edges.isEmpty() && !m_deployment->selected().pick().node.isEmpty()) {
        if (m_deployment->view().instancesOf(m_deployment->pick().node).size() > 1)
            menu.addAction(action("instances"));
        if (const layout::Box *box = picture().boxes.find(selection().nodes.value(0));
            box
            && (box->childNodes >= 0 || lensBar()->canToggleFold(box->name)
                || (box->descendants > 0 && box->component.isEmpty())))
            menu.addAction(action("contents"));
        menu.addAction(action("explain"));
    }
    menu.addAction(action("source"));
}

void LiveCanvas::resizeEvent(QResizeEvent *event)
{
    // A failure's banner must not push part of the picture out of view.
    const bool wasAllInView =
        mapToScene(QRect({}, event->oldSize())).boundingRect().contains(picture().bounds);
    CanvasView::resizeEvent(event);
    if (wasAllInView && !visibleArea().contains(picture().bounds))
        fit();
}

void LiveCanvas::paintEvent(QPaintEvent *event)
{
    CanvasView::paintEvent(event);
    if (!m_deployment->view().isRehearsal)
        return;
    QPainter painter(viewport());
    QPen stripes(theme::color(Role::Function), 6, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    stripes.setDashPattern({2, 1.5});
    painter.setPen(stripes);
    painter.setOpacity(0.7);
    painter.drawRect(viewport()->rect());
}

} // namespace cyano::ui
