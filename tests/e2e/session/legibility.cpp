#include "tests/e2e/session/legibility.h"

#include "tests/ui/support/contrast.h"

#include <QGuiApplication>
#include <QPaintEngine>
#include <QQuickItem>
#include <QQuickWidget>

#include <map>

namespace cyano::test {

namespace {

struct Stroke
{
    QString text;
    QRectF rect;
    QColor ink;
};

/// Draws nothing, and notes where text would go.
class Recorder : public QPaintDevice, public QPaintEngine
{
public:
    explicit Recorder(QSize size) : QPaintEngine(AllFeatures), m_size(size) {}

    QList<Stroke> strokes;

    QPaintEngine *paintEngine() const override { return const_cast<Recorder *>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint *, int, PolygonDrawMode) override {}

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        const QRectF line(origin.x(), origin.y() - item.ascent(), item.width(),
                          item.ascent() + item.descent());
        const QRectF rect = state->transform().mapRect(line);
        QColor ink = state->pen().color();
        ink.setAlphaF(ink.alphaF() * float(state->opacity()));
        if (systemClip().isEmpty() || systemClip().contains(rect.center().toPoint()))
            strokes.append({item.text(), rect, ink});
    }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        default:
            return 96;
        }
    }

private:
    QSize m_size;
};

void addQuickText(const QQuickItem *item, qreal opacity, QList<Stroke> &strokes)
{
    if (!item->isVisible() || !item->isEnabled())
        return;
    opacity *= item->opacity();
    if (item->inherits("QQuickText")) {
        auto ink = item->property("color").value<QColor>();
        ink.setAlphaF(ink.alphaF() * float(opacity));
        strokes.append({item->property("text").toString(), item->mapRectToScene(item->boundingRect()), ink});
    }
    for (const QQuickItem *child : item->childItems())
        addQuickText(child, opacity, strokes);
}

/// The commonest colour in a line of text, or none if something covers the text.
QColor paperOf(const Stroke &stroke, const QImage &screen)
{
    const qreal ratio = screen.devicePixelRatio();
    const QRect pixels = QTransform::fromScale(ratio, ratio).mapRect(stroke.rect).toRect();
    if (pixels.isEmpty() || !screen.rect().contains(pixels))
        return {};
    std::map<QRgb, int> counts;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x)
            ++counts[screen.pixel(x, y)];
    }
    const QColor paper(
        std::ranges::max_element(counts, {}, [](const auto &count) { return count.second; })->first);
    // Thin strokes never quite reach their ink.
    const bool isSeen = std::ranges::any_of(counts, [&](const auto &count) {
        return contrast(QColor(count.first), over(stroke.ink, paper)) < 1.5;
    });
    return isSeen ? paper : QColor();
}

void measure(const QList<Stroke> &strokes, const QImage &screen, QList<PaintedText> &texts)
{
    const QColor disabled = QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    for (const Stroke &stroke : strokes) {
        if (stroke.text.trimmed().isEmpty() || stroke.ink.rgba() == disabled.rgba())
            continue;
        if (const QColor paper = paperOf(stroke, screen); paper.isValid())
            texts.append({stroke.text, contrast(over(stroke.ink, paper), paper)});
    }
}

} // namespace

QList<PaintedText> paintedTextOf(QWidget *window)
{
    QList<PaintedText> texts;
    const QImage screen = window->grab().toImage();
    Recorder recorder(window->size());
    window->render(&recorder);
    measure(recorder.strokes, screen, texts);
    for (const QQuickWidget *page : window->findChildren<QQuickWidget *>()) {
        if (!page->isVisible() || page->window() != window || !page->rootObject())
            continue;
        // The window's own picture of it may be a frame behind.
        QImage frame = page->grabFramebuffer();
        frame.setDevicePixelRatio(qreal(frame.width()) / page->width());
        QList<Stroke> strokes;
        addQuickText(page->rootObject(), 1, strokes);
        measure(strokes, frame, texts);
    }
    return texts;
}

} // namespace cyano::test
