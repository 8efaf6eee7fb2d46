#include "ui/common/canvas/canvas_view.h"

#include "ui/common/canvas/accessible_canvas.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_input.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/choices.h"
#include "ui/common/canvas/far_labels.h"
#include "ui/common/canvas/lens_bar.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"
#include "ui/common/canvas/view_gestures.h"

#include <QScrollBar>

namespace cyano::ui {

namespace {

constexpr qreal minZoom = 0.01;
constexpr qreal maxZoom = 3;
constexpr qreal zoomStep = 1.25;
constexpr int inset = 3 * theme::unit;

void paintNotice(QPainter &painter, const QRect &area, const QString &text, bool alone)
{
    if (alone) {
        painter.setFont(theme::font(Font::Body));
        painter.setPen(theme::color(Role::SecondaryText));
        painter.drawText(area.adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
        return;
    }
    QRectF rect({}, pillSize(text).boundedTo(area.size()));
    rect.moveCenter(QPointF(area.center().x(), inset + 10.5));
    paintPill(painter, rect, text, Role::Warning, true);
}

void paintHint(QPainter &painter, const QRect &area, QPoint pointer, const Gesture &gesture)
{
    QRectF rect({}, pillSize(gesture.hint()).boundedTo(area.size() - QSize(8, 0)));
    rect.moveLeft(std::max(4.5, std::min(pointer.x() + 14.5, area.width() - rect.width() - 4)));
    rect.moveTop(pointer.y() + (pointer.y() + 60 < area.height() ? 32.5 : -52.5));
    paintPill(painter, rect, gesture.hint(), gesture.isRefused() ? Role::Failed : Role::Accent, true);
}

} // namespace

CanvasView::CanvasView(QWidget *parent)
    : QGraphicsView(parent), m_scene(new CanvasScene(this)), m_input(std::make_unique<CanvasInput>(*this))
{
    new CanvasAnnouncer(this);
    setAccessibleName(tr("Canvas"));
    setScene(m_scene);
    setSceneRect(-1e6, -1e6, 2e6, 2e6);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    centerOn(0, 0);

    addViewCommands();
    m_minimap = new Minimap(this);
    m_minimap->hide();
    m_zoomBar = new ZoomBar(this);
    connect(this, &CanvasView::viewChanged, this, &CanvasView::placeControls);
}

CanvasView::~CanvasView()
{
    m_input->cancel();
}

void CanvasView::addViewCommands()
{
    const auto zoomBy = [this](qreal factor) {
        zoomTo(zoom() * factor, QRectF(viewport()->rect()).center());
    };
    addCommand("zoomIn", tr("Zoom &In"), "zoom-in", {QKeySequence::ZoomIn, Qt::Key_Plus, Qt::Key_Equal},
               [=] { zoomBy(zoomStep); });
    addCommand("zoomOut", tr("Zoom &Out"), "zoom-out", {QKeySequence::ZoomOut, Qt::Key_Minus},
               [=] { zoomBy(1 / zoomStep); });
    addCommand("actualSize", tr("Actual &Size"), {}, {Qt::CTRL | Qt::Key_0, Qt::Key_0},
               [=, this] { zoomBy(1 / zoom()); });
    addCommand("fit", tr("&Fit to Window"), "fit", {Qt::Key_F}, [this] {
        fit();
        suitWindow();
    });
    QAction *minimap = addCommand("minimap", tr("&Minimap"), "minimap", {}, [this] { placeControls(); });
    minimap->setCheckable(true);
    minimap->setChecked(true);
    addCommand("dataReferences", tr("&Data References"), "function", {Qt::Key_D}, [this] {
        m_scene->annotations().setShowsAllData(action("dataReferences")->isChecked());
    })->setCheckable(true);
    addSeparator();
    addCommand("findNode", tr("&Find Node…"), "search", {QKeySequence::Find, Qt::Key_Slash},
               [this] { findNode(); });
    addCommand("selectAll", tr("Select All Nodes"), {}, {QKeySequence::SelectAll}, [this] {
        QStringList nodes = picture().boxes.names();
        for (const dsl::Node &node : blueprint().nodes) {
            if (const int box = picture().hidden.value(node.name, -1);
                box >= 0 && picture().boxes.at(box).isFold())
                nodes.append(node.name);
        }
        nodes.removeIf([this](const QString &node) {
            return picture().isInner(node) || !blueprint().nodes.contains(node);
        });
        select({nodes});
    });
    addCommand("nextEdge", tr("Select Next Relations&hip"), {}, {Qt::Key_E}, [this] {
        const QString source = selection().nodes.value(0, selection().edges.value(0).source);
        const dsl::Node *node = m_scene->drawn().nodes.find(source);
        const int next = selection().edges.isEmpty() ? 0 : selection().edges.first().index + 1;
        if (node)
            select(next < node->relationships.size() ? Selection{{}, {{source, next}}} : Selection{{source}});
    });
}

LensBar *CanvasView::offerLens()
{
    m_lensBar = new LensBar(this);
    return m_lensBar;
}

QAction *CanvasView::addCommand(const QString &name, const QString &text, const QString &icon,
                                const QList<QKeySequence> &keys, const std::function<void()> &run)
{
    auto *action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, run] {
        m_input->cancel();
        run();
    });
    addAction(action);
    return action;
}

