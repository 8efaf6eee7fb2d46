#pragma once

#include "ui/common/canvas/data_links.h"
#include "ui/common/theme/theme.h"

#include <QFutureWatcher>

class QPainter;

namespace cyano::ui {

class CanvasScene;

/// Below this zoom, handles would cover their node.
inline constexpr qreal handleZoom = 0.3;

/// What is drawn over a scene's items: data references, the labels of edges that matter now, and handles.
class Annotations : public QObject
{
    Q_OBJECT

public:
    explicit Annotations(CanvasScene *scene);

    /// Otherwise only the reads that come too early are drawn.
    void setShowsAllData(bool shown);
    QList<QRectF> labelRects();
    /// The node whose early read is marked at this point, or empty.
    QString earlyReaderAt(QPointF point);
    /// Where the selected edge can be picked up.
    std::optional<QPointF> endHandle() const;

    void pictureChanged();
    void invalidate();
    void paint(QPainter &painter, const QRectF &area);

private:
    struct Label
    {
        QRectF rect;
        QString text;
        Role role;
        /// Of an early read.
        QString reader;
    };

    void placeLabels();
    /// Whether it found room. An essential label needs none.
    bool addLabel(const layout::Route &route, const QString &text, Role role, bool essential);
    void paintHandles(QPainter &painter) const;

    CanvasScene *m_scene;
    bool m_showsAllData = false;
    QList<DataLink> m_links;
    QFutureWatcher<QList<DataLink>> m_search;
    bool m_searching = false;
    bool m_searchIsStale = false;
    std::optional<QList<Label>> m_labels;
};

} // namespace cyano::ui
