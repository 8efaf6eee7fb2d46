#pragma once

#include "ui/console/run/operation_filters.h"

#include <QObject>

namespace cyano::ui {

class CanvasView;

/// The breakpoints set on a designer's canvas, ready for the first run. The canvas owns it.
class DesignBreakpoints : public QObject
{
    Q_OBJECT

public:
    /// Made when it is first asked for.
    static DesignBreakpoints *of(CanvasView *canvas);

    /// Less those whose node or relationship is gone.
    OperationFilters filters() const;

private:
    explicit DesignBreakpoints(CanvasView *canvas);
    /// The selected node and relationship, or the null key for the node itself.
    std::pair<const dsl::Node *, dsl::RelationshipKey> selected() const;
    void setFilters(const OperationFilters &filters);
    void mark();

    CanvasView *m_canvas;
    OperationFilters m_breakpoints;
};

} // namespace cyano::ui
