#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

namespace cyano::ui {

/// What a colour is for. Done, Warning and Failed are kept for state.
enum class Role {
    Window,
    Panel,
    Canvas,
    Node,
    Container,
    Hairline,
    GridDot,
    Edge,
    Text,
    SecondaryText,
    Accent,
    OnAccent,
    SelectedRow,
    Done,
    Warning,
    Failed,
    Network,
    /// Functions and security.
    Function,
};

enum class Font {
    Body,
    Strong,
    Small,
    /// Small, strong and in capitals: a section's name.
    Caption,
    Title,
    Mono,
    SmallMono,
};

/// Chooses between light and dark, and dresses every standard control accordingly.
class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };

    /// The first call installs the style, palette and font in the application.
    static Theme *instance();

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool isDark() const { return m_dark; }

signals:
    /// Widgets repaint by themselves; this is for whatever keeps a colour or a pixmap.
    void changed();

private:
    explicit Theme(QObject *parent);
    void apply();

    Mode m_mode = Mode::System;
    bool m_systemIsDark = false;
    bool m_dark = false;
};

namespace theme {

/// Every gap is a multiple of this.
inline constexpr int unit = 4;
inline constexpr int iconSize = 16;
inline constexpr int controlHeight = 28;
inline constexpr int controlRadius = 6;
inline constexpr int nodeHeight = 52;
inline constexpr int nodeRadius = 8;

QColor color(Role role);
/// The role's colour, faint and translucent: what lies behind an icon, a chip or a note in that colour.
QColor tint(Role role);
QFont font(Font font);

/// A tooltip that shows the text as it is, whatever markup it resembles.
QString plainToolTip(const QString &text);

} // namespace theme

} // namespace cyano::ui
