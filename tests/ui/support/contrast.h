#pragma once

#include <QColor>

#include <cmath>

namespace cyano::test {

/// What a translucent ink looks like on an opaque paper.
inline QColor over(const QColor &ink, const QColor &paper)
{
    const auto mix = [&](float top, float bottom) { return bottom + (top - bottom) * ink.alphaF(); };
    return QColor::fromRgbF(mix(ink.redF(), paper.redF()), mix(ink.greenF(), paper.greenF()),
                            mix(ink.blueF(), paper.blueF()));
}

/// As WCAG defines it.
inline double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double c) {
            return c <= 0.03928 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace cyano::test
