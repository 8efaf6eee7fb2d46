#include "tests/ui/support/strokes.h"

#include <QPaintEngine>
#include <QWidget>

namespace cyano::test {

namespace {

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
            strokes.append({item.text(), rect, ink, item.font().pixelSize() * state->transform().m22(),
                            state->transform().map(origin).y()});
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

} // namespace

QList<Stroke> strokesOf(QWidget *widget)
{
    Recorder recorder(widget->size());
    widget->render(&recorder);
    return recorder.strokes;
}

} // namespace cyano::test