void CanvasView::addSeparator()
{
    addAction(QString())->setSeparator(true);
}

QAction *CanvasView::action(const QString &name) const
{
    return findChild<QAction *>(name, Qt::FindDirectChildrenOnly);
}

void CanvasView::findNode()
{
    const auto show = [this](const QString &node) {
        select({{node}});
        centreOnNode(node);
    };
    auto *picker =
        new Picker(tr("Find a node"), tr("Name or type"), nodeChoices(m_scene->drawn()), show, this);
    picker->showAt({(width() - picker->width()) / 2, inset});
}

void CanvasView::setPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout)
{
    const bool isFirst = picture().boxes.isEmpty();
    const auto outlookOf = [](const layout::Layout &picture) {
        return std::tuple(picture.generation, picture.foldedBy, picture.lens.unfolded, picture.focus,
                          picture.focus.isEmpty() ? 0 : picture.lens.depth);
    };
    const bool isTidied =
        outlookOf(picture()) != outlookOf(*layout) || (m_fitting && picture().lens.room != layout->lens.room);
    // A node that has just been added must not vanish into a fold.
    if (const QString added = selection().nodes.value(0); layout->isPartial() && !isFirst
                                                          && !m_scene->drawn().nodes.contains(added)
                                                          && blueprint->nodes.contains(added))
        m_sought = added;
    const bool showedSelection = visibleArea().intersects(m_scene->selectionBounds());
    m_scene->setPicture(blueprint, layout);
    // As when a key has moved it into a container that is out of view.
    const QRectF selected = m_scene->selectionBounds();
    const bool lostSelection = showedSelection && !selected.isNull() && !visibleArea().intersects(selected);
    const bool outgrown = !visibleArea().contains(layout->bounds);
    if (isTidied || (m_fitting && (isFirst || outgrown))
        || (isFirst && !visibleArea().intersects(layout->bounds)))
        fit();
    else if (m_revealPending || lostSelection)
        revealSelection();
    placeControls();
    emit pictureChanged();
    if (!m_sought.isEmpty() && m_lensBar && layout->lens == m_lensBar->lens())
        centreOnNode(std::exchange(m_sought, {}));
}

const dsl::Blueprint &CanvasView::blueprint() const
{
    return *m_scene->blueprint();
}

const layout::Layout &CanvasView::picture() const
{
    return *m_scene->layout();
}

void CanvasView::setNodeStatus(const QString &node, const RunStatus &status)
{
    m_scene->setNodeStatus(node, status);
}

void CanvasView::setEdgeStatus(const EdgeId &edge, const RunStatus &status)
{
    m_scene->setEdgeStatus(edge, status);
}

void CanvasView::clearStatuses()
{
    m_scene->clearStatuses();
}

const Selection &CanvasView::selection() const
{
    return m_scene->selection();
}

void CanvasView::setSelection(const Selection &selection)
{
    if (selection == this->selection())
        return;
    m_scene->setSelection(selection);
    revealSelection();
}

void CanvasView::select(const Selection &selection)
{
    if (selection == this->selection())
        return;
    m_scene->setSelection(selection);
    m_revealPending = false;
    emit selectionChanged();
}

void CanvasView::revealSelection()
{
    const QRectF bounds = m_scene->selectionBounds();
    m_revealPending = bounds.isNull() && !selection().isEmpty();
    const QRectF view = visibleArea();
    if (bounds.isNull() || view.contains(bounds))
        return;
    const qreal margin = 40 / zoom();
    const QRectF wanted(bounds.topLeft() - QPointF(margin, margin),
                        (bounds.size() + 2 * QSizeF(margin, margin)).boundedTo(view.size()));
    panBy(
        zoom()
        * QPointF(std::max(0.0, view.left() - wanted.left()) + std::min(0.0, view.right() - wanted.right()),
                  std::max(0.0, view.top() - wanted.top()) + std::min(0.0, view.bottom() - wanted.bottom())));
}

