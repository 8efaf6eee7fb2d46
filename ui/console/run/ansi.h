#pragma once

#include "ui/common/theme/theme.h"

#include <optional>

namespace cyano::ui {

struct ColoredText
{
    QString text;
    /// The theme's nearest colour, so that it can be read in light and dark.
    std::optional<Role> role;
};

/// Splits a line where its colour changes, and drops every escape sequence.
QList<ColoredText> parseAnsi(const QString &line);
QString stripAnsi(const QString &line);

} // namespace cyano::ui
