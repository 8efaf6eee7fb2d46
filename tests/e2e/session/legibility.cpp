#include "tests/e2e/session/legibility.h"

#include "tests/ui/support/contrast.h"
#include "tests/ui/support/strokes.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWidget>

#include <map>

namespace cyano::test {

namespace {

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
    measure(strokesOf(window), screen, texts);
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