void CanvasView::zoomTo(qreal zoom, QPointF anchor)
{
    const QPointF held = viewportTransform().inverted().map(anchor);
    zoom = std::clamp(zoom, minZoom, maxZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    m_scene->setZoom(zoom);
    panBy(anchor - viewportTransform().map(held));
}

QRectF CanvasView::room() const
{
    // The zoom bar keeps a strip at the bottom to itself.
    return QRectF(viewport()->rect()).adjusted(20, 24, -20, -theme::controlHeight - inset - 8);
}

void CanvasView::suitWindow()
{
    if (m_lensBar && m_fitting && isVisible())
        m_lensBar->suit(room().size().toSize());
}

bool CanvasView::openSelectedFold()
{
    const layout::Box *box =
        selection().size() == 1 ? picture().boxes.find(selection().nodes.value(0)) : nullptr;
    return box && box->isFold() && m_lensBar && m_lensBar->toggleFold(box->name);
}

void CanvasView::fit()
{
    const QRectF room = this->room();
    const QRectF bounds = picture().bounds.adjusted(-1, -1, 1, 1);
    zoomTo(std::min({room.width() / bounds.width(), room.height() / bounds.height(), 1.0}), {});
    panBy(room.center() - viewportTransform().map(bounds.center()));
    m_fitting = true;
}

void CanvasView::panBy(QPointF distance)
{
    m_fitting = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                    - qRound(isRightToLeft() ? -distance.x() : distance.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(distance.y()));
    emit viewChanged();
}

void CanvasView::centreOnNode(const QString &node)
{
    if (m_lensBar && m_lensBar->uncover(node)) {
        m_sought = node;
        return;
    }
    const int box = picture().indexOf(node);
    if (box < 0)
        return;
    if (zoom() < 0.6)
        zoomTo(1, {});
    else if (visibleArea().contains(picture().bounds))
        return;
    const QRectF rect = picture().boxes.at(box).rect;
    const QRectF leading(rect.topLeft(), rect.size().boundedTo(visibleArea().size() * 0.9));
    panBy(QRectF(viewport()->rect()).center() - viewportTransform().map(leading.center()));
}

QRectF CanvasView::visibleArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

QRect CanvasView::nodeRect(const QString &node) const
{
    const NodeItem *item = m_scene->node(node);
    return item ? viewportTransform().mapRect(item->sceneRect()).toRect() : QRect();
}

Hit CanvasView::hitAt(QPoint point) const
{
    return m_scene->hitAt(mapToScene(point));
}

std::unique_ptr<Gesture> CanvasView::gestureFor(const Hit &, QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (modifiers & (Qt::ShiftModifier | Qt::ControlModifier))
        return std::make_unique<BandGesture>(*this, start, true);
    return std::make_unique<PanGesture>(*this, start);
}

void CanvasView::clicked(const Hit &) {}

void CanvasView::doubleClicked(const Hit &hit)
{
    if (hit.kind != Hit::Kind::Nothing)
        emit activated();
}

void CanvasView::fillMenu(QMenu &menu)
{
    if (selection().isEmpty())
        menu.addActions({action("findNode"), action("fit"), action("dataReferences"), action("minimap")});
    if (m_lensBar)
        m_lensBar->fillMenu(menu);
}

bool CanvasView::viewportEvent(QEvent *event)
{
    return (m_input && m_input->handlePointer(*event)) || QGraphicsView::viewportEvent(event);
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || selection().isEmpty())
        event->setAccepted(m_input->handleKey(*event));
    else if (!openSelectedFold())
        emit activated();
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(m_input->handleKey(*event));
}

void CanvasView::focusOutEvent(QFocusEvent *event)
{
    m_input->loseFocus();
    QGraphicsView::focusOutEvent(event);
}

