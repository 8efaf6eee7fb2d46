#include "ui/common/theme/theme.h"

#include "ui/common/theme/advice.h"
#include "ui/common/theme/desktop_scheme.h"
#include "ui/common/theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace cyano::ui {

namespace {

struct Shades
{
    QRgb light;
    QRgb dark;
};

/// In the order of Role.
constexpr std::array<Shades, int(Role::Function) + 1> shades{{
    {0xF6F7F9, 0x11161F}, // Window
    {0xFFFFFF, 0x161C27}, // Panel
    {0xF9FAFC, 0x0D121A}, // Canvas
    {0xFFFFFF, 0x1B2331}, // Node
    {0xF0F3F8, 0x121926}, // Container
    {0xDFE3EA, 0x273042}, // Hairline
    {0xD9DEE7, 0x222B3A}, // GridDot
    {0x6B788C, 0x73819A}, // Edge
    {0x18202E, 0xE6EAF1}, // Text
    {0x586374, 0x96A2B6}, // SecondaryText
    {0x1456A8, 0x6AA9FF}, // Accent
    {0xFFFFFF, 0x0D121A}, // OnAccent
    {0xE7F0FC, 0x18294A}, // SelectedRow
    {0x167243, 0x4CC98A}, // Done
    {0x8A5700, 0xF2B84B}, // Warning
    {0xB62F27, 0xFF7B72}, // Failed
    {0x0A6E79, 0x4CC3D0}, // Network
    {0x7A3FB0, 0xC79BF5}, // Function
}};

Theme *current = nullptr;

QPalette makePalette()
{
    using theme::color;
    QPalette palette(color(Role::Panel), color(Role::Panel));
    const std::initializer_list<std::pair<QPalette::ColorRole, Role>> roles{
        {QPalette::Window, Role::Panel},         {QPalette::Base, Role::Panel},
        {QPalette::AlternateBase, Role::Window}, {QPalette::Button, Role::Panel},
        {QPalette::WindowText, Role::Text},      {QPalette::Text, Role::Text},
        {QPalette::ButtonText, Role::Text},      {QPalette::PlaceholderText, Role::SecondaryText},
        {QPalette::Highlight, Role::Accent},     {QPalette::HighlightedText, Role::OnAccent},
        {QPalette::Link, Role::Accent},          {QPalette::LinkVisited, Role::Accent},
        {QPalette::ToolTipBase, Role::Node},     {QPalette::ToolTipText, Role::Text},
        {QPalette::Light, Role::Panel},          {QPalette::Midlight, Role::Hairline},
        {QPalette::Mid, Role::Hairline},         {QPalette::Dark, Role::Hairline},
        {QPalette::Shadow, Role::Edge},
    };
    for (const auto &[qtRole, role] : roles)
        palette.setColor(qtRole, color(role));
    for (const auto text : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, text, color(Role::Edge));
    return palette;
}

QFont makeFont(const QString &family, QFontDatabase::SystemFont fallback, int pixels,
               QFont::Weight weight = QFont::Normal)
{
    QFont font = QFontDatabase::systemFont(fallback);
    font.setFamilies({family, font.family()});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted advances would change with the canvas's zoom.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

/// In the order of Font.
QList<QFont> makeFonts()
{
    const auto text = [](int pixels, QFont::Weight weight) {
        return makeFont("Inter", QFontDatabase::GeneralFont, pixels, weight);
    };
    const auto mono = [](int pixels) {
        QFont font = makeFont("JetBrains Mono", QFontDatabase::FixedFont, pixels);
        // Its ligatures would turn `->` and `<<` into something other than what was typed.
        font.setStyleStrategy(QFont::PreferNoShaping);
        return font;
    };
    QFont caption = text(11, QFont::DemiBold);
    caption.setCapitalization(QFont::AllUppercase);
    return {text(13, QFont::Normal),
            text(13, QFont::DemiBold),
            text(11, QFont::Normal),
            caption,
            text(15, QFont::DemiBold),
            mono(12),
            mono(11)};
}

} // namespace

Theme *Theme::instance()
{
    if (!current) {
        current = new Theme(qApp);
        connect(current, &QObject::destroyed, [] { current = nullptr; });
        QApplication::setStyle(new Style);
        QApplication::setFont(theme::font(Font::Body));
        QToolTip::setFont(theme::font(Font::Body));
        current->apply();
    }
    return current;
}

Theme::Theme(QObject *parent) : QObject(parent)
{
    const QPalette system = QApplication::palette();
    m_systemIsDark = system.window().color().lightness() < system.windowText().color().lightness();
    connect(new DesktopScheme(this), &DesktopScheme::changed, this, [this](bool dark) {
        m_systemIsDark = dark;
        apply();
    });
}

void Theme::setMode(Mode mode)
{
    m_mode = mode;
    apply();
}

void Theme::apply()
{
    m_dark = m_mode == Mode::Dark || (m_mode == Mode::System && m_systemIsDark);
    const QPalette palette = makePalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
    for (QWidget *widget : QApplication::allWidgets())
        widget->update();
}

QColor theme::color(Role role)
{
    const Shades &pair = shades[size_t(role)];
    return Theme::instance()->isDark() ? pair.dark : pair.light;
}

QColor theme::tint(Role role)
{
    QColor faint = color(role);
    faint.setAlphaF(Theme::instance()->isDark() ? 0.16F : 0.12F);
    return faint;
}

QFont theme::font(Font font)
{
    static const QList<QFont> fonts = makeFonts();
    return fonts[int(font)];
}

QString theme::plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    // Rich text wraps early, which suits only what is long.
    constexpr int longestUnwrapped = 70;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1StringView(text.size() > longestUnwrapped ? "pre-wrap" : "pre"),
             inWindowWords(text).toHtmlEscaped());
}

} // namespace cyano::ui
