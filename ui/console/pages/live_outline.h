#pragma once

class QWidget;

namespace cyano::ui {

class CanvasView;
class OpenDeployment;

/// The outline of the open deployment's blueprint, with each node's state.
QWidget *makeLiveOutline(OpenDeployment *deployment, CanvasView *canvas);

/// Opens a search of the open deployment's nodes, inputs, outputs, files and types over its canvas.
void findInDeployment(OpenDeployment *deployment, CanvasView *canvas);

} // namespace cyano::ui