void CanvasView::contextMenuEvent(QContextMenuEvent *event)
{
    QPoint point = event->pos();
    if (event->reason() != QContextMenuEvent::Mouse) {
        revealSelection();
        const QRectF bounds = m_scene->selectionBounds();
        point =
            bounds.isNull() ? viewport()->rect().center() : mapFromScene(bounds.topLeft()) + QPoint(24, 24);
    } else if (hitAt(point).kind == Hit::Kind::Nothing) {
        select({});
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    emit menuAboutToShow(menu);
    // The pointer has been over the menu meanwhile, but the command is about where it was opened.
    connect(menu, &QMenu::aboutToHide, this, [this, point] { m_input->setPointer(point); });
    menu->isEmpty() ? menu->deleteLater() : menu->popup(viewport()->mapToGlobal(point));
}

void CanvasView::showEvent(QShowEvent *event)
{
    QGraphicsView::showEvent(event);
    suitWindow();
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
    suitWindow();
    emit viewChanged();
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    emit viewChanged();
}

void CanvasView::placeControls()
{
    m_zoomBar->move(inset, height() - m_zoomBar->height() - inset);
    m_minimap->move(width() - m_minimap->width() - inset, height() - m_minimap->height() - inset);
    if (m_lensBar) {
        // In a narrow view it goes above the zoom bar, and the minimap above it.
        const int left = m_zoomBar->geometry().right() + 2 * theme::unit;
        const bool fitsBeside = left + m_lensBar->width() + inset <= width();
        m_lensBar->move(fitsBeside ? QPoint(left, m_zoomBar->y())
                                   : QPoint(inset, m_zoomBar->y() - m_lensBar->height() - theme::unit));
        if (m_lensBar->geometry().intersects(m_minimap->geometry()))
            m_minimap->move(m_minimap->x(), m_lensBar->y() - m_minimap->height() - theme::unit);
    }
    m_minimap->setVisible(action("minimap")->isChecked() && width() > 420 && height() > 240
                          && !picture().boxes.isEmpty() && !visibleArea().contains(picture().bounds));
}

void CanvasView::paintEvent(QPaintEvent *event)
{
    const bool overview = m_scene->isOverview();
    if (!overview)
        QGraphicsView::paintEvent(event);

    QPainter painter(viewport());
    painter.setRenderHints(renderHints());
    painter.setWorldTransform(viewportTransform());
    std::vector<QRectF> names;
    if (overview) {
        drawBackground(&painter, visibleArea());
        m_scene->paintOverview(painter, visibleArea(), true);
        painter.setPen(QPen(theme::color(Role::Accent), 2 / zoom()));
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const NodeItem *item : m_scene->nodeItems()) {
            if (item->emphasis() == Emphasis::Selected)
                painter.drawRect(item->sceneRect());
        }
        painter.setRenderHints(renderHints());
        names = paintOverviewNames(painter, *m_scene, viewport()->rect());
        const QRectF area = visibleArea();
        for (const NodeItem *item : m_scene->nodeItems()) {
            const Role role = item->overviewRole();
            if (!area.intersects(item->sceneRect()))
                continue;
            if (item->look().outlined) {
                const QPointF corner = viewportTransform().map(item->sceneRect().topRight());
                painter.setWorldTransform({});
                paintMark(painter, QRectF(corner - QPointF(9, 9), markSize({})), item->look().mark, {});
                painter.setWorldTransform(viewportTransform());
            } else if (role == Role::Failed || role == Role::Warning) {
                paintAlarm(painter, item->sceneRect().topRight(), role);
            }
        }
    }
    if (zoom() < detailZoom)
        paintCauses(painter, *m_scene, viewport()->rect(), std::move(names));
    const Gesture *gesture = m_input->gesture();
    if (gesture)
        gesture->paint(painter);

    painter.resetTransform();
    painter.setOpacity(1);
    if (gesture && !gesture->hint().isEmpty() && m_input->pointer())
        paintHint(painter, viewport()->rect(), *m_input->pointer(), *gesture);
    if (const QString text = notice(); !text.isEmpty() && !gesture)
        paintNotice(painter, viewport()->rect(), text, picture().boxes.isEmpty());
}

void CanvasView::drawBackground(QPainter *painter, const QRectF &area)
{
    const QTransform toDevice = painter->worldTransform();
    const QRect pixels = toDevice.mapRect(area).toAlignedRect();
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(pixels, theme::color(Role::Canvas));
    qreal spacing = 24 * zoom();
    while (spacing < 18)
        spacing *= 2;
    const QColor dot = theme::color(Role::GridDot);
    const auto first = [spacing](qreal origin, int from) {
        return origin + std::floor((from - origin) / spacing) * spacing;
    };
    const QPointF start(first(toDevice.dx(), pixels.left()), first(toDevice.dy(), pixels.top()));
    for (int row = 0; row <= pixels.height() / spacing + 1; ++row) {
        for (int column = 0; column <= pixels.width() / spacing + 1; ++column)
            painter->fillRect(QRect((start + QPointF(column, row) * spacing).toPoint(), QSize(2, 2)), dot);
    }
    painter->restore();
}

} // namespace cyano::ui
