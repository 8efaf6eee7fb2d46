#include "ui/common/canvas/view_controls.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"

namespace cyano::ui {

Card::Card(QWidget *parent, Role border) : QWidget(parent), m_border(border)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::ArrowCursor);
}

QToolButton *Card::addButton(QAction *action, const QString &icon, const QString &text)
{
    auto *button = new QToolButton(this);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setText(text);
    if (!icon.isEmpty())
        button->setIcon(theme::icon(icon));
    button->setIconSize({12, 12});
    button->setFixedHeight(theme::controlHeight - theme::unit);
    button->setAccessibleName(action->iconText());
    button->setToolTip(
        tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    layout()->addWidget(button);
    return button;
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(m_border));
    painter.setBrush(theme::color(Role::Panel));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::controlRadius,
                            theme::controlRadius);
}

ZoomBar::ZoomBar(CanvasView *view) : Card(view)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    const auto add = [&](const QString &command, const QString &icon, const QString &text) {
        return addButton(view->action(command), icon, text);
    };
    add("zoomOut", "minus", {});
    QToolButton *percent = add("actualSize", {}, tr("%1%").arg(100));
    percent->setFixedWidth(percent->sizeHint().width());
    add("zoomIn", "add", {});
    add("fit", {}, tr("Fit"));
    connect(view, &CanvasView::viewChanged, percent,
            [=] { percent->setText(tr("%1%").arg(qRound(view->zoom() * 100))); });
    adjustSize();
}

Minimap::Minimap(CanvasView *view) : Card(view), m_view(view)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setFixedSize(168, 108);
    // A run changes states far more often than is worth showing here.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(200);
    connect(&m_redraw, &QTimer::timeout, this, &Minimap::redraw);
    connect(&view->canvasScene(), &CanvasScene::statusChanged, this, [this] {
        if (!m_redraw.isActive())
            m_redraw.start();
    });
    connect(view, &CanvasView::pictureChanged, this, &Minimap::redraw);
    connect(Theme::instance(), &Theme::changed, this, &Minimap::redraw);
    connect(view, &CanvasView::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::redraw()
{
    m_picture = {};
    update();
}

QTransform Minimap::fromScene() const
{
    const QRectF bounds = m_view->picture().bounds.adjusted(-1, -1, 1, 1);
    const qreal scale = std::min({(width() - 16) / bounds.width(), (height() - 16) / bounds.height(), 0.2});
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

void Minimap::paintEvent(QPaintEvent *event)
{
    Card::paintEvent(event);
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setWorldTransform(fromScene());
        m_view->canvasScene().paintOverview(painter, m_view->picture().bounds, false);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(Role::Accent));
    painter.setBrush(theme::tint(Role::Accent));
    const QRectF inView =
        fromScene().mapRect(m_view->visibleArea()) & QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5);
    if (!inView.isEmpty())
        painter.drawRoundedRect(inView, 3, 3);
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton) {
        m_view->holdStill();
        m_view->centerOn(fromScene().inverted().map(event->position()));
    }
}

} // namespace cyano::ui
