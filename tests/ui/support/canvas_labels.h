#pragma once

#include <QStringList>

// What a canvas really paints, judged from the text that reaches the paint engine.

namespace cyano::ui {
class CanvasView;
}

namespace cyano::test {

QStringList paintedWordsOf(ui::CanvasView *view);

/// Each text that is under 9 px, or that overlaps another.
QStringList labelFaultsOf(ui::CanvasView *view);

/// The outermost nodes and folds on which their name is not painted. A name may lack its namespace, and with
/// `mayBeCut` its middle, as long as eight characters are left.
QStringList unnamedBoxesOf(ui::CanvasView *view, bool mayBeCut = true);

} // namespace cyano::test
