#pragma once

#include <QStringList>

class QWidget;

namespace cyano::test {

/// Walks a window's accessibility tree as a screen reader does, and gives each control on show as
/// "Role: name".
QStringList controlsOf(QWidget *window);
/// Those of them that have no name, each with the way to it.
QStringList namelessControlsOf(QWidget *window);

} // namespace cyano::test
