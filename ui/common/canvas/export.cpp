#include "ui/common/canvas/export.h"

#include "core/base/tr.h"
#include "ui/common/canvas/items.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace cyano::ui {

namespace {

using Items = std::vector<std::unique_ptr<CanvasItem>>;

/// From the lowest up. They are in no scene, since a scene belongs to the GUI thread.
Items itemsOf(const dsl::Blueprint &blueprint, const layout::Layout &layout, const ChangeMarks &marks)
{
    Looks looks = looksOf(blueprint, layout, false, marks);
    Items items;
    for (int i = 0; i < layout.boxes.size(); ++i) {
        auto node = std::make_unique<NodeItem>();
        node->setLook(std::move(looks.nodes[i]));
        node->setPos(layout.boxes.at(i).rect.topLeft());
        items.push_back(std::move(node));
    }
    for (WireLook &look : looks.wires) {
        auto wire = std::make_unique<WireItem>(EdgeId());
        wire->setLook(std::move(look));
        wire->updateVisibility();
        if (wire->isVisible())
            items.push_back(std::move(wire));
    }
    QList<QRectF> tags;
    for (GroupLook &look : looks.groups) {
        auto group = std::make_unique<GroupItem>();
        group->setLook(std::move(look));
        group->placeTags(tags);
        items.push_back(std::move(group));
    }
    std::ranges::stable_sort(items, {}, [](const auto &item) { return item->zValue(); });
    return items;
}

constexpr qreal legendLine = 20;
constexpr qreal legendGap = 8;

QString countedMark(ChangeMark mark, int count)
{
    return QString::number(count) + u' ' + wordFor(mark);
}

QSizeF sizeOf(const Legend &legend)
{
    const QMap<ChangeMark, int> counts = legend.marks.counts();
    qreal width = 0;
    for (auto it = counts.cbegin(); it != counts.cend(); ++it)
        width += markSize(countedMark(it.key(), *it)).width() + legendGap;
    width = std::max(width, QFontMetricsF(theme::font(Font::Strong)).horizontalAdvance(legend.title));
    for (const QString &note : legend.notes)
        width = std::max(width, QFontMetricsF(theme::font(Font::Small)).horizontalAdvance(note));
    return {width, legendLine * qreal(legend.notes.size() + (counts.isEmpty() ? 1 : 2)) + 2 * legendGap};
}

/// From the origin down.
void paintLegend(QPainter &painter, const Legend &legend, qreal width)
{
    painter.setPen(theme::color(Role::Hairline));
    painter.drawLine(QPointF(0, 0.5), QPointF(width, 0.5));
    painter.setFont(theme::font(Font::Strong));
    painter.setPen(theme::color(Role::Text));
    qreal baseline = legendLine + legendGap / 2;
    painter.drawText(QPointF(0, baseline), legend.title);
    const QMap<ChangeMark, int> counts = legend.marks.counts();
    QRectF rect(0.5, baseline + legendGap + 2.5, 0, 0);
    for (auto it = counts.cbegin(); it != counts.cend(); ++it) {
        const QString words = countedMark(it.key(), *it);
        rect.setSize(markSize(words));
        paintMark(painter, rect, it.key(), words);
        rect.moveLeft(rect.right() + legendGap);
    }
    baseline += counts.isEmpty() ? 0 : legendLine + legendGap;
    painter.setFont(theme::font(Font::Small));
    painter.setPen(theme::color(Role::SecondaryText));
    for (const QString &note : legend.notes) {
        baseline += legendLine;
        painter.drawText(QPointF(0, baseline), note);
    }
}

struct Sheet
{
    const Items &items;
    QRectF area;
    QString title;
    const Legend &legend;
    QRectF legendRect;

    bool paintOn(QPaintDevice &device, QSizeF size) const
    {
        QPainter painter;
        if (!painter.begin(&device))
            return false;
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.fillRect(QRectF({}, size), theme::color(Role::Canvas));
        const qreal scale = std::min(size.width() / area.width(), size.height() / area.height());
        painter.scale(scale, scale);
        for (const auto &item : items) {
            painter.save();
            painter.translate(item->pos() - area.topLeft());
            item->paint(&painter, nullptr, nullptr);
            painter.restore();
        }
        if (!legendRect.isNull()) {
            painter.translate(legendRect.topLeft() - area.topLeft());
            paintLegend(painter, legend, legendRect.width());
        }
        return painter.end();
    }

    /// The size at which it is no larger than a format or its readers allow.
    QSize sizeWithin(qreal scale, qreal longestSide) const
    {
        const qreal fitting = longestSide / std::max(area.width(), area.height());
        return (area.size() * std::min(scale, fitting)).toSize().expandedTo({1, 1});
    }
};

bool writeSvg(const Sheet &sheet, QIODevice &out)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    // Qt copies these into the file as they are.
    svg.setTitle(sheet.title.toHtmlEscaped());
    svg.setDescription(Tr::tr("A blueprint's topology, drawn by Cyanotype").toHtmlEscaped());
    svg.setResolution(96);
    svg.setSize(sheet.area.size().toSize());
    svg.setViewBox(QRectF({}, sheet.area.size()));
    return sheet.paintOn(svg, sheet.area.size());
}

bool writePng(const Sheet &sheet, QIODevice &out)
{
    QImage image(sheet.sizeWithin(2, 8192), QImage::Format_RGB32);
    return sheet.paintOn(image, image.size()) && image.save(&out, "PNG");
}

bool writePdf(const Sheet &sheet, QIODevice &out)
{
    const QSize size = sheet.sizeWithin(1, 14'400);
    QPdfWriter pdf(&out);
    pdf.setTitle(sheet.title);
    pdf.setCreator("Cyanotype");
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(size, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    return sheet.paintOn(pdf, size);
}

} // namespace

Result<> exportPicture(const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout,
                       const QString &path, const Legend &legend)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto write = suffix == u"svg"   ? writeSvg
                       : suffix == u"png" ? writePng
                       : suffix == u"pdf" ? writePdf
                                          : nullptr;
    if (!write)
        return fail(Tr::tr("Cannot export to %1: the name must end in .svg, .png or .pdf.").arg(path));

    const Items items = itemsOf(*blueprint, *layout, legend.marks);
    QRectF bounds = layout->bounds;
    for (const auto &item : items)
        bounds |= item->sceneBoundingRect();
    QRectF legendRect;
    if (!legend.title.isEmpty()) {
        legendRect = QRectF(bounds.toAlignedRect().bottomLeft() + QPoint(0, 16),
                            sizeOf(legend).expandedTo({bounds.width(), 0}));
        bounds |= legendRect;
    }
    const QRectF area = bounds.adjusted(-24, -24, 24, 24).toAlignedRect();
    QBuffer drawing;
    drawing.open(QIODevice::WriteOnly);
    if (!write({items, area, QFileInfo(blueprint->document().file()->path()).fileName(), legend, legendRect},
               drawing))
        return fail(Tr::tr("Cannot export to %1: the picture is too large.").arg(path));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(drawing.data()) < 0 || !file.commit())
        return fail(Tr::tr("Cannot export to %1: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace cyano::ui
