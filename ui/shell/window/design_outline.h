#pragma once

#include "ui/common/outline/outline.h"

namespace cyano::ui {

class DesignCanvas;
class Document;

/// The outline of an open blueprint, which shares its selection.
Outline *makeDesignOutline(Document *document, DesignCanvas *canvas);

} // namespace cyano::ui
