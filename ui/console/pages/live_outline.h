#pragma once

class QWidget;

namespace cyano::ui {

class CanvasView;
class OpenDeployment;

/// The outline of the open deployment's blueprint, with each node's state.
QWidget *makeLiveOutline(OpenDeployment *deployment, CanvasView *canvas);

} // namespace cyano::ui
