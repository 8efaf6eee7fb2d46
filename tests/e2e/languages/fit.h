#pragma once

#include <QSize>
#include <QStringList>

class QWidget;

namespace cyano::test {

/// The smallest screen that everything must fit.
inline constexpr QSize smallScreen(1280, 720);

/// What does not fit: a window that is larger than that screen, and text that is cut off or shortened.
QStringList misfitsOf(QWidget *window);

} // namespace cyano::test
