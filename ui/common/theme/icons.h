#pragma once

#include "ui/common/theme/theme.h"

#include <QIcon>

class QPainter;

// An icon's name is that of its file in resources/icons, less `.svg`.

namespace cyano::ui::theme {

/// Follows the theme, and is drawn afresh for each size and pixel ratio.
QIcon icon(const QString &name, Role role = Role::SecondaryText);

/// Draws vectors, so it stays crisp under any zoom and in SVG and PDF.
void paintIcon(QPainter &painter, const QRectF &rect, const QString &name, const QColor &color);

struct Glyph
{
    QString icon;
    Role role = Role::SecondaryText;
};

/// The icon for a node type, from its hierarchy (the root first). The most derived name that means something
/// decides.
Glyph glyphForType(const QStringList &hierarchy);

/// The icon on its tinted, rounded square, as nodes and panel headings show it.
void paintTile(QPainter &painter, const QRectF &rect, const Glyph &glyph);

} // namespace cyano::ui::theme
