#pragma once

#include "ui/common/theme/widgets.h"

#include <QProxyStyle>

namespace cyano::ui {

/// Flat controls with hairline borders, in the theme's colours. Fusion supplies behaviour and layout.
/// Sizes are in style_metrics.cpp, and drawing in style_painting.cpp.
class Style : public QProxyStyle
{
    Q_OBJECT

public:
    static constexpr const char *buttonKindProperty = "buttonKind";

    Style();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;

private:
    static ButtonKind kindOf(const QStyleOption *option, const QWidget *widget);
    bool paintPrimitive(PrimitiveElement element, const QStyleOption &option, QPainter &painter,
                        const QWidget *widget) const;
    bool paintControl(ControlElement element, const QStyleOption &option, QPainter &painter,
                      const QWidget *widget) const;
    bool paintComplex(ComplexControl control, const QStyleOptionComplex &option, QPainter &painter,
                      const QWidget *widget) const;
};

} // namespace cyano::ui
