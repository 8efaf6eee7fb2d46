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
    /// A relationship's place in its list changes as others come and go, so its target is remembered.
    struct Breakpoint
    {
        model::OperationFilter filter;
        QString target;
    };

    explicit DesignBreakpoints(CanvasView *canvas);
    /// The selected node and relationship, or -1 for the node itself.
    std::pair<const dsl::Node *, int> selected() const;
    void setFilters(const OperationFilters &filters);
    void mark();

    CanvasView *m_canvas;
    QList<Breakpoint> m_breakpoints;
};

} // namespace cyano::ui
