#include "ui/canvas/export.h"

#include "core/base/tr.h"
#include "ui/canvas/canvas_scene.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSaveFile>
#include <QSvgGenerator>

namespace cyano::ui {

namespace {

struct Sheet
{
    CanvasScene &scene;
    QRectF area;
    QString title;

    bool paintOn(QPaintDevice &device, QSizeF size) const
    {
        QPainter painter;
        if (!painter.begin(&device))
            return false;
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.fillRect(QRectF({}, size), theme::color(Role::Canvas));
        scene.render(&painter, QRectF({}, size), area);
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
                       const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto write = suffix == u"svg"   ? writeSvg
                       : suffix == u"png" ? writePng
                       : suffix == u"pdf" ? writePdf
                                          : nullptr;
    if (!write)
        return fail(Tr::tr("Cannot export to %1: the name must end in .svg, .png or .pdf.").arg(path));

    Theme::instance();
    CanvasScene scene;
    scene.setPicture(blueprint, layout);
    const QRectF area =
        (layout->bounds | scene.itemsBoundingRect()).adjusted(-24, -24, 24, 24).toAlignedRect();
    QBuffer drawing;
    drawing.open(QIODevice::WriteOnly);
    if (!write({scene, area, QFileInfo(blueprint->document().file()->path()).fileName()}, drawing))
        return fail(Tr::tr("Cannot export to %1: the picture is too large.").arg(path));

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(drawing.data()) < 0 || !file.commit())
        return fail(Tr::tr("Cannot export to %1: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace cyano::ui
